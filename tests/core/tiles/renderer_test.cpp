#include "core/files/edited_source.h"
#include "core/sim/clock.h"
#include "core/tiles/image_file.h"
#include "tests/support/fixtures.h"
#include "tests/support/pictures.h"
#include "tests/support/test_case.h"

#include <QRandomGenerator>

namespace ws::test {
namespace {

const Id field = u"field"_s;
constexpr QRgb spriteRed = 0xFFFF0000;

/// A map of 40 by 30 of tile 0, whose files can be changed.
struct Field {
    explicit Field(const QByteArray& sheets = {}, const Files& more = {})
    {
        Files all{{u"field.oi"_s, "id: field\nbase: map\nmap: ground.csv\ntiles: set\n" + sheets},
                  {u"set.oi"_s, "base: tileset\nimg: set.png\nanimate.6: 7 100, 5 200\n"},
                  {u"set.png"_s, tilesetPng({4, 2})},
                  {u"red.png"_s, plainPng({16, 16}, spriteRed)},
                  {u"ground.csv"_s, (QByteArray("0,").repeated(39) + "0\n").repeated(30)}};
        all.insert(more);
        for (auto file = all.cbegin(); file != all.cend(); ++file)
            files->write(file.key(), file.value());
        world = std::make_shared<World>(files);
        state.emplace(world);
    }
    void write(const QString& path, const QByteArray& bytes) const
    {
        files->write(path, bytes);
        world->refresh({path});
    }
    void paint(QPoint tile, Cell cell) const
    {
        LayerFile layer = *world->map(field)->layers.front().file;
        layer.cells.set(tile, cell);
        world->assets().setLayer(u"ground.csv"_s, layer);
    }
    QImage draw(View view = {})
    {
        view.place = field;
        view.size = {160, 128};
        return drawn(renderer, *state, view);
    }
    QRgb middleOf(QPoint tile, const View& view = {}) { return draw(view).pixel(tile * 16 + QPoint(8, 8)); }

    std::shared_ptr<EditedSource> files = std::make_shared<EditedSource>();
    std::shared_ptr<World> world;
    std::optional<State> state;
    Renderer renderer;
};

class Beacon : public Behaviour {
public:
    using Behaviour::Behaviour;
    void draw(const State& /*state*/, Canvas& canvas) const override
    {
        canvas.rectangle({0, 0, 16, 16}, QColor(tile->x(), 0, 0));
        canvas.tile(3, {16, 0});
        canvas.image(u"red.png"_s, {32, 0});
    }
};

} // namespace

class RendererTest : public QObject {
    Q_OBJECT

private slots:
    void flipsAsTiledDoes()
    {
        Field map;
        map.paint({0, 0}, 1 | flipHorizontal);
        map.paint({1, 0}, 1 | flipDiagonal);
        map.paint({2, 0}, 1 | flipDiagonal | flipHorizontal);
        map.paint({3, 0}, emptyCell);
        const QImage image = map.draw();
        const QRgb black = qRgb(0, 0, 0);
        QCOMPARE(QList({image.pixel(14, 0), image.pixel(16, 1), image.pixel(47, 1)}),
                 QList({black, black, black}));
        QCOMPARE(image.pixel(8, 8), tileColor(1));
        QCOMPARE(image.pixel(56, 8), 0U);
    }

    void noSeamsAtAnyZoomOrDisplayScale()
    {
        const QRgb green = qRgb(0, 200, 0);
        Field map({}, {{u"set.png"_s, plainPng({16, 16}, green)}});
        for (const double ratio : {1.0, 1.25, 1.5}) {
            for (const double zoom : {0.31, 0.5, 1.0, 1.1, 2.37, 9.9}) {
                const QImage image =
                    drawn(map.renderer, *map.state, {field, {7.3, 11.6}, zoom, {160, 128}}, ratio);
                QImage plain = image;
                plain.fill(green);
                QVERIFY2(image == plain, qPrintable(u"zoom %1, scale %2"_s.arg(zoom).arg(ratio)));
            }
        }
    }

    void farTilesAreTheirAverageColour()
    {
        QImage halves(16, 16, QImage::Format_RGB32);
        halves.fill(Qt::black);
        std::fill_n(halves.bits(), halves.sizeInBytes() / 2, 255);
        Field map({}, {{u"set.png"_s, pngOf(halves)}});
        const QImage image = map.draw({.zoom = 1.0 / 32});
        QVERIFY(qAbs(qGray(image.pixel(19, 14)) - 128) < 3);
        QCOMPARE(image.pixel(20, 14), 0U);
    }

