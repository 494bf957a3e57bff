#include "tests/support/test_case.h"

#include <QApplication>
#include <QTemporaryDir>

// Usage: PROGRAM [NAME_test [Qt Test's arguments]]
int main(int argc, char** argv)
{
    // Tests, and the programs that they start, keep away from the user's display, settings and saves.
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, home.path().toLocal8Bit());
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("WORLDSHEET_TEST_PLATFORM", "offscreen").toLocal8Bit());
    qputenv("LC_ALL", "C.UTF-8");
    const QApplication application(argc, argv);

    QStringList arguments = QApplication::arguments();
    const QString only = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    if (!only.isEmpty() && !ws::test::cases().contains(only)) {
        qCritical("There is no test called %s.", qPrintable(only));
        return 2;
    }
    int failures = 0;
    for (const auto& [name, make] : ws::test::cases()) {
        if (only.isEmpty() || name == only)
            failures += QTest::qExec(make().get(), arguments);
    }
    return failures == 0 ? 0 : 1;
}
