#include "core/link/channel.h"
#include "tests/support/test_case.h"

namespace ws::test {

class LinkTest : public QObject {
    Q_OBJECT

private slots:
    void aMessageArrivesWholeOrNotAtAll()
    {
        const link::Start sent{{u"yard"_s, QPoint(-3, 4)}, 90, {u"épée"_s}, 1ULL << 40, {u"north"_s}};
        const QByteArray bytes = link::encode(sent);
        const auto got = std::get<link::Start>(link::decode(bytes).value_or(link::Start()));
        QCOMPARE(writeSpot(got.spot), u"yard -3 4"_s);
        QCOMPARE(got.minuteOfDay, sent.minuteOfDay);
        QCOMPARE(got.inHand, sent.inHand);
        QCOMPARE(got.seed, sent.seed);
        QCOMPARE(got.commands, sent.commands);

        for (qsizetype size = 0; size < bytes.size(); ++size)
            QVERIFY(!link::decode(bytes.left(size)));
        QVERIFY(!link::decode(bytes + 'x'));
        QVERIFY(!link::decode("\xff"));
    }
};

WS_TEST(LinkTest)

} // namespace ws::test

#include "link_test.moc"
