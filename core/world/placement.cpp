#include "core/world/placement.h"

#include <algorithm>

namespace ws {
namespace {

QPoint bucketOf(QPoint tile)
{
    constexpr int bucketBits = 3;
    return {tile.x() >> bucketBits, tile.y() >> bucketBits};
}

} // namespace

const std::set<Id>& noIds()
{
    static const std::set<Id> none;
    return none;
}

void PlacementIndex::insert(const Id& id, const Id& holder, std::optional<QPoint> tile)
{
    if (holder.isEmpty())
        return;
    Contents& contents = m_contents[holder];
    contents.all.insert(contents.all.end(), id);
    if (tile)
        contents.byBucket[bucketOf(*tile)].push_back({id, *tile});
    else
        contents.untiled.insert(contents.untiled.end(), id);
}

void PlacementIndex::remove(const Id& id, const Id& holder, std::optional<QPoint> tile)
{
    const auto contents = m_contents.find(holder);
    if (contents == m_contents.end())
        return;
    contents->all.erase(id);
    if (!tile) {
        contents->untiled.erase(id);
    } else if (const auto bucket = contents->byBucket.find(bucketOf(*tile));
               bucket != contents->byBucket.end()) {
        std::erase_if(*bucket, [&](const ObjectOnTile& entry) { return entry.id == id; });
        if (bucket->empty())
            contents->byBucket.erase(bucket);
    }
}

const std::set<Id>& PlacementIndex::children(const Id& holder) const
{
    const auto contents = m_contents.constFind(holder);
    return contents == m_contents.cend() ? noIds() : contents->all;
}

const std::set<Id>& PlacementIndex::withoutTile(const Id& holder) const
{
    const auto contents = m_contents.constFind(holder);
    return contents == m_contents.cend() ? noIds() : contents->untiled;
}

void PlacementIndex::collect(const Id& holder, const QRect& area, std::vector<ObjectOnTile>& found) const
{
    const auto contents = m_contents.constFind(holder);
    if (contents == m_contents.cend() || area.isEmpty())
        return;
    const auto take = [&](const std::vector<ObjectOnTile>& bucket) {
        for (const ObjectOnTile& entry : bucket) {
            if (area.contains(entry.tile))
                found.push_back(entry);
        }
    };
    const QRect buckets(bucketOf(area.topLeft()), bucketOf(area.bottomRight()));
    if (static_cast<qint64>(buckets.width()) * buckets.height() > contents->byBucket.size()) {
        std::ranges::for_each(contents->byBucket, take);
        return;
    }
    for (int y = buckets.top(); y <= buckets.bottom(); ++y) {
        for (int x = buckets.left(); x <= buckets.right(); ++x) {
            if (const auto bucket = contents->byBucket.constFind({x, y}); bucket != contents->byBucket.cend())
                take(*bucket);
        }
    }
}

} // namespace ws
