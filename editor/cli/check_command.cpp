#include "core/engine/open_world.h"
#include "core/save/save.h"
#include "editor/authoring/check/check.h"
#include "editor/cli/commands.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <algorithm>

namespace ws::cli {
namespace {

void addSaveProblems(const std::shared_ptr<const World>& world, const QString& path,
                     std::vector<Problem>& problems)
{
    const QString name = QFileInfo(path).fileName();
    const Result<FittedSave> save = loadSave(world, path);
    if (!save) {
        // The message starts with the file and line already.
        const int line = std::max(1, save.failure().line);
        const QString start = Diagnostic{Severity::Error, {path, line}, {}}.toString();
        const QString message = save.error().mid(save.error().startsWith(start) ? start.size() : 0);
        problems.push_back({{Severity::Error, {name, line}, message}});
        return;
    }
    for (const QString& note : save->notes)
        problems.push_back({{Severity::Warning, {name, 1}, note}});
}

QJsonObject problemAsJson(const Problem& problem)
{
    const Diagnostic& diagnostic = problem.diagnostic;
    return {{u"path"_s, diagnostic.where.path},
            {u"line"_s, diagnostic.where.line},
            {u"severity"_s, diagnostic.severity == Severity::Error ? u"error"_s : u"warning"_s},
            {u"message"_s, diagnostic.message},
            {u"object"_s, problem.object},
            {u"property"_s, problem.property}};
}

} // namespace

ExitStatus runCheck(Invocation& invocation)
{
    QCommandLineParser& parser = invocation.parser;
    parser.setApplicationDescription(Tr::tr(
        "Lists a world's problems, a line each. With --save, also what in an old save no longer applies."));
    invocation.addWorldArgument();
    const QCommandLineOption json(u"json"_s, Tr::tr("Print the problems as a JSON array."));
    parser.addOption(json);
    invocation.addSaveOption();
    if (const auto status = invocation.parse())
        return *status;

    const auto world = openWorld(invocation.argument(0));
    if (!world)
        return invocation.fail(world.error());
    // The program is about to end, and freeing a large world would take a tenth of its time.
    [[maybe_unused]] static const auto* volatile const neverFreed = new std::shared_ptr(*world);
    std::vector<Problem> problems = checkWorld(*world);
    if (parser.isSet(u"save"_s))
        addSaveProblems(*world, parser.value(u"save"_s), problems);

    if (parser.isSet(json)) {
        QJsonArray all;
        for (const Problem& problem : problems)
            all.append(problemAsJson(problem));
        invocation.out << QString::fromUtf8(QJsonDocument(all).toJson());
    } else {
        for (const Problem& problem : problems)
            invocation.out << problem.diagnostic.toString() << '\n';
    }
    const auto isError = [](const Problem& problem) {
        return problem.diagnostic.severity == Severity::Error;
    };
    return std::ranges::any_of(problems, isError) ? InputFault : Success;
}

} // namespace ws::cli