    void cachesFollowEveryKindOfChange()
    {
        QRandomGenerator random(7);
        Field map("overlay: top.csv\n",
                  {{u"top.csv"_s, "-1,2\n"}, {u"big.png"_s, plainPng({90, 70}, qRgba(0, 0, 255, 128))}});
        const QList<QByteArray> images{"red.png", "big.png", "set 3", "late.png"};
        for (int step = 0; step < 90; ++step) {
            const QPoint tile(random.bounded(20), random.bounded(16));
            const int number = random.bounded(8);
            switch (random.bounded(7)) {
            case 0:
                map.paint(tile, number);
                break;
            case 1:
                map.write(u"top.csv"_s, QByteArray("-1\n").repeated(tile.y()) + QByteArray::number(number));
                break;
            case 2:
                map.world->assets().setImage(u"set.png"_s, tilesetImage({4, 2}).copy(number, 0, 64, 32));
                break;
            case 3:
                map.write(step < 45 ? u"red.png"_s : u"late.png"_s, plainPng({16, 16}, tileColor(step)));
                break;
            default:
                map.write(u"thing%1.oi"_s.arg(number % 3),
                          "location: field\nimg: " + images[random.bounded(4)] + "\nx: " +
                              QByteArray::number(tile.x()) + "\ny: " + QByteArray::number(tile.y()) +
                              "\nalso: field " + QByteArray::number(5 * tile.y() % 40) + " 20");
            }
            for (const double zoom : {0.1, 0.5, 1.0}) {
                const View view{.place = field, .zoom = zoom, .size = {160, 128}};
                Renderer fresh;
                QVERIFY2(map.draw(view) == drawn(fresh, *map.state, view),
                         qPrintable(u"step %1, zoom %2"_s.arg(step).arg(zoom)));
            }
        }
    }

    void showsCellsThatPlayChanged()
    {
        Field map("origin: -2 0\n");
        const View view{.origin = {-32, 0}};
        QCOMPARE(map.middleOf({1, 1}, view), tileColor(0));
        map.state->setCell(field, {-1, 1}, 2);
        QCOMPARE(map.middleOf({1, 1}, view), tileColor(2));
        map.state->rewind(0);
        QCOMPARE(map.middleOf({1, 1}, view), tileColor(0));
    }

    void animationsRunWithTheViewsTime()
    {
        Field map;
        map.draw();
        QVERIFY(!map.renderer.isAnimated());
        map.paint({1, 1}, 6);
        for (const auto& [time, tile] : {std::pair(0, 7), {99, 7}, {100, 5}, {310, 7}})
            QCOMPARE(map.middleOf({1, 1}, {.milliseconds = time}), tileColor(tile));
        QVERIFY(map.renderer.isAnimated());
    }

    void aPcxIsOpaqueOnlyInTheLowestLayer()
    {
        QImage magenta(16, 16, QImage::Format_RGB32);
        magenta.fill(qRgb(255, 0, 255));
        const auto world = worldOf({{u"m.oi"_s, "base: map\nmap: a.csv\noverlay: b.csv\ntiles: t.pcx\n"},
                                    {u"a.csv"_s, "0,-1"},
                                    {u"b.csv"_s, "-1,0"},
                                    {u"t.pcx"_s, *encodeImage(u"t.pcx"_s, magenta)}});
        const QImage image = drawnMap(world, u"m"_s);
        QCOMPARE(image.pixel(8, 8), qRgb(255, 0, 255));
        QCOMPARE(image.pixel(24, 8), 0U);
    }

    void objectsLieBetweenGroundAndOverlay()
    {
        Field map("overlay: top.csv\n"
                  "id: hidden\nlocation: field\nx: 1\ny: 0\nimg: red.png\n"
                  "id: chest\nbase: container\nlocation: field\nx: 2\ny: 0\nimg: set 1\nimg.open: set 4\n"
                  "id: trigger\nlocation: field\nx: 3\ny: 0\n"
                  "id: tree\nlocation: field\nx: 5\ny: 2\nimg: tree.png\n",
                  {{u"top.csv"_s, "-1,2\n"}, {u"tree.png"_s, plainPng({48, 32}, spriteRed)}});
        QCOMPARE(map.middleOf({1, 0}), tileColor(2));
        QCOMPARE(map.middleOf({2, 0}), tileColor(1));
        QCOMPARE(map.middleOf({2, 0}, {.showObjects = false}), tileColor(0));
        map.state->set(u"chest"_s, u"open"_s, u"yes"_s);
        QCOMPARE(map.middleOf({2, 0}), tileColor(4));
        QCOMPARE(map.middleOf({3, 0}), tileColor(0));
        QVERIFY(map.middleOf({3, 0}, {.showUnseen = true}) != tileColor(0));
        QCOMPARE(map.draw().copy(64, 16, 48, 32), QImage::fromData(plainPng({48, 32}, spriteRed))
                                                      .convertToFormat(QImage::Format_ARGB32_Premultiplied));
    }

