#include "editor/views/map/map_canvas.h"
#include "editor/workbench/colors.h"
#include "tests/editor/shell/shell_fixture.h"
#include "tests/editor/support/canvas_mouse.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QToolButton>

namespace ws::test {

class InspectorTest : public QObject {
    Q_OBJECT

    static void trigger(QWidget* field, const QString& text)
    {
        for (QAction* action : field->findChild<QLineEdit*>()->actions()) {
            if (action->text() == text && action->isVisible())
                return action->trigger();
        }
        QFAIL(qPrintable(text));
    }

    static bool isGrey(const QWidget* field)
    {
        return field->palette().color(QPalette::Text) == toneColor(QApplication::palette(), Tone::Muted);
    }

private slots:
    void anInheritedValueIsOverriddenAndReverted()
    {
        ShellFixture editor;
        editor.select(u"penny"_s);
        ValueField* description = editor.field(u"description"_s);
        QCOMPARE(description->value(), u"Round.");
        QVERIFY(isGrey(description) && !isGrey(editor.field(u"name"_s)));
        description->setFocus();
        QCOMPARE(editor.find<QLabel>(u"help line"_s)->text(),
                 u"description: "_s + findProperty(u"description", Kind::Item)->help() +
                     u" Inherited from coin."_s);

        editor.fill(u"description"_s, u"Bent."_s);
        QTest::keyClicks(QApplication::focusWidget(), u"And green."_s);
        editor.fill(u"wearable"_s);
        QCOMPARE(editor.value(u"penny"_s, u"description"_s), u"Bent.\nAnd green.");
        QCOMPARE(editor.value(u"penny"_s, u"wearable"_s), u"no");
        QCOMPARE(editor.value(u"coin"_s, u"description"_s), u"Round.");
        QCOMPARE(editor.steps(), 2);
        QVERIFY(!isGrey(description));

        for (const QString& name : {u"description"_s, u"wearable"_s})
            QTest::mouseClick(editor.find<QToolButton>(u"revert "_s + name), Qt::LeftButton);
        QCOMPARE(editor.field(u"description"_s)->value(), u"Round.");
        QVERIFY(!editor.document().isModified());
    }

    void aNameTypedAgainFindsWhatHasItByNow()
    {
        ShellFixture editor;
        editor.select(u"apple"_s);
        editor.fill(u"location"_s, u"old box"_s);
        test::setProperty(editor.document(), u"chest"_s, u"name"_s, u"old box"_s);
        editor.fill(u"location"_s, u"old box"_s);
        QCOMPARE(editor.value(u"apple"_s, u"location"_s), u"chest");
    }

    void severalObjectsAreSetAtOnce()
    {
        ShellFixture editor;
        editor.select(u"apple"_s);
        editor.select(u"penny"_s, Qt::ControlModifier);
        QCOMPARE(editor.field(u"wearable"_s)->findChild<QCheckBox*>()->checkState(), Qt::PartiallyChecked);
        QCOMPARE(editor.field(u"location"_s)->value(), u"");
        editor.fill(u"location"_s, u"cellar"_s);
        QCOMPARE(editor.value(u"apple"_s, u"location"_s), u"cellar");
        QCOMPARE(editor.value(u"penny"_s, u"location"_s), u"cellar");
        QCOMPARE(editor.steps(), 1);
    }

    void whatIsBeingTypedIsSavedToItsOwnObject()
    {
        ShellFixture editor;
        editor.select(u"apple"_s);
        auto* name = editor.field(u"name"_s)->findChild<QLineEdit*>();
        name->setFocus();
        name->selectAll();
        QTest::keyClicks(name, u"pear"_s);
        editor.press(QKeySequence::Save);
        QVERIFY(editor.folder().read(u"apple.oi"_s).contains("pear\r\n"));
        QTest::keyClicks(name, u"s"_s);
        editor.select(u"chest"_s);
        QCOMPARE(editor.value(u"apple"_s, u"name"_s), u"pears");
        QCOMPARE(editor.document().unsavedPaths(), {u"apple.oi"_s});
    }

