#include "editor/painting/shapes.h"
#include "editor/painting/terrain_brush.h"
#include "tests/support/test_case.h"

#include <QRandomGenerator>
#include <QSet>

namespace ws::test {

class ShapesTest : public QObject {
    Q_OBJECT

    static QSet<QPoint> pointsOf(const CellSet& cells)
    {
        QSet<QPoint> points;
        cells.forEach(cells.bounds(), [&](QPoint cell) { points.insert(cell); });
        return points;
    }

    static CellSet randomCells(QRandomGenerator& random)
    {
        CellSet cells;
        for (int count = random.bounded(8); count > 0; --count)
            cells.add(
                QRect(random.bounded(-8, 8), random.bounded(-8, 8), random.bounded(7), random.bounded(7)));
        return cells;
    }

    /// Every piece, numbered by its mask.
    static Terrain wholeSet(Terrain::Type type)
    {
        Terrain terrain{.type = type};
        for (const int mask : allMasks(type))
            terrain.pieces.append({mask, mask});
        return terrain;
    }

private slots:
    void setsAgreeWithPlainSets()
    {
        QRandomGenerator random(1);
        for (int round = 0; round < 200; ++round) {
            const CellSet a = randomCells(random);
            const CellSet b = randomCells(random);
            QCOMPARE(pointsOf(a.united(b)), pointsOf(a) | pointsOf(b));
            QCOMPARE(pointsOf(a.intersected(b)), pointsOf(a) & pointsOf(b));
            QCOMPARE(pointsOf(a.subtracted(b)), pointsOf(a) - pointsOf(b));
            QCOMPARE(pointsOf(a.clipped(b.bounds())), pointsOf(a) & pointsOf(CellSet(b.bounds())));
            QCOMPARE(pointsOf(matchingCells({-9, -9, 30, 30}, [&](QPoint cell) { return a.contains(cell); })),
                     pointsOf(a));
            QCOMPARE(a.count(), pointsOf(a).size());
        }
    }

    void floodReachesWhatAWalkDoes()
    {
        QRandomGenerator random(2);
        const QRect area(-5, -5, 14, 14);
        for (quint32 seed = 0; seed < 100; ++seed) {
            const auto isOpen = [&](QPoint cell) {
                return area.contains(cell) && scatter(cell, seed) % 3 != 0;
            };
            const QPoint start(random.bounded(-5, 9), random.bounded(-5, 9));
            QSet<QPoint> walked;
            for (QList<QPoint> next{start}; !next.isEmpty();) {
                const QPoint cell = next.takeLast();
                if (!isOpen(cell) || walked.contains(cell))
                    continue;
                walked.insert(cell);
                next << cell + QPoint(1, 0) << cell - QPoint(1, 0) << cell + QPoint(0, 1)
                     << cell - QPoint(0, 1);
            }
            QCOMPARE(pointsOf(floodCells(area, start, rowsWhere(area, isOpen))), walked);
        }
    }

    void ellipsesFillTheirBoxEvenly()
    {
        const QRect sizes(1, 1, 12, 12);
        CellSet(sizes).forEach(sizes, [](QPoint size) {
            const QRect box(0, 0, size.x(), size.y());
            const CellSet cells = ellipseCells(box);
            QCOMPARE(cells.bounds(), box);
            cells.forEach(box, [&](QPoint cell) { QVERIFY(cells.contains(box.bottomRight() - cell)); });
        });
    }

    void setsHaveSixteenAndFortySevenPieces()
    {
        QCOMPARE(allMasks(Terrain::Type::Corner).size(), 16);
        QCOMPARE(allMasks(Terrain::Type::Blob).size(), 47);
    }

    void terrainEdgesAlwaysMeet_data()
    {
        QTest::addColumn<bool>("isBlob");
        QTest::newRow("corner") << false;
        QTest::newRow("blob") << true;
    }

    void terrainEdgesAlwaysMeet()
    {
        QFETCH(bool, isBlob);
        const Terrain::Type type = isBlob ? Terrain::Type::Blob : Terrain::Type::Corner;
        const QRect bounds(-12, -12, 30, 30);
        const TerrainBrush brush(wholeSet(type), 0, bounds, 1);
        QRandomGenerator random(3);
        QHash<QPoint, Cell> cells;
        CellSet painted;
        const auto ground = [&](QPoint tile) { return cells.value(tile, isBlob ? emptyCell : 0); };
        for (int stroke = 0; stroke < 30; ++stroke) {
            const CellSet spots = randomCells(random);
            const bool erasing = stroke % 3 == 2;
            cells.insert(brush.changes(ground, spots, erasing));
            painted = erasing ? painted.subtracted(spots) : painted.united(spots);
            CellSet(bounds).forEach(bounds, [&](QPoint tile) {
                int mask = 0;
                for (int bit = 0; bit < terrainSteps(type).size(); ++bit) {
                    const QPoint step = terrainSteps(type)[bit];
                    const QPoint corner(step.x() > 0 ? 1 : 0, step.y() > 0 ? 1 : 0);
                    mask |= painted.contains(tile + (isBlob ? step : corner)) ? 1 << bit : 0;
                }
                QCOMPARE(ground(tile),
                         isBlob && !painted.contains(tile) ? emptyCell : Cell(plainMask(type, mask)));
            });
        }
    }

    void erasedTerrainLeavesTheGroundAroundIt()
    {
        const TerrainBrush brush(wholeSet(Terrain::Type::Blob), 1000, {0, 0, 9, 9}, 1);
        const QPoint pond(4, 4);
        const auto changes = brush.changes([&](QPoint tile) { return tile == pond ? 1000U : 7U; },
                                           CellSet({pond, pond}), true);
        QCOMPARE(changes, (TerrainBrush::Changes{{pond, 7}}));
    }
};
WS_TEST(ShapesTest)

} // namespace ws::test

#include "shapes_test.moc"
