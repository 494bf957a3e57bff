#include "editor/cli/commands.h"

#include <QGuiApplication>
#include <QLoggingCategory>
#include <algorithm>

namespace {

using namespace ws;
using namespace ws::cli;

struct Command {
    QString name;
    ExitStatus (*run)(Invocation&);
    QString summary;
};

std::vector<Command> commands()
{
    return {
        {u"new"_s, runNew, Tr::tr("Make a small playable world.")},
        {u"check"_s, runCheck, Tr::tr("List a world's problems.")},
        {u"dump"_s, runDump, Tr::tr("Print every object, as JSON or as a table.")},
        {u"render"_s, runRender, Tr::tr("Draw a map as a PNG image.")},
        {u"test"_s, runTest, Tr::tr("Play a world's walkthroughs.")},
        {u"solve"_s, runSolve, Tr::tr("Find out whether a game can be won.")},
        {u"import"_s, runImport, Tr::tr("Add a Tiled or Trizbort map to a world.")},
        {u"export"_s, runExport, Tr::tr("Write a pack, a standalone game or a Tiled map.")},
    };
}

void printUsage(QTextStream& stream)
{
    stream << Tr::tr("Usage: worldsheet COMMAND [options]\n\nCommands:\n");
    for (const Command& command : commands())
        stream << "  " << command.name.leftJustified(8) << command.summary << '\n';
    stream << '\n'
           << Tr::tr("\"worldsheet COMMAND --help\" tells more; \"worldsheet --version\" gives the version.")
           << '\n';
}

ExitStatus dispatch(QStringList arguments)
{
    if (arguments.size() == 3 && arguments[1] == u"help")
        arguments = {arguments[0], arguments[2], u"--help"_s};
    const QString name = arguments.value(1);
    QStringList names;
    for (const Command& command : commands()) {
        if (command.name == name) {
            Invocation invocation(QStringList{u"worldsheet "_s + name} + arguments.sliced(2));
            return command.run(invocation);
        }
        names.append(command.name);
    }
    Invocation invocation({u"worldsheet"_s});
    if (name == u"--version"_s || name == u"-v"_s) {
        invocation.out << "worldsheet " WORLDSHEET_VERSION "\n";
        return Success;
    }
    if (name.isEmpty() || name == u"--help"_s || name == u"-h"_s || name == u"help"_s) {
        printUsage(name.isEmpty() ? invocation.err : invocation.out);
        return name.isEmpty() ? WrongUsage : Success;
    }
    const QString closest = closestWord(name, names);
    return invocation.misuse(
        closest.isEmpty() ? Tr::tr("There is no command \"%1\".").arg(name)
                          : Tr::tr("There is no command \"%1\"; did you mean \"%2\"?").arg(name, closest));
}

} // namespace

int main(int argc, char** argv)
{
    // Only drawing needs fonts, and nothing needs a display.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const bool draws = argc > 1 && (qstrcmp(argv[1], "render") == 0 || qstrcmp(argv[1], "export") == 0);
    // Qt warns if there is no desktop session, which is no fault here.
    QLoggingCategory::setFilterRules(u"default.warning=false"_s);
    const auto application = draws ? std::make_unique<QGuiApplication>(argc, argv)
                                   : std::make_unique<QCoreApplication>(argc, argv);
    QLoggingCategory::setFilterRules({});
    QCoreApplication::setApplicationName(u"worldsheet"_s);
    QCoreApplication::setApplicationVersion(QStringLiteral(WORLDSHEET_VERSION));
    return dispatch(QCoreApplication::arguments());
}
