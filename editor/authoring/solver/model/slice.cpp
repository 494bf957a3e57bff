#include "editor/authoring/solver/model/slice.h"

#include "core/sim/paths.h"
#include "core/state/internals.h"
#include "editor/authoring/solver/model/blind_spots.h"
#include "editor/authoring/solver/model/verb_shapes.h"

namespace ws::solver {

bool isMechanical(const QString& property)
{
    static const QStringList names =
        u"open locked portable wearable tieable pushable tool holds capacity openable transparent key light "
        "switchable solid to follow schedule wander dark entry ended minute script ws.removed"_s.split(u' ');
    return names.contains(property) || property.startsWith(u"exit.") || property.startsWith(u"ws.cell.") ||
           property.startsWith(u"ws.searched.");
}

Slice::Slice(const State& sheets, Premises premises)
    : m_sheets(sheets), m_premises(premises), m_rules(readRules(sheets)), m_resolver(sheets, {})
{
    for (const Id& id : sheets.ids()) {
        if (isThing(sheets.kind(id)))
            m_allThings.append(id);
    }
    for (const RuleFacts& rule : m_rules) {
        for (const Effect& effect : rule.effects) {
            if (effect.kind == Effect::Kind::Add ||
                (effect.kind == Effect::Kind::Set && isYes(effect.value.value_or(u"yes"_s))))
                m_switchedOn[effect.name].add(effect.who);
            if (effect.kind == Effect::Kind::Timer)
                m_switchedOn[timerPrefix + effect.name].add(effect.who);
        }
    }
    for (const Id& id : sheets.having(u"schedule"_s)) {
        const std::vector<ScheduleEntry> entries = parseSchedule(sheets.get(id, u"schedule")).entries;
        if (std::ranges::any_of(entries,
                                [&](const ScheduleEntry& entry) { return entry.spot != entries[0].spot; }))
            m_roamers.insert(id);
    }
    findOpacity();
    seed();
    grow();
    std::ranges::copy_if(m_allThings, std::back_inserter(m_sortedThings),
                         [&](const Id& id) { return matters(id); });
}

void Slice::findOpacity()
{
    if (!m_premises.ignoresScripts)
        m_opacity = scriptThatMayAct(m_sheets);
    const auto large = std::ranges::find_if(m_rules, &RuleFacts::isTooLarge);
    if (!m_opacity && large != m_rules.end()) {
        m_opacity = remarkOn(m_sheets, large->owner, large->property,
                             Tr::tr("This rule runs too many others to be followed."));
    }
}

void Slice::seed()
{
    for (const Id& place : m_sheets.definition().places()) {
        m_hasDarkness |= mayHave(place, u"dark"_s);
        m_hasMaps |= m_sheets.kind(place) == Kind::Map;
    }
    include(m_opacity ? Subjects::all() : Subjects::only(m_sheets.player()));
    const QStringList ways{u"portable"_s, u"tieable"_s, u"tool"_s, u"schedule"_s, u"follow"_s, u"wander"_s};
    for (const Id& id : m_allThings) {
        const Kind kind = m_sheets.kind(id);
        const bool shines = m_hasDarkness && mayHave(id, u"light"_s);
        const bool obstructs =
            m_hasMaps && (mayHave(id, u"pushable"_s) ||
                          (mayBlock(id) &&
                           std::ranges::any_of(ways, [&](const QString& way) { return mayHave(id, way); })));
        if (kind == Kind::Door || kind == Kind::Portal || shines || obstructs)
            include(Subjects::only(id));
        if (shines) {
            track(Subjects::only(id), u"active"_s);
            includeHidingPlaces(Subjects::only(id));
        }
    }
}

void Slice::grow()
{
    do {
        m_hasGrown = false;
        while (!m_unvisited.isEmpty())
            includeSurroundings(m_unvisited.takeLast());
        for (RuleFacts& rule : m_rules) {
            for (Effect& effect : rule.effects) {
                if (!effect.isRelevant && isRelevant(rule, effect))
                    adopt(rule, effect);
            }
        }
    } while (m_hasGrown);
}

bool Slice::matters(const Id& sheet) const
{
    return m_things.contains(sheet) || !isThing(m_sheets.kind(sheet));
}

bool Slice::anyMatters(const Subjects& who) const
{
    return who.any || std::ranges::any_of(who.ids, [&](const Id& id) { return matters(id); });
}

bool Slice::tracks(const Id& sheet, const QString& property) const
{
    if (const auto tracked = m_tracked.constFind(property);
        tracked != m_tracked.cend() && tracked->contains(sheet))
        return true;
    if (m_opacity && !property.startsWith(u"ws.") && property != u"facing" && property != u"visited")
        return true;
    return isMechanical(property) && matters(sheet) && !(property == u"solid" && roams(sheet));
}

bool Slice::mayHave(const Id& sheet, const QString& property) const
{
    const auto written = m_switchedOn.constFind(property);
    return m_sheets.flag(sheet, property) || (written != m_switchedOn.cend() && written->contains(sheet));
}

bool Slice::mayBlock(const Id& sheet) const
{
    return m_hasMaps && sheet != m_sheets.player() && mayHave(sheet, u"solid"_s) && !roams(sheet) &&
           !givesWay(m_sheets, sheet);
}

void Slice::include(const Subjects& things)
{
    if (m_things.any)
        return;
    for (const Id& id : things.any ? m_allThings : things.ids.values()) {
        if (!matters(id))
            m_unvisited.append(id);
    }
    m_hasGrown |= m_things.add(things);
}

void Slice::includeSurroundings(const Id& sheet)
{
    include(Subjects::only(m_sheets.location(sheet)));
    for (const QString& property : {u"key"_s, u"tool"_s, u"follow"_s})
        include(m_resolver.ofKind(m_sheets.reference(sheet, property)));
    if (mayHave(sheet, u"schedule"_s) && !std::exchange(m_hasClock, true))
        m_hasGrown = true;
    if (isCareless() &&
        (mayHave(sheet, u"portable"_s) || mayHave(sheet, u"tieable"_s) || mayHave(sheet, u"tool"_s)))
        includeHidingPlaces(Subjects::only(sheet));
    if (mayHave(sheet, u"capacity"_s)) {
        const QStringList contents = m_sheets.children(sheet);
        include({.ids = {contents.begin(), contents.end()}});
        m_hasGrown |= m_limitedHolders.add(Subjects::only(sheet));
        if (sheet == m_sheets.player())
            includeHidingPlaces({});
    }
}

/// When the floor is not as good as any other place to leave a thing, the other places matter.
void Slice::includeHidingPlaces(const Subjects& things)
{
    const auto attaches = [&](const Id& id) { return mayHave(id, u"tieable"_s) || mayHave(id, u"tool"_s); };
    if (things.any ? std::ranges::any_of(m_allThings, attaches) : std::ranges::any_of(things.ids, attaches))
        include(Subjects::all());
    if (std::exchange(m_hasHidingPlaces, true))
        return;
    for (const Id& id : m_allThings) {
        if (mayHave(id, u"holds"_s))
            include(Subjects::only(id));
    }
}

void Slice::track(const Subjects& who, const QString& property)
{
    m_hasGrown |= m_tracked[property].add(who);
}

bool Slice::isRelevant(const RuleFacts& rule, const Effect& effect) const
{
    using enum Effect::Kind;
    if (rule.occasion == Occasion::Timer && !mayHave(rule.owner, timerPrefix + rule.property.mid(5)))
        return false;
    if (m_opacity)
        return true;
    switch (effect.kind) {
    case Set:
    case Add:
        return isRelevantWrite(effect);
    case Move:
    case Spawn:
        return isRelevantMove(effect);
    case Timer:
    case Cancel:
        return m_tracked.value(timerPrefix + effect.name).overlaps(effect.who);
    case Pass:
        return m_hasDeadlines || (m_hasClock && !isLikeWaiting(rule));
    case Menu:
        return m_hasDeadlines && matters(rule.owner) && rule.acts;
    case Stop:
        return rule.acts || mayCancelSomething(rule);
    case Call:
        return false;
    default:
        return true;
    }
}

bool Slice::isRelevantWrite(const Effect& effect) const
{
    static const QStringList unblocks{u"solid"_s, u"wander"_s, u"follow"_s, u"schedule"_s};
    if (m_tracked.value(effect.name).overlaps(effect.who))
        return true;
    if (effect.name == u"time" || effect.name == u"day")
        return (m_hasClock || m_hasDeadlines) && effect.who.contains(gameId);
    return isMechanical(effect.name) &&
           (anyMatters(effect.who) || (m_hasMaps && unblocks.contains(effect.name)));
}

bool Slice::isRelevantMove(const Effect& effect) const
{
    return anyMatters(effect.who) || m_limitedHolders.overlaps(effect.destination) ||
           std::ranges::any_of(effect.who.ids, [&](const Id& id) { return mayBlock(id); });
}

/// Whether the time that the rule lets pass is all that comes of its command, and `wait` does the same.
bool Slice::isLikeWaiting(const RuleFacts& rule) const
{
    return rule.isOnVerb() && !rule.acts && !shapeOf(rule.verb).changesState && !mayCancelSomething(rule) &&
           !m_actors.contains(u"wait"_s) && !m_actors.contains(u"any"_s);
}

bool Slice::mayCancelSomething(const RuleFacts& rule) const
{
    if (!rule.isOnVerb() || !matters(rule.owner))
        return false;
    const VerbShape shape = shapeOf(rule.verb);
    if (shape.changesState && rule.occasion == Occasion::Before)
        return true;
    const bool meetsOthers = !isThing(m_sheets.kind(rule.owner)) || shape.mostNouns == 2;
    const auto isCancelled = [&](const QSet<Id>& actors) {
        return std::ranges::any_of(actors, [&](const Id& actor) {
            return meetsOthers || actor == rule.owner || !isThing(m_sheets.kind(actor));
        });
    };
    return rule.verb == u"any"
               ? !m_actors.isEmpty()
               : isCancelled(m_actors.value(rule.verb)) || isCancelled(m_actors.value(u"any"_s));
}

void Slice::adopt(RuleFacts& rule, Effect& effect)
{
    using enum Effect::Kind;
    effect.isRelevant = m_hasGrown = true;
    for (const size_t read : effect.reads)
        adopt(rule.reads[read]);
    if (rule.isOnVerb() && (rule.verb == u"drop" || rule.verb == u"take" || rule.verb == u"any"))
        includeHidingPlaces(isThing(m_sheets.kind(rule.owner)) ? Subjects::only(rule.owner)
                                                               : Subjects::all());
    if (effect.kind == Stop || effect.kind == Loop) {
        rule.stops = true;
        // It may let the verb through only with a noun that could have been left out.
        if (const VerbShape shape = shapeOf(rule.verb);
            effect.looksAtNouns && shape.mostNouns > shape.fewestNouns)
            includeNouns(rule, effect);
        return;
    }
    rule.acts = true;
    include(Subjects::only(rule.owner));
    includeNouns(rule, effect);
    if (!effect.isOfNoun && effect.kind != Pass)
        include(effect.who);
    if (effect.kind == Move || effect.kind == Spawn)
        include(effect.destination);
    if (effect.kind == Set && (effect.name == u"key" || effect.name == u"tool" || effect.name == u"follow"))
        include(effect.value ? m_resolver.ofKind(fold(*effect.value)) : Subjects::all());
    m_hasClock |= effect.kind == Timer && effect.value;
    if (rule.isOnVerb())
        m_actors[rule.verb].insert(rule.owner);
    if (rule.occasion == Occasion::After && (rule.verb == u"any" || rule.verb.startsWith(u"switch-")))
        track(isThing(m_sheets.kind(rule.owner)) ? Subjects::only(rule.owner) : Subjects::all(), u"active"_s);
    if (rule.occasion == Occasion::Timer)
        track(Subjects::only(rule.owner), timerPrefix + rule.property.mid(5));
    if (rule.isTimeDriven()) {
        m_hasDeadlines = true;
        includeHidingPlaces(Subjects::all());
    }
}

void Slice::adopt(const Read& read)
{
    if (!read.isOfNoun)
        include(read.who);
    include(read.holders);
    if (read.kind == Read::Kind::Window) {
        m_hasClock = true;
    } else if (read.kind == Read::Kind::Property) {
        m_hasClock |= (read.name == u"time" || read.name == u"day") && read.who.contains(gameId);
        track(read.who, read.name);
    } else if (read.kind == Read::Kind::Anywhere || read.holders.overlaps(m_resolver.places())) {
        includeHidingPlaces(read.who);
    }
}

/// A rule that acts on just any noun makes every thing a way to set it off.
void Slice::includeNouns(const RuleFacts& rule, const Effect& effect)
{
    if (rule.occasion == Occasion::Step && !effect.isOfNoun)
        include(effect.bindings.noun);
    if (!rule.isOnVerb() || rule.verb == u"go")
        return;
    const VerbShape shape = shapeOf(rule.verb);
    const Subjects named = m_resolver.ofKind(rule.word);
    int known = (isThing(m_sheets.kind(rule.owner)) ? 1 : 0);
    for (const Subjects* nouns : {&named, &effect.bindings.noun, &effect.bindings.second}) {
        if (nouns->any)
            continue;
        include(*nouns);
        known +=
            nouns->isEmpty() || nouns->contains(rule.owner) || (nouns != &named && nouns->overlaps(named))
                ? 0
                : 1;
    }
    const bool needsMore = known < shape.fewestNouns || (known < shape.mostNouns && effect.looksAtNouns) ||
                           (known == 0 && effect.looksAtVerb && rule.verb == u"any");
    if (needsMore && !(effect.isOfNoun && known + 1 >= shape.mostNouns))
        include(Subjects::all());
}

void Slice::forEachEffect(const std::function<void(const RuleFacts&, const Effect&)>& visit) const
{
    for (const RuleFacts& rule : m_rules) {
        for (const Effect& effect : rule.effects) {
            if (effect.isRelevant)
                visit(rule, effect);
        }
    }
}

void Slice::forEachRead(const std::function<void(const RuleFacts&, const Read&)>& visit) const
{
    for (const RuleFacts& rule : m_rules) {
        std::set<size_t> reads;
        for (const Effect& effect : rule.effects) {
            if (effect.isRelevant)
                reads.insert(effect.reads.begin(), effect.reads.end());
        }
        for (const size_t read : reads)
            visit(rule, rule.reads[read]);
    }
}

} // namespace ws::solver
