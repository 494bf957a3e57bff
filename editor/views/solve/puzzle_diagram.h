#pragma once

#include "editor/views/solve/puzzle_layout.h"

#include <QGraphicsView>

namespace ws {

/// The steps of a solution as boxes, with an arrow from each to those that it makes possible.
class PuzzleDiagram : public QGraphicsView {
    Q_OBJECT

public:
    PuzzleDiagram();

    void showPuzzles(const std::vector<Puzzle>& puzzles);

signals:
    void objectChosen(const ws::Id& id);

private:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

    void rebuild();
    void addBox(int index, QPointF centre);
    void addArrow(const std::vector<QPointF>& points);
    void fit();
    QSizeF boxSize() const;

    std::vector<Puzzle> m_puzzles;
    bool m_isZoomedByUser = false;
};

} // namespace ws
