#include "editor/app/window_commands.h"

#include "editor/app/command_menus.h"
#include "editor/app/main_window.h"
#include "editor/app/manual.h"
#include "editor/app/opening.h"
#include "editor/app/tab_area.h"
#include "editor/app/theme.h"
#include "editor/app/welcome_window.h"
#include "editor/pickers/search_dialog.h"
#include "editor/workbench/dialogs.h"

#include <QActionGroup>
#include <QMenu>
#include <algorithm>

namespace ws {
namespace {

void chooseCommand(MainWindow& window)
{
    const QList<CommandMenus::Command> commands = window.commands().available();
    const auto search = [&](const QString& typed) {
        const QStringList words = typed.split(u' ', Qt::SkipEmptyParts);
        QList<SearchDialog::Entry> exact;
        QList<SearchDialog::Entry> best;
        QList<SearchDialog::Entry> others;
        for (qsizetype index = 0; index < commands.size(); ++index) {
            const CommandMenus::Command& command = commands[index];
            const auto isInTitle = [&](const QString& word) {
                return command.title.contains(word, Qt::CaseInsensitive);
            };
            if (!command.action || !std::all_of(words.begin(), words.end(), isInTitle))
                continue;
            const QAction& action = *command.action;
            const QString name = bareText(action.text());
            auto& starting = name.size() == typed.trimmed().size() ? exact : best;
            (name.startsWith(typed.trimmed(), Qt::CaseInsensitive) ? starting : others)
                .append({QString::number(index), command.title,
                         action.shortcut().toString(QKeySequence::NativeText)});
        }
        return SearchDialog::Matches{exact + best + others};
    };
    const auto picked =
        SearchDialog(&window, Tr::tr("Commands"), Tr::tr("Type part of a command"), search).pick();
    if (QAction* action = picked ? commands[picked->toInt()].action.data() : nullptr)
        action->trigger();
}

void addThemeMenu(MainWindow& window)
{
    auto* menu = new QMenu(Tr::tr("&Theme"), &window);
    auto* group = new QActionGroup(menu);
    for (const auto& [theme, name] :
         {std::pair(Theme::System, Tr::tr("Follow the &System")), std::pair(Theme::Light, Tr::tr("&Light")),
          std::pair(Theme::Dark, Tr::tr("&Dark"))}) {
        QAction* action = menu->addAction(name, menu, [chosen = theme] { chooseTheme(chosen); });
        action->setCheckable(true);
        action->setChecked(theme == chosenTheme());
        group->addAction(action);
    }
    window.addCommand(Workbench::Menu::View, menu->menuAction(), u"window"_s);
}

void addTabCommands(MainWindow& window)
{
    constexpr auto view = Workbench::Menu::View;
    TabArea& tabs = window.tabs();
    const auto turn = [&tabs](int by) {
        if (tabs.count() > 0)
            tabs.setCurrentIndex((tabs.currentIndex() + by + tabs.count()) % tabs.count());
    };
    addCommand(window, view, u"tabs"_s, Tr::tr("Next Tab"), {}, Qt::CTRL | Qt::Key_Tab, [turn] { turn(1); });
    addCommand(window, view, u"tabs"_s, Tr::tr("Previous Tab"), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_Tab,
               [turn] { turn(-1); });
    addCommand(window, view, u"tabs"_s, Tr::tr("Close Tab"), {}, Qt::CTRL | Qt::Key_W,
               [&tabs] { tabs.closeTab(tabs.currentIndex()); });
}

void addHelpCommands(MainWindow& window)
{
    constexpr auto help = Workbench::Menu::Help;
    addCommand(window, help, u"manual"_s, Tr::tr("&Manual"), u"book"_s, Qt::Key_F1,
               [&window] { showManual(&window); });
    addCommand(window, help, u"manual"_s, Tr::tr("&Tutorial"), u"mortarboard"_s, {},
               [&window] { showManual(&window, u"docs/tutorial.md"_s); });
    addCommand(window, help, u"manual"_s, Tr::tr("&Keys"), u"keyboard"_s, {},
               [&window] { showManual(&window, u"docs/keys.md"_s); });
    addCommand(window, help, u"about"_s, Tr::tr("&About Worldsheet"), {}, {}, [&window] {
        PlainMessage(
            &window, QMessageBox::Information,
            Tr::tr("Worldsheet %1").arg(QStringLiteral(WORLDSHEET_VERSION)),
            Tr::tr("An editor and player for adventure and role-playing worlds, under the MIT licence.\n\n"
                   "It uses Qt %1 (LGPL 3), Lua (MIT) and Bootstrap Icons (MIT).")
                .arg(QString::fromLatin1(qVersion())))
            .exec();
    });
}

} // namespace

void installHistoryCommands(MainWindow& window)
{
    constexpr auto edit = Workbench::Menu::Edit;
    QUndoStack& history = window.document().undoStack();
    QAction* undo = addCommand(
        window, edit, u"history"_s, Tr::tr("&Undo"), u"arrow-counterclockwise"_s, QKeySequence::Undo,
        [&window, &history] {
            window.showStatus(Tr::tr("Undone: %1").arg(history.undoText()));
            history.undo();
        },
        true);
    QAction* redo = addCommand(
        window, edit, u"history"_s, Tr::tr("&Redo"), u"arrow-clockwise"_s, Qt::CTRL | Qt::SHIFT | Qt::Key_Z,
        [&window, &history] {
            window.showStatus(Tr::tr("Redone: %1").arg(history.redoText()));
            history.redo();
        },
        true);
    redo->setShortcuts({redo->shortcut(), Qt::CTRL | Qt::Key_Y});

    const auto follow = [undo, redo, &history] {
        undo->setEnabled(history.canUndo());
        redo->setEnabled(history.canRedo());
        undo->setToolTip(plainToolTip(Tr::tr("Undo %1").arg(history.undoText()).trimmed()));
        redo->setToolTip(plainToolTip(Tr::tr("Redo %1").arg(history.redoText()).trimmed()));
    };
    QObject::connect(&history, &QUndoStack::indexChanged, undo, follow);
    follow();
}

void installWindowCommands(MainWindow& window)
{
    addCommand(window, Workbench::Menu::File, u"close"_s, Tr::tr("Close &World"), {}, {}, [&window] {
        if (closeForAnother(window))
            (new WelcomeWindow)->show();
    });
    addCommand(window, Workbench::Menu::File, u"close"_s, Tr::tr("&Quit"), {}, Qt::CTRL | Qt::Key_Q,
               [&window] { window.close(); });
    addThemeMenu(window);
    addCommand(window, Workbench::Menu::View, u"window"_s, Tr::tr("&Reset Layout"), {}, {},
               [&window] { window.resetLayout(); });
    addCommand(window, Workbench::Menu::View, u"window"_s, Tr::tr("&Commands…"), u"command"_s,
               Qt::CTRL | Qt::SHIFT | Qt::Key_P, [&window] { chooseCommand(window); });
    addTabCommands(window);
    addHelpCommands(window);
}

} // namespace ws
