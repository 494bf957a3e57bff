#include "editor/views/rooms/room_edits.h"

#include "editor/edits/objects.h"

namespace ws::rooms {
namespace {

Id makeDoor(Edit& edit, const Id& one, const Id& other, const DoorPlan& plan)
{
    PropertyList properties{{u"between"_s, one + u", "_s + other}};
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

std::vector<Passage> exitsIn(const Link& link)
{
    std::vector<Passage> exits;
    for (const std::vector<Passage>& side : link.leaving)
        std::ranges::copy_if(side, std::back_inserter(exits),
                             [](const Passage& each) { return !each.property.isEmpty(); });
    return exits;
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
    const Id door = plan.door ? makeDoor(edit, plan.from, to, *plan.door) : Id();
    edit.setProperty(plan.from, exitProperty(definition, plan.from, plan.way), plan.door ? door : to);
    if (!plan.wayBack.isEmpty())
        edit.setProperty(to, exitProperty(definition, to, plan.wayBack), plan.door ? door : plan.from);
    return to;
}

void addDoor(Edit& edit, const Link& link, const DoorPlan& plan)
{
    const std::vector<Passage> exits = exitsIn(link);
    const auto [one, other] = link.places;
    const Id door = makeDoor(edit, one, other, plan);
    for (const Passage& exit : exits)
        edit.setProperty(exit.from, exit.property, door);
}

void removeDoor(Edit& edit, const Link& link)
{
    const Id door = link.door;
    for (const Passage& exit : exitsIn(link)) {
        if (exit.through == door)
            edit.setProperty(exit.from, exit.property, exit.to);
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
    for (const Passage& exit : exitsIn(link))
        removeExit(edit, exit);
    if (!door.isEmpty())
        deleteObjects(edit, {door});
}

} // namespace ws::rooms
