#include "core/sheet/sheet_edit.h"
#include "tests/support/fixtures.h"
#include "tests/support/pictures.h"
#include "tests/support/problems.h"
#include "tests/support/test_case.h"

namespace ws::test {
namespace {

/// A sound world of a room and a walled yard, and `sheets` as b.oi.
Files hallAndYardWith(const QByteArray& sheets)
{
    return {{u"a.oi"_s, "id: hall\nbase: room\nexit.out: yard\n"
                        "id: player\nlocation: hall\n"
                        "id: lantern\nlocation: hall\n"
                        "id: stone\nbase: tileset\nimg: stone.png\nsolid: 1\n"
                        "id: yard\nbase: map\nmap: yard.csv\ntiles: stone\n"},
            {u"b.oi"_s, sheets},
            {u"stone.png"_s, tilesetPng({2, 2})},
            {u"yard.csv"_s, "1,1,1\n1,0,0\n1,0,0\n"},
            {u"moth.lua"_s, "return {\n  flutter = function(self) end,\n}\n"}};
}

/// The files once the fix has been made to its object's sheet.
Files withFix(Files files, const Fix& fix)
{
    const SheetRef sheet = worldOf(files)->definition().sheetsOf(fix.object).front();
    QString text = QString::fromUtf8(files[sheet.file->path]);
    if (!fix.replaces.isEmpty())
        text = withoutProperty(text, sheet.index, fix.replaces);
    text = fix.value ? withProperty(text, sheet.index, fix.property, *fix.value)
                     : withoutProperty(text, sheet.index, fix.property);
    files[sheet.file->path] = text.toUtf8();
    return files;
}

enum class Remedy { None, Offered };

void fault(const char* name, const char* sheets, const char* start, const char* words,
           Remedy remedy = Remedy::None)
{
    QTest::newRow(name) << QByteArray(sheets) << QString(start) << QString(words)
                        << (remedy == Remedy::Offered);
}

void addFaultsOfReferences()
{
    using enum Remedy;
    fault("location", "id: cup\nlocation: halll", "b.oi:2: error", "did you mean \"hall\"", Offered);
    fault("base", "id: cup\nbase: contaner", "b.oi:2: error", "did you mean \"container\"", Offered);
    fault("duplicate id", "id: Lantern", "b.oi:1: error", "a.oi:6");
    fault("location loop", "id: cup\nlocation: cup", "b.oi:2: error", "loop");
    fault("key", "id: box\nkey: lanturn", "b.oi:2: error", "did you mean \"lantern\"", Offered);
    fault("exit", "patch: hall\nexit.north: yarrd", "b.oi:2: error", "unknown place \"yarrd\"");
    fault("exit to a thing", "patch: hall\nexit.north: lantern", "b.oi:2: error", "not a place");
    fault("refusal without quotes", "patch: hall\nexit.north: The way is shut.", "b.oi:2: error", "refusal");
    fault("door of other rooms", "id: gate\nbase: door\nlocation: hall\npatch: hall\nexit.up: gate",
          "b.oi:5: error", "leads nowhere from here");
    fault("door with one side", "id: gate\nbase: door\nbetween: hall", "b.oi:3: error", "two places");
    fault("relation", "id: cup\nlocation: lantern\nrelation: boltd", "b.oi:3: error", "\"bolted\"", Offered);
    fault("schedule's place", "id: cat\nbase: npc\nschedule:\n  06:00 hall\n  18:00 yarf", "b.oi:5: error",
          "unknown place", Offered);
    fault("schedule's time", "id: cat\nbase: npc\nschedule:\n  06:00 hall\n  dusk yard", "b.oi:5: error",
          "a time and a place");
    fault("image", "id: cup\nimg: ston.png", "b.oi:2: error", "is missing", Offered);
    fault("image outside", "id: cup\nimg: ../cup.png", "b.oi:2: error", "outside the world");
    fault("no image", "id: cup\nimg: yard.csv", "b.oi:2: error", "cannot use the image");
    fault("tile of a sprite", "id: cup\nimg: stone 9", "b.oi:2: warning", "no tile 9");
}

void addFaultsOfValues()
{
    using enum Remedy;
    fault("near miss", "id: cup\nlocaton: hall", "b.oi:2: warning", "did you mean \"location\"", Offered);
    fault("property twice", "id: cup\nname: a\nname: b", "b.oi:3: warning", "name");
    fault("number", "id: box\nbase: container\ncapacity: few", "b.oi:3: error", "whole number");
    fault("time", "id: game\ntime: noon", "b.oi:2: error", "06:30");
    fault("choice", "id: game\nclock: turn", "b.oi:2: error", "one of", Offered);
    fault("no that counts as yes", "id: cup\nportable: nope", "b.oi:2: warning", "counts as yes", Offered);
    fault("engine's name", "id: cup\nws.seed: 1", "b.oi:2: warning", "engine");
    fault("template", "id: cup\ndescription: Fine.\n  {if self.open}Open.", "b.oi:3: error", "end");
}

void addFaultsOfRules()
{
    using enum Remedy;
    fault("syntax", "id: cup\non.take:\n  say Hm.\n  move cup", "b.oi:4: error", "expected 'to'");
    fault("object", "id: cup\non.take:\n  say lanturn\n  remove lanturn", "b.oi:4: error", "\"lantern\"",
          Offered);
    fault("in a text", "id: cup\non.take: say {lanturn.name}", "b.oi:2: error", "\"lantern\"", Offered);
    fault("verb", "id: cup\non.tak: stop", "b.oi:2: error", "did you mean \"take\"", Offered);
    fault("noun of an event", "id: cup\non.put.lanturn: stop", "b.oi:2: error", "\"lantern\"", Offered);
    fault("event", "id: cup\nwhen.strat: say Go.", "b.oi:2: error", "\"start\"", Offered);
    fault("read, never set", "id: cup\nfilled: no\non.use:\n  if self.filed\n    stop", "b.oi:4: warning",
          "no sheet or rule sets it", Offered);
    fault("named rule", "id: cup\nrule.spill: say Oh.\non.use: run spil", "b.oi:3: error", "\"spill\"",
          Offered);
    fault("setting placement", "id: cup\non.use: set self.location hall", "b.oi:2: error", "'move'");
    fault("after stop", "id: cup\non.use:\n  stop\n  say Late.", "b.oi:4: warning", "never runs");
    fault("empty if", "id: cup\non.use: if has lantern", "b.oi:2: warning", "does nothing");
    fault("template for its one heir",
          "id: pear\nid: pear-1\nbase: pear\nlocation: hall\nid: cup\non.use: remove pear", "b.oi:6: warning",
          "did you mean \"pear-1\"", Offered);
    fault("template that is spawned",
          "id: pear\nid: tree\non.use:\n  if not has pear\n    spawn pear to player", "b.oi:4: warning",
          "never in play");
    fault("sound", "id: cup\non.use: sound clink.ogg", "b.oi:2: error", "is missing");
    fault("call without a script", "id: cup\non.use: call flutter", "b.oi:2: error", "has no script");
    fault("call without a function", "id: moth\nscript: moth.lua\non.use: call fluter", "b.oi:3: error",
          "no function \"fluter\"", Offered);
    fault("script", "id: moth\nscript: mouth.lua", "b.oi:2: error", "is missing", Offered);
}

void addFaultsOfPlay()
{
    using enum Remedy;
    fault("unreachable", "id: attic\nbase: room\nexit.down: hall", "b.oi:1: warning", "unreachable");
    fault("lock without a key", "id: box\nbase: container\nlocation: hall\nopenable: yes\nlocked: yes",
          "b.oi:5: warning", "has no key", Offered);
    fault("key off stage", "id: box\nlocation: hall\nlocked: yes\nkey: pin\nid: pin", "b.oi:4: warning",
          "off stage");
    fault("key in its own lock",
          "id: box\nbase: container\nlocation: hall\nlocked: yes\nkey: pin\nid: pin\nlocation: box",
          "b.oi:5: warning", "locked inside");
    fault("in a wall", "id: cup\nlocation: yard\nx: 0\ny: 1", "b.oi:3: warning", "inside a wall", Offered);
    fault("off the map", "id: cup\nlocation: yard\nx: 9\ny: 1", "b.oi:3: warning", "outside the map",
          Offered);
    fault("arrival in a wall", "id: hole\nbase: portal\nlocation: hall\nto: yard 1 0", "b.oi:4: warning",
          "inside a wall", Offered);
    fault("exit through a walled edge", "patch: yard\nexit.north: hall", "b.oi:2: warning",
          "all solid tiles");
    fault("portal to nowhere", "id: hole\nbase: portal\nlocation: hall", "b.oi:1: warning", "leads nowhere");
    fault("twins", "id: a\nname: jar\nlocation: hall\nid: b\nname: Jar\nlocation: hall\ntext: Poison.",
          "b.oi:5: warning", "cannot be told apart");
}

} // namespace

class ProblemsTest : public QObject {
    Q_OBJECT

private slots:
    void findsEachFaultOnceAtItsLine_data()
    {
        QTest::addColumn<QByteArray>("sheets");
        QTest::addColumn<QString>("start");
        QTest::addColumn<QString>("words");
        QTest::addColumn<bool>("isMended");
        addFaultsOfReferences();
        addFaultsOfValues();
        addFaultsOfRules();
        addFaultsOfPlay();
    }

