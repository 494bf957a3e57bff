#include "player/window/menu_screen.h"

#include <QBoxLayout>
#include <QGraphicsDropShadowEffect>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <algorithm>
#include <cmath>

namespace ws {
namespace {

/// Fills `size`, with hard pixels where the image is small enough to be pixel art.
QPixmap covering(const QImage& image, QSize size, double pixelRatio)
{
    const QSize room = size * pixelRatio;
    const double times =
        std::max(double(room.width()) / image.width(), double(room.height()) / image.height());
    const bool isPixelArt = times >= 2;
    const double scale = isPixelArt ? std::ceil(times) : times;
    QPixmap pixmap(room);
    pixmap.fill(theme::night);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, !isPixelArt);
    const QSize shown = image.size() * scale;
    const QSize spare = (room - shown) / 2;
    painter.drawImage(QRect({spare.width(), spare.height()}, shown), image);
    painter.end();
    pixmap.setDevicePixelRatio(pixelRatio);
    return pixmap;
}

QLabel* makeShadowedLabel(theme::Role role)
{
    QLabel* label = theme::makeLabel({}, role);
    label->setAlignment(Qt::AlignCenter);
    label->setMinimumWidth(1);
    auto* shadow = new QGraphicsDropShadowEffect(label);
    shadow->setBlurRadius(0);
    shadow->setOffset(role == theme::Role::Logo ? 4 : 2);
    shadow->setColor(theme::night);
    label->setGraphicsEffect(shadow);
    return label;
}

} // namespace

MenuScreen::MenuScreen(QWidget* parent)
    : QWidget(parent), m_logo(makeShadowedLabel(theme::Role::Logo)),
      m_byline(makeShadowedLabel(theme::Role::Body)), m_panel(new theme::Panel),
      m_heading(theme::makeLabel({}, theme::Role::Heading)), m_list(new ChoiceList(0.74)),
      m_row(new QHBoxLayout)
{
    setObjectName(u"menu"_s);
    setAttribute(Qt::WA_NoMousePropagation);
    m_heading->setObjectName(u"heading"_s);
    m_heading->setAlignment(Qt::AlignCenter);
    m_heading->setMinimumWidth(1);
    auto* page = new QVBoxLayout(m_panel);
    page->setContentsMargins(22, 20, 22, 20);
    page->setSpacing(14);
    page->addWidget(m_heading);
    page->addWidget(m_list);
    m_row->addWidget(m_panel);

    auto* column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    column->addStretch(2);
    column->addWidget(m_logo);
    column->addWidget(m_byline);
    column->addStretch();
    column->addLayout(m_row);
    column->addStretch(2);
    hide();
}

ChoiceList& MenuScreen::open(const QString& heading, const std::function<void()>& back, int widthInLines)
{
    if (!isHidden() && m_heading->text() != heading)
        m_trail.append({m_heading->text(), m_list->focusedEntry()});
    m_back = back;
    m_widthInLines = widthInLines;
    m_logo->hide();
    m_byline->hide();
    static_cast<QBoxLayout*>(layout())->setStretch(3, 0);
    m_heading->setText(heading);
    m_heading->setVisible(!heading.isEmpty());
    setAccessibleName(heading);
    m_list->setAccessibleName(heading);
    raise();
    show();
    setFocus();
    m_list->clear();
    fitPanel();
    update();
    return *m_list;
}

void MenuScreen::focusPage()
{
    const auto isThisPage = [this](const auto& page) { return page.first == m_heading->text(); };
    const auto page = std::find_if(m_trail.cbegin(), m_trail.cend(), isThisPage);
    m_list->focusEntry(page == m_trail.cend() ? 0 : page->second);
    m_trail.erase(page, m_trail.cend());
}

void MenuScreen::hideEvent(QHideEvent* /*event*/)
{
    m_trail.clear();
}

void MenuScreen::showLogo(const QString& name, const QString& byline)
{
    setAccessibleName(name);
    m_list->setAccessibleName(Tr::tr("Title screen"));
    m_logo->setText(name);
    m_logo->show();
    m_byline->setText(byline);
    m_byline->setVisible(!byline.isEmpty());
    static_cast<QBoxLayout*>(layout())->setStretch(3, 3);
}

void MenuScreen::setBackdrop(const QImage& image)
{
    m_backdrop = image;
    m_scaledBackdrop = {};
    update();
}

void MenuScreen::fitPanel()
{
    const int side = std::max(0, (width() - m_widthInLines * fontMetrics().height()) / 2);
    m_row->setContentsMargins(side, 0, side, 0);
}

void MenuScreen::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    QColor shade = theme::night;
    if (m_backdrop.isNull()) {
        shade.setAlpha(170);
        painter.fillRect(rect(), shade);
        return;
    }
    if (m_scaledBackdrop.isNull())
        m_scaledBackdrop = covering(m_backdrop, size(), devicePixelRatioF());
    painter.drawPixmap(0, 0, m_scaledBackdrop);
    // Darker at the top, so that the name can be read on any picture.
    QLinearGradient dusk(0, 0, 0, height());
    for (const auto& [at, alpha] : {std::pair(0.0, 150), {0.5, 20}, {1.0, 30}}) {
        shade.setAlpha(alpha);
        dusk.setColorAt(at, shade);
    }
    painter.fillRect(rect(), dusk);
}

void MenuScreen::resizeEvent(QResizeEvent* /*event*/)
{
    m_scaledBackdrop = {};
    fitPanel();
    m_list->updateGeometry();
}

void MenuScreen::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Escape || event->isAutoRepeat())
        event->ignore();
    else if (const std::function<void()> back = m_back)
        back();
}

bool MenuScreen::focusNextPrevChild(bool next)
{
    m_list->moveFocus(next ? 1 : -1);
    return true;
}

} // namespace ws
