#include "editor/authoring/trizbort/trizbort.h"

#include "editor/authoring/check/passages.h"
#include "tests/support/fixtures.h"
#include "tests/support/problems.h"
#include "tests/support/test_case.h"

#include <QFileInfo>

namespace ws::test {
namespace {

Result<Imported> importOfMap(const QByteArray& elements, const Files& into = {})
{
    const QByteArray xml = "\xef\xbb\xbf<?xml version='1.0' encoding='utf-8'?>\n"
                           "<trizbort><info><title>Manor</title></info><map>\n" +
                           elements + "</map></trizbort>";
    return importTrizbort(xml, u"Old Manor.trizbort"_s, *worldOf(into));
}

QByteArray lineBetween(const char* attributes, int from, const char* port, int to, const char* otherPort)
{
    return u"<line %1><dock index='0' id='%2' port='%3'/><dock index='1' id='%4' port='%5'/></line>\n"_s
        .arg(QString(attributes), QString::number(from), QString(port), QString::number(to),
             QString(otherPort))
        .toUtf8();
}

/// Every exit, as "FROM WAY TO".
QStringList travelTable(const Definition& definition)
{
    QStringList table;
    for (const Id& place : definition.places()) {
        for (const Passage& passage : passagesOf(definition, place))
            table << QStringList{place, passage.way, passage.to}.join(u' ');
    }
    return table;
}

const QByteArray hallAndLoft =
    "<room id='1' name='Hall' x='0' y='0'/>\n<room id='2' name='Loft' x='0' y='-100'/>\n";

} // namespace

class TrizbortTest : public QObject {
    Q_OBJECT

private slots:
    void linesBecomeExits_data()
    {
        QTest::addColumn<QByteArray>("lines");
        QTest::addColumn<QStringList>("exits");
        QTest::addColumn<int>("warnings");
        QTest::newRow("both ways, not opposite")
            << lineBetween("", 1, "n", 2, "e") << QStringList{"hall north loft", "loft east hall"} << 0;
        QTest::newRow("one way") << lineBetween("flow='oneWay'", 2, "sw", 1, "n")
                                 << QStringList{"loft southwest hall"} << 0;
        QTest::newRow("labels outrank ports") << lineBetween("startText='Up' endText='down'", 1, "n", 2, "s")
                                              << QStringList{"hall up loft", "loft down hall"} << 0;
        QTest::newRow("sixteen ports")
            << lineBetween("flow='oneWay'", 1, "nne", 2, "s") << QStringList{"hall north loft"} << 0;
        QTest::newRow("loop") << lineBetween("", 1, "w", 1, "w") << QStringList{"hall west hall"} << 0;
        QTest::newRow("one port twice") << QByteArray(lineBetween("flow='oneWay'", 1, "n", 1, "s") +
                                                      lineBetween("flow='oneWay'", 1, "n", 2, "s"))
                                        << QStringList{"hall loft loft", "hall north hall"} << 1;
        QTest::newRow("dangling")
            << QByteArray("<line><dock index='0' id='1' port='e'/><point index='1' x='9' y='9'/></line>")
            << QStringList() << 1;
        QTest::newRow("to no room") << lineBetween("", 1, "n", 7, "s") << QStringList() << 1;
    }

    void linesBecomeExits()
    {
        QFETCH(const QByteArray, lines);
        const Result<Imported> imported = importOfMap(hallAndLoft + lines);
        QVERIFY(imported);
        QTEST(travelTable(worldOf(imported->files)->definition()), "exits");
        QTEST(static_cast<int>(imported->warnings.size()), "warnings");
    }

