#include "core/files/edited_source.h"
#include "core/files/folder_source.h"
#include "core/files/limits.h"
#include "tests/support/fixtures.h"
#include "tests/support/test_case.h"

#include <QFile>
#include <QRandomGenerator>

namespace ws::test {

class DefinitionTest : public QObject {
    Q_OBJECT

    static QStringList summaryOf(const Definition& definition)
    {
        QStringList lines{definition.player()};
        const auto listed = [](const std::set<Id>& ids) {
            return QStringList(ids.begin(), ids.end()).join(u',');
        };
        for (const Id& id : definition.ids()) {
            const Placement placement = definition.placement(id);
            lines.append(QStringList{id, definition.lineage(id).join(u','), placement.location,
                                     placement.relation, definition.value(id, u"v"),
                                     listed(definition.placed().children(id)),
                                     listed(definition.visiting().children(id)), listed(definition.heirs(id))}
                             .join(u'/'));
        }
        for (const Diagnostic& diagnostic : definition.diagnostics())
            lines.append(diagnostic.toString());
        return lines << listed(definition.places()) << listed(definition.having(u"light"_s));
    }

private slots:
    void inheritsAllButPlacement()
    {
        const auto world = worldOf("id: hall\nbase: room\n"
                                   "id: blade\nlocation: hall\nx: 2\ny: 3\nsharp: yes\nname: Rusty Blade\n"
                                   "id: sword\nbase: Blade\n"
                                   "id: map\nbase: container\n"
                                   "id: atlas\nbase: map\n");
        const Definition& definition = world->definition();
        QCOMPARE(definition.value(u"sword"_s, u"sharp"), "yes");
        QCOMPARE(definition.value(u"sword"_s, u"short"), "Blade");
        QCOMPARE(definition.placement(u"sword"_s), Placement());
        QCOMPARE(definition.lineage(u"sword"_s), (QStringList{"blade", "item"}));
        QCOMPARE(definition.kind(u"atlas"_s), Kind::Map);
        QCOMPARE(definition.placement(u"player"_s).location, "hall");
        QVERIFY(definition.diagnostics().empty());
    }

    void appliesPatchesInPathOrderWithAddOnsLast()
    {
        const auto world = worldOf({{u"add-ons/x/a.oi"_s, "patch: old\nv: 3"},
                                    {u"b.oi"_s, "patch: hall\nv: 2\nw: 2"},
                                    {u"c.oi"_s, "id: hall\nbase: room\nwas: old\nv: 1"}});
        QCOMPARE(world->definition().value(u"hall"_s, u"v"), "3");
        QCOMPARE(world->definition().value(u"hall"_s, u"w"), "2");
    }

    void givesRelationsTheirDefaults()
    {
        const auto world = worldOf("id: hero\nbase: player\n"
                                   "id: chest\nholds: on, in\n"
                                   "id: a\nlocation: player\n"
                                   "id: b\nlocation: chest\n"
                                   "id: c\nlocation: chest\nrelation: Tied To\n");
        QCOMPARE(world->definition().placement(u"a"_s), (Placement{u"hero"_s, u"carried"_s}));
        QCOMPARE(world->definition().placement(u"b"_s).relation, "on");
        QCOMPARE(world->definition().placement(u"c"_s).relation, "tied");
        QVERIFY(!world->definition().contains(u"player"_s));
    }

    void reportsFaults_data()
    {
        QTest::addColumn<QString>("sheets");
        QTest::addColumn<QString>("expected");
        QTest::newRow("location") << "id: hall\nid: a\nlocation: hal"
                                  << "3: error: unknown location \"hal\"; did you mean \"hall\"?";
        QTest::newRow("base") << "id: a\nbase: contianer"
                              << "2: error: unknown base \"contianer\"; did you mean \"container\"?";
        QTest::newRow("in itself") << "id: a\nlocation: a" << "2: error: these locations make a loop: a > a";
        QTest::newRow("bases") << "id: a\nbase: b\nid: b\nbase: a"
                               << "2: error: these bases make a loop: a > b > a";
        QTest::newRow("twice") << "id: a\nid: A" << "2: error: the id \"a\" is already used at world.oi:1";
        QTest::newRow("reserved") << "id: noun" << "1: error: \"noun\" is a word that rules keep";
        QTest::newRow("patch") << "patch: a" << "1: error: there is no \"a\" to patch";
        QTest::newRow("patches") << "patch: game\nv: 1\npatch: game\nv: 2"
                                 << "4: warning: \"v\" of \"game\" is also patched";
    }

