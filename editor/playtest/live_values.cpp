#include "editor/playtest/live_values.h"

#include "editor/playtest/live_tree.h"
#include "editor/workbench/workbench.h"

#include <QContextMenuEvent>
#include <QHeaderView>
#include <QMenu>

namespace ws {
namespace {

QString valueInSheets(const ws::State& state, const Id& id, const QString& name)
{
    if (!isPlacementName(name))
        return state.definition().value(state.sheetOf(id), name);
    const Placement placement = state.definition().placement(id);
    if (name == u"location" || name == u"relation")
        return name == u"location" ? placement.location : placement.relation;
    return placement.tile ? QString::number(name == u"x" ? placement.tile->x() : placement.tile->y())
                          : QString();
}

} // namespace

LiveValues::LiveValues(PlayTest& test, Navigator& navigator) : m_test(test), m_navigator(navigator)
{
    setObjectName(u"liveValues"_s);
    setAccessibleName(tr("Values in play"));
    setHeaderLabels({tr("Property"), tr("Value"), tr("Pause")});
    headerItem()->setToolTip(Pause, tr("Pause the clock when this value changes, or this rule runs"));
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setEditTriggers(DoubleClicked | EditKeyPressed);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(Value, QHeaderView::Stretch);
    header()->setSectionResizeMode(Pause, QHeaderView::ResizeToContents);
    header()->resizeSection(Name, fontMetrics().averageCharWidth() * 18);
    connect(this, &QTreeWidget::itemChanged, this, &LiveValues::takeEdit);
    connect(this, &QTreeWidget::itemActivated, this, [this](QTreeWidgetItem* item) {
        if (isRuleName(item->text(Name)))
            goToSource(item->text(Name));
        else if (state() != EditingState)
            editItem(item, Value);
    });
}

void LiveValues::showObject(const Id& id)
{
    if (std::exchange(m_object, id) != id) {
        m_added.clear();
        clear();
    }
    refresh();
}

void LiveValues::addProperty(const QString& name)
{
    if (name.isEmpty())
        return;
    m_added.append(name);
    refresh();
    for (QTreeWidgetItem* item : findItems(name, Qt::MatchExactly, Name))
        setCurrentItem(item, Value);
}

QStringList LiveValues::namesOf(const ws::State& state) const
{
    QStringList names;
    if (m_object == gameId)
        names = {u"time"_s, u"day"_s, u"score"_s};
    else if (isThing(state.kind(m_object)))
        names = {u"location"_s, u"relation"_s, u"x"_s, u"y"_s};
    QStringList others = state.names(m_object) + m_added;
    others.removeIf(
        [](const QString& name) { return name.startsWith(u"ws.") && !name.startsWith(u"ws.timer."); });
    // Play sets these, though a sheet seldom states them.
    const std::pair<QString, QString> implied[] = {{u"openable"_s, u"open"_s},
                                                   {u"switchable"_s, u"active"_s}};
    for (const auto& [cause, name] : implied) {
        if (state.flag(m_object, cause))
            others.append(name);
    }
    for (const link::Watch& watch : m_test.watches()) {
        if (watch.id == m_object)
            others.append(watch.name);
    }
    others.sort();
    names += others;
    names.removeDuplicates();
    return names;
}

void LiveValues::refresh()
{
    // The running clock must not take a value from under the user's typing.
    if (state() == EditingState)
        return;
    const QSignalBlocker quiet(this);
    const ws::State* game = m_test.state();
    const QStringList names = game && game->exists(m_object) ? namesOf(*game) : QStringList();
    while (topLevelItemCount() > names.size())
        delete topLevelItem(int(names.size()));
    for (int row = 0; row < names.size(); ++row) {
        const QString& name = names[row];
        QTreeWidgetItem& item = row < topLevelItemCount() ? *topLevelItem(row) : *new QTreeWidgetItem(this);
        const QString value = game->get(m_object, name);
        const QString inSheets = valueInSheets(*game, m_object, name);
        const bool changed = name != u"base" && value != inSheets;
        const bool isEditable = !isRuleName(name) && name != u"base" && !value.contains(u'\n');
        item.setFlags(item.flags().setFlag(Qt::ItemIsEditable, isEditable));
        item.setText(Name, name);
        item.setText(Value, value.simplified());
        item.setToolTip(Value, plainToolTip(changed ? tr("The sheets say: %1").arg(inSheets) : value));
        item.setCheckState(Pause, m_test.watches().contains(link::Watch{m_object, name}) ? Qt::Checked
                                                                                         : Qt::Unchecked);
        markChanged(item, Name, changed);
        markChanged(item, Value, changed);
    }
}

bool LiveValues::event(QEvent* event)
{
    // Elsewhere in the window, F2 renames the selected object.
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_F2) {
        event->accept();
        return true;
    }
    return QTreeWidget::event(event);
}

bool LiveValues::edit(const QModelIndex& index, EditTrigger trigger, QEvent* event)
{
    if (index.column() == Pause)
        return QTreeWidget::edit(index, NoEditTriggers, event);
    return QTreeWidget::edit(index.siblingAtColumn(Value), trigger, event);
}

void LiveValues::takeEdit(QTreeWidgetItem* item, int column)
{
    if (column == Value)
        m_test.send(link::SetValue{m_object, item->text(Name), item->text(Value).trimmed()});
    else if (column == Pause)
        m_test.setWatched({m_object, item->text(Name)}, item->checkState(Pause) == Qt::Checked);
}

void LiveValues::goToSource(const QString& name)
{
    const ws::State* game = m_test.state();
    if (const Stated stated = game ? game->definition().stated(game->sheetOf(m_object), name) : Stated())
        emit m_navigator.sourceRequested(stated.where());
}

void LiveValues::contextMenuEvent(QContextMenuEvent* event)
{
    const ws::State* game = m_test.state();
    if (!currentItem() || !game)
        return;
    const QString name = currentItem()->text(Name);
    QMenu menu;
    menu.addAction(tr("&Reset to the Sheets' Value"), this,
                   [&] { m_test.send(link::SetValue{m_object, name, {}}); })
        ->setEnabled(currentItem()->font(Name).bold());
    menu.addAction(tr("Go to &Source"), this, [&] { goToSource(name); })
        ->setEnabled(bool(game->definition().stated(game->sheetOf(m_object), name)));
    menu.exec(event->globalPos());
}

} // namespace ws
