#include "editor/views/rooms/room_graph.h"

#include <algorithm>

namespace ws::rooms {
namespace {

std::array<Id, 2> pairOf(const Id& one, const Id& other)
{
    return {std::min(one, other), std::max(one, other)};
}

bool makesPassages(Kind kind)
{
    return isPlace(kind) || kind == Kind::Door || kind == Kind::Portal;
}

/// Compass ways first, and of those the ones that the other side mirrors.
int rankOf(const Passage& passage, const std::vector<Passage>& returning)
{
    const Direction* direction = findDirection(passage.way);
    if (!direction)
        return passage.way.isEmpty() ? 5 : 4;
    const bool isMirrored =
        std::ranges::any_of(returning, [&](const Passage& back) { return back.way == direction->opposite; });
    return (direction->step.isNull() ? 2 : 0) + (isMirrored ? 0 : 1);
}

} // namespace

const Direction* Link::direction(size_t side) const
{
    return leaving[side].empty() ? nullptr : findDirection(leaving[side].front().way);
}

bool Link::isByWordAlone() const
{
    return std::ranges::all_of(leaving, [](const std::vector<Passage>& side) {
        return std::ranges::all_of(
            side, [](const Passage& each) { return !each.way.isEmpty() && !findDirection(each.way); });
    });
}

std::vector<Passage> Link::exits() const
{
    std::vector<Passage> exits;
    for (const std::vector<Passage>& side : leaving)
        std::ranges::copy_if(side, std::back_inserter(exits),
                             [](const Passage& each) { return !each.property.isEmpty(); });
    return exits;
}

RoomGraph::RoomGraph(const Definition& definition)
{
    QSet<Id> sources;
    for (const Id& place : definition.places()) {
        sources.insert(place);
        for (const PlacementIndex* index : {&definition.placed(), &definition.visiting()}) {
            for (const Id& id : index->children(place)) {
                if (makesPassages(definition.kind(id)))
                    sources.insert(id);
            }
        }
    }
    follow(definition, sources);
}

bool RoomGraph::follow(const Definition& definition, const QSet<Id>& changed)
{
    const bool isOfNote = std::ranges::any_of(
        changed, [&](const Id& id) { return m_passages.contains(id) || makesPassages(definition.kind(id)); });
    if (!isOfNote)
        return false;

    // An exit's meaning also depends on what it names, which may have come, gone or been renamed.
    QSet<Id> sources = changed;
    for (const auto& [id, passages] : m_passages) {
        const bool isAffected = std::ranges::any_of(passages, [&](const Passage& each) {
            return each.to.isEmpty() || changed.contains(each.to) || changed.contains(each.through);
        });
        if (isAffected || (passages.empty() && !definition.places().contains(id)))
            sources.insert(id);
    }
    const QStringList places(definition.places().begin(), definition.places().end());
    bool differs = places != m_places;
    m_places = places;
    for (const Id& id : sources) {
        if (!makesPassages(definition.kind(id))) {
            differs = m_passages.erase(id) > 0 || differs;
        } else if (auto passages = passagesOf(definition, id); passages != m_passages[id]) {
            m_passages[id] = std::move(passages);
            differs = true;
        }
    }
    if (differs)
        join();
    return differs;
}

const Link* RoomGraph::link(const Id& one, const Id& other) const
{
    const auto found = m_linkIndices.find(pairOf(one, other));
    return found == m_linkIndices.end() ? nullptr : &m_links[found->second];
}

void RoomGraph::join()
{
    m_links.clear();
    m_linkIndices.clear();
    m_looseEnds.clear();
    for (const auto& [source, passages] : m_passages) {
        for (const Passage& passage : passages) {
            if (passage.to.isEmpty() || passage.to == passage.from) {
                m_looseEnds[passage.from].push_back(passage);
                continue;
            }
            const auto [entry, isNew] =
                m_linkIndices.try_emplace(pairOf(passage.from, passage.to), m_links.size());
            if (isNew)
                m_links.push_back({.places = entry->first});
            Link& link = m_links[entry->second];
            link.leaving[passage.from == link.places[0] ? 0 : 1].push_back(passage);
            if (!passage.property.isEmpty() && !passage.through.isEmpty())
                link.door = passage.through;
            else if (link.door.isEmpty() && passages.size() == 2 && passage.property.isEmpty() &&
                     !std::ranges::binary_search(m_places, source))
                link.door = source;
        }
    }
    for (Link& link : m_links) {
        for (const size_t side : {0, 1}) {
            std::ranges::sort(link.leaving[side], {}, [&](const Passage& each) {
                return std::pair(rankOf(each, link.leaving[1 - side]), each.way);
            });
        }
    }
}

} // namespace ws::rooms
