#include "editor/panels/finding_list.h"

#include "editor/pickers/object_actions.h"
#include "editor/workbench/colors.h"
#include "editor/workbench/workbench.h"

#include <QContextMenuEvent>
#include <QHeaderView>
#include <QMenu>
#include <QPainter>
#include <QScrollBar>

namespace ws {
namespace {

class FindingItem : public QTreeWidgetItem {
public:
    using QTreeWidgetItem::QTreeWidgetItem;

    QVariant data(int column, int role) const override
    {
        if (role == Qt::ForegroundRole && column != FindingList::Message)
            return toneColor(treeWidget()->palette(),
                             column == FindingList::Where ? Tone::Muted : Tone::Accent);
        return role == Qt::ToolTipRole ? plainToolTip(text(column)) : QTreeWidgetItem::data(column, role);
    }
};

} // namespace

FindingList::FindingList(Workbench& workbench) : m_workbench(workbench)
{
    setColumnCount(3);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(0);
    header()->setResizeContentsPrecision(50);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(Message, QHeaderView::Stretch);
    connect(this, &QTreeWidget::clicked, this, [this](const QModelIndex& index) {
        if (index.column() == Remedy && !index.data().toString().isEmpty())
            emit remedyClicked(index.row());
        else
            goTo(index.row());
    });
}

void FindingList::showFindings(const Occurrences& findings, const QString& whenEmpty)
{
    m_findings.assign(findings.begin(), findings.begin() + qMin(findings.size(), mostShown));
    m_whenEmpty = whenEmpty;
    QList<QTreeWidgetItem*> items;
    for (const Occurrence& finding : m_findings) {
        const QString where = finding.where.path + u':' + QString::number(finding.where.line);
        items.append(new FindingItem(QStringList{finding.text.left(500).simplified(), where.right(48)}));
    }
    const int scrolled = verticalScrollBar()->value();
    clear();
    addTopLevelItems(items);
    if (scrolled > 0) {
        executeDelayedItemsLayout();
        verticalScrollBar()->setValue(scrolled);
    }
    viewport()->update();
}

void FindingList::goTo(int row)
{
    const Occurrence finding = m_findings.at(row);
    revealLine(m_workbench, finding.where, finding.object, finding.property);
}

void FindingList::paintEvent(QPaintEvent* event)
{
    QTreeWidget::paintEvent(event);
    if (!m_findings.empty())
        return;
    QPainter painter(viewport());
    painter.setPen(toneColor(palette(), Tone::Muted));
    painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, m_whenEmpty);
}

void FindingList::resizeEvent(QResizeEvent* event)
{
    // In a narrow panel the message needs the room more.
    setColumnHidden(Where, width() < 80 * fontMetrics().averageCharWidth());
    QTreeWidget::resizeEvent(event);
}

void FindingList::contextMenuEvent(QContextMenuEvent* event)
{
    const int row = currentIndex().row();
    if (row < 0)
        return;
    QMenu menu;
    emit menuOpening(row, &menu);
    menu.addAction(tr("Show as Text"), this, [this, where = m_findings.at(row).where] {
        emit m_workbench.navigator().sourceRequested(where);
    });
    menu.exec(event->globalPos());
}

void FindingList::keyPressEvent(QKeyEvent* event)
{
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && currentIndex().isValid())
        goTo(currentIndex().row());
    else
        QTreeWidget::keyPressEvent(event);
}

} // namespace ws
