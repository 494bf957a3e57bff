#include "core/world/schema.h"

#include <QHash>
#include <QRegularExpression>

namespace ws {
namespace {

using PropertiesByName = QHash<QStringView, std::vector<const PropertyInfo*>>;

const PropertyInfo* findExactly(QStringView name, Kind kind)
{
    static const PropertiesByName byName = [] {
        PropertiesByName index;
        for (const PropertyInfo& info : allProperties())
            index[info.name].push_back(&info);
        return index;
    }();
    if (const auto found = byName.constFind(name); found != byName.cend()) {
        for (const PropertyInfo* info : *found) {
            if (info->appliesTo(kind))
                return info;
        }
    }
    return nullptr;
}

/// "spectacles" and "boots of lead" do; "compass", "bag of coins" and "a series" do not.
bool looksPlural(const QString& name)
{
    static const QRegularExpression rest(uR"(( (of|in|on|to|for|from|with) |[,(]).*)"_s);
    static const QRegularExpression plural(
        uR"(^(?!an? )(?!.*\b(lens|news|series|species)$).*\w\w[^\Waiosu]s$)"_s);
    return name.contains(u's') && plural.match(name.simplified().toLower().remove(rest).trimmed()).hasMatch();
}

} // namespace

bool isPlace(Kind kind)
{
    return kind == Kind::Room || kind == Kind::Map;
}

bool isCharacter(Kind kind)
{
    return kind == Kind::Npc || kind == Kind::Player;
}

bool isThing(Kind kind)
{
    return kind >= Kind::Item && kind <= Kind::Player;
}

const PropertyInfo* findProperty(QStringView name, Kind kind)
{
    if (const PropertyInfo* info = findExactly(name, kind))
        return info;
    const qsizetype dot = name.indexOf(u'.');
    return dot > 0 ? findExactly(name.first(dot + 1), kind) : nullptr;
}

bool isPlacementName(QStringView name)
{
    return name == u"x"_s || name == u"y"_s || name == u"location"_s || name == u"relation"_s;
}

bool isInherited(QStringView name)
{
    return !isPlacementName(name) && name != u"id"_s && name != u"base"_s && name != u"was"_s;
}

const QStringList& reservedIds()
{
    static const QStringList reserved{u"self"_s, u"here"_s, u"noun"_s,   u"second"_s,
                                      u"verb"_s, u"way"_s,  u"player"_s, u"game"_s};
    return reserved;
}

bool isReservedId(QStringView id)
{
    return reservedIds().contains(id);
}

bool followsName(QStringView property)
{
    return property == u"short"_s || property == u"proper"_s || property == u"plural"_s;
}

QString defaultFromName(QStringView property, Kind kind, const QString& name)
{
    if (property == u"short"_s)
        return name.simplified().section(u' ', -1);
    if (property == u"plural"_s)
        return yesNo(!isCharacter(kind) && looksPlural(name));
    return yesNo(isCharacter(kind) && !name.isEmpty() && name.front().isUpper());
}

QString BaseInfo::help() const
{
    return Tr::tr(helpSource);
}

const Bases& standardBases()
{
    const auto yes = [](const QString& name) { return std::pair(name, u"yes"_s); };
    static const Bases bases{
        {u"item"_s,
         Kind::Item,
         {},
         {yes(u"portable"_s), yes(u"listed"_s)},
         QT_TRANSLATE_NOOP("ws::Tr", "A thing that can be carried.")},
        {u"scenery"_s,
         Kind::Scenery,
         {},
         {yes(u"solid"_s)},
         QT_TRANSLATE_NOOP("ws::Tr", "A fixed, solid thing that a room's text does not list.")},
        {u"container"_s,
         Kind::Container,
         u"item"_s,
         {{u"holds"_s, u"in"_s}},
         QT_TRANSLATE_NOOP("ws::Tr", "An item that things can be put in.")},
        {u"surface"_s,
         Kind::Surface,
         {},
         {{u"holds"_s, u"on"_s}, yes(u"listed"_s)},
         QT_TRANSLATE_NOOP("ws::Tr", "A fixed thing that things can be put on.")},
        {u"door"_s,
         Kind::Door,
         {},
         {yes(u"openable"_s), yes(u"listed"_s)},
         QT_TRANSLATE_NOOP("ws::Tr", "A door between two places, or a gate within one.")},
        {u"portal"_s,
         Kind::Portal,
         {},
         {yes(u"listed"_s)},
         QT_TRANSLATE_NOOP("ws::Tr", "A tile that leads somewhere else.")},
        {u"npc"_s,
         Kind::Npc,
         {},
         {yes(u"solid"_s), yes(u"listed"_s)},
         QT_TRANSLATE_NOOP("ws::Tr", "A character.")},
        {u"player"_s, Kind::Player, {}, {yes(u"solid"_s)}, QT_TRANSLATE_NOOP("ws::Tr", "The player.")},
        {u"room"_s, Kind::Room, {}, {}, QT_TRANSLATE_NOOP("ws::Tr", "A place told in words.")},
        {u"map"_s, Kind::Map, u"room"_s, {}, QT_TRANSLATE_NOOP("ws::Tr", "A place made of tiles.")},
        {u"tileset"_s,
         Kind::Tileset,
         {},
         {},
         QT_TRANSLATE_NOOP("ws::Tr", "An image of tiles, with what is solid and what moves.")},
        {u"relation"_s,
         Kind::Relation,
         {},
         {},
         QT_TRANSLATE_NOOP("ws::Tr", "A new way to hold things, such as under.")},
        {u"verb"_s,
         Kind::Verb,
         {},
         {},
         QT_TRANSLATE_NOOP("ws::Tr", "A new verb, or more words for a built-in one.")},
        {u"game"_s, Kind::Game, {}, {}, QT_TRANSLATE_NOOP("ws::Tr", "The game's settings.")},
    };
    return bases;
}

} // namespace ws
