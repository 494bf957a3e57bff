#include "editor/authoring/ship/bundle.h"

#include "core/files/atomic_write.h"
#include "core/files/file_source.h"
#include "core/files/folder_source.h"
#include "editor/authoring/ship/pack_writer.h"

#include <QDir>
#include <QTemporaryDir>
#include <archive.h>
#include <archive_entry.h>

namespace ws {
namespace {

constexpr qsizetype bytesBetweenReports = 1 << 20;
/// A fixed time, the start of 2000, makes the same game give the same archive.
constexpr time_t archiveTime = 946'684'800;

/// Told how many more bytes have been dealt with. Returns false to cancel.
using Advance = std::function<bool(qint64 bytes)>;
using FileSink =
    std::function<Status(const QString& path, const QByteArray& bytes, bool isProgram, const Advance&)>;

QString archiveExtensionOf(const QString& path)
{
    for (const QString& extension : {u".tar.gz"_s, u".tgz"_s}) {
        if (hasExtension(path, extension))
            return extension;
    }
    return {};
}

Failure cannotWrite(const QString& path, const QString& reason)
{
    return {Tr::tr("Cannot write %1: %2").arg(QDir::toNativeSeparators(path), reason)};
}

Status forEachFile(const Bundle& bundle, const Progress& progress, const FileSink& sink)
{
    qint64 total = 0;
    for (const BundleFile& file : bundle)
        total += file.source.isEmpty() ? file.bytes.size() : QFileInfo(file.source).size();
    qint64 done = 0;
    const Advance advance = [&](qint64 bytes) { return !progress || progress(done += bytes, total); };
    for (auto file = bundle.begin(); file != bundle.end(); ++file) {
        const Result<QByteArray> bytes = file->source.isEmpty() ? file->bytes : readFile(file->source);
        if (!bytes)
            return Failure{u"%1: %2"_s.arg(file->source, bytes.error())};
        if (Status taken = sink(file.key(), *bytes, file->isProgram, advance); !taken)
            return taken;
    }
    return {};
}

Status writeArchive(const Bundle& bundle, const QString& path, const Progress& progress)
{
    const QString stem = QFileInfo(path).fileName().chopped(archiveExtensionOf(path).size());
    const QString top = isWorldPath(stem) ? stem : u"game"_s;
    QByteArray packed;
    const auto append = [](archive*, void* target, const void* data, size_t size) -> la_ssize_t {
        static_cast<QByteArray*>(target)->append(static_cast<const char*>(data),
                                                 static_cast<qsizetype>(size));
        return static_cast<la_ssize_t>(size);
    };
    const std::unique_ptr<archive, decltype(&archive_write_free)> tar(archive_write_new(),
                                                                      archive_write_free);
    const auto failure = [&] {
        return cannotWrite(path, QString::fromUtf8(archive_error_string(tar.get())));
    };
    archive_write_set_format_gnutar(tar.get());
    archive_write_add_filter_gzip(tar.get());
    archive_write_set_options(tar.get(), "gzip:!timestamp");
    archive_write_set_bytes_in_last_block(tar.get(), 1);
    if (archive_write_open(tar.get(), &packed, nullptr, append, nullptr) != ARCHIVE_OK)
        return failure();
    const Status added = forEachFile(
        bundle, progress,
        [&](const QString& name, const QByteArray& bytes, bool isProgram, const Advance& advance) -> Status {
            const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                                      archive_entry_free);
            archive_entry_set_pathname(entry.get(), (top + u'/' + name).toUtf8().constData());
            archive_entry_set_filetype(entry.get(), AE_IFREG);
            archive_entry_set_perm(entry.get(), isProgram ? 0755 : 0644);
            archive_entry_set_mtime(entry.get(), archiveTime, 0);
            archive_entry_set_size(entry.get(), bytes.size());
            if (archive_write_header(tar.get(), entry.get()) < ARCHIVE_WARN)
                return failure();
            for (qsizetype start = 0; start < bytes.size(); start += bytesBetweenReports) {
                const qsizetype length = std::min(bytesBetweenReports, bytes.size() - start);
                if (archive_write_data(tar.get(), bytes.constData() + start, length) != length)
                    return failure();
                if (!advance(length))
                    return exportCancelled();
            }
            return {};
        });
    if (!added)
        return added;
    return archive_write_close(tar.get()) == ARCHIVE_OK ? writeAtomically(path, packed) : failure();
}

Status writeBundleFile(const QString& path, const QByteArray& bytes, bool isProgram)
{
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) || file.write(bytes) != bytes.size())
        return cannotWrite(path, file.errorString());
    if (isProgram)
        file.setPermissions(file.permissions() | QFile::ExeOwner | QFile::ExeGroup | QFile::ExeOther);
    return {};
}

