#include "tests/support/big_world.h"

#include <QApplication>
#include <QLoggingCategory>
#include <QStandardPaths>
#include <benchmark/benchmark.h>

/// Runs the benchmarks, or with `--write-world FOLDER SIDE OBJECTS` writes their world for scripts/bench.
int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    QStandardPaths::setTestModeEnabled(true);
    // The off-screen platform warns of each thing that it cannot do with a window.
    QLoggingCategory::setFilterRules(QStringLiteral("default.warning=false"));
    benchmark::Initialize(&argc, argv);
    const QApplication application(argc, argv);
    if (const QStringList words = QApplication::arguments();
        words.size() == 5 && words[1] == u"--write-world") {
        ws::test::writeFiles(words[2], ws::test::bigWorld(words[3].toInt(), words[4].toInt()));
        return 0;
    }
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
}
