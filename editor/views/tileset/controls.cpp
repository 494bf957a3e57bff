#include "editor/views/tileset/controls.h"

#include "editor/workbench/workbench.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QLabel>
#include <QLayout>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>
#include <QSpinBox>
#include <QStyledItemDelegate>
#include <QToolBar>
#include <QToolButton>

namespace ws {

namespace {

class ElidedLabel : public QLabel {
protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter(this).drawText(rect(), Qt::AlignVCenter,
                                fontMetrics().elidedText(text(), Qt::ElideRight, width()));
    }
};

/// An icon with a frame round it when it is chosen. Styles mark only an item's text, and these have none.
class SwatchDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override
    {
        return option.decorationSize.grownBy(frame);
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        index.data(Qt::DecorationRole).value<QIcon>().paint(painter, option.rect.marginsRemoved(frame));
        if (option.state.testFlag(QStyle::State_Selected))
            drawBoldFrame(*painter, option.rect.adjusted(1, 1, -1, -1), chosenColor);
    }

private:
    static constexpr QMargins frame{3, 3, 3, 3};
};

} // namespace

QBrush chequerboard(const QPalette& palette)
{
    constexpr int square = 8;
    const bool isDark = palette.window().color().lightness() < 128;
    QImage image(8 * square, 2 * square, QImage::Format_RGB32);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const int grey = (isDark ? 66 : 222) + (x / square + y / square) % 2 * 16;
            image.setPixel(x, y, qRgb(grey, grey, grey));
        }
    }
    return {image};
}

void drawBoldFrame(QPainter& painter, const QRectF& area, const QColor& color)
{
    const QRectF inside = area.adjusted(1, 1, -1, -1);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(QColor(0, 0, 0, 190), 4, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(inside);
    painter.setPen(QPen(color, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(inside);
}

void drawGrid(QPainter& painter, const QRectF& area, QSize cells, const QColor& color)
{
    const QTransform toDevice = painter.deviceTransform();
    const QRectF exact = toDevice.mapRect(area);
    const QRect pixels = exact.toRect();
    if (pixels.isEmpty())
        return;
    // Upright lines, drawn one by one, would take longer than the rest of a frame.
    QImage band(pixels.width(), 16, QImage::Format_ARGB32_Premultiplied);
    band.fill(Qt::transparent);
    QPainter bandPainter(&band);
    for (int x = 0; x < cells.width(); ++x)
        bandPainter.fillRect(qRound(exact.left() + x * exact.width() / cells.width()) - pixels.left(), 0, 1,
                             band.height(), color);
    bandPainter.end();

    painter.save();
    painter.setWorldTransform(toDevice.inverted() * painter.worldTransform());
    for (int y = pixels.top(); y <= pixels.bottom(); y += band.height())
        painter.drawImage(pixels.left(), y, band, 0, 0, -1, std::min(band.height(), pixels.bottom() + 1 - y));
    for (int y = 0; y < cells.height(); ++y)
        painter.fillRect(pixels.left(), qRound(exact.top() + y * exact.height() / cells.height()),
                         pixels.width(), 1, color);
    painter.restore();
}

QListWidget* makeSwatchList(int side)
{
    auto* list = new QListWidget;
    list->setViewMode(QListView::IconMode);
    list->setMovement(QListView::Static);
    list->setResizeMode(QListView::Adjust);
    list->setIconSize({side, side});
    list->setItemDelegate(new SwatchDelegate(list));
    return list;
}

QIcon crispIcon(const QImage& image, int side)
{
    if (image.isNull())
        return {};
    const QPixmap pixmap = QPixmap::fromImage(image.scaled(2 * side, 2 * side, Qt::KeepAspectRatio));
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected);
    return icon;
}

std::optional<QPoint> arrowStep(const QKeyEvent& event)
{
    switch (event.key()) {
    case Qt::Key_Left:
        return QPoint(-1, 0);
    case Qt::Key_Right:
        return QPoint(1, 0);
    case Qt::Key_Up:
        return QPoint(0, -1);
    case Qt::Key_Down:
        return QPoint(0, 1);
    default:
        return std::nullopt;
    }
}

QAction* makeAction(QObject* parent, const ActionInfo& info, const std::function<void()>& triggered)
{
    auto* action = new QAction(info.text, parent);
    action->setObjectName(QLatin1String(info.name));
    if (*info.icon != '\0')
        action->setIcon(icon(QLatin1String(info.icon)));
    action->setShortcut(info.key);
    if (!info.key.isEmpty())
        action->setToolTip(u"%1 (%2)"_s.arg(action->toolTip(), info.key.toString(QKeySequence::NativeText)));
    QObject::connect(action, &QAction::triggered, parent, triggered);
    return action;
}

QWidget* makeMenuButton(const ActionInfo& info, QMenu* menu)
{
    auto* button = new QToolButton;
    button->setObjectName(QLatin1String(info.name));
    button->setIcon(icon(QLatin1String(info.icon)));
    button->setText(info.text);
    button->setToolTip(info.text);
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QBoxLayout* makeRow(const QList<QWidget*>& widgets)
{
    auto* row = new QHBoxLayout;
    for (QWidget* widget : widgets)
        row->addWidget(widget);
    return row;
}

QToolBar* makeToolBar(int iconSide)
{
    auto* bar = new QToolBar;
    bar->setIconSize({iconSide, iconSide});
    return bar;
}

QWidget* makeStretch()
{
    auto* stretch = new QWidget;
    stretch->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    return stretch;
}

QLabel* makePlainLabel(const QString& text)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel* makeElidedLabel()
{
    auto* label = new ElidedLabel;
    label->setTextFormat(Qt::PlainText);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return label;
}

QSpinBox* makeSpinBox(const char* name, int least, int most, int value, const QString& suffix)
{
    auto* box = new QSpinBox;
    box->setObjectName(QLatin1String(name));
    box->setRange(least, most);
    box->setValue(value);
    box->setSuffix(suffix);
    return box;
}

QBoxLayout* makeTightColumn(QWidget* parent)
{
    auto* column = new QVBoxLayout(parent);
    column->setContentsMargins({});
    column->setSpacing(0);
    return column;
}

QPushButton* addDialogButtons(QDialog& dialog, const QString& acceptText)
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    dialog.layout()->addWidget(buttons);
    buttons->button(QDialogButtonBox::Ok)->setText(acceptText);
    return buttons->button(QDialogButtonBox::Ok);
}

} // namespace ws
