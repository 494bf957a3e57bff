#include "core/files/limits.h"
#include "core/world/chain_depths.h"
#include "core/world/definition.h"

#include <algorithm>

namespace ws {

/// One run of Definition::update(): swaps files, then works out again only what depends on them.
class DefinitionUpdate {
public:
    explicit DefinitionUpdate(Definition& definition) : d(definition) {}

    QSet<Id> run(const std::vector<std::shared_ptr<const SheetFile>>& files)
    {
        m_changed.reserve(static_cast<qsizetype>(files.size()));
        d.m_objects.reserve(static_cast<qsizetype>(files.size()));
        for (const auto& file : files)
            replaceFile(file);
        if (m_vocabularyChanged)
            rebuildVocabulary();
        if (!d.contains(gameId))
            touch(gameId);

        settleExistence();
        settleBases();
        settlePlayer();
        settleLocations();
        return std::move(m_changed);
    }

private:
    using Object = Definition::Object;

    static QString builtInNamed(const Sheet& sheet)
    {
        const Property* base = sheet.isPatch ? nullptr : sheet.find(u"base");
        return base ? fold(base->value) : QString();
    }
    static bool isVocabulary(const QString& base) { return base == u"relation"_s || base == u"verb"_s; }
    static Id idOf(const Sheet& sheet, const QString& base) { return base == gameId ? gameId : sheet.id; }

    static void setMember(std::set<Id>& set, const Id& id, bool isMember)
    {
        if (isMember)
            set.insert(set.end(), id);
        else
            set.erase(id);
    }

    void touch(const Id& id)
    {
        const qsizetype before = m_changed.size();
        if (!id.isEmpty())
            m_changed.insert(id);
        if (m_changed.size() > before)
            m_order.append(id);
    }

    void touchAll(const std::set<Id>& ids)
    {
        for (const Id& id : ids)
            touch(id);
    }

    void touchHeirs()
    {
        for (qsizetype index = 0; index < m_order.size(); ++index) // It grows meanwhile.
            touchAll(d.heirs(m_order.at(index)));
    }

    void replaceFile(const std::shared_ptr<const SheetFile>& file)
    {
        if (const auto old = d.m_files.find(file->path); old != d.m_files.end()) {
            removeSheets(old->second);
            d.m_files.erase(old);
        }
        setMember(d.m_filesWithDiagnostics, file->path, !file->diagnostics.empty());
        if (file->sheets.empty() && file->diagnostics.empty())
            return;
        d.m_files.emplace_hint(d.m_files.end(), file->path, file);
        for (size_t index = 0; index < file->sheets.size(); ++index)
            addSheet({file, static_cast<int>(index)});
    }

    void removeSheets(const std::shared_ptr<const SheetFile>& file)
    {
        m_vocabularyChanged |= d.m_vocabularyFiles.erase(file->path) > 0;
        d.m_filesPastLimit.erase(file->path);
        const auto isInFile = [&](const SheetRef& ref) { return ref.file == file; };
        for (const Sheet& sheet : file->sheets) {
            const QString base = builtInNamed(sheet);
            const Id id = idOf(sheet, base);
            if (sheet.isPatch) {
                std::erase_if(d.m_patches[id], isInFile);
                if (d.m_patches[id].empty())
                    d.m_patches.remove(id);
                touch(d.currentId(id));
            } else if (!isVocabulary(base) && d.contains(id)) {
                std::erase_if(d.m_objects[id].sheets, isInFile);
                touch(id);
            }
        }
    }

    void addSheet(const SheetRef& ref)
    {
        const QString base = builtInNamed(ref.sheet());
        const Id id = idOf(ref.sheet(), base);
        const auto insertInto = [&](std::vector<SheetRef>& refs) {
            refs.insert(std::upper_bound(refs.begin(), refs.end(), ref, loadsBefore), ref);
        };
        if (isVocabulary(base)) {
            d.m_vocabularyFiles.insert(ref.file->path);
            m_vocabularyChanged = true;
        } else if (ref.sheet().isPatch) {
            insertInto(d.m_patches[id]);
            touch(d.currentId(id));
        } else if (d.m_objects.size() >= limits::objects && !d.contains(id)) {
            d.m_filesPastLimit.insert(ref.file->path);
        } else {
            insertInto(d.m_objects[id].sheets);
            touch(id);
        }
    }

    void rebuildVocabulary()
    {
        d.m_vocabulary = {};
        for (const QString& path : d.m_vocabularyFiles) {
            for (const Sheet& sheet : d.m_files.at(path)->sheets) {
                const QString base = builtInNamed(sheet);
                if (base == u"relation"_s)
                    d.m_vocabulary.addRelation(sheet);
                else if (base == u"verb"_s)
                    d.m_vocabulary.addVerb(sheet);
            }
        }
    }

