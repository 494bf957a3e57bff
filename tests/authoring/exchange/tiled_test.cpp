#include "core/engine/open_world.h"
#include "editor/authoring/tiled/import_file.h"
#include "editor/authoring/tiled/tiled_import.h"
#include "editor/authoring/tiled/tmx_export.h"
#include "tests/support/fixtures.h"
#include "tests/support/pictures.h"
#include "tests/support/problems.h"
#include "tests/support/test_case.h"

#include <QProcess>
#include <QStandardPaths>
#include <QtEndian>
#include <zstd.h>

namespace ws::test {
namespace {

const Id town = u"town"_s;
const QByteArray plainSet =
    "<tileset firstgid='1' name='set' tilewidth='16' tileheight='16'><image source='set.png'/></tileset>";

QByteArray tmx(const QByteArray& body,
               const QByteArray& attributes = "orientation='orthogonal' width='3' height='2'")
{
    return "<?xml version='1.0'?>\n<map tilewidth='16' tileheight='16' " + attributes + ">\n" + body +
           "</map>";
}

QByteArray csvLayerXml(const QByteArray& cells, const QByteArray& attributes = "name='ground'")
{
    return "<layer width='3' height='2' " + attributes + "><data encoding='csv'>" + cells + "</data></layer>";
}

Result<Imported> importedFrom(const QByteArray& map, Files files = {}, const char* into = "id: game")
{
    files.insert(u"maps/town.tmx"_s, map);
    files.insert(u"maps/set.png"_s, tilesetPng({4, 2}));
    return importTiled(u"maps/town.tmx"_s, *worldOf(into), {}, [&](const QString& path) {
        return files.contains(path) ? Result<QByteArray>(files[path]) : Failure{u"there is no such file"_s};
    });
}

/// Null if Tiled is not installed.
QImage rasterized(const QString& path)
{
    const QString program = QStandardPaths::findExecutable(u"tmxrasterizer"_s);
    if (program.isEmpty())
        return {};
    QProcess::execute(program, {u"--no-smoothing"_s, path, path + u".png"_s});
    return QImage(path + u".png"_s);
}

/// Large, shifted, flipped and tinted tiles, none of which fits the grid.
Files unevenMap()
{
    return {{u"set.png"_s, tilesetPng({4, 2})},
            {u"tall.png"_s, pngOf(tilesetImage({3, 3}).copy(0, 0, 48, 40))},
            {u"town.tmx"_s,
             tmx(plainSet +
                     "<tileset firstgid='20' name='tall' tilewidth='24' tileheight='40'><tileoffset x='-3' "
                     "y='5'/><image source='tall.png' width='48' height='40'/></tileset>" +
                     csvLayerXml("1,2,3,4,5,6") + csvLayerXml("0,7,20,21,2684354580,8", "name='trees'"),
                 "orientation='orthogonal' width='3' height='2' renderorder='left-up'")}};
}

} // namespace

class TiledTest : public QObject {
    Q_OBJECT

private slots:
    void bracesInNamesAndTextsStayText()
    {
        const Result<Imported> imported =
            importedFrom(tmx(plainSet + csvLayerXml("1,1,1,1,1,1") +
                             "<objectgroup><object id='1' name='sign {' x='0' y='0'><text>a "
                             "{b}</text></object></objectgroup>"));
        QVERIFY(imported);
        const auto world = worldOf(imported->files);
        QCOMPARE(errorsOf(world), "");
        QCOMPARE(world->definition().value(u"sign"_s, u"name"), "sign {{");
        QCOMPARE(world->definition().value(u"sign"_s, u"text"), "a {{b}}");
    }

