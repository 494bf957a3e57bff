#include "editor/authoring/solver/model/blind_spots.h"

#include "core/sim/game.h"
#include "core/sim/movement.h"
#include "core/sim/routes.h"

namespace ws::solver {

namespace {

std::optional<Remark> cosmeticScriptThatMatters(const Slice& slice)
{
    const State& sheets = slice.sheets();
    for (const Id& id : sheets.having(u"script"_s)) {
        if (!sheets.flag(id, u"cosmetic"))
            continue;
        if (slice.mayBlock(id))
            return remarkOn(sheets, id, u"script"_s,
                            Tr::tr("%1 is solid, so its script may put it in the player's way.").arg(id));
        bool isRead = false;
        slice.forEachRead([&](const RuleFacts&, const Read& read) {
            const bool isOwn = read.kind == Read::Kind::Property &&
                               (read.name == u"facing" || !findProperty(read.name, sheets.kind(id)));
            isRead |= read.who.contains(id) && (isOwn || read.name == u"x" || read.name == u"y");
        });
        if (isRead)
            return remarkOn(sheets, id, u"script"_s,
                            Tr::tr("A rule reads what the cosmetic script of %1 may change.").arg(id));
    }
    return std::nullopt;
}

/// A box around each walk that its schedule has it take on that map.
bool mayCrossOnSchedule(const State& sheets, const Id& id, const Spot& trigger)
{
    const std::vector<ScheduleEntry> entries = parseSchedule(sheets.get(id, u"schedule")).entries;
    for (size_t index = 0; index < entries.size(); ++index) {
        const Spot& from = entries[index].spot;
        const Spot& to = entries[(index + 1) % entries.size()].spot;
        const auto start = from.tile ? from.tile : arrivalTile(sheets, from.place, id);
        if (from.place != trigger.place || !start)
            continue;
        PathQuery query{from.place, id,           *start, QRect(to.tile.value_or(*start), QSize(1, 1)),
                        false,      npcPathBudget};
        const Path path =
            to.place == from.place ? findPath(sheets, query) : pathOutTowards(sheets, query, to.place);
        QRect box(*start, *start);
        for (const QPoint tile : path.value_or(QList<QPoint>()))
            box |= QRect(tile, tile);
        if (box.contains(trigger.tile.value_or(*start)))
            return true;
    }
    return false;
}

bool mayStepOn(const Slice& slice, const Id& id, const Id& trigger, const Subjects& moved)
{
    const State& sheets = slice.sheets();
    const bool wanders = slice.mayHave(id, u"wander"_s);
    if (slice.mayHave(id, u"follow"_s))
        return true;
    if (!wanders && !slice.roams(id))
        return false;
    if (moved.contains(id) || moved.contains(trigger) || (wanders && slice.mayHave(id, u"schedule"_s)))
        return true;
    const Placement at = sheets.placement(trigger);
    if (!wanders)
        return mayCrossOnSchedule(sheets, id, {at.location, at.tile});
    const Placement home = sheets.placement(id);
    return home.location == at.location && home.tile && at.tile &&
           (*home.tile - *at.tile).manhattanLength() <= sheets.number(id, u"wander");
}

std::optional<Remark> walkerThatMatters(const Slice& slice)
{
    const State& sheets = slice.sheets();
    QStringList characters = sheets.ids();
    characters.removeIf([&](const Id& id) { return sheets.kind(id) != Kind::Npc; });
    Subjects moved;
    for (const RuleFacts& rule : slice.rules()) {
        for (const Effect& effect : rule.effects) {
            if (effect.kind == Effect::Kind::Move || effect.kind == Effect::Kind::Spawn)
                moved.add(effect.who);
        }
    }
    std::optional<Remark> found;
    slice.forEachEffect([&](const RuleFacts& rule, const Effect& effect) {
        for (const Id& id : rule.occasion == Occasion::Step && !found ? characters : QStringList()) {
            if (effect.bindings.noun.contains(id) && mayStepOn(slice, id, rule.owner, moved))
                found = remarkOn(sheets, rule.owner, rule.property,
                                 Tr::tr("%1 may walk over %2 at any moment.").arg(id, rule.owner));
        }
    });
    slice.forEachRead([&](const RuleFacts& rule, const Read& read) {
        for (const Id& id : !found && (read.name == u"x" || read.name == u"y") ? characters : QStringList()) {
            if (read.who.contains(id) && (givesWay(sheets, id) || slice.roams(id)))
                found = remarkOn(sheets, rule.owner, rule.property,
                                 Tr::tr("This rule asks on which tile %1 is, who walks about.").arg(id));
        }
    });
    return found;
}

std::optional<Remark> raceThatIsNotTimed(const Slice& slice)
{
    const State& sheets = slice.sheets();
    if (!slice.hasMaps() && timingOf(sheets.definition()) == Timing::Turns)
        return std::nullopt;
    const auto timed = std::ranges::find_if(
        slice.rules(), [](const RuleFacts& rule) { return rule.acts && rule.isTimeDriven(); });
    if (timed == slice.rules().end())
        return std::nullopt;
    return remarkOn(
        sheets, timed->owner, timed->property,
        Tr::tr("This rule races the player on a map or in real time, where not every timing is tried."));
}

} // namespace

Remark remarkOn(const State& sheets, const Id& id, const QString& property, const QString& text)
{
    if (const Stated stated = sheets.definition().stated(id, property))
        return {text, id, stated.where(), property};
    const std::vector<SheetRef> own = sheets.definition().sheetsOf(id);
    return {text, id, own.empty() ? std::nullopt : std::optional(own.front().where())};
}

std::optional<Remark> scriptThatMayAct(const State& sheets)
{
    for (const Id& id : sheets.having(u"script"_s)) {
        if (!sheets.flag(id, u"cosmetic"))
            return remarkOn(
                sheets, id, u"script"_s,
                Tr::tr("The script of %1 may do anything. If it only moves and draws its own object, "
                       "add \"cosmetic: yes\".")
                    .arg(id));
    }
    return std::nullopt;
}

std::optional<Remark> blindSpotOf(const Slice& slice)
{
    if (slice.opacity())
        return slice.opacity();
    if (auto script = scriptThatMayAct(slice.sheets()))
        return script;
    for (const auto find : {cosmeticScriptThatMatters, walkerThatMatters, raceThatIsNotTimed}) {
        if (auto found = find(slice))
            return found;
    }
    return std::nullopt;
}

} // namespace ws::solver
