#include "player/window/buttons.h"

#include "player/window/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace ws {
namespace {

constexpr int hintPadding = 5;

int capWidth(const QFontMetrics& metrics, const QString& key)
{
    return key.isEmpty() ? 0 : std::max(metrics.horizontalAdvance(key) + 2 * hintPadding, metrics.height());
}

} // namespace

bool isConfirmKey(const QKeyEvent& event)
{
    const int key = event.key();
    return !event.isAutoRepeat() && !(event.modifiers() & (Qt::AltModifier | Qt::ControlModifier)) &&
           (key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_E);
}

bool isTypedKey(const QKeyEvent& event)
{
    return !event.text().trimmed().isEmpty() && event.text().front().isPrint();
}

QString wayOfKey(int key)
{
    switch (key) {
    case Qt::Key_Up:
    case Qt::Key_W:
        return u"north"_s;
    case Qt::Key_Down:
    case Qt::Key_S:
        return u"south"_s;
    case Qt::Key_Left:
    case Qt::Key_A:
        return u"west"_s;
    case Qt::Key_Right:
    case Qt::Key_D:
        return u"east"_s;
    default:
        return {};
    }
}

QSize keyHintSize(const QFontMetrics& metrics, const QString& key, const QString& label)
{
    return {capWidth(metrics, key) + metrics.horizontalAdvance(label) + 4 * hintPadding,
            metrics.height() + 2 * hintPadding};
}

void drawKeyHint(QPainter& painter, const QRect& area, const QString& key, const QString& label, bool isLit)
{
    const QColor plate = isLit ? theme::highlight : theme::panel;
    painter.fillRect(area.adjusted(0, 2, 0, -2), plate);
    painter.fillRect(area.left() + 2, area.top(), area.width() - 4, 2, plate);
    painter.fillRect(area.left() + 2, area.bottom() - 1, area.width() - 4, 2, plate);

    QRect cap = area.adjusted(hintPadding, hintPadding, 0, -hintPadding);
    cap.setWidth(capWidth(painter.fontMetrics(), key));
    if (!key.isEmpty()) {
        painter.fillRect(cap, theme::gold);
        painter.setPen(theme::night);
        painter.drawText(cap, Qt::AlignCenter, key);
    }
    painter.setPen(theme::ink);
    painter.drawText(area.adjusted(key.isEmpty() ? 0 : hintPadding + cap.width(), 0, 0, 0), Qt::AlignCenter,
                     label);
}

ChoiceButton::ChoiceButton(const QString& label, const QString& detail) : m_label(label)
{
    setText(theme::withoutMnemonics(label));
    setAccessibleName(label);
    setDetail(detail);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setCursor(Qt::PointingHandCursor);
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void ChoiceButton::setDetail(const QString& detail)
{
    m_detail = detail;
    setAccessibleDescription(detail);
    update();
}

QMargins ChoiceButton::textMargins() const
{
    const int line = fontMetrics().height();
    return {line * 3 / 2, line / 4, fontMetrics().horizontalAdvance(m_detail) + line, line / 4};
}

QSize ChoiceButton::sizeHint() const
{
    return QSize(fontMetrics().averageCharWidth() * 8, fontMetrics().height()).grownBy(textMargins());
}

int ChoiceButton::heightForWidth(int width) const
{
    const QRect room = QRect(0, 0, width, 10'000).marginsRemoved(textMargins());
    return fontMetrics().boundingRect(room, Qt::TextWordWrap, m_label).marginsAdded(textMargins()).height();
}

void ChoiceButton::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const int line = fontMetrics().height();
    const bool isSelected = window()->focusWidget() == this;
    if (isSelected) {
        painter.fillRect(rect(), theme::highlight);
        const int middle = textMargins().top() + line / 2;
        for (int column = 0, reach = line / 6 * 2; reach > 0; column += 2, reach -= 2)
            painter.fillRect(line * 2 / 3 + column, middle - reach, 2, 2 * reach, theme::gold);
    }
    painter.setPen(isSelected ? theme::gold : theme::ink);
    painter.drawText(rect().marginsRemoved(textMargins()), Qt::TextWordWrap | Qt::AlignVCenter, m_label);
    painter.setPen(theme::faintInk);
    painter.drawText(rect().adjusted(0, 0, -line / 2, 0), Qt::AlignRight | Qt::AlignVCenter, m_detail);
}

void ChoiceButton::keyPressEvent(QKeyEvent* event)
{
    // Its list knows whether E is for choosing or for typing.
    if (isConfirmKey(*event) && !isTypedKey(*event))
        click();
    else
        event->ignore();
}

void ChoiceButton::mouseMoveEvent(QMouseEvent* event)
{
    setFocus(Qt::MouseFocusReason);
    QAbstractButton::mouseMoveEvent(event);
}

KeyButton::KeyButton(QString key, const QString& label) : m_key(std::move(key))
{
    setObjectName(u"key"_s);
    setText(label);
    setAccessibleName(label);
    setAccessibleDescription(Tr::tr("Key: %1").arg(m_key));
    setFocusPolicy(Qt::NoFocus);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void KeyButton::setKeyShown(bool shown)
{
    if (std::exchange(m_keyShown, shown) != shown)
        updateGeometry();
}

QSize KeyButton::sizeHint() const
{
    return keyHintSize(fontMetrics(), m_keyShown ? m_key : QString(), text());
}

void KeyButton::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    drawKeyHint(painter, rect(), m_keyShown ? m_key : QString(), text(), underMouse());
}

} // namespace ws
