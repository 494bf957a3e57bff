#include "editor/views/map/layers_panel.h"

#include "editor/painting/layers.h"
#include "editor/workbench/colors.h"
#include "editor/workbench/controls.h"

#include <QDropEvent>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <QSlider>
#include <QToolBar>
#include <QTreeWidget>

namespace ws {

namespace {

constexpr int objectsRow = -1;
enum LayerColumn { TitleColumn, EyeColumn, LockColumn };

void showEye(QTreeWidgetItem& item, bool isShown)
{
    item.setIcon(EyeColumn, icon(isShown ? u"eye"_s : u"eye-slash"_s));
    item.setToolTip(EyeColumn, isShown ? LayersPanel::tr("Hide") : LayersPanel::tr("Show"));
}

QTreeWidgetItem* makeLayerItem(const TileMap& map, int index, const QPalette& palette)
{
    const TileMap::Layer& layer = map.layers[index];
    auto* item = new QTreeWidgetItem({layerTitle(map, index)});
    item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable | Qt::ItemIsDragEnabled);
    item->setIcon(TitleColumn, icon(layer.file ? u"grid-3x3"_s : u"exclamation-triangle"_s));
    item->setToolTip(TitleColumn, plainToolTip(layer.name));
    if (layer.hidden)
        item->setForeground(TitleColumn, toneColor(palette, Tone::Muted));
    showEye(*item, !layer.hidden);
    item->setIcon(LockColumn, icon(layer.locked ? u"lock-fill"_s : u"unlock"_s));
    item->setToolTip(LockColumn, layer.locked ? LayersPanel::tr("Unlock") : LayersPanel::tr("Lock"));
    return item;
}

QTreeWidgetItem* makeObjectsItem(bool isShown)
{
    auto* item = new QTreeWidgetItem({LayersPanel::tr("Objects")});
    item->setFlags(Qt::ItemIsEnabled);
    item->setIcon(TitleColumn, icon(u"people"_s));
    item->setToolTip(TitleColumn, LayersPanel::tr("Layers above this row cover the things and characters."));
    QFont font = item->font(TitleColumn);
    font.setItalic(true);
    item->setFont(TitleColumn, font);
    showEye(*item, isShown);
    return item;
}

} // namespace

LayersPanel::LayersPanel(Toolbox& toolbox)
    : m_toolbox(toolbox), m_list(new QTreeWidget), m_opacity(new QSlider(Qt::Horizontal))
{
    setObjectName(u"layers"_s);
    m_list->setAccessibleName(tr("Layers"));
    m_list->setColumnCount(3);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->setDragDropMode(QAbstractItemView::InternalMove);
    m_list->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_list->setFocusPolicy(Qt::TabFocus);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setMinimumSectionSize(26);
    m_list->header()->setDefaultSectionSize(26);
    m_list->header()->setSectionResizeMode(TitleColumn, QHeaderView::Stretch);
    m_list->viewport()->installEventFilter(this);
    connect(m_list, &QTreeWidget::itemSelectionChanged, this, &LayersPanel::chooseFromList);
    connect(m_list, &QTreeWidget::itemClicked, this, [this] {
        chooseFromList();
        canvas()->setFocus();
    });
    connect(m_list, &QTreeWidget::itemChanged, this, &LayersPanel::rename);
    connect(m_list, &QTreeWidget::itemDoubleClicked, this,
            [this](QTreeWidgetItem* item) { m_list->editItem(item, TitleColumn); });
    connect(&toolbox, &Toolbox::changed, this, [this] {
        if (canvas())
            refresh();
    });

    m_opacity->setRange(0, 100);
    m_opacity->setAccessibleName(tr("Opacity"));
    m_opacity->setFocusPolicy(Qt::TabFocus);
    connect(m_opacity, &QSlider::sliderPressed, this, [this] { ++m_slide; });
    connect(m_opacity, &QSlider::valueChanged, this, [this](int percent) {
        if (m_isRefreshing || !canvas() || canvas()->layers().isEmpty())
            return;
        const Id map = canvas()->mapId();
        Edit edit(canvas()->workbench().document(), tr("Layer Opacity"),
                  u"opacity %1 %2 "_s.arg(m_slide).arg(canvas()->layer()) + map);
        setLayerOpacity(edit, map, canvas()->layer(), percent);
        edit.commit();
    });

    makeCommands();
    m_list->addActions(m_commands);
    QToolBar* bar = makeToolBar(16);
    for (QAction* command : std::as_const(m_commands))
        if (!command->icon().isNull())
            bar->addAction(command);
    bar->addSeparator();
    bar->addWidget(m_opacity);
    QBoxLayout* column = makeTightColumn(this);
    column->addWidget(m_list);
    column->addWidget(bar);
}

