#include "player/runtime/problems.h"

#include "core/files/printable.h"
#include "core/rules/parse.h"
#include "core/script/script.h"

#include <QTextStream>

namespace ws {
namespace {

/// A module that is only required need not return a table of functions.
bool isScriptOfSomething(const World& world, const QString& path)
{
    for (const auto& [sheetPath, file] : world.definition().files()) {
        for (const Sheet& sheet : file->sheets) {
            for (const Property& property : sheet.properties) {
                if (property.name == u"script" && world.findFile(sheetPath, property.value) == path)
                    return true;
            }
        }
    }
    return false;
}

} // namespace

QStringList errorsOf(const World& world)
{
    QStringList errors;
    for (const Diagnostic& diagnostic : world.definition().diagnostics()) {
        if (diagnostic.severity == Severity::Error)
            errors.append(diagnostic.toString());
    }
    return errors;
}

QStringList errorsIn(const World& world, const QString& path)
{
    QStringList errors;
    const auto add = [&](int line, const QString& message) {
        errors.append(Diagnostic{Severity::Error, {path, std::max(1, line)}, message}.toString());
    };
    if (!world.files().exists(path))
        return errors;
    if (const auto file = world.definition().files().find(path); file != world.definition().files().end()) {
        for (const Sheet& sheet : file->second->sheets) {
            for (const Property& property : sheet.properties) {
                if (!isRuleName(property.name))
                    continue;
                for (const rules::SyntaxError& error : rules::parseRule(property.value).errors)
                    add(property.valueLine + error.line, error.message);
            }
        }
    } else if (hasExtension(path, u".lua") && isScriptOfSomething(world, path)) {
        if (const auto functions = scriptFunctions(world, path); !functions)
            add(functions.failure().line, functions.error());
    } else if (hasExtension(path, u".csv")) {
        if (const auto layer = world.assets().layer(path, false); !layer)
            add(layer.failure().line, layer.error());
    } else if (hasExtension(path, u".png") || hasExtension(path, u".pcx")) {
        if (const auto image = world.assets().image(path); !image)
            add(1, image.error());
    }
    return errors;
}

void reportErrors(const QStringList& errors)
{
    QTextStream stream(stderr);
    for (const QString& error : errors)
        stream << printable(error) << '\n';
}

QStringList updateReport(const QStringList& notes)
{
    QStringList lines = {Tr::tr("The world has changed since this game was saved, and the game goes on:")};
    for (const QString& note : notes)
        lines.append(u"– "_s + note);
    return lines;
}

QString summaryOf(const QStringList& errors)
{
    constexpr int mostShown = 3;
    constexpr int longestShown = 300;
    QStringList lines;
    for (const QString& error : errors.mid(0, mostShown))
        lines.append(error.left(longestShown));
    if (errors.size() > mostShown)
        lines.append(Tr::tr("…and %1 more.").arg(errors.size() - mostShown));
    return lines.join(u'\n');
}

} // namespace ws
