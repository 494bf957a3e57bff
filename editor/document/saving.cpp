#include "editor/document/saving.h"

#include "core/files/atomic_write.h"

#include <QDir>
#include <QFile>

namespace ws {
namespace {

Status writeChange(const SavedFiles& saved, const QString& path, const FileChange& change)
{
    if (!isWorldPath(path) || !saved.disk().staysInside(path))
        return Failure{Tr::tr("It would lie outside the world's folder.")};
    const FileContent onDisk = saved.onDisk(path);
    if (onDisk.exists() && onDisk != change.before && onDisk != change.after)
        return Failure{Tr::tr("Another program has changed it.")};

    const QDir root(saved.folder());
    if (change.after.exists()) {
        const Result<QByteArray> bytes = change.after.bytes();
        return bytes ? writeAtomically(root.filePath(path), *bytes) : bytes.failure();
    }
    if (QFile file(root.filePath(path)); onDisk.exists() && !file.remove())
        return Failure{file.errorString()};
    QString folder = folderOf(path);
    while (!folder.isEmpty() && root.rmdir(folder))
        folder = folderOf(folder);
    return {};
}

} // namespace

SaveOutcome writeChanges(const WorkingFiles& files, const Progress& progress)
{
    SaveOutcome outcome;
    if (!QDir().mkpath(files.saved()->folder()))
        return {.failures = {Tr::tr("The folder %1 cannot be made.").arg(files.saved()->folder())}};
    qint64 done = 0;
    for (const bool removing : {false, true}) {
        if (!outcome.failures.isEmpty())
            break;
        for (const auto& [path, change] : files.unsaved().asKeyValueRange()) {
            if (change.after.exists() == removing)
                continue;
            if (progress && !progress(done++, files.unsaved().size())) {
                outcome.failures.append(Tr::tr("Saving was cancelled."));
                return outcome;
            }
            if (const Status status = writeChange(*files.saved(), path, change))
                outcome.written.append(path);
            else
                outcome.failures.append(u"%1: %2"_s.arg(path, status.error()));
        }
    }
    return outcome;
}

Status writeCopy(const WorkingFiles& files, const QString& folder, const Progress& progress)
{
    const QDir target(folder);
    if (target.exists() && !target.isEmpty())
        return Failure{Tr::tr("%1 is not empty.").arg(QDir::toNativeSeparators(folder))};
    const QStringList paths = files.list();
    QStringList unreadable;
    qint64 done = 0;
    for (const QString& path : paths) {
        if (progress && !progress(done++, paths.size()))
            return Failure{Tr::tr("Copying was cancelled, so the copy is not complete.")};
        const Result<QByteArray> bytes = files.read(path);
        if (!bytes)
            unreadable.append(path);
        else if (const Status status = writeAtomically(target.filePath(path), *bytes); !status)
            return status;
    }
    if (!unreadable.isEmpty())
        return Failure{Tr::tr("The copy lacks files that cannot be read: %1").arg(unreadable.join(u", "))};
    return {};
}

} // namespace ws
