#include "core/files/folder_source.h"
#include "tests/fuzz/targets.h"
#include "tests/support/fixtures.h"
#include "tests/support/test_case.h"

namespace ws::test {

/// The seeds include every input on which fuzzing has found a fault.
class SeedsTest : public QObject {
    Q_OBJECT

private slots:
    void keepsThePromisesOfItsTarget_data()
    {
        QTest::addColumn<QString>("path");
        for (const QString& path : m_seeds.list())
            QTest::newRow(qPrintable(path)) << path;
    }

    void keepsThePromisesOfItsTarget()
    {
        QFETCH(QString, path);
        const FuzzTarget target = fuzzTargets().value(folderOf(path));
        QVERIFY(target);
        QVERIFY(target(*m_seeds.read(path)));
    }

private:
    FolderSource m_seeds{sourcePath(u"tests/fuzz/seeds"_s)};
};
WS_TEST(SeedsTest)

} // namespace ws::test

#include "seeds_test.moc"
