#include "editor/exchange/install.h"

#include "core/save/save.h"
#include "editor/authoring/tiled/import_file.h"
#include "editor/exchange/export_dialog.h"
#include "editor/exchange/report_dialog.h"
#include "editor/workbench/dialogs.h"
#include "editor/workbench/workbench.h"

#include <QFileDialog>
#include <QSettings>

namespace ws {
namespace {

/// Starts where the last file of its kind was chosen.
QString askForFile(Workbench& workbench, const QString& title, const QString& filter,
                   const QString& settingsKey)
{
    const QString folder = QSettings().value(settingsKey, workbench.document().folder()).toString();
    QString file = QFileDialog::getOpenFileName(workbench.window(), title, folder,
                                                filter + u";;"_s + Tr::tr("All files (*)"));
    if (!file.isEmpty())
        QSettings().setValue(settingsKey, QFileInfo(file).path());
    return file;
}

void importMap(Workbench& workbench)
{
    const QString title = Tr::tr("Import Map");
    const QString file =
        askForFile(workbench, title, Tr::tr("Tiled and Trizbort maps (*.tmx *.tmj *.json *.trizbort)"),
                   u"import/folder"_s);
    if (file.isEmpty())
        return;
    const QString name = QFileInfo(file).fileName();
    Document& document = workbench.document();
    const std::shared_ptr<const World> world = document.snapshot();
    Result<Imported> imported = Failure();
    if (!runWithProgress(workbench.window(), Tr::tr("Importing %1…").arg(name),
                         [&](const Progress&) { imported = importFile(file, *world); }))
        return;
    if (!imported)
        return showFailure(workbench.window(), Tr::tr("%1 was not imported.").arg(name), imported.error());

    FileContents files;
    for (auto each = imported->files.cbegin(); each != imported->files.cend(); ++each)
        files.insert(each.key(), FileContent(each.value()));
    Edit edit(document, Tr::tr("Import %1").arg(name));
    edit.setFiles(files);
    edit.commit();
    const Id& place = imported->firstPlace;
    workbench.navigator().select({place});
    if (document.definition().kind(place) == Kind::Map)
        emit workbench.navigator().mapRequested({place});
    else
        emit workbench.navigator().roomViewRequested(place);
    workbench.showStatus(Tr::tr("Imported %1.").arg(name));
    if (!imported->warnings.isEmpty())
        showReport(workbench.window(), title, Tr::tr("%1 is imported, with these differences:").arg(name),
                   imported->warnings);
}

void tryOldSave(Workbench& workbench)
{
    const QString title = Tr::tr("Try an Old Save");
    const QString file = askForFile(workbench, title, Tr::tr("Saved games (*.si)"), u"old-save/folder"_s);
    if (file.isEmpty())
        return;
    const QString name = QFileInfo(file).fileName();
    const std::shared_ptr<const World> world = workbench.document().snapshot();
    Result<FittedSave> save = Failure();
    if (!runWithProgress(workbench.window(), Tr::tr("Loading %1…").arg(name),
                         [&](const Progress&) { save = loadSave(world, file); }))
        return;
    if (!save)
        return showFailure(workbench.window(), Tr::tr("%1 does not load in this world.").arg(name),
                           save.error());
    const QString headline =
        save->notes.isEmpty()
            ? Tr::tr("%1 loads in the world as it is now, and all of it still applies.")
            : Tr::tr("%1 loads in the world as it is now. This is what your changes do to it:");
    showReport(workbench.window(), title, headline.arg(name), save->notes);
}

} // namespace

void installExchange(Workbench& workbench)
{
    const auto add = [&](const QString& text, const QString& iconName, const QKeySequence& keys,
                         const std::function<void()>& run) {
        addCommand(workbench, Workbench::Menu::File, u"exchange"_s, text, iconName, keys, run);
    };
    add(Tr::tr("&Import Tiled or Trizbort Map…"), u"box-arrow-in-down"_s, {}, [&] { importMap(workbench); });
    add(Tr::tr("Export Map to &Tiled…"), u"grid-3x3"_s, {},
        [&] { ExportDialog(workbench, ExportDialog::Kind::Tiled).exec(); });
    add(Tr::tr("&Export…"), u"box-seam"_s, Qt::CTRL | Qt::SHIFT | Qt::Key_E,
        [&] { ExportDialog(workbench, ExportDialog::Kind::Standalone).exec(); });
    add(Tr::tr("Tr&y an Old Save…"), u"clock-history"_s, {}, [&] { tryOldSave(workbench); });
}

} // namespace ws
