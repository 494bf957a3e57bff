#include "editor/playtest/live_tree.h"

#include "core/sim/scope.h"
#include "editor/workbench/colors.h"

#include <QHeaderView>
#include <algorithm>

namespace ws {
namespace {

constexpr qsizetype mostRowsInBranch = 200;
constexpr int objectRole = Qt::UserRole;
/// The branch of things that are nowhere. No object has this id.
const Id offStage = u"(off stage)"_s;

bool hasBeenPlayed(const ws::State& state, const Id& id)
{
    const QMap<QString, QString> values = state.overlay().values.value(id);
    return state.placement(id) != state.definition().placement(id) ||
           std::any_of(values.keyBegin(), values.keyEnd(),
                       [](const QString& name) { return !name.startsWith(u"ws."); });
}

QString whereItIs(const ws::State& state, const Id& id)
{
    const Placement placement = state.placement(id);
    if (placement.tile)
        return writePoint(*placement.tile);
    return placement.location.isEmpty() || isPlace(state.kind(placement.location)) ? QString()
                                                                                   : placement.relation;
}

/// The player first, then `wanted` even if it lies past the limit.
QStringList listedIn(const ws::State& state, const Id& holder, const Id& wanted)
{
    QStringList ids;
    const auto add = [&](const Id& id) {
        if (!isPlace(state.kind(id)) && id != gameId && !ids.contains(id))
            ids.append(id);
    };
    const Id location = holder == offStage ? Id() : holder;
    if (state.location(state.player()) == location)
        add(state.player());
    QStringList all = holder == offStage ? state.overlay().placements.keys() : state.children(holder);
    if (holder == offStage) {
        all.removeIf([&](const Id& id) { return !state.location(id).isEmpty(); });
        all.sort();
    }
    for (const Id& id : all.first(std::min(all.size(), mostRowsInBranch)))
        add(id);
    if (state.exists(wanted) && state.location(wanted) == location)
        add(wanted);
    return ids;
}

} // namespace

void markChanged(QTreeWidgetItem& item, int column, bool changed)
{
    QFont bold;
    bold.setBold(true);
    item.setData(column, Qt::FontRole, changed ? QVariant(bold) : QVariant());
    item.setData(column, Qt::ForegroundRole,
                 changed ? QVariant(toneColor(item.treeWidget()->palette(), Tone::Accent)) : QVariant());
}

LiveTree::LiveTree(PlayTest& test) : m_test(test)
{
    setObjectName(u"liveObjects"_s);
    setAccessibleName(tr("Objects in play"));
    setHeaderLabels({tr("Object"), tr("Where")});
    setUniformRowHeights(true);
    setIndentation(14);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->resizeSection(1, fontMetrics().horizontalAdvance(u"0000 0000"_s));
    connect(this, &QTreeWidget::itemExpanded, this, &LiveTree::refresh);
    connect(this, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        if (item && item->data(0, objectRole) != offStage)
            emit objectChosen(m_wanted = item->data(0, objectRole).toString());
    });
}

void LiveTree::refresh()
{
    const QSignalBlocker quiet(this);
    const ws::State* state = m_test.state();
    if (!state)
        return clear();
    const Id playerPlace = here(*state);
    QStringList roots = {gameId, playerPlace};
    for (const Id& place : state->definition().places()) {
        if (roots.size() > mostRowsInBranch)
            break;
        roots.append(place);
    }
    roots << state->placeOf(m_wanted) << offStage;
    roots.removeAll(Id());
    roots.removeDuplicates();
    syncChildren(*state, *invisibleRootItem(), roots);
}

void LiveTree::syncChildren(const ws::State& state, QTreeWidgetItem& parent, const QStringList& ids)
{
    const auto idAt = [&](int row) { return parent.child(row)->data(0, objectRole).toString(); };
    for (int row = 0; row < ids.size(); ++row) {
        const Id& id = ids[row];
        while (row < parent.childCount() && idAt(row) != id && !ids.mid(row).contains(idAt(row)))
            delete parent.child(row);
        const bool isNew = row == parent.childCount() || idAt(row) != id;
        if (isNew)
            parent.insertChild(row, new QTreeWidgetItem);
        QTreeWidgetItem& item = *parent.child(row);
        item.setData(0, objectRole, id);
        item.setText(0, id == offStage ? tr("Off stage") : id);
        if (id != offStage) {
            item.setText(1, isPlace(state.kind(id)) ? QString() : whereItIs(state, id));
            markChanged(item, 0, hasBeenPlayed(state, id));
        }
        // A place is taken to hold something, which spares listing all of them.
        const bool isBranch = id == offStage || isPlace(state.kind(id)) || !state.children(id).isEmpty();
        item.setChildIndicatorPolicy(isBranch ? QTreeWidgetItem::ShowIndicator
                                              : QTreeWidgetItem::DontShowIndicatorWhenChildless);
        if (isNew && (id == here(state) || id == state.player()))
            item.setExpanded(true);
        if (isNew && id == m_wanted)
            setCurrentItem(&item, 0);
        if (item.isExpanded())
            syncChildren(state, item, listedIn(state, id, m_wanted));
    }
    while (parent.childCount() > ids.size())
        delete parent.child(int(ids.size()));
}

void LiveTree::reveal(const Id& id)
{
    m_wanted = id;
    const ws::State* state = m_test.state();
    if (!state || !state->exists(id))
        return;
    QStringList path = {id};
    while (path.first() != gameId && path.first() != offStage && !isPlace(state->kind(path.first()))) {
        const Id holder = state->location(path.first());
        path.prepend(holder.isEmpty() ? offStage : holder);
    }
    const QSignalBlocker quiet(this);
    QTreeWidgetItem* item = invisibleRootItem();
    for (const Id& step : path) {
        item->setExpanded(true);
        refresh();
        int row = 0;
        while (row < item->childCount() && item->child(row)->data(0, objectRole) != step)
            ++row;
        if (row == item->childCount())
            return;
        item = item->child(row);
    }
    setCurrentItem(item);
}

} // namespace ws
