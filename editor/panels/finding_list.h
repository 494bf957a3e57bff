#pragma once

#include "editor/edits/uses.h"

#include <QTreeWidget>

namespace ws {

class Workbench;

/// Lines of the world's files, each with a message. A click or Enter goes to its object, rule or text.
class FindingList : public QTreeWidget {
    Q_OBJECT

public:
    enum Column { Message, Where, Remedy };
    /// More would make the list slow, and nobody reads them.
    static constexpr size_t mostShown = 1000;

    explicit FindingList(Workbench& workbench);

    /// `whenEmpty` is shown in place of an empty list.
    void showFindings(const Occurrences& findings, const QString& whenEmpty);

signals:
    void remedyClicked(int row);
    /// Lets the owner add to the row's menu.
    void menuOpening(int row, QMenu* menu);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void goTo(int row);

    Workbench& m_workbench;
    Occurrences m_findings;
    QString m_whenEmpty;
};

} // namespace ws
