#include "core/files/limits.h"
#include "core/world/definition.h"

#include <algorithm>

namespace ws {

/// Puts into words what Definition::update() had to leave out or cut.
class DefinitionFaults {
public:
    explicit DefinitionFaults(const Definition& definition) : d(definition) {}

    Diagnostics gather()
    {
        for (const QString& path : d.m_filesWithDiagnostics) {
            const Diagnostics& own = d.m_files.at(path)->diagnostics;
            m_found.insert(m_found.end(), own.begin(), own.end());
        }
        for (const QString& path : d.m_filesPastLimit)
            error({path, 1}, Tr::tr("the world has more than the limit of %1 objects; the rest are left out")
                                 .arg(limits::objects));
        findDuplicates();
        findReservedIds();
        for (auto patches = d.m_patches.cbegin(); patches != d.m_patches.cend(); ++patches)
            findPatchFaults(patches.key(), *patches);
        for (const Id& id : d.m_unsettledBases)
            findBaseFault(id);
        for (const Id& id : d.m_unsettledLocations)
            findLocationFault(id);
        findSecondPlayers();
        std::ranges::sort(m_found, {}, [](const Diagnostic& found) {
            return std::tie(found.where.path, found.where.line, found.message);
        });
        return std::move(m_found);
    }

private:
    static QString named(const SourceLocation& where)
    {
        return where.path + u':' + QString::number(where.line);
    }

    void error(const SourceLocation& where, const QString& message)
    {
        m_found.push_back({Severity::Error, where, message});
    }

    QString suggestion(const Id& word, const QStringList& more = {})
    {
        // Each search reads every id, so a world with very many faults gets only the first suggestions.
        constexpr qsizetype idsSearched = 1'000'000;
        if (!m_suggestions.contains(word) && m_suggestions.size() * d.objectCount() < idsSearched) {
            if (m_ids.isEmpty())
                m_ids = d.ids();
            m_suggestions.insert(word, closestWord(word, more + m_ids));
        }
        const QString closest = m_suggestions.value(word);
        return closest.isEmpty() ? QString() : Tr::tr("; did you mean \"%1\"?").arg(closest);
    }

    void findDuplicates()
    {
        for (const Id& id : d.m_duplicated) {
            const std::vector<SheetRef>& sheets = d.object(id)->sheets;
            for (size_t index = 1; index < sheets.size(); ++index) {
                error(sheets[index].where(),
                      Tr::tr("the id \"%1\" is already used at %2, and that sheet counts")
                          .arg(id, named(sheets.front().where())));
            }
        }
    }

    void findReservedIds()
    {
        for (const Id& id : reservedIds()) {
            const Definition::Object* object = d.object(id);
            if (!object || object->sheets.empty())
                continue;
            const bool isItself = (id == gameId || id == playerAlias) &&
                                  (object->statedBase.isEmpty() || object->statedBase == id ||
                                   (id == playerAlias && !object->baseSheet.isEmpty()));
            if (!isItself)
                error(object->sheets.front().where(),
                      Tr::tr("\"%1\" is a word that rules keep for themselves; give this object another id")
                          .arg(id));
        }
    }

    void findPatchFaults(const Id& id, const std::vector<SheetRef>& patches)
    {
        const bool isKnown = !d.currentId(id).isEmpty();
        QHash<QString, SourceLocation> earlier;
        for (const SheetRef& patch : patches) {
            if (!isKnown) {
                error(patch.where(), Tr::tr("there is no \"%1\" to patch").arg(id) + suggestion(id));
                continue;
            }
            for (const Property& property : patch.sheet().properties) {
                const SourceLocation where{patch.file->path, property.line};
                if (earlier.contains(property.name)) {
                    m_found.push_back(
                        {Severity::Warning, where,
                         Tr::tr("\"%1\" of \"%2\" is also patched at %3; the later patch counts")
                             .arg(property.name, id, named(earlier[property.name]))});
                }
                earlier.insert(property.name, where);
            }
        }
    }

    /// The chain from `id` back to itself, or nothing if it does not return within the limit.
    QString loopThrough(const Id& id, Id Definition::Object::* link, int limit) const
    {
        QStringList chain{id};
        for (const Definition::Object* object = d.object(id); object && chain.size() <= limit;
             object = d.object(chain.last())) {
            chain.append(d.currentId(object->*link));
            if (chain.last() == id)
                return chain.join(u" > ");
        }
        return {};
    }

    void findBaseFault(const Id& id)
    {
        const Definition::Object& object = *d.object(id);
        const Stated stated = d.stated(id, u"base");
        if (!object.baseSheet.isEmpty() || !stated || id == gameId)
            return;
        if (d.currentId(object.statedBase).isEmpty()) {
            QStringList builtIn;
            for (const BaseInfo& base : d.m_bases)
                builtIn.append(base.name);
            error(stated.where(), Tr::tr("unknown base \"%1\"").arg(stated.property->value) +
                                      suggestion(object.statedBase, builtIn));
        } else if (const QString loop = loopThrough(id, &Definition::Object::statedBase, limits::baseDepth);
                   !loop.isEmpty()) {
            error(stated.where(), Tr::tr("these bases make a loop: %1").arg(loop));
        } else {
            error(
                stated.where(),
                Tr::tr("its bases make a loop, or nest deeper than the limit of %1").arg(limits::baseDepth));
        }
    }

    void findLocationFault(const Id& id)
    {
        const Definition::Object& object = *d.object(id);
        const Id holder = d.currentId(object.statedLocation);
        if (object.statedLocation.isEmpty() || (!holder.isEmpty() && holder == object.location))
            return;
        const Stated stated = d.stated(id, u"location");
        if (holder.isEmpty()) {
            error(stated.where(), Tr::tr("unknown location \"%1\"").arg(stated.property->value) +
                                      suggestion(object.statedLocation));
            return;
        }
        // Naming the members of a loop costs its length, which only the first few are worth.
        constexpr int loopsNamed = 200;
        const QString loop = ++m_loops > loopsNamed ? QString()
                                                    : loopThrough(id, &Definition::Object::statedLocation,
                                                                  limits::locationDepth);
        error(stated.where(), !loop.isEmpty()
                                  ? Tr::tr("these locations make a loop: %1").arg(loop)
                                  : Tr::tr("its locations make a loop, or nest deeper than the limit of %1")
                                        .arg(limits::locationDepth));
    }

    void findSecondPlayers()
    {
        for (const Id& id : d.m_players) {
            if (id != d.m_player && d.stated(id, u"location"))
                error(d.object(id)->sheets.front().where(),
                      Tr::tr("\"%1\" is a second player; \"%2\" is the one that is played")
                          .arg(id, d.m_player));
        }
    }

    const Definition& d;
    Diagnostics m_found;
    QStringList m_ids;
    QHash<Id, QString> m_suggestions;
    int m_loops = 0;
};

Diagnostics Definition::diagnostics() const
{
    return DefinitionFaults(*this).gather();
}

} // namespace ws
