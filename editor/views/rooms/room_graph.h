#pragma once

#include "editor/authoring/check/passages.h"

#include <array>

namespace ws::rooms {

/// All the passages between two places, which are drawn as one line.
struct Link {
    std::array<Id, 2> places;                    ///< In id order.
    std::array<std::vector<Passage>, 2> leaving; ///< From each of them; the most telling way comes first.
    Id door;

    bool isOneWay() const { return leaving[0].empty() || leaving[1].empty(); }
    /// Of the first way that leaves that side, if it is a direction.
    const Direction* direction(size_t side) const;
    /// Whether every way is a word of the author's own, such as `xyzzy`.
    bool isByWordAlone() const;
    /// Without the doors, portals and icons that no `exit.WORD` names.
    std::vector<Passage> exits() const;
};

/// A world's places and how they are joined.
class RoomGraph {
public:
    explicit RoomGraph(const Definition& definition);

    /// Takes up a change, and tells whether places or passages are different for it.
    bool follow(const Definition& definition, const QSet<Id>& changed);

    const QStringList& places() const { return m_places; }
    const std::vector<Link>& links() const { return m_links; }
    const Link* link(const Id& one, const Id& other) const;
    /// Exits that lead back to the place itself, or nowhere.
    std::vector<Passage> looseEnds(const Id& place) const { return m_looseEnds.value(place); }

private:
    void join();

    QStringList m_places;
    std::map<Id, std::vector<Passage>> m_passages; ///< By the object that makes them; every place is here.
    std::vector<Link> m_links;
    std::map<std::array<Id, 2>, size_t> m_linkIndices;
    QHash<Id, std::vector<Passage>> m_looseEnds;
};

} // namespace ws::rooms
