#include "editor/authoring/solver/dead_ends/stashes.h"

#include "editor/authoring/solver/moves/scene.h"

namespace ws::solver {

Stashes::Stashes(Search& search)
    : m_search(search), m_model(search.model()), m_stage(search.surveyor().stage()),
      m_loose(search.nodeCount()), m_fetches(m_model, m_stage)
{
    Recall<Found> lists(m_model, m_stage);
    Recall<QSet<Id>> looseThings(m_model, m_stage);
    Interner<const Found*> numbers;
    std::vector<std::pair<std::shared_ptr<const Found>, std::vector<int>>> nodesByList;
    QSet<int> entries;
    noteOrigins(search.node(newGame), entries);
    for (int number = newGame + 1; number < search.nodeCount() && !m_model.budget.isSpent(); ++number) {
        const Node& node = search.node(number);
        if (node.fate != Fate::Winnable)
            continue;
        m_winnable.push_back(number);
        noteOrigins(node, entries);
        m_loose[number] = looseThings(0, node.facts, [&] {
            const State& state = m_stage.show({node.facts, node.areas.first()});
            QStringList loose = state.children(state.player());
            loose.removeIf([&](const Id& id) { return !m_model.traits.isLoose(state, id); });
            return QSet(loose.begin(), loose.end());
        });
        for (const int area : node.areas) {
            const auto list = lists(area, node.facts, [&] {
                return listStashes(Scene(m_model, m_stage.show({node.facts, area}), area, false));
            });
            const size_t index = numbers(list.get());
            if (index == nodesByList.size())
                nodesByList.emplace_back(list, std::vector<int>());
            nodesByList[index].second.push_back(number);
        }
    }
    for (const auto& [list, nodes] : nodesByList) {
        for (const auto& [thing, placement] : *list) {
            std::vector<int>& seeds = m_seeds[thing][m_model.codec.pack(placement)].putDown;
            seeds.insert(seeds.end(), nodes.begin(), nodes.end());
        }
    }
}

void Stashes::noteOrigins(const Node& node, QSet<int>& entries)
{
    for (const Edge& edge : node.edges) {
        const int target = m_search.targetOf(edge);
        if (target < 0 || m_search.node(target).fate != Fate::Winnable || entries.contains(edge.entry))
            continue;
        entries.insert(edge.entry);
        if (const Gathering* gathering = m_search.entry(edge.entry).gathering.get()) {
            for (const auto& [thing, origin] : gathering->origins)
                m_seeds[thing][origin].neverTaken.push_back(target);
        }
    }
}

Stashes::Needs Stashes::needsIn(const Facts& facts, const QList<int>& areas, int stash)
{
    const Placement& placement = m_model.codec.unpack(stash);
    const Id place = m_model.sheets.placeOf(placement.location);
    const bool isElsewhereToo = !m_model.sheets.get(placement.location, u"also").isEmpty() ||
                                m_model.sheets.kind(placement.location) == Kind::Door;
    Needs best;
    for (const int area : areas) {
        if (!isElsewhereToo && m_model.codec.unpack(area).location != place)
            continue;
        const Needs needs = *m_fetches(qint64{stash} << 32 | area, facts, [&] {
            return needsToFetch(Scene(m_model, m_stage.show({facts, area}), area, false), placement);
        });
        if (needs && (!best || needs->size() < best->size()))
            best = needs;
    }
    return best;
}

const std::vector<Stashes::Needs>& Stashes::needsByNode(int stash)
{
    const auto [known, isNew] = m_needs.try_emplace(stash, m_loose.size());
    for (const int number : isNew ? m_winnable : std::vector<int>()) {
        // While time presses, going back for a thing is not free.
        if (const Node& node = m_search.node(number); node.isCalm)
            known->second[number] = needsIn(node.facts, node.areas, stash);
    }
    return known->second;
}

} // namespace ws::solver
