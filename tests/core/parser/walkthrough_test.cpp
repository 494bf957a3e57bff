#include "core/engine/open_world.h"
#include "editor/authoring/check/check.h"
#include "editor/authoring/walkthrough/walkthrough.h"
#include "tests/support/fixtures.h"
#include "tests/support/test_case.h"

namespace ws::test {
namespace {

constexpr char coinWorld[] = "id: hall\nbase: room\nid: coin\nlocation: hall\n";

} // namespace

class WalkthroughTest : public QObject {
    Q_OBJECT

private slots:
    void playsTheTestWorlds_data()
    {
        QTest::addColumn<int>("walkthroughs");
        QTest::newRow("cloak") << 3;
        QTest::newRow("village") << 4;
    }

    void playsTheTestWorlds()
    {
        QFETCH(int, walkthroughs);
        const QString folder = sourcePath(u"tests/worlds/"_s + QLatin1String(QTest::currentDataTag()));
        for (const Problem& problem : checkWorld(*openWorld(folder)))
            QFAIL(qPrintable(problem.diagnostic.toString()));
        const ProgramRun run = runProgram(u"worldsheet"_s, {u"test"_s, folder});
        QCOMPARE(run.output, u"%1 passed, 0 failed\n"_s.arg(walkthroughs));
        QCOMPARE(run.status, 0);
    }

    void judges_data()
    {
        QTest::addColumn<QByteArray>("walk");
        QTest::addColumn<QString>("failure");
        const auto row = [](const char* name, const char* walk, const char* failure = "") {
            QTest::newRow(name) << QByteArray(walk) << failure;
        };
        row("passing", "# A note.\n\n> take coin\nexpect has coin\nexpect says TAKEN");
        row("saved on Windows", "\xEF\xBB\xBFseed 4\r\n> take coin\r\nexpect has coin\r\n");
        row("an expected misunderstanding", "> frob\nexpect says don’t know");
        row("a false condition", "> look\nexpect has coin",
            "a.walk:2: error: expected has coin, but coin is in hall");
        row("a wrong number", "expect game.score = 5",
            "a.walk:1: error: expected game.score = 5, but game.score is 0");
        row("no win", "> look\nexpect game.ended = won",
            "a.walk:2: error: this walkthrough should win the game, but the game goes on");
        row("an earlier reply", "> take coin\n> wait\nexpect says Taken",
            R"(a.walk:3: error: expected the reply to say "Taken", but it was: Time passes.)");
        row("not understood", "> look. take zebra\nexpect not has coin",
            R"(a.walk:1: error: "look. take zebra" was not understood: You can't see any "zebra" here.)");
        row("a misspelt id", "expect not has coim", R"(a.walk:1: error: there is no object "coim")");
        row("a late seed", "> look\nseed 2", R"(a.walk:2: error: "seed" may only come first)");
        row("no mark", "take coin",
            R"(a.walk:1: error: a line starts with >, expect, seed or #, not "take")");
        row("empty", "# To do.", "a.walk:1: error: this walkthrough has no commands and expects nothing");
    }

    void judges()
    {
        QFETCH(QByteArray, walk);
        QFETCH(QString, failure);
        const WalkthroughResult result = playWalkthrough(worldOf(coinWorld), u"a.walk"_s, walk);
        QCOMPARE(result.failure ? result.failure->toString() : QString(), failure);
    }

    void usesSeedOneUnlessTold()
    {
        const auto world =
            worldOf("id: hall\nbase: room\non.wait:\n  set self.roll 1..1000000\n  say {self.roll}");
        const auto played = [&](const char* walk) { return playWalkthrough(world, {}, walk).transcript; };
        QCOMPARE(played("> z"), played("seed 1\n> z"));
        QVERIFY(played("> z") != played("seed 2\n> z"));
    }

    void countsFailuresAndTakesNamedFiles()
    {
        const TempFolder folder({{u"world.oi"_s, coinWorld},
                                 {u"good.walk"_s, "> take coin\nexpect has coin"},
                                 {u"more/bad.WALK"_s, "\nexpect has coin"}});
        const Files before = folder.contents();
        ProgramRun run = runProgram(u"worldsheet"_s, {u"test"_s, folder.path()});
        QCOMPARE(run.output,
                 "more/bad.WALK:2: error: expected has coin, but coin is in hall\n1 passed, 1 failed\n");
        QCOMPARE(run.status, 1);
        run = runProgram(u"worldsheet"_s,
                         {u"test"_s, folder.path(), folder.path(u"good.walk"_s), u"good.walk"_s});
        QCOMPARE(run.output, "2 passed, 0 failed\n");
        QCOMPARE(runProgram(u"worldsheet"_s, {u"test"_s, folder.path(), u"absent.walk"_s}).status, 1);
        QCOMPARE(runProgram(u"worldsheet"_s, {u"test"_s}).status, 2);
        QCOMPARE(folder.contents(), before);
    }
};

WS_TEST(WalkthroughTest)

} // namespace ws::test

#include "walkthrough_test.moc"
