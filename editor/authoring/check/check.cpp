#include "editor/authoring/check/check.h"

#include "editor/authoring/check/stages.h"

#include <algorithm>
#include <numeric>

namespace ws::checking {
namespace {

/// Enough for every slip in an ordinary world, and a fraction of a second in one with nothing but faults.
constexpr qsizetype wordsSearchedInWorld = 2'000'000;
constexpr qsizetype wordsSearchedInRule = 5'000;
constexpr qint64 filesBetweenReports = 512;

/// The kind of what a sheet defines or patches. Verbs and relations are no objects.
Kind kindOfSheet(const Definition& definition, const Sheet& sheet)
{
    const Property* base = sheet.isPatch ? nullptr : sheet.find(u"base");
    if (base && base->value.compare(u"verb", Qt::CaseInsensitive) == 0)
        return Kind::Verb;
    if (base && base->value.compare(u"relation", Qt::CaseInsensitive) == 0)
        return Kind::Relation;
    return definition.kind(sheet.isPatch ? definition.currentId(sheet.id) : sheet.id);
}

void checkSheet(Context& context, Site site, const Sheet& sheet)
{
    for (const Property& property : sheet.properties) {
        site.property = &property;
        if (const PropertyInfo* info = findProperty(property.name, site.kind))
            checkValue(context, site, *info);
        else
            checkOwnProperty(context, site);
    }
}

/// Returns the ids of the objects, each once; nothing if it was cancelled.
std::optional<QStringList> checkSheets(Context& context, const Progress& progress)
{
    const Definition& definition = context.findings.definition;
    QStringList ids;
    QSet<Id> seen;
    seen.reserve(definition.objectCount());
    qint64 done = 0;
    for (const auto& [path, file] : definition.files()) {
        const bool isReportDue = done++ % filesBetweenReports == 0;
        if (progress && isReportDue && !progress(done, std::ssize(definition.files())))
            return std::nullopt;
        for (const Sheet& sheet : file->sheets) {
            Site site{.path = &path, .kind = kindOfSheet(definition, sheet)};
            if (site.kind != Kind::Verb && site.kind != Kind::Relation) {
                site.object = definition.currentId(sheet.id);
                const bool isFirst = !seen.contains(site.object);
                // The definition has reported what it left out: a duplicate, or a patch of nothing.
                if (site.object.isEmpty() || (!isFirst && !sheet.isPatch &&
                                              &definition.sheetsOf(site.object).front().sheet() != &sheet))
                    continue;
                if (isFirst) {
                    seen.insert(site.object);
                    ids << site.object;
                }
            }
            checkSheet(context, site, sheet);
        }
    }
    return ids;
}

/// Gives one of the definition's own diagnostics its object, its property and any fix.
void adopt(Findings& findings, const Diagnostic& diagnostic)
{
    Problem& problem = findings.problems.emplace_back(Problem{diagnostic});
    const auto file = findings.definition.files().find(diagnostic.where.path);
    if (file == findings.definition.files().end())
        return;
    const std::vector<Sheet>& sheets = file->second->sheets;
    const auto after = std::ranges::upper_bound(sheets, diagnostic.where.line, {}, &Sheet::line);
    if (sheets.empty())
        return;
    const Sheet& sheet = after == sheets.begin() ? *after : *(after - 1);
    for (const QString& name : {u"location"_s, u"base"_s}) {
        const Stated stated = findings.definition.stated(sheet.id, name);
        if (!stated || stated.where() != diagnostic.where ||
            !diagnostic.message.contains(u'"' + stated.property->value + u'"'))
            continue;
        const Site site{&file->first, sheet.id, Kind::Item, stated.property};
        QString better =
            name == u"base" ? findings.closest(fold(site.value()), findings.baseNames()) : QString();
        if (better.isEmpty())
            better = findings.closestId(site.value());
        problem.object = sheet.id;
        problem.property = name;
        if (!findings.definition.currentId(fold(site.value())).isEmpty())
            continue;
        offerWord(problem, site, nameLine, site.value(), better);
        if (name == u"location")
            problem.fixes.push_back({Tr::tr("Take it off stage"), sheet.id, name});
    }
}

/// A fix sets the object's property, so it is right only where the faulty line is the one that counts,
/// and a new name only where it overwrites nothing.
void dropMisleadingFixes(const Definition& definition, Problem& problem)
{
    if (problem.fixes.empty())
        return;
    const Stated stated = definition.stated(problem.object, problem.property);
    const bool isOverridden = stated && stated.source->sheet().isPatch &&
                              stated.source->file->path != problem.diagnostic.where.path;
    if (problem.object.isEmpty() || isOverridden)
        problem.fixes.clear();
    std::erase_if(problem.fixes, [&](const Fix& fix) {
        const Stated overwritten =
            fix.replaces.isEmpty() ? Stated() : definition.stated(fix.object, fix.property);
        return overwritten && overwritten.source->sheet().id == fix.object;
    });
}

std::vector<Problem> inOrder(std::vector<Problem> problems)
{
    const auto key = [](const Problem& problem) {
        return std::tie(problem.diagnostic.where.path, problem.diagnostic.where.line,
                        problem.diagnostic.message);
    };
    std::ranges::sort(problems, {}, key);
    problems.erase(std::ranges::unique(problems, {}, key).begin(), problems.end());
    return problems;
}

} // namespace
} // namespace ws::checking

