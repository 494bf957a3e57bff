#include "editor/views/map/minimap.h"
#include "tests/editor/map/map_fixture.h"

#include <QBackingStore>
#include <QDockWidget>
#include <QProcess>
#include <QRandomGenerator>
#include <QScopeGuard>
#include <QToolButton>

namespace ws::test {

/// Notes the class of each widget that is painted, or of the view whose viewport it is.
class PaintSpy : public QObject {
public:
    PaintSpy() { QCoreApplication::instance()->installEventFilter(this); }

    QSet<QString> painted;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() == QEvent::Paint) {
            const auto* view = qobject_cast<QAbstractScrollArea*>(watched->parent());
            painted.insert(QLatin1String((view ? view : watched)->metaObject()->className()));
        }
        return false;
    }
};

class ViewingTest : public QObject {
    Q_OBJECT

    /// 200 by 150, all of one plain colour, with the player far from its middle.
    static Files plainWorld()
    {
        QImage tile(16, 16, QImage::Format_RGB32);
        tile.fill(qRgb(20, 120, 40));
        return {{u"town.oi"_s, "base: map\nmap: ground.csv\ntiles: plain.png\n"},
                {u"player.oi"_s, "base: player\nlocation: town\nx: 170\ny: 30\n"},
                {u"ground.csv"_s, layerCsv(QStringList(150, QString(200, u'0')))},
                {u"plain.png"_s, imageFile(u".png"_s, tile)}};
    }

private slots:
    void theEditorOpensOnThePlayer()
    {
        EditorFixture editor(plainWorld());
        QTRY_VERIFY(editor.find<MapCanvas>());
        QVERIFY(editor.find<MapCanvas>()->visibleTiles().contains(170, 30));
    }

    void spaceAndTheMiddleButtonPan()
    {
        MapFixture editor(plainWorld());
        editor.chooseTile({0, 0});
        const QPointF start = editor.at({170, 30});
        Mouse{editor.canvas(), Qt::MiddleButton}.drag({{100, 100}, {130, 110}});
        QTest::keyPress(&editor.canvas(), Qt::Key_Space);
        Mouse{editor.canvas()}.drag({{100, 100}, {105, 80}});
        QTest::keyRelease(&editor.canvas(), Qt::Key_Space);
        QCOMPARE(editor.at({170, 30}), start + QPointF(35, -10));
    }

    void theWheelZoomsAboutThePointer()
    {
        MapFixture editor(plainWorld());
        const QPointF pointer = editor.at({167, 28});
        const double zoom = editor.canvas().zoom();
        QWheelEvent wheel(pointer, {}, {}, {0, 240}, {}, Qt::ControlModifier, Qt::NoScrollPhase, false);
        QApplication::sendEvent(editor.canvas().viewport(), &wheel);
        QCOMPARE(editor.canvas().zoom(), zoom * 2);
        QVERIFY((editor.at({167, 28}) - pointer).manhattanLength() <= 2);
        editor.key(Qt::CTRL | Qt::Key_Slash);
        QVERIFY(editor.canvas().visibleTiles().contains(editor.canvas().map().bounds()));
    }

    void theMinimapLeadsAnywhere()
    {
        MapFixture editor(plainWorld());
        auto* minimap = editor.window().findChild<Minimap*>();
        minimap->parentWidget()->raise();
        QCoreApplication::processEvents();
        QTest::mouseClick(minimap, Qt::LeftButton);
        QVERIFY(editor.canvas().visibleTiles().contains(100, 75));
        QCOMPARE(minimap->grab().toImage().pixel(minimap->rect().center() + QPoint(-20, 20)),
                 qRgb(20, 120, 40));
    }

    void aPaintingToolBringsTheTilesForward()
    {
        MapFixture editor;
        editor.key(Qt::Key_B);
        QTRY_VERIFY(!editor.palette().viewport()->visibleRegion().isEmpty());
    }

