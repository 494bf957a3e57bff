#include "core/engine/open_world.h"
#include "core/files/layered_source.h"
#include "editor/authoring/create/new_world.h"
#include "editor/authoring/tiled/import_file.h"
#include "editor/cli/commands.h"

#include <QDir>
#include <QTemporaryDir>

namespace ws::cli {
namespace {

/// Adds the files that a new world starts with, so that the world and the map are written as one.
Status addNewWorld(Imported& imported, const QString& folder)
{
    const QTemporaryDir scratch;
    if (Status made =
            createWorld(scratch.path(), WorldTemplate::Empty,
                        QFileInfo(QDir::cleanPath(QFileInfo(folder).absoluteFilePath())).fileName());
        !made)
        return made;
    const auto files = openFiles(scratch.path());
    if (!files)
        return files.failure();
    for (const QString& path : (*files)->list())
        imported.files.insert(path, (*files)->read(path).valueOr({}));
    return {};
}

} // namespace

ExitStatus runImport(Invocation& invocation)
{
    QCommandLineParser& parser = invocation.parser;
    parser.setApplicationDescription(
        Tr::tr("Adds a Tiled or Trizbort map to a world. Never overwrites a file."));
    parser.addPositionalArgument(u"FILE"_s, Tr::tr("A .tmx, .tmj, .json or .trizbort map."));
    parser.addPositionalArgument(u"WORLD"_s, Tr::tr("A world's folder, which is made if it is absent."));
    const QCommandLineOption id(
        u"id"_s, Tr::tr("The id of a Tiled map's place. The default is the file's name."), u"ID"_s);
    parser.addOption(id);
    if (const auto status = invocation.parse(2, 2))
        return *status;
    if (parser.isSet(id) && !isValidId(parser.value(id)))
        return invocation.misuse(Tr::tr("An id is made of letters, digits, - and _."));

    const QString folder = invocation.argument(1);
    if (QFileInfo::exists(folder) && !QFileInfo(folder).isDir())
        return invocation.fail(Tr::tr("%1 is not a folder; a map cannot be added to a pack.").arg(folder));
    const auto files = QFileInfo::exists(folder)
                           ? openFiles(folder)
                           : std::shared_ptr<const FileSource>(std::make_shared<EditedSource>());
    if (!files)
        return invocation.fail(files.error());
    const QStringList paths = (*files)->list();
    const bool isNew = std::none_of(paths.begin(), paths.end(),
                                    [](const QString& path) { return hasExtension(path, u".oi"); });
    const auto world = isNew ? std::make_shared<World>(*files) : loadWorld(*files, folder);
    if (!world)
        return invocation.fail(world.error());

    Result<Imported> imported = importFile(invocation.argument(0), **world, parser.value(id));
    if (!imported)
        return invocation.fail(imported.error());
    if (const Status added = isNew ? addNewWorld(*imported, folder) : Status(); !added)
        return invocation.fail(added.error());
    if (const Status written = writeImported(*imported, folder); !written)
        return invocation.fail(written.error());
    for (const QString& warning : std::as_const(imported->warnings))
        invocation.err << Tr::tr("warning: %1").arg(warning) << '\n';
    invocation.out
        << Tr::tr("Imported %1, in %2 files.").arg(imported->firstPlace).arg(imported->files.size()) << '\n';
    return Success;
}

} // namespace ws::cli
