#include "editor/views/map/tiles_panel.h"

#include "core/render/renderer.h"
#include "editor/painting/pixels.h"
#include "editor/painting/tileset_growth.h"
#include "editor/painting/tilesets.h"
#include "editor/views/canvas/swatches.h"
#include "editor/views/tileset/new_tileset_dialog.h"
#include "editor/views/tileset/tileset_view.h"
#include "editor/workbench/colors.h"
#include "editor/workbench/controls.h"

#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QToolBar>

namespace ws {

namespace {

constexpr int terrainIconSide = 20;

/// The piece that has most of the terrain; or of a blob, whose inside may be blank, a level stretch.
int typicalTile(const Terrain& terrain)
{
    constexpr int eastAndWest = 68;
    const auto level = std::ranges::find(terrain.pieces, eastAndWest, &Terrain::Piece::mask);
    if (terrain.type == Terrain::Type::Blob && level != terrain.pieces.end())
        return level->tile;
    return std::ranges::max(terrain.pieces, {}, &Terrain::Piece::mask).tile;
}

} // namespace

TilesPanel::TilesPanel(Workbench& workbench, Toolbox& toolbox)
    : m_workbench(workbench), m_toolbox(toolbox), m_tilesets(new QComboBox), m_sheet(new TileSheet),
      m_number(makeNumberingButton(workbench.document(), *m_sheet)),
      m_empty(makePlainLabel(tr("This map has no tileset yet.\nAdd one with the + button."))),
      m_terrains(new QListWidget)
{
    setObjectName(u"tiles"_s);
    m_tilesets->setAccessibleName(tr("Tileset"));
    m_tilesets->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_tilesets->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_tilesets->setFocusPolicy(Qt::TabFocus);
    m_sheet->setFocusPolicy(Qt::TabFocus);
    m_empty->setAlignment(Qt::AlignCenter);
    setTone(m_empty, Tone::Muted);

    m_terrains->setObjectName(u"terrains"_s);
    m_terrains->setAccessibleName(tr("Terrains"));
    m_terrains->setFlow(QListView::LeftToRight);
    m_terrains->setWrapping(true);
    m_terrains->setResizeMode(QListView::Adjust);
    m_terrains->setIconSize({terrainIconSide, terrainIconSide});
    m_terrains->setSpacing(1);
    m_terrains->setFrameShape(QFrame::NoFrame);
    m_terrains->setFocusPolicy(Qt::TabFocus);

    auto* addMenu = new QMenu(this);
    connect(addMenu, &QMenu::aboutToShow, this, [this, addMenu] { fillAddMenu(*addMenu); });

    makeCommands();
    QToolBar* bar = makeToolBar(16);
    bar->addWidget(m_tilesets);
    bar->addWidget(makeMenuButton({"addTileset", tr("Add or Remove a Tileset"), "plus-lg"}, addMenu));
    bar->addActions(m_commands);
    QBoxLayout* column = makeTightColumn(this);
    column->addWidget(bar);
    column->addWidget(m_sheet, 1);
    column->addWidget(m_number);
    column->addWidget(m_empty, 1);
    column->addWidget(m_terrains);

    connect(m_tilesets, &QComboBox::currentIndexChanged, this, &TilesPanel::showTileset);
    connect(m_sheet, &TileSheet::chosen, this, &TilesPanel::choose);
    connect(m_sheet, &TileSheet::activated, this, &TilesPanel::drawTile);
    connect(m_terrains, &QListWidget::itemClicked, this, &TilesPanel::chooseTerrain);
    connect(m_terrains, &QListWidget::itemActivated, this, &TilesPanel::chooseTerrain);
    connect(&toolbox, &Toolbox::changed, this, &TilesPanel::followSettings);
    connect(&toolbox, &Toolbox::stampChanged, this, &TilesPanel::followStamp);
}

void TilesPanel::makeCommands()
{
    m_commands = {
        makeAction(this, {"newTile", tr("Draw a New Tile"), "plus-square-dotted"}, [this] { drawNewTile(); }),
        makeAction(this, {"drawTile", tr("Redraw the Chosen Tile"), "pencil"},
                   [this] { drawTile(m_sheet->selection().topLeft()); }),
        makeAction(this, {"editTileset", tr("Edit Solid Tiles, Terrains and Animations"), "sliders"},
                   [this] { editTileset(); })};
}

std::optional<TileMap::TilesetUse> TilesPanel::shownUse() const
{
    const int index = m_tilesets->currentIndex();
    if (!canvas() || index < 0 || index >= std::ssize(canvas()->map().tilesets))
        return std::nullopt;
    return canvas()->map().tilesets[index];
}

void TilesPanel::refresh()
{
    const Definition& definition = m_workbench.document().definition();
    QStringList titles;
    for (const TileMap::TilesetUse& use : canvas()->map().tilesets)
        titles.append(tilesetTitle(definition, use.tileset));
    if (std::exchange(m_shownTilesets, titles) != titles) {
        const QSignalBlocker blocker(m_tilesets);
        const QString shown = m_tilesets->currentText();
        m_tilesets->clear();
        m_tilesets->addItems(titles);
        m_tilesets->setCurrentText(shown);
    }
    showTileset();
    showTerrains();
}

void TilesPanel::showTileset()
{
    const std::optional<TileMap::TilesetUse> use = shownUse();
    m_sheet->setVisible(use.has_value());
    m_empty->setVisible(!use);
    m_number->setVisible(use && !hasNumbersForAll(*m_workbench.document().world(), canvas()->map(), *use));
    if (use)
        m_sheet->setTileset(use->tileset, tilesetImage(*m_workbench.document().world(), use->tileset));
}

void TilesPanel::showTerrains()
{
    const TileMap& map = canvas()->map();
    const World& world = *m_workbench.document().world();
    QStringList shown;
    QList<TerrainChoice> choices;
    QList<Cell> tiles;
    for (const TileMap::TilesetUse& use : map.tilesets) {
        for (const Terrain& terrain : use.tileset.terrains) {
            if (terrain.pieces.isEmpty())
                continue;
            choices.append({tilesetKey(use.tileset), terrain.name});
            tiles.append(use.first + typicalTile(terrain));
            shown << terrain.name << QString::number(tiles.back())
                  << QString::number(tilesetImage(world, use.tileset).cacheKey());
        }
    }
    m_terrains->setVisible(!choices.isEmpty());
    m_terrainChoices = choices;
    if (std::exchange(m_shownTerrains, shown) != shown) {
        m_terrains->clear();
        for (int index = 0; index < choices.size(); ++index) {
            const QImage tile = m_workbench.renderer().tileImage(world, map, tiles[index]);
            auto* item =
                new QListWidgetItem(crispIcon(tile, terrainIconSide), choices[index].name, m_terrains);
            item->setToolTip(tr("A terrain: its edges are drawn for you"));
        }
        const int rows = std::min<int>(3, (choices.size() + 2) / 3);
        m_terrains->setFixedHeight(rows * (m_terrains->sizeHintForRow(0) + 2) + 4);
    }
    if (!choices.isEmpty() && !choices.contains(m_toolbox.settings().terrain))
        m_toolbox.set(&ToolSettings::terrain, choices.front());
    followSettings();
}

void TilesPanel::followSettings()
{
    const ToolSettings& settings = m_toolbox.settings();
    m_terrains->setCurrentRow(settings.tool == Tool::Terrain ? m_terrainChoices.indexOf(settings.terrain)
                                                             : -1);
}

/// Shows where a tile that was picked from the map comes from.
void TilesPanel::followStamp()
{
    const Stamp& stamp = m_toolbox.settings().stamp;
    if (m_isChoosing || !canvas())
        return;
    m_sheet->setSelection({});
    const Cell cell = stamp.planes.size() == 1 && stamp.size() == QSize(1, 1)
                          ? stamp.planes[0].cells.at({0, 0})
                          : emptyCell;
    const TileMap::TilesetUse* source =
        cell == emptyCell ? nullptr : stamp.numbering.tilesetFor(tileNumber(cell));
    const std::vector<TileMap::TilesetUse>& uses = canvas()->map().tilesets;
    for (int index = 0; source && index < std::ssize(uses); ++index) {
        if (tilesetKey(uses[index].tileset) != tilesetKey(source->tileset))
            continue;
        m_tilesets->setCurrentIndex(index);
        const QPoint place = m_sheet->placeOf(tileNumber(cell) - source->first);
        m_sheet->setSelection({place, place});
    }
}

void TilesPanel::choose(const QRect& places)
{
    const QScopedValueRollback guard(m_isChoosing, true);
    const std::optional<TileMap::TilesetUse> use = shownUse();
    if (!use)
        return;
    if (!m_sheet->hasFocus())
        canvas()->setFocus();
    Stamp stamp = stampFromTileset(canvas()->map(), *use, places, m_sheet->imageSize());
    // On the lowest layer, it would leave holes in the ground.
    stamp.planes.front().rank = isSeeThrough(m_sheet->imageOf(places)) ? 1 : 0;
    m_toolbox.setStamp(std::move(stamp));
}

void TilesPanel::chooseTerrain()
{
    const TerrainChoice choice = m_terrainChoices.value(m_terrains->currentRow());
    m_toolbox.set(&ToolSettings::terrain, choice);
    m_toolbox.set(&ToolSettings::erasesTerrain, false);
    m_toolbox.set(&ToolSettings::tool, Tool::Terrain);
    canvas()->setFocus();
}

void TilesPanel::fillAddMenu(QMenu& menu)
{
    menu.clear();
    const auto world = m_workbench.document().world();
    const std::vector<Tileset> tilesets = availableTilesets(*world, canvas()->mapId());
    for (size_t index = canvas()->map().tilesets.size(); index < tilesets.size(); ++index)
        menu.addAction(tr("Add %1").arg(plainMenuText(tilesetTitle(world->definition(), tilesets[index]))),
                       this, [this, tileset = tilesets[index]] { addTileset(tileset); });
    menu.addAction(tr("New Tileset…"), this, [this] {
        const Id sheet = askForTileset(m_workbench, canvas()->map().tileSize);
        addTileset(tilesetOfSheet(*m_workbench.document().world(), sheet));
    });
    menu.addSeparator();
    menu.addAction(tr("Remove This Tileset and Its Tiles from the Map"), this, &TilesPanel::removeTileset)
        ->setEnabled(shownUse().has_value());
}

void TilesPanel::addTileset(const std::optional<Tileset>& tileset)
{
    if (!tileset || !canvas())
        return;
    const Id map = canvas()->mapId();
    Edit edit(m_workbench.document(), tr("Add Tileset to Map"));
    useTileset(edit, map, *tileset);
    edit.commit();
    m_tilesets->setCurrentIndex(m_tilesets->count() - 1);
}

void TilesPanel::removeTileset()
{
    const Id map = canvas()->mapId();
    Edit edit(m_workbench.document(), tr("Remove Tileset from Map"));
    dropTileset(edit, map, shownUse()->first);
    edit.commit();
}

void TilesPanel::editTileset()
{
    const std::optional<TileMap::TilesetUse> use = shownUse();
    if (!use || use->tileset.imagePath.isEmpty())
        return;
    Edit edit(m_workbench.document(), tr("New Tileset"));
    const Id sheet = ensureTilesetSheet(edit, use->tileset);
    edit.commit();
    emit m_workbench.navigator().tilesetRequested(sheet);
}

void TilesPanel::drawTile(QPoint place)
{
    if (const std::optional<TileMap::TilesetUse> use = shownUse(); use && m_sheet->tileAt(place))
        emit m_workbench.navigator().pixelsRequested(use->tileset.imagePath, tileArea(use->tileset, place));
}

void TilesPanel::drawNewTile()
{
    const std::optional<TileMap::TilesetUse> use = shownUse();
    if (!use)
        return;
    Edit edit(m_workbench.document(), tr("New Tile"));
    const Result<QPoint> place = freeTilePlace(edit, use->tileset);
    if (!place) {
        emit canvas() -> refused(place.error());
        return;
    }
    edit.commit();
    m_sheet->setSelection({*place, *place});
    choose(m_sheet->selection());
    drawTile(*place);
}

} // namespace ws
