#include "editor/authoring/check/passages.h"

namespace ws {
namespace {

Id placeNamed(const Definition& definition, const Id& name)
{
    Id id = definition.currentId(name);
    return definition.places().contains(id) ? id : Id();
}

Passage exitPassage(const Definition& definition, const Id& place, const QString& property,
                    const QString& value)
{
    Passage passage{.from = place, .property = property, .way = wayName(property.section(u'.', 1))};
    const auto spot = parseSpot(value);
    const Id target = spot ? definition.currentId(spot->place) : Id();
    if (target.isEmpty() || definition.kind(target) != Kind::Door) {
        passage.to = placeNamed(definition, target);
        return passage;
    }
    passage.through = target;
    if (const QStringList sides = sidesOf(definition, target); sides.size() == 2 && sides.contains(place))
        passage.to = sides[sides[0] == place ? 1 : 0];
    return passage;
}

} // namespace

std::vector<Passage> passagesOf(const Definition& definition, const Id& id)
{
    std::vector<Passage> passages;
    const auto add = [&](const Id& from, const Id& to) {
        if (!from.isEmpty() && !to.isEmpty())
            passages.push_back({.from = from, .to = to, .through = id});
    };
    const Kind kind = definition.kind(id);
    if (kind == Kind::Door) {
        const QStringList sides = sidesOf(definition, id);
        add(sides.value(0), sides.value(1));
        add(sides.value(1), sides.value(0));
    } else if (kind == Kind::Portal) {
        if (const auto spot = parseSpot(definition.value(id, u"to")))
            add(placeAround(definition, id), placeNamed(definition, spot->place));
    } else if (isPlace(kind)) {
        for (const QString& property : definition.statedNames(id, u"exit.")) {
            if (const QString value = definition.value(id, property); !value.isEmpty())
                passages.push_back(exitPassage(definition, id, property, value));
        }
        const Id outer = placeAround(definition, definition.location(id));
        add(outer, id);
        add(id, outer);
    }
    return passages;
}

Id placeAround(const Definition& definition, const Id& id)
{
    Id place = id;
    while (!place.isEmpty() && !isPlace(definition.kind(place)))
        place = definition.location(place);
    return place;
}

QStringList sidesOf(const Definition& definition, const Id& door)
{
    QStringList sides;
    for (const Spot& side : parseSpots(definition.value(door, u"between")))
        sides << placeNamed(definition, side.place);
    return sides;
}

} // namespace ws
