#include "editor/views/tileset/pixel_view.h"

#include "core/world/map_loader.h"
#include "editor/painting/sprites.h"
#include "editor/views/canvas/marks.h"
#include "editor/views/canvas/notice_bar.h"
#include "editor/views/canvas/zoom_button.h"
#include "editor/views/tileset/color_pane.h"
#include "editor/views/tileset/tile_sheet.h"
#include "editor/workbench/controls.h"

#include <QActionGroup>
#include <QFileInfo>
#include <QPainter>
#include <QToolBar>

namespace ws {

namespace {

/// Room for a tileset of 256 pixels, with its scroll bar.
constexpr int sideWidth = 296;

/// The tile side by side with itself, which shows its seams.
class TiledPreview : public QWidget {
public:
    explicit TiledPreview(const PixelCanvas& canvas) : m_canvas(canvas)
    {
        setObjectName(u"tiledPreview"_s);
        setToolTip(Tr::tr("How it looks when it is repeated"));
        setFixedHeight(144);
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        const QImage& tile = m_canvas.shown();
        QPainter painter(this);
        painter.fillRect(rect(), chequerboard(palette()));
        const int scale = std::max(1, height() / 3 / std::max(1, tile.height()));
        painter.scale(scale, scale);
        painter.fillRect(rect(), QBrush(tile));
    }

private:
    const PixelCanvas& m_canvas;
};

} // namespace

PixelView::PixelView(Workbench& workbench, const QString& path)
    : m_workbench(workbench), m_canvas(new PixelCanvas(workbench.document(), path)),
      m_preview(new TiledPreview(*m_canvas)), m_tiles(new TileSheet), m_position(makeElidedLabel())
{
    setWindowTitle(QFileInfo(path).fileName());
    setWindowIcon(icon(u"pencil"_s));
    setFocusProxy(m_canvas);
    m_tiles->setSingleChoice(true);
    m_tiles->setFocusPolicy(Qt::TabFocus);

    auto* side = new QWidget;
    side->setFixedWidth(sideWidth);
    auto* sideColumn = new QVBoxLayout(side);
    sideColumn->addWidget(m_preview);
    sideColumn->addWidget(new ColorPane(workbench.document(), *m_canvas), 2);
    sideColumn->addWidget(m_tiles, 3);
    QBoxLayout* column = makeTightColumn(this);
    column->addWidget(makeTools());
    column->addLayout(makeRow({m_canvas, side}), 1);
    column->addLayout(makeFooter(m_position, *m_canvas));
    addActions(makeZoomActions(this, [this] { return m_canvas; }));

    connect(m_canvas, &PixelCanvas::refused, new NoticeBar(m_canvas), &NoticeBar::tell);
    connect(m_canvas, &PixelCanvas::pictureChanged, this, &PixelView::followPicture);
    connect(m_canvas, &PixelCanvas::pointerMoved, this, &PixelView::showPosition);
    connect(m_tiles, &TileSheet::chosen, this,
            [this](const QRect& places) { showArea(m_tiles->sourceOf(places.topLeft())); });
}

PixelView::~PixelView()
{
    m_canvas->cancelDrag();
}

QToolBar* PixelView::makeTools()
{
    using Tool = PixelCanvas::Tool;
    QToolBar* bar = makeToolBar();
    auto* tools = new QActionGroup(this);
    const auto addTool = [&](const ActionInfo& info, Tool tool) {
        QAction* action = makeAction(this, info, [this, tool] { m_canvas->setTool(tool); });
        action->setCheckable(true);
        action->setChecked(m_canvas->tool() == tool);
        connect(m_canvas, &PixelCanvas::settingsChanged, action, [this, action, tool] {
            if (m_canvas->tool() == tool)
                action->setChecked(true);
        });
        bar->addAction(tools->addAction(action));
    };
    addTool({"pencil", tr("Pencil"), "pencil-fill", Qt::Key_B}, Tool::Pencil);
    addTool({"eraser", tr("Eraser"), "eraser-fill", Qt::Key_E}, Tool::Eraser);
    addTool({"fill", tr("Fill"), "paint-bucket", Qt::Key_F}, Tool::Fill);
    addTool({"line", tr("Line"), "slash-lg", Qt::Key_L}, Tool::Line);
    addTool({"rectangle", tr("Rectangle; Ctrl fills it"), "square", Qt::Key_P}, Tool::Rectangle);
    addTool({"ellipse", tr("Ellipse; Ctrl fills it"), "circle", Qt::Key_C}, Tool::Ellipse);
    addTool({"picker", tr("Pick a Colour; or right-click"), "eyedropper", Qt::Key_I}, Tool::Picker);
    addTool({"select", tr("Select"), "bounding-box", Qt::Key_R}, Tool::Select);
    bar->addSeparator();

    const auto addTurn = [&](const ActionInfo& info, Turn turn) {
        bar->addAction(makeAction(this, info, [this, turn] { m_canvas->turn(turn); }));
    };
    addTurn({"flipPixelsAcross", tr("Flip Horizontally"), "symmetry-vertical", Qt::Key_X}, Turn::FlipAcross);
    addTurn({"flipPixelsDown", tr("Flip Vertically"), "symmetry-horizontal", Qt::Key_Y}, Turn::FlipDown);
    addTurn({"rotatePixels", tr("Rotate Right"), "arrow-clockwise", Qt::Key_Z}, Turn::Right);
    bar->addSeparator();

    const auto addShift = [&](const ActionInfo& info, QPoint offset) {
        bar->addAction(makeAction(this, info, [this, offset] { m_canvas->shift(offset); }));
    };
    addShift({"shiftLeft", tr("Shift Left (Left)"), "arrow-left-short"}, {-1, 0});
    addShift({"shiftUp", tr("Shift Up (Up)"), "arrow-up-short"}, {0, -1});
    addShift({"shiftDown", tr("Shift Down (Down)"), "arrow-down-short"}, {0, 1});
    addShift({"shiftRight", tr("Shift Right (Right)"), "arrow-right-short"}, {1, 0});
    bar->addSeparator();
    m_whole = makeAction(this, {"wholeImage", tr("Edit the Whole Image"), "image"}, [this] { showArea({}); });
    bar->addAction(m_whole);
    return bar;
}

/// The image's tileset; or squares like `area`, or of the world's tile size, if it is not one.
Tileset PixelView::gridFor(const QRect& area) const
{
    const World& world = *m_workbench.document().world();
    int side = m_tiles->tileset().imagePath.isEmpty() ? tileSizeOf(world.definition(), gameId)
                                                      : m_tiles->tileset().tileSize;
    if (!area.isEmpty() && area.width() == area.height())
        side = area.width();
    Tileset grid = loadTileset(world, gameId, u"img", m_canvas->path(), side).value_or(Tileset());
    grid.imagePath = m_canvas->path();
    grid.columns = 0;
    return grid;
}

void PixelView::showArea(const QRect& area)
{
    const QSize frame = frameSizeOf(*m_workbench.document().world(), m_canvas->path());
    const Tileset grid = gridFor(frame.isEmpty() ? area : QRect(0, 0, frame.width(), frame.width()));
    m_tiles->setFrameSize(frame);
    m_tiles->setTileset(grid, m_canvas->picture().stored());
    m_canvas->setArea(area, grid.colorKey);
    const QSize step = m_tiles->sourceOf({0, 0}).size() + QSize(grid.spacing, grid.spacing);
    m_tiles->setSelection(
        area.isEmpty() ? QRect()
                       : QRect(cellAt(area.topLeft() - QPoint(grid.margin, grid.margin), step), QSize(1, 1)));
    m_whole->setEnabled(!area.isEmpty());
    m_canvas->setFocus();
}

void PixelView::followPicture()
{
    if (!m_workbench.document().world()->files().exists(m_canvas->path())) {
        deleteLater();
        return;
    }
    m_tiles->setTileset(Tileset(m_tiles->tileset()), m_canvas->picture().stored());
    m_tiles->setVisible(m_tiles->grid().width() * m_tiles->grid().height() > 1);
    m_preview->update();
    showPosition();
}

void PixelView::showPosition()
{
    const QRect area = m_canvas->contentRect();
    const std::optional<Pointer> pointer = m_canvas->pointer();
    const QPoint pixel = pointer ? cellAt(pointer->at, {1, 1}) : area.topLeft() - QPoint(1, 1);
    if (area.isEmpty())
        m_position->setText(tr("The image cannot be read."));
    else if (area.contains(pixel))
        m_position->setText(u"%1, %2"_s.arg(pixel.x() - area.x()).arg(pixel.y() - area.y()));
    else
        m_position->setText(tr("%1 × %2 pixels").arg(area.width()).arg(area.height()));
}

} // namespace ws
