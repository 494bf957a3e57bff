#include "editor/document/recovery.h"

#include "core/files/atomic_write.h"
#include "editor/document/edit.h"

#include <QCborArray>
#include <QCborMap>
#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace ws {
namespace {

const QString copySuffix = u".changes"_s;
const QString lockSuffix = u".lock"_s;

QByteArray digestOf(const FileContent& content)
{
    return content.exists() ? QCryptographicHash::hash(content.bytes().valueOr({}), QCryptographicHash::Sha1)
                            : QByteArray();
}

/// Clears the lock away if its editor has died.
bool isHeld(const QString& lockPath)
{
    QLockFile lock(lockPath);
    lock.setStaleLockTime(0);
    if (lock.tryLock(0))
        return false;
    // An editor that died while making its lock has left it empty.
    qint64 process = 0;
    return lock.getLockInfo(&process, nullptr, nullptr) || !lock.removeStaleLockFile();
}

AbandonedWork readWork(const QFileInfo& copy, const WorkingFiles& files)
{
    AbandonedWork work{copy.filePath(), copy.lastModified()};
    QFile file(copy.filePath());
    const QCborArray entries =
        QCborValue::fromCbor(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray()).toArray();
    for (const auto& each : entries) {
        const QCborValue entry = each;
        const QString path = entry[u"path"_s].toString();
        const QCborValue bytes = entry[u"bytes"_s];
        const FileContent content = bytes.isByteArray() ? FileContent(bytes.toByteArray()) : FileContent();
        if (!isWorldPath(path) || files.content(path) == content)
            continue;
        work.changes.insert(path, content);
        if (digestOf(files.content(path)) != entry[u"replaces"_s].toByteArray())
            work.changedSince.append(path);
    }
    return work;
}

} // namespace

QString recoveryFolderOf(const QString& worldFolder)
{
    const QByteArray key = QCryptographicHash::hash(worldFolder.toUtf8(), QCryptographicHash::Sha1).toHex();
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
           u"/worldsheet/recovery/"_s + QString::fromLatin1(key.first(16));
}

Recovery::Recovery(Document& document, QObject* parent)
    : QObject(parent), m_document(document), m_folder(recoveryFolderOf(document.folder())),
      m_file(m_folder + u'/' + QUuid::createUuid().toString(QUuid::Id128) + copySuffix),
      m_lock(m_file + lockSuffix)
{
    QDir().mkpath(m_folder);
    m_lock.tryLock(0);
    m_due.setSingleShot(true);
    m_due.setInterval(2000);
    connect(&m_due, &QTimer::timeout, this, &Recovery::copyInBackground);
    connect(&document, &Document::changed, this, &Recovery::schedule);
    connect(&document, &Document::savedFilesChanged, this, &Recovery::copyInBackground);
    // A kill between two files of a save must not lose the second. If this fails, saving matters all the
    // more.
    const auto beforeSaving = [this](const FileChanges& unsaved) { (void)write(unsaved, ++m_serial); };
    connect(&document, &Document::aboutToWrite, this, beforeSaving, Qt::DirectConnection);
}

Recovery::~Recovery()
{
    m_job.reset();
    QFile::remove(m_file);
    m_lock.unlock();
    QDir().rmdir(m_folder);
}

bool Recovery::isOpenElsewhere() const
{
    bool isOpen = false;
    for (const QFileInfo& lock : QDir(m_folder).entryInfoList({u'*' + lockSuffix}, QDir::Files))
        isOpen |= lock.filePath() != m_file + lockSuffix && isHeld(lock.filePath());
    return isOpen;
}

std::optional<AbandonedWork> Recovery::findAbandoned() const
{
    for (const QFileInfo& copy : QDir(m_folder).entryInfoList({u'*' + copySuffix}, QDir::Files, QDir::Time)) {
        if (copy.filePath() == m_file || isHeld(copy.filePath() + lockSuffix))
            continue;
        AbandonedWork work = readWork(copy, m_document.files());
        if (!work.changes.isEmpty())
            return work;
        if (copy.isReadable())
            discard(work);
    }
    return std::nullopt;
}

void Recovery::restore(const AbandonedWork& work)
{
    Edit edit(m_document, tr("Recover unsaved changes"));
    edit.setFiles(work.changes);
    edit.commit();
    if (write(m_document.files().unsaved(), ++m_serial))
        discard(work);
}

void Recovery::discard(const AbandonedWork& work) const
{
    QFile::remove(work.file);
}

void Recovery::schedule()
{
    if (!m_due.isActive())
        m_due.start();
}

void Recovery::copyInBackground()
{
    if (m_job->isRunning())
        return schedule();
    m_job->start([this, unsaved = m_document.files().unsaved(), serial = ++m_serial] {
        return [this, status = write(unsaved, serial)] {
            if (!std::exchange(m_hasFailed, !status) && !status)
                emit failed(status.error());
            if (!status)
                schedule();
        };
    });
}

Status Recovery::write(const FileChanges& unsaved, int serial)
{
    const std::lock_guard lock(m_writing);
    if (serial < m_writtenSerial)
        return {};
    m_writtenSerial = serial;
    if (unsaved.isEmpty()) {
        QFile::remove(m_file);
        return {};
    }
    QCborArray entries;
    for (const auto& [path, change] : unsaved.asKeyValueRange()) {
        const Result<QByteArray> bytes = change.after.bytes();
        if (bytes || !change.after.exists()) {
            entries.append(QCborMap{{u"path"_s, path},
                                    {u"bytes"_s, bytes ? QCborValue(*bytes) : QCborValue(nullptr)},
                                    {u"replaces"_s, digestOf(change.before)}});
        }
    }
    return writeAtomically(m_file, entries.toCborValue().toCbor());
}

} // namespace ws
