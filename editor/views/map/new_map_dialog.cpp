#include "editor/views/map/new_map_dialog.h"

#include "core/files/limits.h"
#include "editor/painting/layers.h"
#include "editor/painting/tilesets.h"
#include "editor/views/tileset/tile_sheet.h"
#include "editor/workbench/controls.h"
#include "editor/workbench/workbench.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace ws {

namespace {

/// The map whose tileset and ground are offered first: for an interior, another one with a light.
Id modelFor(const Definition& definition, MapPurpose purpose, const Id& beside)
{
    const auto isLitInterior = [&](const Id& place) {
        return definition.kind(place) == Kind::Map && isYes(definition.value(place, u"indoors")) &&
               !isYes(definition.value(place, u"dark"));
    };
    const auto interior = std::ranges::find_if(definition.places(), isLitInterior);
    return purpose == MapPurpose::Interior && interior != definition.places().end() ? *interior : beside;
}

class NewMapDialog : public QDialog {
public:
    NewMapDialog(Workbench& workbench, MapPurpose purpose, const Id& model)
        : QDialog(workbench.window()), m_world(workbench.document().world()),
          m_tilesets(availableTilesets(*m_world, model))
    {
        const bool isInterior = purpose == MapPurpose::Interior;
        setWindowTitle(isInterior ? Tr::tr("New Interior") : Tr::tr("New Map"));
        m_name->setObjectName(u"name"_s);
        m_name->setText(isInterior ? Tr::tr("House") : Tr::tr("New map"));
        m_name->selectAll();
        m_width =
            makeSpinBox("width", 1, limits::mapSide, isInterior ? 11 : usualMapSize.width(), Tr::tr(" wide"));
        m_height = makeSpinBox("height", 1, limits::mapSide, isInterior ? 9 : usualMapSize.height(),
                               Tr::tr(" high"));
        m_indoors->setChecked(isInterior);
        for (const Tileset& tileset : m_tilesets)
            m_tileset->addItem(tilesetTitle(m_world->definition(), tileset));

        auto* form = new QFormLayout(this);
        form->addRow(Tr::tr("&Name:"), m_name);
        form->addRow(Tr::tr("Size in tiles:"), makeRow({m_width, m_height}));
        form->addRow(QString(), m_indoors);
        form->addRow(Tr::tr("&Tileset:"), m_tileset);
        m_sheet->setSingleChoice(true);
        m_sheet->setMinimumSize(430, 270);
        form->addRow(isInterior ? Tr::tr("Floor:") : Tr::tr("Ground:"), m_sheet);
        form->addRow(QString(), m_covers);
        form->setRowVisible(m_sheet, !m_tilesets.empty());
        form->setRowVisible(m_covers, !m_tilesets.empty());
        form->setRowVisible(m_tileset, m_tilesets.size() > 1);
        if (isInterior) {
            m_walls = new QComboBox;
            form->addRow(Tr::tr("&Walls:"), m_walls);
            form->addRow(QString(),
                         makePlainLabel(Tr::tr("The way back out is in the middle of the bottom row.")));
        }
        QPushButton* create = addDialogButtons(*this, Tr::tr("Create"));

        connect(m_name, &QLineEdit::textChanged, this,
                [create](const QString& text) { create->setEnabled(!text.trimmed().isEmpty()); });
        connect(m_tileset, &QComboBox::currentIndexChanged, this, &NewMapDialog::showTileset);
        connect(m_sheet, &TileSheet::chosen, this, [this] { m_covers->setChecked(true); });
        m_covers->setChecked(true);
        showTileset(m_tileset->currentIndex());
        const TileMap neighbour = currentMap(workbench.document(), model);
        if (const Cell usual = neighbour.layers.empty() ? emptyCell : commonestGround(neighbour);
            usual != emptyCell)
            if (const QPoint place = m_sheet->placeOf(tileNumber(usual)); m_sheet->tileAt(place))
                m_sheet->setSelection({place, place});
    }

    MapPlan plan() const
    {
        MapPlan plan{.name = m_name->text().simplified(),
                     .size = {m_width->value(), m_height->value()},
                     .indoors = m_indoors->isChecked()};
        if (!m_tilesets.empty())
            plan.tileset = m_tilesets[m_tileset->currentIndex()];
        for (const Terrain& terrain : plan.tileset.value_or(Tileset()).terrains)
            if (m_walls && m_walls->currentData() == terrain.name)
                plan.walls = terrain;
        if (m_covers->isChecked())
            plan.groundTile = m_sheet->selectedTile();
        return plan;
    }

private:
    void showTileset(int index)
    {
        if (index < 0)
            return;
        m_sheet->setTileset(m_tilesets[index], tilesetImage(*m_world, m_tilesets[index]));
        m_sheet->setSelection({0, 0, 1, 1});
        if (!m_walls)
            return;
        m_walls->clear();
        for (const Terrain& terrain : m_tilesets[index].terrains)
            if (terrain.type == Terrain::Type::Blob)
                m_walls->addItem(terrain.name, terrain.name);
        m_walls->addItem(Tr::tr("None"));
    }

    std::shared_ptr<const World> m_world;
    std::vector<Tileset> m_tilesets;
    QLineEdit* m_name = new QLineEdit;
    QSpinBox* m_width;
    QSpinBox* m_height;
    QCheckBox* m_indoors = new QCheckBox(Tr::tr("&Indoors: night does not darken it"));
    QComboBox* m_tileset = new QComboBox;
    QComboBox* m_walls = nullptr;
    TileSheet* m_sheet = new TileSheet;
    QCheckBox* m_covers = new QCheckBox(Tr::tr("&Cover the map with this tile"));
};

} // namespace

std::optional<MapPlan> askForMap(Workbench& workbench, MapPurpose purpose, const Id& beside)
{
    NewMapDialog dialog(workbench, purpose, modelFor(workbench.document().definition(), purpose, beside));
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.plan()) : std::nullopt;
}

} // namespace ws