    void aReferenceCompletesAndLeadsToItsObject()
    {
        ShellFixture editor;
        editor.select(u"chest"_s);
        auto* key = editor.field(u"key"_s)->findChild<QLineEdit*>();
        key->setFocus();
        QTest::keyClicks(key, u"red"_s);
        QWidget* list = QApplication::activePopupWidget();
        QVERIFY(list);
        const QModelIndex offered = qobject_cast<QAbstractItemView*>(list)->model()->index(0, 0);
        QCOMPARE(offered.data().toString(), u"red apple · apple");
        QVERIFY(!offered.data(Qt::DecorationRole).value<QIcon>().isNull());
        QTest::keyClick(list, Qt::Key_Down);
        QTest::keyClick(list, Qt::Key_Return);
        QCOMPARE(editor.value(u"chest"_s, u"key"_s), u"apple");
        trigger(editor.field(u"key"_s), u"Go to it"_s);
        QCOMPARE(editor.navigator().selection(), {u"apple"_s});
        editor.fill(u"tool"_s, u"Sea Chest"_s);
        QCOMPARE(editor.value(u"apple"_s, u"tool"_s), u"chest");
    }

    void aClickBesideTheSuggestionsIsNotLost()
    {
        ShellFixture editor;
        editor.select(u"chest"_s);
        auto* key = editor.field(u"key"_s)->findChild<QLineEdit*>();
        const auto* locked = editor.field(u"locked"_s)->findChild<QCheckBox*>();
        // The window may be wider than the screen, off which no widget is found.
        editor.window().move(editor.window().pos() - locked->mapToGlobal(QPoint(-100, -100)));
        key->setFocus();
        QTest::keyClicks(key, u"red apple"_s);
        QVERIFY(QApplication::activePopupWidget() && !isGrey(key));
        const QPoint box = locked->mapTo(&editor.window(), QPoint(6, locked->height() / 2));
        QTest::mousePress(editor.window().windowHandle(), Qt::LeftButton, {}, box);
        QCoreApplication::processEvents();
        QTest::mouseRelease(editor.window().windowHandle(), Qt::LeftButton, {}, box);
        QCOMPARE(editor.value(u"chest"_s, u"key"_s), u"apple");
        QCOMPARE(editor.value(u"chest"_s, u"locked"_s), u"yes");
    }

    void partOfANameMeansTheOnlyObjectThatHasIt()
    {
        ShellFixture editor;
        editor.select(u"chest"_s);
        editor.fill(u"key"_s, u"red"_s);
        QCOMPARE(editor.value(u"chest"_s, u"key"_s), u"apple");
        editor.fill(u"key"_s, u"ll"_s);
        QCOMPARE(editor.value(u"chest"_s, u"key"_s), u"ll");
    }

    void aCharactersFramesAndPortraitFollowItsPicture()
    {
        ShellFixture editor(sourcePath(u"editor/templates/tiles"_s));
        Edit edit(editor.document(), u"Add"_s);
        editor.navigator().select({edit.addObject({}, u"ann"_s, {{u"base"_s, u"npc"_s}})});
        edit.commit();
        const auto afterChoosing = [&](const QString& picture) {
            editor.fill(u"img"_s, picture);
            return editor.value(u"ann"_s, u"frames"_s) + u' ' + editor.value(u"ann"_s, u"portrait"_s);
        };
        QCOMPARE(afterChoosing(u"people/man.png"_s), u"3 people/man-face.png");
        QCOMPARE(afterChoosing(u"people/woman.png"_s), u"3 people/woman-face.png");
        test::setProperty(editor.document(), u"ann"_s, u"portrait"_s, u"people/child-face.png"_s);
        QCOMPARE(afterChoosing(u"people/man.png"_s), u"3 people/child-face.png");
        QCOMPARE(afterChoosing(u"people/man-face.png"_s), u" people/child-face.png");
    }

    void aProblemShowsUnderItsField()
    {
        ShellFixture editor;
        editor.select(u"chest"_s);
        editor.fill(u"key"_s, u"aple"_s);
        QVERIFY(editor.problems().value(0).startsWith(u"sea chest: unknown object"));
        QTRY_VERIFY(editor.find<QLabel>(u"problem key"_s));
        const QLabel* note = editor.find<QLabel>(u"problem key"_s);
        QVERIFY(note->text().contains(u"did you mean \"apple\""));
        editor.fill(u"key"_s, u"apple"_s);
        QTRY_VERIFY(note->isHidden());
    }

    void aTextFieldTakesNoSpareHeight()
    {
        ShellFixture editor;
        editor.select(u"hall"_s);
        const ValueField* description = editor.field(u"description"_s);
        QTRY_COMPARE(description->height(), description->findChild<QPlainTextEdit*>()->height());
        QTRY_VERIFY(description->parentWidget()->height() < description->height() + 10);
    }

