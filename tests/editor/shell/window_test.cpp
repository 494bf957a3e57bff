#include "editor/app/command_menus.h"
#include "editor/app/opening.h"
#include "editor/app/welcome_window.h"
#include "tests/editor/shell/shell_fixture.h"

#include <QDir>
#include <QDockWidget>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QScrollBar>
#include <QSettings>
#include <QTextBlock>
#include <QTextBrowser>
#include <QToolButton>
#include <QWindow>

namespace ws::test {

class WindowTest : public QObject {
    Q_OBJECT

    template <class Window>
    static Window* shown()
    {
        for (QWidget* widget : QApplication::topLevelWidgets()) {
            if (auto* window = qobject_cast<Window*>(widget); window && window->isVisible())
                return window;
        }
        return nullptr;
    }

    static void closeWorld()
    {
        const QPointer window = shown<MainWindow>();
        QVERIFY(window && window->close());
        QTRY_VERIFY(!window);
    }

    static QList<QAction*> actionsIn(const QMenu& menu)
    {
        QList<QAction*> actions = menu.actions();
        for (QAction* action : menu.actions()) {
            if (const QMenu* inner = QMenu::menuInAction(action))
                actions += actionsIn(*inner);
        }
        return actions;
    }

    static QList<QMenu*> menusOf(ShellFixture& editor)
    {
        QList<QMenu*> menus;
        for (int which = 0; which <= static_cast<int>(Workbench::Menu::Help); ++which)
            menus.append(editor.window().commands().menu(static_cast<Workbench::Menu>(which)));
        return menus;
    }

private slots:
    void cleanup() { QSettings().clear(); }

    void theWelcomePageMakesAWorldAndRemembersIt_data()
    {
        QTest::addColumn<QString>("card");
        QTest::addRow("tiles") << "Tile world";
        QTest::addRow("text") << "Text adventure";
        QTest::addRow("sample") << "The sample game";
    }

    void theWelcomePageMakesAWorldAndRemembersIt()
    {
        QFETCH(QString, card);
        const TempFolder home;
        (new WelcomeWindow)->show();
        const NextDialog form([&](QWidget& dialog) {
            dialog.findChild<QLineEdit*>(u"folder"_s)->setText(home.path());
            typeInto(dialog.findChild<QLineEdit*>(u"name"_s), u"Tin Isle"_s);
        });
        clickButton(*shown<WelcomeWindow>(), card);
        QVERIFY(!shown<WelcomeWindow>());
        QVERIFY(shown<MainWindow>()->currentTab());
        closeWorld();

        (new WelcomeWindow)->show();
        clickButton(*shown<WelcomeWindow>(), u"tin-isle"_s);
        QCOMPARE(shown<MainWindow>()->document().folder(), QDir(home.path(u"tin-isle"_s)).canonicalPath());
        closeWorld();
    }

    void aSheetFromAFileManagerOpensItsWorld()
    {
        const TempFolder folder({{u"a/game.oi"_s, {}}, {u"a/inn/cat.oi"_s, {}}, {u"b/cat.oi"_s, {}}});
        QCOMPARE(worldFolderOf(folder.path(u"a/inn/cat.oi"_s)), folder.path(u"a"_s));
        QCOMPARE(worldFolderOf(folder.path(u"b/cat.oi"_s)), folder.path(u"b"_s));
    }

    void theTitleHasTheNameAndAStar()
    {
        ShellFixture editor;
        const auto title = [&] { return editor.window().windowHandle()->title(); };
        QCOMPARE(title(), u"House - Worldsheet");
        editor.fill(u"name"_s, u"Hut [*]"_s);
        QCOMPARE(title(), u"Hut [*]* - Worldsheet");
        editor.press(QKeySequence::Save);
        QCOMPARE(title(), u"Hut [*] - Worldsheet");
    }

    void theLayoutIsKeptOutsideTheWorld()
    {
        ShellFixture editor;
        editor.window().findChild<QDockWidget*>(u"problems-dock"_s)->close();
        QVERIFY(editor.window().close());
        QCOMPARE(editor.folder().contents(), houseFiles());

        const TempFolder other(houseFiles());
        MainWindow next(documentIn(other));
        next.show();
        const auto* problems = next.findChild<QDockWidget*>(u"problems-dock"_s);
        QVERIFY(problems->isHidden());
        next.resetLayout();
        QVERIFY(!problems->isHidden());
    }