/// Moves what is in `made` into `target`, and what it replaces into `old`. Players' add-ons and whatever
/// else was put beside the game stay.
Status replaceContents(const QDir& made, QDir target, const QDir& old)
{
    const QDir::Filters all = QDir::AllEntries | QDir::NoDotAndDotDot;
    QStringList names = made.entryList(all);
    names.removeIf([&](const QString& name) { return name == u"add-ons" && target.exists(name); });
    QList<std::pair<QString, QString>> moves;
    for (const QString& name : std::as_const(names)) {
        if (target.exists(name))
            moves.emplace_back(target.absoluteFilePath(name), old.absoluteFilePath(name));
        moves.emplace_back(made.absoluteFilePath(name), target.absoluteFilePath(name));
    }
    for (qsizetype done = 0; done < moves.size(); ++done) {
        if (target.rename(moves[done].first, moves[done].second))
            continue;
        const Failure failure = cannotWrite(target.path(), Tr::tr("its files cannot be replaced"));
        while (done-- > 0)
            target.rename(moves[done].second, moves[done].first);
        return failure;
    }
    return {};
}

Status writeFolder(const Bundle& bundle, const QString& path, const Progress& progress)
{
    const QDir target(path);
    const bool isNew = !target.exists();
    QDir().mkpath(path);
    QTemporaryDir work(target.absoluteFilePath(u".export-XXXXXX"_s));
    Status status = work.isValid() ? Status() : cannotWrite(path, work.errorString());
    if (status) {
        status = forEachFile(
            bundle, progress,
            [&](const QString& name, const QByteArray& bytes, bool isProgram, const Advance& advance) {
                return advance(bytes.size())
                           ? writeBundleFile(work.filePath(u"new/"_s + name), bytes, isProgram)
                           : exportCancelled();
            });
    }
    if (status)
        status = replaceContents(work.filePath(u"new"_s), target, work.path());
    work.remove();
    if (!status && isNew)
        QDir().rmdir(path);
    return status;
}

} // namespace

Status checkBundlePath(const QString& path)
{
    const QFileInfo info(path);
    if (!archiveExtensionOf(path).isEmpty())
        return info.isDir() ? cannotWrite(path, Tr::tr("it is a folder")) : Status();
    static const QStringList otherArchives = u"zip 7z rar tar gz xz bz2 zst"_s.split(u' ');
    if (!info.exists() && otherArchives.contains(info.suffix(), Qt::CaseInsensitive))
        return cannotWrite(path, Tr::tr("a game's archive ends in .tar.gz"));
    if (info.exists() && !info.isDir())
        return cannotWrite(path, Tr::tr("it is a file; name a folder, or an archive that ends in .tar.gz"));
    const QDir folder(path);
    if (folder.exists() && !folder.isEmpty() && !folder.exists(bundleMarker))
        return cannotWrite(path, Tr::tr("the folder holds other files; choose a new or an empty one"));
    return {};
}

Status writeBundle(const Bundle& bundle, const QString& path, const Progress& progress)
{
    if (Status usable = checkBundlePath(path); !usable)
        return usable;
    return archiveExtensionOf(path).isEmpty() ? writeFolder(bundle, path, progress)
                                              : writeArchive(bundle, path, progress);
}

} // namespace ws