    void findsEachFaultOnceAtItsLine()
    {
        QFETCH(const QByteArray, sheets);
        QFETCH(const QString, start);
        QFETCH(const QString, words);
        QFETCH(const bool, isMended);
        const Files files = hallAndYardWith(sheets);
        const QStringList lines = problemLines(worldOf(files));
        QVERIFY2(lines.size() == 1 && lines[0].startsWith(start) && lines[0].contains(words),
                 qPrintable(lines.join(u'\n')));
        if (isMended) {
            const std::vector<Fix> fixes = checkWorld(worldOf(files)).front().fixes;
            QVERIFY(!fixes.empty());
            QCOMPARE(problemLines(worldOf(withFix(files, fixes.front()))).join(u'\n'), "");
        }
    }

    void isSilentAboutWhatIsSound_data()
    {
        QTest::addColumn<QByteArray>("sheets");
        const auto sound = [](const char* name, const char* sheets) {
            QTest::newRow(name) << QByteArray(sheets);
        };
        sound("own properties", "id: cup\nprice: 3\non-fire: no");
        sound("near miss that a rule uses", "id: cup\nnames: 2\non.use: say {self.names}");
        sound("any letter case", "ID: Cup\nLocation: HALL\nImg: STONE.PNG\nOn.Take: remove Lantern");
        sound("reached by a rule", "id: dream\nbase: room\npatch: lantern\non.use: move player to dream");
        sound("reached by a set exit",
              "id: dream\nbase: room\npatch: lantern\non.use: set hall.exit.up dream");
        sound("reached by a portal",
              "id: dream\nbase: room\nid: hole\nbase: portal\nlocation: yard\nx: 1\ny: 1\nto: dream");
        sound("room that is a template",
              "id: cave\nbase: room\nid: pit\nbase: cave\npatch: hall\nexit.down: pit");
        sound("unlocked by a rule", "id: box\nlocation: hall\nlocked: yes\non.push: set self.locked no");
        sound("key that a rule gives",
              "id: box\nlocation: hall\nlocked: yes\nkey: pin\non.push: move pin to player\nid: pin");
        sound("exit through a gap", "patch: yard\nexit.northeast: hall");
        sound("gap that a rule makes", "patch: yard\nexit.north: hall\non.wait: tile yard 1 0 0");
        sound("walled edge with a portal",
              "patch: yard\nexit.north: hall\nid: hole\nbase: portal\nlocation: yard\nx: 1\ny: 1\nto: hall");
        sound("sign on a wall", "id: sign\nbase: scenery\nlocation: yard\nx: 0\ny: 0");
        sound("identical coins",
              "id: coin\nname: coin\nid: a\nbase: coin\nlocation: hall\nid: b\nbase: coin\nlocation: hall");
        sound("namesakes with aliases", "id: a\nname: jar\naliases: red\nlocation: hall\n"
                                        "id: b\nname: jar\naliases: blue\nlocation: hall");
        sound("template that is brought on",
              "id: pear\nid: pip\nbase: pear\non.use:\n  if not has pear\n    move pear to here");
        sound("old id", "id: cup\nwas: mug\nid: spoon\nlocation: mug");
        sound("own verb and relation",
              "id: ring\nbase: verb\nwords: ring\nid: under\nbase: relation\nwords: under\n"
              "id: bell\nlocation: lantern\nrelation: under\non.ring: say Ding.");
        sound("script's function", "id: moth\nscript: moth.lua\non.use: call flutter");
    }