    void aPanelThatWasCalledUpIsClosedAndDoesNotComeBack()
    {
        ShellFixture editor;
        const auto* debugger = editor.window().findChild<QDockWidget*>(u"debugger-dock"_s);
        editor.press(Qt::Key_F9);
        QTRY_VERIFY(editor.find<QToolButton>(u"close Debugger"_s));
        QTest::mouseClick(editor.find<QToolButton>(u"close Debugger"_s), Qt::LeftButton);
        QTRY_VERIFY(debugger->isHidden());

        editor.press(Qt::Key_F9);
        QVERIFY(editor.window().close());
        MainWindow next(documentIn(editor.folder()));
        next.show();
        QVERIFY(next.findChild<QDockWidget*>(u"debugger-dock"_s)->isHidden());
        QTRY_VERIFY(next.findChild<QDockWidget*>(u"problems-dock"_s)->height() < next.height() / 4);
    }

    void aMapsPanelsComeBackAsTheyWere()
    {
        ShellFixture editor(sourcePath(u"editor/templates/tiles"_s));
        auto* tiles = editor.window().findChild<QDockWidget*>(u"tiles-dock"_s);
        const auto* layers = editor.window().findChild<QDockWidget*>(u"layers-dock"_s);
        QTRY_VERIFY(layers->isVisible() && layers->titleBarWidget());
        tiles->raise();
        QTRY_VERIFY(!tiles->visibleRegion().isEmpty());
        const int height = layers->height();
        for (int trip = 0; trip < 2; ++trip) {
            editor.press(Qt::CTRL | Qt::Key_U);
            QTRY_VERIFY(layers->isHidden());
            editor.press(Qt::CTRL | Qt::Key_W);
            QTRY_VERIFY(!tiles->visibleRegion().isEmpty());
            QTRY_COMPARE(layers->height(), height);
        }
    }

    void theWindowFitsASmallLaptop()
    {
        ShellFixture editor(sourcePath(u"sample-world"_s));
        const QSize least = editor.window().minimumSizeHint();
        QVERIFY2(least.width() <= 1280 && least.height() <= 680, qPrintable(QDebug::toString(least)));
    }

    void everyKeyHasOneMeaningAndIsInTheManual()
    {
        ShellFixture editor(sourcePath(u"sample-world"_s));
        QFile page(sourcePath(u"docs/keys.md"_s));
        QVERIFY(page.open(QIODevice::ReadOnly));
        const QString manual = QString::fromUtf8(page.readAll());
        QHash<QString, QString> meanings;
        QStringList faults;
        for (const QMenu* menu : menusOf(editor)) {
            for (const QAction* action : actionsIn(*menu)) {
                for (const QKeySequence& keys : action->shortcuts()) {
                    const QString name = keys.toString();
                    if (meanings.contains(name))
                        faults << u"%1 is %2 and %3"_s.arg(name, meanings[name], action->text());
                    meanings.insert(name, action->text());
                }
                const QString name = action->shortcut().toString();
                if (!name.isEmpty() && !manual.contains(u'`' + name + u'`'))
                    faults << u"%1 (%2) is not in the manual"_s.arg(name, action->text());
            }
            QHash<QKeySequence, QString> letters;
            for (const QAction* action : menu->actions()) {
                const QKeySequence letter = QKeySequence::mnemonic(action->text());
                if (!letter.isEmpty() && letters.contains(letter))
                    faults << u"%1 and %2 share a letter"_s.arg(letters[letter], action->text());
                letters.insert(letter, action->text());
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
    }

    void theManualIsBuiltIn()
    {
        ShellFixture editor;
        editor.command(u"Keys"_s)->trigger();
        auto* manual = editor.find<QWidget>(u"manual"_s);
        auto* page = manual->findChild<QTextBrowser*>();
        QVERIFY(page->toPlainText().contains(u"Ctrl+Shift+P"));
        emit page->anchorClicked(QUrl(u"editor.md#never-losing-work"_s));
        QCOMPARE(page->textCursor().block().text(), u"Never losing work");
        QVERIFY(page->verticalScrollBar()->value() > 0);

        auto* pages = manual->findChild<QListWidget*>();
        QCOMPARE(pages->currentItem()->text(), u"The editor");
        QTest::keyClicks(manual->findChild<QLineEdit*>(), u"Take Theirs"_s);
        QVERIFY(!pages->currentItem()->isHidden());
        QVERIFY(pages->findItems(u"Keys"_s, Qt::MatchExactly).first()->isHidden());
    }

    void theCommandLineNeedsNoDisplay()
    {
        const QString editor = u"worldsheet-editor"_s;
        QVERIFY(runProgram(editor, {u"--help"_s}).output.contains(u"[WORLD]"));
        QVERIFY(runProgram(editor, {u"--version"_s}).output.contains(QStringLiteral(WORLDSHEET_VERSION)));
        QCOMPARE(runProgram(editor, {u"--nonsense"_s}).status, 2);
        QCOMPARE(runProgram(editor, {u"one"_s, u"two"_s}).status, 2);
    }
};
WS_TEST(WindowTest)

} // namespace ws::test

#include "window_test.moc"
