#pragma once

#include "player/window/choice_list.h"

class QBoxLayout;

namespace ws {

/// A page of choices over the dimmed game, or over the title screen's picture.
class MenuScreen : public QWidget {
public:
    explicit MenuScreen(QWidget* parent);

    /// Shows an empty page, to be filled. Escape calls `back`, if there is one.
    ChoiceList& open(const QString& heading, const std::function<void()>& back, int widthInLines = 20);
    /// The game's name, in large letters over this page.
    void showLogo(const QString& name, const QString& byline);
    /// With a null image, the game shows through.
    void setBackdrop(const QImage& image);
    /// After the text size has changed.
    void fitPanel();
    /// Once the page is filled. Coming back to a page, it is the entry by which it was left.
    void focusPage();

protected:
    void paintEvent(QPaintEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    QLabel* m_logo;
    QLabel* m_byline;
    theme::Panel* m_panel;
    QLabel* m_heading;
    ChoiceList* m_list;
    QBoxLayout* m_row;
    std::function<void()> m_back;
    QList<std::pair<QString, qsizetype>> m_trail; ///< The pages that led here, with the entries taken.
    int m_widthInLines = 0;
    QImage m_backdrop;
    QPixmap m_scaledBackdrop;
};

} // namespace ws
