#include "editor/authoring/ship/pack_writer.h"

#include "core/files/limits.h"
#include "core/pack/pack.h"
#include "editor/authoring/ship/bundle.h"

#include <QRegularExpression>
#include <algorithm>
#include <zip.h>

namespace ws {
namespace {

/// The first of January 1980, where a zip's calendar starts.
constexpr zip_uint16_t firstDosDate = 1 << 5 | 1;
constexpr zip_uint32_t plainFileMode = 0100644;
constexpr int progressSteps = 1000;

struct PackProgress {
    const Progress& report;
    bool isCancelled = false;
};

void watchProgress(zip_t* archive, PackProgress& progress)
{
    const auto onProgress = [](zip_t*, double share, void* data) {
        auto& state = *static_cast<PackProgress*>(data);
        state.isCancelled =
            state.isCancelled || !state.report(static_cast<qint64>(share * progressSteps), progressSteps);
    };
    const auto onAsk = [](zip_t*, void* data) { return int(static_cast<PackProgress*>(data)->isCancelled); };
    zip_register_progress_callback_with_state(archive, 1.0 / progressSteps, onProgress, nullptr, &progress);
    zip_register_cancel_callback_with_state(archive, onAsk, nullptr, &progress);
}

/// `bytes` must last until the archive is closed.
bool addEntry(zip_t* archive, const QString& path, const QByteArray& bytes)
{
    zip_source_t* source = zip_source_buffer(archive, bytes.constData(), bytes.size(), 0);
    const zip_int64_t index = zip_file_add(archive, path.toUtf8().constData(), source, ZIP_FL_ENC_UTF_8);
    if (index < 0) {
        zip_source_free(source);
        return false;
    }
    return zip_file_set_dostime(archive, index, 0, firstDosDate, 0) == 0 &&
           zip_file_set_external_attributes(archive, index, 0, ZIP_OPSYS_UNIX, plainFileMode << 16) == 0;
}

Result<QList<QByteArray>> readShipped(const FileSource& files, const QStringList& paths,
                                      const Progress& progress)
{
    QList<QByteArray> contents;
    qint64 total = 0;
    for (const QString& path : paths) {
        const Result<QByteArray> bytes = files.read(path);
        if (!bytes)
            return Failure{u"%1: %2"_s.arg(path, bytes.error())};
        total += bytes->size();
        if (total > limits::packBytes)
            return Failure{
                Tr::tr("The world's files are past a pack's limit of %1 MB.").arg(limits::packBytes >> 20)};
        if (progress && !progress(0, progressSteps))
            return exportCancelled();
        contents.append(*bytes);
    }
    return contents;
}

} // namespace

Failure exportCancelled()
{
    return {Tr::tr("The export was cancelled.")};
}

QStringList shippedPaths(const FileSource& files)
{
    static const QRegularExpression unwanted(
        uR"((\.(si|si\.(bak|old|tmp|lock|\d+)|walk|wsp|tar\.gz|tgz)|~|(^|/)(thumbs\.db|desktop\.ini))$)"_s,
        QRegularExpression::CaseInsensitiveOption);
    QStringList paths = files.list();
    QStringList exports;
    for (const QString& path : std::as_const(paths)) {
        if (path.endsWith(u'/' + bundleMarker))
            exports.append(path.chopped(bundleMarker.size()));
    }
    paths.removeIf([&](const QString& path) {
        return unwanted.match(path).hasMatch() ||
               std::any_of(exports.cbegin(), exports.cend(),
                           [&](const QString& folder) { return path.startsWith(folder); });
    });
    return paths;
}

Result<QByteArray> encodePack(const FileSource& files, const Progress& progress)
{
    const QStringList paths = shippedPaths(files);
    const Result<QList<QByteArray>> contents = readShipped(files, paths, progress);
    if (!contents)
        return contents.failure();

    const std::unique_ptr<zip_source_t, decltype(&zip_source_free)> memory(
        zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    zip_t* archive = zip_open_from_source(memory.get(), ZIP_TRUNCATE, nullptr);
    if (archive == nullptr)
        return Failure{Tr::tr("There is not enough memory to make the pack.")};
    zip_source_keep(memory.get());
    PackProgress watched{progress};
    if (progress)
        watchProgress(archive, watched);
    const QByteArray comment = packSignature + QByteArray::number(packFormat);
    bool isWhole = zip_set_archive_comment(archive, comment.constData(), comment.size()) == 0;
    for (qsizetype index = 0; isWhole && index < paths.size(); ++index)
        isWhole = addEntry(archive, paths[index], contents->at(index));
    if (!isWhole || zip_close(archive) != 0) {
        const QString reason = QString::fromUtf8(zip_strerror(archive));
        zip_discard(archive);
        return watched.isCancelled ? exportCancelled()
                                   : Failure{Tr::tr("The pack cannot be made: %1").arg(reason)};
    }
    if (watched.isCancelled)
        return exportCancelled();

    zip_stat_t stat;
    if (zip_source_stat(memory.get(), &stat) != 0 || zip_source_open(memory.get()) != 0)
        return Failure{Tr::tr("There are no files to put in a pack.")};
    QByteArray bytes(static_cast<qsizetype>(stat.size), Qt::Uninitialized);
    zip_source_read(memory.get(), bytes.data(), stat.size);
    zip_source_close(memory.get());
    return bytes;
}

} // namespace ws
