#pragma once

#include "core/world/world.h"

#include <QDateTime>
#include <QLockFile>

namespace ws {

struct SaveSlot {
    QString name;
    QString path;
    QDateTime saved;
};

/// The files of one game's saves: the automatic one with its lock and backups, and the named slots.
class SaveStore {
public:
    /// A store that keeps nothing.
    SaveStore() = default;
    /// `rescueFolder` holds the slots, and takes a copy when the save cannot be written.
    SaveStore(const QString& path, QString rescueFolder);
    /// `game.si` in a world folder that can be written to, else a file in the user's data folder.
    static SaveStore usual(const QString& worldPath, const World& world);

    const QString& path() const { return m_path; }
    /// The file to resume from; empty if there is none.
    QString pathToResume() const;
    bool isInUse() const { return m_inUse; }

    /// Keeps other players from this save for as long as the store lives.
    Status lock();
    Status write(const QByteArray& bytes) const;
    /// Moves the save, whatever its state, to a name that no other backup has.
    Status backUp() const;

    /// Newest first.
    std::vector<SaveSlot> savedSlots() const;
    QString slotPath(const QString& name) const;

private:
    QString rescuePath() const;

    QString m_path;
    QString m_rescueFolder;
    QString m_readOnlyPath;
    std::unique_ptr<QLockFile> m_lock;
    bool m_inUse = false;
    bool m_hadFolder = false;
};

/// This world's own folder within the user's data folder.
QString dataFolderOf(const QString& worldPath, const World& world);

} // namespace ws
