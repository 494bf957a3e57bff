#pragma once

#include "core/sim/behaviour.h"

#include <QImage>
#include <QTransform>

class QPainter;

namespace ws {

/// How an object is shown at this moment, if not simply standing on its tile.
struct Pose {
    QPointF tile; ///< May lie between tiles, or well away from the object's own during a scene.
    int frame = 0;
    QString facing; ///< Empty for the object's own.
    bool hidden = false;
};

struct View {
    Id place;
    QPointF origin; ///< The map pixel at the painter's 0 0; tile X Y starts at X and Y times the tile size.
    double zoom = 1;
    QSize size;              ///< Of the area to fill, in the painter's units.
    qint64 milliseconds = 0; ///< For animations.
    bool showObjects = true;
    bool showUnseen = false; ///< For the editor: a marker for each object that has no image.
    bool lighting = false;   ///< Night, darkness and the glow of lamps.
    QHash<Id, Pose> poses;
};

/// Draws maps for the editor, the player and `render`. Its caches notice by themselves when layers,
/// images, sheets or the state have changed.
class Renderer {
public:
    explicit Renderer(BehaviourRegistry behaviours = {});
    ~Renderer();

    /// Leaves empty cells and what lies outside the map untouched.
    void draw(QPainter& painter, const State& state, const View& view);
    /// Whether the last draw() showed anything that moves as View::milliseconds goes on.
    bool isAnimated() const;

    /// The object's look as it stands, for lists and menus. Null if it has no image.
    QImage spriteOf(const State& state, const Id& id);
    /// A cell of that map, flipped as it says. Null if it is empty.
    QImage tileImage(const World& world, const TileMap& map, Cell cell, bool isLowest = false);

private:
    class Caches;
    std::unique_ptr<Caches> m_caches;
};

} // namespace ws
