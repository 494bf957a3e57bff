#include "editor/authoring/solver/moves/move.h"

#include "core/sim/scope.h"

namespace ws {

size_t qHash(const Action& action, size_t seed)
{
    return qHashMulti(seed, action.verb, action.noun, action.second, action.way, action.topic,
                      action.tile.value_or(QPoint()));
}

} // namespace ws

namespace ws::solver {

size_t qHash(const Move& move, size_t seed)
{
    return qHashMulti(seed, move.actions, move.position, move.stand.value_or(QPoint()), move.choices,
                      move.when.from);
}

QStringList choiceKeys(const State& state)
{
    QStringList keys;
    for (QString entry;
         !(entry = state.get(gameId, QString(u"ws.choice."_s + QString::number(keys.size() + 1))))
              .isEmpty();) {
        QStringList fields = entry.split(u'|');
        for (QString& field : fields)
            field = sheetOf(field);
        keys.append(fields.join(u'|'));
    }
    return keys;
}

int numberOfChoice(const State& state, const QString& key)
{
    return static_cast<int>(choiceKeys(state).indexOf(key)) + 1;
}

Id secondThing(const Action& action)
{
    return action.verb == u"ask" ? Id() : action.second;
}

Action placingAction(const State& state, const Id& thing, const Placement& placement)
{
    if (isPlace(state.kind(placement.location)))
        return {u"drop"_s, thing};
    if (placement.relation == u"tied" || placement.relation == u"bolted")
        return {placement.relation == u"tied" ? u"tie"_s : u"bolt"_s, thing, placement.location};
    return {u"put"_s, thing, placement.location, placement.relation};
}

bool putsDown(const Action& action)
{
    return action.verb == u"drop" || action.verb == u"put" || action.verb == u"tie" || action.verb == u"bolt";
}

Id targetOf(const State& state, const Action& action)
{
    const Id place = here(state);
    for (const Id& id : {action.noun, secondThing(action)}) {
        if (!id.isEmpty() && id != state.player() && !state.isWithin(id, state.player()) &&
            state.tileIn(id, place))
            return id;
    }
    return {};
}

std::optional<QPoint> standFor(const State& state, const Region& region, const Move& move)
{
    if (move.stand)
        return move.stand;
    const std::optional<QPoint> tile = state.tileIn(targetOf(state, move.action()), region.place);
    return tile ? region.beside(*tile) : region.anchor;
}

} // namespace ws::solver
