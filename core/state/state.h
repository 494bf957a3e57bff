#pragma once

#include "core/world/world.h"

#include <QMap>

namespace ws {

/// All that play has changed. A spawned object has its `base` among its values.
struct Overlay {
    QHash<Id, QMap<QString, QString>> values;
    QHash<Id, Placement> placements;
    bool operator==(const Overlay&) const = default;
};

/// Internal: one entry of the journal. A change of placement has the name `location`.
struct Change {
    Id id;
    QString name;
    std::optional<QString> oldValue;       ///< Nothing if the overlay had none.
    std::optional<Placement> oldPlacement; ///< Likewise.
};

class ReadObserver;

/// The world as it is now: a journalled overlay on its definition, and the only truth in play.
/// With nothing changed it shows the sheets, which is how the editor draws them.
class State {
public:
    /// `overlay` must fit the world: see fitSave().
    explicit State(std::shared_ptr<const World> world, const Overlay& overlay = {});

    const World& world() const { return *m_world; }
    const Definition& definition() const { return m_world->definition(); }
    const Overlay& overlay() const { return m_overlay; }
    const Id& player() const { return definition().player(); }

    bool exists(const Id& id) const;
    /// The object that has this id now, or lists it in `was`; `player` gives the player. Else empty.
    Id currentId(const Id& id) const;
    /// Sorted, spawned ones too.
    QStringList ids() const;
    /// The object whose sheet gives this one its values: itself, or what it was spawned from.
    Id sheetOf(const Id& id) const;
    Kind kind(const Id& id) const;
    /// Whether it has that base at any remove. Every thing is a `thing`.
    bool isA(const Id& id, const QString& base) const;

    /// Any property but `lit`; `id`, `base` and placement too. Empty if it is missing.
    QString get(const Id& id, QStringView name) const;
    bool flag(const Id& id, QStringView name) const;
    qint64 number(const Id& id, QStringView name) const;
    /// The existing object that a property names, or nothing.
    Id reference(const Id& id, QStringView name) const;
    /// The names that sheets or play give it and that start with `prefix`. Sorted.
    QStringList names(const Id& id, QStringView prefix = {}) const;
    /// The path of the file that a property names, or nothing.
    QString file(const Id& id, QStringView name) const;

    /// Not for `id`, `base` or placement. A value equal to the sheets' leaves nothing in the overlay.
    void set(const Id& id, const QString& name, const QString& value);
    /// Back to what the sheets say.
    void reset(const Id& id, const QString& name);

    Placement placement(const Id& id) const;
    Id location(const Id& id) const;
    /// False, and no change, if it would make a loop or nest too deep. An empty relation means the default.
    bool place(const Id& id, Placement placement);
    /// Makes a new object, off stage.
    Id spawn(const Id& base);

    /// Directly in, on or with `holder`, in id order.
    QStringList children(const Id& holder) const;
    /// What stands directly in a map within `area`, doors' other sides too: top row first, then by x and id.
    std::vector<ObjectOnTile> objectsIn(const Id& place, const QRect& area) const;
    QStringList objectsAt(const Id& place, QPoint tile) const;
    /// Its place, at any depth. A place's own place is itself. Empty off stage.
    Id placeOf(const Id& id) const;
    /// Whether `holder` is above it at any depth, up to and including its place.
    bool isWithin(const Id& id, const Id& holder) const;
    /// The tile of `place` on which it, or whatever holds it, stands.
    std::optional<QPoint> tileIn(const Id& id, const Id& place) const;

    /// The doors and scenery that `between` or `also` put in a place, unless a rule has removed them.
    QStringList visitors(const Id& place) const;
    bool visits(const Id& id, const Id& place) const;

    /// Of its lowest layer, as a rule's `tile` does.
    void setCell(const Id& map, QPoint tile, Cell cell);

    using Mark = size_t;
    Mark mark() const { return m_journal.size(); }
    /// Takes back every change since `mark`.
    void rewind(Mark mark);
    /// Goes up with every change, rewinds too.
    quint64 revision() const { return m_revision; }

    // Internal: these may change.
    /// As Definition::having(), with what play has set or spawned. Sorted.
    QStringList having(const QString& name) const;
    /// Those of having() that play has given it to, or spawned with it.
    QStringList havingByPlay(const QString& name) const;
    /// Those of its children that stand on no tile.
    QStringList untiledChildren(const Id& holder) const;
    /// At least as many as it has children, without listing them.
    qsizetype crowdIn(const Id& holder) const;
    /// The cells of the map's lowest layer that play has changed.
    QHash<QPoint, Cell> changedCells(const Id& map) const;
    Cell lowestCell(const TileMap& map, QPoint tile) const;
    /// Objects that have a `ws.timer.NAME`.
    const std::set<Id>& timerOwners() const { return m_timerOwners; }
    const std::vector<Change>& journal() const { return m_journal; }
    /// Keeps only the first change of each value since `mark`, which voids the marks after it.
    void squash(Mark mark);
    /// Returns the one before. It does not hear of overlay(), nor of the lists of who has a timer, is spawned
    /// or has one of the indexedNames().
    ReadObserver* observeReads(ReadObserver* observer) { return std::exchange(m_observer, observer); }

private:
    void noteRead(const Id& id, QStringView name) const;
    void noteContentsRead(const Id& holder) const;
    void writeValue(const Id& id, const QString& name, const std::optional<QString>& value);
    void writePlacement(const Id& id, const std::optional<Placement>& placement);
    const QString* changedValue(const Id& id, QStringView name) const;
    QString derivedValue(const Id& id, QStringView name) const;
    void indexValue(const Id& id, const QString& name, const std::optional<QString>& value);
    int heightOf(const Id& id) const;

    std::shared_ptr<const World> m_world;
    Overlay m_overlay;
    std::vector<Change> m_journal;
    quint64 m_revision = 0;
    PlacementIndex m_moved;
    QHash<Id, QHash<QPoint, Cell>> m_cells;
    std::set<Id> m_timerOwners;
    std::set<Id> m_spawned;
    QHash<QString, std::set<Id>> m_given;
    ReadObserver* m_observer = nullptr;
};

} // namespace ws