    void readsEveryEncoding_data()
    {
        QByteArray raw(24, 0);
        qToLittleEndian<quint32>(std::array<quint32, 6>{1, 2, 0, 0x80000004, 5, 8}.data(), 6, raw.data());
        QByteArray zstd(100, 0);
        zstd.resize(
            static_cast<qsizetype>(ZSTD_compress(zstd.data(), zstd.size(), raw.data(), raw.size(), 3)));
        const auto layer = [](const QByteArray& data) {
            return tmx(plainSet + "<layer name='ground' width='3' height='2'>" + data + "</data></layer>");
        };
        const auto json = [](const QByteArray& data) {
            return QByteArray("{'width':3,'height':2,'tilewidth':16,'tileheight':16,'tilesets':[{'firstgid':"
                              "1,'name':'set','tilewidth':16,"
                              "'tileheight':16,'image':'set.png'}],'layers':[{'type':'tilelayer','name':'"
                              "ground','width':3,'height':2," +
                              data + "}]}")
                .replace("'", "\"");
        };
        QTest::addColumn<QByteArray>("map");
        QTest::newRow("csv") << layer("<data encoding='csv'>\n1,2,0,\n2147483652,5,8\n");
        QTest::newRow("xml") << layer("<data><tile gid='1'/><tile gid='2'/><tile/><tile "
                                      "gid='2147483652'/><tile gid='5'/><tile gid='8'/>");
        QTest::newRow("base64") << layer("<data encoding='base64'>\n  " + raw.toBase64() + "\n");
        QTest::newRow("zlib") << layer("<data encoding='base64' compression='zlib'>" +
                                       qCompress(raw).mid(4).toBase64());
        QTest::newRow("gzip") << layer(
            "<data encoding='base64' compression='gzip'>H4sIAAAAAAACA2NkYGBgYoAAFgaGBlYgzQHEADDELQAYAAAA");
        QTest::newRow("zstd") << layer("<data encoding='base64' compression='zstd'>" + zstd.toBase64());
        QTest::newRow("json") << QByteArray("\xEF\xBB\xBF" + json("'data':[1,2,0,2147483652,5,8]"));
        QTest::newRow("json zstd") << QByteArray(
            json("'encoding':'base64','compression':'zstd','data':'" + zstd.toBase64() + "'"));
    }
    void readsEveryEncoding()
    {
        QFETCH(QByteArray, map);
        const Result<Imported> imported = importedFrom(map);
        QVERIFY2(imported, qPrintable(imported.error()));
        QCOMPARE(imported->files[u"town/ground.csv"_s], "0,1,-1\n-2147483645,4,7\n");
        QCOMPARE(imported->warnings, QStringList());
        QCOMPARE(errorsOf(worldOf(imported->files)), QString());
    }

    void refusalsSayWhy_data()
    {
        QTest::addColumn<QByteArray>("map");
        QTest::addColumn<QString>("words");
        QTest::newRow("isometric") << tmx({}, "orientation='isometric'")
                                   << u"town.tmx:2: this map is isometric"_s;
        QTest::newRow("hexagonal") << tmx({}, "orientation='hexagonal'") << u"hexagonal"_s;
        QTest::newRow("non-square") << QByteArray("<map tilewidth='16' tileheight='8'/>") << u"non-square"_s;
        QTest::newRow("cut short") << tmx(plainSet).chopped(9) << u"town.tmx:3: the XML"_s;
        QTest::newRow("other JSON") << QByteArray("{}") << u"not a Tiled map"_s;
        QTest::newRow("few tiles") << tmx(plainSet + csvLayerXml("1,2")) << u"it has 2 tiles"_s;
        QTest::newRow("no tileset") << tmx("<tileset firstgid='1' source='../lost.tsx'/>" +
                                           csvLayerXml("1,1,1,1,1,1"))
                                    << u"lost.tsx"_s;
        QTest::newRow("huge") << tmx({}, "width='900000' height='900000'") << u"limit"_s;
        QTest::newRow("deep") << tmx(QByteArray("<group>").repeated(5000)) << u"limit"_s;
        QTest::newRow("entities") << QByteArray("<!DOCTYPE map [<!ENTITY a 'b'>]><map/>") << u"Entity"_s;
    }
    void refusalsSayWhy()
    {
        QFETCH(QByteArray, map);
        QFETCH(QString, words);
        const QString error = importedFrom(map).error();
        QVERIFY2(error.contains(words), qPrintable(error));
    }