    void theGridAndSolidTilesCanBeShown()
    {
        MapFixture editor;
        editor.chooseTile({1, 1});
        editor.click({2, 2});
        editor.key(Qt::Key_V);
        const auto changesAt = [&](const QKeySequence& keys, QPointF point) {
            const auto shown = [&] {
                return editor.canvas().viewport()->grab().toImage().pixel(point.toPoint());
            };
            const QRgb before = shown();
            editor.key(keys);
            return shown() != before;
        };
        QVERIFY(changesAt(Qt::CTRL | Qt::Key_G, editor.canvas().areaOf({4, 1, 1, 1}).topLeft()));
        QVERIFY(changesAt(Qt::CTRL | Qt::SHIFT | Qt::Key_G, editor.at({2, 2})));
        QVERIFY(!changesAt(Qt::CTRL | Qt::SHIFT | Qt::Key_G, editor.at({3, 2})));
    }

    void thereAreNoSeams()
    {
        MapFixture editor(plainWorld());
        editor.trigger("showObjects");
        for (const double zoom : {0.5, 0.75, 1.0, 1.5, 3.0}) {
            editor.canvas().setZoom(zoom);
            editor.canvas().centreOn({1601.3, 1203.7});
            const QImage shown =
                editor.canvas().viewport()->grab().toImage().convertToFormat(QImage::Format_RGB32);
            const auto* pixels = reinterpret_cast<const QRgb*>(shown.constBits());
            const int count = shown.width() * shown.height();
            QCOMPARE(std::count(pixels, pixels + count, qRgb(20, 120, 40)), count);
        }
    }

    void repaintingOnlyWhatChangedLeavesNothingStale()
    {
        Files files = townFiles();
        files[u"town/town-ground.csv"_s] = layerCsv(QStringList(70, u"0015"_s.repeated(20)));
        files[u"art.oi"_s] += "terrain.mud: blob 0=1, 255=2, 17=3\n";
        MapFixture editor(files);
        MapCanvas& canvas = editor.canvas();
        editor.chooseTiles({0, 0}, {2, 1});
        editor.trigger("showSolids");
        editor.trigger("showGrid");
        const auto onScreen = [&] {
            for (int pass = 0; pass < 3; ++pass)
                QCoreApplication::processEvents();
            const QImage* stored = dynamic_cast<QImage*>(editor.window().backingStore()->paintDevice());
            const QRect area(canvas.mapTo(&editor.window(), QPoint()), canvas.viewport()->size());
            return stored->copy(
                {area.topLeft() * stored->devicePixelRatio(), area.size() * stored->devicePixelRatio()});
        };
        const auto isFresh = [&] {
            const QImage shown = onScreen();
            canvas.viewport()->update();
            return onScreen() == shown;
        };
        QRandomGenerator random(1);
        const auto anywhere = [&] {
            return QPointF(random.bounded(canvas.width()), random.bounded(canvas.height())) * 0.9;
        };
        const QStringList ids = editor.window().document().definition().ids();
        for (const double zoom : {0.1, 1.5}) {
            canvas.setZoom(zoom);
            canvas.centreOn({100, 80});
            for (const Id& id : ids) {
                QVERIFY(isFresh());
                canvas.workbench().navigator().select({id});
                QVERIFY2(isFresh(), qPrintable(id));
            }
        }
        canvas.workbench().navigator().select({});
        for (const QChar tool : u"VBTFPER"_s) {
            canvas.setZoom(random.bounded(2) == 0 ? 0.25 : 1.5);
            canvas.centreOn({100, 80});
            editor.key(QKeySequence(QString(tool)));
            const Mouse mouse{canvas};
            QVERIFY(isFresh());
            mouse.press(tool == u'V' ? editor.at({6, 4}) : canvas.viewport()->rect().center());
            QVERIFY2(isFresh(), qPrintable(tool));
            const QPointF end = anywhere();
            mouse.move(end);
            QVERIFY2(isFresh(), qPrintable(tool));
            mouse.release(end);
            mouse.hover(anywhere());
            QVERIFY2(isFresh(), qPrintable(tool));
            editor.document().undoStack().undo();
            QVERIFY2(isFresh(), qPrintable(tool));
        }

        editor.trigger("showSolids");
        canvas.setSelection({});
        canvas.workbench().navigator().select({u"sword"_s});
        for (const QChar tool : u"VB"_s) {
            editor.key(QKeySequence(QString(tool)));
            for (const double zoom : {0.1, 0.75, 3.0}) {
                canvas.setZoom(zoom);
                canvas.centreOn({100, 80});
                const Mouse hand{canvas, Qt::MiddleButton};
                Mouse{canvas}.hover(editor.at({6, 4}));
                hand.press(editor.at({6, 4}));
                for (int move = 0; move < 3; ++move) {
                    QVERIFY(isFresh());
                    hand.move(anywhere().toPoint());
                    QVERIFY2(isFresh(), qPrintable(u"%1 at %2"_s.arg(tool).arg(zoom)));
                }
                hand.release(anywhere());
            }
        }
    }

