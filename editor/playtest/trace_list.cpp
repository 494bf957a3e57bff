#include "editor/playtest/trace_list.h"

#include "editor/workbench/colors.h"
#include "editor/workbench/workbench.h"

#include <QHeaderView>
#include <QScrollBar>

namespace ws {
namespace {

constexpr int mostTraceLines = 2000;
constexpr int pathRole = Qt::UserRole;
constexpr int lineRole = Qt::UserRole + 1;

} // namespace

TraceList::TraceList(PlayTest& test, Navigator& navigator)
{
    setObjectName(u"trace"_s);
    setAccessibleName(tr("Trace"));
    setHeaderLabels({tr("What happened"), tr("Source")});
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->resizeSection(1, fontMetrics().averageCharWidth() * 15);
    connect(&test, &PlayTest::restarted, this, &QTreeWidget::clear);
    connect(&test, &PlayTest::traced, this, [this](const QList<link::TraceLine>& lines) {
        const bool wasAtEnd = verticalScrollBar()->value() == verticalScrollBar()->maximum();
        for (const link::TraceLine& line : lines)
            add(line);
        while (topLevelItemCount() > mostTraceLines)
            delete topLevelItem(0);
        if (wasAtEnd)
            scrollToBottom();
    });
    const auto goToSource = [&navigator](const QTreeWidgetItem* item) {
        if (const QString path = item->data(1, pathRole).toString(); !path.isEmpty())
            emit navigator.sourceRequested({path, item->data(1, lineRole).toInt()});
    };
    connect(this, &QTreeWidget::itemActivated, this, goToSource);
    connect(this, &QTreeWidget::itemClicked, this, [goToSource](const QTreeWidgetItem* item, int column) {
        if (column == 1)
            goToSource(item);
    });
}

void TraceList::add(const link::TraceLine& line)
{
    using Kind = link::TraceLine::Kind;
    const QString text = (line.kind == Kind::Command ? u"> "_s : u"    "_s) + line.text.simplified();
    // A rule that runs every minute would soon push all else out of sight.
    const bool repeats = topLevelItemCount() > 0 && line.kind != Kind::Command && line.text == m_last.text;
    m_repeats = repeats ? m_repeats + 1 : 1;
    m_last = line;
    if (repeats)
        return topLevelItem(topLevelItemCount() - 1)
            ->setText(0, u"%1  ×%2"_s.arg(text, QString::number(m_repeats)));

    auto* item = new QTreeWidgetItem(this, {text});
    item->setToolTip(0, plainToolTip(line.text));
    if (line.kind == Kind::Command) {
        QFont bold;
        bold.setBold(true);
        item->setFont(0, bold);
    } else if (line.kind != Kind::Rule) {
        item->setForeground(0,
                            toneColor(palette(), line.kind == Kind::Problem ? Tone::Error : Tone::Warning));
    }
    if (line.where.path.isEmpty())
        return;
    const QString source = line.where.path + u':' + QString::number(line.where.line);
    item->setText(1, source.section(u'/', -1));
    item->setToolTip(1, plainToolTip(source));
    item->setForeground(1, toneColor(palette(), Tone::Accent));
    item->setData(1, pathRole, line.where.path);
    item->setData(1, lineRole, line.where.line);
}

} // namespace ws
