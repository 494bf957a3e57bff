#pragma once

#include "core/sim/action.h"
#include "core/sim/behaviour.h"

namespace ws {

constexpr int ticksPerSecond = 15;
constexpr int ticksPerStep = 2;

enum class Timing {
    Turns, ///< Each command lets time pass.
    Real,  ///< Only tick(), `wait` and `pass` do.
};

/// What the words `self`, `noun`, `second`, `verb` and `way` mean in a rule or text.
struct RuleContext {
    Id self;
    Id noun;
    Id second;
    QString verb;
    QString way;
};

class Engine;
struct GameHooks;

/// A game in play: the one way in for keys, clicks, typed commands, scripts and the solver.
class Game {
public:
    /// Scripts run only if `behaviours` is shippedBehaviours().
    Game(std::shared_ptr<const World> world, Timing timing, BehaviourRegistry behaviours = {});
    ~Game();
    Q_DISABLE_COPY_MOVE(Game)

    /// A new game: runs `when.start`, and tells the intro and the first place.
    void start(quint64 seed);
    /// Goes on from a fitted save, or after World::refresh(). Tells nothing but what new objects'
    /// `when.start` says. Forgets what could be undone.
    void resume(const Overlay& overlay);

    /// One command, and one step of undo. Inside a rule or a behaviour, it is part of what is running.
    Outcome perform(const Action& action);
    /// One command with several nouns. Each succeeds or fails alone, and its reply starts with its name.
    Outcome perform(const std::vector<Action>& actions);
    /// A fifteenth of a second. Does nothing while a menu is open or after an ending.
    void tick();
    /// False if there is no command to take back.
    bool undo();
    /// How many commands can be taken back.
    int undoDepth() const;

    /// The tiles that perform() would first walk over, without the player's own, so that a window can
    /// step there in real time. Nothing if there is no way.
    std::optional<QList<QPoint>> route(const Action& action) const;
    /// Tells the place, as `look` does, with no rules and no time.
    void describePlace();

    /// The choices of the open menu, if there is one.
    QStringList menu() const;
    bool hasEnded() const;
    /// The state from before the command or tick that ended the game. Else the present one.
    Overlay overlayToSave();
    /// What has happened since the last call.
    Events takeEvents();

    const State& state() const;
    /// Changes made here are journalled but run no rules.
    State& state();
    Timing timing() const;
    const BehaviourRegistry& behaviours() const;
    /// With texts off, replies and descriptions are not composed, which is faster and changes no state.
    void setTextsWanted(bool wanted);

    /// Displayed text with its {…} filled in. Changes nothing.
    QString expand(const QString& text, const RuleContext& context) const;

    // For behaviours, scripts and debuggers.
    void tell(Event event);
    /// Runs `rule.NAME` now. False if the object has no such rule.
    bool runRule(const Id& id, const QString& name);
    /// As a rule's `move` does it, with `when.step`, `when.arrive` and the rest.
    bool move(const Id& id, const Placement& placement);
    /// Turns that way, and moves one tile if it is free. For anything but the player.
    bool step(const Id& id, QPoint direction);
    /// Moves it to a tile of its place, whatever is there, as one step of a longer way.
    void walk(const Id& id, QPoint tile);
    /// The tiles, without its own, that would bring it beside `other`. Nothing if there is no way nearby.
    std::optional<QList<QPoint>> path(const Id& id, const Id& other) const;
    /// From the object's own stream.
    qint64 random(const Id& id, qint64 lowest, qint64 highest);
    /// Lets minutes pass, with their timers and schedules.
    void pass(int minutes);
    /// Runs `work`; if it returns false, takes back all that it changed, told and queued.
    bool attempt(const std::function<bool()>& work);

    // Internal: this may change.
    GameHooks& hooks();

private:
    Outcome command(const std::function<Outcome()>& work);
    Outcome travelTo(const Action& action);
    void beginTurn();
    void greetNewObjects();

    std::unique_ptr<Engine> m_engine;
    std::vector<State::Mark> m_undoMarks;
    State::Mark m_turnStart = 0;
};

/// Real time for a world with `clock: real`, which is the default if it has a map.
Timing timingOf(const Definition& definition);
/// Minutes since midnight.
int minuteOfDay(const State& state);
/// Ticks since the midnight that began day 1.
qint64 absoluteTick(const State& state);

} // namespace ws
