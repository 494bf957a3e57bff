#pragma once

#include "core/files/text.h"

#include <QHash>
#include <QRect>
#include <optional>
#include <set>

namespace ws {

/// `location`, `relation`, `x` and `y`, which change together.
struct Placement {
    Id location; ///< Empty off stage.
    Id relation;
    std::optional<QPoint> tile;
    bool operator==(const Placement&) const = default;
};

struct ObjectOnTile {
    Id id;
    QPoint tile;
};

const std::set<Id>& noIds();

/// Who is directly in each holder, and on which tile.
class PlacementIndex {
public:
    void insert(const Id& id, const Id& holder, std::optional<QPoint> tile);
    void remove(const Id& id, const Id& holder, std::optional<QPoint> tile);
    void detach() { m_contents.detach(); }

    const std::set<Id>& children(const Id& holder) const;
    /// Those with a location but no tile.
    const std::set<Id>& withoutTile(const Id& holder) const;
    /// Appends to `found`, in no particular order.
    void collect(const Id& holder, const QRect& area, std::vector<ObjectOnTile>& found) const;

private:
    struct Contents {
        std::set<Id> all;
        std::set<Id> untiled;
        QHash<QPoint, std::vector<ObjectOnTile>> byBucket;
    };
    QHash<Id, Contents> m_contents;
};

} // namespace ws
