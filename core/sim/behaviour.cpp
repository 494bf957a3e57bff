#include "core/sim/behaviour.h"

#include "core/sim/character.h"
#include "core/sim/paths.h"

#include <algorithm>

namespace ws {

void Behaviour::sync(Sync direction, State& state)
{
    if (direction == Sync::Out) {
        tile = state.placement(m_id).tile;
    } else if (tile != m_syncedTile) {
        Placement placement = state.placement(m_id);
        placement.tile = tile;
        state.place(m_id, placement);
    }
    m_syncedTile = tile;
}

void Behaviour::update(Game& /*game*/) {}

int Behaviour::idleTicks(const State& /*state*/) const
{
    return 0;
}

void Behaviour::draw(const State& /*state*/, Canvas& canvas) const
{
    canvas.sprite();
}

Status Behaviour::call(Game& /*game*/, const QString& function)
{
    return Failure{Tr::tr("\"%1\" has no script with a function \"%2\"").arg(m_id, function)};
}

BehaviourRegistry::BehaviourRegistry() : m_bases(standardBases())
{
    // Maps, items, portals and the player only show themselves: what they do, they do by actions.
    for (const BaseInfo& base : m_bases)
        m_factories.insert(base.name, [](const Id& id) { return std::make_unique<Behaviour>(id); });
    m_factories.insert(u"npc"_s, [](const Id& id) { return std::make_unique<CharacterBehaviour>(id); });
}

void BehaviourRegistry::add(BaseInfo base, Factory factory)
{
    if (const auto parent = std::ranges::find(m_bases, base.parent, &BaseInfo::name); parent != m_bases.end())
        base.kind = parent->kind;
    m_factories[base.name] = std::move(factory);
    m_bases.push_back(std::move(base));
}

void BehaviourRegistry::setScripted(Wrapper wrapper)
{
    m_scripted = std::move(wrapper);
}

std::unique_ptr<Behaviour> BehaviourRegistry::make(const State& state, const Id& id) const
{
    std::unique_ptr<Behaviour> usual;
    for (const QString& base : state.definition().lineage(state.sheetOf(id))) {
        if (!usual && m_factories.contains(base))
            usual = m_factories[base](id);
    }
    if (!usual)
        usual = std::make_unique<Behaviour>(id);
    return m_scripted && !state.get(id, u"script").isEmpty() ? m_scripted(std::move(usual))
                                                             : std::move(usual);
}

bool BehaviourRegistry::wantsTicks(const State& state, const Id& id) const
{
    if (givesWay(state, id) || (m_scripted && !state.get(id, u"script").isEmpty()))
        return true;
    return std::any_of(m_bases.begin() + std::ssize(standardBases()), m_bases.end(),
                       [&](const BaseInfo& base) { return state.isA(id, base.name); });
}

} // namespace ws
