#include "editor/app/file_commands.h"

#include "editor/app/opening.h"
#include "editor/app/recent_worlds.h"
#include "editor/app/safeguards.h"
#include "editor/document/saving.h"
#include "editor/edits/objects.h"
#include "editor/workbench/dialogs.h"
#include "editor/workbench/workbench.h"

#include <QFileDialog>
#include <QMenu>
#include <QPushButton>

namespace ws {
namespace {

bool saveCopy(Workbench& workbench)
{
    QWidget* window = workbench.window();
    const QString folder = QFileDialog::getExistingDirectory(
        window, Tr::tr("Choose an Empty Folder for the Copy"), defaultWorldsFolder());
    if (folder.isEmpty())
        return false;
    const WorkingFiles files = workbench.document().files();
    Status copied;
    runWithProgress(window, Tr::tr("Saving a copy…"),
                    [&](const Progress& progress) { copied = writeCopy(files, folder, progress); });
    if (!copied) {
        showFailure(window, Tr::tr("The copy could not be saved."), copied.error());
        return false;
    }
    rememberWorld(folder);
    workbench.showStatus(Tr::tr("Saved a copy in %1").arg(QDir::toNativeSeparators(folder)));
    return true;
}

void addRecentMenu(Workbench& workbench)
{
    auto* menu = new QMenu(Tr::tr("Open &Recent"), workbench.window());
    workbench.addCommand(Workbench::Menu::File, menu->menuAction(), u"open"_s);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, &workbench] {
        menu->clear();
        for (const QString& folder : recentWorlds()) {
            menu->addAction(plainMenuText(QDir::toNativeSeparators(folder)), menu,
                            [folder, &workbench] { openWorldWindow(folder, workbench.window()); });
        }
        if (menu->isEmpty())
            menu->addAction(Tr::tr("None yet"))->setEnabled(false);
    });
}

} // namespace

void installFileCommands(Workbench& workbench)
{
    constexpr auto file = Workbench::Menu::File;
    QWidget* window = workbench.window();
    addCommand(workbench, file, u"open"_s, Tr::tr("&New World…"), u"file-earmark-plus"_s,
               Qt::CTRL | Qt::SHIFT | Qt::Key_N, [window] { askForNewWorld(window); });
    addCommand(workbench, file, u"open"_s, Tr::tr("&Open World…"), u"folder2-open"_s, QKeySequence::Open,
               [window] { askToOpenWorld(window); });
    addRecentMenu(workbench);
    addCommand(
        workbench, file, u"save"_s, Tr::tr("&Save"), u"save"_s, QKeySequence::Save,
        [&workbench] { saveWorld(workbench); }, true);
    addCommand(workbench, file, u"save"_s, Tr::tr("Save a &Copy…"), {}, {},
               [&workbench] { saveCopy(workbench); });
    addCommand(workbench, file, u"save"_s, Tr::tr("Show the World's &Folder"), {}, {},
               [&workbench] { showFolder(workbench.window(), workbench.document().folder()); });
}

bool saveWorld(Workbench& workbench)
{
    Document& document = workbench.document();
    if (!workbench.window()->findChild<Safeguards*>()->settleBeforeSaving())
        return false;
    const qsizetype count = document.unsavedPaths().size();
    const Status saved = document.save(
        [&](const auto& work) { runWithProgress(workbench.window(), Tr::tr("Saving…"), work); });
    if (saved) {
        workbench.showStatus(count == 0   ? Tr::tr("Everything is saved already")
                             : count == 1 ? Tr::tr("Saved 1 file")
                                          : Tr::tr("Saved %1 files").arg(count));
        return true;
    }
    PlainMessage message(workbench.window(), QMessageBox::Warning,
                         Tr::tr("The world could not be saved. Your changes are still here in the editor."),
                         listBriefly(saved.error().split(u'\n')));
    const QPushButton* copy = message.addButton(Tr::tr("Save a Copy…"), QMessageBox::ActionRole);
    message.setDefaultButton(message.addButton(QMessageBox::Ok));
    message.setEscapeButton(QMessageBox::Ok);
    message.exec();
    return message.clickedButton() == copy && saveCopy(workbench);
}

bool settleUnsavedChanges(Workbench& workbench)
{
    // A field gives up what was typed in it when it loses the focus.
    if (QWidget* focused = workbench.window()->focusWidget())
        focused->clearFocus();
    const Document& document = workbench.document();
    if (!document.isModified())
        return true;
    PlainMessage question(workbench.window(), QMessageBox::Question,
                          Tr::tr("Save your changes to “%1”?").arg(worldName(document).left(80)),
                          listBriefly(document.unsavedPaths()));
    const QPushButton* discard = question.addButton(Tr::tr("Discard Changes"), QMessageBox::DestructiveRole);
    question.addButton(QMessageBox::Cancel);
    question.setDefaultButton(question.addButton(QMessageBox::Save));
    question.exec();
    return question.clickedButton() == discard ||
           (question.clickedButton() == question.defaultButton() && saveWorld(workbench));
}

} // namespace ws