    void theAuthorAddsAProperty()
    {
        ShellFixture editor;
        editor.select(u"apple"_s);
        const NextDialog name([](QWidget& dialog) { typeInto(dialog.findChild<QLineEdit*>(), u"Bites"_s); });
        clickButton(editor.window(), u"Add a property"_s);
        editor.activate();
        editor.fill(u"bites"_s, u"3"_s);
        QVERIFY(editor.text(u"apple.oi"_s).endsWith(u"location: hall\r\nbites: 3\r\n"));
    }

    void picturesAndTilesArePicked()
    {
        ShellFixture editor(sourcePath(u"sample-world"_s));
        editor.select(u"sword"_s);
        const auto pick = [&](const QString& source, const QString& entry) {
            const NextDialog chooser([&](QWidget& dialog) {
                dialog.findChild<QComboBox*>()->setCurrentText(source);
                auto* list = dialog.findChild<QListWidget*>();
                const QListWidgetItem* item = list->findItems(entry, Qt::MatchExactly).value(0);
                const bool hasThumbnail = item && !item->icon().isNull();
                if (hasThumbnail)
                    clickItem(*list, list->indexFromItem(item));
                clickButton(dialog, hasThumbnail ? u"OK"_s : u"Cancel"_s);
            });
            trigger(editor.field(u"img"_s), u"Choose…"_s);
            return editor.value(u"sword"_s, u"img"_s);
        };
        QCOMPARE(pick(u"Files"_s, u"key.png"_s), u"things/key.png");
        QCOMPARE(pick(u"Tiles of Outdoors"_s, u"17"_s), u"outdoors 17");
        {
            QString opensAt;
            const NextDialog chooser([&](QWidget& dialog) {
                opensAt = dialog.findChild<QListWidget*>()->currentIndex().data(Qt::UserRole).toString();
                clickButton(dialog, u"Cancel"_s);
            });
            trigger(editor.field(u"img"_s), u"Choose…"_s);
            QCOMPARE(opensAt, u"outdoors 17");
        }

        editor.activate();
        trigger(editor.field(u"location"_s), u"Pick a tile on the map"_s);
        QCoreApplication::processEvents();
        MapCanvas& canvas = *editor.find<MapCanvas>();
        const QPoint tile(19, 13);
        Mouse{canvas}.drag({canvas.areaOf({tile, tile}).center()});
        QCOMPARE(editor.document().definition().placement(u"sword"_s).tile, tile);
    }

    void longTextIsShownWhole()
    {
        Files files = houseFiles();
        files[u"chest.oi"_s] += "description: " + QByteArray("Oak and brass. ").repeated(5);
        ShellFixture editor(files);
        editor.select(u"chest"_s);
        const auto* text = editor.field(u"description"_s)->findChild<QPlainTextEdit*>();
        QTRY_VERIFY(text->height() > text->fontMetrics().height() * 2);
        QTRY_COMPARE(text->verticalScrollBar()->maximum(), 0);
    }

    void rulesAndLongNamesCanBeRead()
    {
        Files files = houseFiles();
        files[u"chest.oi"_s] +=
            "rule.check-the-old-rope:\n  # Frayed.\n  choice Pull\n    say Snap.\n  stop\n";
        files[u"chest.oi"_s] += "times-that-it-was-opened: 0\n";
        ShellFixture editor(files);
        editor.select(u"chest"_s);
        const ValueField* rule = editor.field(u"rule.check-the-old-rope"_s);
        QCOMPARE(rule->findChild<QAbstractButton*>()->text(), u"3 steps, 1 choice");
        QCOMPARE(rule->parentWidget()->findChild<QLabel*>()->text(), u"The rule “check-the-old-rope”");
        const auto* label = editor.field(u"times-that-it-was-opened"_s)->parentWidget()->findChild<QLabel*>();
        QCOMPARE(label->text(), u"times-that-it-was-opened");
        QTRY_VERIFY(label->width() >= label->fontMetrics().horizontalAdvance(label->text()));
    }

    void markupStaysText()
    {
        Files files = houseFiles();
        files[u"apple.oi"_s].replace("red apple", "<h1>R&D</h1>");
        ShellFixture editor(files);
        editor.select(u"apple"_s);
        int showing = 0;
        for (const QLabel* label : editor.window().findChildren<QLabel*>()) {
            if (label->text().contains(u"<h1>")) {
                QCOMPARE(label->textFormat(), Qt::PlainText);
                ++showing;
            }
        }
        QVERIFY(showing > 0);
        QVERIFY(editor.dropInTree({u"chest"_s}, u"apple"_s, u"In <h1>R&&D</h1>"_s));
        QCOMPARE(editor.value(u"chest"_s, u"location"_s), u"apple");
    }
};
WS_TEST(InspectorTest)

} // namespace ws::test

#include "inspector_test.moc"
