#pragma once

#include "core/sheet/sheet.h"
#include "core/world/placement.h"
#include "core/world/schema.h"
#include "core/world/vocabulary.h"

#include <QSet>
#include <map>
#include <memory>

namespace ws {

inline const Id gameId = u"game"_s;
/// The player's id unless a sheet gives another. It always means the player.
inline const Id playerAlias = u"player"_s;

/// A sheet with the file that it stands in.
struct SheetRef {
    std::shared_ptr<const SheetFile> file;
    int index = 0;

    const Sheet& sheet() const { return file->sheets[index]; }
    SourceLocation where() const { return {file->path, sheet().line}; }
};

/// By path, with add-ons last, and then as they stand in their file.
bool loadsBefore(const SheetRef& a, const SheetRef& b);

/// A value that some sheet states, and where. It is valid until the definition next changes.
struct Stated {
    const Property* property = nullptr;
    const SheetRef* source = nullptr; ///< Its sheet's id tells from whom the value is inherited.

    explicit operator bool() const { return property != nullptr; }
    SourceLocation where() const { return {source->file->path, property->line}; }
};

/// What a world's sheets say, with bases and patches resolved. Play never changes it.
class Definition {
public:
    explicit Definition(Bases bases = standardBases());

    /// Replaces the sheets of these files; one without sheets or diagnostics is dropped. Returns the
    /// objects that came, went or may have changed, heirs included. Costs what changed, not the world.
    QSet<Id> update(const std::vector<std::shared_ptr<const SheetFile>>& files);
    /// A copy shares its tables with the original, and whichever changes first pays for copying them.
    /// This pays now.
    void detach();

    bool contains(const Id& id) const;
    /// Sorted, with the implied `game` and `player`.
    QStringList ids() const;
    qsizetype objectCount() const { return m_objects.size(); }
    const Id& player() const { return m_player; }
    /// Every room and map.
    const std::set<Id>& places() const { return m_places; }
    const std::set<Id>& tilesets() const { return m_tilesets; }
    /// The things that have no location.
    const std::set<Id>& offStage() const { return m_offStage; }
    /// The object that has this id now, or lists it in `was`; `player` gives the player. Else empty.
    Id currentId(const Id& id) const;

    Kind kind(const Id& id) const;
    /// What `base` names, or the default. `item` if that is unknown or makes a loop.
    QString base(const Id& id) const;
    /// The sheets that it inherits from, nearest first, then its built-in bases.
    QStringList lineage(const Id& id) const;
    /// Those whose `base` is this sheet.
    const std::set<Id>& heirs(const Id& id) const;

    /// From its patches, its sheet or its bases' sheets.
    Stated stated(const Id& id, QStringView name) const;
    /// As stated, or else the default. Placement is better read through placement().
    QString value(const Id& id, QStringView name) const;
    /// What it would be if no sheet stated it.
    QString defaultValue(const Id& id, QStringView name) const;
    /// The names that are stated for it or inherited, and start with `prefix`. Sorted.
    QStringList statedNames(const Id& id, QStringView prefix = {}) const;
    /// Those that state or inherit it, for one of the indexedNames().
    const std::set<Id>& having(const QString& name) const;

    /// Off stage if its location is unknown, makes a loop or lies too deep.
    Placement placement(const Id& id) const;
    /// The same as placement().location, and quicker.
    Id location(const Id& id) const;
    /// Its entry for `place` in its `between` or `also`, if it has one.
    const Spot* visit(const Id& id, const Id& place) const;
    /// Objects by their placement().
    const PlacementIndex& placed() const { return m_placed; }
    /// Doors by their `between`, and scenery by its `also`.
    const PlacementIndex& visiting() const { return m_visiting; }

    /// The object's sheet, then its patches in order. An implied object has only patches, if any.
    std::vector<SheetRef> sheetsOf(const Id& id) const;
    const std::map<QString, std::shared_ptr<const SheetFile>>& files() const { return m_files; }
    const Vocabulary& vocabulary() const { return m_vocabulary; }
    const Bases& bases() const { return m_bases; }
    const BaseInfo* builtInBase(QStringView name) const;

    /// Faults of syntax, ids, patches, bases and locations. `check` adds the rest.
    Diagnostics diagnostics() const;

private:
    struct Object {
        std::vector<SheetRef> sheets; ///< The first counts; the others are duplicates.
        Id baseSheet;                 ///< Empty if the base is built in.
        Id statedBase;
        int builtIn = 0; ///< Index in m_bases of the base at the end of its line.
        Id statedLocation;
        Id location;
        std::optional<QPoint> tile;
        std::vector<Spot> visits;
        QStringList oldIds;
    };
    friend class DefinitionUpdate;
    friend class DefinitionFaults;

    const Object* object(const Id& id) const;
    std::vector<const SheetRef*> patchesOf(const Id& id, const Object& object) const;
    Stated inheritedValue(const Id& id, const Object& object, QStringView name) const;
    QString defaultOf(const Id& id, const Object& object, QStringView name) const;
    Stated ownValue(const Id& id, const Object& object, QStringView name) const;

    Bases m_bases;
    std::map<QString, std::shared_ptr<const SheetFile>> m_files;
    QHash<Id, Object> m_objects;
    QHash<Id, std::vector<SheetRef>> m_patches;
    std::set<QString> m_vocabularyFiles;
    std::set<QString> m_filesWithDiagnostics;
    Vocabulary m_vocabulary;
    Id m_player;
    std::set<Id> m_players;
    std::set<Id> m_places;
    std::set<Id> m_tilesets;
    std::set<Id> m_offStage;
    std::set<Id> m_duplicated;
    /// Those whose base, or location, is not simply the id that they state: any update may change it.
    std::set<Id> m_unsettledBases;
    std::set<Id> m_unsettledLocations;
    std::set<QString> m_filesPastLimit;
    QHash<Id, std::set<Id>> m_heirs;
    QHash<Id, std::set<Id>> m_renamed;
    QHash<QString, std::set<Id>> m_having;
    PlacementIndex m_placed;
    PlacementIndex m_visiting;
};

/// The properties that Definition::having() knows.
const QStringList& indexedNames();

/// The relation that a thing has to this holder if none is given.
Id defaultRelation(const Vocabulary& vocabulary, Kind holder, QStringView holds);

} // namespace ws