    void keepsRoomsDoorsAndThings()
    {
        const Result<Imported> imported = importOfMap(
            "<room id='1' name='Maze' x='0' y='0' isDark='yes' description='Odd {runes}.&#10;id: no sheet'>"
            "<objects>chest [c]|  ruby|Ann [f]</objects></room>"
            "<room id='2' name='Maze' x='100' y='0' isStartRoom='yes'/>" +
            lineBetween("door='yes' open='yes' name='iron gate'", 1, "e", 2, "w"));
        QVERIFY(imported);
        const auto world = worldOf(imported->files);
        QCOMPARE(problemLines(world), QStringList());
        for (const auto& [id, name, value] : {std::tuple("maze", "dark", "yes"),
                                              {"maze", "description", "Odd {{runes}}.\nid: no sheet"},
                                              {"maze", "exit.east", "iron-gate"},
                                              {"maze-2", "name", "Maze"},
                                              {"maze-2", "diagram", "160 0"},
                                              {"iron-gate", "between", "maze, maze-2"},
                                              {"chest", "base", "container"},
                                              {"ruby", "location", "chest"},
                                              {"ann", "base", "npc"},
                                              {"player", "location", "maze-2"},
                                              {"game", "name", "Manor"}})
            QCOMPARE(world->definition().value(QString(id), QString(name)), value);
    }

    void takesNoIdOrPathOfTheWorldItJoins()
    {
        Files files{{u"old-manor/hall.oi"_s, "base: room\nname: Mine"}};
        const Result<Imported> imported = importOfMap(hallAndLoft, files);
        QVERIFY(imported);
        QCOMPARE(imported->files.keys(), (QStringList{"old-manor-2/hall-2.oi", "old-manor-2/loft.oi"}));
        files.insert(imported->files);
        QCOMPARE(worldOf(files)->definition().value(u"hall"_s, u"name"), "Mine");
    }

    void makesIdsThatRulesCanName()
    {
        const Result<Imported> imported =
            importOfMap("<room id='1' name='101'><objects>item</objects></room>");
        QVERIFY(imported);
        QCOMPARE(worldOf(imported->files)->definition().location(u"item-2"_s), "n101");
    }

    void saysThatItTakesNoId()
    {
        const TempFolder folder({{u"a.trizbort"_s, "<trizbort><map>" + hallAndLoft + "</map></trizbort>"}});
        const ProgramRun run = runProgram(u"worldsheet"_s, {u"import"_s, folder.path(u"a.trizbort"_s),
                                                            folder.path(u"new"_s), u"--id=manor"_s});
        QCOMPARE(run.status, 0);
        QVERIFY(run.errors.startsWith(u"warning: The id manor is not used"));
    }

    void refusesWhatIsNoMap()
    {
        const Result<Imported> broken = importOfMap("<room id='1'>\n</line>");
        QVERIFY(!broken);
        QCOMPARE(broken.failure().line, 4);
        QVERIFY(importOfMap({}).error().contains(u"no rooms"));
        QVERIFY(importTrizbort("<map/>", u"a"_s, *worldOf(Files())).error().contains(u"not a Trizbort"));
    }

    void importsOtherPeoplesMaps_data()
    {
        QTest::addColumn<int>("rooms");
        QTest::addColumn<int>("exits");
        QTest::newRow("Zork_770614") << 66 << 2 * 77 - 8;
        QTest::newRow("clue") << 13 << 2 * 16;
        QTest::newRow("generic-game") << 38 << 2 * 48 - 14;
        QTest::newRow("spiral") << 29 << 2 * 25 - 5;
    }

    void importsOtherPeoplesMaps()
    {
        const QString file =
            sharedPath(u"corpus/trizbort/%1.trizbort"_s.arg(QString(QTest::currentDataTag())));
        if (!QFileInfo::exists(file))
            QSKIP("The corpus is absent.");
        const TempFolder folder;
        QCOMPARE(runProgram(u"worldsheet"_s, {u"import"_s, file, folder.path(u"new"_s)}).status, 0);
        const auto world = worldOf(folder.contents());
        QCOMPARE(errorsOf(world), "");
        QTEST(static_cast<int>(world->definition().places().size()), "rooms");
        QTEST(static_cast<int>(travelTable(world->definition()).size()), "exits");
    }
};

WS_TEST(TrizbortTest)

} // namespace ws::test

#include "trizbort_test.moc"