    void aDabRepaintsNoOtherPanelOrBar()
    {
        MapFixture editor;
        editor.chooseTile({1, 1});
        editor.click({2, 2});
        // A new layout climbs one widget with each pass. No timer may run, or the check would repaint.
        const auto settle = [] {
            for (int pass = 0; pass < 10; ++pass)
                QCoreApplication::sendPostedEvents();
        };
        settle();
        PaintSpy spy;
        Mouse{editor.canvas()}.drag({editor.at({4, 3})});
        settle();
        QVERIFY(spy.painted.contains(u"ws::MapCanvas"_s));
        for (const QString& other : {u"ws::WorldTree"_s, u"ws::TileSheet"_s, u"QToolBar"_s, u"QTabBar"_s})
            QVERIFY2(!spy.painted.contains(other), qPrintable(other));
    }

    void nothingIsSeamedOrStaleAtFractionalDisplayScales()
    {
        for (const QString& scale : {u"1.25"_s, u"1.5"_s}) {
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert(u"QT_SCALE_FACTOR"_s, scale);
            QProcess again;
            again.setProcessEnvironment(environment);
            again.start(
                QCoreApplication::applicationFilePath(),
                {u"viewing_test"_s, u"thereAreNoSeams"_s, u"repaintingOnlyWhatChangedLeavesNothingStale"_s});
            QVERIFY(again.waitForFinished(120'000));
            QVERIFY2(again.exitStatus() == QProcess::NormalExit && again.exitCode() == 0,
                     again.readAll().constData());
        }
    }

    void everyButtonHasAnIconThatStandsOut()
    {
        const auto restore =
            qScopeGuard([palette = QApplication::palette()] { QApplication::setPalette(palette); });
        for (const QColor& background : {QColor(239, 239, 239), QColor(45, 45, 48)}) {
            QApplication::setPalette(QPalette(background));
            MapFixture editor;
            emit editor.navigator().tilesetRequested(u"art"_s);
            emit editor.navigator().pixelsRequested(u"art.png"_s, {0, 0, 16, 16});
            for (const QToolButton* button : editor.window().findChildren<QToolButton*>()) {
                if (!button->defaultAction() || button->defaultAction()->objectName().isEmpty())
                    continue;
                const QImage image = button->icon().pixmap(32).toImage();
                int contrast = 0;
                CellSet(image.rect()).forEach(image.rect(), [&](QPoint pixel) {
                    if (const QColor color = image.pixelColor(pixel); color.alpha() > 200)
                        contrast = std::max(contrast, std::abs(color.lightness() - background.lightness()));
                });
                QVERIFY2(contrast > 100, qPrintable(button->text()));
            }
        }
    }
};
WS_TEST(ViewingTest)

} // namespace ws::test

#include "viewing_test.moc"
