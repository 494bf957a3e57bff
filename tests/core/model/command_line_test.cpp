#include "tests/support/fixtures.h"
#include "tests/support/test_case.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace ws::test {

class CommandLineTest : public QObject {
    Q_OBJECT

private slots:
    void dumpsInheritedAndDefaultValues()
    {
        const TempFolder folder({{u"a.oi"_s, "id: Hall\nbase: room\ndark: TRUE\nid: sword\nlocation: "
                                             "HALL\nrelation: inside\nlustre: High"}});
        const ProgramRun run = runProgram(u"worldsheet"_s, {u"dump"_s, folder.path()});
        QCOMPARE(run.status, 0);
        const QJsonDocument dump = QJsonDocument::fromJson(run.output.toUtf8());
        QCOMPARE(dump.object().keys(), (QStringList{"game", "hall", "player", "sword"}));
        for (const auto& [id, name, value] : {std::tuple("hall", "dark", "yes"),
                                              {"hall", "lit", "no"},
                                              {"sword", "location", "hall"},
                                              {"sword", "relation", "in"},
                                              {"sword", "portable", "yes"},
                                              {"sword", "base", "item"},
                                              {"sword", "lustre", "High"},
                                              {"game", "time", "08:00"}})
            QCOMPARE(dump[QLatin1String(id)][QLatin1String(name)].toString(), value);
    }

    void dumpsTheClassicTable()
    {
        const TempFolder folder({{u"a.oi"_s, "id: hall\nbase: room\n"
                                             "id: apple\nlocation: table\nname: =red, ripe apple\n"
                                             "id: ghost\n"
                                             "id: key\nlocation: player\n"
                                             "id: table\nbase: surface\nlocation: hall\n"}});
        QCOMPARE(runProgram(u"worldsheet"_s, {u"dump"_s, folder.path(), u"--table"_s}).output,
                 "number,short_name,description,location,portable\n"
                 "1,apple,\"'=red, ripe apple\",-23,yes\n"
                 "2,ghost,ghost,,yes\n3,key,key,0,yes\n4,player,player,1,no\n5,table,table,1,no\n");
    }

    void dumpsWhatLoadedOfABrokenWorld()
    {
        const TempFolder folder({{u"a.oi"_s, "base: room"}, {u"b.oi"_s, "name: caf\xe9"}});
        const ProgramRun run = runProgram(u"worldsheet"_s, {u"dump"_s, folder.path()});
        QCOMPARE(run.status, 1);
        QVERIFY(run.errors.startsWith("b.oi:1: error: "));
        QVERIFY(QJsonDocument::fromJson(run.output.toUtf8()).object().contains("a"));
    }

    void makesWorldsOnlyInEmptyFolders()
    {
        const TempFolder folder;
        const QStringList arguments{u"new"_s, folder.path(u"My Tale"_s), u"--template"_s, u"text"_s};
        QCOMPARE(runProgram(u"worldsheet"_s, arguments).status, 0);
        QVERIFY(folder.read(u"My Tale/game.oi"_s).contains("name: My Tale\n"));
        const Files made = folder.contents();
        QCOMPARE(runProgram(u"worldsheet"_s, arguments).status, 1);
        QCOMPARE(folder.contents(), made);
    }

    void namesTheArgumentThatIsMissing()
    {
        QVERIFY(runProgram(u"worldsheet"_s, {u"render"_s, u"a"_s}).errors.startsWith(u"PLACE is missing."));
        QVERIFY(runProgram(u"worldsheet"_s, {u"help"_s, u"render"_s}).output.contains(u"WORLD PLACE"));
    }

    void aWorldWithoutMapsIsNoFaultOfUsage()
    {
        const TempFolder folder({{u"hall.oi"_s, "base: room"}});
        const ProgramRun run = runProgram(
            u"worldsheet"_s, {u"export"_s, folder.path(), u"--to=tmx"_s, u"-o"_s, folder.path(u"a.tmx"_s)});
        QCOMPARE(run.status, 1);
        QCOMPARE(run.errors, "The world has no maps.\n");
    }

    void tellsWrongUsageFromFaultyInput()
    {
        for (const auto& [line, status] : {std::pair("--help", 0),
                                           {"--version", 0},
                                           {"dump --help", 0},
                                           {"dump -v", 0},
                                           {"dump no-such-world", 1},
                                           {"", 2},
                                           {"dmup", 2},
                                           {"dump", 2},
                                           {"dump a b", 2},
                                           {"dump a --nonsense", 2},
                                           {"new a --template nonsense", 2}})
            QCOMPARE(
                runProgram(u"worldsheet"_s, QString::fromUtf8(line).split(u' ', Qt::SkipEmptyParts)).status,
                status);
    }
};

WS_TEST(CommandLineTest)

} // namespace ws::test

#include "command_line_test.moc"
