#include "core/engine/open_world.h"
#include "core/files/atomic_write.h"
#include "core/files/printable.h"
#include "editor/authoring/solver/solver.h"
#include "editor/cli/commands.h"

#include <cmath>

namespace ws::cli {

namespace {

QString verdictWord(Solution::Verdict verdict)
{
    switch (verdict) {
    case Solution::Verdict::Winnable:
        return u"winnable"_s;
    case Solution::Verdict::Unwinnable:
        return u"unwinnable"_s;
    case Solution::Verdict::Undecided:
        break;
    }
    return u"undecided"_s;
}

void printRemarks(QTextStream& out, const QString& heading, const std::vector<Remark>& remarks)
{
    if (remarks.empty())
        return;
    out << '\n' << heading << '\n';
    for (const Remark& remark : remarks) {
        const QString place =
            remark.where ? u"%1:%2: "_s.arg(remark.where->path).arg(remark.where->line) : QString();
        out << "  " << printable(place + remark.text) << '\n';
    }
}

void printDeadEnds(QTextStream& out, const Solution& solution)
{
    for (const Playthrough& deadEnd : solution.deadEnds)
        out << "dead end: " << printable(deadEnd.commands.join(u"; ")) << '\n';
    if (solution.deadEnds.empty())
        out << (solution.deadEndsDecided ? "no dead ends\n" : "dead ends undecided\n");
    for (size_t index = 0; index < solution.deadEnds.size(); ++index) {
        if (const quint64 seed = solution.deadEnds[index].seed; seed != 1)
            out << Tr::tr("Sequence %1 needs seed %2.").arg(index + 1).arg(seed) << '\n';
    }
}

void printExplanation(QTextStream& out, const Solution& solution)
{
    printRemarks(out, Tr::tr("Places never entered:"), solution.outOfReach.places);
    printRemarks(out, Tr::tr("Things never held:"), solution.outOfReach.things);
    printRemarks(out, Tr::tr("In the way:"), solution.outOfReach.conditions);
    printRemarks(out, solution.deadEnds.empty() ? Tr::tr("Reason:") : Tr::tr("There may be more, because:"),
                 solution.doubts);
}

ExitStatus statusOf(const Solution& solution, const SolveOptions& options)
{
    if (solution.verdict == Solution::Verdict::Unwinnable || !solution.deadEnds.empty())
        return InputFault;
    if (solution.verdict == Solution::Verdict::Undecided || (options.deadEnds && !solution.deadEndsDecided))
        return Undecided;
    return Success;
}

} // namespace

ExitStatus runSolve(Invocation& invocation)
{
    QCommandLineParser& parser = invocation.parser;
    const QCommandLineOption output({u"o"_s, u"output"_s}, Tr::tr("Write the solution as a walkthrough."),
                                    u"FILE.walk"_s);
    const QCommandLineOption deadEnds(u"dead-ends"_s, Tr::tr("Also find where a player can get stuck."));
    const QCommandLineOption seconds(
        u"seconds"_s,
        Tr::tr("Give up after N seconds. By default %1, unless --states is given.").arg(defaultSolveSeconds),
        u"N"_s);
    const QCommandLineOption states(u"states"_s, Tr::tr("Give up after N states, the same on every machine."),
                                    u"N"_s);
    parser.setApplicationDescription(Tr::tr("Proves that a game can be won, or that it cannot."));
    invocation.addWorldArgument();
    parser.addOptions({output, deadEnds, seconds, states});
    if (const auto status = invocation.parse())
        return *status;

    SolveOptions options{.deadEnds = parser.isSet(deadEnds)};
    if (parser.isSet(states)) {
        options.states = parser.value(states).toLongLong();
        if (*options.states < 1)
            return invocation.misuse(Tr::tr("--states needs a whole number above 0."));
    }
    if (parser.isSet(seconds)) {
        options.seconds = parser.value(seconds).toDouble();
        if (!std::isfinite(*options.seconds) || *options.seconds <= 0)
            return invocation.misuse(Tr::tr("--seconds needs a number above 0."));
    } else if (!options.states) {
        options.seconds = defaultSolveSeconds;
    }

    const auto world = openWorld(invocation.argument(0));
    if (!world)
        return invocation.fail(world.error());
    invocation.reportErrors((*world)->definition().diagnostics());

    const Solution solution = solve(*world, options);
    invocation.out << verdictWord(solution.verdict) << '\n';
    if (options.deadEnds)
        printDeadEnds(invocation.out, solution);
    printExplanation(invocation.out, solution);
    if (solution.verdict == Solution::Verdict::Winnable) {
        const QString walk = solutionWalk(solution.walkthrough);
        if (parser.isSet(output)) {
            if (const Status written = writeAtomically(parser.value(output), walk.toUtf8()); !written)
                return invocation.fail(written.error());
        } else if (!options.deadEnds) {
            invocation.out << '\n' << walk;
        }
    }
    return statusOf(solution, options);
}

} // namespace ws::cli
