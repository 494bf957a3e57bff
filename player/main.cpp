#include "player/runtime/interrupts.h"
#include "player/runtime/launch.h"
#include "player/runtime/problems.h"
#include "player/terminal/terminal.h"
#include "player/window/play_in_window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <algorithm>

namespace ws {
namespace {

constexpr int inputAtFault = 1;
constexpr int wrongUsage = 2;

int fail(const QString& message, int status)
{
    reportErrors({message});
    return status;
}

Result<Launch> readCommandLine()
{
    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("Plays a Worldsheet world, from where it was left."));
    parser.addPositionalArgument(u"WORLD"_s, Tr::tr("A world's folder, or a .wsp pack."), u"[WORLD]"_s);
    const QCommandLineOption help({u"h"_s, u"help"_s}, Tr::tr("Show this help."));
    const QCommandLineOption version = parser.addVersionOption();
    const QCommandLineOption save(u"save"_s, Tr::tr("Use this save."), u"FILE"_s);
    const QCommandLineOption again(u"new"_s, Tr::tr("Start again; the old save is kept as a backup."));
    const QCommandLineOption seed(u"seed"_s, Tr::tr("The random seed of a new game."), u"N"_s);
    const QCommandLineOption text(u"text"_s, Tr::tr("Play in the terminal, with no display."));
    const QCommandLineOption addOn(
        u"add-on"_s, Tr::tr("Lay this pack or folder over the world. May be repeated."), u"PATH"_s);
    const QCommandLineOption title(u"title-screen"_s, Tr::tr("Open on the title screen."));
    QCommandLineOption link(u"editor-link"_s, {}, u"SOCKET"_s);
    link.setFlags(QCommandLineOption::HiddenFromHelp);
    parser.addOptions({help, save, again, seed, text, addOn, title, link});

    if (!parser.parse(QCoreApplication::arguments()))
        return Failure{parser.errorText()};
    if (parser.isSet(help))
        parser.showHelp();
    if (parser.isSet(version))
        parser.showVersion();
    if (parser.positionalArguments().size() > 1)
        return Failure{Tr::tr("Name one world at most.")};

    Launch launch{.world = parser.positionalArguments().value(0),
                  .addOns = parser.values(addOn),
                  .save = parser.value(save),
                  .startAgain = parser.isSet(again),
                  .inTerminal = parser.isSet(text),
                  .onTitleScreen = parser.isSet(title),
                  .editorLink = parser.value(link)};
    if (parser.isSet(save) && launch.save.isEmpty())
        return Failure{Tr::tr("--save takes a file's name.")};
    if (parser.isSet(seed)) {
        bool isNumber = false;
        launch.seed = parser.value(seed).toULongLong(&isNumber);
        if (!isNumber)
            return Failure{Tr::tr("--seed takes a whole number from 0, not \"%1\".").arg(parser.value(seed))};
    }
    return withWorldFound(launch, QCoreApplication::applicationDirPath());
}

int playText(const Launch& launch)
{
    if (launch.world.isEmpty())
        return fail(Tr::tr("There is no world here. Name its folder or pack."), wrongUsage);
    const Result<std::unique_ptr<Session>> opened = openSession(launch);
    if (!opened)
        return fail(opened.error(), inputAtFault);
    Session& session = **opened;
    reportErrors(errorsOf(session.world()));
    QObject::connect(&session, &Session::saveAdapted, &session,
                     [&session] { reportErrors(updateReport(session.updateNotes())); });
    if (const Status begun = launch.startAgain ? session.restart() : session.resume(); !begun) {
        const QString advice = session.store().isInUse() || launch.startAgain
                                   ? Tr::tr("With --save FILE you can play with another save.")
                                   : Tr::tr("It is left as it is. With --new you can start again, and keep "
                                            "it as a backup.");
        return fail(begun.error() + u'\n' + advice, inputAtFault);
    }
    return playInTerminal(session);
}

/// Qt's application must exist before its parser reads the command line, and may need a display.
bool wantsNoWindow(int argc, char** argv)
{
    return std::any_of(argv + 1, argv + argc, [](std::string_view argument) {
        return argument == "--text" || argument == "--help" || argument == "-h" || argument == "--version" ||
               argument == "-v";
    });
}

} // namespace
} // namespace ws

int main(int argc, char** argv)
{
    using namespace ws;
    catchInterrupts();
    const bool hasWindow = !wantsNoWindow(argc, argv) && hasDisplay();
    const std::unique_ptr<QCoreApplication> application =
        hasWindow ? std::make_unique<QApplication>(argc, argv)
                  : std::make_unique<QCoreApplication>(argc, argv);
    QCoreApplication::setOrganizationName(u"worldsheet"_s);
    QCoreApplication::setApplicationName(u"worldsheet-player"_s);
    QCoreApplication::setApplicationVersion(QStringLiteral(WORLDSHEET_VERSION));

    const Result<Launch> launch = readCommandLine();
    if (!launch)
        return fail(launch.error() + u'\n' + Tr::tr("--help lists the flags."), wrongUsage);
    if (launch->inTerminal)
        return playText(*launch);
    if (!hasWindow)
        return fail(Tr::tr("There is no display for a window. With --text you can play here."), inputAtFault);
    return playInWindow(*launch);
}
