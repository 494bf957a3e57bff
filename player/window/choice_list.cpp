#include "player/window/choice_list.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QScrollBar>
#include <QSlider>
#include <QTimer>

namespace ws {
namespace {

/// Leaves Up and Down to the list, and has its row show that it is the chosen one.
class SidewaysSlider : public QSlider {
public:
    SidewaysSlider() : QSlider(Qt::Horizontal) {}

protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)
            event->ignore();
        else
            QSlider::keyPressEvent(event);
    }

    bool event(QEvent* event) override
    {
        if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
            parentWidget()->update();
        return QSlider::event(event);
    }
};

class SliderRow : public QWidget {
public:
    SliderRow(const QString& label, QSlider* slider)
    {
        auto* row = new QHBoxLayout(this);
        row->addWidget(theme::makeLabel(label), 2);
        row->addWidget(slider, 3);
        indent();
    }

protected:
    void changeEvent(QEvent* event) override
    {
        if (event->type() == QEvent::FontChange)
            indent();
    }

    void paintEvent(QPaintEvent* /*event*/) override
    {
        if (isAncestorOf(window()->focusWidget()))
            QPainter(this).fillRect(rect(), theme::highlight);
    }

private:
    void indent()
    {
        const int line = fontMetrics().height();
        layout()->setContentsMargins(line * 3 / 2, 2, line / 2, 2);
    }
};

} // namespace

ChoiceList::ChoiceList(double shareOfWindow) : m_shareOfWindow(shareOfWindow)
{
    auto* content = new QWidget;
    content->setObjectName(u"choices"_s);
    m_column = new QVBoxLayout(content);
    m_column->setContentsMargins({});
    m_column->setSpacing(4);
    m_column->setAlignment(Qt::AlignTop);
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setObjectName(u"choices"_s);
}

void ChoiceList::clear()
{
    m_entries.clear();
    while (const std::unique_ptr<QLayoutItem> item{m_column->takeAt(0)}) {
        // It may be the button whose click is being handled.
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    verticalScrollBar()->setValue(0);
}

void ChoiceList::add(QWidget* widget)
{
    m_column->addWidget(widget);
    widget->show();
    if (widget->focusPolicy() != Qt::NoFocus)
        m_entries.append(widget);
    updateGeometry();
}

QLabel* ChoiceList::addText(const QString& text, theme::Role role)
{
    QLabel* label = theme::makeLabel(text, role);
    label->setMinimumWidth(1);
    label->setContentsMargins(0, 0, 0, 4);
    add(label);
    return label;
}

ChoiceButton* ChoiceList::addChoice(const QString& label, const std::function<void()>& chosen,
                                    const QString& detail)
{
    auto* button = new ChoiceButton(label, detail);
    connect(button, &QAbstractButton::clicked, this, chosen);
    add(button);
    return button;
}

void ChoiceList::addSlider(const QString& label, Range range, int value,
                           const std::function<void(int)>& moved)
{
    auto* slider = new SidewaysSlider;
    slider->setAccessibleName(label);
    slider->setRange(range.lowest / range.step, range.highest / range.step);
    slider->setPageStep(1);
    slider->setTracking(range.followsDrag);
    slider->setValue(value / range.step);
    connect(slider, &QSlider::valueChanged, this, [moved, range](int notch) { moved(notch * range.step); });

    add(new SliderRow(label, slider));
    m_entries.append(slider);
}

void ChoiceList::focusEntry(qsizetype index)
{
    if (!m_entries.isEmpty())
        m_entries.value(index, m_entries.first())->setFocus();
}

void ChoiceList::moveFocus(int by)
{
    if (m_entries.isEmpty())
        return;
    const qsizetype at = focusedEntry();
    const qsizetype next = at < 0 ? 0 : (at + by + m_entries.size()) % m_entries.size();
    m_entries[next]->setFocus();
    ensureWidgetVisible(m_entries[next]);
}

bool ChoiceList::scrollOn()
{
    QScrollBar* bar = verticalScrollBar();
    const int before = bar->value();
    bar->setValue(before + std::max(1, bar->pageStep() - fontMetrics().height()));
    return bar->value() != before;
}

void ChoiceList::ignoreKeysFor(int milliseconds)
{
    if (m_entries.isEmpty())
        return;
    setFocus();
    QTimer::singleShot(milliseconds, m_entries.first(), [this] {
        if (window()->focusWidget() == this)
            focusEntry();
    });
}

int ChoiceList::heightForWidth(int width) const
{
    const int wanted =
        m_column->hasHeightForWidth() ? m_column->heightForWidth(width) : m_column->sizeHint().height();
    return std::min(wanted, int(window()->height() * m_shareOfWindow));
}

void ChoiceList::keyPressEvent(QKeyEvent* event)
{
    if (m_leavesLetters && isTypedKey(*event))
        return event->ignore();
    const QString way = wayOfKey(event->key());
    auto* button = qobject_cast<QAbstractButton*>(m_entries.value(focusedEntry()));
    if (event->key() == Qt::Key_PageUp || event->key() == Qt::Key_PageDown)
        QScrollArea::keyPressEvent(event);
    else if (button && isConfirmKey(*event) && isTypedKey(*event))
        button->click();
    else if (way != u"north" && way != u"south")
        event->ignore();
    // A key that is still down from walking must not run through the choices.
    else if (!event->isAutoRepeat())
        moveFocus(way == u"north" ? -1 : 1);
}

bool ChoiceList::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == widget() && event->type() == QEvent::LayoutRequest)
        updateGeometry();
    return QScrollArea::eventFilter(watched, event);
}

} // namespace ws
