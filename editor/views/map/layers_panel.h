#pragma once

#include "editor/views/map/map_panel.h"

class QSlider;
class QTreeWidget;
class QTreeWidgetItem;

namespace ws {

/// The map's layers, topmost first, with a row for the objects between them.
class LayersPanel : public MapPanel {
    Q_OBJECT

public:
    explicit LayersPanel(Toolbox& toolbox);

    /// What the panel can do, for the menus too.
    const QList<QAction*>& commands() const { return m_commands; }
    QSize sizeHint() const override { return {260, 170}; }

protected:
    void refresh() override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void makeCommands();
    /// The layer of each row, or objectsRow.
    QList<int> rows() const;
    void change(const QString& label, const std::function<int(Edit&, const Id& map, int layer)>& apply);
    void toggle(int layer, int column);
    void chooseFromList();
    void rename(QTreeWidgetItem* item);
    void add(bool isOverlay, bool copiesCurrent);
    void moveToRow(int row);

    Toolbox& m_toolbox;
    QTreeWidget* m_list;
    QSlider* m_opacity;
    QList<QAction*> m_commands;
    QStringList m_shown;
    int m_slide = 0;
    bool m_isRefreshing = false;
};

} // namespace ws
