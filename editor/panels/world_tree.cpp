#include "editor/panels/world_tree.h"

#include "editor/edits/objects.h"
#include "editor/panels/outline.h"
#include "editor/panels/placing.h"
#include "editor/panels/word_dialog.h"
#include "editor/pickers/object_actions.h"
#include "editor/workbench/colors.h"

#include <QDrag>
#include <QDropEvent>
#include <QHeaderView>
#include <QMimeData>
#include <QPainter>
#include <QScopedValueRollback>
#include <algorithm>

namespace ws {
namespace {

constexpr qsizetype rowsPerPage = 200;
constexpr qsizetype mostMatches = 100;
/// Followed by the node whose next page the row stands for.
const QString morePrefix = u"/more/"_s;

} // namespace

/// Asks the world for what it shows only when it is drawn.
class WorldTree::Row : public QTreeWidgetItem {
public:
    Row(Workbench& workbench, QString key) : node(std::move(key)), m_workbench(workbench)
    {
        if (!outline::isObject(node))
            setFlags(Qt::ItemIsEnabled);
    }

    QVariant data(int column, int role) const override
    {
        const Definition& definition = m_workbench.document().definition();
        const bool isMore = node.startsWith(morePrefix);
        if (role == Qt::DisplayRole && column == 1)
            return outline::relationOf(definition, node);
        if (role == Qt::DisplayRole)
            return isMore ? WorldTree::tr("Show more…") : outline::labelOf(definition, node);
        if (role == Qt::DecorationRole && column == 0 && !isMore)
            return m_icon.isNull() ? m_icon = findIcon() : m_icon;
        if (role == Qt::ForegroundRole && (column == 1 || isMore))
            return toneColor(treeWidget()->palette(), isMore ? Tone::Accent : Tone::Muted);
        if (role == Qt::ToolTipRole && outline::isObject(node))
            return plainToolTip(u"%1 (%2)"_s.arg(node, definition.base(node)));
        return {};
    }

    void forgetIcon() { m_icon = {}; }

    QString node;
    QString holder;
    QString sortKey;

private:
    QIcon findIcon() const
    {
        if (outline::isObject(node))
            return objectIcon(m_workbench, node);
        if (node.startsWith(outline::verbPrefix))
            return kindIcon(Kind::Verb);
        return node.startsWith(outline::relationPrefix) ? kindIcon(Kind::Relation) : ws::icon(u"folder"_s);
    }

