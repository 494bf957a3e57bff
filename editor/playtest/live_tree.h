#pragma once

#include "editor/playtest/play_test.h"

#include <QTreeWidget>

namespace ws {

/// The objects of the game in play, each under what holds it. Those that play has changed are marked.
/// It asks only about the branches that are open.
class LiveTree : public QTreeWidget {
    Q_OBJECT

public:
    explicit LiveTree(PlayTest& test);

    void refresh();
    /// Opens the branches down to the object, and selects it if it is listed.
    void reveal(const Id& id);

signals:
    void objectChosen(const ws::Id& id);

private:
    void syncChildren(const ws::State& state, QTreeWidgetItem& parent, const QStringList& ids);

    PlayTest& m_test;
    Id m_wanted;
};

/// In bold and in colour, or else as usual.
void markChanged(QTreeWidgetItem& item, int column, bool changed);

} // namespace ws
