#include "editor/authoring/solver/replay/replay.h"

#include "core/engine/open_world.h"
#include "core/parser/interpreter.h"
#include "core/sim/clock.h"
#include "core/sim/hooks.h"
#include "core/sim/movement.h"
#include "core/sim/paths.h"
#include "editor/authoring/solver/moves/move.h"

namespace ws::solver {

namespace {

/// "take lamp" and "take key" give "take lamp and key".
QString joinedLine(const State& state, const QList<Action>& actions)
{
    QList<QStringList> lines;
    for (const Action& action : actions)
        lines << commandFor(state, action).split(u' ');
    const auto allAgree = [&](const auto& wordOf) {
        return std::ranges::all_of(lines, [&](const QStringList& line) {
            return line.size() > 1 && wordOf(line) == wordOf(lines.first());
        });
    };
    QStringList head;
    QStringList tail;
    const QString verb = actions.first().verb;
    const qsizetype verbLength = verb.contains(u'-') || verb == u"unwear" ? 2 : 1;
    while (head.size() < verbLength && allAgree([](const QStringList& line) { return line.first(); })) {
        head << lines.first().first();
        for (QStringList& line : lines)
            line.removeFirst();
    }
    while (!actions.first().second.isEmpty() &&
           allAgree([](const QStringList& line) { return line.last(); })) {
        tail.prepend(lines.first().last());
        for (QStringList& line : lines)
            line.removeLast();
    }
    QStringList nouns;
    for (const QStringList& line : std::as_const(lines))
        nouns << line.join(u' ');
    return (head + QStringList{nouns.join(u" and ")} + tail).join(u' ');
}

/// Empty if there is nothing to type. Plain lines are duller, and surer to be understood.
QString lineFor(const Game& game, const Command& command, bool isPlain)
{
    const State& state = game.state();
    if (command.until) {
        const int minutes = minutesUntil(state, *command.until) % minutesPerDay;
        if (minutes == 0)
            return {};
        return isPlain ? commandFor(state, {.verb = u"wait"_s, .count = minutes})
                       : u"wait until "_s + writeTime(*command.until);
    }
    if (!command.choice.isEmpty()) {
        const int number = numberOfChoice(state, command.choice);
        const QString label = game.menu().value(number - 1).simplified();
        // A semicolon parts the commands of a dead end.
        return u"choose "_s + (isPlain || label.contains(u';') ? QString::number(number) : label);
    }
    return command.actions.size() == 1 ? commandFor(state, command.action())
                                       : joinedLine(state, command.actions);
}

} // namespace

bool Command::isWalk() const
{
    const QString verb = action().verb;
    return verb == u"go" || verb == u"go-to" || verb == u"step";
}

std::unique_ptr<Game> startGame(const std::shared_ptr<const World>& world, quint64 seed, Cast cast)
{
    auto game = std::make_unique<Game>(world, Timing::Turns, shippedBehaviours());
    game->setTextsWanted(false);
    if (cast == Cast::Principals) {
        game->hooks().leavesOut = [&state = game->state()](const Id& id, const QString& name) {
            if (name != u"update" || !state.get(id, goalName).isEmpty() ||
                !state.get(id, u"follow").isEmpty())
                return false;
            return state.get(id, u"script").isEmpty() || state.flag(id, u"cosmetic");
        };
    }
    game->start(seed);
    return game;
}

bool perform(Game& game, const Command& command)
{
    std::vector actions(command.actions.begin(), command.actions.end());
    if (command.until) {
        actions = {{.verb = u"wait"_s, .count = minutesUntil(game.state(), *command.until) % minutesPerDay}};
        if (actions.front().count == 0)
            return true;
    } else if (!command.choice.isEmpty()) {
        actions = {{.verb = u"choose"_s, .count = numberOfChoice(game.state(), command.choice)}};
    }
    const Outcome::Status status = game.perform(actions).status;
    game.takeEvents();
    return status == Outcome::Status::Done || status == Outcome::Status::Stopped;
}

bool isWon(const State& state)
{
    return state.get(gameId, u"ended") == u"won";
}

std::optional<Playthrough> typeOut(const std::shared_ptr<const World>& world, quint64 seed,
                                   const Commands& commands, const Check& check)
{
    for (const bool isPlain : {false, true}) {
        Game game(world, Timing::Turns, shippedBehaviours());
        Interpreter interpreter(game);
        game.start(seed);
        Playthrough typed{seed};
        bool isUnderstood = true;
        for (auto command = commands.begin(); command != commands.end() && isUnderstood && !game.hasEnded();
             ++command) {
            const QString line = lineFor(game, *command, isPlain);
            if (line.isEmpty())
                continue;
            typed.commands << line;
            const Interpreter::Reading reading = interpreter.submit(line);
            isUnderstood = reading.understood && !reading.asks;
            game.takeEvents();
        }
        if (isUnderstood && check(game.state()))
            return typed;
    }
    return std::nullopt;
}

} // namespace ws::solver
