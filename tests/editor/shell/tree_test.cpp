#include "editor/edits/objects.h"
#include "editor/panels/base_palette.h"
#include "editor/panels/outline.h"
#include "tests/editor/shell/shell_fixture.h"

#include <QClipboard>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPushButton>

namespace ws::test {

class TreeTest : public QObject {
    Q_OBJECT

    /// As "chest on", from the row's place and its second column.
    static QString shownPlacement(ShellFixture& editor, const Id& id)
    {
        const QModelIndex row = editor.tree().indexOf(id);
        return editor.tree().nodeAt(row.parent()) + u' ' + row.siblingAtColumn(1).data().toString();
    }

private slots:
    void aDropAsksForTheRelation_data()
    {
        QTest::addColumn<QString>("entry");
        QTest::addColumn<QString>("relation");
        QTest::newRow("in") << "In sea chest" << "in";
        QTest::newRow("on") << "On sea chest" << "on";
        QTest::newRow("tied") << "Tied to sea chest" << "tied";
        QTest::newRow("bolted") << "Bolted to sea chest" << "bolted";
    }

    void aDropAsksForTheRelation()
    {
        QFETCH(QString, entry);
        QFETCH(QString, relation);
        ShellFixture editor;
        QVERIFY(editor.dropInTree({u"apple"_s}, u"chest"_s, entry));
        QCOMPARE(shownPlacement(editor, u"apple"_s), u"chest "_s + relation);
        editor.press(QKeySequence::Undo);
        QCOMPARE(shownPlacement(editor, u"apple"_s), u"hall ");
        QVERIFY(!editor.document().isModified());
    }

    void aLoopIsRefused()
    {
        ShellFixture editor;
        editor.select(u"penny"_s);
        QVERIFY(!editor.dropInTree({u"chest"_s}, u"penny"_s));
        QVERIFY(!editor.dropInTree({u"apple"_s, u"chest"_s}, u"chest"_s));
        QVERIFY(!editor.dropInTree({u"hall"_s}, u"apple"_s));
        editor.select(u"chest"_s);
        editor.fill(u"location"_s, u"penny"_s);
        QCOMPARE(editor.field(u"location"_s)->value(), u"hall");
        QCOMPARE(editor.steps(), 0);
    }

    void aFoldedRowThatIsEmptiedLosesItsArrow()
    {
        ShellFixture editor;
        const QModelIndex chest = editor.tree().indexOf(u"chest"_s);
        QCOMPARE(editor.tree().itemFromIndex(chest)->childIndicatorPolicy(), QTreeWidgetItem::ShowIndicator);
        test::setProperty(editor.document(), u"penny"_s, u"location"_s, u"cellar"_s);
        QCOMPARE(editor.tree().itemFromIndex(chest)->childIndicatorPolicy(),
                 QTreeWidgetItem::DontShowIndicatorWhenChildless);
    }

    void theFilterKeepsHolders()
    {
        ShellFixture editor;
        auto* filter = editor.find<QLineEdit>(u"world filter"_s);
        typeInto(filter, u"PENN"_s);
        QCOMPARE(shownPlacement(editor, u"penny"_s), u"chest in");
        QVERIFY(!editor.tree().indexOf(u"apple"_s).isValid());
        typeInto(filter, {});
        QVERIFY(editor.tree().indexOf(u"apple"_s).isValid());
    }

    void severalAreCopiedAsTextAndPasted()
    {
        ShellFixture editor;
        editor.select(u"apple"_s);
        editor.select(u"chest"_s, Qt::ControlModifier);
        editor.press(QKeySequence::Copy);
        QCOMPARE(parseSheets(u"a.oi"_s, QApplication::clipboard()->text()).sheets.size(), 3U);
        editor.select(u"cellar"_s);
        editor.press(QKeySequence::Paste);
        editor.press(Qt::CTRL | Qt::Key_D);
        const QStringList copies = editor.navigator().selection();
        QCOMPARE(copies.size(), 2);
        QCOMPARE(shownPlacement(editor, copies.first()), u"cellar ");
        QCOMPARE(withContents(editor.document().definition(), {u"cellar"_s}).size(), 2 + 2 * 3);
        QCOMPARE(editor.steps(), 2);
    }

