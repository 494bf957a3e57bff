#pragma once

#include <QAbstractButton>

namespace ws {

/// An entry of a menu or a dialogue's choices. Its text wraps, and the pointer selects it as the keys do.
class ChoiceButton : public QAbstractButton {
public:
    /// `detail` stands at the right, fainter.
    ChoiceButton(const QString& label, const QString& detail);

    void setDetail(const QString& detail);
    QSize sizeHint() const override;
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QMargins textMargins() const;

    QString m_label;
    QString m_detail;
};

/// A key's cap with what it does, which can also be clicked.
class KeyButton : public QAbstractButton {
public:
    KeyButton(QString key, const QString& label);

    /// Where letters are typed, they are no shortcuts.
    void setKeyShown(bool shown);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_key;
    bool m_keyShown = true;
};

/// The size of a plate that holds a key's cap, if there is a key, and a label.
QSize keyHintSize(const QFontMetrics& metrics, const QString& key, const QString& label);
void drawKeyHint(QPainter& painter, const QRect& area, const QString& key, const QString& label, bool isLit);

/// Space, Enter or E, newly pressed.
bool isConfirmKey(const QKeyEvent& event);
/// A letter, digit or sign, with which a command could begin.
bool isTypedKey(const QKeyEvent& event);
/// The compass direction of an arrow, or of W, A, S or D. Else empty.
QString wayOfKey(int key);

} // namespace ws