namespace ws {

std::vector<Problem> checkWorld(const std::shared_ptr<const World>& world, const Progress& progress)
{
    using namespace checking;
    Context context(*world, wordsSearchedInWorld);
    Findings& findings = context.findings;
    for (const Diagnostic& diagnostic : findings.definition.diagnostics())
        adopt(findings, diagnostic);
    const std::optional<QStringList> ids = checkSheets(context, progress);
    if (!ids)
        return {};
    const std::function<void()> stages[] = {[&] { checkNames(context); },
                                            [&] { checkMaps(findings); },
                                            [&] { checkTilePositions(findings, *ids); },
                                            [&] { checkObjects(context, *ids); },
                                            [&] { checkSoughtTemplates(context); },
                                            [&] { checkReach(context, *ids); },
                                            [&] { checkTwins(context, *ids); }};
    for (const auto& stage : stages) {
        if (progress &&
            !progress(std::ssize(findings.definition.files()), std::ssize(findings.definition.files())))
            return {};
        stage();
    }
    for (Problem& problem : findings.problems)
        dropMisleadingFixes(findings.definition, problem);
    return inOrder(std::move(findings.problems));
}

Diagnostics errorsIn(const std::shared_ptr<const World>& world, const Progress& progress)
{
    Diagnostics errors;
    for (const Problem& problem : checkWorld(world, progress)) {
        if (problem.diagnostic.severity == Severity::Error)
            errors.push_back(problem.diagnostic);
    }
    return errors;
}

std::vector<Problem> checkRule(const World& world, const Id& object, const QString& name, const QString& text)
{
    using namespace checking;
    Context context(world, wordsSearchedInRule);
    context.isBeingWritten = true;
    const Stated stated = world.definition().stated(object, name);
    const QString path = stated ? stated.source->file->path : QString();
    const Property property{.name = name, .value = text};
    checkRuleText(context, {&path, object, world.definition().kind(object), &property});
    std::erase_if(context.findings.problems,
                  [&](const Problem& problem) { return problem.property != name; });
    return inOrder(std::move(context.findings.problems));
}

QString problemWithEvent(const World& world, const Id& object, const QString& name)
{
    using namespace checking;
    Context context(world, wordsSearchedInRule);
    const QString path;
    const Property property{.name = name};
    checkRuleName(context, {&path, object, world.definition().kind(object), &property});
    const std::vector<Problem>& problems = context.findings.problems;
    return problems.empty() ? QString() : problems.front().diagnostic.message;
}

} // namespace ws