    void keepsGroupsChunksAndLayerSettings()
    {
        const QByteArray chunk =
            "<data encoding='csv'><chunk x='-4' y='2' width='2' height='1'>1,2</chunk></data></layer>";
        const auto imported = importedFrom(tmx(plainSet + "<layer name='a'>" + chunk +
                                                   "<objectgroup/><group opacity='0.5' visible='0' "
                                                   "locked='1'><layer name='a' opacity='0.5' offsetx='16'>" +
                                                   chunk + "</group><imagelayer name='sky'/>",
                                               "infinite='1'"));
        const auto world = worldOf(imported->files);
        const TileMap& map = *world->map(town);
        QCOMPARE(map.bounds(), QRect(-4, 2, 3, 1));
        QCOMPARE(map.cell(1, {-2, 2}), 1U);
        QVERIFY(map.layers[1].isOverlay && map.layers[1].hidden && map.layers[1].locked);
        QCOMPARE(map.layers[1].opacity, 0.25);
        QCOMPARE(imported->warnings.filter(u"sky"_s).size(), 1);
    }

    void keepsSolidsAnimationsAndTerrains()
    {
        const QByteArray tsx =
            "<tileset name='set' tilewidth='16' tileheight='16'><image source='../maps/set.png'/>"
            "<tile id='1'><properties><property name='Collides' type='bool' "
            "value='true'/></properties></tile>"
            "<tile id='2'><objectgroup><object/></objectgroup><animation><frame tileid='3' "
            "duration='90'/></animation></tile>"
            "<wangsets><wangset><wangcolor name='Deep Water'/><wangtile tileid='4' "
            "wangid='0,1,0,0,0,0,0,1'/></wangset></wangsets></tileset>";
        const QByteArray walls = "<layer width='3' height='2'><properties><property name='solid' "
                                 "value='true'/></properties><data encoding='csv'>8,1,0,0,0,0</data></layer>";
        const auto imported = importedFrom(
            tmx("<tileset firstgid='1' source='..\\sets\\set.tsx'/>" + csvLayerXml("1,1,1,1,1,1") + walls),
            {{u"sets/set.tsx"_s, tsx}});
        const auto world = worldOf(imported->files);
        const auto value = [&](QStringView name) { return world->definition().value(u"set"_s, name); };
        QCOMPARE(value(u"solid"), u"1-2, 7");
        QCOMPARE(value(u"animate.2"), u"3 90");
        QCOMPARE(value(u"terrain.deep-water"), u"corner 3=4");
    }

    void objectsBecomeSheetsThatPassCheck()
    {
        const QByteArray objects =
            "<objectgroup>"
            "<object id='1' name='Old Sword' class='item' gid='3' x='16' y='32'><properties><property "
            "name='Hit Points' type='int' value='7'/>"
            "<property name='owner' type='object' value='2'/><property name='x' value='9'/><property "
            "name='key' value='nothing here'/>"
            "<property name='note'>two\nid: lines</property></properties></object>"
            "<object id='2' name='self' template='guard.tx' x='32' y='16'/>"
            "<object id='3' name='taken' type='portal' x='900' y='0'><properties><property name='to' "
            "value='nowhere'/></properties></object></objectgroup>";
        const QByteArray guard =
            "<template><tileset firstgid='1' source='people.tsx'/><object type='npc' gid='2147483649'>"
            "<properties><property name='wander' value='2'/></properties></object></template>";
        const QByteArray people =
            "<tileset name='people'><tile id='0'><image source='guard.png'/></tile></tileset>";
        const auto imported = importedFrom(tmx(plainSet + csvLayerXml("1,1,1,1,1,1") + objects),
                                           {{u"maps/guard.tx"_s, guard},
                                            {u"maps/people.tsx"_s, people},
                                            {u"maps/guard.png"_s, tilesetPng({1, 1})}},
                                           "id: taken");
        const auto world = worldOf(imported->files);
        QCOMPARE(errorsOf(world), QString());
        const State state(world);
        const Id sword = u"old-sword"_s;
        QCOMPARE(state.placement(sword), (Placement{town, u"in"_s, QPoint(1, 1)}));
        QCOMPARE(state.get(sword, u"img"), u"set 2");
        QCOMPARE(state.get(sword, u"hit-points"), u"7");
        QCOMPARE(state.get(sword, u"tiled-x"), u"9");
        QCOMPARE(state.get(sword, u"tiled-key"), u"nothing here");
        QCOMPARE(state.get(sword, u"note"), u"two\nid: lines");
        const Id owner = state.reference(sword, u"owner");
        QCOMPARE(state.kind(owner), Kind::Npc);
        QCOMPARE(state.get(owner, u"wander"), u"2");
        QCOMPARE(drawnMap(world, town).pixel(46, 0), qRgb(0, 0, 0));
        QCOMPARE(state.placement(u"taken-2"_s).tile, QPoint(2, 0));
    }

