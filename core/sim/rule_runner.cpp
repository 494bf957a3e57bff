#include "core/sim/rule_runner.h"

#include "core/files/limits.h"
#include "core/sim/clock.h"
#include "core/sim/menu.h"
#include "core/sim/movement.h"
#include "core/sim/passing.h"
#include "core/sim/paths.h"
#include "core/sim/replies.h"
#include "core/sim/schedules.h"
#include "core/state/internals.h"

namespace ws {
namespace {

using rules::Statement;

class RuleRun {
public:
    RuleRun(Engine& engine, RulePointer rule, const RuleContext& context)
        : m_engine(engine), m_state(engine.state), m_rule(std::move(rule)), m_context(context),
          m_values(engine.state, context, &engine)
    {
    }

    Flow start(const rules::Block& block, const SourceLocation& where)
    {
        if (m_engine.hooks.ruleStarted)
            m_engine.hooks.ruleStarted(m_context.self, m_rule->name, where);
        Flow flow = Flow::Stop;
        m_engine.guarded([&] { flow = run(block); });
        return m_engine.isHalted() ? Flow::Stop : flow;
    }

private:
    Flow run(const rules::Block& block)
    {
        using enum Statement::Kind;
        bool branchTaken = false;
        for (const Statement& statement : block) {
            const Statement::Kind kind = statement.kind;
            if (kind == Comment || kind == Blank)
                continue;
            m_engine.lastRuleLine = m_rule->lineOf(statement);
            if (--m_engine.stepsLeft < 0)
                m_engine.runAway(Tr::tr("this rule loops, or rules take more than the limit of %1 steps")
                                     .arg(limits::ruleSteps));
            if (m_engine.runaway)
                return Flow::Stop;

            Flow flow = Flow::Next;
            if (kind == Invalid) {
                // It may have been an `if`, whose `else` must not run in its place.
                branchTaken = true;
                fail(Tr::tr("this line of the rule cannot be understood, and is skipped"));
            } else if (kind != If && kind != ElseIf && kind != Else) {
                flow = act(statement);
            } else if (kind == If || !branchTaken) {
                branchTaken = kind == Else || m_values.holds(statement.arguments[0]);
                flow = branchTaken ? run(statement.body) : Flow::Next;
            }
            if (flow == Flow::Stop)
                return flow;
        }
        return Flow::Next;
    }

    void fail(const QString& message) { m_engine.reportError(m_engine.lastRuleLine, message); }
    Id object(const Statement& statement, size_t index)
    {
        return m_values.object(statement.arguments[index]);
    }

    int bounded(const rules::Expression& expression, int lowest, int highest)
    {
        return static_cast<int>(std::clamp<qint64>(m_values.integer(expression), lowest, highest));
    }

    QPoint tileAt(const Statement& statement, size_t index)
    {
        const int x = bounded(statement.arguments[index], -limits::coordinate, limits::coordinate);
        return {x, bounded(statement.arguments[index + 1], -limits::coordinate, limits::coordinate)};
    }

    Flow act(const Statement& statement)
    {
        using enum Statement::Kind;
        if (statement.kind == Run)
            return runNow(statement);
        ++m_engine.actionsTaken;
        switch (statement.kind) {
        case Say:
        case Speak:
            tell(statement);
            break;
        case Choice:
            ++m_engine.textsTold;
            addChoice(m_state, {m_rule, &statement, m_context});
            break;
        case Set:
        case Add:
            assign(statement);
            break;
        case Move:
        case Spawn:
            moveOrSpawn(statement);
            break;
        case Remove:
            if (const Id id = object(statement, 0); !id.isEmpty() && !relocate(m_engine, id, {}))
                fail(Tr::tr("the player cannot be taken off stage"));
            break;
        case RunIn:
        case RunAt:
        case Cancel:
            setTimer(statement);
            break;
        case Call:
            call(statement);
            break;
        case Pass:
            passMinutes(m_engine, bounded(statement.arguments[0], 0, limits::minutesAtOnce + 1));
            break;
        case PassUntil:
            passMinutes(m_engine, minutesUntil(m_state, static_cast<int>(statement.arguments[0].number)) %
                                      minutesPerDay);
            break;
        case Tile:
            changeTile(statement);
            break;
        case Walk:
            walk(statement);
            break;
        case Pause:
            show({.kind = Event::Kind::Pause, .seconds = qBound(0.0, statement.text.toDouble(), 60.0)});
            break;
        case Sound:
            show({Event::Kind::Sound, m_state.world().findFile(m_rule->where.path, statement.text)});
            break;
        case Win:
        case Lose:
            endGame(statement);
            return Flow::Stop;
        default:
            return Flow::Stop;
        }
        return m_engine.isHalted() ? Flow::Stop : Flow::Next;
    }