    void whatIsOnTheOutsideOfAThingShows()
    {
        for (const QByteArray relation : {"on", "tied", "bolted", "in"}) {
            Field map("id: post\nlocation: field\nx: 1\ny: 1\nimg: set 1\n"
                      "id: rope\nlocation: post\nimg: red.png\nrelation: " +
                      relation + "\n");
            QCOMPARE(map.middleOf({1, 1}), relation == "in" ? tileColor(1) : spriteRed);
        }
    }

    void charactersFaceAndWalk()
    {
        Field map("id: cat\nbase: npc\nlocation: field\nx: 1\ny: 1\nimg: cat.png\nframes: 3\nfacing: East\n",
                  {{u"cat.png"_s, tilesetPng({3, 4})}});
        QCOMPARE(map.middleOf({1, 1}), tileColor(6));
        const View walking{.poses = {{u"cat"_s, {{3.5, 1}, 4, u"north"_s}}}};
        QCOMPARE(map.middleOf({1, 1}, walking), tileColor(0));
        QCOMPARE(map.draw(walking).pixel(3 * 16 + 8, 24), tileColor(10));
        QCOMPARE(map.renderer.spriteOf(*map.state, u"cat"_s).size(), QSize(16, 16));
    }

    void lightFollowsTheClockAndLamps()
    {
        Field map("id: lamp\nlocation: box\nlight: yes\nglow: 2\n"
                  "id: box\nbase: container\nopenable: yes\nlocation: field\nx: 1\ny: 1\n",
                  {{u"set.png"_s, plainPng({16, 16}, qRgb(200, 200, 200))}});
        const auto brightness = [&](QPoint tile) { return qGray(map.middleOf(tile, {.lighting = true})); };
        QCOMPARE(brightness({8, 6}), 200);
        setAbsoluteMinute(*map.state, 19 * 60);
        const int dusk = brightness({8, 6});
        setAbsoluteMinute(*map.state, 23 * 60);
        const int night = brightness({8, 6});
        QVERIFY(night < dusk && dusk < 200);
        QCOMPARE(brightness({1, 1}), night);
        map.state->set(u"box"_s, u"open"_s, u"yes"_s);
        QVERIFY(brightness({1, 1}) > 180);
        QCOMPARE(brightness({4, 1}), night);
        map.state->set(field, u"indoors"_s, u"yes"_s);
        QCOMPARE(brightness({8, 6}), 200);
        map.state->set(field, u"dark"_s, u"yes"_s);
        QVERIFY(brightness({8, 6}) < 20 && brightness({1, 1}) > 180);
    }

    void aBrokenImageShowsAPlaceholder()
    {
        Field map("id: coin\nlocation: field\nx: 1\ny: 1\nimg: red.png\n", {{u"set.png"_s, "rubbish"}});
        QCOMPARE(qAlpha(map.middleOf({0, 0})), 255);
        QCOMPARE(map.middleOf({1, 1}), spriteRed);
    }

    void behavioursDrawThemselves()
    {
        BehaviourRegistry behaviours;
        behaviours.add({u"beacon"_s, Kind::Scenery, u"scenery"_s},
                       [](const Id& id) { return std::make_unique<Beacon>(id); });
        const Field map("id: b\nbase: beacon\nlocation: field\nx: 2\ny: 0\n");
        Renderer renderer(behaviours);
        const QImage image = drawn(renderer, State(std::make_shared<World>(map.files, behaviours.bases())),
                                   {.place = field, .size = {96, 16}});
        QCOMPARE(QList({image.pixel(40, 8), image.pixel(56, 8), image.pixel(72, 8)}),
                 QList({qRgb(2, 0, 0), tileColor(3), spriteRed}));
    }
};
WS_TEST(RendererTest)

} // namespace ws::test

#include "renderer_test.moc"
