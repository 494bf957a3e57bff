#pragma once

#include <QLineEdit>

namespace ws {

/// Where commands are typed. It remembers the earlier ones.
class CommandLine : public QLineEdit {
    Q_OBJECT

public:
    CommandLine();

    /// While it is empty, the arrows are then left to its parent. Ctrl+Up still recalls.
    void setArrowsTravel(bool travel) { m_arrowsTravel = travel; }

signals:
    void submitted(const QString& line);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    void recall(int by);

    QStringList m_history;
    qsizetype m_recalled = 0;
    bool m_arrowsTravel = false;
    bool m_hasHadKey = false;
};

} // namespace ws
