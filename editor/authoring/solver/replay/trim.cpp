// The trim() of replay.h.

#include "core/sim/clock.h"
#include "core/sim/scope.h"
#include "editor/authoring/solver/replay/replay.h"

namespace ws::solver {

namespace {

/// In commands and minutes that are played, so that the result is the same on every machine.
constexpr qint64 mostTrimmingWork = 80'000;

bool isPlainWait(const Command& command)
{
    return command.action().verb == u"wait";
}

class Trimmer {
public:
    Trimmer(const std::shared_ptr<const World>& world, quint64 seed, Cast cast, const Purpose& purpose,
            Budget& budget)
        : m_game(startGame(world, seed, cast)), m_cast(cast), m_state(m_game->state()),
          m_start(m_state.mark()), m_purpose(purpose), m_budget(budget)
    {
    }

    /// Nothing if they do not serve even as they are.
    std::optional<Commands> run(const Commands& commands)
    {
        for (const Command& command : commands)
            m_lines.append({command});
        survey();
        if (!m_purpose.atEnd(m_state))
            return std::nullopt;
        // Taking these out one by one would play the rest of the game for each.
        dropAll([&](const Command& command) {
            return command.action().verb == u"open" && m_state.kind(command.action().noun) == Kind::Door;
        });
        dropAll([](const Command& command) { return command.action().verb == u"go-to"; });
        // Or else the tin would be carried off, and the key in it never be taken by name.
        dropAll([&](const Command& command) {
            return command.action().verb == u"take" &&
                   !m_state.get(command.action().noun, u"holds").isEmpty();
        });
        for (qsizetype before = 0; before != m_lines.size() && mayGoOn(); survey()) {
            before = m_lines.size();
            for (qsizetype index = lastDroppable(); index >= 0 && mayGoOn(); --index)
                dropFrom(index);
        }
        turnIntoWaits();
        Commands kept;
        for (const Line& line : std::as_const(m_lines))
            kept.append(line.command);
        return kept;
    }

private:
    struct Line {
        Command command;
        State::Mark mark = 0; ///< Before it.
        Id from;
        Id to;
        bool isRefused = false;
    };

    qsizetype lastDroppable() const { return m_lines.size() - m_purpose.ending - 1; }
    bool mayGoOn() { return m_work < mostTrimmingWork && !m_budget.isOutOfTime(); }

    void survey()
    {
        m_state.rewind(m_start);
        for (Line& line : m_lines) {
            line.mark = m_state.mark();
            line.from = here(m_state);
            line.isRefused = !perform(*m_game, line.command);
            line.to = here(m_state);
        }
    }

    /// Plays the lines from `first` on, from the present state.
    bool serves(const QList<Line>& lines, qsizetype first)
    {
        for (qsizetype index = first; index < lines.size(); ++index) {
            if (index == lines.size() - m_purpose.ending && !m_purpose.beforeEnding(m_state))
                return false;
            const qint64 minute = absoluteMinute(m_state);
            const bool isRefused = !perform(*m_game, lines[index].command);
            constexpr qint64 workOfBusyMinute = 10;
            const qint64 minutes = std::max<qint64>(1, absoluteMinute(m_state) - minute);
            m_work +=
                m_cast == Cast::Whole ? minutes * workOfBusyMinute : std::min(minutes, workOfBusyMinute);
            if (m_game->hasEnded())
                break;
            if (isRefused && !lines[index].isRefused)
                return false;
        }
        return m_purpose.atEnd(m_state);
    }

    template <class Test>
    void dropAll(const Test& isDropped)
    {
        QList<Line> lines;
        for (qsizetype index = 0; index < m_lines.size(); ++index) {
            if (index > lastDroppable() || !isDropped(m_lines[index].command))
                lines.append(m_lines[index]);
        }
        if (lines.size() == m_lines.size())
            return;
        m_state.rewind(m_start);
        if (serves(lines, 0))
            m_lines = lines;
        survey();
    }

    /// The lengths worth trying: each walk that comes back to this place, a command with its choices, a pair.
    QList<qsizetype> spansFrom(qsizetype first) const
    {
        QList<qsizetype> spans;
        for (qsizetype last = first; last <= lastDroppable() && m_lines[last].command.isWalk(); ++last) {
            if (last > first && m_lines[last].to == m_lines[first].from)
                spans.prepend(last - first + 1);
        }
        qsizetype whole = 1;
        while (first + whole <= lastDroppable() && !m_lines[first + whole].command.choice.isEmpty())
            ++whole;
        for (const qsizetype span : {whole, whole + 1}) {
            if (first + span - 1 <= lastDroppable() && !spans.contains(span))
                spans.append(span);
        }
        return spans;
    }

    /// Going backwards through the lines keeps the marks of the earlier ones good.
    bool replace(qsizetype first, qsizetype span, const std::optional<Command>& command = {})
    {
        QList<Line> lines = m_lines;
        lines.remove(first, span);
        if (command)
            lines.insert(first, {*command, m_lines[first].mark});
        m_state.rewind(m_lines[first].mark);
        if (!serves(lines, first))
            return false;
        m_lines = lines;
        return true;
    }

    void dropFrom(qsizetype first)
    {
        for (const qsizetype span : spansFrom(first)) {
            if (replace(first, span))
                return;
        }
    }

    /// What is only there to pass the time should say so.
    void turnIntoWaits()
    {
        const auto waiting = [](int minutes) { return Command{{{.verb = u"wait"_s, .count = minutes}}}; };
        for (qsizetype index = lastDroppable(); index >= 0 && mayGoOn(); --index) {
            const Command command = m_lines[index].command;
            if (command.until || (!isPlainWait(command) && !replace(index, 1, waiting(1))))
                continue;
            if (index < lastDroppable() && isPlainWait(m_lines[index + 1].command))
                replace(index, 2,
                        waiting(m_lines[index].command.action().count +
                                m_lines[index + 1].command.action().count));
        }
    }

    const std::unique_ptr<Game> m_game;
    const Cast m_cast;
    State& m_state;
    const State::Mark m_start;
    const Purpose& m_purpose;
    Budget& m_budget;
    QList<Line> m_lines;
    qint64 m_work = 0;
};

} // namespace

std::optional<Trimmed> trim(const std::shared_ptr<const World>& world, quint64 seed, const Commands& commands,
                            const Purpose& purpose, Budget& budget)
{
    for (const Cast cast : {Cast::Principals, Cast::Whole}) {
        const std::optional<Commands> kept = Trimmer(world, seed, cast, purpose, budget).run(commands);
        if (auto typed = kept ? typeOut(world, seed, *kept, purpose.atEnd) : std::nullopt)
            return Trimmed{*kept, cast, std::move(*typed)};
    }
    return std::nullopt;
}

} // namespace ws::solver