    Workbench& m_workbench;
    mutable QIcon m_icon;
};

WorldTree::WorldTree(Workbench& workbench, QWidget* parent) : QTreeWidget(parent), m_workbench(workbench)
{
    setColumnCount(2);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIconSize({16, 16});
    setSelectionMode(ExtendedSelection);
    setDragDropMode(DragDrop);
    setExpandsOnDoubleClick(false);
    setAutoExpandDelay(700);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->resizeSection(1, fontMetrics().horizontalAdvance(tr("between")) + 10);

    connect(this, &QTreeWidget::itemExpanded, this, [this](QTreeWidgetItem* item) {
        const QString node = static_cast<Row*>(item)->node;
        if (m_search)
            return;
        m_unfolded.insert(node);
        if (!m_limits.contains(node))
            fill(node, rowsPerPage);
    });
    connect(this, &QTreeWidget::itemCollapsed, this,
            [this](QTreeWidgetItem* item) { m_unfolded.remove(static_cast<Row*>(item)->node); });
    connect(this, &QTreeWidget::itemSelectionChanged, this, [this] {
        if (m_isShowing)
            return;
        const QScopedValueRollback showing(m_isShowing, true);
        QStringList ids;
        for (const QTreeWidgetItem* item : selectedItems())
            ids.append(static_cast<const Row*>(item)->node);
        m_workbench.navigator().select(ids);
    });
    connect(this, &QTreeWidget::itemActivated, this, &WorldTree::activate);
    connect(this, &QTreeWidget::itemClicked, this, [this](QTreeWidgetItem* item) {
        if (static_cast<Row*>(item)->node.startsWith(morePrefix))
            activate(item);
    });
    connect(&workbench.document(), &Document::changed, this, &WorldTree::follow);
    connect(&workbench.navigator(), &Navigator::selectionChanged, this, [this] {
        if (!m_isShowing)
            showSelection(true);
    });
    m_searchOn.setSingleShot(true);
    connect(&m_searchOn, &QTimer::timeout, this, &WorldTree::searchOn);

    if (const Id start = placeAround(definition(), definition().player()); !start.isEmpty()) {
        for (QString node = start; node != outline::root; node = outline::parentOf(definition(), node))
            m_unfolded.insert(node);
    }
    rebuild();
}

QModelIndex WorldTree::indexOf(const QString& node) const
{
    return indexFromItem(m_rows.value(node));
}

QString WorldTree::nodeAt(const QModelIndex& index) const
{
    return index.isValid() ? static_cast<const Row*>(itemFromIndex(index))->node : outline::root;
}

void WorldTree::setFilter(const QString& typed)
{
    m_search.reset();
    if (!typed.trimmed().isEmpty())
        m_search.emplace(definition(), typed, ObjectFilter(), mostMatches);
    rebuild();
}

void WorldTree::rebuild()
{
    const QScopedValueRollback showing(m_isShowing, true);
    m_searchOn.stop();
    m_rows.clear();
    m_limits.clear();
    clear();
    if (m_search)
        return searchOn();
    fill(outline::root, rowsPerPage);
    showSelection(true);
}

void WorldTree::searchOn()
{
    const QScopedValueRollback showing(m_isShowing, true);
    // Several of these may run before a keystroke is drawn, which also has the rows to make.
    constexpr int slice = 1;
    if (m_search->step(slice))
        m_searchOn.start();
    const qsizetype rows = m_rows.size();
    for (const Id& id : m_search->found()) {
        if (!m_rows.contains(id))
            unfoldTo(id);
    }
    if (m_rows.size() != rows)
        showSelection(false);
    if (m_search->isCutShort())
        m_workbench.showStatus(tr("Showing the first %1 matches").arg(mostMatches));
}

void WorldTree::fill(const QString& node, qsizetype limit)
{
    const QScopedValueRollback showing(m_isShowing, true);
    m_limits.insert(node, limit);
    const QStringList children = outline::childrenOf(definition(), node, limit + 1);
    for (const QString& child : children.mid(0, limit)) {
        if (!m_rows.contains(child))
            addRow(child);
    }
    Row* more = m_rows.value(morePrefix + node);
    if (children.size() > limit && !more)
        addRow(morePrefix + node);
    else if (children.size() <= limit)
        removeRow(more);
}

WorldTree::Row* WorldTree::addRow(const QString& node)
{
    auto* row = new Row(m_workbench, node);
    const bool isMore = node.startsWith(morePrefix);
    row->holder = isMore ? node.mid(morePrefix.size()) : outline::parentOf(definition(), node);
    row->sortKey = isMore ? u"9"_s : outline::sortKeyOf(definition(), node);
    if (!m_search && !isMore && !outline::childrenOf(definition(), node, 1).isEmpty())
        row->setChildIndicatorPolicy(QTreeWidgetItem::ShowIndicator);

    QTreeWidgetItem* parent = row->holder == outline::root ? invisibleRootItem() : m_rows.value(row->holder);
    int low = 0;
    for (int high = parent->childCount(); low < high;) {
        const int middle = (low + high) / 2;
        if (static_cast<Row*>(parent->child(middle))->sortKey < row->sortKey)
            low = middle + 1;
        else
            high = middle;
    }
    // The view is then laid out once, rather than for each row.
    scheduleDelayedItemsLayout();
    parent->insertChild(low, row);
    m_rows.insert(node, row);
    if (!m_search && m_unfolded.contains(node))
        row->setExpanded(true);
    return row;
}

void WorldTree::removeRow(Row* row)
{
    if (!row)
        return;
    QList<Row*> gone{row};
    while (!gone.isEmpty()) {
        const Row* each = gone.takeLast();
        m_rows.remove(each->node);
        m_limits.remove(each->node);
        for (int index = 0; index < each->childCount(); ++index)
            gone.append(static_cast<Row*>(each->child(index)));
    }
    delete row;
}

void WorldTree::updateArrow(const QString& node)
{
    if (Row* row = m_rows.value(node); row && !m_search) {
        const auto policy = outline::childrenOf(definition(), node, 1).isEmpty()
                                ? QTreeWidgetItem::DontShowIndicatorWhenChildless
                                : QTreeWidgetItem::ShowIndicator;
        if (policy != row->childIndicatorPolicy())
            row->setChildIndicatorPolicy(policy);
    }
}

void WorldTree::updateRow(const QString& node)
{
    const bool exists = definition().contains(node);
    const QString holder = exists ? outline::parentOf(definition(), node) : outline::root;
    Row* row = m_rows.value(node);
    if (row && exists && row->holder == holder && row->sortKey == outline::sortKeyOf(definition(), node))
        return row->forgetIcon();
    const bool wasShown = row != nullptr;
    if (wasShown) {
        const QString oldHolder = row->holder;
        removeRow(row);
        updateArrow(oldHolder);
    }
    if (!exists)
        return;
    updateArrow(holder);
    if (m_search && wasShown)
        unfoldTo(node);
    else if (m_limits.contains(holder) && (wasShown || !m_rows.contains(morePrefix + holder)))
        addRow(node);
}

void WorldTree::follow(const DocumentChange& change)
{
    const auto isCsv = [](const QString& path) { return hasExtension(path, u".csv"); };
    if (change.objects.isEmpty() && std::ranges::all_of(change.paths, isCsv))
        return;
    if (change.objects.size() > rowsPerPage * 5)
        return rebuild();
    const QScopedValueRollback showing(m_isShowing, true);
    const bool someHadNoRow =
        std::ranges::any_of(change.objects, [this](const Id& id) { return !m_rows.contains(id); });
    for (const Id& id : change.objects)
        updateRow(id);
    // Nothing tells which folded row such an object has left.
    for (auto row = m_rows.cbegin(); someHadNoRow && row != m_rows.cend(); ++row) {
        if ((*row)->childCount() == 0 && (*row)->childIndicatorPolicy() == QTreeWidgetItem::ShowIndicator)
            updateArrow(row.key());
    }
    // Verbs and relations are no objects, so no change names them.
    if (Row* words = m_rows.value(outline::words); words && m_limits.contains(outline::words)) {
        const QStringList present = outline::childrenOf(definition(), outline::words, rowsPerPage);
        for (int index = words->childCount() - 1; index >= 0; --index) {
            if (auto* row = static_cast<Row*>(words->child(index)); !present.contains(row->node))
                removeRow(row);
        }
        fill(outline::words, rowsPerPage);
    }
    for (const QString& group : {outline::tilesets, outline::words}) {
        if (!m_search && !m_rows.contains(group) && !outline::childrenOf(definition(), group, 1).isEmpty())
            addRow(group);
    }
    if (change.objects.isEmpty()) {
        for (Row* row : std::as_const(m_rows))
            row->forgetIcon();
    } else {
        showSelection(false);
    }
    viewport()->update();
}

WorldTree::Row* WorldTree::unfoldTo(const QString& node)
{
    if (const QString holder = outline::parentOf(definition(), node); holder != outline::root) {
        Row* above = unfoldTo(holder);
        if (!above->isExpanded())
            above->setExpanded(true);
    }
    Row* row = m_rows.value(node);
    return row ? row : addRow(node);
}

void WorldTree::showSelection(bool reveal)
{
    constexpr qsizetype mostRevealed = 50;
    const QScopedValueRollback showing(m_isShowing, true);
    const QStringList& ids = m_workbench.navigator().selection();
    for (const Id& id : reveal && !m_search ? ids.mid(0, mostRevealed) : QStringList()) {
        if (definition().contains(id))
            unfoldTo(id);
    }
    QItemSelection rows;
    for (const Id& id : ids) {
        if (const QModelIndex index = indexOf(id); index.isValid())
            rows.select(index, index);
    }
    selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    if (reveal && !rows.isEmpty()) {
        selectionModel()->setCurrentIndex(rows.first().topLeft(), QItemSelectionModel::NoUpdate);
        scrollTo(rows.first().topLeft());
    }
}

void WorldTree::activate(QTreeWidgetItem* item)
{
    const QString node = static_cast<Row*>(item)->node;
    const QString name = node.section(u'/', -1);
    if (node.startsWith(morePrefix)) {
        // Later, since this may remove the row whose click is being handled.
        QTimer::singleShot(0, this, [this, holder = node.mid(morePrefix.size())] {
            if (m_limits.contains(holder))
                fill(holder, m_limits[holder] + rowsPerPage);
        });
    } else if (node.startsWith(outline::verbPrefix)) {
        editWord(m_workbench, Kind::Verb, name);
    } else if (node.startsWith(outline::relationPrefix)) {
        editWord(m_workbench, Kind::Relation, name);
    } else if (outline::isObject(node)) {
        revealObject(m_workbench, node);
    } else {
        item->setExpanded(!item->isExpanded());
    }
}

void WorldTree::startDrag(Qt::DropActions /*actions*/)
{
    const QStringList ids = m_workbench.navigator().selection();
    if (ids.isEmpty())
        return;
    auto* data = new QMimeData;
    data->setData(objectsMimeType, ids.join(u'\n').toUtf8());
    auto* drag = new QDrag(this);
    drag->setMimeData(data);
    drag->setPixmap(objectIcon(m_workbench, ids.first()).pixmap(32));
    drag->exec(Qt::MoveAction | Qt::CopyAction, Qt::MoveAction);
}

void WorldTree::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(event->mimeData()->hasFormat(objectsMimeType) ||
                       event->mimeData()->hasFormat(baseMimeType));
    if (event->isAccepted())
        setState(DraggingState);
}

