#include "editor/authoring/solver/moves/stage.h"

#include "core/engine/open_world.h"
#include "core/sim/clock.h"
#include "core/sim/paths.h"
#include "core/sim/scope.h"

namespace ws::solver {

Stage::Stage(Model& model)
    : m_model(model), m_game(model.world, Timing::Turns, shippedBehaviours()), m_witness(model, m_game)
{
    m_game.setTextsWanted(false);
}

void Stage::start()
{
    m_prepared.reset();
    m_facts.reset();
    m_game.state().rewind(0);
    m_game.start(1);
}

/// A roamer is only ever in the way for a time, and one can wait.
void Stage::prepare()
{
    State& state = m_game.state();
    state.rewind(0);
    for (const Id& id : state.having(u"schedule"_s)) {
        if (m_model.slice.roams(id))
            state.set(id, u"solid"_s, yesNo(false));
        if (!m_model.slice.matters(id))
            state.set(id, u"schedule"_s, {});
    }
    m_prepared = state.mark();
}

State& Stage::show(const Snapshot& snapshot, bool lingering)
{
    State& state = m_game.state();
    // Setting the scene is no part of what a move depends on.
    ReadObserver* const observer = state.observeReads(nullptr);
    m_game.takeEvents();
    if (!m_prepared)
        prepare();
    const Placement& position = m_model.codec.unpack(snapshot.position);
    const std::pair clock(snapshot.minute, lingering ? position.location : Id());
    // Timers count from the clock, so they are set again when it is.
    if (m_facts != snapshot.facts || (m_clock != clock && !state.timerOwners().empty())) {
        state.rewind(m_prepared.value_or(0));
        if (snapshot.minute >= 0)
            state.set(gameId, u"time"_s, writeTime(snapshot.minute));
        m_model.codec.apply(state, snapshot.facts);
        m_followers = m_model.codec.followersIn(snapshot.facts);
        m_facts = snapshot.facts;
        m_afterFacts = state.mark();
        m_clock.reset();
    }
    if (m_clock != clock) {
        state.rewind(m_afterFacts);
        if (m_model.slice.hasClock())
            setClock(clock.first < 0 ? m_model.timetable.firstChange() : clock.first, clock.second);
        m_clock = clock;
        m_afterClock = state.mark();
    }
    state.rewind(m_afterClock);
    stand(position);
    state.observeReads(observer);
    return state;
}

void Stage::setClock(int minute, const Id& lingeringIn)
{
    State& state = m_game.state();
    state.set(gameId, u"time"_s, writeTime(minute));
    for (const Id& id : m_model.timetable.roamers()) {
        std::optional<Spot> spot = m_model.timetable.spotOf(state, id, minute);
        if (!spot || m_model.codec.hasPlacement(m_facts.value_or(Facts()), id))
            continue;
        const std::optional<Spot> before =
            m_model.timetable.spotOf(state, id, (minute + minutesPerDay - 1) % minutesPerDay);
        if (before && before->place == lingeringIn && spot->place != lingeringIn)
            spot = before;
        if (!tilesOf(state, spot->place))
            spot->tile.reset();
        else if (!spot->tile)
            spot->tile = arrivalTile(m_model.sheets, spot->place, id);
        state.place(id, {spot->place, {}, spot->tile});
    }
}

void Stage::stand(const Placement& placement)
{
    State& state = m_game.state();
    state.place(state.player(), placement);
    for (const Id& id : std::as_const(m_followers))
        state.place(id, {here(state), u"in"_s, state.tileIn(state.player(), here(state))});
}

Facts Stage::capture()
{
    const State& state = m_game.state();
    return m_facts ? m_model.codec.update(state, *m_facts, m_afterClock) : m_model.codec.encode(state);
}

} // namespace ws::solver
