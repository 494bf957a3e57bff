#include "core/files/text_file.h"
#include "core/tiles/image_file.h"
#include "core/tiles/layer_file.h"
#include "core/tiles/tileset.h"
#include "tests/support/test_case.h"

#include <QRandomGenerator>

namespace ws::test {
namespace {

Result<LayerFile> csvLayer(const QByteArray& bytes)
{
    return decodeLayer(u"a.csv"_s, bytes, true);
}

QByteArray plainCsv(const TileLayer& cells)
{
    return *encodeLayer({cells});
}

} // namespace

class LayerTest : public QObject {
    Q_OBJECT

private slots:
    void readsCsvAsProgramsSaveIt_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("plain") << QByteArray("0,1,2\n-1,4,5\n");
        QTest::newRow("no last line end") << QByteArray("0,1,2\n-1,4,5");
        QTest::newRow("CRLF") << QByteArray("0,1,2\r\n-1,4,5\r\n");
        QTest::newRow("CR") << QByteArray("0,1,2\r-1,4,5\r");
        QTest::newRow("mixed line ends") << QByteArray("0,1,2\r\n-1,4,5\n");
        QTest::newRow("semicolons") << QByteArray("0;1;2\n-1;4;5\n");
        QTest::newRow("tabs") << QByteArray("0\t1\t2\n\t4\t5\n");
        QTest::newRow("blank for empty") << QByteArray("0,1,2\n,4,5\n");
        QTest::newRow("quoted") << QByteArray("\"0\",\"1\",\"2\"\n\"\",\"4\",\"5\"\n");
        QTest::newRow("padded") << QByteArray(" 0, 1, 2 \n-1, 4, 5\n\n\n");
        QTest::newRow("a comma at each end") << QByteArray("0,1,2,\n-1,4,5\n");
        QTest::newRow("sep=") << QByteArray("sep=;\r\n0;1;2\r\n-1;4;5\r\n");
        QTest::newRow("UTF-8 mark") << QByteArray("\xEF\xBB\xBF"
                                                  "0,1,2\n-1,4,5\n");
        QTest::newRow("UTF-16") << encodeText({u"0\t1\t2\r\n-1\t4\t5\r\n"_s, QStringConverter::Utf16LE});
    }
    void readsCsvAsProgramsSaveIt()
    {
        QFETCH(QByteArray, bytes);
        Result<LayerFile> layer = csvLayer(bytes);
        QVERIFY2(layer, qPrintable(layer.error()));
        QCOMPARE(plainCsv(layer->cells), "0,1,2\n-1,4,5\n");
        QCOMPARE(*encodeLayer(*layer), bytes);
        layer->cells.set({2, 0}, emptyCell);
        QCOMPARE(plainCsv(csvLayer(*encodeLayer(*layer))->cells), "0,1,-1\n-1,4,5\n");
    }

    void anEditKeepsTheFilesForm()
    {
        LayerFile layer = *csvLayer("\xEF\xBB\xBF"
                                    "0;2147483649\r\n;3");
        QCOMPARE(layer.cells.at({1, 0}), flipHorizontal | 1);
        QCOMPARE(csvLayer("-2147483647")->cells.at({0, 0}), flipHorizontal | 1);
        layer.cells.set({1, 1}, 7);
        QCOMPARE(*encodeLayer(layer), "\xEF\xBB\xBF"
                                      "0;2147483649\r\n;7");
    }

    void faultsNameTheirLine()
    {
        QCOMPARE(csvLayer("0,1\n2,x\n").failure().line, 2);
        QVERIFY(csvLayer("0,1\n2,1.5\n").error().contains(u"1.5"));
        QVERIFY(!csvLayer("0,99999999999\n"));
        QVERIFY(!csvLayer(""));
        QCOMPARE(csvLayer("0,1,2\n3,4\n")->doubt->line, 2);
        QCOMPARE(csvLayer("0,1\n2,3\n,\n,\n")->doubt->line, 3);
        QVERIFY(!csvLayer(",1\n2,3\n,\n,\n")->doubt);
        QVERIFY(csvLayer(QByteArray("0,").repeated(9000) + '0').error().contains(u"limit"));
        QVERIFY(csvLayer(QByteArray("0\n").repeated(9000)).error().contains(u"limit"));
    }

    void indexZeroIsEmptyAboveTheLowestLayer()
    {
        QImage image(2, 1, QImage::Format_Indexed8);
        image.setColorTable({qRgb(9, 9, 9), qRgb(200, 0, 0)});
        image.setPixel(0, 0, 0);
        image.setPixel(1, 0, 1);
        for (const QString& path : {u"a.pcx"_s, u"a.PNG"_s}) {
            const QByteArray bytes = *encodeImage(path, image);
            QCOMPARE(plainCsv(decodeLayer(path, bytes, true)->cells), "0,1\n");
            LayerFile upper = *decodeLayer(path, bytes, false);
            QCOMPARE(plainCsv(upper.cells), "-1,1\n");
            upper.cells.set({1, 0}, 255);
            QCOMPARE(plainCsv(decodeLayer(path, *encodeLayer(upper), false)->cells), "-1,255\n");
            upper.cells.set({1, 0}, 256);
            QVERIFY(!encodeLayer(upper));
        }
        QVERIFY(!decodeLayer(u"a.png"_s,
                             *encodeImage(u"a.png"_s, image.convertToFormat(QImage::Format_RGB32)), true));
    }

    void chunksActAsOneGrid()
    {
        QRandomGenerator random(1);
        const TileLayer before({70, 45}, 3);
        TileLayer layer = before;
        QHash<QPoint, Cell> model;
        for (int step = 0; step < 40; ++step) {
            const QPoint cell(random.bounded(-5, 75), random.bounded(-5, 30));
            layer.set(cell, 10 + step);
            if (QRect(0, 0, 70, 45).contains(cell))
                model.insert(cell, 10 + step);
        }
        const TileLayer part = layer.cropped({-2, 20, 60, 40});
        for (int y = 0; y < 45; ++y) {
            for (int x = 0; x < 70; ++x)
                QCOMPARE(layer.at({x, y}), model.value({x, y}, 3));
        }
        QCOMPARE(part.at({1, 0}), emptyCell);
        QCOMPARE(part.at({40, 5}), layer.at({38, 25}));
        QVERIFY(before == TileLayer({70, 45}, 3));
    }

    void differencesAreNoLargerThanTheChange()
    {
        const TileLayer before({70, 45}, 3);
        TileLayer layer = before;
        for (const QPoint cell : {QPoint(9, 2), QPoint(4, 7), QPoint(69, 44), QPoint(40, 40)})
            layer.set(cell, 1);
        layer.set({40, 40}, 3);
        QCOMPARE(layer.differences(before), QList({QRect(4, 2, 6, 6), QRect(69, 44, 1, 1)}));
    }

    void tilesetsKeepTheirNumbersWhenWidened()
    {
        const Tileset tileset{.tileSize = 8, .columns = 100, .margin = 1, .spacing = 2};
        QCOMPARE(tileset.sourceOf(101, {19, 19}), QRect(11, 11, 8, 8));
        QCOMPARE(tileset.sourceOf(101, {59, 19}), QRect(11, 11, 8, 8));
        QVERIFY(tileset.sourceOf(2, {19, 19}).isEmpty());
        TileRanges solid = *TileRanges::parse(u"9, 3, 5-8");
        solid.set(6, false);
        QCOMPARE(solid.toString(), u"3, 5, 7-9");
        QVERIFY(!TileRanges::parse(u"5-3"));
    }
};
WS_TEST(LayerTest)

} // namespace ws::test

#include "layer_test.moc"