void LayersPanel::makeCommands()
{
    const auto command = [this](const ActionInfo& info, const std::function<void()>& run) {
        m_commands.append(makeAction(this, info, [this, run] {
            if (canvas())
                run();
        }));
    };
    const auto row = [this] { return static_cast<int>(rows().indexOf(canvas()->layer())); };
    command({"addLayer", tr("New Layer"), "plus-lg"}, [this] { add(false, false); });
    command({"addOverlay", tr("New Layer Above the Objects"), "layer-forward"}, [this] { add(true, false); });
    command({"duplicateLayer", tr("Duplicate Layer")}, [this] { add(false, true); });
    command({"renameLayer", tr("Rename Layer")}, [this, row] {
        parentWidget()->show();
        parentWidget()->raise();
        m_list->editItem(m_list->topLevelItem(row()), TitleColumn);
    });
    command({"raiseLayer", tr("Raise Layer"), "arrow-up", Qt::CTRL | Qt::SHIFT | Qt::Key_Up},
            [this, row] { moveToRow(row() - 1); });
    command({"lowerLayer", tr("Lower Layer"), "arrow-down", Qt::CTRL | Qt::SHIFT | Qt::Key_Down},
            [this, row] { moveToRow(row() + 1); });
    command({"hideLayer", tr("Show or Hide Layer"), "", Qt::CTRL | Qt::Key_H},
            [this] { toggle(canvas()->layer(), EyeColumn); });
    command({"lockLayer", tr("Lock or Unlock Layer"), "", Qt::CTRL | Qt::Key_L},
            [this] { toggle(canvas()->layer(), LockColumn); });
    command({"layerAbove", tr("Paint on the Layer Above"), "", Qt::CTRL | Qt::Key_PageUp},
            [this] { canvas()->layerChoice().choose(canvas()->layer() + 1); });
    command({"layerBelow", tr("Paint on the Layer Below"), "", Qt::CTRL | Qt::Key_PageDown},
            [this] { canvas()->layerChoice().choose(canvas()->layer() - 1); });
    command({"removeLayer", tr("Delete Layer"), "trash"}, [this] {
        if (canvas()->map().layers.size() == 1) {
            emit canvas() -> refused(tr("A map needs at least one layer, which gives it its size."));
            return;
        }
        change(tr("Delete Layer"), [](Edit& edit, const Id& map, int layer) {
            removeLayer(edit, map, layer);
            return layer - 1;
        });
    });
}

QList<int> LayersPanel::rows() const
{
    const std::vector<TileMap::Layer>& layers = canvas()->map().layers;
    QList<int> rows;
    for (int index = 0; index < std::ssize(layers); ++index)
        rows.prepend(index);
    rows.insert(std::ranges::count(layers, true, &TileMap::Layer::isOverlay), objectsRow);
    return rows;
}

void LayersPanel::refresh()
{
    const QScopedValueRollback guard(m_isRefreshing, true);
    const TileMap& map = canvas()->map();
    const bool showsObjects = m_toolbox.settings().showObjects;
    QStringList shown{map.id, yesNo(showsObjects)};
    for (const TileMap::Layer& layer : map.layers)
        shown << layer.name << yesNo(layer.hidden) << yesNo(layer.locked) << yesNo(layer.isOverlay)
              << yesNo(!layer.file);
    const QList<int> layers = rows();
    if (std::exchange(m_shown, shown) != shown) {
        m_list->clear();
        for (const int layer : layers)
            m_list->addTopLevelItem(layer == objectsRow ? makeObjectsItem(showsObjects)
                                                        : makeLayerItem(map, layer, palette()));
    }
    const QList<int> chosen = canvas()->layers();
    for (int row = 0; row < layers.size(); ++row) {
        QTreeWidgetItem* item = m_list->topLevelItem(row);
        if (layers[row] == canvas()->layer() && m_list->currentItem() != item)
            m_list->setCurrentItem(item, TitleColumn, QItemSelectionModel::NoUpdate);
        item->setSelected(chosen.contains(layers[row]));
    }
    m_opacity->setEnabled(!chosen.isEmpty());
    m_opacity->setValue(chosen.isEmpty() ? 100 : qRound(map.layers[canvas()->layer()].opacity * 100));
    m_opacity->setToolTip(tr("Opacity: %1%").arg(m_opacity->value()));
}

void LayersPanel::change(const QString& label, const std::function<int(Edit&, const Id&, int)>& apply)
{
    if (canvas()->layers().isEmpty())
        return;
    const Id map = canvas()->mapId();
    Edit edit(canvas()->workbench().document(), label);
    const int current = apply(edit, map, canvas()->layer());
    edit.commit();
    canvas()->layerChoice().choose(current);
}