    void warnsOfWhatObjectLayersLose()
    {
        const auto warnings = [](const QByteArray& layers) {
            return importedFrom(tmx(plainSet + csvLayerXml("1,1,1,1,1,1") + layers))->warnings.join(u'\n');
        };
        const auto layer = [](const QByteArray& attributes) -> QByteArray {
            return "<objectgroup " + attributes + "><object gid='3' x='16' y='32'/></objectgroup>";
        };
        QCOMPARE(warnings(layer("") + layer("visible='0' opacity='0.5'")), QString());
        QVERIFY(warnings(layer("name='mist' opacity='0.5'")).contains(u"\"mist\" lose its opacity"));
        QVERIFY(warnings(layer("tintcolor='#ff0000'")).contains(u"tint"));
        QVERIFY(warnings(layer("") + layer("")).contains(u"overlap"));
        QVERIFY(warnings(layer("draworder='index'")).contains(u"overlap"));
    }

    void unevenTilesLookAsInTiled()
    {
        const TempFolder folder(unevenMap());
        const Result<Imported> imported = importFile(folder.path(u"town.tmx"_s), *worldOf("id: game"));
        const QImage image = drawnMap(worldOf(imported->files), town);
        QCOMPARE(image.pixel(47, 31), tileColor(1));
        const QImage reference = rasterized(folder.path(u"town.tmx"_s));
        if (reference.isNull())
            QSKIP("Tiled is not installed.");
        QCOMPARE(largestDifference(image, reference), 0);
    }

    void exportsDrawTheSame()
    {
        const auto sample = *openWorld(sourcePath(u"sample-world"_s));
        const Id ollerton = u"ollerton"_s;
        const TempFolder folder;
        const QString path = folder.path(u"out/town.tmx"_s);
        QVERIFY(exportTmx(State(sample), *sample->map(ollerton), path));
        const auto back = worldOf(importFile(path, *worldOf("id: game"))->files);
        QCOMPARE(errorsOf(back), QString());
        QCOMPARE(largestDifference(drawnMap(back, town, false), drawnMap(sample, ollerton, false)), 0);
        const QImage reference = rasterized(path);
        if (reference.isNull())
            QSKIP("Tiled is not installed.");
        QCOMPARE(largestDifference(reference, drawnMap(sample, ollerton)), 0);
    }

    void exportsTellWhatTiledCannotShow()
    {
        const auto sample = *openWorld(sourcePath(u"sample-world"_s));
        const TempFolder folder;
        const auto warnings = exportTmx(State(sample), *sample->map(u"mine"_s), folder.path(u"mine.tmx"_s));
        QVERIFY(warnings->filter(u"scripts"_s).value(0).contains(u"bat"));
    }

    void theCommandNeverOverwritesAndLeavesNothingAfterARefusal()
    {
        const TempFolder folder(unevenMap());
        folder.write(u"iso.tmx"_s, tmx({}, "orientation='isometric'"));
        const auto run = [&](const QString& file, const QStringList& more = {}) {
            return runProgram(u"worldsheet"_s,
                              QStringList{u"import"_s, folder.path(file), folder.path(u"new/w"_s)} + more)
                .status;
        };
        QCOMPARE(run(u"iso.tmx"_s), 1);
        QVERIFY(!QFileInfo::exists(folder.path(u"new"_s)));
        QCOMPARE(run(u"town.tmx"_s), 0);
        const Files first = folder.contents();
        QCOMPARE(run(u"town.tmx"_s, {u"--id"_s, u"Town"_s}), 1);
        QCOMPARE(run(u"town.tmx"_s), 0);
        Files both = folder.contents();
        QVERIFY(both.contains(u"new/w/town-2/town-2.oi"_s));
        both.removeIf([&](Files::iterator file) { return !first.contains(file.key()); });
        QCOMPARE(both, first);
        QCOMPARE(errorsOf(*openWorld(folder.path(u"new/w"_s))), QString());
    }
};
WS_TEST(TiledTest)

} // namespace ws::test

#include "tiled_test.moc"