    void deletingShowsWhatWouldBreak()
    {
        ShellFixture editor;
        editor.select(u"apple"_s);
        const QString warning = editor.answer(Qt::Key_Delete, u"Cancel"_s);
        QVERIFY2(warning.contains(u"remove apple") && warning.contains(u"gift.walk"), qPrintable(warning));
        editor.activate();
        editor.select(u"player"_s);
        QVERIFY(editor.answer(Qt::Key_Delete, u"Cancel"_s).contains(u"This is the player."));
        editor.activate();
        editor.select(gameId);
        QVERIFY(editor.answer(Qt::Key_Delete, u"Cancel"_s).contains(u"settings"));
        QCOMPARE(editor.steps(), 0);
        editor.select(u"chest"_s);
        QVERIFY(editor.answer(Qt::Key_Delete, u"Delete"_s).contains(u"penny"));
        QVERIFY(!editor.tree().indexOf(u"chest"_s).isValid());
        editor.press(QKeySequence::Undo);
        QCOMPARE(filesOf(editor.document()), houseFiles());
    }

    void aRenameIsOneStep()
    {
        ShellFixture editor;
        editor.select(u"apple"_s);
        editor.choose(Qt::Key_F2, u"fruit"_s);
        QCOMPARE(editor.navigator().selection(), {u"fruit"_s});
        QVERIFY(editor.text(u"gift.walk"_s).startsWith(u"> take apple\nexpect has fruit\n"));
        QCOMPARE(editor.problems(), QStringList());
        editor.press(QKeySequence::Undo);
        QCOMPARE(filesOf(editor.document()), houseFiles());
    }

    void aRenameAsksAboutScripts_data()
    {
        QTest::addColumn<QString>("button");
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("quoted");
        QTest::newRow("change") << "Change Them" << "fruit" << "fruit";
        QTest::newRow("leave") << "Leave Them" << "fruit" << "apple";
        QTest::newRow("cancel") << "Cancel" << "apple" << "apple";
    }

    void aRenameAsksAboutScripts()
    {
        QFETCH(QString, button);
        QFETCH(QString, id);
        QFETCH(QString, quoted);
        const QString script = u"-- An apple.\r\nlocal apple = '%1'\r\nreturn {}\r\n"_s;
        Files files = houseFiles();
        files[u"worm.lua"_s] = script.arg(u"apple").toUtf8();
        ShellFixture editor(files);
        editor.select(u"apple"_s);
        std::optional<NextMessage> question;
        const NextDialog name([&](QWidget& dialog) {
            typeInto(dialog.findChild<QLineEdit*>(), u"fruit"_s);
            question.emplace(button);
        });
        editor.press(Qt::Key_F2);
        QVERIFY(question && question->text.contains(u"worm.lua:2: local apple = 'apple'"));
        QCOMPARE(editor.navigator().selection(), {id});
        QCOMPARE(editor.text(u"worm.lua"_s), script.arg(quoted));
        editor.document().undoStack().undo();
        QCOMPARE(filesOf(editor.document()), files);
    }

    void goToFindsScripts()
    {
        Files files = houseFiles();
        files[u"scripts/worm.lua"_s] = "return {}\n";
        ShellFixture editor(files);
        editor.choose(Qt::CTRL | Qt::Key_P, u"worm"_s);
        QCOMPARE(editor.window().currentTab()->windowTitle(), u"worm.lua");
    }

    void aMapThatIsCutAndPastedKeepsItsTilesAndOldIds()
    {
        Files files = houseFiles();
        files[u"maps/field.oi"_s] = "id: field\nbase: map\nmap: field.csv\nwas: meadow\n";
        files[u"maps/field.csv"_s] = "0,1\n";
        ShellFixture editor(files);
        editor.select(u"field"_s);
        editor.press(QKeySequence::Cut);
        QVERIFY(!editor.document().definition().contains(u"field"_s));
        editor.press(QKeySequence::Paste);
        QCOMPARE(filesOf(editor.document()), files);
    }

