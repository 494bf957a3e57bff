#include "core/engine/open_world.h"
#include "core/files/folder_source.h"
#include "core/files/printable.h"
#include "editor/authoring/walkthrough/walkthrough.h"
#include "editor/cli/commands.h"

#include <QFileInfo>

namespace ws::cli {

ExitStatus runTest(Invocation& invocation)
{
    invocation.parser.setApplicationDescription(
        Tr::tr("Plays a world's walkthroughs, each from a new game."));
    invocation.addWorldArgument();
    invocation.addFurtherArguments(u"FILE.walk"_s, Tr::tr("By default, all of the world's."));
    const QCommandLineOption transcript(u"transcript"_s, Tr::tr("Print each game as it was played."));
    invocation.parser.addOption(transcript);
    if (const auto status = invocation.parse())
        return *status;
    const Result<std::shared_ptr<World>> world = openWorld(invocation.argument(0));
    if (!world)
        return invocation.fail(world.error());
    invocation.reportErrors((*world)->definition().diagnostics());

    const QStringList named = invocation.parser.positionalArguments().mid(1);
    const QStringList paths = named.isEmpty() ? walkthroughPaths(**world) : named;
    if (paths.isEmpty())
        invocation.err << Tr::tr("This world has no walkthroughs (*.walk).") << Qt::endl;
    int failed = 0;
    for (const QString& path : paths) {
        const bool isWorlds = named.isEmpty() || (!QFileInfo::exists(path) && (*world)->files().exists(path));
        const Result<QByteArray> bytes = isWorlds ? (*world)->files().read(path) : readFile(path);
        const WalkthroughResult result =
            bytes ? playWalkthrough(*world, path, *bytes)
                  : WalkthroughResult{.path = path,
                                      .failure = Diagnostic{Severity::Error, {path, 1}, bytes.error()}};
        if (invocation.parser.isSet(transcript))
            invocation.out << printable(u"# "_s + path + u'\n' + result.transcript) << '\n';
        if (result.failure) {
            ++failed;
            invocation.out << printable(result.failure->toString()) << Qt::endl;
        }
    }
    invocation.out << paths.size() - failed << " passed, " << failed << " failed" << Qt::endl;
    return failed == 0 ? Success : InputFault;
}

} // namespace ws::cli