    void reportsFaults()
    {
        QFETCH(QString, sheets);
        QFETCH(QString, expected);
        const Diagnostics found = worldOf(sheets.toUtf8().constData())->definition().diagnostics();
        QVERIFY(!found.empty());
        QCOMPARE(found.front().toString().left(expected.size() + 9), "world.oi:" + expected);
    }

    void cutsChainsAtTheirLimits()
    {
        QString sheets = u"id: t0\n"_s;
        for (int index = 1; index <= limits::locationDepth + 1; ++index)
            sheets += u"id: t%1\nbase: t%2\nlocation: t%2\n"_s.arg(index).arg(index - 1);
        const auto world = worldOf(sheets.toUtf8().constData());
        QCOMPARE(world->definition().location(u"t256"_s), "t255");
        QCOMPARE(world->definition().location(u"t257"_s), "");
        QCOMPARE(world->definition().base(u"t64"_s), "t63");
        QCOMPARE(world->definition().base(u"t65"_s), "item");
    }

    void followsEditsAsIfLoadedAfresh()
    {
        QRandomGenerator random(7);
        const auto pick = [&](const QByteArrayList& from) {
            return from[random.bounded(static_cast<int>(from.size()))];
        };
        const QByteArrayList ids{"a", "b", "c", "d", "e", "player"};
        const QByteArrayList bases =
            ids + QByteArrayList{"room", "room", "npc", "door", "surface", "relation", "game"};
        const auto files = std::make_shared<EditedSource>();
        World world(files);
        for (int round = 0; round < 1500; ++round) {
            QByteArray text = pick({"id: ", "id: ", "id: ", "patch: "}) + pick(ids) + '\n';
            for (const QByteArray& line : QByteArrayList{
                     "base: " + pick(bases), "location: " + pick(ids), "was: " + pick(ids),
                     "relation: " + pick(ids), "between: " + pick(ids), "light: yes", "v: " + pick(ids)}) {
                if (random.bounded(line.startsWith("was") ? 6 : 2) == 0)
                    text += line + '\n';
            }
            const QString path = u"%1.oi"_s.arg(random.bounded(7));
            if (random.bounded(5) == 0)
                files->remove(path);
            else
                files->write(path, text);
            world.refresh({path});
            QCOMPARE(summaryOf(world.definition()), summaryOf(World(files).definition()));
        }
    }

    void findsFilesWhateverTheirSpelling()
    {
        const auto world = worldOf({{u"town/Art/a.png"_s, ""}, {u"a.png"_s, ""}, {u"art/b.png"_s, ""}});
        QCOMPARE(world->findFile(u"town/t.oi"_s, u"ART\\A.PNG"_s), "town/Art/a.png");
        QCOMPARE(world->findFile(u"town/t.oi"_s, u"art/b.png"_s), "art/b.png");
        QCOMPARE(world->findFile(u"town/t.oi"_s, u"../a.png"_s), "a.png");
        QCOMPARE(world->findFile(u"t.oi"_s, u"../a.png"_s), "");
        QCOMPARE(world->findFile(u"t.oi"_s, u"/a.png"_s), "");
    }

    void neverReadsOutsideItsFolder()
    {
        const TempFolder folder(
            {{u"secret.oi"_s, "id: secret"}, {u"w/a.oi"_s, "id: a"}, {u"w/.git/b.oi"_s, "id: b"}});
        QVERIFY(QFile::link(folder.path(u"secret.oi"_s), folder.path(u"w/link.oi"_s)));
        QVERIFY(QFile::link(folder.path(), folder.path(u"w/up"_s)));
        const World world(std::make_shared<FolderSource>(folder.path(u"w"_s)));
        QCOMPARE(world.definition().ids(), (QStringList{"a", "game", "player"}));
        QVERIFY(!world.files().read(u"up/secret.oi"_s));
        QVERIFY(!world.files().read(u"../secret.oi"_s));
    }
};

WS_TEST(DefinitionTest)

} // namespace ws::test

#include "definition_test.moc"
