#include "editor/views/tileset/terrain_pane.h"

#include "editor/painting/terrain_brush.h"
#include "editor/painting/tilesets.h"
#include "editor/views/canvas/swatches.h"
#include "editor/workbench/controls.h"

#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QPainter>
#include <QPushButton>

namespace ws {

namespace {

constexpr int maskIconSide = 18;

QIcon maskIcon(Terrain::Type type, int mask)
{
    QImage image(maskIconSide, maskIconSide, QImage::Format_RGB32);
    image.fill(QColor(205, 205, 205));
    QPainter painter(&image);
    paintTerrainMask(painter, image.rect(), type, mask, QColor(200, 30, 165));
    painter.end();
    return crispIcon(image, maskIconSide);
}

} // namespace

TerrainPane::TerrainPane(Document& document, MarkingSheet& sheet)
    : m_document(document), m_sheet(sheet), m_list(new QListWidget), m_progress(makePlainLabel()),
      m_missing(makeSwatchList(maskIconSide))
{
    m_list->setObjectName(u"terrainList"_s);
    m_list->setAccessibleName(tr("Terrains"));
    m_progress->setObjectName(u"terrainProgress"_s);
    m_progress->setWordWrap(true);
    m_missing->setAccessibleName(tr("Missing pieces"));
    m_missing->setSelectionMode(QAbstractItemView::NoSelection);

    auto* types = new QMenu(this);
    types->addAction(tr("Corner Set (16 Tiles)"), this, [this] { add(Terrain::Type::Corner); });
    types->addAction(tr("Blob Set (47 Tiles)"), this, [this] { add(Terrain::Type::Blob); });
    auto* create = new QPushButton(tr("New"));
    create->setMenu(types);
    auto* remove = new QPushButton(tr("Delete"));

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(makeRow({create, remove}));
    column->addWidget(m_list, 1);
    column->addWidget(m_progress);
    column->addWidget(m_missing, 1);

    connect(remove, &QPushButton::clicked, this, [this] {
        Edit edit(m_document, tr("Delete Terrain"));
        if (const std::optional<Terrain> terrain = m_sheet.terrain())
            removeTerrain(edit, Id(m_sheet.tileset().sheet), terrain->name);
        edit.commit();
    });
    connect(m_list, &QListWidget::currentRowChanged, this, &TerrainPane::showProgress);
    // Renaming rebuilds the list, which must wait until it has finished with its editor.
    connect(m_list, &QListWidget::itemChanged, this, [this](QListWidgetItem* item) {
        QTimer::singleShot(0, this, [this, text = item->text()] { rename(text); });
    });
}

void TerrainPane::refresh()
{
    QStringList names;
    for (const Terrain& terrain : m_sheet.tileset().terrains)
        names.append(terrain.name);
    if (names != m_names) {
        const QSignalBlocker blocker(m_list);
        const qsizetype row = names.indexOf(m_names.value(m_list->currentRow()));
        m_names = names;
        m_list->clear();
        for (const QString& name : names) {
            auto* item = new QListWidgetItem(name, m_list);
            item->setFlags(item->flags() | Qt::ItemIsEditable);
            item->setToolTip(tr("Double-click to rename"));
        }
        m_list->setCurrentRow(std::max<int>(0, row));
    }
    showProgress();
}

void TerrainPane::showProgress()
{
    m_sheet.setTerrainName(m_names.value(m_list->currentRow()));
    m_missing->clear();
    const std::optional<Terrain> terrain = m_sheet.terrain();
    if (!terrain) {
        m_missing->hide();
        m_progress->setText(tr("Make a terrain with New, then mark its tiles."));
        return;
    }
    const QList<int> missing = missingMasks(*terrain);
    const qsizetype all = allMasks(terrain->type).size();
    m_progress->setText(missing.isEmpty()
                            ? tr("All %1 pieces are marked.").arg(all)
                            : tr("%1 of %2 pieces are marked. The nearest stands in for each of these:")
                                  .arg(all - missing.size())
                                  .arg(all));
    m_missing->setVisible(!missing.isEmpty());
    for (const int mask : missing)
        m_missing->addItem(new QListWidgetItem(maskIcon(terrain->type, mask), {}));
}

QString TerrainPane::freeName(const QString& wanted) const
{
    QString name = wanted;
    for (int number = 2; m_names.contains(name); ++number)
        name = wanted + u'-' + QString::number(number);
    return name;
}

void TerrainPane::add(Terrain::Type type)
{
    const QString name = freeName(idFromName(tr("terrain")));
    Edit edit(m_document, tr("New Terrain"));
    setTerrain(edit, Id(m_sheet.tileset().sheet), {name, type});
    edit.commit();
    m_list->setCurrentRow(static_cast<int>(m_names.indexOf(name)));
    m_list->editItem(m_list->currentItem());
}

void TerrainPane::rename(const QString& wanted)
{
    std::optional<Terrain> terrain = m_sheet.terrain();
    if (!terrain)
        return;
    const Id sheet = m_sheet.tileset().sheet;
    const QString old = terrain->name;
    if (!wanted.trimmed().isEmpty() && idFromName(wanted) != old) {
        terrain->name = freeName(idFromName(wanted));
        Edit edit(m_document, tr("Rename Terrain"));
        setTerrain(edit, sheet, *terrain);
        removeTerrain(edit, sheet, old);
        edit.commit();
    }
    m_names.clear();
    refresh();
    m_list->setCurrentRow(static_cast<int>(m_names.indexOf(terrain->name)));
}

} // namespace ws