    void show(Event event)
    {
        if (m_engine.textsWanted && (event.kind != Event::Kind::Sound || !event.text.isEmpty()))
            m_engine.events.push_back(std::move(event));
    }

    void tell(const Statement& statement)
    {
        ++m_engine.textsTold;
        if (!m_engine.textsWanted)
            return;
        const QString text = m_values.expand(statement.text);
        if (statement.kind == Statement::Kind::Say)
            m_engine.say(text);
        else
            show({Event::Kind::Speech, text, Evaluator(m_state, m_context).object(statement.arguments[0])});
    }

    void assign(const Statement& statement)
    {
        const QString& name = statement.arguments[0].word;
        const Id id = m_values.object(statement.arguments[0].operands[0]);
        QString value = m_values.value(statement.arguments[1]);
        if (id.isEmpty())
            return;
        if (!isInherited(name) || isRuleName(name) || name.startsWith(u"ws.")) {
            fail(Tr::tr("a rule cannot set \"%1\"").arg(name));
            return;
        }
        const bool isClock = id == gameId && name == u"time"_s;
        const qint64 before = isClock ? absoluteMinute(m_state) : 0;
        if (statement.kind == Statement::Kind::Set)
            m_state.set(id, name, value);
        else if (isClock)
            setAbsoluteMinute(m_state, before + static_cast<qint64>(numberIn(value).value_or(0)));
        else
            m_state.set(
                id, name,
                writeNumber(numberIn(m_state.get(id, name)).value_or(0) + numberIn(value).value_or(0)));

        if (isClock)
            catchUpSchedules(m_engine, static_cast<int>((before + minutesPerDay) % minutesPerDay));
        else if (name == u"schedule"_s)
            keepSchedule(m_engine, id);
    }

    void moveOrSpawn(const Statement& statement)
    {
        // Moving is dear, and rules that move each other about must be caught as quickly as any loop.
        constexpr int stepsPerMove = 20;
        m_engine.stepsLeft -= stepsPerMove;
        Id id = object(statement, 0);
        Placement to{.location = object(statement, 1)};
        if (statement.arguments.size() == 4)
            to.tile = tileAt(statement, 2);
        if (id.isEmpty() || to.location.isEmpty())
            return;
        if (statement.word != u"to"_s) {
            const RelationInfo* relation = m_state.definition().vocabulary().relation(statement.word);
            if (!relation) {
                fail(Tr::tr("unknown relation \"%1\"").arg(statement.word));
                return;
            }
            to.relation = relation->id;
        }
        if (statement.kind == Statement::Kind::Spawn) {
            if (!isThing(m_state.kind(id)) || m_state.kind(id) == Kind::Player) {
                fail(Tr::tr("only things and characters can be spawned, and \"%1\" is neither").arg(id));
                return;
            }
            if (m_state.overlay().values.size() >= limits::objects) {
                m_engine.runAway(
                    Tr::tr("this rule spawns past the limit of %1 objects").arg(limits::objects));
                return;
            }
            id = m_state.spawn(id);
            enqueueStart(m_engine, id);
        }
        if (!relocate(m_engine, id, to))
            fail(Tr::tr(
                     "\"%1\" cannot be moved to \"%2\": that would make a loop, or leave the player nowhere")
                     .arg(id, to.location));
    }