    void aNewVerbCannotReplaceAnOldOne()
    {
        Files files = houseFiles();
        files[u"ring.oi"_s] = "id: ring\nbase: verb\nwords: toll\n";
        ShellFixture editor(files);
        const NextDialog form([](QWidget& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>(), u"Ring"_s);
            clickButton(dialog,
                        dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->isEnabled()
                            ? u"OK"_s
                            : u"Cancel"_s);
        });
        editor.command(u"New Verb"_s)->trigger();
        QVERIFY(form.wasAnswered());
        QCOMPARE(filesOf(editor.document()), files);
    }

    void aCommandsWholeNameComesBeforeLongerOnes()
    {
        ShellFixture editor;
        QString first;
        const NextDialog search([&](QWidget& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>(), u"export"_s);
            first = dialog.findChild<QTreeWidget*>()->topLevelItem(0)->text(0);
            dialog.close();
        });
        editor.press(Qt::CTRL | Qt::SHIFT | Qt::Key_P);
        QCOMPARE(first, u"File: Export");
    }

    void aTemplateJoinsThePalette()
    {
        ShellFixture editor;
        editor.select(u"chest"_s);
        editor.choose(Qt::CTRL | Qt::SHIFT | Qt::Key_P, u"game settings"_s);
        QCOMPARE(editor.navigator().selection(), {gameId});
        editor.select(u"chest"_s);
        const NextDialog name([](QWidget& dialog) { typeInto(dialog.findChild<QLineEdit*>(), u"trunk"_s); });
        editor.command(u"Make a Template"_s)->trigger();
        QCOMPARE(editor.text(u"chest.oi"_s), u"id: chest\nbase: trunk\nlocation: hall\n");
        QTRY_COMPARE(editor.find<BasePalette>()->findItems(u"sea chest"_s, Qt::MatchExactly).size(), 1);

        const QPoint cellar = editor.tree().visualRect(editor.tree().indexOf(u"cellar"_s)).center();
        QVERIFY(dropOn(editor.tree().viewport(), cellar, baseMimeType, "trunk"));
        const Id made = editor.navigator().selection().value(0);
        QCOMPARE(shownPlacement(editor, made), u"cellar ");
        QCOMPARE(editor.value(made, u"holds"_s), u"in, on");
    }

    void aCrowdedPlaceShowsAPageAndWhatIsAskedFor()
    {
        Files files = houseFiles();
        for (int index = 1000; index < 2000; ++index)
            files[u"sand.oi"_s] += u"id: grain-%1\nlocation: hall\n"_s.arg(index).toUtf8();
        ShellFixture editor(files);
        const QModelIndex hall = editor.tree().indexOf(u"hall"_s);
        const int firstPage = editor.tree().model()->rowCount(hall);
        QVERIFY(firstPage < 500);
        clickItem(editor.tree(), hall.model()->index(firstPage - 1, 0, hall));
        QTRY_VERIFY(editor.tree().model()->rowCount(hall) > firstPage);
        editor.choose(Qt::CTRL | Qt::Key_P, u"grain-1999"_s);
        QCOMPARE(editor.tree().nodeAt(editor.tree().currentIndex()), u"grain-1999");
    }

    void aVerbIsMadeInAForm()
    {
        ShellFixture editor;
        const NextDialog form([](QWidget& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>(), u"ring"_s);
            typeInto(dialog.findChild<ValueField*>(u"words"_s), u"toll"_s);
        });
        editor.command(u"New Verb"_s)->trigger();
        QCOMPARE(editor.text(u"verbs/ring.oi"_s), u"id: ring\nbase: verb\nwords: toll\n");
        editor.tree().expand(editor.tree().indexOf(outline::words));
        QVERIFY(editor.tree().indexOf(outline::verbPrefix + u"ring"_s).isValid());
    }
};
WS_TEST(TreeTest)

} // namespace ws::test

#include "tree_test.moc"
