#pragma once

#include <QHash>
#include <QTimer>
#include <functional>

class QAction;
class QDockWidget;
class QMainWindow;

namespace ws {

/// Hides the title bar of a panel that has a tab, which would only say the same again.
class PanelTitles : public QObject {
public:
    explicit PanelTitles(QMainWindow& window);

    void add(QDockWidget* dock);
    /// On its tab, since the title bar's is then hidden.
    void giveCloseButton(QDockWidget* dock, const std::function<void()>& close);
    void update();
    /// While it is checked every panel has its title bar, by which it can be dragged.
    QAction* arranging() const { return m_arranging; }

private:
    void updateCloseButtons();

    QMainWindow& m_window;
    QAction* m_arranging;
    QList<QDockWidget*> m_docks;
    QHash<QDockWidget*, std::function<void()>> m_closers;
    QTimer m_due;
};

} // namespace ws
