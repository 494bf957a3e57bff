#include "editor/authoring/tiled/import_file.h"

#include "core/files/folder_source.h"
#include "editor/authoring/tiled/importing.h"
#include "editor/authoring/trizbort/trizbort.h"

#include <QDir>
#include <QXmlStreamReader>

namespace ws {
namespace {

/// Notes in `made` each folder and file that it makes.
Status writeNewFile(const QString& path, const QByteArray& bytes, QStringList& made)
{
    QStringList folders;
    for (QString folder = QFileInfo(path).absolutePath(); !QFileInfo::exists(folder);
         folder = QFileInfo(folder).absolutePath())
        folders.prepend(folder);
    made += folders;
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    if (file.open(QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered)) {
        made.append(path);
        if (file.write(bytes) == bytes.size())
            return {};
    }
    return Failure{Tr::tr("Cannot write %1: %2").arg(QDir::toNativeSeparators(path), file.errorString())};
}

bool isTrizbortFile(const QString& file)
{
    QFile device(file);
    QXmlStreamReader xml(&device);
    return hasExtension(file, u".trizbort") ||
           (QFileInfo(file).isFile() && device.open(QIODevice::ReadOnly) && xml.readNextStartElement() &&
            xml.name() == u"trizbort");
}

} // namespace

Result<Imported> importFile(const QString& file, const World& into, const QString& id)
{
    if (!isTrizbortFile(file))
        return importTiled(file, into, id, readFile);
    const Result<QByteArray> bytes = readFile(file);
    Result<Imported> imported =
        bytes ? importTrizbort(*bytes, QFileInfo(file).fileName(), into) : bytes.failure();
    if (!imported)
        return tiled::failureIn(file, imported.failure());
    if (!id.isEmpty())
        imported->warnings.append(
            Tr::tr("The id %1 is not used: a Trizbort map's rooms have their own.").arg(id));
    return imported;
}

Status writeImported(const Imported& imported, const QString& folder)
{
    const FolderSource world(folder);
    QStringList made;
    for (auto file = imported.files.begin(); file != imported.files.end(); ++file) {
        const Status written =
            world.staysInside(file.key())
                ? writeNewFile(QDir(folder).filePath(file.key()), file.value(), made)
                : Failure{Tr::tr("%1 would lie outside the world's folder.").arg(file.key())};
        if (written)
            continue;
        for (auto path = made.crbegin(); path != made.crend(); ++path) {
            if (!QFile::remove(*path))
                QDir().rmdir(*path);
        }
        return written;
    }
    return {};
}

} // namespace ws
