#include "editor/app/opening.h"
#include "editor/app/theme.h"
#include "editor/app/welcome_window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QIcon>
#include <cstdio>

int main(int argc, char** argv)
{
    using namespace ws;
    QCoreApplication::setOrganizationName(u"worldsheet"_s);
    QCoreApplication::setApplicationName(u"worldsheet-editor"_s);
    QCoreApplication::setApplicationVersion(QStringLiteral(WORLDSHEET_VERSION));

    // Before there is a QApplication, so that --help and mistakes need no display.
    QStringList worlds;
    {
        const QCoreApplication withoutDisplay(argc, argv);
        QCommandLineParser parser;
        parser.setApplicationDescription(Tr::tr("Edits an adventure or role-playing world."));
        parser.addHelpOption();
        const QCommandLineOption version = parser.addVersionOption();
        parser.addPositionalArgument(
            u"WORLD"_s, Tr::tr("The world's folder. Without it, the welcome page opens."), u"[WORLD]"_s);
        const bool parsed = parser.parse(QCoreApplication::arguments());
        worlds = parser.positionalArguments();
        if (!parsed || worlds.size() > 1) {
            std::fprintf(stderr, "%s\n",
                         qPrintable(parsed ? Tr::tr("Name only one world.") : parser.errorText()));
            return 2;
        }
        if (parser.isSet(version))
            parser.showVersion();
        if (!parser.optionNames().isEmpty())
            parser.showHelp();
    }

    const QApplication application(argc, argv);
    QApplication::setDesktopFileName(u"worldsheet-editor"_s);
    QApplication::setWindowIcon(QIcon(u":/worldsheet.png"_s));
    applyTheme();
    if (worlds.isEmpty() || !openWorldWindow(worldFolderOf(worlds.first()), nullptr))
        (new WelcomeWindow)->show();
    return QApplication::exec();
}
