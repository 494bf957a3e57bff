#include "editor/authoring/solver/solver.h"
#include "tests/authoring/solver/brute_force.h"
#include "tests/authoring/solver/small_world.h"
#include "tests/support/playing.h"
#include "tests/support/test_case.h"

namespace ws::test {
namespace {

/// What is wrong with a dead end, if anything: its last step must be the one that dooms the game.
QString faultOfDeadEnd(const std::shared_ptr<World>& world, const BruteForce& truth,
                       const Playthrough& deadEnd)
{
    Playing playing(world, Timing::Turns, deadEnd.seed);
    bool wasWinnable = false;
    for (const QString& command : deadEnd.commands) {
        if (playing.game.menu().isEmpty())
            wasWinnable = truth.canWinFrom(playing.game.state()).value_or(true);
        playing.type(qPrintable(command));
    }
    if (playing.game.hasEnded() || truth.canWinFrom(playing.game.state()).value_or(true))
        return u"no dead end: "_s + deadEnd.commands.join(u"; ");
    // Luck can doom a game before its first command.
    return wasWinnable || deadEnd.commands.size() == 1 ? QString()
                                                       : u"doomed earlier: "_s + deadEnd.commands.join(u"; ");
}

QString disagreement(const std::shared_ptr<World>& world, const BruteForce& truth, const Solution& solution)
{
    if (solution.verdict !=
        (truth.isWinnable() ? Solution::Verdict::Winnable : Solution::Verdict::Unwinnable))
        return (truth.isWinnable() ? u"it is winnable. "_s : u"it is unwinnable. "_s) +
               (solution.doubts.empty() ? u"WRONG"_s : solution.doubts.front().text);
    if (!truth.isWinnable())
        return {};
    Playing playing(world, Timing::Turns, solution.walkthrough.seed);
    playing.type(qPrintable(solution.walkthrough.commands.join(u';')));
    if (playing["game.ended"] != u"won")
        return u"the walkthrough does not win"_s;
    for (const Playthrough& deadEnd : solution.deadEnds) {
        if (QString fault = faultOfDeadEnd(world, truth, deadEnd); !fault.isEmpty())
            return fault;
    }
    if (solution.deadEnds.empty() && !solution.deadEndsDecided)
        return u"dead ends undecided. "_s + solution.doubts.front().text;
    if (solution.deadEnds.empty() && truth.hasDeadEnd())
        return u"missed a dead end: "_s + truth.fatalSteps().values().join(u", ");
    return {};
}

/// The last steps that brute force knows and the solver does not report.
QStringList missedSteps(const BruteForce& truth, const Solution& solution)
{
    QStringList missed = truth.fatalSteps().values();
    for (const Playthrough& deadEnd : solution.deadEnds) {
        QString line = deadEnd.commands.last();
        line.replace(u"switch "_s, u"switch-"_s)
            .replace(u"take off"_s, u"unwear"_s)
            .replace(u"enter"_s, u"go"_s);
        const QStringList words = line.split(u' ');
        missed.removeIf([&](const QString& step) {
            const Id noun = step.section(u' ', 1).section(u'~', 0, 0);
            return words.first() == step.section(u' ', 0, 0) && (noun.isEmpty() || words.contains(noun));
        });
    }
    return missed;
}

} // namespace

class AgreementTest : public QObject {
    Q_OBJECT

private slots:
    void solverAgreesWithBruteForce_data()
    {
        QTest::addColumn<int>("setting");
        QTest::addColumn<int>("worlds");
        QTest::addColumn<int>("mostStates");
        QTest::addColumn<QString>("features");
        const auto row = [](const char* name, Setting setting) -> QTestData& {
            return QTest::newRow(name) << static_cast<int>(setting);
        };
        row("rooms", Setting::Rooms) << 150 << 100
                                     << u"lock,one-way exit,container,darkness,tie,menu,counter,chance"_s;
        row("races", Setting::Race) << 30 << 80 << u"timer"_s;
        row("mornings", Setting::Morning) << 15 << 60 << u"schedule"_s;
        row("days", Setting::Day) << 3 << 3000 << u"schedule"_s;
        row("maps", Setting::Map) << 20 << 200 << u"one-way exit"_s;
    }

    /// scripts/faults/solver-agreement asks for more worlds, and larger ones.
    void solverAgreesWithBruteForce()
    {
        QFETCH(int, setting);
        QFETCH(int, worlds);
        QFETCH(int, mostStates);
        QFETCH(QString, features);
        if (const int times = qEnvironmentVariableIntValue("WORLDSHEET_SOLVER_TIMES"); times > 0) {
            worlds *= times;
            mostStates = qMax(mostStates * 3, 1000);
        }
        QMap<QString, int> counts;
        QStringList unused = features.split(u',');
        int faults = 0;
        for (int seed = 1, compared = 0; compared < worlds; ++seed) {
            const SmallWorld small = smallWorld(static_cast<Setting>(setting), seed);
            const std::shared_ptr<World> world = small.load();
            for (const Diagnostic& diagnostic : world->definition().diagnostics())
                QVERIFY2(diagnostic.severity != Severity::Error,
                         qPrintable(diagnostic.toString() + small.sheets));
            const BruteForce truth(world, small.readsClock, mostStates);
            if (!truth.isWhole())
                continue;
            ++compared;
            const Solution solution = solve(world, {.deadEnds = true, .states = 20'000});
            QString fault = disagreement(world, truth, solution);
            // Where time counts, any command at all can be the last.
            if (fault.isEmpty() && solution.deadEndsDecided &&
                static_cast<Setting>(setting) == Setting::Rooms)
                fault = missedSteps(truth, solution).join(u", ");
            if (!fault.isEmpty()) {
                ++faults;
                qInfo().noquote() << "seed" << seed << fault << small.sheets << small.drawing.join('\n');
            }
            ++counts[!truth.isWinnable()  ? u"unwinnable"_s
                     : truth.hasDeadEnd() ? u"with dead ends"_s
                                          : u"without"_s];
            unused.removeIf([&](const QString& feature) { return small.features.contains(feature); });
        }
        qInfo("%d worlds (%d unwinnable, %d with dead ends, %d without): %d disagreements", worlds,
              counts[u"unwinnable"_s], counts[u"with dead ends"_s], counts[u"without"_s], faults);
        QCOMPARE(faults, 0);
        QCOMPARE(unused, QStringList());
        QVERIFY(worlds < 30 || std::ranges::count(counts, 0) == 0);
    }
};

WS_TEST(AgreementTest)

} // namespace ws::test

#include "agreement_test.moc"
