#include "player/window/things.h"

#include "core/parser/grammar.h"
#include "core/parser/interpreter.h"
#include "core/sim/naming.h"
#include "core/sim/scope.h"
#include "player/runtime/pilot.h"

#include <QRegularExpression>
#include <algorithm>

namespace ws {
namespace {

using Lines = std::vector<ThingsLine>;

constexpr size_t mostLinesInSection = 300;

/// How it is held, where the nesting alone does not say.
QString howHeld(const State& state, const Id& id)
{
    const Placement placement = state.placement(id);
    const Kind holder = state.kind(placement.location);
    if (placement.relation == u"carried" || placement.location.isEmpty() || isPlace(holder))
        return {};
    if (isCharacter(holder))
        return u" (%1)"_s.arg(placement.relation);
    // A bare "on" would read as switched on.
    return u" (%1 %2)"_s.arg(parser::relationPhrase(state, placement.relation),
                             objectPronoun(state, placement.location));
}

void addThings(Lines& lines, const State& state, const QStringList& ids, int depth)
{
    for (const Id& id : ids) {
        if (lines.size() >= mostLinesInSection)
            return;
        if (id == state.player() || !canSee(state, id))
            continue;
        lines.push_back({depth, capitalised(shownName(state, id)) + howHeld(state, id), id});
        if (!isPlace(state.kind(id)))
            addThings(lines, state, state.children(id), depth + 1);
    }
}

Lines carriedLines(const State& state)
{
    Lines lines;
    addThings(lines, state, state.children(state.player()), 1);
    if (lines.empty())
        lines.push_back({1, Tr::tr("Nothing")});
    return lines;
}

Lines nearLines(const State& state, const QRect& tilesInSight)
{
    const Spot spot = playerSpot(state);
    std::vector<std::pair<int, Id>> byDistance;
    for (const Id& id : thingsIn(state, spot.place)) {
        const std::optional<QPoint> tile = spot.tile ? state.tileIn(id, spot.place) : std::nullopt;
        const bool isBareGateway =
            state.kind(id) == Kind::Portal && tile && !state.definition().stated(state.sheetOf(id), u"name");
        if (!isBareGateway && (!tile || tilesInSight.contains(*tile)))
            byDistance.emplace_back(tile ? (*tile - *spot.tile).manhattanLength() : 0, id);
    }
    std::sort(byDistance.begin(), byDistance.end());
    Lines lines;
    for (const auto& [distance, id] : byDistance)
        addThings(lines, state, {id}, 1);
    return lines;
}

Lines exitLines(const State& state)
{
    const QString description = state.get(here(state), u"description");
    Lines lines;
    for (const Exit& exit : exitsOf(state, here(state))) {
        // A word that the place does not mention is magic, and for the player to find.
        const auto isMentioned = [&] {
            return description.contains(QRegularExpression(
                uR"(\b%1\b)"_s.arg(QRegularExpression::escape(exit.way)),
                QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption));
        };
        if (exit.place.isEmpty() || !(findDirection(exit.way) || isMentioned()))
            continue;
        QString text = capitalised(exit.way);
        if (state.flag(exit.place, u"visited"))
            text = Tr::tr("%1 – %2").arg(text, shownName(state, exit.place));
        lines.push_back({1, text, {}, {.verb = u"go"_s, .way = exit.way}});
    }
    return lines;
}

/// The author's verbs that need no thing, such as `sleep`.
Lines verbLines(const State& state)
{
    Lines lines;
    for (const VerbInfo& verb : state.definition().vocabulary().verbs()) {
        const auto answers = [&](const Id& id) {
            return !state.get(id, u"on."_s + verb.id).isEmpty() ||
                   !state.get(id, u"after."_s + verb.id).isEmpty();
        };
        if (!verb.builtIn && (answers(here(state)) || answers(gameId)))
            lines.push_back({1, labelFor(state, {.verb = verb.id}), {}, {.verb = verb.id}});
    }
    return lines;
}

} // namespace

std::vector<ThingsLine> thingsLines(const State& state, const QRect& tilesInSight)
{
    std::vector<std::pair<QString, Lines>> sections = {{Tr::tr("Carrying"), carriedLines(state)},
                                                       {Tr::tr("Here"), nearLines(state, tilesInSight)},
                                                       {Tr::tr("Exits"), exitLines(state)}};
    // In a room the exits are the only way to move, and so come first.
    if (state.kind(here(state)) != Kind::Map)
        std::reverse(sections.begin(), sections.end());
    sections.emplace_back(Tr::tr("You could"), verbLines(state));

    Lines lines;
    for (const auto& [heading, section] : sections) {
        if (section.empty())
            continue;
        lines.push_back({0, heading});
        lines.insert(lines.end(), section.begin(), section.end());
    }
    return lines;
}

} // namespace ws
