#pragma once

#include <QLabel>
#include <QTimer>

namespace ws {

/// A message that floats over the top of a view for some seconds, and moves nothing under the pointer.
class NoticeBar : public QLabel {
    Q_OBJECT

public:
    explicit NoticeBar(QWidget* over);
    void tell(const QString& text);

private:
    QTimer m_timeout;
};

} // namespace ws
