#pragma once

#include "core/render/renderer.h"
#include "player/window/theme.h"
#include "player/window/things.h"

class QTreeWidget;
class QTreeWidgetItem;

namespace ws {

/// The inventory, what is near and the exits, as links with pictures.
class ThingsPanel : public theme::Panel {
    Q_OBJECT

public:
    explicit ThingsPanel(Renderer& renderer);

    void refresh(const State& state, const QRect& tilesInSight);
    /// Leaves W, S and E to its parent, as where letters are for the command line.
    void setLeavesLetters(bool leaves) { m_leavesLetters = leaves; }
    QSize sizeHint() const override;

signals:
    /// `at` is where its menu belongs, on the screen.
    void thingChosen(const ws::Id& thing, QPoint at);
    void actionChosen(const ws::Action& action);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void choose(QTreeWidgetItem* item);
    void moveSelection(int by);

    Renderer& m_renderer;
    QTreeWidget* m_tree;
    std::vector<ThingsLine> m_lines;
    QList<QImage> m_sprites;
    QList<QTreeWidgetItem*> m_items;
    int m_iconSide = 0;
    bool m_leavesLetters = false;
};

} // namespace ws
