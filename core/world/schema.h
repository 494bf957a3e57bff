#pragma once

#include "core/sheet/values.h"

#include <vector>

namespace ws {

/// The newest format of worlds, saves and packs that this version reads.
constexpr int formatVersion = 1;

/// The built-in base from which an object comes in the end.
enum class Kind {
    Game,
    Room,
    Map,
    Item,
    Scenery,
    Container,
    Surface,
    Door,
    Portal,
    Npc,
    Player,
    Tileset,
    Relation,
    Verb
};

bool isPlace(Kind kind);
bool isCharacter(Kind kind);
/// Anything that can be in a place, characters too; not places themselves.
bool isThing(Kind kind);

enum class ValueType {
    Word, ///< One line that is not shown as a template.
    Text, ///< Displayed text, with {…}.
    Flag,
    Number,
    Point,  ///< X Y
    Time,   ///< HH:MM
    Words,  ///< A list.
    Choice, ///< One of PropertyInfo::choices.
    Base,
    Object, ///< An id.
    OldIds,
    Spot,  ///< PLACE [X Y]
    Spots, ///< A list of them.
    Exit,  ///< A spot, a door or a refusal.
    Relation,
    Relations,
    Verb,
    Sprite, ///< An image, or TILESET N.
    Image,
    Sound,
    Script,
    Layers,    ///< A list of files.
    Opacities, ///< A list of "FILE PERCENT".
    Tilesets,  ///< A list of images or ids, each with an optional @FIRST.
    TileRanges,
    Animation,
    Terrain,
    Color,
    Schedule,
    Rule,
};

/// A built-in property, or a family of them if its name ends in a dot.
struct PropertyInfo {
    QString name;
    ValueType type = ValueType::Word;
    unsigned kinds = 0; ///< A bit for each Kind on which it means something.
    const char* groupSource = "";
    const char* helpSource = "";
    QString defaultValue; ///< Unless the base has its own.
    QStringList choices;
    bool readOnly = false;

    bool appliesTo(Kind kind) const { return (kinds >> static_cast<int>(kind) & 1U) != 0; }
    bool isFamily() const { return name.endsWith(u'.'); }
    QString group() const;
    QString help() const;
};

/// In the order in which forms show them.
const std::vector<PropertyInfo>& allProperties();
/// Null for an author's own property. `exit.north` finds the family `exit.`.
const PropertyInfo* findProperty(QStringView name, Kind kind);
/// False for id, base, was, location, relation, x and y.
bool isInherited(QStringView name);
bool isPlacementName(QStringView name);
/// `self`, `here`, `noun` and the other words that rules keep for themselves.
const QStringList& reservedIds();
bool isReservedId(QStringView id);

/// Whether the property's default comes from the object's `name`, as that of `short` does.
bool followsName(QStringView property);
QString defaultFromName(QStringView property, Kind kind, const QString& name);

struct BaseInfo {
    QString name;
    Kind kind = Kind::Item;
    QString parent; ///< The built-in base that this one also counts as, and takes its defaults from.
    QList<std::pair<QString, QString>> defaults;
    const char* helpSource = "";

    QString help() const;
};
using Bases = std::vector<BaseInfo>;
const Bases& standardBases();

} // namespace ws
