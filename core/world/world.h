#pragma once

#include "core/files/progress.h"
#include "core/world/assets.h"
#include "core/world/definition.h"
#include "core/world/tile_map.h"

namespace ws {

/// A loaded world: its files, what its sheets define, and its maps. For one thread at a time.
class World {
public:
    /// Reads every sheet. If `progress` cancels, the world is incomplete and should be dropped.
    explicit World(std::shared_ptr<const FileSource> files, Bases bases = standardBases(),
                   const Progress& progress = {});
    /// The same world for another thread, without parsing it again. `files` must hold what `other`'s do.
    World(const World& other, std::shared_ptr<const FileSource> files);

    /// Takes up files that were added, changed or removed. Returns the objects that may have changed.
    QSet<Id> refresh(const QStringList& paths);
    /// See Definition::detach().
    void detach() { m_definition.detach(); }
    /// Goes up with each refresh().
    int revision() const { return m_revision; }
    /// The objects that may have changed since then. Nothing if that was long ago, or if a file other than
    /// a sheet has come or gone, which can change what any name means.
    std::optional<QSet<Id>> changesSince(int revision) const;

    const FileSource& files() const { return *m_files; }
    const Definition& definition() const { return m_definition; }
    const Assets& assets() const { return m_assets; }
    Assets& assets() { return m_assets; }

    /// The path of the file that a sheet at `sheetPath` calls `name`. Empty if the world has none.
    QString findFile(const QString& sheetPath, const QString& name) const;
    /// The same, from the sheet that states `property` for the object.
    QString findFile(const Id& id, QStringView property, const QString& name) const;

    /// Null unless `id` is a map. Valid until the next refresh().
    const TileMap* map(const Id& id) const;

private:
    QString pathLike(const QString& path) const;

    std::shared_ptr<const FileSource> m_files;
    Definition m_definition;
    Assets m_assets;
    QMultiHash<QString, QString> m_pathsByFoldedPath;
    int m_revision = 0;
    QList<QSet<Id>> m_recentChanges; ///< Of the last refreshes, oldest first.
    mutable QHash<Id, std::shared_ptr<const TileMap>> m_maps;
};

} // namespace ws
