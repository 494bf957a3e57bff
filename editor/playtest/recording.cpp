#include "editor/playtest/recording.h"

#include "core/engine/open_world.h"
#include "core/files/limits.h"
#include "core/parser/interpreter.h"
#include "core/rules/parse.h"
#include "core/sim/clock.h"
#include "core/sim/evaluator.h"
#include "core/sim/scope.h"

namespace ws {
namespace {

/// Play had a real clock and single steps; a walkthrough has neither. So each command is played again with
/// text timing, and only what holds there too is expected.
class Rehearsal {
public:
    struct Manner {
        bool walksFirst = false; ///< To where each command was given, though most walk by themselves.
        bool keepsTime = false;  ///< Waits until the minute at which it was.
    };

    Rehearsal(const std::shared_ptr<const World>& world, quint64 seed, Manner manner)
        : m_game(world, Timing::Turns, shippedBehaviours()), m_interpreter(m_game), m_manner(manner)
    {
        m_game.start(seed);
        m_lines = {Tr::tr("# Recorded from a play-test."), u"seed %1"_s.arg(seed)};
    }

    Recording write(const QList<link::Played>& commands)
    {
        for (qsizetype index = 0; index < commands.size(); ++index) {
            const link::Played& played = commands[index];
            const bool isCorrected = commands.value(index + 1).line.startsWith(u"oops", Qt::CaseInsensitive);
            if (!played.line.isEmpty() && (played.understood || isCorrected))
                rehearse(played);
        }
        if (!commands.isEmpty() && commands.last().line.isEmpty()) {
            const Spot& end = commands.last().end;
            walkTo(end);
            if (end.tile)
                expect(u"player.x = %1 and player.y = %2"_s.arg(end.tile->x()).arg(end.tile->y()));
        }
        return {m_lines.join(u'\n') + u'\n', m_misses};
    }

private:
    Interpreter::Reading submit(const QString& line)
    {
        m_game.takeEvents();
        const Interpreter::Reading reading = m_interpreter.submit(line);
        m_reply = transcriptOf(m_game.state(), m_game.takeEvents()).simplified();
        m_wasAsked = reading.asks;
        return reading;
    }

    void addCommand(const QString& line)
    {
        if (submit(line).understood)
            m_lines.append(u"> "_s + line);
    }

    void walkTo(const Spot& spot)
    {
        // Someone may be standing there for a moment.
        constexpr int tries = 3;
        const State& state = m_game.state();
        for (int done = 0; done < tries && spot.tile && here(state) == spot.place &&
                           state.tileIn(state.player(), spot.place) != spot.tile;
             ++done)
            addCommand(commandFor(state, {.verb = u"go-to"_s, .tile = spot.tile}));
    }

    void rehearse(const link::Played& played)
    {
        // Any command in between would close the menu, or drop the question.
        if (!m_wasAsked && (m_game.menu().isEmpty() || played.isStep)) {
            if (played.isStep || m_manner.walksFirst)
                walkTo(played.start);
            const qint64 behind = played.minute - absoluteMinute(m_game.state());
            if (m_manner.keepsTime && behind > 0)
                addCommand(u"wait %1"_s.arg(std::min<qint64>(behind, limits::minutesAtOnce)));
        }
        const Interpreter::Reading reading = submit(played.line);
        if (reading.request != Interpreter::Request::None)
            return;
        const bool saysTheSame = !played.reply.isEmpty() && m_reply.contains(played.reply);
        if (!reading.understood && !saysTheSame)
            return miss(u"> "_s + played.line);
        m_lines.append(u"> "_s + played.line);
        if (saysTheSame && (played.effects.isEmpty() || !reading.understood))
            m_lines.append(u"expect says "_s + played.reply);
        else if (played.effects.isEmpty() && !played.reply.isEmpty())
            miss(u"expect says "_s + played.reply);
        for (const QString& effect : played.effects)
            expect(effect);
    }

    void expect(const QString& condition)
    {
        const Result<rules::Expression> parsed = rules::parseCondition(condition);
        if (parsed && Evaluator(m_game.state(), {}).holds(*parsed))
            m_lines.append(u"expect "_s + condition);
        else if (parsed)
            miss(u"expect "_s + condition);
    }

    void miss(const QString& line)
    {
        ++m_misses;
        m_lines.append(Tr::tr("# Only in the play-test: %1").arg(line));
    }

    Game m_game;
    Interpreter m_interpreter;
    Manner m_manner;
    QStringList m_lines;
    QString m_reply;
    bool m_wasAsked = false;
    int m_misses = 0;
};

} // namespace

Recording writeWalkthrough(const std::shared_ptr<const World>& world, quint64 seed,
                           const QList<link::Played>& commands)
{
    // The plainest that does the same reads best, and outlives most edits.
    std::optional<Recording> best;
    for (const Rehearsal::Manner manner :
         {Rehearsal::Manner(), {.walksFirst = true}, {.walksFirst = true, .keepsTime = true}}) {
        if (best && best->misses == 0)
            break;
        Recording tried = Rehearsal(world, seed, manner).write(commands);
        if (!best || tried.misses < best->misses)
            best = std::move(tried);
    }
    return *best;
}

} // namespace ws
