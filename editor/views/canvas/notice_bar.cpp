#include "editor/views/canvas/notice_bar.h"

namespace ws {

NoticeBar::NoticeBar(QWidget* over) : QLabel(over)
{
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setAlignment(Qt::AlignCenter);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setStyleSheet(QStringLiteral("background: #fff3c4; color: #3a2e00; border: 1px solid #b8952e; "
                                 "border-radius: 5px; padding: 6px"));
    hide();
    m_timeout.setSingleShot(true);
    m_timeout.setInterval(7000);
    connect(&m_timeout, &QTimer::timeout, this, &QWidget::hide);
}

void NoticeBar::tell(const QString& text)
{
    setText(text);
    ensurePolished();
    const int width = std::min(fontMetrics().horizontalAdvance(text) + 40, parentWidget()->width() - 60);
    setGeometry((parentWidget()->width() - width) / 2, 10, width, heightForWidth(width));
    show();
    raise();
    m_timeout.start();
}

} // namespace ws