    void isSilentAboutWhatIsSound()
    {
        QFETCH(const QByteArray, sheets);
        QCOMPARE(problemLines(worldOf(hallAndYardWith(sheets))).join(u'\n'), "");
    }

    void reportsABrokenFileOnceAtItsOwnLine_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("start");
        QTest::newRow("script") << "moth.lua" << QByteArray("return {\n  a = 1,\n  b = = 2 }")
                                << "moth.lua:3: error";
        QTest::newRow("endless script")
            << "moth.lua" << QByteArray("\nwhile true do end") << "moth.lua:2: error";
        QTest::newRow("layer") << "yard.csv" << QByteArray("0,0\n0,grass\n") << "yard.csv:2: error";
        QTest::newRow("tile number") << "yard.csv" << QByteArray("0,0\n0,77\n77,0\n")
                                     << "yard.csv:2: warning";
        QTest::newRow("encoding") << "c.oi" << QByteArray("name: caf\xe9\n") << "c.oi:1: error";
    }

    void reportsABrokenFileOnceAtItsOwnLine()
    {
        QFETCH(const QString, path);
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, start);
        Files files =
            hallAndYardWith("id: moth\nscript: moth.lua\non.use: call flutter\nid: gnat\nscript: moth.lua");
        files[path] = bytes;
        const QStringList lines = problemLines(worldOf(files));
        QVERIFY2(lines.size() == 1 && lines[0].startsWith(start), qPrintable(lines.join(u'\n')));
    }

    void offersNoNewNameThatWouldOverwriteAProperty()
    {
        const auto problems =
            checkWorld(worldOf(hallAndYardWith("id: cup\non.take: say A.\non.tak: say B.")));
        QCOMPARE(problems.size(), 1);
        QVERIFY(problems.front().fixes.empty());
    }

    void checksARuleThatIsStillBeingTyped()
    {
        const auto world = worldOf(hallAndYardWith("id: cup"));
        const auto problems = checkRule(*world, u"cup"_s, u"on.use"_s, u"say Hm.\nremove lanturn\nif"_s);
        QCOMPARE(problems.size(), 2);
        QCOMPARE(problems[0].diagnostic.where.line, 1);
        QCOMPARE(problems[1].diagnostic.where.line, 2);
    }

    void givesNothingOnceCancelled()
    {
        const auto world = worldOf(hallAndYardWith("id: cup\nlocation: nowhere"));
        QVERIFY(checkWorld(world, [](qint64, qint64) { return false; }).empty());
    }
};

WS_TEST(ProblemsTest)

} // namespace ws::test

#include "problems_test.moc"
