#include "editor/app/command_menus.h"
#include "editor/app/theme.h"
#include "tests/editor/shell/shell_fixture.h"

#include <QFileDialog>
#include <QMenu>
#include <QRandomGenerator>

namespace ws::test {
namespace {

/// Sends random clicks, drags, keys, drops and commands to whatever would take a user's.
class Monkey {
public:
    Monkey(ShellFixture& editor, quint32 seed) : m_editor(editor), m_dice(seed) {}

    void play(int moves)
    {
        QEventLoop loop;
        QTimer next;
        next.setSingleShot(true);
        int depth = 0;
        const auto move = [&] {
            // A move that opens a dialog returns only when later ones have closed it.
            next.start();
            QWidget* window = frontWindow();
            const bool isEditor = window == &m_editor.window();
            ++depth;
            if (qobject_cast<QFileDialog*>(window) || (!isEditor && (moves <= 0 || m_dice.bounded(12) == 0)))
                window->close();
            else if (moves-- > 0)
                act(*window);
            else if (depth == 1)
                loop.quit();
            --depth;
        };
        // Queued, since a timer does not fire again within its own signal.
        QObject::connect(&next, &QTimer::timeout, &loop, move, Qt::QueuedConnection);
        next.start();
        loop.exec();
    }

private:
    template <class T>
    T any(const QList<T>& choices)
    {
        return choices[m_dice.bounded(choices.size())];
    }

    QWidget* frontWindow()
    {
        QWidget* popup = QApplication::activePopupWidget();
        QWidget* dialog = QApplication::activeModalWidget();
        if (popup || dialog)
            return popup ? popup : dialog;
        for (QDialog* modeless : m_editor.window().findChildren<QDialog*>()) {
            if (modeless->isVisible())
                return modeless;
        }
        return &m_editor.window();
    }

    QPoint pointIn(const QWidget& widget)
    {
        return {m_dice.bounded(qMax(1, widget.width())), m_dice.bounded(qMax(1, widget.height()))};
    }

    /// Half of the time by its area, and half of the time however small it is.
    QWidget* widgetIn(QWidget& window)
    {
        QWidgetList widgets = window.findChildren<QWidget*>();
        widgets.removeIf(
            [&](const QWidget* each) { return each->window() != &window || !each->isVisible(); });
        QWidget* found =
            widgets.isEmpty() || m_dice.bounded(2) ? window.childAt(pointIn(window)) : any(widgets);
        return found ? found : &window;
    }

    void act(QWidget& window)
    {
        if (window.windowType() != Qt::Popup && !window.isActiveWindow())
            window.activateWindow();
        const int kind = m_dice.bounded(20);
        if (kind < 9)
            click(widgetIn(window));
        else if (kind < 15 || &window != &m_editor.window())
            type(window.focusWidget() ? window.focusWidget() : &window);
        else if (kind < 17)
            drop(widgetIn(window));
        else
            any(m_editor.window().commands().available()).action->trigger();
    }

    void click(const QPointer<QWidget>& widget)
    {
        const auto button =
            any<Qt::MouseButton>({Qt::LeftButton, Qt::LeftButton, Qt::LeftButton, Qt::RightButton});
        const auto modifiers =
            any<Qt::KeyboardModifiers>({{}, {}, {}, Qt::ShiftModifier, Qt::ControlModifier});
        const QPoint from = pointIn(*widget);
        const QPoint to = m_dice.bounded(3) == 0 ? pointIn(*widget) : from;
        const auto send = [&](QEvent::Type type, QPoint at) {
            if (!widget || !widget->isVisible())
                return;
            QMouseEvent event(type, at, widget->mapToGlobal(at),
                              type == QEvent::MouseMove ? Qt::NoButton : button,
                              type == QEvent::MouseButtonRelease ? Qt::NoButton : button, modifiers);
            QSpontaneKeyEvent::setSpontaneous(&event);
            qApp->notify(widget, &event);
        };
        send(QEvent::MouseButtonPress, from);
        // The title bar of a panel would grab the mouse, and wait for a real one.
        if (widget && !widget->inherits("QDockWidget") && !widget->inherits("QTabBar"))
            send(QEvent::MouseMove, to);
        send(QEvent::MouseButtonRelease, to);
        if (m_dice.bounded(5) == 0) {
            send(QEvent::MouseButtonDblClick, to);
            send(QEvent::MouseButtonRelease, to);
        } else if (button == Qt::RightButton && widget && widget->isVisible()) {
            QContextMenuEvent menu(QContextMenuEvent::Mouse, to, widget->mapToGlobal(to));
            QApplication::sendEvent(widget, &menu);
        }
    }

    void type(QWidget* widget)
    {
        const QByteArray characters = "abcdefghijklmnopqrstuvwxyz0123456789 .:,-{}[]<&\"";
        const QList<Qt::Key> keys{Qt::Key_Return, Qt::Key_Return, Qt::Key_Escape,   Qt::Key_Tab,
                                  Qt::Key_Delete, Qt::Key_Down,   Qt::Key_Down,     Qt::Key_Up,
                                  Qt::Key_Left,   Qt::Key_Right,  Qt::Key_Backspace};
        if (const int kind = m_dice.bounded(5); kind < 2)
            QTest::keyClick(widget, characters[m_dice.bounded(characters.size())]);
        else if (kind < 4)
            QTest::keyClick(widget, any(keys));
        else
            QTest::keyClick(widget, any<char>({'a', 'c', 'v', 'x', 'z', 'y', 'd'}), Qt::ControlModifier);
    }

    void drop(QWidget* widget)
    {
        const Definition& definition = m_editor.document().definition();
        if (m_dice.bounded(2)) {
            dropOn(widget, pointIn(*widget), objectsMimeType, any(definition.ids()).toUtf8());
        } else {
            dropOn(widget, pointIn(*widget), baseMimeType,
                   any<QByteArray>({"item", "npc", "room", "door", "portal", "container", "map"}));
        }
    }

    ShellFixture& m_editor;
    QRandomGenerator m_dice;
};

} // namespace

/// scripts/faults/editor-monkey asks for more seeds.
class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    void undoingEverythingRestoresTheFiles_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= qMax(3, qEnvironmentVariableIntValue("WORLDSHEET_SEEDS")); ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void undoingEverythingRestoresTheFiles()
    {
        QFETCH(int, seed);
        const QStringList worlds{u"sample-world"_s, u"editor/templates/tiles"_s, u"editor/templates/text"_s};
        applyTheme();
        ShellFixture editor(sourcePath(worlds[seed % worlds.size()]));
        const Files before = editor.folder().contents();
        // These leave the window, or the world's folder.
        for (const auto menu : {Workbench::Menu::File, Workbench::Menu::Help}) {
            for (QAction* action : editor.window().commands().menu(menu)->actions())
                action->setVisible(action == editor.command(u"Save"_s));
        }
        Monkey(editor, seed).play(qMax(300, qEnvironmentVariableIntValue("WORLDSHEET_MOVES")));

        editor.activate();
        editor.tree().setFocus();
        qInfo("%d steps to undo", editor.steps());
        editor.document().undoStack().setIndex(0);
        QCOMPARE(editor.document().definition().ids(), worldOf(before)->definition().ids());
        QVERIFY(editor.document().save());
        QCOMPARE(editor.folder().contents().keys(), before.keys());
        for (const auto& [path, bytes] : before.asKeyValueRange())
            QVERIFY2(editor.folder().read(path) == bytes, qPrintable(path));
    }
};
WS_TEST(MonkeyTest)

} // namespace ws::test

#include "monkey_test.moc"
