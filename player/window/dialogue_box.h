#pragma once

#include "player/window/choice_list.h"
#include "player/window/director.h"

namespace ws {

/// Narration, or someone's words with their portrait, and the choices that answer them.
class DialogueBox : public theme::Panel {
    Q_OBJECT

public:
    DialogueBox();

    /// Hides the box if the page is empty.
    void showPage(const Page& page, const QString& speakerName, const QImage& portrait);
    void focusChoices();
    void setLeavesLetters(bool leaves) { m_list->setLeavesLetters(leaves); }
    /// Scrolls a long text on. False if all of it has been shown.
    bool readOn();

signals:
    /// From 1.
    void chosen(int number);
    void clicked();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QLabel* m_portrait;
    ChoiceList* m_list;
    Page m_page;
};

} // namespace ws
