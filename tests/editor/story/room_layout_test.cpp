#include "editor/views/rooms/room_layout.h"

#include "core/files/folder_source.h"
#include "tests/support/fixtures.h"
#include "tests/support/test_case.h"

#include <QRandomGenerator>
#include <QRegularExpression>

namespace ws::test {
namespace {

/// Colossal Cave's travel table as rooms. Of two moves by one word, the first counts.
QByteArray caveSheets(const QString& yaml)
{
    static const QRegularExpression entry(
        uR"(\n- LOC_(\w+):|\{verbs: \[(.*?)\],.*?action: \[goto, LOC_(\w+)\])"_s);
    QString sheets;
    QSet<QString> ways;
    for (const QRegularExpressionMatch& match : entry.globalMatch(yaml)) {
        if (match.hasCaptured(1)) {
            sheets += u"id: %1\nbase: room\n"_s.arg(match.captured(1));
            ways.clear();
        }
        for (const QString& word :
             match.captured(2).replace(u"UPWAR"_s, u"UP"_s).split(u", "_s, Qt::SkipEmptyParts)) {
            if (!ways.contains(word))
                sheets += u"exit.%1: %2\n"_s.arg(*ways.insert(word), match.captured(3));
        }
    }
    return sheets.toUtf8();
}

/// Rooms on a grid, most of them joined to their neighbours by the true directions.
QByteArray gridSheets(int side, QRandomGenerator& random)
{
    const auto idAt = [](QPoint cell) { return u"r%1-%2"_s.arg(cell.x()).arg(cell.y()); };
    QString sheets;
    for (int index = 0; index < side * side; ++index) {
        const QPoint cell(index % side, index / side);
        sheets += u"id: %1\nbase: room\n"_s.arg(idAt(cell));
        for (const Direction& way : directions()) {
            if (!way.step.isNull() && QRect(0, 0, side, side).contains(cell + way.step) &&
                random.bounded(5) == 0)
                sheets += u"exit.%1: %2\n"_s.arg(way.name, idAt(cell + way.step));
        }
    }
    return sheets.toUtf8();
}

struct LaidOut {
    LaidOut(const QByteArray& sheets, const Id& first)
        : world(worldOf(sheets.constData())), graph(world->definition()),
          positions(rooms::firstLayout(graph, {}, first))
    {
    }

    int overlaps() const
    {
        const QList<QPoint> all = positions.values();
        int count = 0;
        for (qsizetype one = 0; one < all.size(); ++one) {
            for (qsizetype other = 0; other < one; ++other)
                count += QRect(all[one], rooms::boxSize).intersects({all[other], rooms::boxSize}) ? 1 : 0;
        }
        return count;
    }

    /// Of the lines whose compass exits agree, how many in 100 point within 45 degrees of their direction.
    int percentTrue() const
    {
        int all = 0;
        int pointing = 0;
        for (const rooms::Link& link : graph.links()) {
            const Direction* way = link.direction(0);
            const Direction* back = link.direction(1);
            const QPoint step = way ? way->step : back ? -back->step : QPoint();
            if (step.isNull() || (!link.isOneWay() && (!way || !back || way->step != -back->step)))
                continue;
            const QPoint offset = positions[link.places[1]] - positions[link.places[0]];
            const QPointF cells(1.0 * offset.x() / rooms::pitch.width(),
                                1.0 * offset.y() / rooms::pitch.height());
            const double angle = QLineF({}, step).angleTo(QLineF({}, cells));
            ++all;
            pointing += std::min(angle, 360 - angle) < 45.5 ? 1 : 0;
        }
        return 100 * pointing / all;
    }

    std::shared_ptr<World> world;
    rooms::RoomGraph graph;
    rooms::Positions positions;
};

} // namespace

class RoomLayoutTest : public QObject {
    Q_OBJECT

private slots:
    void aMapThatFitsAGridKeepsItsDirections()
    {
        for (quint32 seed = 1; seed <= 10; ++seed) {
            QRandomGenerator random(seed);
            const LaidOut map(gridSheets(6, random), u"r0-0"_s);
            QCOMPARE(map.positions.size(), 36);
            QCOMPARE(map.overlaps(), 0);
            QCOMPARE(map.percentTrue(), 100);
        }
    }

    void roomsThatWantOneSpotAreKeptApart()
    {
        const LaidOut map("id: a\nbase: room\nexit.n: b\nexit.e: c\nexit.ne: d\nexit.up: e\n"
                          "id: b\nbase: room\nexit.e: f\nexit.n: a\nid: c\nbase: room\nexit.n: e\nexit.w: c\n"
                          "id: d\nbase: room\nid: e\nbase: room\nid: f\nbase: room\nid: alone\nbase: room\n",
                          u"a"_s);
        QCOMPARE(map.positions.size(), 7);
        QCOMPARE(map.overlaps(), 0);
    }

    void colossalCaveIsReadable()
    {
        const Result<QByteArray> yaml = readFile(sharedPath(u"corpus/cave/adventure.yaml"_s));
        if (!yaml)
            QSKIP("The corpus is absent.");
        const LaidOut cave(caveSheets(QString::fromUtf8(*yaml)), u"start"_s);
        QCOMPARE(cave.positions.size(), 185);
        QCOMPARE(cave.overlaps(), 0);
        QCOMPARE_GE(cave.percentTrue(), 90);
    }
};

WS_TEST(RoomLayoutTest)

} // namespace ws::test

#include "room_layout_test.moc"
