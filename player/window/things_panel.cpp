#include "player/window/things_panel.h"

#include "player/window/buttons.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QTreeWidget>

namespace ws {
namespace {

/// A figure is known best by its head and shoulders, which for a child are not at the top of its frame.
QImage headOf(const QImage& figure)
{
    const int side = figure.width();
    const auto isClear = [&](int y) {
        for (int x = 0; x < side; ++x) {
            if (figure.pixelColor(x, y).alpha() > 0)
                return false;
        }
        return true;
    };
    int top = 0;
    while (top + side < figure.height() && isClear(top))
        ++top;
    return figure.copy(0, top, side, side);
}

/// Every icon has the same square, so that the names line up.
QIcon iconOf(const QImage& sprite, int side, double pixelRatio)
{
    QPixmap square(QSize(side, side) * pixelRatio);
    square.setDevicePixelRatio(pixelRatio);
    square.fill(Qt::transparent);
    const bool isFigure = sprite.height() > sprite.width() && sprite.height() < 2 * sprite.width();
    const QPixmap picture = theme::fitted(isFigure ? headOf(sprite) : sprite, {side, side}, pixelRatio);
    const QSize spare = (square.size() - picture.size()) / 2;
    QPainter(&square).drawPixmap(QPointF(spare.width(), spare.height()) / pixelRatio, picture);
    QIcon icon(square);
    icon.addPixmap(square, QIcon::Selected);
    return icon;
}

} // namespace

ThingsPanel::ThingsPanel(Renderer& renderer) : m_renderer(renderer), m_tree(new QTreeWidget)
{
    setObjectName(u"things"_s);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    setFocusProxy(m_tree);
    m_tree->setAccessibleName(tr("Things and exits"));
    m_tree->setHeaderHidden(true);
    m_tree->setRootIsDecorated(false);
    m_tree->setItemsExpandable(false);
    m_tree->setSelectionMode(QAbstractItemView::NoSelection);
    m_tree->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_tree->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_tree->setIndentation(16);
    m_tree->setAutoScroll(false);
    m_tree->setMinimumSize(1, 1);
    m_tree->viewport()->setCursor(Qt::PointingHandCursor);
    m_tree->installEventFilter(this);
    connect(m_tree, &QTreeWidget::itemClicked, this, &ThingsPanel::choose);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 10, 10, 12);
    layout->addWidget(m_tree);
}

QSize ThingsPanel::sizeHint() const
{
    int height = layout()->contentsMargins().top() + layout()->contentsMargins().bottom();
    for (const QTreeWidgetItem* item : m_items)
        height += item->sizeHint(0).height();
    return {std::min(fontMetrics().height() * 16, window()->width() * 2 / 5), height};
}

void ThingsPanel::refresh(const State& state, const QRect& tilesInSight)
{
    std::vector<ThingsLine> lines = thingsLines(state, tilesInSight);
    QList<QImage> sprites;
    for (const ThingsLine& line : lines)
        sprites.append(line.thing.isEmpty() ? QImage() : m_renderer.spriteOf(state, line.thing));
    const int side = std::max(1, (fontMetrics().height() + 12) / 16) * 16;
    if (lines == m_lines && sprites == m_sprites && side == m_iconSide)
        return;

    const qsizetype oldRow = m_items.indexOf(m_tree->currentItem());
    const Id oldThing = oldRow < 0 ? Id() : m_lines[oldRow].thing;
    m_lines = std::move(lines);
    m_sprites = sprites;
    m_iconSide = side;
    const int scrolled = m_tree->verticalScrollBar()->value();
    m_items.clear();
    m_tree->clear();
    m_tree->setIconSize({side, side});
    QFont bold;
    bold.setBold(true);
    QList<QTreeWidgetItem*> parents = {m_tree->invisibleRootItem()};
    QTreeWidgetItem* current = nullptr;
    bool hasPictures = false; // In this section.
    for (const ThingsLine& line : m_lines) {
        parents.resize(line.depth + 1);
        auto* item = new QTreeWidgetItem(parents.last(), {line.text.simplified()});
        const bool isLink = !line.thing.isEmpty() || !line.action.verb.isEmpty();
        item->setForeground(0, line.depth == 0 ? theme::gold : (isLink ? theme::link : theme::faintInk));
        if (line.depth == 0) {
            item->setFont(0, bold);
            hasPictures = false;
            for (auto row = size_t(m_items.size()) + 1; row < m_lines.size() && m_lines[row].depth > 0; ++row)
                hasPictures = hasPictures || !sprites[qsizetype(row)].isNull();
        }
        const bool hasIcon = hasPictures && !line.thing.isEmpty();
        if (hasIcon)
            item->setIcon(0, iconOf(sprites[m_items.size()], side, devicePixelRatioF()));
        item->setSizeHint(0,
                          {1, hasIcon ? side + 4 : fontMetrics().height() * (line.depth == 0 ? 9 : 7) / 5});
        item->setData(0, Qt::UserRole, isLink);
        // The selection stays with its thing.
        if (isLink && (!current || (!oldThing.isEmpty() && line.thing == oldThing)))
            current = item;
        parents.append(item);
        m_items.append(item);
    }
    m_tree->expandAll();
    m_tree->setCurrentItem(current);
    m_tree->verticalScrollBar()->setValue(scrolled);
    updateGeometry();
}

void ThingsPanel::choose(QTreeWidgetItem* item)
{
    const qsizetype row = m_items.indexOf(item);
    if (row < 0)
        return;
    const ThingsLine line = m_lines[row];
    const QPoint at = m_tree->viewport()->mapToGlobal(m_tree->visualItemRect(item).bottomLeft());
    // Afterwards, since either may rebuild the list under the click that is being handled.
    QMetaObject::invokeMethod(
        this,
        [this, line, at] {
            if (!line.thing.isEmpty())
                emit thingChosen(line.thing, at);
            else if (!line.action.verb.isEmpty())
                emit actionChosen(line.action);
        },
        Qt::QueuedConnection);
}

void ThingsPanel::moveSelection(int by)
{
    qsizetype row = std::max<qsizetype>(0, m_items.indexOf(m_tree->currentItem()));
    for (qsizetype tries = m_items.size(); tries > 0; --tries) {
        row = (row + by + m_items.size()) % m_items.size();
        if (m_items[row]->data(0, Qt::UserRole).toBool()) {
            m_tree->scrollToItem(m_items[std::max<qsizetype>(0, row - 1)]);
            m_tree->scrollToItem(m_items[row]);
            m_tree->setCurrentItem(m_items[row]);
            return;
        }
    }
}

bool ThingsPanel::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto& key = *static_cast<QKeyEvent*>(event);
    const bool isTyped = m_leavesLetters && isTypedKey(key);
    const QString way = isTyped ? QString() : wayOfKey(key.key());
    if (way == u"north" || way == u"south")
        moveSelection(way == u"north" ? -1 : 1);
    else if (!isTyped && isConfirmKey(key))
        choose(m_tree->currentItem());
    else
        event->ignore();
    return true;
}

} // namespace ws
