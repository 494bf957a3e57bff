#include "core/tiles/image_file.h"
#include "editor/panels/problems_panel.h"
#include "editor/panels/search_panel.h"
#include "editor/views/source/source_edit.h"
#include "tests/editor/shell/shell_fixture.h"

#include <QLineEdit>
#include <QTextBlock>

namespace ws::test {

class ProblemsTest : public QObject {
    Q_OBJECT

    static void click(FindingList& list, int row, FindingList::Column column)
    {
        QCoreApplication::processEvents();
        clickItem(list, list.model()->index(row, column));
    }

private slots:
    void aProblemComesIsFoundAndIsFixed_data()
    {
        QTest::addColumn<QByteArray>("sheet");
        QTest::addColumn<QString>("message");
        QTest::addColumn<bool>("hasFix");
        QTest::newRow("dangling") << "id: odd\nlocation: celar\n"_ba << "cellar" << true;
        QTest::newRow("lock") << "id: odd\nlocation: hall\nopenable: yes\nlocked: yes\n"_ba << "no key"
                              << true;
        QTest::newRow("wall") << "id: odd\nlocation: ollerton\nx: 0\ny: 0\n"_ba << "inside a wall" << true;
        QTest::newRow("unreachable") << "id: odd\nbase: room\n"_ba << "unreachable" << false;
        QTest::newRow("alike") << "id: odd\nname: red apple\nlocation: hall\ntext: Odd.\n"_ba << "apple"
                               << false;
    }

    void aProblemComesIsFoundAndIsFixed()
    {
        QFETCH(QByteArray, sheet);
        QFETCH(QString, message);
        QFETCH(bool, hasFix);
        Files files = houseFiles();
        files[u"rooms.oi"_s] += "exit.out: ollerton\n\nid: ollerton\nbase: map\nmap: town.csv\ntiles: art\n\n"
                                "id: art\nbase: tileset\nimg: art.png\nsolid: 1\n";
        files[u"town.csv"_s] = "1,0\n0,0\n";
        QImage tiles(32, 16, QImage::Format_RGB32);
        tiles.fill(Qt::green);
        files[u"art.png"_s] = *encodeImage(u"art.png"_s, tiles);
        ShellFixture editor(files);
        QCOMPARE(editor.problems(), QStringList());
        editor.write(u"odd.oi"_s, sheet);
        const QStringList found = editor.problems();
        QVERIFY2(found.size() == 1 && found.first().contains(message), qPrintable(found.join(u'\n')));

        ProblemsPanel& list = *editor.find<ProblemsPanel>();
        click(list, 0, FindingList::Message);
        QCOMPARE(editor.navigator().selection(), {u"odd"_s});
        if (hasFix) {
            const NextDialog menu(
                [](QWidget& fixes) { clickButton(fixes, fixes.actions().first()->text()); });
            click(list, 0, FindingList::Remedy);
            QCOMPARE(editor.problems(), QStringList());
        }
    }

    void aBrokenFileLeavesTheRestAtWork()
    {
        Files files = houseFiles();
        files[u"junk.oi"_s] = "id: junk\nlocation: hall\nimg: junk.png\n";
        files[u"junk.png"_s] = "not a picture";
        files[u"land.oi"_s] = "base: map\nmap: land.csv\ntiles: junk.png\nlocation: hall\n";
        files[u"land.csv"_s] = "1,2\nx,y\n";
        ShellFixture editor(files);
        const QString found = editor.problems().join(u'\n');
        QVERIFY2(found.contains(u"junk.png"), qPrintable(found));
        editor.choose(Qt::CTRL | Qt::Key_P, u"land"_s);
        editor.select(u"junk"_s);
        editor.fill(u"name"_s, u"rubbish"_s);
        editor.press(QKeySequence::Save);
        files[u"junk.oi"_s] += "name: rubbish\n";
        QCOMPARE(editor.folder().contents(), files);
    }

    void textAndUsesAreFound()
    {
        ShellFixture editor;
        auto* search = editor.window().findChild<SearchPanel*>();
        FindingList& list = *search->findChild<FindingList*>();
        editor.press(Qt::CTRL | Qt::SHIFT | Qt::Key_F);
        typeInto(search->findChild<QLineEdit*>(), u"AN APPLE"_s);
        QCOMPARE(list.topLevelItemCount(), 3);
        click(list, 0, FindingList::Message);
        QCOMPARE(editor.find<SourceEdit>()->textCursor().block().text(), u"expect says an apple");

        editor.select(u"cellar"_s);
        editor.press(Qt::SHIFT | Qt::Key_F12);
        QCOMPARE(list.topLevelItemCount(), 2);
        click(list, 1, FindingList::Message);
        QCOMPARE(editor.navigator().selection(), {u"hall"_s});
        QVERIFY(editor.field(u"exit.down"_s)->hasFocus());
    }
};
WS_TEST(ProblemsTest)

} // namespace ws::test

#include "problems_test.moc"
