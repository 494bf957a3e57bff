#include "editor/authoring/create/new_world.h"

#include "core/files/atomic_write.h"
#include "core/files/folder_source.h"
#include "core/sheet/sheet.h"
#include "core/sheet/sheet_edit.h"
#include "core/world/definition.h"

#include <QDirIterator>
#include <QUuid>

namespace ws {
namespace {

const QString gameSheetPath = u"game.oi"_s;

QMap<QString, QByteArray> filesOf(WorldTemplate worldTemplate)
{
    if (worldTemplate == WorldTemplate::Empty)
        return {{gameSheetPath, "id: game\n"}};
    const QDir root(worldTemplate == WorldTemplate::Tiles  ? u":/worlds/tiles"_s
                    : worldTemplate == WorldTemplate::Text ? u":/worlds/text"_s
                                                           : u":/worlds/sample"_s);
    QMap<QString, QByteArray> files;
    for (QDirIterator file(root.path(), QDir::Files, QDirIterator::Subdirectories); file.hasNext();) {
        const QString path = file.next();
        files.insert(root.relativeFilePath(path), readFile(path).valueOr({}));
    }
    return files;
}

QByteArray withGameProperty(const QByteArray& sheets, const QString& name, const QString& value)
{
    const QString text = QString::fromUtf8(sheets);
    const SheetFile file = parseSheets(gameSheetPath, text);
    const auto game = std::ranges::find(file.sheets, gameId, &Sheet::id);
    return game == file.sheets.end()
               ? sheets
               : withProperty(text, static_cast<int>(game - file.sheets.begin()), name, value).toUtf8();
}

} // namespace

QMap<QString, QByteArray> newWorldFiles(const QString& folder, WorldTemplate worldTemplate,
                                        const QString& name)
{
    const QString folderName = QDir(QDir::cleanPath(QDir(folder).absolutePath())).dirName();
    QMap<QString, QByteArray> files = filesOf(worldTemplate);
    QByteArray& game = files[gameSheetPath];
    if (worldTemplate != WorldTemplate::Sample || !name.isEmpty())
        game = withGameProperty(game, u"name"_s, (name.isEmpty() ? folderName : name).simplified());
    game = withGameProperty(game, u"uuid"_s, QUuid::createUuid().toString(QUuid::WithoutBraces));
    return files;
}

Status createWorld(const QString& folder, WorldTemplate worldTemplate, const QString& name)
{
    const QDir target(QDir::cleanPath(QDir(folder).absolutePath()));
    // Hidden files may stay, so that a world can start in a fresh git repository.
    if (folder.isEmpty() || QFileInfo(folder).isFile() || (target.exists() && !target.isEmpty()))
        return Failure{
            Tr::tr("%1 is in use. A new world needs a folder that is absent or empty.").arg(folder)};

    const QMap<QString, QByteArray> files = newWorldFiles(folder, worldTemplate, name);
    for (auto file = files.cbegin(); file != files.cend(); ++file) {
        if (Status written = writeAtomically(target.filePath(file.key()), *file); !written)
            return written;
    }
    return {};
}

} // namespace ws
