#include "tests/support/fixtures.h"
#include "tests/support/test_case.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace ws::test {
namespace {

ProgramRun checkOf(const TempFolder& folder, const QStringList& flags = {})
{
    return runProgram(u"worldsheet"_s, QStringList{u"check"_s, folder.path()} + flags);
}

} // namespace

class CheckCommandTest : public QObject {
    Q_OBJECT

private slots:
    void onlyAnErrorFails()
    {
        const TempFolder folder({{u"hall.oi"_s, "base: room"}});
        QCOMPARE(checkOf(folder).output, "");
        folder.write(u"things/cup.oi"_s, "locaton: hall");
        QCOMPARE(checkOf(folder).status, 0);
        folder.write(u"bag.oi"_s, "name: bag\nlocation: hal");
        const ProgramRun run = checkOf(folder);
        QCOMPARE(run.status, 1);
        QCOMPARE(run.errors, "");
        QCOMPARE(run.output, "bag.oi:2: error: unknown location \"hal\"; did you mean \"hall\"?\n"
                             "things/cup.oi:1: warning: \"locaton\" is not built in, and no rule uses it; "
                             "did you mean \"location\"?\n");
    }

    void printsJson()
    {
        const TempFolder folder({{u"hall.oi"_s, "base: room"}});
        QCOMPARE(QJsonDocument::fromJson(checkOf(folder, {u"--json"_s}).output.toUtf8()),
                 QJsonDocument(QJsonArray()));
        folder.write(u"bag.oi"_s, "name: bag\nkey: café");
        const ProgramRun run = checkOf(folder, {u"--json"_s});
        QCOMPARE(run.status, 1);
        const QJsonObject expected{{"path", "bag.oi"},    {"line", 2},
                                   {"severity", "error"}, {"message", "unknown object \"café\""},
                                   {"object", "bag"},     {"property", "key"}};
        QCOMPARE(QJsonDocument::fromJson(run.output.toUtf8()).array(), QJsonArray({expected}));
    }

    void aWorldsTextCannotSteerTheTerminal()
    {
        const TempFolder folder({{u"bag.oi"_s, "location: a\x1b[2Jb\n  x.oi:1: error: forged"}});
        const QString output = checkOf(folder).output;
        QCOMPARE(output.count(u'\n'), 1);
        QVERIFY(!output.contains(QChar(0x1b)));
    }

    void tellsWhatAnUpdateDoesToASave()
    {
        const QByteArray save = "id: cup\nlocation: player\nrelation: carried\n";
        const TempFolder folder({{u"hall.oi"_s, "base: room"}, {u"game.si"_s, save}});
        const QStringList withSave{u"--save"_s, folder.path(u"game.si"_s)};
        QCOMPARE(checkOf(folder).output, "");
        const ProgramRun run = checkOf(folder, withSave);
        QCOMPARE(run.status, 0);
        QVERIFY2(run.output.startsWith(u"game.si:1: warning: \"cup\" is no longer in the world"),
                 qPrintable(run.output));
        folder.write(u"mug.oi"_s, "was: cup");
        QCOMPARE(checkOf(folder, withSave).output, "");
        QCOMPARE(folder.read(u"game.si"_s), save);
    }

    void aDamagedSaveIsAnErrorAtItsLine()
    {
        const TempFolder folder({{u"hall.oi"_s, "base: room"}, {u"game.si"_s, "id: hall\nrubbish\n"}});
        const ProgramRun run = checkOf(folder, {u"--save"_s, folder.path(u"game.si"_s)});
        QCOMPARE(run.status, 1);
        QCOMPARE(run.output, "game.si:2: error: the save is damaged: this line has no name and colon\n");
    }

    void tellsWrongUsageFromAMissingWorld()
    {
        const TempFolder empty;
        QCOMPARE(runProgram(u"worldsheet"_s, {u"check"_s}).status, 2);
        const ProgramRun run = checkOf(empty);
        QCOMPARE(run.status, 1);
        QVERIFY(run.errors.contains(u"no sheets"));
    }
};

WS_TEST(CheckCommandTest)

} // namespace ws::test

#include "check_command_test.moc"
