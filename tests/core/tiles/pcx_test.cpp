#include "core/files/folder_source.h"
#include "core/tiles/image_file.h"
#include "tests/support/fixtures.h"
#include "tests/support/pictures.h"
#include "tests/support/test_case.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRandomGenerator>

namespace ws::test {
namespace {

const QString pcxName = u"a.pcx"_s;

QImage noise(QSize size, QImage::Format format)
{
    QRandomGenerator random(size.width());
    QImage image(size, format);
    for (int index = 0; format == QImage::Format_Indexed8 && index < 256; ++index)
        image.setColor(index, 0xFF000000 | random.generate());
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x) {
            const quint32 value = y % 2 == 0 ? 0xFFC5C5C5 : random.generate();
            image.setPixel(x, y, format == QImage::Format_Indexed8 ? value % 256 : value);
        }
    }
    return image;
}

/// A header for a picture two pixels wide and high, before `runs`.
QByteArray handMadePcx(char bits, char planes, char stride, const QByteArray& runs)
{
    QByteArray header(128, 0);
    header.replace(0, 4, QByteArray("\x0a\x05\x01") + bits);
    header[8] = 1;
    header[10] = 1;
    header[65] = planes;
    header[66] = stride;
    return header + runs;
}

} // namespace

class PcxTest : public QObject {
    Q_OBJECT

private slots:
    void readsWhatItWrites()
    {
        for (const auto format : {QImage::Format_Indexed8, QImage::Format_RGB32, QImage::Format_ARGB32}) {
            for (const int width : {1, 2, 63, 64, 131}) {
                const QImage image = noise({width, 5}, format);
                const Result<QImage> read = decodeImage(pcxName, *encodeImage(pcxName, image));
                QVERIFY2(read, qPrintable(read.error()));
                QCOMPARE(*read, image);
            }
        }
    }

    void aRunMayCrossPlanesAndLines()
    {
        const Result<QImage> image = decodeImage(pcxName, handMadePcx(8, 3, 3, "\xc4\x10\xce\x20"));
        QVERIFY(image);
        QCOMPARE(image->pixel(0, 0), qRgb(0x10, 0x10, 0x20));
        QCOMPARE(image->pixel(1, 0), qRgb(0x10, 0x20, 0x20));
        QCOMPARE(image->pixel(1, 1), qRgb(0x20, 0x20, 0x20));
    }

    void oneBitWithoutAPaletteIsBlackAndWhite()
    {
        const Result<QImage> image = decodeImage(pcxName, handMadePcx(1, 1, 1, "\x80\x40"));
        QCOMPARE(image->pixel(0, 0), qRgb(255, 255, 255));
        QCOMPARE(image->pixel(1, 0), qRgb(0, 0, 0));
    }

    void magentaAndIndexZeroAreTransparent()
    {
        QImage image(3, 1, QImage::Format_Indexed8);
        image.setColorTable({qRgb(1, 2, 3), qRgb(255, 0, 255), qRgb(1, 2, 3)});
        for (int x = 0; x < 3; ++x)
            image.setPixel(x, 0, x);
        const QImage keyed = withTransparency(u"A.PCX"_s, image);
        QCOMPARE(QList({keyed.pixel(0, 0), keyed.pixel(1, 0), keyed.pixel(2, 0)}),
                 QList<QRgb>({0, 0, qRgb(1, 2, 3)}));
        QCOMPARE(withTransparency(u"a.png"_s, image).pixel(1, 0), qRgb(255, 0, 255));
    }

    void damageIsRefused()
    {
        const QByteArray whole = *encodeImage(pcxName, noise({9, 4}, QImage::Format_RGB32));
        for (qsizetype size = 0; size < whole.size(); ++size)
            QVERIFY(!decodeImage(pcxName, whole.left(size)));
        QByteArray huge = whole;
        huge[9] = huge[11] = 0x7F;
        QVERIFY(decodeImage(pcxName, huge).error().contains(u"limit"));
    }

    void matchesTheCorpus()
    {
        const Result<QByteArray> index = readFile(sharedPath(u"corpus/pcx/index.json"_s));
        if (!index)
            QSKIP("The corpus is absent.");
        const QJsonArray entries = QJsonDocument::fromJson(*index).array();
        QVERIFY(!entries.isEmpty());
        for (const auto& entry : entries) {
            const QString name = entry["file"_L1].toString();
            const Result<QImage> image = decodeImage(name, *readFile(sharedPath(u"corpus/pcx/"_s + name)));
            QVERIFY2(image, qPrintable(name));
            QCOMPARE(image->size(), QSize(entry["width"_L1].toInt(), entry["height"_L1].toInt()));
            QCOMPARE(largestDifference(*decodeImage(name, *encodeImage(name, *image)), *image), 0);
            if (entry["expected"_L1].isString())
                QVERIFY2(largestDifference(*image, QImage(sharedPath(u"corpus/pcx/"_s +
                                                                     entry["expected"_L1].toString()))) == 0,
                         qPrintable(name));
        }
    }
};
WS_TEST(PcxTest)

} // namespace ws::test

#include "pcx_test.moc"
