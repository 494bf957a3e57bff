#include "editor/authoring/check/findings.h"

#include "core/rules/names.h"

#include <QRegularExpression>
#include <algorithm>

namespace ws::checking {
namespace {

/// A fix holds a copy of the whole value.
constexpr qsizetype longestValueFixed = 20'000;

} // namespace

int lineAt(QStringView value, qsizetype position)
{
    return static_cast<int>(value.first(position).count(u'\n'));
}

QString brief(const QString& text)
{
    constexpr qsizetype longest = 60;
    return text.size() > longest ? text.left(longest).simplified() + u'…' : text.simplified();
}

QString didYouMean(const QString& closest)
{
    return closest.isEmpty() ? QString() : Tr::tr("; did you mean \"%1\"?").arg(closest);
}

void offerWord(Problem& problem, const Site& site, int line, const QString& word, const QString& better)
{
    const QString& value = site.value();
    if (better.isEmpty() || value.size() > longestValueFixed)
        return;
    const auto offer = [&](qsizetype start, qsizetype length) {
        const bool isIt = (line == nameLine || lineAt(value, start) == line) &&
                          fold(value.mid(start, length)) == fold(word);
        if (isIt)
            problem.fixes.push_back({Tr::tr("Change to \"%1\"").arg(better), site.object, site.name(),
                                     QString(value).replace(start, length, better)});
        return isIt;
    };
    // The same word may also stand in what is said, so names in the code come first.
    for (const rules::Name& name :
         isRuleName(site.name()) ? rules::namesInRule(value) : rules::namesInTemplate(value)) {
        if (offer(name.start, name.length))
            return;
    }
    const QRegularExpression alone(uR"((?<![\w-])%1(?![\w-]))"_s.arg(QRegularExpression::escape(word)),
                                   QRegularExpression::CaseInsensitiveOption |
                                       QRegularExpression::UseUnicodePropertiesOption);
    std::vector<qsizetype> starts;
    for (const QRegularExpressionMatch& match : alone.globalMatch(value)) {
        if (line == nameLine || lineAt(value, match.capturedStart()) == line)
            starts.push_back(match.capturedStart());
    }
    if (starts.size() == 1)
        offer(starts.front(), word.size());
}

void offerName(Problem& problem, const Site& site, const QString& better)
{
    problem.fixes.push_back(
        {Tr::tr("Change to \"%1\"").arg(better), site.object, better, site.value(), site.name()});
}

Findings::Findings(const World& world, qsizetype searchBudget)
    : world(world), definition(world.definition()), m_searchBudget(searchBudget)
{
}

Problem& Findings::add(Severity severity, const Site& site, int line, const QString& message)
{
    const SourceLocation where{*site.path,
                               line == nameLine ? site.property->line : site.property->valueLine + line};
    return problems.emplace_back(Problem{{severity, where, message}, site.object, site.name()});
}

Problem& Findings::error(const Site& site, const QString& message, int line)
{
    return add(Severity::Error, site, line, message);
}

Problem& Findings::warning(const Site& site, const QString& message, int line)
{
    return add(Severity::Warning, site, line, message);
}

Problem& Findings::aboutObject(const Id& id, const QString& property, const QString& message)
{
    const Stated stated = definition.stated(id, property);
    const std::vector<SheetRef> sheets = definition.sheetsOf(id);
    const bool isOwn = stated && definition.currentId(stated.source->sheet().id) == id;
    const SourceLocation where = isOwn            ? stated.where()
                                 : sheets.empty() ? SourceLocation{u"."_s}
                                                  : sheets.front().where();
    return problems.emplace_back(Problem{{Severity::Warning, where, message}, id, property});
}

Problem& Findings::unknown(const Site& site, int line, const QString& what, const QString& word,
                           const QStringList& known)
{
    return unknownFor(site, line, what, word, closest(fold(word), known));
}

Problem& Findings::unknownId(const Site& site, int line, const QString& what, const QString& word,
                             const QStringList& more)
{
    const QString better = closest(fold(word), more);
    return unknownFor(site, line, what, word, better.isEmpty() ? closestId(word) : better);
}

Problem& Findings::unknownFor(const Site& site, int line, const QString& what, const QString& word,
                              const QString& better)
{
    Problem& problem =
        error(site, Tr::tr("unknown %1 \"%2\"").arg(what, brief(word)) + didYouMean(better), line);
    offerWord(problem, site, line, word, better);
    return problem;
}

QString Findings::closest(const QString& word, const QStringList& candidates)
{
    if (candidates.size() > m_searchBudget)
        return {};
    m_searchBudget -= candidates.size();
    return closestWord(word, candidates);
}

QString Findings::closestId(const QString& word)
{
    // A name in place of its id: "Old Mill".
    if (const Id named = idFromName(word); !isValidId(word) && definition.contains(named))
        return named;
    if (!m_closestIds.contains(word) && definition.objectCount() <= m_searchBudget) {
        if (m_ids.isEmpty())
            m_ids = definition.ids();
        m_closestIds.insert(word, closest(fold(word), m_ids));
    }
    return m_closestIds.value(word);
}

bool Findings::hasUnknownBase(const Id& id) const
{
    const QStringList lineage = QStringList{id} + definition.lineage(id);
    return std::ranges::any_of(lineage, [&](const Id& each) {
        const Stated stated = definition.stated(each, u"base");
        const Id base = stated ? fold(stated.property->value) : Id();
        return !base.isEmpty() && !definition.builtInBase(base) &&
               definition.currentId(base) != definition.base(each);
    });
}

QStringList Findings::baseNames() const
{
    QStringList names;
    for (const BaseInfo& base : definition.bases())
        names << base.name;
    return names;
}

QStringList Findings::verbNames() const
{
    QStringList names;
    for (const VerbInfo& verb : definition.vocabulary().verbs())
        names << verb.id;
    return names;
}

QStringList Findings::relationWords() const
{
    QStringList words;
    for (const RelationInfo& relation : definition.vocabulary().relations())
        words += relation.words;
    return words;
}

} // namespace ws::checking
