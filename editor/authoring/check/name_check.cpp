#include "core/sim/replies.h"
#include "editor/authoring/check/stages.h"

#include <algorithm>

namespace ws::checking {
namespace {

/// The built-in name that an author's own property is probably a slip for. Without a kind, of any kind.
QString meantName(Findings& findings, const QString& name, std::optional<Kind> kind)
{
    static const QStringList headers{u"id"_s, u"patch"_s};
    QStringList plain = headers;
    QStringList families;
    for (const PropertyInfo& info : allProperties()) {
        if (!kind || info.appliesTo(*kind))
            (info.isFamily() ? families : plain) << info.name;
    }
    const auto* separator =
        std::ranges::find_if(name, [](QChar c) { return QStringView(u". -_").contains(c); });
    const qsizetype cut = separator - name.begin();
    if (cut > 0 && cut + 1 < name.size()) {
        const QString head = name.left(cut) + u'.';
        QString tail = name.mid(cut + 1).trimmed();
        const QString family = head == u"before." ? u"on."_s : closestWord(head, families);
        // "on-fire" and "exit-count" are an author's own; "on take" and "exit-north" are slips.
        const bool fitsFamily = *separator == u'.' || *separator == u' ' || findDirection(tail) ||
                                findings.definition.vocabulary().verb(tail);
        if (!family.isEmpty() && fitsFamily)
            return family + tail.replace(u' ', u'.');
    }
    if (kind && isPlace(*kind) && name.size() > 1 && findDirection(name))
        return u"exit."_s + name;
    if (name == u"desc" || name == u"image" || name == u"alias")
        return name == u"desc" ? u"description"_s : name == u"image" ? u"img"_s : u"aliases"_s;
    return findings.closest(name, plain);
}

bool isGiven(const Usage& usage, const QString& name)
{
    return usage.stated.contains(name) || usage.written.contains(name) || usage.scriptWords.contains(name);
}

bool isUsed(const Usage& usage, const QString& name)
{
    return usage.read.contains(name) || usage.written.contains(name) || usage.scriptWords.contains(name);
}

void reportSuspect(Findings& findings, const Site& site, const QString& meant)
{
    if (meant == site.name()) {
        if (!findings.hasUnknownBase(site.object)) {
            findings.warning(site, Tr::tr("\"%1\" means nothing to an object whose base is %2")
                                       .arg(site.name(), site.object.isEmpty()
                                                             ? Tr::tr("verb or relation")
                                                             : findings.definition.base(site.object)));
        }
        return;
    }
    // Beside the real thing, it is a property of its own.
    const Stated real = findings.definition.stated(site.object, meant);
    if (real && real.source->sheet().id == site.object)
        return;
    Problem& problem =
        findings.warning(site, Tr::tr("\"%1\" is not built in, and no rule uses it").arg(brief(site.name())) +
                                   didYouMean(meant));
    if (meant != u"id" && meant != u"patch")
        offerName(problem, site, meant);
}

void reportUnset(Findings& findings, const QString& name, const std::vector<Usage::Use>& uses,
                 const QStringList& given)
{
    const bool isRule = name.startsWith(u"rule.");
    QString meant = findings.closest(name, given);
    if (meant.isEmpty() && !isRule)
        meant = meantName(findings, name, std::nullopt);
    for (const auto& [site, line] : uses) {
        const QString message = isRule ? Tr::tr("no object has \"%1\"")
                                       : Tr::tr("\"%1\" is read here, but no sheet or rule sets it");
        Problem& problem = findings.add(isRule ? Severity::Error : Severity::Warning, site, line,
                                        message.arg(brief(name)) + didYouMean(meant));
        offerWord(problem, site, line, name, meant);
    }
}

void checkVerbRuleName(Findings& findings, const Site& site)
{
    static const QStringList otherWords{u"thing"_s, u"with"_s, u"to"_s,   u"at"_s,  u"from"_s,
                                        u"about"_s, u"for"_s,  u"into"_s, u"onto"_s};
    const Definition& definition = findings.definition;
    QStringList parts = site.name().split(u'.');
    const QString verb = parts[1];
    const QString word = parts.mid(2).join(u'.');
    const auto report = [&](Severity severity, const QString& message, qsizetype part, const QString& meant) {
        parts[part] = meant;
        Problem& problem = findings.add(severity, site, nameLine, message + didYouMean(meant));
        if (!meant.isEmpty())
            offerName(problem, site, parts.join(u'.'));
    };
    if (verb != u"any" && !definition.vocabulary().verb(verb)) {
        const auto& verbs = definition.vocabulary().verbs();
        const auto byWord =
            std::ranges::find_if(verbs, [&](const VerbInfo& each) { return each.words.contains(verb); });
        report(Severity::Error, Tr::tr("unknown verb \"%1\"").arg(brief(verb)), 1,
               byWord == verbs.end() ? findings.closest(verb, findings.verbNames()) : byWord->id);
        return;
    }
    if (word.isEmpty() || verb == u"ask" || verb == u"any" || !definition.currentId(word).isEmpty() ||
        definition.builtInBase(word) || definition.vocabulary().relation(word) || otherWords.contains(word))
        return;
    if (verb != u"go" && !findDirection(word))
        report(Severity::Error, Tr::tr("unknown object \"%1\"").arg(brief(word)), 2,
               findings.closestId(word));
    else if (const QString meant = meantDirection(word); !meant.isEmpty())
        report(Severity::Warning, Tr::tr("\"%1\" is no direction").arg(word), 2, meant);
}

void checkEventName(Findings& findings, const Site& site)
{
    static const QStringList events{u"start"_s, u"arrive"_s, u"leave"_s, u"step"_s, u"unstep"_s, u"minute"_s};
    const QString event = site.name().section(u'.', 1);
    if (!events.contains(event)) {
        const QString meant = closestWord(event, events);
        Problem& problem =
            findings.error(site, Tr::tr("unknown event \"%1\"").arg(brief(event)) +
                                     (meant.isEmpty() ? Tr::tr("; the events are %1").arg(events.join(u", "))
                                                      : didYouMean(meant)));
        if (!meant.isEmpty())
            offerName(problem, site, u"when."_s + meant);
    } else if ((event == u"arrive" || event == u"leave") && !isPlace(site.kind) &&
               !findings.hasUnknownBase(site.object)) {
        findings.warning(site, Tr::tr("\"%1\" runs only on a place, so it never runs here").arg(site.name()));
    }
}

} // namespace

bool isBuiltInName(const QString& name)
{
    static const QSet<QString> names = [] {
        QSet<QString> all{u"id"_s, u"ws."_s, u"the-name"_s, u"a-name"_s, u"is-are"_s, u"it-them"_s};
        for (const PropertyInfo& info : allProperties())
            all.insert(info.name);
        return all;
    }();
    return names.contains(name) || names.contains(name.left(name.indexOf(u'.') + 1));
}

QString meantDirection(const QString& word)
{
    static const QStringList realWords{u"forth"_s, u"mouth"_s, u"youth"_s, u"worth"_s, u"nest"_s,
                                       u"rest"_s,  u"test"_s,  u"mast"_s,  u"feast"_s, u"beast"_s,
                                       u"town"_s,  u"dawn"_s,  u"drown"_s, u"fast"_s,  u"past"_s,
                                       u"last"_s,  u"cast"_s,  u"wet"_s,   u"eat"_s};
    if (findDirection(word) || realWords.contains(word))
        return {};
    QStringList names;
    for (const Direction& direction : directions()) {
        if (direction.name.size() > 3)
            names << direction.name;
    }
    return closestWord(word, names);
}

void checkOwnProperty(Context& context, const Site& site)
{
    static const QStringList telling{u"map"_s,      u"tiles"_s,  u"overlay"_s, u"between"_s,
                                     u"schedule"_s, u"wander"_s, u"intro"_s};
    const QString& name = site.name();
    Usage& usage = context.usage;
    if (name.startsWith(u"ws.")) {
        context.findings.warning(site, Tr::tr("names that start with \"ws.\" are the engine's own"));
        return;
    }
    if (context.findings.definition.places().size() > 1 && site.value().size() < 100)
        usage.ownValues.insert(context.findings.definition.currentId(fold(site.value().section(u' ', 0, 0))));

    const std::pair key(name, static_cast<int>(site.kind));
    auto meant = context.meantNames.constFind(key);
    if (meant == context.meantNames.cend()) {
        usage.stated.insert(name);
        const bool isMisplaced = name.startsWith(u"exit.") || isRuleName(name) || telling.contains(name);
        meant = context.meantNames.insert(key, isMisplaced ? name
                                               : isBuiltInName(name)
                                                   ? QString()
                                                   : meantName(context.findings, name, site.kind));
    }
    if (!meant->isEmpty())
        usage.suspects.emplace_back(site, *meant);
}

void checkReplyName(Findings& findings, const Site& site)
{
    static const QStringList names = [] {
        QStringList all;
        for (const StockReply& reply : stockReplies())
            all << u"reply."_s + reply.name;
        return all;
    }();
    if (names.contains(site.name()))
        return;
    const QString meant = findings.closest(site.name(), names);
    Problem& problem = findings.warning(
        site, Tr::tr("no stock reply is named \"%1\"").arg(brief(site.name().section(u'.', 1))) +
                  didYouMean(meant));
    if (!meant.isEmpty())
        offerName(problem, site, meant);
}

void checkRuleName(Context& context, const Site& site)
{
    if (site.name().startsWith(u"rule."))
        context.usage.stated.insert(site.name());
    else if (site.name().startsWith(u"when."))
        checkEventName(context.findings, site);
    else
        checkVerbRuleName(context.findings, site);
}

void checkNames(Context& context)
{
    Findings& findings = context.findings;
    const Usage& usage = context.usage;
    for (const auto& [site, meant] : usage.suspects) {
        if (!isUsed(usage, site.name()))
            reportSuspect(findings, site, meant);
    }
    QStringList given = usage.stated.values() + usage.written.keys();
    given.sort();
    QStringList used = usage.read.keys() + usage.written.keys();
    used.sort();
    used.removeDuplicates();
    for (const QString& name : used) {
        if (isBuiltInName(name) && !name.startsWith(u"rule."))
            continue;
        if (!isGiven(usage, name)) {
            reportUnset(findings, name, usage.read.value(name), given);
        } else if (!usage.read.contains(name) && !usage.stated.contains(name) &&
                   !usage.scriptWords.contains(name)) {
            const QString meant = name.size() > 4 ? meantName(findings, name, std::nullopt) : QString();
            for (const auto& [site, line] :
                 meant.isEmpty() ? std::vector<Usage::Use>() : usage.written.value(name)) {
                const QString message =
                    Tr::tr("\"%1\" is set here, but is not built in, and nothing reads it").arg(name);
                offerWord(findings.warning(site, message + didYouMean(meant), line), site, line, name, meant);
            }
        }
    }
}

} // namespace ws::checking
