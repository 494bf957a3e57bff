#include "tests/support/big_world.h"

#include <QApplication>
#include <QDir>
#include <QFile>
#include <QStandardPaths>
#include <benchmark/benchmark.h>

namespace {

bool writeWorld(const QDir& folder, const ws::test::Files& files)
{
    for (const auto& [path, bytes] : files.asKeyValueRange()) {
        QFile file(folder.filePath(path));
        if (!folder.mkpath(QFileInfo(file).path()) || !file.open(QIODevice::WriteOnly) ||
            file.write(bytes) != bytes.size())
            return false;
    }
    return true;
}

} // namespace

/// Runs the benchmarks, or with `--write-world FOLDER SIDE OBJECTS` writes their world for scripts/bench.
int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    QStandardPaths::setTestModeEnabled(true);
    benchmark::Initialize(&argc, argv);
    const QApplication application(argc, argv);
    if (const QStringList words = QApplication::arguments();
        words.size() == 5 && words[1] == u"--write-world")
        return writeWorld(QDir(words[2]).absolutePath(),
                          ws::test::bigWorld(words[3].toInt(), words[4].toInt()))
                   ? 0
                   : 1;
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
}
