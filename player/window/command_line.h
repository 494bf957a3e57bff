#pragma once

#include <QLineEdit>

namespace ws {

/// Where commands are typed. While it is empty, the arrows and Space are left to its parent;
/// Ctrl+Up recalls an earlier command.
class CommandLine : public QLineEdit {
    Q_OBJECT

public:
    CommandLine();

signals:
    void submitted(const QString& line);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    void recall(int by);

    QStringList m_history;
    qsizetype m_recalled = 0;
    bool m_hasHadKey = false;
};

} // namespace ws
