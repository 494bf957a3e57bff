#include "editor/app/flat_style.h"

#include "editor/workbench/colors.h"
#include "editor/workbench/workbench.h"

#include <QPainter>
#include <QStyleOption>

namespace ws {
namespace {

constexpr int labelGap = 6;

bool hasLabel(const QStyleOptionToolButton* button)
{
    return button && button->toolButtonStyle == Qt::ToolButtonTextBesideIcon && !button->icon.isNull();
}

QColor faded(QColor color, int alpha)
{
    color.setAlpha(alpha);
    return color;
}

void drawRounded(QPainter* painter, const QRect& rect, const QPen& edge, const QBrush& fill, qreal radius = 3)
{
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(edge);
    painter->setBrush(fill);
    painter->drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter->restore();
}

void drawBottomLine(QPainter* painter, const QRect& rect, const QBrush& color, int thickness = 1)
{
    painter->fillRect(rect.left(), rect.bottom() + 1 - thickness, rect.width(), thickness, color);
}

void drawButtonFace(const QStyleOption& option, QPainter* painter, bool isBare)
{
    const QPalette& palette = option.palette;
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(&option);
    const bool isOn = option.state.testFlag(QStyle::State_On);
    const bool standsOut = (button && button->features.testFlag(QStyleOptionButton::DefaultButton)) ||
                           option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
    if (!isBare)
        drawRounded(painter, option.rect, palette.color(standsOut ? QPalette::Highlight : QPalette::Mid),
                    palette.button());
    if (isOn || option.state.testFlag(QStyle::State_Sunken))
        drawRounded(painter, option.rect, Qt::NoPen, faded(palette.color(QPalette::Highlight), 70));
    else if (option.state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled))
        drawRounded(painter, option.rect, Qt::NoPen, faded(palette.color(QPalette::Text), 22));
}

void drawCheckBox(const QStyleOption& option, QPainter* painter)
{
    const QPalette& palette = option.palette;
    const bool isOn = option.state.testFlag(QStyle::State_On);
    const bool isMixed = option.state.testFlag(QStyle::State_NoChange);
    const QColor edge = option.state.testFlag(QStyle::State_HasFocus)
                            ? palette.color(QPalette::Highlight)
                            : faded(palette.color(QPalette::Text), 120);
    drawRounded(painter, option.rect, edge, palette.base());
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(QPen(palette.text(), 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    const auto at = [box = QRectF(option.rect)](qreal x, qreal y) {
        return box.topLeft() + QPointF(box.width() * x, box.height() * y);
    };
    if (isMixed)
        painter->drawLine(at(0.28, 0.5), at(0.72, 0.5));
    else if (isOn)
        painter->drawPolyline(QPolygonF{{at(0.25, 0.52), at(0.43, 0.7), at(0.75, 0.3)}});
    painter->restore();
}

void drawDockTitle(const QStyleOptionDockWidget& option, QPainter* painter, const QRect& textArea)
{
    painter->save();
    QFont font = painter->font();
    font.setBold(true);
    painter->setFont(font);
    painter->setPen(option.palette.color(QPalette::WindowText));
    painter->drawText(textArea.adjusted(2, 0, 0, 0), Qt::AlignVCenter | Qt::TextHideMnemonic, option.title);
    painter->restore();
}

} // namespace

FlatStyle::FlatStyle() : QProxyStyle(u"Fusion"_s) {}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const
{
    const QPalette& palette = option->palette;
    switch (element) {
    case PE_PanelButtonCommand:
        return drawButtonFace(*option, painter, false);
    case PE_PanelButtonTool:
        return drawButtonFace(*option, painter, option->state.testFlag(State_AutoRaise));
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck:
        return drawCheckBox(*option, painter);
    case PE_FrameLineEdit:
        return drawRounded(
            painter, option->rect,
            palette.color(option->state.testFlag(State_HasFocus) ? QPalette::Highlight : QPalette::Mid),
            Qt::NoBrush);
    case PE_Frame:
        return drawRounded(painter, option->rect, palette.color(QPalette::Mid), Qt::NoBrush, 0);
    case PE_PanelMenu:
        painter->fillRect(option->rect, palette.base());
        return drawRounded(painter, option->rect, palette.color(QPalette::PlaceholderText), Qt::NoBrush, 0);
    case PE_FrameTabBarBase:
        return drawBottomLine(painter, option->rect, palette.mid());
    case PE_IndicatorToolBarSeparator:
        if (option->state.testFlag(State_Horizontal))
            return painter->fillRect(option->rect.center().x(), option->rect.top() + 5, 1,
                                     option->rect.height() - 10, palette.mid());
        break;
    case PE_IndicatorTabClose:
        if (option->state.testFlag(State_Raised))
            drawRounded(painter, option->rect, Qt::NoPen, faded(palette.color(QPalette::Text), 30));
        return icon(u"x"_s).paint(painter, option->rect.adjusted(2, 2, -2, -2));
    case PE_IndicatorDockWidgetResizeHandle:
    case PE_FrameStatusBarItem:
        return;
    default:
        break;
    }
    QProxyStyle::drawPrimitive(element, option, painter, widget);
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const
{
    const QPalette& palette = option->palette;
    switch (element) {
    case CE_ToolBar:
        if (widget && widget->parentWidget() && widget->parentWidget()->inherits("QMainWindow"))
            drawBottomLine(painter, option->rect, palette.mid());
        return;
    case CE_ToolButtonLabel:
        if (const auto* button = qstyleoption_cast<const QStyleOptionToolButton*>(option); hasLabel(button)) {
            QStyleOptionToolButton spaced = *button;
            // The icon is centred in this width, which keeps the text off it.
            spaced.iconSize.rwidth() += labelGap;
            return QProxyStyle::drawControl(element, &spaced, painter, widget);
        }
        break;
    case CE_MenuBarEmptyArea:
        return painter->fillRect(option->rect, palette.window());
    case CE_MenuBarItem:
        painter->fillRect(option->rect, palette.window());
        if (option->state.testFlag(State_Selected))
            drawRounded(painter, option->rect, Qt::NoPen, faded(palette.color(QPalette::Highlight), 70));
        // NOLINTNEXTLINE(bugprone-parent-virtual-call): only the text, without the base style's frame.
        return QCommonStyle::drawControl(element, option, painter, widget);
    case CE_TabBarTabShape:
        if (option->state.testFlag(State_Selected)) {
            painter->fillRect(option->rect, palette.base());
            drawBottomLine(painter, option->rect, palette.highlight(), 2);
        } else if (option->state.testFlag(State_MouseOver)) {
            painter->fillRect(option->rect, faded(palette.color(QPalette::Text), 16));
        }
        return;
    case CE_HeaderSection:
        painter->fillRect(option->rect, palette.window());
        return drawBottomLine(painter, option->rect, palette.mid());
    case CE_DockWidgetTitle:
        if (const auto* dock = qstyleoption_cast<const QStyleOptionDockWidget*>(option))
            return drawDockTitle(*dock, painter, subElementRect(SE_DockWidgetTitleBarText, option, widget));
        break;
    default:
        break;
    }
    QProxyStyle::drawControl(element, option, painter, widget);
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                   QPainter* painter, const QWidget* widget) const
{
    if (control != CC_ScrollBar)
        return QProxyStyle::drawComplexControl(control, option, painter, widget);
    painter->fillRect(option->rect, option->palette.window());
    const bool isActive = option->state.testAnyFlags(State_MouseOver | State_Sunken);
    drawRounded(painter, subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(2, 2, -2, -2),
                Qt::NoPen, faded(option->palette.color(QPalette::Text), isActive ? 120 : 65));
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    switch (metric) {
    case PM_ScrollBarExtent:
        return 12;
    case PM_DockWidgetSeparatorExtent:
    case PM_DockWidgetTitleMargin:
        return 4;
    case PM_TabBarTabShiftVertical:
    case PM_TabBarTabOverlap:
        return 0;
    case PM_MessageBoxIconSize:
        return 32;
    case PM_TreeViewIndentation:
        return 14;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* result) const
{
    switch (hint) {
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_DockWidget_ButtonsHaveFrame:
    case SH_EtchDisabledText:
        return 0;
    default:
        return QProxyStyle::styleHint(hint, option, widget, result);
    }
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                  const QWidget* widget) const
{
    const QSize plain = QProxyStyle::sizeFromContents(type, option, size, widget);
    if (type == CT_ItemViewItem)
        return plain.expandedTo({0, option->fontMetrics.height() + 7});
    if (type == CT_ToolButton)
        return plain +
               QSize(hasLabel(qstyleoption_cast<const QStyleOptionToolButton*>(option)) ? labelGap : 2, 2);
    return plain;
}

QIcon FlatStyle::standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const
{
    switch (which) {
    case SP_TitleBarCloseButton:
    case SP_DockWidgetCloseButton:
        return tonedIcon(u"x"_s, Tone::Muted);
    case SP_TitleBarNormalButton:
        return tonedIcon(u"arrow-up-right"_s, Tone::Muted);
    case SP_ToolBarHorizontalExtensionButton:
        return icon(u"chevron-double-right"_s);
    case SP_LineEditClearButton:
        return icon(u"x"_s);
    case SP_MessageBoxQuestion:
        return icon(u"question-circle"_s);
    case SP_MessageBoxInformation:
        return icon(u"info-circle"_s);
    case SP_MessageBoxWarning:
        return icon(u"exclamation-triangle"_s);
    default:
        return QProxyStyle::standardIcon(which, option, widget);
    }
}

} // namespace ws
