#include "editor/views/solve/puzzle_diagram.h"

#include "editor/workbench/workbench.h"

#include <QGraphicsItem>
#include <QWheelEvent>
#include <cmath>

namespace ws {

namespace {
constexpr int objectRole = 0;
constexpr double boxPadding = 6;
constexpr QSizeF boxGap(20, 28);
} // namespace

PuzzleDiagram::PuzzleDiagram()
{
    setObjectName(u"puzzleDiagram"_s);
    setWindowTitle(tr("Puzzles"));
    setWindowIcon(icon(u"diagram-3"_s));
    setScene(new QGraphicsScene(this));
    setRenderHint(QPainter::Antialiasing);
    setDragMode(ScrollHandDrag);
    setTransformationAnchor(AnchorUnderMouse);
    connect(scene(), &QGraphicsScene::focusItemChanged, this,
            [this](const QGraphicsItem* box, const QGraphicsItem*, Qt::FocusReason reason) {
                if (box && reason == Qt::MouseFocusReason)
                    emit objectChosen(box->data(objectRole).toString());
            });
}

void PuzzleDiagram::showPuzzles(const std::vector<Puzzle>& puzzles)
{
    m_puzzles = puzzles;
    rebuild();
    fit();
}

void PuzzleDiagram::changeEvent(QEvent* event)
{
    QGraphicsView::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && scene())
        rebuild();
}

void PuzzleDiagram::resizeEvent(QResizeEvent* event)
{
    QGraphicsView::resizeEvent(event);
    fit();
}

void PuzzleDiagram::wheelEvent(QWheelEvent* event)
{
    if (!event->modifiers().testFlag(Qt::ControlModifier)) {
        QGraphicsView::wheelEvent(event);
        return;
    }
    m_isZoomedByUser = true;
    const double now = transform().m11();
    const double zoom = std::clamp(now * std::pow(1.2, event->angleDelta().y() / 120.0), 0.05, 3.0);
    scale(zoom / now, zoom / now);
}

void PuzzleDiagram::rebuild()
{
    scene()->clear();
    const PuzzleLayout layout = layOutPuzzles(m_puzzles);
    const QSizeF pitch = boxSize() + boxGap;
    const auto inScene = [&](QPointF point) {
        return QPointF(point.x() * pitch.width(), point.y() * pitch.height());
    };
    const QPointF half(0, boxSize().height() / 2);
    for (const PuzzleLayout::Arrow& arrow : layout.arrows) {
        std::vector<QPointF> points{inScene(layout.centres[arrow.from]) + half};
        for (const QPointF gap : arrow.via)
            points.insert(points.end(), {inScene(gap) - half, inScene(gap) + half});
        points.push_back(inScene(layout.centres[arrow.to]) - half);
        addArrow(points);
    }
    for (size_t index = 0; index < m_puzzles.size(); ++index)
        addBox(static_cast<int>(index), inScene(layout.centres[index]));
    if (m_puzzles.empty())
        scene()->addSimpleText(tr("There is no solution to show."))->setBrush(palette().placeholderText());
    setSceneRect(scene()->itemsBoundingRect().marginsAdded({16, 16, 16, 16}));
}

void PuzzleDiagram::addBox(int index, QPointF centre)
{
    const Puzzle& puzzle = m_puzzles[index];
    const bool wins = index + 1 == std::ssize(m_puzzles);
    const QSizeF size = boxSize();
    QPainterPath outline;
    outline.addRoundedRect({{}, size}, 6, 6);
    auto* box = scene()->addPath(outline, palette().color(QPalette::Highlight),
                                 wins ? palette().highlight() : palette().window());
    box->setPos(centre - QPointF(size.width(), size.height()) / 2);
    box->setFlag(QGraphicsItem::ItemIsFocusable);
    box->setData(objectRole, puzzle.object);
    box->setToolTip(plainToolTip(puzzle.label + u'\n' + puzzle.place));

    const auto addLine = [&](const QString& text, int line) {
        const int room = static_cast<int>(size.width() - 2 * boxPadding);
        auto* item = new QGraphicsSimpleTextItem(
            fontMetrics().elidedText(text.simplified(), Qt::ElideRight, room), box);
        item->setFont(font());
        item->setBrush(wins ? palette().highlightedText() : palette().windowText());
        item->setOpacity(line == 0 ? 1 : 0.65);
        item->setPos((size.width() - item->boundingRect().width()) / 2,
                     boxPadding + line * fontMetrics().height());
    };
    addLine(puzzle.label, 0);
    addLine(puzzle.place, 1);
}

void PuzzleDiagram::addArrow(const std::vector<QPointF>& points)
{
    const QPointF tip = points.back();
    const QPointF head(0, 7);
    QPainterPath line(points.front());
    for (size_t index = 1; index < points.size(); ++index) {
        const QPointF from = line.currentPosition();
        const QPointF to = index + 1 == points.size() ? tip - head : points[index];
        const QPointF bend(0, (to.y() - from.y()) * 0.8);
        line.cubicTo(from + bend, to - bend, to);
    }
    const QColor color = palette().color(QPalette::PlaceholderText);
    scene()->addPath(line, QPen(color, 1.5));
    const QPointF wing(4, 0);
    scene()->addPolygon(QList{tip, tip - head - wing, tip - head + wing}, Qt::NoPen, color);
}

void PuzzleDiagram::fit()
{
    if (m_isZoomedByUser || sceneRect().isEmpty())
        return;
    // Below this the words cannot be read, so a larger diagram scrolls.
    constexpr double smallestLegible = 0.7;
    const QSizeF room = maximumViewportSize() - QSize(4, 4);
    const double zoom =
        std::clamp(std::min(room.width() / sceneRect().width(), room.height() / sceneRect().height()),
                   smallestLegible, 1.0);
    setTransform(QTransform::fromScale(zoom, zoom));
}

QSizeF PuzzleDiagram::boxSize() const
{
    return {fontMetrics().averageCharWidth() * 32.0, 2 * (fontMetrics().height() + boxPadding)};
}

} // namespace ws
