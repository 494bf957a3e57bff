#pragma once

#include "editor/pickers/object_search.h"
#include "editor/workbench/workbench.h"

#include <QTimer>
#include <QTreeWidget>

namespace ws {

/// The world by what holds what. It makes rows only for what is unfolded, a page at a time, so that it
/// costs the same in a world of any size.
class WorldTree : public QTreeWidget {
    Q_OBJECT

public:
    explicit WorldTree(Workbench& workbench, QWidget* parent = nullptr);

    /// Shows only what matches, with what holds it.
    void setFilter(const QString& typed);
    /// Invalid if the node has no row now.
    QModelIndex indexOf(const QString& node) const;
    /// See outline.h. The root for no row.
    QString nodeAt(const QModelIndex& index) const;

protected:
    void startDrag(Qt::DropActions actions) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option,
                 const QModelIndex& index) const override;

private:
    class Row;

    const Definition& definition() const { return m_workbench.document().definition(); }
    void rebuild();
    void fill(const QString& node, qsizetype limit);
    Row* addRow(const QString& node);
    void removeRow(Row* row);
    void updateRow(const QString& node);
    void updateArrow(const QString& node);
    void follow(const DocumentChange& change);
    Row* unfoldTo(const QString& node);
    void showSelection(bool reveal);
    void searchOn();
    void activate(QTreeWidgetItem* item);

    Workbench& m_workbench;
    QHash<QString, Row*> m_rows;
    QHash<QString, qsizetype> m_limits; ///< Of the nodes whose children have rows.
    QSet<QString> m_unfolded;
    std::optional<ObjectSearch> m_search;
    QTimer m_searchOn;
    QString m_dropTarget;
    bool m_isShowing = false;
};

} // namespace ws
