#include "player/window/theme.h"

#include <QLabel>
#include <QPainter>

namespace ws::theme {

QString styleSheet(int textSize)
{
    QString sheet = uR"(
        * { font-size: @body; color: @ink; }
        QLabel[role="1"], #key { font-size: @small; color: @faint; }
        QLabel[role="2"] { font-weight: bold; color: @gold; }
        QLabel[role="3"] { font-size: @large; font-weight: bold; color: @gold; }
        QLabel[role="4"] { font-size: @huge; font-weight: bold; color: @ink; }
        QLabel[role="5"] { font-size: @small; color: @alarm; }
        QScrollArea, QTextEdit, QTreeView, #choices { background: transparent; border: none; outline: none; }
        QTextEdit, QLineEdit { selection-background-color: @edge; }
        QLineEdit { background: @night; border: 2px solid @highlight; padding: 6px 8px; }
        QLineEdit:focus { border-color: @gold; }
        QTreeView { show-decoration-selected: 0; }
        QTreeView::branch { background: transparent; image: none; border-image: none; }
        QTreeView::item { padding: 2px; }
        QTreeView::item:hover:enabled, QTreeView::item:focus { background: @highlight; }
        QMenu { background: #1d1a2e; border: 2px solid @edge; padding: 4px; menu-scrollable: 1; }
        QMenu::item { padding: 6px 28px 6px 14px; }
        QMenu::item:selected { background: @highlight; color: @gold; }
        QMenu::separator { height: 2px; background: @highlight; margin: 4px 8px; }
        QScrollBar:vertical { background: transparent; width: 8px; }
        QScrollBar::handle:vertical { background: @edge; min-height: 24px; }
        QScrollBar::add-line, QScrollBar::sub-line { height: 0; }
        QScrollBar::add-page, QScrollBar::sub-page { background: none; }
        QSlider { min-height: 26px; }
        QSlider::groove:horizontal { height: 6px; background: @night; }
        QSlider::sub-page:horizontal { background: @edge; }
        QSlider::handle:horizontal { background: @faint; width: 14px; margin: -7px 0; }
        QSlider::handle:horizontal:focus { background: @gold; }
    )"_s;
    const auto pixels = [textSize](int usual) { return u"%1px"_s.arg(usual * textSize / 100); };
    const std::pair<QString, QString> values[] = {
        {u"@small"_s, pixels(14)},   {u"@body"_s, pixels(17)},
        {u"@large"_s, pixels(24)},   {u"@huge"_s, u"54px"_s},
        {u"@night"_s, night.name()}, {u"@edge"_s, edge.name()},
        {u"@ink"_s, ink.name()},     {u"@faint"_s, faintInk.name()},
        {u"@gold"_s, gold.name()},   {u"@highlight"_s, highlight.name()},
        {u"@alarm"_s, alarm.name()},
    };
    for (const auto& [name, value] : values)
        sheet.replace(name, value);
    return sheet;
}

QLabel* makeLabel(const QString& text, Role role)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setProperty("role", static_cast<int>(role));
    label->setText(text);
    return label;
}

QString withoutMnemonics(QString text)
{
    return text.replace(u'&', u"&&"_s).replace(u'\t', u' ');
}

QSize fittedSize(QSize image, QSize room)
{
    const int times = std::min(room.width() / image.width(), room.height() / image.height());
    return times > 0 ? image * times : image.scaled(room, Qt::KeepAspectRatio).expandedTo({1, 1});
}

QPixmap fitted(const QImage& image, QSize box, double pixelRatio)
{
    if (image.isNull() || box.isEmpty())
        return {};
    const QSize size = fittedSize(image.size(), box * pixelRatio);
    const bool shrinks = size.width() < image.width() || size.height() < image.height();
    QPixmap pixmap = QPixmap::fromImage(image.scaled(
        size, Qt::IgnoreAspectRatio, shrinks ? Qt::SmoothTransformation : Qt::FastTransformation));
    pixmap.setDevicePixelRatio(pixelRatio);
    return pixmap;
}

Panel::Panel(QWidget* parent) : QWidget(parent)
{
    setAttribute(Qt::WA_NoMousePropagation);
}

void Panel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    // Stepped corners, to sit well beside pixel art.
    constexpr int line = 2;
    const auto outline = [&](const QRect& box, const QColor& color) {
        painter.fillRect(box.left() + line, box.top(), box.width() - 2 * line, line, color);
        painter.fillRect(box.left() + line, box.bottom() + 1 - line, box.width() - 2 * line, line, color);
        painter.fillRect(box.left(), box.top() + line, line, box.height() - 2 * line, color);
        painter.fillRect(box.right() + 1 - line, box.top() + line, line, box.height() - 2 * line, color);
    };
    const QRect inner = rect().adjusted(line, line, -line, -line);
    painter.fillRect(inner, panel);
    outline(rect(), night);
    outline(inner, edge);
}

} // namespace ws::theme
