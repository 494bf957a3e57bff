#include "core/sim/game.h"

#include "core/files/limits.h"
#include "core/sim/clock.h"
#include "core/sim/describe.h"
#include "core/sim/menu.h"
#include "core/sim/movement.h"
#include "core/sim/naming.h"
#include "core/sim/passing.h"
#include "core/sim/rule_runner.h"
#include "core/sim/schedules.h"
#include "core/sim/walking.h"

#include <algorithm>

namespace ws {
namespace {

void standPlayerOnTiles(State& state)
{
    Placement placement = state.placement(state.player());
    if (!placement.tile && tilesOf(state, placement.location)) {
        placement.tile = arrivalTile(state, placement.location, state.player());
        state.place(state.player(), placement);
    }
}

void prefixWithName(Engine& engine, size_t firstEvent, const QString& name)
{
    const auto isText = [](const Event& event) { return event.kind == Event::Kind::Text; };
    const auto start = engine.events.begin() + static_cast<qsizetype>(qMin(firstEvent, engine.events.size()));
    if (const auto text = std::find_if(start, engine.events.end(), isText); text != engine.events.end())
        text->text = Tr::tr("%1: %2").arg(name, text->text);
}

} // namespace

Timing timingOf(const Definition& definition)
{
    return fold(definition.value(gameId, u"clock")) == u"real"_s ? Timing::Real : Timing::Turns;
}

Game::Game(std::shared_ptr<const World> world, Timing timing, BehaviourRegistry behaviours)
    : m_engine(std::make_unique<Engine>(*this, std::move(world), timing, std::move(behaviours)))
{
}

Game::~Game() = default;

void Game::greetNewObjects()
{
    Engine& engine = *m_engine;
    standPlayerOnTiles(engine.state);
    startSchedules(engine);
    for (const Id& id : QStringList{gameId} + engine.state.having(u"when.start"_s)) {
        // Marked outside the guard, so that one that runs away is not tried again.
        enqueueStart(engine, id);
        if (!engine.queue.empty() && !engine.guarded([] {}))
            engine.queue.clear();
    }
}

void Game::start(quint64 seed)
{
    Engine& engine = *m_engine;
    // Before the first start, a play-test may have set the scene through state().
    const bool hasBeenPlayed = !engine.state.get(gameId, u"ws.seed").isEmpty();
    engine.reset(hasBeenPlayed ? Overlay() : Overlay(engine.state.overlay()));
    engine.events.clear();
    m_undoMarks.clear();
    engine.state.set(gameId, u"ws.seed"_s, QString::number(seed));
    m_turnStart = engine.state.mark();
    if (engine.textsWanted)
        engine.say(expand(engine.state.get(gameId, u"intro"), {}));
    engine.placeIsUntold = true;
    greetNewObjects();
    if (engine.placeIsUntold && !hasEnded())
        ws::describePlace(engine);
    if (const Id place = here(engine.state); !place.isEmpty())
        engine.state.set(place, u"visited"_s, u"yes"_s);
}

void Game::resume(const Overlay& overlay)
{
    Engine& engine = *m_engine;
    engine.reset(Overlay(overlay));
    m_undoMarks.clear();
    m_turnStart = 0;
    if (openChoices(engine.state, engine.book).empty())
        closeMenu(engine.state);
    greetNewObjects();
}

void Game::beginTurn()
{
    m_turnStart = m_engine->state.mark();
    // The solver rewinds the state itself, which voids later marks.
    while (!m_undoMarks.empty() && m_undoMarks.back() >= m_turnStart)
        m_undoMarks.pop_back();
    m_undoMarks.push_back(m_turnStart);
}

/// Does the work, and lets the time pass that it took.
Outcome Game::command(const std::function<Outcome()>& work)
{
    Engine& engine = *m_engine;
    Outcome outcome;
    if (engine.nesting > 0)
        return engine.guarded([&] { outcome = work(); }) ? outcome : Outcome{Outcome::Status::RolledBack};

    engine.tilesWalked = 0;
    engine.minutesToWait = 0;
    const bool isWhole = engine.guarded([&] {
        closeMenu(engine.state);
        outcome = work();
    });
    if (!isWhole)
        return {Outcome::Status::RolledBack};
    const int perMinute = ticksPerMinute(engine.state);
    const int walking = (engine.tilesWalked * ticksPerStep + perMinute - 1) / perMinute;
    passMinutes(engine, engine.timing == Timing::Turns ? std::max({1, walking, engine.minutesToWait})
                                                       : engine.minutesToWait);
    return outcome;
}

/// Leg by leg, each a `go` with its own rules and time.
Outcome Game::travelTo(const Action& action)
{
    Engine& engine = *m_engine;
    QSet<Id> passed;
    Outcome outcome;
    while (isDone(outcome) && here(engine.state) != action.noun && !hasEnded() &&
           (passed.isEmpty() || !isMenuOpen(engine.state))) {
        const Id place = here(engine.state);
        const auto leg = passed.contains(place) ? std::nullopt : firstLegTo(engine.state, action.noun);
        passed.insert(place);
        outcome = command([&] { return leg ? act(engine, *leg) : engine.refuse(action, u"no-way-there"_s); });
    }
    return outcome;
}

Outcome Game::perform(const Action& action)
{
    Engine& engine = *m_engine;
    if (hasEnded())
        return engine.refuse(action, u"game-over"_s);
    std::vector<Choice> choices;
    if (action.verb == u"choose"_s) {
        choices = openChoices(engine.state, engine.book);
        if (action.count < 1 || action.count > std::ssize(choices))
            return engine.refuse(action, u"no-such-choice"_s);
    }
    if (engine.nesting == 0)
        beginTurn();

    if (action.verb == u"go-to"_s && isPlace(engine.state.kind(action.noun)) &&
        !canSee(engine.state, action.noun))
        return travelTo(action);
    Outcome outcome = command([&] {
        if (choices.empty())
            return act(engine, action);
        const Choice& choice = choices[action.count - 1];
        closeMenu(engine.state);
        runChoice(engine, choice.rule, *choice.statement, choice.context);
        return Outcome();
    });
    if (outcome.status == Outcome::Status::RolledBack && engine.nesting == 0)
        m_undoMarks.pop_back();
    return outcome;
}

Outcome Game::perform(const std::vector<Action>& actions)
{
    Engine& engine = *m_engine;
    if (actions.empty())
        return {Outcome::Status::Refused};
    if (actions.size() == 1 || hasEnded())
        return perform(actions.front());
    if (engine.nesting == 0)
        beginTurn();
    return command([&] {
        Outcome best{Outcome::Status::Refused};
        for (auto action = actions.begin(); action != actions.end() && !engine.isHalted(); ++action) {
            const size_t firstEvent = engine.events.size();
            const QString name = engine.textsWanted ? shownName(engine.state, action->noun) : QString();
            if (Outcome outcome = act(engine, *action); !isDone(best))
                best = std::move(outcome);
            prefixWithName(engine, firstEvent, name);
            engine.drainQueue();
        }
        return best;
    });
}

void Game::tick()
{
    Engine& engine = *m_engine;
    if (hasEnded() || isMenuOpen(engine.state) || engine.nesting > 0)
        return;
    // Undo goes back to commands, so what lies between them need not be kept tick by tick.
    if (engine.state.number(gameId, tickName) == 0)
        engine.state.squash(m_undoMarks.empty() ? 0 : qMin(m_undoMarks.back(), engine.state.mark()));
    m_turnStart = engine.state.mark();
    passTick(engine);
}

bool Game::undo()
{
    if (m_undoMarks.empty() || m_engine->nesting > 0)
        return false;
    m_engine->state.rewind(m_undoMarks.back());
    m_undoMarks.pop_back();
    return true;
}

int Game::undoDepth() const
{
    return static_cast<int>(m_undoMarks.size());
}

std::optional<QList<QPoint>> Game::route(const Action& action) const
{
    const bool staysPut = action.verb == u"step"_s || action.verb == u"drop"_s;
    return staysPut ? QList<QPoint>() : pathFor(state(), action);
}

void Game::describePlace()
{
    ws::describePlace(*m_engine);
}

QStringList Game::menu() const
{
    QStringList labels;
    for (const Choice& choice : openChoices(state(), m_engine->book))
        labels.append(expand(choice.statement->text, choice.context));
    return labels;
}

bool Game::hasEnded() const
{
    return m_engine->hasEnded();
}

Overlay Game::overlayToSave()
{
    if (!hasEnded())
        return state().overlay();
    State before = state();
    before.rewind(m_turnStart);
    return before.overlay();
}

Events Game::takeEvents()
{
    return std::exchange(m_engine->events, {});
}

const State& Game::state() const
{
    return m_engine->state;
}

State& Game::state()
{
    return m_engine->state;
}

Timing Game::timing() const
{
    return m_engine->timing;
}

const BehaviourRegistry& Game::behaviours() const
{
    return m_engine->behaviours;
}

GameHooks& Game::hooks()
{
    return m_engine->hooks;
}

void Game::setTextsWanted(bool wanted)
{
    m_engine->textsWanted = wanted;
}

QString Game::expand(const QString& text, const RuleContext& context) const
{
    return Evaluator(state(), context).expand(text);
}

void Game::tell(Event event)
{
    ++m_engine->textsTold;
    if (m_engine->textsWanted || event.kind == Event::Kind::Error)
        m_engine->events.push_back(std::move(event));
}

bool Game::runRule(const Id& id, const QString& name)
{
    const RulePointer rule = m_engine->book.find(state(), id, u"rule."_s + fold(name));
    if (rule)
        ws::runRule(*m_engine, rule, {.self = id});
    return rule != nullptr;
}

bool Game::move(const Id& id, const Placement& placement)
{
    bool moved = false;
    return m_engine->guarded([&] { moved = relocate(*m_engine, id, placement); }) && moved;
}

bool Game::step(const Id& id, QPoint direction)
{
    const Placement from = state().placement(id);
    if (!from.tile || direction.isNull())
        return false;
    face(state(), id, direction);
    const QPoint tile = *from.tile + QPoint(qBound(-1, direction.x(), 1), qBound(-1, direction.y(), 1));
    if (!isFree(state(), from.location, tile, id) || !gatewayAt(state(), from.location, tile).isEmpty())
        return false;
    walk(id, tile);
    return true;
}

void Game::walk(const Id& id, QPoint tile)
{
    Placement placement = state().placement(id);
    placement.tile = tile;
    m_engine->guarded([&] { ws::move(*m_engine, id, placement); });
}

std::optional<QList<QPoint>> Game::path(const Id& id, const Id& other) const
{
    const Id place = state().placeOf(id);
    const auto from = state().tileIn(id, place);
    const auto goal = state().tileIn(other, place);
    if (!from || !goal)
        return std::nullopt;
    return findPath(state(), {place, id, *from, QRect(*goal, *goal), true, npcPathBudget});
}

qint64 Game::random(const Id& id, qint64 lowest, qint64 highest)
{
    return m_engine->draw(id, lowest, highest);
}

void Game::pass(int minutes)
{
    passMinutes(*m_engine, qBound(0, minutes, limits::minutesAtOnce));
}

bool Game::attempt(const std::function<bool()>& work)
{
    return m_engine->attempt(work);
}

} // namespace ws
