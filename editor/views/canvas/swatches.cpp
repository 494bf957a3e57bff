#include "editor/views/canvas/swatches.h"

#include "editor/views/canvas/marks.h"

#include <QListWidget>
#include <QStyledItemDelegate>

namespace ws {

namespace {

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

} // namespace ws
