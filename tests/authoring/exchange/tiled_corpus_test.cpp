#include "core/files/folder_source.h"
#include "editor/authoring/tiled/import_file.h"
#include "tests/support/fixtures.h"
#include "tests/support/pictures.h"
#include "tests/support/problems.h"
#include "tests/support/test_case.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace ws::test {

class TiledCorpusTest : public QObject {
    Q_OBJECT

private slots:
    void rendersAsTiledDoes_data()
    {
        const Result<QByteArray> index = readFile(sharedPath(u"corpus/tiled/index.json"_s));
        if (!index)
            QSKIP("The corpus is absent.");
        QTest::addColumn<QJsonObject>("entry");
        const QJsonArray entries = QJsonDocument::fromJson(*index).array();
        for (const auto& entry : entries)
            QTest::newRow(qPrintable(entry["folder"_L1].toString())) << entry.toObject();
    }
    void rendersAsTiledDoes()
    {
        QFETCH(const QJsonObject, entry);
        const auto path = [&](QLatin1StringView key) {
            return sharedPath(
                u"corpus/tiled/%1/%2"_s.arg(entry["folder"_L1].toString(), entry[key].toString()));
        };
        const Id place = u"place"_s;
        const Result<Imported> imported = importFile(path("map"_L1), *worldOf("id: game"), place);
        QVERIFY2(static_cast<bool>(imported) == entry["in_scope"_L1].toBool(), qPrintable(imported.error()));
        if (!imported)
            return;
        const auto world = worldOf(imported->files);
        QCOMPARE(errorsOf(world), "");
        QCOMPARE(State(world).objectsIn(place, world->map(place)->bounds()).size(),
                 size_t(entry["objects"_L1].toInt()));
        const int allowed = entry["features"_L1].toArray().contains("alpha-blending"_L1) ? 2 : 0;
        QVERIFY(largestDifference(drawnMap(world, place, false), QImage(path("expected"_L1))) <= allowed);
    }
};
WS_TEST(TiledCorpusTest)

} // namespace ws::test

#include "tiled_corpus_test.moc"
