#include "editor/authoring/ship/linux_runtime.h"

#include "core/files/folder_source.h"
#include "core/sheet/values.h"
#include "editor/authoring/ship/icu_data.h"
#include "editor/authoring/ship/linux_system.h"

#include <QDir>
#include <QLibraryInfo>

namespace ws {
namespace {

/// Plugins and fonts, by their paths in the runtime's folder.
Result<QMap<QString, QString>> pluginsAndFonts()
{
    const QDir plugins(QLibraryInfo::path(QLibraryInfo::PluginsPath));
    QMap<QString, QString> files;
    for (const char* name :
         {"platforms/libqoffscreen.so", "platforminputcontexts/libcomposeplatforminputcontextplugin.so"}) {
        if (plugins.exists(QString::fromLatin1(name)))
            files.insert(u"plugins/"_s + QLatin1StringView(name),
                         plugins.filePath(QString::fromLatin1(name)));
    }
    // The game must read every picture that the author's machine read. No world can use SVG or PDF.
    for (const QFileInfo& format : QDir(plugins.filePath(u"imageformats"_s)).entryInfoList({u"libq*.so"_s})) {
        if (format.baseName() != u"libqsvg" && format.baseName() != u"libqpdf")
            files.insert(u"plugins/imageformats/"_s + format.fileName(), format.filePath());
    }
    files.insert(u"plugins/platforms/libqxcb.so"_s, plugins.filePath(u"platforms/libqxcb.so"_s));
    for (const QString& font : {u"DejaVuSans.ttf"_s, u"DejaVuSans-Bold.ttf"_s})
        files.insert(u"fonts/"_s + font, QDir(QString::fromUtf8(WORLDSHEET_FONT_DIR)).filePath(font));
    for (const QString& path : std::as_const(files)) {
        if (!QFileInfo::exists(path))
            return Failure{Tr::tr("A standalone game needs %1, which this machine lacks.").arg(path)};
    }
    return files;
}

BundleFile bundledCopyOf(const QString& path)
{
    if (QFileInfo(path).fileName().startsWith(u"libicudata.")) {
        if (const Result<QByteArray> bytes = readFile(path))
            return {withoutUnusedIcuTables(*bytes)};
    }
    return {.source = path};
}

/// For the inside of single quotes in a shell script.
QString shellQuoted(QString text)
{
    return text.replace(u'\'', uR"('\'')"_s);
}

void addTemplates(const ShippedGame& game, const QVersionNumber& glibc, const Notices& notices,
                  Bundle& bundle)
{
    QStringList credits{game.name};
    if (!game.author.isEmpty())
        credits.append(Tr::tr("by %1").arg(game.author));
    if (!game.version.isEmpty())
        credits.append(Tr::tr("Version %1").arg(game.version));
    const QMap<QString, QString> values{
        {u"CREDITS"_s, credits.join(u'\n')},
        {u"DESKTOP_NAME"_s, shellQuoted(QString(game.name).replace(u'\\', uR"(\\)"_s))},
        {u"SLUG"_s, idFromName(game.name.left(60))},
        {u"GLIBC"_s, glibc.toString()},
        {u"MACHINE"_s, QSysInfo::buildCpuArchitecture()},
        {u"SYSTEM"_s, QSysInfo::prettyProductName()},
        {u"PACKAGES"_s, notices.packages.join(u'\n')},
        {u"VERSION"_s, QString::fromLatin1(WORLDSHEET_VERSION)}};
    const QString platform = u"linux"_s;
    for (const QString& script : {u"play"_s, u"add-to-menu"_s})
        bundle.insert(script, {.bytes = filledTemplate(platform, script, values), .isProgram = true});
    for (const QString& file : {u"README.txt"_s, u"add-ons/README.txt"_s, u"licences/README.txt"_s,
                                u"runtime/qt.conf"_s, u"runtime/fonts.conf"_s, bundleMarker})
        bundle.insert(file, {filledTemplate(platform, file, values)});
}

} // namespace

Result<Standalone> assembleForLinux(const ShippedGame& game)
{
    const QString player = QDir(QCoreApplication::applicationDirPath()).filePath(u"worldsheet-player"_s);
    if (!QFileInfo::exists(player))
        return Failure{Tr::tr("A standalone game needs %1, which this machine lacks.").arg(player)};
    Result<QMap<QString, QString>> borrowed = pluginsAndFonts();
    if (!borrowed)
        return borrowed.failure();
    const QStringList loaded = QStringList{player} + borrowed->values().filter(u".so"_s);
    const Result<QMap<QString, QString>> libraries = librariesOf(loaded);
    if (!libraries)
        return libraries.failure();
    for (auto library = libraries->begin(); library != libraries->end(); ++library)
        borrowed->insert(u"lib/"_s + library.key(), library.value());

    Standalone result;
    Bundle& bundle = result.files;
    for (auto file = borrowed->cbegin(); file != borrowed->cend(); ++file)
        bundle.insert(u"runtime/"_s + file.key(), bundledCopyOf(file.value()));
    bundle.insert(u"runtime/worldsheet-player"_s, {.source = player, .isProgram = true});
    bundle.insert(u"game.wsp"_s, {game.pack});
    bundle.insert(u"icon.png"_s, {game.iconPng});

    const Notices notices = noticesFor(borrowed->values());
    bundle.insert(u"licences/worldsheet.txt"_s, {.source = u":/runtimes/LICENSE"_s});
    for (auto notice = notices.files.begin(); notice != notices.files.end(); ++notice)
        bundle.insert(u"licences/"_s + notice.key(), {.source = notice.value()});
    if (!notices.unknown.isEmpty()) {
        result.warnings.append(Tr::tr("No licence notice was found for these files; add theirs to the game's "
                                      "licences folder before you hand it on: %1.")
                                   .arg(notices.unknown.join(u", ")));
    }
    addTemplates(game, glibcNeededBy(loaded + libraries->values()), notices, bundle);
    return result;
}

} // namespace ws