void LayersPanel::toggle(int layer, int column)
{
    if (layer == objectsRow) {
        if (column == EyeColumn)
            m_toolbox.set(&ToolSettings::showObjects, !m_toolbox.settings().showObjects);
        return;
    }
    change(column == EyeColumn ? tr("Show or Hide Layer") : tr("Lock or Unlock Layer"),
           [&](Edit& edit, const Id& map, int current) {
               const TileMap::Layer old = canvas()->map().layers[layer];
               if (column == EyeColumn)
                   setLayerHidden(edit, map, layer, !old.hidden);
               else
                   setLayerLocked(edit, map, layer, !old.locked);
               return current;
           });
}

void LayersPanel::chooseFromList()
{
    if (m_isRefreshing || !canvas())
        return;
    QList<int> chosen;
    for (QTreeWidgetItem* item : m_list->selectedItems())
        chosen.append(rows().value(m_list->indexOfTopLevelItem(item)));
    const int current = rows().value(m_list->currentIndex().row(), objectsRow);
    canvas()->layerChoice().choose(chosen.contains(current) ? current : chosen.value(0, canvas()->layer()),
                                   chosen);
}

void LayersPanel::rename(QTreeWidgetItem* item)
{
    if (m_isRefreshing)
        return;
    // The name's editor commits when the panel is disabled, by which time the map has gone.
    if (!canvas()) {
        m_shown.clear();
        return;
    }
    // The list is rebuilt, which must wait until it has finished with its editor.
    const QString title = item->text(TitleColumn).trimmed();
    const int layer = rows().value(m_list->indexOfTopLevelItem(item));
    QTimer::singleShot(0, canvas(), [this, title, layer, edited = canvas()] {
        m_shown.clear();
        if (canvas() != edited || layer >= std::ssize(canvas()->map().layers))
            return;
        change(tr("Rename Layer"), [&](Edit& edit, const Id& map, int) {
            if (!title.isEmpty())
                renameLayer(edit, map, layer, title);
            return layer;
        });
        canvas()->setFocus();
    });
}

void LayersPanel::add(bool isOverlay, bool copiesCurrent)
{
    const TileMap map = canvas()->map();
    const int current = canvas()->layer();
    if (copiesCurrent && (map.layers.empty() || !map.layers[current].file))
        return;
    Edit edit(canvas()->workbench().document(), copiesCurrent ? tr("Duplicate Layer") : tr("New Layer"));
    const QSize size = map.bounds().isEmpty() ? usualMapSize : map.bounds().size();
    const int added = copiesCurrent ? addLayer(edit, map.id, layerTitle(map, current),
                                               map.layers[current].isOverlay, map.layers[current].file->cells)
                                    : addLayer(edit, map.id, tr("layer"), isOverlay, TileLayer(size));
    edit.commit();
    canvas()->layerChoice().choose(added);
}

void LayersPanel::moveToRow(int row)
{
    QList<int> order = canvas() ? rows() : QList<int>();
    if (row < 0 || row >= order.size())
        return;
    change(tr("Move Layer"), [&](Edit& edit, const Id& map, int layer) {
        order.move(order.indexOf(layer), row);
        const bool isOverlay = row < order.indexOf(objectsRow);
        order.removeOne(objectsRow);
        const auto to = static_cast<int>(order.size() - 1 - order.indexOf(layer));
        moveLayer(edit, map, layer, to, isOverlay);
        return to;
    });
}

bool LayersPanel::eventFilter(QObject*, QEvent* event)
{
    if (!canvas())
        return false;
    if (event->type() == QEvent::Drop && static_cast<QDropEvent*>(event)->source() == m_list) {
        const QPoint at = static_cast<QDropEvent*>(event)->position().toPoint();
        int gap = 0;
        while (gap < m_list->topLevelItemCount() &&
               m_list->visualItemRect(m_list->topLevelItem(gap)).center().y() < at.y())
            ++gap;
        const int row = gap > rows().indexOf(canvas()->layer()) ? gap - 1 : gap;
        QTimer::singleShot(0, this, [this, row] { moveToRow(row); });
        // The list must end its drag, but leave its rows to follow the map.
        QDragLeaveEvent leave;
        QCoreApplication::sendEvent(m_list->viewport(), &leave);
        event->ignore();
        return true;
    }
    if (event->type() != QEvent::MouseButtonPress && event->type() != QEvent::MouseButtonDblClick)
        return false;
    const auto* mouse = static_cast<QMouseEvent*>(event);
    const QModelIndex index = m_list->indexAt(mouse->position().toPoint());
    if (!index.isValid() || mouse->button() != Qt::LeftButton)
        return false;
    const int layer = rows().value(index.row());
    if (index.column() != TitleColumn)
        toggle(layer, index.column());
    else if (layer == objectsRow)
        m_toolbox.set(&ToolSettings::tool, Tool::Objects);
    return index.column() != TitleColumn || layer == objectsRow;
}

} // namespace ws
