#pragma once

#include "core/world/world.h"

#include <QMap>
#include <QTemporaryDir>

namespace ws::test {

using Files = QMap<QString, QByteArray>;

Files filesIn(const FileSource& source);

/// A world held in memory.
std::shared_ptr<World> worldOf(const Files& files);
/// A world of one file, world.oi.
std::shared_ptr<World> worldOf(const char* sheets);

/// A path in the checkout, such as "sample-world".
QString sourcePath(const QString& relative);
/// A path in ../shared, which may be absent.
QString sharedPath(const QString& relative);

/// Does not wait for the disk, which would take minutes over a large world.
void writeFiles(const QString& folder, const Files& files);

/// A folder that is removed with this object.
class TempFolder {
public:
    explicit TempFolder(const Files& files = {});
    void copyFrom(const QString& folder) const;
    void write(const QString& relative, const QByteArray& bytes) const;
    QByteArray read(const QString& relative) const;
    /// Every file that is not hidden, by relative path.
    Files contents() const;
    QString path(const QString& relative = {}) const;

private:
    QTemporaryDir m_folder;
};

struct ProgramRun {
    int status = -1;
    QString output;
    QString errors;
};
QString programPath(const QString& program);
/// Runs one of the built programs to its end.
ProgramRun runProgram(const QString& program, const QStringList& arguments, const QByteArray& input = {});

} // namespace ws::test
