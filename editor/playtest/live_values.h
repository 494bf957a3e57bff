#pragma once

#include "editor/playtest/play_test.h"

#include <QTreeWidget>

namespace ws {

/// One object's values in the game in play. They can be edited, and watched.
class LiveValues : public QTreeWidget {
    Q_OBJECT

public:
    enum Column { Name, Value, Pause };

    LiveValues(PlayTest& test, Navigator& navigator);

    const Id& object() const { return m_object; }
    void showObject(const Id& id);
    /// Lists a property that the object does not have yet, to set or watch it.
    void addProperty(const QString& name);
    void refresh();

protected:
    bool event(QEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    bool edit(const QModelIndex& index, EditTrigger trigger, QEvent* event) override;

private:
    QStringList namesOf(const ws::State& state) const;
    void takeEdit(QTreeWidgetItem* item, int column);
    void goToSource(const QString& name);

    PlayTest& m_test;
    Navigator& m_navigator;
    Id m_object;
    QStringList m_added;
};

} // namespace ws
