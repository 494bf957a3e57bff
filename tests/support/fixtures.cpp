#include "tests/support/fixtures.h"

#include "core/files/atomic_write.h"
#include "core/files/edited_source.h"
#include "core/files/folder_source.h"

#include <QCoreApplication>
#include <QDir>
#include <QProcess>

namespace ws::test {
Files filesIn(const FileSource& source)
{
    Files files;
    for (const QString& path : source.list())
        files.insert(path, source.read(path).valueOr({}));
    return files;
}

std::shared_ptr<World> worldOf(const Files& files)
{
    auto source = std::make_shared<EditedSource>();
    for (const auto& [path, bytes] : files.asKeyValueRange())
        source->write(path, bytes);
    return std::make_shared<World>(source);
}

std::shared_ptr<World> worldOf(const char* sheets)
{
    return worldOf(Files{{u"world.oi"_s, sheets}});
}

QString sourcePath(const QString& relative)
{
    return QDir::cleanPath(QStringLiteral(WORLDSHEET_SOURCE_DIR) + u'/' + relative);
}

QString sharedPath(const QString& relative)
{
    return sourcePath(u"../shared/"_s + relative);
}

void writeFiles(const QString& folder, const Files& files)
{
    for (const auto& [relative, bytes] : files.asKeyValueRange()) {
        QFile file(QDir(folder).absoluteFilePath(relative));
        if (!QDir().mkpath(QFileInfo(file).path()) || !file.open(QIODevice::WriteOnly) ||
            file.write(bytes) != bytes.size())
            qFatal("%s cannot be written.", qPrintable(file.fileName()));
    }
}

TempFolder::TempFolder(const Files& files)
{
    writeFiles(path(), files);
}

void TempFolder::copyFrom(const QString& folder) const
{
    writeFiles(path(), filesIn(FolderSource(folder)));
}

void TempFolder::write(const QString& relative, const QByteArray& bytes) const
{
    if (const Status written = writeAtomically(path(relative), bytes); !written)
        qFatal("%s", qPrintable(written.error()));
}

QByteArray TempFolder::read(const QString& relative) const
{
    return readFile(path(relative)).valueOr({});
}

Files TempFolder::contents() const
{
    return filesIn(FolderSource(path()));
}

QString TempFolder::path(const QString& relative) const
{
    return relative.isEmpty() ? m_folder.path() : m_folder.filePath(relative);
}

QString programPath(const QString& program)
{
    return QDir(QCoreApplication::applicationDirPath()).filePath(program);
}

ProgramRun runProgram(const QString& program, const QStringList& arguments, const QByteArray& input)
{
    QProcess process;
    process.start(programPath(program), arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool finished = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {finished ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace ws::test
