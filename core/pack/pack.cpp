#include "core/pack/pack.h"

#include "core/files/limits.h"

#include <QDir>
#include <QFile>
#include <algorithm>
#include <zip.h>

namespace ws {
namespace {

using ZipArchive = std::unique_ptr<zip_t, decltype(&zip_discard)>;

struct PackEntry {
    QString path;
    zip_uint64_t index = 0;
    qint64 size = 0;
};

Failure damagedPack(const QString& detail)
{
    return {Tr::tr("the pack is damaged (%1)").arg(detail)};
}

Result<ZipArchive> openZip(const QByteArray& bytes, int flags)
{
    zip_error_t error;
    zip_error_init(&error);
    zip_source_t* source = zip_source_buffer_create(bytes.constData(), bytes.size(), 0, &error);
    ZipArchive archive(source != nullptr ? zip_open_from_source(source, ZIP_RDONLY | flags, &error) : nullptr,
                       zip_discard);
    const QString reason = QString::fromUtf8(zip_error_strerror(&error));
    zip_error_fini(&error);
    if (!archive)
        zip_source_free(source);
    if (!bytes.startsWith("PK"))
        return Failure{Tr::tr("this is not a pack, or it is damaged: a pack is a zip file")};
    if (!archive)
        return damagedPack(Tr::tr("it may be cut short: %1").arg(reason));
    return archive;
}

bool isLinkEntry(zip_t* archive, zip_uint64_t index)
{
    constexpr zip_uint32_t typeBits = 0170000;
    constexpr zip_uint32_t linkType = 0120000;
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(archive, index, 0, &system, &attributes);
    return system == ZIP_OPSYS_UNIX && (attributes >> 16 & typeBits) == linkType;
}

/// From the zip's directory alone, so that a pack past the limits is refused before any of it is unpacked.
Result<std::vector<PackEntry>> listEntries(zip_t* archive)
{
    const zip_int64_t count = zip_get_num_entries(archive, 0);
    if (count > limits::files)
        return Failure{Tr::tr("the pack holds more than the limit of %1 files").arg(limits::files)};
    std::vector<PackEntry> entries;
    qint64 total = 0;
    for (zip_int64_t index = 0; index < count; ++index) {
        zip_stat_t stat;
        if (zip_stat_index(archive, index, 0, &stat) != 0)
            return damagedPack(QString::fromUtf8(zip_strerror(archive)));
        const QString name = QString::fromUtf8(stat.name).replace(u'\\', u'/');
        const bool isAbsolute = name.startsWith(u'/') || name.mid(1, 1) == u":";
        if (isAbsolute || name.split(u'/').contains(u"..") || isLinkEntry(archive, index))
            return Failure{Tr::tr("the entry \"%1\" leads outside the pack").arg(name)};
        if (stat.size > limits::fileBytes)
            return Failure{Tr::tr("\"%1\" unpacks past the limit of %2 MB for one file")
                               .arg(name, QString::number(limits::fileBytes >> 20))};
        total += static_cast<qint64>(stat.size);
        if (total > limits::packBytes)
            return Failure{Tr::tr("the pack unpacks past the limit of %1 MB").arg(limits::packBytes >> 20)};
        const QString path = QDir::cleanPath(name);
        if (!name.endsWith(u'/') && isWorldPath(path) && !path.startsWith(u"__MACOSX/"))
            entries.push_back({path, static_cast<zip_uint64_t>(index), static_cast<qint64>(stat.size)});
    }
    return entries;
}

/// A world's folder that was zipped by hand has that folder around everything.
void dropOuterFolder(std::vector<PackEntry>& entries)
{
    if (entries.empty())
        return;
    const QString outer = entries.front().path.section(u'/', 0, 0) + u'/';
    if (!std::all_of(entries.begin(), entries.end(),
                     [&](const PackEntry& entry) { return entry.path.startsWith(outer); }))
        return;
    for (PackEntry& entry : entries)
        entry.path.remove(0, outer.size());
}

Result<QByteArray> unpackEntry(zip_t* archive, const PackEntry& entry)
{
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(archive, entry.index, 0),
                                                                  zip_fclose);
    if (!file)
        return Failure{Tr::tr("\"%1\" cannot be unpacked (%2)")
                           .arg(entry.path, QString::fromUtf8(zip_strerror(archive)))};
    QByteArray bytes(entry.size, Qt::Uninitialized);
    // The checksum is compared only by a read at the end, which also finds more bytes than were declared.
    char more = 0;
    if (zip_fread(file.get(), bytes.data(), entry.size) != entry.size || zip_fread(file.get(), &more, 1) != 0)
        return damagedPack(Tr::tr("\"%1\" is not as it was packed").arg(entry.path));
    return bytes;
}

} // namespace

Result<EditedSource> decodePack(const QByteArray& bytes)
{
    const Result<ZipArchive> archive = openZip(bytes, 0);
    if (!archive)
        return archive.failure();
    const QByteArray comment = zip_get_archive_comment(archive->get(), nullptr, ZIP_FL_ENC_RAW);
    const bool isOurs = comment.startsWith(packSignature);
    if (const qint64 format = comment.mid(packSignature.size()).toLongLong(); isOurs && format > packFormat)
        return Failure{Tr::tr("this pack is of format %1, and needs a newer Worldsheet").arg(format)};
    Result<std::vector<PackEntry>> entries = listEntries(archive->get());
    if (!entries)
        return entries.failure();
    // Names have no checksum, but each is stored twice. Other programs' zips can fail this test when whole.
    if (isOurs && !openZip(bytes, ZIP_CHECKCONS))
        return damagedPack(Tr::tr("its list of files does not match them"));
    if (!isOurs)
        dropOuterFolder(*entries);

    EditedSource files;
    for (const PackEntry& entry : *entries) {
        if (files.exists(entry.path))
            return damagedPack(Tr::tr("it holds \"%1\" twice").arg(entry.path));
        const Result<QByteArray> contents = unpackEntry(archive->get(), entry);
        if (!contents)
            return contents.failure();
        files.write(entry.path, *contents);
    }
    return files;
}

Result<EditedSource> readPack(const QString& path)
{
    const auto failure = [&](const QString& message) {
        return Failure{u"%1: %2"_s.arg(QDir::toNativeSeparators(path), message)};
    };
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return failure(file.errorString());
    const auto* mapped = reinterpret_cast<const char*>(file.map(0, file.size()));
    if (mapped == nullptr && file.size() > 0)
        return failure(file.errorString());
    Result<EditedSource> files = decodePack(QByteArray::fromRawData(mapped, file.size()));
    return files ? files : failure(files.error());
}

} // namespace ws