void WorldTree::dragMoveEvent(QDragMoveEvent* event)
{
    // For its scrolling and unfolding.
    QTreeWidget::dragMoveEvent(event);
    const QString node = nodeAt(indexAt(event->position().toPoint()));
    const Status allowed = canDropOn(definition(), node, *event->mimeData());
    m_dropTarget = allowed ? node : QString();
    viewport()->update();
    m_workbench.showStatus(allowed.error());
    event->setAccepted(static_cast<bool>(allowed));
}

void WorldTree::drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    QTreeWidget::drawRow(painter, option, index);
    if (state() == DraggingState && nodeAt(index) == m_dropTarget) {
        painter->setPen(palette().color(QPalette::Highlight));
        painter->drawRect(QRect(0, option.rect.top(), viewport()->width() - 1, option.rect.height() - 1));
    }
}

void WorldTree::dropEvent(QDropEvent* event)
{
    stopAutoScroll();
    setState(NoState);
    viewport()->update();
    const QPoint point = event->position().toPoint();
    const QString node = nodeAt(indexAt(point));
    event->setAccepted(static_cast<bool>(canDropOn(definition(), node, *event->mimeData())));
    if (event->isAccepted())
        dropOn(m_workbench, node, *event->mimeData(), viewport()->mapToGlobal(point));
}

} // namespace ws
