#include "editor/views/rooms/room_edits.h"

#include "editor/edits/objects.h"

namespace ws::rooms {
namespace {

Id makeDoor(Edit& edit, const Spot& one, const Spot& other, const DoorPlan& plan)
{
    PropertyList properties{{u"between"_s, writeSpot(one) + u", "_s + writeSpot(other)}};
    if (plan.isLocked)
        properties.append({u"locked"_s, u"yes"_s});
    if (plan.isLocked && !plan.key.isEmpty()) {
        Id key = objectCalled(edit.document().definition(), plan.key);
        if (key.isEmpty())
            key = createObject(edit, u"item"_s, {.location = plan.keyLocation}, plan.key);
        properties.append({u"key"_s, key});
    }
    return createObject(edit, u"door"_s, {}, plan.name, properties);
}

/// The exit that `from` has that way, if it leads to `to`.
std::optional<Passage> exitBetween(const Definition& definition, const Id& from, const QString& way,
                                   const Id& to)
{
    for (const Passage& passage : passagesOf(definition, from)) {
        if (!way.isEmpty() && passage.way == way && passage.to == to)
            return passage;
    }
    return std::nullopt;
}

/// `place`, with the tile at which any of these exits arrives there, straight or through its door.
Spot arrivalIn(const Definition& definition, const Id& place, const std::vector<Passage>& exits)
{
    for (const Passage& exit : exits) {
        const QString spots = exit.through.isEmpty() ? definition.value(exit.from, exit.property)
                                                     : definition.value(exit.through, u"between");
        for (const Spot& spot : parseSpots(spots)) {
            if (spot.tile && definition.currentId(spot.place) == place)
                return {place, spot.tile};
        }
    }
    return {place};
}

} // namespace

QString exitProperty(const Definition& definition, const Id& place, const QString& way)
{
    for (const QString& property : definition.statedNames(place, u"exit.")) {
        if (wayName(property.section(u'.', 1)) == wayName(way))
            return property;
    }
    return u"exit."_s + wayName(way);
}

Id objectCalled(const Definition& definition, const QString& text)
{
    return text.trimmed().isEmpty() ? Id()
                                    : definition.currentId(isValidId(text) ? fold(text) : idFromName(text));
}

Id addRoom(Edit& edit, const QString& base, const QString& name, QPoint position)
{
    // Without a location the player starts in the first place, which the new room might become.
    const Definition& definition = edit.document().definition();
    const Id player = definition.player();
    const Id start = edit.document().state().placeOf(player);
    Id room = createObject(edit, base, {}, name, {{u"diagram"_s, writePoint(position)}});
    if (!start.isEmpty() && edit.document().state().placeOf(player) != start)
        edit.setProperty(player, u"location"_s, start);
    return room;
}

Id addLink(Edit& edit, const LinkPlan& plan)
{
    const Definition& definition = edit.document().definition();
    Id to = plan.to.isEmpty() ? addRoom(edit, u"room"_s, plan.newRoomName, plan.newRoomPosition) : plan.to;
    const std::optional<Passage> forth = exitBetween(definition, plan.from, plan.way, to);
    const std::optional<Passage> back = exitBetween(definition, to, plan.wayBack, plan.from);
    std::vector<Passage> existing;
    Id door;
    for (const std::optional<Passage>& exit : {forth, back}) {
        if (exit)
            existing.push_back(*exit);
        if (exit && !exit->through.isEmpty())
            door = exit->through;
    }
    if (plan.door)
        door = makeDoor(edit, arrivalIn(definition, plan.from, existing), arrivalIn(definition, to, existing),
                        *plan.door);
    if (!forth || plan.door)
        edit.setProperty(plan.from, exitProperty(definition, plan.from, plan.way),
                         door.isEmpty() ? to : door);
    if (!plan.wayBack.isEmpty() && (!back || plan.door))
        edit.setProperty(to, exitProperty(definition, to, plan.wayBack), door.isEmpty() ? plan.from : door);
    return to;
}

void addDoor(Edit& edit, const Link& link, const DoorPlan& plan)
{
    const Definition& definition = edit.document().definition();
    const std::vector<Passage> exits = link.exits();
    const Id door = makeDoor(edit, arrivalIn(definition, link.places[0], exits),
                             arrivalIn(definition, link.places[1], exits), plan);
    for (const Passage& exit : exits)
        edit.setProperty(exit.from, exit.property, door);
}

void removeDoor(Edit& edit, const Link& link)
{
    const Id door = link.door;
    for (const Passage& exit : link.exits()) {
        if (exit.through == door)
            edit.setProperty(exit.from, exit.property,
                             writeSpot(arrivalIn(edit.document().definition(), exit.to, {exit})));
    }
    deleteObjects(edit, {door});
}

void removeExit(Edit& edit, const Passage& passage)
{
    edit.removeProperty(passage.from, passage.property);
    if (!edit.document().definition().value(passage.from, passage.property).isEmpty())
        edit.setProperty(passage.from, passage.property, {}); // It is inherited too.
}

void removeLink(Edit& edit, const Link& link)
{
    const Id door = link.door;
    for (const Passage& exit : link.exits())
        removeExit(edit, exit);
    if (!door.isEmpty())
        deleteObjects(edit, {door});
}

} // namespace ws::rooms