    /// Drops objects whose last sheet went, and takes up `was`.
    void settleExistence()
    {
        for (const Id& id : QStringList(m_order)) {
            Object& object = d.m_objects[id];
            for (const Id& old : std::exchange(object.oldIds, {})) {
                d.m_renamed[old].erase(id);
                touchAll(d.m_renamed[old]);
            }
            setMember(d.m_duplicated, id, object.sheets.size() > 1);
            if (object.sheets.empty() && id != gameId) {
                drop(id);
            } else if (const Stated was = d.ownValue(id, object, u"was")) {
                object.oldIds = splitList(fold(was.property->value));
                object.oldIds.removeDuplicates();
                for (const Id& old : std::as_const(object.oldIds)) {
                    touchAll(d.m_renamed[old]);
                    d.m_renamed[old].insert(id);
                }
            }
            // Whoever lists this id in `was` gains or loses its patches.
            if (const auto renamed = d.m_renamed.constFind(id); renamed != d.m_renamed.cend())
                touchAll(*renamed);
        }
    }

    void drop(const Id& id)
    {
        Object object = d.m_objects.take(id);
        d.m_placed.remove(id, object.location, object.tile);
        d.m_offStage.erase(id);
        setVisits(id, object, {});
        if (!object.baseSheet.isEmpty())
            d.m_heirs[object.baseSheet].erase(id);
        for (auto* set :
             {&d.m_players, &d.m_places, &d.m_tilesets, &d.m_unsettledBases, &d.m_unsettledLocations})
            set->erase(id);
        for (auto& set : d.m_having)
            set.erase(id);
        touch(id);
        touchAll(d.m_placed.children(id));
        touchAll(d.m_visiting.children(id));
    }

    Id statedBaseOf(const Id& id) const
    {
        const Stated stated = d.ownValue(id, *d.object(id), u"base");
        return stated ? fold(stated.property->value) : Id();
    }

    Id baseSheetOf(const Id& id) const
    {
        const Id base = statedBaseOf(id);
        const Id sheet = base.isEmpty() || d.builtInBase(base) || id == gameId ? Id() : d.currentId(base);
        return d.contains(sheet) && !d.object(sheet)->sheets.empty() ? sheet : Id();
    }

    void settleBases()
    {
        touchAll(d.m_unsettledBases);
        touchHeirs();

        ChainDepths chains([this](const Id& id) { return baseSheetOf(id); });
        QStringList heirs;
        for (const Id& id : std::as_const(m_order)) {
            if (!d.contains(id))
                continue;
            const int depth = chains.depthOf(id);
            Object& object = d.m_objects[id];
            if (!object.baseSheet.isEmpty())
                d.m_heirs[object.baseSheet].erase(id);
            object.statedBase = statedBaseOf(id);
            object.baseSheet = depth > 0 && depth <= limits::baseDepth ? baseSheetOf(id) : Id();
            if (!object.baseSheet.isEmpty())
                setMember(d.m_heirs[object.baseSheet], id, true);
            const bool isPlain = object.statedBase == object.baseSheet || d.builtInBase(object.statedBase);
            setMember(d.m_unsettledBases, id, !isPlain);
            if (object.baseSheet.isEmpty())
                settleKind(id);
            else
                heirs.append(id);
        }
        for (const Id& id : std::as_const(heirs))
            settleKind(id);
    }

    void settleKind(const Id& id)
    {
        Id top = id;
        while (!d.object(top)->baseSheet.isEmpty())
            top = d.object(top)->baseSheet;
        const bool isImplied = top == gameId || top == playerAlias;
        const BaseInfo* base = d.builtInBase(isImplied ? top : d.object(top)->statedBase);
        if (id == playerAlias)
            base = d.builtInBase(playerAlias);
        else if (!base || isVocabulary(base->name) || (base->kind == Kind::Game && id != gameId))
            base = d.builtInBase(u"item");
        Object& object = d.m_objects[id];
        object.builtIn = static_cast<int>(base - d.m_bases.data());
        setMember(d.m_players, id, base->kind == Kind::Player && !object.sheets.empty());
        setMember(d.m_places, id, isPlace(base->kind));
        setMember(d.m_tilesets, id, base->kind == Kind::Tileset);
    }

    void settlePlayer()
    {
        // Of several, one that is somewhere is more likely meant than a template.
        const auto placed =
            std::ranges::find_if(d.m_players, [&](const Id& id) { return !!d.stated(id, u"location"); });
        Id player = playerAlias;
        if (!d.m_players.empty() && !d.m_players.contains(playerAlias))
            player = placed != d.m_players.end() ? *placed : *d.m_players.begin();

        if (player != playerAlias && d.contains(playerAlias)) {
            drop(playerAlias);
        } else if (!d.contains(player)) {
            d.m_objects.insert(player, {});
            settleKind(player);
            touch(player);
        }
        if (player != d.m_player) {
            touch(std::exchange(d.m_player, player));
            touch(player);
            touchHeirs();
        }
    }

