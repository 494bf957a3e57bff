#include "editor/document/folder_watcher.h"

#include <QElapsedTimer>
#include <algorithm>

namespace ws {
namespace {

using namespace std::chrono_literals;

constexpr std::chrono::milliseconds shortestPause = 500ms;
/// Looking takes no more than about a fiftieth of one processor, however large the world.
constexpr int pausePerLook = 50;

/// Saves of a player that runs in the folder, and the backups of text editors.
bool isPassingFile(const QString& path)
{
    return hasExtension(path, u".si") || path.contains(u".si.") || path.endsWith(u'~');
}

} // namespace

class FolderWatcher::Scanner {
public:
    struct Findings {
        FileContents changed;
        bool isLost = false;
    };

    explicit Scanner(std::shared_ptr<const SavedFiles> saved) : m_saved(std::move(saved)) {}

    Findings scan(const BackgroundJob& job)
    {
        const QStringList present = m_saved->disk().list();
        const QStringList known = m_saved->list();
        const auto isSheet = [](const QString& path) { return hasExtension(path, u".oi"); };
        if (std::ranges::none_of(present, isSheet) && std::ranges::any_of(known, isSheet))
            return {.isLost = true};

        Findings findings;
        QStringList gone;
        std::ranges::set_difference(known, present, std::back_inserter(gone));
        for (const QString& path : std::as_const(gone)) {
            if (!isPassingFile(path))
                findings.changed.insert(path, {});
        }
        for (const QString& path : present) {
            if (job.isCancelled())
                return {};
            if (!isPassingFile(path))
                examine(path, findings.changed);
        }
        return findings;
    }

private:
    using FileTime = std::filesystem::file_time_type;
    using Stamp = std::pair<FileTime, std::uintmax_t>;

    void examine(const QString& path, FileContents& changed)
    {
        const std::filesystem::path file((m_saved->folder() + u'/' + path).toStdU16String());
        std::error_code error;
        const Stamp stamp{std::filesystem::last_write_time(file, error),
                          std::filesystem::file_size(file, error)};
        const bool isKnown = m_saved->exists(path);
        if (error || (isKnown && m_stamps.value(path) == stamp))
            return;
        // It may be half written.
        const auto age = std::chrono::abs(FileTime::clock::now() - stamp.first);
        if (age < 100ms)
            return;
        if (m_saved->isUnread(path)) {
            if (stamp.second > m_bytesToKeep)
                return;
            m_bytesToKeep -= stamp.second;
        }
        const FileContent remembered = m_saved->content(path);
        const FileContent onDisk(m_saved->disk().readListed(path));
        if (onDisk != remembered) {
            changed.insert(path, onDisk);
            m_stamps.remove(path);
        } else if (age > 2s) {
            // Some file systems keep time in steps of two seconds, within which a second change would hide.
            m_stamps.insert(path, stamp);
        }
    }

    std::shared_ptr<const SavedFiles> m_saved;
    QHash<QString, Stamp> m_stamps;
    /// Files that the editor has had no need of are read too, so that it can bring back a deleted world.
    std::uintmax_t m_bytesToKeep = 128U << 20;
};

FolderWatcher::FolderWatcher(const Document& document, QObject* parent)
    : QObject(parent), m_document(document), m_scanner(std::make_shared<Scanner>(document.files().saved()))
{
    constexpr auto firstLookPerFile = 200us;
    m_nextLook.setSingleShot(true);
    connect(&m_nextLook, &QTimer::timeout, this, &FolderWatcher::look);
    m_nextLook.start(1s + std::chrono::duration_cast<std::chrono::milliseconds>(
                              firstLookPerFile * document.definition().files().size()));
}

void FolderWatcher::lookSoon()
{
    m_nextLook.start(0);
}

void FolderWatcher::look()
{
    if (m_job.isRunning())
        return;
    m_job.start([this, revision = m_document.files().saved()->revision()] {
        QElapsedTimer clock;
        clock.start();
        const Scanner::Findings findings = m_scanner->scan(m_job);
        return [this, revision, findings, took = std::chrono::milliseconds(clock.elapsed())] {
            // What was seen during a save may be the save itself, half done.
            const bool isStale = m_document.isBusy() || m_document.files().saved()->revision() != revision;
            const bool isSettled = !findings.isLost && findings.changed.isEmpty();
            m_nextLook.start(std::clamp<std::chrono::milliseconds>(isSettled ? took * pausePerLook : took,
                                                                   shortestPause, 60s));
            if (!isStale && findings.isLost)
                emit folderLost();
            else if (!isStale && !isSettled)
                emit changedOutside(findings.changed);
        };
    });
}

} // namespace ws
