#include "tests/support/fixtures.h"
#include "tests/support/test_case.h"

namespace ws::test {
namespace {

ProgramRun solveOf(const QString& world, const QStringList& flags = {})
{
    return runProgram(u"worldsheet"_s, QStringList{u"solve"_s, world} + flags);
}

} // namespace

class SolveCommandTest : public QObject {
    Q_OBJECT

private slots:
    void writesAWalkthroughThatPasses()
    {
        const TempFolder folder({{u"hall.oi"_s, "base: room\non.go.up: win"}});
        const ProgramRun run =
            solveOf(folder.path(), {u"-o"_s, folder.path(u"win.walk"_s), u"--dead-ends"_s});
        QCOMPARE(run.output, "winnable\nno dead ends\n");
        QCOMPARE(run.status, 0);
        QCOMPARE(folder.read(u"win.walk"_s), "# A way to win.\n> go up\nexpect game.ended = won\n");
        QCOMPARE(runProgram(u"worldsheet"_s, {u"test"_s, folder.path()}).status, 0);
    }

    void aDeadEndFails()
    {
        const TempFolder folder(
            {{u"hall.oi"_s, "base: room\non.go.up: win\nexit.down: pit"}, {u"pit.oi"_s, "base: room"}});
        QCOMPARE(solveOf(folder.path()).status, 0);
        const ProgramRun run = solveOf(folder.path(), {u"--dead-ends"_s});
        QCOMPARE(run.output, "winnable\ndead end: go down\n");
        QCOMPARE(run.status, 1);
    }

    void anUnwinnableWorldFails()
    {
        const TempFolder folder(
            {{u"hall.oi"_s, "base: room"}, {u"pit.oi"_s, "base: room\nwhen.arrive: win"}});
        const ProgramRun run = solveOf(folder.path(), {u"-o"_s, folder.path(u"win.walk"_s)});
        QVERIFY2(run.output.startsWith(u"unwinnable\n\nPlaces never entered:\n  pit.oi:1: pit\n"),
                 qPrintable(run.output));
        QCOMPARE(run.status, 1);
        QVERIFY(!folder.contents().contains(u"win.walk"_s));
    }

    void aBudgetOfStatesGivesTheSameAnswerEachTime()
    {
        const QString village = sourcePath(u"tests/worlds/village"_s);
        const ProgramRun run = solveOf(village, {u"--states"_s, u"3"_s, u"--dead-ends"_s});
        QCOMPARE(run.output,
                 "undecided\ndead ends undecided\n\nReason:\n  The budget of 3 states ran out.\n");
        QCOMPARE(run.status, 3);
        const QStringList flags{u"--states"_s, u"150"_s, u"--dead-ends"_s};
        QCOMPARE(solveOf(village, flags).output, solveOf(village, flags).output);
    }

    void refusesABudgetThatIsNoNumber()
    {
        for (const QString& flag :
             {u"--states=many"_s, u"--states=0"_s, u"--seconds=-1"_s, u"--seconds=nan"_s})
            QCOMPARE(solveOf(sourcePath(u"tests/worlds/cloak"_s), {flag}).status, 2);
    }
};

WS_TEST(SolveCommandTest)

} // namespace ws::test

#include "solve_command_test.moc"
