#pragma once

#include "core/sim/evaluator.h"
#include "core/sim/hooks.h"
#include "core/sim/rule_book.h"

#include <deque>

namespace ws {

/// What waits until the verb, or the rule that caused it, has finished.
struct Queued {
    enum class Kind { Rule, Describe, Visit };
    Kind kind = Kind::Rule;
    RuleContext context; ///< Its `self` is the rule's owner, or the place.
    RulePointer rule;
    int causes = 0; ///< How many queued rules led to this one.
};

/// What the parts of a Game share. Only `state` lasts from one command or tick to the next; the rest
/// is output, caches, or empty by then. Not for use outside core/sim.
class Engine : public Luck {
public:
    Engine(Game& owner, std::shared_ptr<const World> world, Timing timing, BehaviourRegistry behaviours);

    Game& game;
    const std::shared_ptr<const World> world;
    const Timing timing;
    const BehaviourRegistry behaviours;
    State state;
    RuleBook book;
    GameHooks hooks;
    Events events;
    bool textsWanted = true;

    std::deque<Queued> queue;
    bool placeIsUntold = false;
    int nesting = 0;
    int causes = 0;         ///< Of what is queued now.
    qint64 stepsLeft = 0;   ///< Of rules, before they count as a runaway.
    qint64 minutesLeft = 0; ///< Likewise.
    int actionsTaken = 0;   ///< Counts what rules do, so that a verb can tell whether one acted.
    int textsTold = 0;      ///< Likewise what they say, whether or not texts are wanted.
    int tilesWalked = 0;    ///< In this command.
    int minutesToWait = 0;  ///< Likewise.
    bool walkIsStopped = false;
    SourceLocation lastRuleLine;
    std::optional<QString> runaway;

    /// Who has a schedule entry at each minute of the day, as of `timetableRevision` of the world.
    QHash<int, QStringList> timetable;
    int timetableRevision = -1;

    void reset(const Overlay& overlay);
    bool hasEnded() const { return !state.get(gameId, u"ended").isEmpty(); }
    /// Whether nothing more should happen in this command.
    bool isHalted() const { return runaway || hasEnded(); }
    void runAway(const QString& why);

    /// Runs `work` and then the queue. If rules run away it takes all that back, says so and returns
    /// false. Within other work it only runs, and leaves the rest to that.
    bool guarded(const std::function<void()>& work);
    bool attempt(const std::function<bool()>& work);
    void enqueueRule(const Id& owner, const QString& name, const Id& noun = {});
    void drainQueue();

    void say(const QString& text);
    void reply(const QString& name, const RuleContext& context);
    void reportError(const SourceLocation& where, const QString& message);
    /// Tells the reply; `subject` stands in for the action's own nouns in it, if it is given.
    Outcome refuse(const Action& action, const QString& name, const std::optional<RuleContext>& subject = {});

    std::shared_ptr<Behaviour> behaviourOf(const Id& id);

    qint64 draw(const Id& owner, qint64 lowest, qint64 highest) override;
    bool chance(const Id& owner, int percent) override;
    void evaluated(const rules::Expression& expression, const RuleContext& context, bool result) override;
    bool leavesOut(const Id& id, const QString& name) const
    {
        return hooks.leavesOut && hooks.leavesOut(id, name);
    }

private:
    struct CachedBehaviour {
        std::shared_ptr<Behaviour> behaviour;
        QString script;
        int revision = 0;
    };
    QHash<Id, CachedBehaviour> m_behaviours;
};

RuleContext contextOf(const Action& action);

} // namespace ws
