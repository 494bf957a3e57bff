#include "player/runtime/save_store.h"

#include "core/files/atomic_write.h"
#include "core/state/state.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>
#include <QUrl>

namespace ws {
namespace {

const QString automaticSaveName = u"game.si"_s;

QString digestOf(const QString& text)
{
    return QString::fromLatin1(
        QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).toHex().left(16));
}

} // namespace

QString dataFolderOf(const QString& worldPath, const World& world)
{
    const Definition& definition = world.definition();
    QString identity = fold(definition.value(gameId, u"uuid"));
    if (identity.isEmpty()) {
        // A pack is handed around and moved, so its path says little about it.
        const QFileInfo file(worldPath);
        identity = file.isDir()
                       ? file.canonicalFilePath()
                       : definition.value(gameId, u"name") + u'\n' + definition.value(gameId, u"author");
    }
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + u"/worldsheet/saves/"_s +
           digestOf(identity);
}

SaveStore::SaveStore(const QString& path, QString rescueFolder)
    : m_path(QFileInfo(path).absoluteFilePath()), m_rescueFolder(std::move(rescueFolder))
{
}

SaveStore SaveStore::usual(const QString& worldPath, const World& world)
{
    const QString dataFolder = dataFolderOf(worldPath, world);
    const QFileInfo folder(worldPath);
    const QFileInfo inWorld(QDir(worldPath), automaticSaveName);
    // A stranger's world could hold a link of that name to any of the user's files.
    const bool isOwnFile = folder.isDir() && !inWorld.isSymLink();
    if (isOwnFile && folder.isWritable())
        return {inWorld.filePath(), dataFolder};

    SaveStore store(dataFolder + u'/' + automaticSaveName, dataFolder);
    if (isOwnFile)
        store.m_readOnlyPath = inWorld.absoluteFilePath();
    return store;
}

QString SaveStore::rescuePath() const
{
    return m_rescueFolder.isEmpty() ? QString() : m_rescueFolder + u"/rescued-%1.si"_s.arg(digestOf(m_path));
}

QString SaveStore::pathToResume() const
{
    const QFileInfo save(m_path);
    const QFileInfo rescued(rescuePath());
    if (rescued.exists() && (!save.exists() || rescued.lastModified() >= save.lastModified()))
        return rescued.filePath();
    if (save.exists())
        return m_path;
    return QFileInfo::exists(m_readOnlyPath) ? m_readOnlyPath : QString();
}

Status SaveStore::lock()
{
    if (m_path.isEmpty() || m_lock)
        return {};
    const QFileInfo save(m_path);
    if (!m_hadFolder)
        m_hadFolder = QDir().mkpath(save.path());

    auto lock = std::make_unique<QLockFile>(save.path() + u"/.%1.lock"_s.arg(save.fileName()));
    lock->setStaleLockTime(0);
    // A player that was killed may leave a lock that does not say whose it is. The system lets a lock be
    // removed only if its owner has gone.
    if (lock->tryLock() ||
        (lock->error() == QLockFile::LockFailedError && lock->removeStaleLockFile() && lock->tryLock())) {
        m_lock = std::move(lock);
        m_inUse = false;
        return {};
    }
    // Where no lock can be written, no save can be either, and write() says why.
    m_inUse = lock->error() == QLockFile::LockFailedError && save.dir().exists() &&
              QFileInfo(save.path()).isWritable();
    if (m_inUse) {
        return Failure{Tr::tr("%1 is in use by another player. Close that one first.")
                           .arg(QDir::toNativeSeparators(m_path))};
    }
    return {};
}

Status SaveStore::write(const QByteArray& bytes) const
{
    if (m_path.isEmpty())
        return {};
    const QString folder = QFileInfo(m_path).path();
    const Status written =
        m_hadFolder && !QFileInfo::exists(folder)
            ? Failure{Tr::tr("The folder %1 is gone.").arg(QDir::toNativeSeparators(folder))}
            : writeAtomically(m_path, bytes);
    const QString rescue = rescuePath();
    if (written) {
        if (QFileInfo::exists(rescue))
            QFile::remove(rescue);
        return {};
    }
    if (rescue.isEmpty() || !writeAtomically(rescue, bytes))
        return Failure{Tr::tr("The game could not be saved. %1").arg(written.error())};
    return Failure{Tr::tr("The game could not be saved in its usual place. %1 It is kept in %2, and the next "
                          "start goes on from there.")
                       .arg(written.error(), QDir::toNativeSeparators(rescue))};
}

Status SaveStore::backUp() const
{
    for (const QString& path : {m_path, rescuePath()}) {
        const QFileInfo save(path);
        if (!save.exists())
            continue;
        if (save.isDir())
            return Failure{Tr::tr("%1 is a folder, not a save.").arg(QDir::toNativeSeparators(path))};
        QString backup;
        for (int number = 1; backup.isEmpty() || QFileInfo::exists(backup); ++number)
            backup = save.dir().filePath(save.completeBaseName() + u"-backup-%1.si"_s.arg(number));
        if (QFile file(path); !file.rename(backup)) {
            return Failure{Tr::tr("%1 could not be kept as a backup: %2")
                               .arg(QDir::toNativeSeparators(path), file.errorString())};
        }
    }
    return {};
}

std::vector<SaveSlot> SaveStore::savedSlots() const
{
    std::vector<SaveSlot> found;
    if (m_rescueFolder.isEmpty())
        return found;
    const QDir folder(m_rescueFolder + u"/slots"_s);
    for (const QFileInfo& file : folder.entryInfoList({u"*.si"_s}, QDir::Files, QDir::Time)) {
        found.push_back({QUrl::fromPercentEncoding(file.completeBaseName().toUtf8()), file.filePath(),
                         file.lastModified()});
    }
    return found;
}

QString SaveStore::slotPath(const QString& name) const
{
    if (m_rescueFolder.isEmpty() || name.isEmpty())
        return {};
    QString fileName;
    for (const QChar character : name) {
        const bool isSafe = character.unicode() > 127 || character.isLetterOrNumber() || character == u' ';
        fileName +=
            isSafe ? QString(character) : u"%"_s + u"%1"_s.arg(int(character.unicode()), 2, 16, QChar(u'0'));
    }
    return m_rescueFolder + u"/slots/"_s + fileName + u".si"_s;
}

} // namespace ws
