#include "editor/pickers/search_dialog.h"

#include "editor/workbench/colors.h"

#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTimer>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace ws {
namespace {

class SearchItem : public QTreeWidgetItem {
public:
    explicit SearchItem(const SearchDialog::Entry& entry)
        : QTreeWidgetItem({entry.text, entry.detail}), m_icon(entry.icon)
    {
    }

    QVariant data(int column, int role) const override
    {
        if (column == 0 && role == Qt::DecorationRole && m_icon)
            return m_icon();
        if (column == 1 && role == Qt::ForegroundRole)
            return toneColor(treeWidget()->palette(), Tone::Muted);
        if (column == 1 && role == Qt::TextAlignmentRole)
            return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
        return QTreeWidgetItem::data(column, role);
    }

private:
    std::function<QIcon()> m_icon;
};

} // namespace

SearchDialog::SearchDialog(QWidget* parent, const QString& title, const QString& prompt, Search search)
    : QDialog(parent), m_search(std::move(search)), m_line(new QLineEdit), m_list(new QTreeWidget),
      m_searchOn(new QTimer(this))
{
    setWindowTitle(title);
    resize(560, 420);
    m_line->setPlaceholderText(prompt);
    m_line->installEventFilter(this);
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->header()->setSectionResizeMode(QHeaderView::Stretch);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_line);
    layout->addWidget(m_list);

    m_searchOn->setSingleShot(true);
    connect(m_searchOn, &QTimer::timeout, this, &SearchDialog::refresh);
    connect(m_line, &QLineEdit::textChanged, this, &SearchDialog::refresh);
    connect(m_list, &QTreeWidget::itemClicked, this, &QDialog::accept);
    connect(m_line, &QLineEdit::returnPressed, this, [this] {
        while (m_searchOn->isActive())
            refresh();
        if (m_list->currentItem())
            accept();
    });
    refresh();
}

std::optional<QString> SearchDialog::pick()
{
    if (exec() != Accepted || !m_list->currentItem())
        return std::nullopt;
    return m_shownKeys.at(m_list->currentIndex().row());
}

bool SearchDialog::eventFilter(QObject* watched, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    const bool movesInList =
        key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown;
    if (watched != m_line || !movesInList)
        return QDialog::eventFilter(watched, event);
    QCoreApplication::sendEvent(m_list, event);
    return true;
}

void SearchDialog::refresh()
{
    const Matches matches = m_search(m_line->text());
    if (matches.isComplete)
        m_searchOn->stop();
    else
        m_searchOn->start();
    QStringList keys;
    for (const Entry& entry : matches.entries)
        keys.append(entry.key);
    if (std::exchange(m_shownKeys, keys) == keys)
        return;
    QList<QTreeWidgetItem*> items;
    for (const Entry& entry : matches.entries)
        items.append(new SearchItem(entry));
    m_list->clear();
    m_list->addTopLevelItems(items);
    m_list->setCurrentItem(items.value(0));
}

} // namespace ws