    Flow runNow(const Statement& statement)
    {
        RuleContext context = m_context;
        context.self = object(statement, 0);
        if (const RulePointer rule = m_engine.book.find(m_state, context.self, u"rule."_s + statement.word))
            return runRule(m_engine, rule, context);
        if (!context.self.isEmpty())
            fail(Tr::tr("\"%1\" has no rule.%2").arg(context.self, statement.word));
        return Flow::Next;
    }

    void setTimer(const Statement& statement)
    {
        const Id id = object(statement, 0);
        if (id.isEmpty())
            return;
        if (statement.kind == Statement::Kind::Cancel) {
            m_state.reset(id, timerPrefix + statement.word);
            return;
        }
        const rules::Expression& when = statement.arguments[1];
        const qint64 minutes = statement.kind == Statement::Kind::RunAt
                                   ? minutesUntil(m_state, static_cast<int>(when.number))
                                   : qMax<qint64>(1, m_values.integer(when));
        m_state.set(id, timerPrefix + statement.word, QString::number(absoluteMinute(m_state) + minutes));
    }

    void call(const Statement& statement)
    {
        const Id id = object(statement, 0);
        if (id.isEmpty())
            return;
        const SourceLocation where = m_engine.lastRuleLine;
        const std::shared_ptr<Behaviour> behaviour = m_engine.behaviourOf(id);
        behaviour->sync(Sync::Out, m_state);
        if (const Status called = behaviour->call(m_engine.game, statement.word))
            behaviour->sync(Sync::In, m_state);
        else
            m_engine.reportError(where, called.error());
    }

    void changeTile(const Statement& statement)
    {
        const Id map = object(statement, 0);
        const QPoint tile = tileAt(statement, 1);
        m_state.setCell(map, tile, static_cast<Cell>(m_values.integer(statement.arguments[3])));
    }

    void walk(const Statement& statement)
    {
        const Id id = object(statement, 0);
        const QPoint goal = tileAt(statement, 1);
        const Id place = m_state.placeOf(m_state.location(id));
        if (!tilesOf(m_state, place))
            return;
        const QPoint from = m_state.tileIn(id, place).value_or(goal);
        const QList<QPoint> path =
            QList{from} + findPath(m_state, {place, id, from, QRect(goal, goal), false, npcPathBudget})
                              .value_or(QList{goal});
        if (path.size() > 1)
            face(m_state, id, path.last() - path[path.size() - 2]);
        relocate(m_engine, id, {place, {}, goal});
        show({.kind = Event::Kind::Walk, .object = id, .path = path});
    }

    void endGame(const Statement& statement)
    {
        const QString ending = statement.kind == Statement::Kind::Win ? u"won"_s : u"lost"_s;
        closeMenu(m_state);
        m_state.set(gameId, u"ended"_s, ending);
        if (m_engine.textsWanted) {
            m_engine.say(m_values.expand(statement.text));
            show({Event::Kind::Ending, replyText(m_state, ending, {})});
        }
    }

    Engine& m_engine;
    State& m_state;
    RulePointer m_rule;
    RuleContext m_context;
    Evaluator m_values;
};

} // namespace

Flow runRule(Engine& engine, const RulePointer& rule, const RuleContext& context)
{
    return RuleRun(engine, rule, context).start(rule->statements, rule->where);
}

Flow runChoice(Engine& engine, const RulePointer& rule, const rules::Statement& choice,
               const RuleContext& context)
{
    return RuleRun(engine, rule, context).start(choice.body, rule->lineOf(choice));
}

void enqueueStart(Engine& engine, const Id& id)
{
    const QString rule = u"when.start"_s;
    if (engine.state.flag(id, u"ws.started") || !engine.book.find(engine.state, id, rule))
        return;
    engine.state.set(id, u"ws.started"_s, u"yes"_s);
    engine.enqueueRule(id, rule);
}

} // namespace ws
