#include "editor/views/tileset/tileset_view.h"

#include "editor/painting/shapes.h"
#include "editor/painting/tileset_growth.h"
#include "editor/painting/tilesets.h"
#include "editor/views/canvas/notice_bar.h"
#include "editor/views/canvas/zoom_button.h"
#include "editor/views/tileset/animation_pane.h"
#include "editor/views/tileset/terrain_pane.h"
#include "editor/workbench/controls.h"

#include <QActionGroup>
#include <QPushButton>
#include <QStackedWidget>
#include <QToolBar>

namespace ws {

QPushButton* makeNumberingButton(Document& document, const TileSheet& sheet)
{
    auto* button = new QPushButton(TilesetView::tr("Use the New Tiles"));
    button->setToolTip(TilesetView::tr(
        "The image has grown. This numbers its tiles afresh, and changes every map to match."));
    button->hide();
    QObject::connect(button, &QPushButton::clicked, button, [&document, &sheet] {
        Edit edit(document, TilesetView::tr("Renumber Tiles"));
        numberAllTiles(edit, Tileset(sheet.tileset()));
        edit.commit();
    });
    return button;
}

TilesetView::TilesetView(Workbench& workbench, Id sheet)
    : m_workbench(workbench), m_id(std::move(sheet)), m_sheet(new MarkingSheet(workbench.document())),
      m_notice(new NoticeBar(m_sheet)), m_terrains(new TerrainPane(workbench.document(), *m_sheet)),
      m_animation(new AnimationPane(workbench.document(), *m_sheet)), m_panes(new QStackedWidget),
      m_hint(makePlainLabel()), m_position(makeElidedLabel()),
      m_number(makeNumberingButton(workbench.document(), *m_sheet))
{
    setWindowIcon(icon(u"grid-3x3-gap"_s));
    setFocusProxy(m_sheet);
    m_hint->setWordWrap(true);
    m_panes->addWidget(new QWidget);
    m_panes->addWidget(m_terrains);
    m_panes->addWidget(m_animation);
    auto* side = new QWidget;
    side->setFixedWidth(fontMetrics().height() * 15);
    auto* sideColumn = new QVBoxLayout(side);
    sideColumn->addWidget(m_hint);
    sideColumn->addWidget(m_number);
    sideColumn->addWidget(m_panes, 1);

    QBoxLayout* column = makeTightColumn(this);
    column->addWidget(makeTools());
    column->addLayout(makeRow({m_sheet, side}), 1);
    column->addLayout(makeFooter(m_position, *m_sheet));
    addActions(makeZoomActions(this, [this] { return m_sheet; }));

    connect(&workbench.document(), &Document::changed, this, &TilesetView::refresh);
    connect(m_sheet, &TileSheet::activated, this, &TilesetView::drawTile);
    connect(m_sheet, &TileSheet::pointerMoved, this, &TilesetView::showPosition);
    refresh();
}

TilesetView::~TilesetView()
{
    m_sheet->cancelDrag();
}

QToolBar* TilesetView::makeTools()
{
    using Mode = MarkingSheet::Mode;
    QToolBar* bar = makeToolBar();
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto* modes = new QActionGroup(this);
    const auto addMode = [&](const ActionInfo& info, Mode mode, const QString& hint) {
        QAction* action = makeAction(this, info, [this, mode, hint] { setMode(mode, hint); });
        action->setCheckable(true);
        bar->addAction(modes->addAction(action));
        return action;
    };
    addMode({"chooseMode", tr("Tiles"), "cursor-fill", Qt::Key_V}, Mode::Choose,
            tr("Double-click a tile to draw it."))
        ->trigger();
    addMode({"solidMode", tr("Solid"), "bricks", Qt::Key_S}, Mode::Solid,
            tr("Drag across the tiles that nobody can walk through.\n\nStart on a solid tile, or use the "
               "right button, to clear them."));
    addMode({"terrainMode", tr("Terrains"), "tree-fill", Qt::Key_T}, Mode::Terrain,
            tr("Drag over the parts of each tile that show the terrain; start on a mark to clear it.\n\n"
               "Shift marks whole tiles, Ctrl marks plain ground, and the right button takes tiles out."));
    addMode(
        {"animationMode", tr("Animations"), "film", Qt::Key_A}, Mode::Animation,
        tr("Drag across a row of frames and animate them, or choose a tile and add its frames one by one."));
    bar->addSeparator();
    bar->addAction(makeAction(this, {"drawChosen", tr("Draw"), "pencil"},
                              [this] { drawTile(m_sheet->selection().topLeft()); }));
    bar->addAction(makeAction(this, {"addRow", tr("Add Row"), "arrow-bar-down"}, [this] { grow({0, 1}); }));
    bar->addAction(
        makeAction(this, {"addColumn", tr("Add Column"), "arrow-bar-right"}, [this] { grow({1, 0}); }));
    bar->addAction(makeAction(this, {"tilesetProperties", tr("Properties"), "card-list"},
                              [this] { emit m_workbench.navigator().propertyRequested(m_id, u"img"_s); }));
    return bar;
}

void TilesetView::setMode(MarkingSheet::Mode mode, const QString& hint)
{
    m_sheet->setMode(mode);
    m_hint->setText(hint);
    if (mode == MarkingSheet::Mode::Terrain)
        m_panes->setCurrentWidget(m_terrains);
    else if (mode == MarkingSheet::Mode::Animation)
        m_panes->setCurrentWidget(m_animation);
    else
        m_panes->setCurrentIndex(0);
}

void TilesetView::refresh()
{
    const World& world = *m_workbench.document().world();
    const std::optional<Tileset> tileset = tilesetOfSheet(world, m_id);
    if (!tileset) {
        deleteLater();
        return;
    }
    setWindowTitle(tilesetTitle(world.definition(), *tileset));
    m_sheet->setTileset(*tileset, tilesetImage(world, *tileset));
    m_sheet->viewport()->update(); // Its marks may have changed.
    m_number->setVisible(m_sheet->grid().width() > columnsOf(*tileset, m_sheet->imageSize()));
    m_terrains->refresh();
    m_animation->refresh();
    showPosition();
}

void TilesetView::showPosition()
{
    const int side = m_sheet->tileset().tileSize;
    const std::optional<Pointer> pointer = m_sheet->pointer();
    if (m_sheet->imageSize().isEmpty())
        m_position->setText(
            tr("The tileset's image is missing or cannot be read. Choose one in Properties."));
    else if (const std::optional<int> tile =
                 pointer ? m_sheet->tileAt(cellAt(pointer->at, {side, side})) : std::nullopt)
        m_position->setText(tr("Tile %1").arg(*tile));
    else
        m_position->setText(tr("%1 × %2 tiles of %3 pixels")
                                .arg(m_sheet->grid().width())
                                .arg(m_sheet->grid().height())
                                .arg(side));
}

void TilesetView::grow(QSize by)
{
    Edit edit(m_workbench.document(), tr("Grow Tileset"));
    if (const Status grown = growTileset(edit, Tileset(m_sheet->tileset()), m_sheet->grid() + by))
        edit.commit();
    else
        m_notice->tell(grown.error());
}

void TilesetView::drawTile(QPoint place)
{
    if (m_sheet->tileAt(place))
        emit m_workbench.navigator().pixelsRequested(m_sheet->tileset().imagePath,
                                                     tileArea(m_sheet->tileset(), place));
}

} // namespace ws
