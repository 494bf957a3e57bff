#include "editor/app/opening.h"

#include "editor/app/main_window.h"
#include "editor/app/new_world_dialog.h"
#include "editor/app/recent_worlds.h"
#include "editor/workbench/dialogs.h"

#include <QFileDialog>

namespace ws {

QString worldFolderOf(const QString& path)
{
    const QFileInfo info(path);
    if (!info.isFile() || !hasExtension(path, u".oi"))
        return path;
    QDir folder = info.absoluteDir();
    while (!folder.exists(u"game.oi"_s)) {
        if (folder.isRoot() || !folder.cdUp())
            return info.path();
    }
    return folder.path();
}

bool closeForAnother(QWidget& window)
{
    window.setAttribute(Qt::WA_QuitOnClose, false);
    const bool closed = window.close();
    window.setAttribute(Qt::WA_QuitOnClose);
    return closed;
}

bool openWorldWindow(const QString& folder, QWidget* replaced)
{
    if (auto* open = qobject_cast<MainWindow*>(replaced);
        open && open->document().folder() == QFileInfo(folder).canonicalFilePath()) {
        open->showStatus(Tr::tr("That world is open already."));
        return true;
    }
    Result<std::unique_ptr<Document>> document = Failure{};
    const bool finished =
        runWithProgress(replaced, Tr::tr("Opening %1…").arg(QDir(folder).dirName()),
                        [&](const Progress& progress) { document = Document::open(folder, progress); });
    return finished && showWorldWindow(std::move(document), replaced);
}

bool showWorldWindow(Result<std::unique_ptr<Document>> document, QWidget* replaced)
{
    if (!document) {
        showFailure(replaced, Tr::tr("The world could not be opened."), document.error());
        return false;
    }
    if (replaced && !closeForAnother(*replaced))
        return false;
    rememberWorld((*document)->folder());
    auto* window = new MainWindow(std::move(*document));
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->show();
    return true;
}

void askToOpenWorld(QWidget* replaced)
{
    const QString folder =
        QFileDialog::getExistingDirectory(replaced, Tr::tr("Open a World's Folder"), defaultWorldsFolder());
    if (!folder.isEmpty())
        openWorldWindow(folder, replaced);
}

void askForNewWorld(QWidget* replaced, WorldTemplate worldTemplate)
{
    QString folder;
    if (NewWorldDialog dialog(replaced, worldTemplate); dialog.exec() == QDialog::Accepted)
        folder = dialog.folder();
    if (!folder.isEmpty())
        openWorldWindow(folder, replaced);
}

} // namespace ws
