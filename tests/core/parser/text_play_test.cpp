#include "player/terminal/wrapping.h"
#include "tests/support/fixtures.h"
#include "tests/support/test_case.h"

namespace ws::test {
namespace {

ProgramRun playText(const TempFolder& world, const QByteArray& input)
{
    return runProgram(u"worldsheet-player"_s, {world.path(), u"--text"_s}, input);
}

} // namespace

class TextPlayTest : public QObject {
    Q_OBJECT

private slots:
    void printsPlainlyInAPipeAndSavesAtItsEnd()
    {
        const QByteArray longText = QByteArray("word ").repeated(60).trimmed();
        const TempFolder folder(
            {{u"world.oi"_s, "id: hall\nbase: room\nid: coin\nlocation: hall\ndescription: " + longText}});
        const ProgramRun run = playText(folder, "take coin\r\n\nx it");
        QCOMPARE(run.output.toUtf8(), "Hall\nYou can see a coin here.\n\nTaken.\n\n" + longText + "\n\n");
        QCOMPARE(run.errors, "");
        QCOMPARE(run.status, 0);
        QVERIFY(playText(folder, "i\n").output.contains(u"You are carrying a coin."));
    }

    void readsNothingAfterQuit()
    {
        const TempFolder folder({{u"world.oi"_s, "id: hall\nbase: room\nid: coin\nlocation: hall"}});
        playText(folder, "take coin\nquit\ndrop coin\n");
        QVERIFY(playText(folder, "i\n").output.contains(u"You are carrying a coin."));
        QVERIFY(playText(folder, "restart\ni\n").output.contains(u"You are carrying nothing."));
    }

    void restoresWhatWasLastSavedByHand()
    {
        const TempFolder folder(
            {{u"world.oi"_s, "id: hall\nbase: room\non.wait: lose\nid: coin\nlocation: hall"}});
        QVERIFY(playText(folder, "restore\n").output.contains(u"There is nothing to restore yet."));
        playText(folder, "take coin\nsave\ndrop coin\n");
        QVERIFY(playText(folder, "wait\nrestore\ni\n")
                    .output.endsWith(u"Restored.\n\nHall\n\nYou are carrying a coin.\n\n"));
        QVERIFY(playText(folder, "i\n").output.contains(u"You are carrying a coin."));
    }

    void keepsAMenuOpenBetweenSittings()
    {
        const TempFolder folder(
            {{u"world.oi"_s, "id: hall\nbase: room\non.wait:\n  choice Stay\n  choice Go\n    win"}});
        QVERIFY(playText(folder, "z\n").output.contains(u"1. Stay\n2. Go"));
        const QString output = playText(folder, "2\nlook\n").output;
        QVERIFY(output.contains(u"1. Stay\n2. Go"));
        QVERIFY(output.contains(
            u"*** You have won. ***\nYou can undo, restore, restart or quit.\n\nThe game is over."));
    }

    void keepsAWorldsControlCharactersOffTheTerminal()
    {
        const TempFolder folder(
            {{u"world.oi"_s, "id: hall\nbase: room\ndescription: A \x1b[31mred\x07 room."}});
        const QString output = playText(folder, {}).output;
        QVERIFY(output.contains(u"room."));
        QVERIFY(!output.contains(u'\x1b') && !output.contains(u'\x07'));
    }

    void playsATileWorld()
    {
        const TempFolder folder;
        folder.copyFrom(sourcePath(u"tests/worlds/village"_s));
        const QString output = playText(folder, "step west 2\nlook\ntake herb\ni\n").output;
        QVERIFY(output.contains(u"\n\nDone.\n\nVillage Green"));
        QVERIFY(output.contains(u"a sprig of feverfew (2 steps west)"));
        QVERIFY(output.contains(u"You are carrying a sprig of feverfew."));
    }

    void wrapsAtWordsAndCountsWideLetters()
    {
        QCOMPARE(wrapped(u"one two three\nfour five"_s, 9), "one two\nthree\nfour five");
        QCOMPARE(wrapped(u"unbreakable word"_s, 5), "unbreakable\nword");
        QCOMPARE(wrapped(u"漢字漢字"_s, 4), u"漢字\n漢字"_s);
    }
};

WS_TEST(TextPlayTest)

} // namespace ws::test

#include "text_play_test.moc"
