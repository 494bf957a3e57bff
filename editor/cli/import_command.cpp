#include "core/engine/open_world.h"
#include "core/files/edited_source.h"
#include "core/files/folder_source.h"
#include "editor/authoring/create/new_world.h"
#include "editor/authoring/tiled/import_file.h"
#include "editor/cli/commands.h"

#include <QFileInfo>
#include <algorithm>

namespace ws::cli {
namespace {

Result<Imported> importInto(const QString& folder, const QString& file, const QString& id)
{
    if (QFileInfo::exists(folder) && !QFileInfo(folder).isDir())
        return Failure{Tr::tr("%1 is not a folder; a map cannot be added to a pack.").arg(folder)};
    const auto files = std::make_shared<EditedSource>(std::make_shared<FolderSource>(folder));
    const QStringList paths = files->list();
    const bool isNew = std::none_of(paths.begin(), paths.end(),
                                    [](const QString& path) { return hasExtension(path, u".oi"); });
    // A new world's files are written together with the map's, or not at all.
    const auto first = isNew ? newWorldFiles(folder, WorldTemplate::Empty) : QMap<QString, QByteArray>();
    for (auto each = first.begin(); each != first.end(); ++each)
        files->write(each.key(), each.value());
    const auto world = loadWorld(files, folder);
    Result<Imported> imported = world ? importFile(file, **world, id) : world.failure();
    if (!imported)
        return imported;
    imported->files.insert(first);
    const Status written = writeImported(*imported, folder);
    return written ? imported : written.failure();
}

} // namespace

ExitStatus runImport(Invocation& invocation)
{
    QCommandLineParser& parser = invocation.parser;
    parser.setApplicationDescription(
        Tr::tr("Adds a Tiled or Trizbort map to a world. Never overwrites a file."));
    invocation.addArgument(u"FILE"_s, Tr::tr("A .tmx, .tmj, .json or .trizbort map."));
    invocation.addArgument(u"WORLD"_s, Tr::tr("A world's folder, which is made if it is absent."));
    const QCommandLineOption id(
        u"id"_s, Tr::tr("The id of a Tiled map's place. By default, the file's name."), u"ID"_s);
    parser.addOption(id);
    if (const auto status = invocation.parse())
        return *status;
    if (parser.isSet(id) && !isValidId(parser.value(id)))
        return invocation.misuse(Tr::tr("An id is made of letters, digits, - and _."));

    const Result<Imported> imported =
        importInto(invocation.argument(1), invocation.argument(0), parser.value(id));
    if (!imported)
        return invocation.fail(imported.error());
    for (const QString& warning : imported->warnings)
        invocation.warn(warning);
    invocation.out
        << Tr::tr("Imported %1, in %2 files.").arg(imported->firstPlace).arg(imported->files.size()) << '\n';
    return Success;
}

} // namespace ws::cli
