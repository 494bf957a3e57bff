#pragma once

#include "core/state/state.h"

#include <QColor>
#include <functional>

namespace ws {

class Game;

/// Where a behaviour draws. Points are in the map's pixels from the top left of the object's tile;
/// the canvas knows the view's origin.
class Canvas {
public:
    virtual ~Canvas() = default;
    /// The object's usual look: its `img` for its state, facing and step.
    virtual void sprite() = 0;
    /// A file name or "TILESET N", as `img` takes them.
    virtual void image(const QString& name, QPoint at) = 0;
    /// A tile of the map that is being drawn.
    virtual void tile(Cell cell, QPoint at) = 0;
    virtual void rectangle(const QRect& area, const QColor& color) = 0;
    virtual void text(const QString& text, QPoint at, const QColor& color) = 0;
};

enum class Sync { Out, In };

/// What one object does beyond its rules. Its members only cache the state, so it can be dropped and
/// made again at any time. A tick calls sync(Out), update() and sync(In).
class Behaviour {
public:
    explicit Behaviour(Id id) : m_id(std::move(id)) {}
    virtual ~Behaviour() = default;

    const Id& id() const { return m_id; }

    /// Out copies hot properties into members; In writes back those that update() changed.
    virtual void sync(Sync direction, State& state);
    /// One tick, while the player is in this place.
    virtual void update(Game& game);
    /// After update(): for how many ticks it has nothing to do, unless something else changes the world.
    /// A long wait skips those. None, unless it is overridden.
    virtual int idleTicks(const State& state) const;
    virtual void draw(const State& state, Canvas& canvas) const;
    /// A rule's `call NAME`.
    virtual Status call(Game& game, const QString& function);

protected:
    /// The object's tile. Setting it in update() moves the object, whatever is in the way.
    std::optional<QPoint> tile;

private:
    Id m_id;
    std::optional<QPoint> m_syncedTile;
};

/// Finds an object's behaviour by its base.
class BehaviourRegistry {
public:
    using Factory = std::function<std::unique_ptr<Behaviour>(const Id&)>;

    /// Holds the behaviours of the standard bases.
    BehaviourRegistry();

    /// A new kind of object, whose update() runs each tick. It takes its Kind and defaults from its
    /// `parent`. Load the world with bases() to know it.
    void add(BaseInfo base, Factory factory);

    const Bases& bases() const { return m_bases; }
    std::unique_ptr<Behaviour> make(const State& state, const Id& id) const;

    // Internal: these may change.
    /// Given the behaviour that the object would otherwise have.
    using Wrapper = std::function<std::unique_ptr<Behaviour>(std::unique_ptr<Behaviour> usual)>;
    /// A behaviour for every object that has `script`.
    void setScripted(Wrapper wrapper);
    /// Whether the object has anything to do on a tick.
    bool wantsTicks(const State& state, const Id& id) const;
    bool hasAddedBases() const { return m_bases.size() > standardBases().size(); }

private:
    Bases m_bases;
    QHash<QString, Factory> m_factories;
    Wrapper m_scripted;
};

} // namespace ws
