#include "core/engine/open_world.h"
#include "core/tiles/image_file.h"
#include "editor/authoring/check/check.h"
#include "editor/authoring/create/new_world.h"
#include "editor/authoring/solver/solver.h"
#include "editor/authoring/walkthrough/walkthrough.h"
#include "tests/support/fixtures.h"
#include "tests/support/test_case.h"

#include <QDir>
#include <algorithm>

namespace ws::test {

/// The sample, its add-on and the templates, as `new` makes them.
class ShippedWorldsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<int>("source");
        QTest::addColumn<QStringList>("addOns");
        QTest::newRow("tiles") << int(WorldTemplate::Tiles) << QStringList();
        QTest::newRow("text") << int(WorldTemplate::Text) << QStringList();
        QTest::newRow("sample") << int(WorldTemplate::Sample) << QStringList();
        QTest::newRow("add-on") << int(WorldTemplate::Sample) << QStringList{sourcePath(u"sample-add-on"_s)};
    }

    void init()
    {
        QFETCH_GLOBAL(const int, source);
        QFETCH_GLOBAL(const QStringList, addOns);
        const QString folder = m_folder.path(QString::number(source));
        if (!QDir(folder).exists())
            QVERIFY(createWorld(folder, WorldTemplate(source)));
        const Result<std::shared_ptr<World>> opened = openWorld(folder, addOns);
        QVERIFY(opened);
        m_world = *opened;
    }

    void checkIsSilent()
    {
        for (const Problem& problem : checkWorld(m_world))
            QFAIL(qPrintable(problem.diagnostic.toString()));
    }

    void walkthroughsPassAndOneWins()
    {
        bool won = false;
        for (const QString& path : walkthroughPaths(*m_world)) {
            const WalkthroughResult result = playWalkthrough(m_world, path, *m_world->files().read(path));
            if (result.failure)
                QFAIL(qPrintable(result.failure->toString()));
            won = won || result.won;
        }
        QVERIFY(won);
    }

    void templatesHaveNoDeadEnds()
    {
        QFETCH_GLOBAL(const int, source);
        if (WorldTemplate(source) == WorldTemplate::Sample)
            QSKIP("The solver's own tests prove the sample.");
        const Solution solution = solve(m_world, {.deadEnds = true});
        QCOMPARE(solution.verdict, Solution::Verdict::Winnable);
        QVERIFY(solution.deadEndsDecided && solution.deadEnds.empty());
    }

    void artKeepsToOnePalette()
    {
        QSet<QRgb> colors;
        for (const QString& path : m_world->files().list()) {
            if (!hasExtension(path, u".png") && !hasExtension(path, u".pcx"))
                continue;
            const QImage image = *decodeImage(path, *m_world->files().read(path));
            if (isLayer(path))
                continue;
            for (int y = 0; y < image.height(); ++y) {
                for (int x = 0; x < image.width(); ++x)
                    colors.insert(qAlpha(image.pixel(x, y)) == 0 ? 0 : image.pixel(x, y));
            }
        }
        colors.remove(qRgb(255, 0, 255));
        QVERIFY(!colors.isEmpty());
        QVERIFY2(colors.size() <= 32, qPrintable(QString::number(colors.size())));
    }

private:
    bool isLayer(const QString& path) const
    {
        return std::ranges::any_of(m_world->definition().places(), [&](const Id& place) {
            const TileMap* map = m_world->map(place);
            return map && std::ranges::count(map->layers, path, &TileMap::Layer::path) > 0;
        });
    }

    TempFolder m_folder;
    std::shared_ptr<World> m_world;
};

WS_TEST(ShippedWorldsTest)

} // namespace ws::test

#include "shipped_worlds_test.moc"
