#pragma once

#include "player/window/buttons.h"
#include "player/window/theme.h"

#include <QScrollArea>
#include <functional>

class QVBoxLayout;

namespace ws {

/// A column of texts, choices and sliders that Up and Down move through. It is as tall as they are, and
/// scrolls once that is more than its share of the window.
class ChoiceList : public QScrollArea {
public:
    explicit ChoiceList(double shareOfWindow);

    void clear();
    void add(QWidget* widget);
    QLabel* addText(const QString& text, theme::Role role = theme::Role::Body);
    ChoiceButton* addChoice(const QString& label, const std::function<void()>& chosen,
                            const QString& detail = {});

    struct Range {
        int lowest = 0;
        int highest = 100;
        int step = 10;
        bool followsDrag = true; ///< Not for what would move the slider from under the pointer.
    };
    void addSlider(const QString& label, Range range, int value, const std::function<void(int)>& moved);

    void focusEntry(qsizetype index = 0);
    /// -1 if none has the focus.
    qsizetype focusedEntry() const { return m_entries.indexOf(window()->focusWidget()); }
    /// Leaves W, S and E to its parent, as where letters are for the command line.
    void setLeavesLetters(bool leaves) { m_leavesLetters = leaves; }
    void ignoreKeysFor(int milliseconds);
    /// Moves the focus by one entry, round the ends.
    void moveFocus(int by);
    /// False if it is at its end already.
    bool scrollOn();

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    QSize minimumSizeHint() const override { return {}; }

protected:
    void keyPressEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    double m_shareOfWindow;
    QVBoxLayout* m_column;
    QWidgetList m_entries;
    bool m_leavesLetters = false;
};

} // namespace ws
