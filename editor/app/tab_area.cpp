#include "editor/app/tab_area.h"

#include "editor/workbench/colors.h"
#include "editor/workbench/workbench.h"

#include <QMouseEvent>
#include <QPainter>
#include <QTabBar>

namespace ws {

TabArea::TabArea(QWidget* parent) : QTabWidget(parent)
{
    setDocumentMode(true);
    setTabsClosable(true);
    setMovable(true);
    tabBar()->installEventFilter(this);
    connect(this, &QTabWidget::tabCloseRequested, this, &TabArea::closeTab);
}

QWidget* TabArea::open(const QString& key, const std::function<QWidget*()>& make)
{
    QWidget* page = m_pages.value(key);
    if (!page) {
        page = make();
        if (!page)
            return nullptr;
        m_pages.insert(key, page);
        const auto label = [this, page] {
            constexpr int widest = 220;
            const QString title = fontMetrics().elidedText(page->windowTitle(), Qt::ElideMiddle, widest);
            setTabText(indexOf(page), plainMenuText(title));
            setTabIcon(indexOf(page), page->windowIcon());
        };
        addTab(page, {});
        label();
        connect(page, &QWidget::windowTitleChanged, this, label);
        connect(page, &QWidget::windowIconChanged, this, label);
    }
    setCurrentWidget(page);
    page->setFocus();
    return page;
}

void TabArea::closeTab(int index)
{
    QWidget* page = widget(index);
    if (!page || !page->close())
        return;
    m_pages.remove(m_pages.key(page));
    removeTab(indexOf(page));
    page->deleteLater();
}

bool TabArea::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == tabBar() && event->type() == QEvent::MouseButtonRelease) {
        const auto* mouse = static_cast<QMouseEvent*>(event);
        if (mouse->button() == Qt::MiddleButton)
            closeTab(tabBar()->tabAt(mouse->position().toPoint()));
    }
    return QTabWidget::eventFilter(watched, event);
}

void TabArea::paintEvent(QPaintEvent* event)
{
    if (count() > 0)
        return QTabWidget::paintEvent(event);
    QPainter painter(this);
    painter.setPen(toneColor(palette(), Tone::Muted));
    painter.drawText(
        rect(), Qt::AlignCenter | Qt::TextWordWrap,
        tr("Double-click a place in the World panel to open it,\nor press %1 to go to any object.")
            .arg(QKeySequence(Qt::CTRL | Qt::Key_P).toString(QKeySequence::NativeText)));
}

} // namespace ws
