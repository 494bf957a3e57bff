#include "editor/document/edit.h"
#include "tests/editor/play/play_fixture.h"
#include "tests/support/test_case.h"

#include <QStatusBar>

namespace ws::test {

/// The editor reads a snapshot against its own world, so these look only at what the player itself works out.
class ReloadingTest : public QObject {
    Q_OBJECT

private slots:
    void rulesAndNewSheetsRunWithTheInventoryIntact()
    {
        PlayFixture editor;
        editor.play({u"take apple"_s});
        const qint64 process = editor.test().processId();
        editor.write(u"pear.oi"_s, "when.start: move self to player\n");
        WS_SOON_EQUAL(editor.inPlay(u"pear"_s, u"location"_s), u"player"_s);

        Edit edit(editor.document(), u"Rule"_s);
        edit.setProperty(u"apple"_s, u"taste"_s, u"sharp"_s);
        edit.setProperty(gameId, u"when.minute"_s, u"set game.tasted apple.taste"_s);
        edit.commit();
        WS_SOON_EQUAL(editor.inPlay(gameId, u"tasted"_s), u"sharp"_s);
        QCOMPARE(editor.inPlay(u"apple"_s, u"location"_s), u"player"_s);
        QCOMPARE(editor.inPlay(u"coin"_s, u"location"_s), u"bag"_s);
        QCOMPARE(editor.test().processId(), process);
        QCOMPARE(editor.folder().contents(), yardFiles());
    }

    void aWallPaintedUnderThePlayerMovesThemAsideUntilItIsUndone()
    {
        PlayFixture editor;
        editor.play();
        LayerFile layer = **editor.document().world()->assets().layer(u"yard.csv"_s, true);
        layer.cells.set({2, 2}, layer.cells.at({6, 3}));
        Edit edit(editor.document(), u"Paint"_s);
        edit.setLayer(u"yard.csv"_s, layer);
        edit.commit();
        WS_SOON(editor.where() != u"yard 2 2");
        WS_SOON(editor.row(u"trace"_s, u"the player's tile"_s));

        editor.document().undoStack().undo();
        WS_SOON_EQUAL(editor.where(), u"yard 2 2"_s);
    }

    void aFileSavedByAnotherProgramReachesTheGame()
    {
        PlayFixture editor;
        editor.play({u"take apple"_s});
        editor.folder().write(u"fruit/plum.oi"_s, "when.start: move self to player\n");
        WS_SOON_EQUAL(editor.inPlay(u"plum"_s, u"location"_s), u"player"_s);
        QCOMPARE(editor.inPlay(u"apple"_s, u"location"_s), u"player"_s);
    }

    void aBrokenScriptIsToldWhereverItsObjectIs()
    {
        Files files = yardFiles();
        files[u"imp.oi"_s] = "script: imp.lua\n";
        files[u"imp.lua"_s] = "return {}\n";
        PlayFixture editor(files);
        editor.play();
        QStringList problems;
        connect(&editor.test(), &PlayTest::reloaded, this, [&](const QStringList& told) { problems = told; });
        editor.write(u"imp.lua"_s, "return {\n  update = = }\n");
        WS_SOON(problems.value(0).startsWith(u"imp.lua:2"));
        editor.write(u"imp.lua"_s, "return {}\n");
        WS_SOON(problems.isEmpty());
    }

    void anErrorIsShownAndTheGamePlaysOn()
    {
        PlayFixture editor;
        editor.play({u"take apple"_s});
        QStringList problems;
        connect(&editor.test(), &PlayTest::reloaded, this, [&](const QStringList& told) { problems = told; });
        editor.write(u"pear.oi"_s, "name: pear\non.take: frobnicate it\n");
        WS_SOON(problems.value(0).startsWith(u"pear.oi:2"));
        QVERIFY(editor.window().statusBar()->currentMessage().contains(u"pear.oi:2"));
        const QString tick = editor.inPlay(gameId, u"ws.tick"_s);
        WS_SOON(editor.inPlay(gameId, u"ws.tick"_s) != tick);

        editor.document().undoStack().undo();
        WS_SOON(problems.isEmpty());
        QCOMPARE(editor.inPlay(u"apple"_s, u"location"_s), u"player"_s);
    }

    void aWorldThatIsGoneForAMomentLosesNoProgress()
    {
        PlayFixture editor;
        editor.play({u"take apple"_s, u"enter hatch"_s});
        int reloads = 0;
        connect(&editor.test(), &PlayTest::reloaded, this, [&] { ++reloads; });
        editor.write(u"world.oi"_s, "");
        WS_SOON_EQUAL(reloads, 1);
        editor.document().undoStack().undo();
        editor.write(u"pear.oi"_s, "when.start: move self to player\n");
        WS_SOON_EQUAL(editor.inPlay(u"pear"_s, u"location"_s), u"player"_s);
        QCOMPARE(editor.inPlay(u"apple"_s, u"location"_s), u"player"_s);
        QCOMPARE(editor.where(), u"cellar 1 1"_s);
    }
};

WS_TEST(ReloadingTest)

} // namespace ws::test

#include "reloading_test.moc"
