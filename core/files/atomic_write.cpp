#include "core/files/atomic_write.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>
#include <QThread>

namespace ws {

Status writeAtomically(const QString& path, const QByteArray& bytes)
{
    // Synced folders and virus scanners hold a file for a moment, so that replacing it fails.
    constexpr int attempts = 4;
    constexpr int pauseMilliseconds = 50;

    QDir().mkpath(QFileInfo(path).path());
    for (int attempt = 1;; ++attempt) {
        QSaveFile file(path);
        // Unbuffered, since Qt 6.4's commit() overlooks a full disk when it flushes.
        if (file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) && file.write(bytes) == bytes.size() &&
            file.commit())
            return {};
        if (file.error() != QFileDevice::RenameError || attempt == attempts)
            return Failure{
                Tr::tr("Cannot write %1: %2").arg(QDir::toNativeSeparators(path), file.errorString())};
        QThread::msleep(pauseMilliseconds);
    }
}

} // namespace ws