    void indexProperties(const Id& id)
    {
        const Object* object = d.object(id);
        if (!object)
            return;
        for (const QString& name : indexedNames()) {
            if (d.inheritedValue(id, *object, name))
                setMember(d.m_having[name], id, true);
            else if (const auto having = d.m_having.find(name); having != d.m_having.end())
                having->erase(id);
        }
    }

    void setVisits(const Id& id, Object& object, std::vector<Spot> visits)
    {
        for (const Spot& spot : object.visits)
            d.m_visiting.remove(id, spot.place, spot.tile);
        object.visits = std::move(visits);
        for (const Spot& spot : object.visits)
            d.m_visiting.insert(id, spot.place, spot.tile);
    }

    Id statedLocationOf(const Id& id) const
    {
        const Kind kind = d.kind(id);
        const Stated stated = isThing(kind) || isPlace(kind) ? d.stated(id, u"location") : Stated();
        return stated ? fold(stated.property->value) : Id();
    }

    Id firstPlace() const
    {
        const auto rank = [&](const Id& a, const Id& b) {
            const bool isInside = !statedLocationOf(a).isEmpty();
            if (isInside != !statedLocationOf(b).isEmpty())
                return !isInside;
            return loadsBefore(d.object(a)->sheets.front(), d.object(b)->sheets.front());
        };
        return d.m_places.empty() ? Id() : *std::ranges::min_element(d.m_places, rank);
    }

    std::optional<QPoint> statedTileOf(const Id& id, const Object& object) const
    {
        const Stated x = d.ownValue(id, object, u"x");
        const Stated y = d.ownValue(id, object, u"y");
        if (!x && !y)
            return std::nullopt;
        return parseCoordinates(x ? x.property->value : u"0"_s, y ? y.property->value : u"0"_s);
    }

    void settleLocations()
    {
        touchAll(d.m_unsettledLocations);
        ChainDepths chains([this](const Id& id) { return d.currentId(statedLocationOf(id)); });
        // One pass, since in a large world finding each object costs more than the work on it.
        for (const Id& id : QStringList(m_order)) {
            indexProperties(id);
            settleLocation(id, chains);
        }
        for (const Id& id : QStringList(chains.looped())) {
            touch(id);
            settleLocation(id, chains);
        }
        const Id before = d.location(d.m_player);
        settleLocation(d.m_player, chains);
        if (before != d.location(d.m_player))
            touch(d.m_player);

        // What a thing holds takes its default relation from it.
        for (const Id& id : QStringList(m_order)) {
            if (const std::set<Id>& held = d.m_placed.children(id); !held.empty() && !isPlace(d.kind(id)))
                touchAll(held);
        }
    }

    void settleLocation(const Id& id, ChainDepths& chains)
    {
        if (!d.contains(id))
            return;
        const int depth = chains.depthOf(id);
        Object& object = d.m_objects[id];
        if (!object.location.isEmpty())
            d.m_placed.remove(id, object.location, object.tile);
        object.statedLocation = statedLocationOf(id);
        object.location =
            depth > 0 && depth <= limits::locationDepth ? d.currentId(object.statedLocation) : Id();
        bool isSettled = object.location == object.statedLocation;
        object.tile = statedTileOf(id, object);
        if (id == d.m_player && object.location.isEmpty()) {
            const Id first = firstPlace();
            Id above = first;
            for (int step = 0; step <= limits::locationDepth && !above.isEmpty() && above != id; ++step)
                above = d.currentId(statedLocationOf(above));
            object.location = above == id ? Id() : first;
        }
        d.m_placed.insert(id, object.location, object.tile);

        const Kind kind = d.m_bases[object.builtIn].kind;
        if (isThing(kind) && object.location.isEmpty())
            d.m_offStage.insert(id);
        else
            d.m_offStage.erase(id);
        const Stated visits = isThing(kind)
                                  ? d.inheritedValue(id, object, kind == Kind::Door ? u"between" : u"also")
                                  : Stated();
        std::vector<Spot> spots = visits ? parseSpots(visits.property->value) : std::vector<Spot>();
        for (Spot& spot : spots) {
            isSettled = isSettled && d.contains(spot.place);
            spot.place = d.currentId(spot.place);
        }
        std::erase_if(spots, [](const Spot& spot) { return spot.place.isEmpty(); });
        setVisits(id, object, std::move(spots));
        setMember(d.m_unsettledLocations, id, !isSettled);
    }

    Definition& d;
    QSet<Id> m_changed;
    QStringList m_order; ///< The same ids, in an order that does not depend on hashing.
    bool m_vocabularyChanged = false;
};

QSet<Id> Definition::update(const std::vector<std::shared_ptr<const SheetFile>>& files)
{
    return DefinitionUpdate(*this).run(files);
}

} // namespace ws
