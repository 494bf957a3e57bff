#include "editor/authoring/solver/replay/pilot.h"

#include "core/sim/clock.h"
#include "core/sim/menu.h"

namespace ws::solver {

namespace {
constexpr int mostReplans = 400;
/// Outcomes that no luck explains: a script, or someone in the way.
constexpr int mostSurprises = 30;
} // namespace

Pilot::Pilot(Search& search, quint64 seed)
    : m_search(search), m_surveyor(search.surveyor()), m_model(search.model()), m_seed(seed),
      m_game(startGame(m_model.world, seed)), m_state(m_game->state())
{
}

void Pilot::give(const Command& command)
{
    perform(*m_game, command);
    m_commands.append(command);
}

int Pilot::area()
{
    return m_model.areaOf(m_state, m_state.placement(m_state.player()));
}

bool Pilot::isCalm()
{
    const int entry = m_search.locate(m_state);
    return entry >= 0 && m_search.entry(entry).isCalm;
}

Action Pilot::inRealIds(Action action) const
{
    const QHash<Id, Id> names = m_model.codec.spawnedNames(m_state);
    action.noun = names.key(action.noun, action.noun);
    action.second = names.key(action.second, action.second);
    return action;
}

/// From corner to corner, so that the game's own shortest way cannot tread on anything.
void Pilot::standReady(const Move& move)
{
    const Placement position = m_state.placement(m_state.player());
    const Region* region = m_model.regions.regionOf(m_state, position);
    if (!region || !position.tile || (!move.stand && region->crossings.empty()))
        return;
    const auto stand = standFor(m_state, *region, move);
    if (!stand || stand == position.tile)
        return;
    // One who comes out on an icon stands beside the region.
    const QPoint start =
        region->contains(*position.tile) ? *position.tile : region->beside(*position.tile).value_or(*stand);
    QList<QPoint> corners = region->crossings.empty() ? QList{*stand} : region->waypoints(start, *stand);
    if (!region->crossings.empty() && start != position.tile)
        corners.prepend(start);
    for (const QPoint corner : std::as_const(corners))
        give({{{.verb = u"go-to"_s, .tile = corner}}});
}

/// The first is no wait at all. Someone may still be on their way, or in the player's.
std::vector<Command> Pilot::waitsFor(const Window& window) const
{
    std::vector<Command> waits;
    if (window.contains(minuteOfDay(m_state)))
        waits = {{}, {{{.verb = u"wait"_s, .count = 2}}}};
    constexpr int timeToArrive = 20;
    for (const int late : {0, timeToArrive, window.length - 1}) {
        if (window.length < minutesPerDay && late < window.length)
            waits.push_back({.until = (window.from + late) % minutesPerDay});
    }
    return waits;
}

bool Pilot::make(Move move, bool isLucky, const Test& turnedOutRight)
{
    for (Action& action : move.actions)
        action = inRealIds(action);
    const bool mayWait = move.kind == Move::Kind::Command && isCalm();
    if (mayWait)
        standReady(move);
    const auto play = [&](const Command& wait) {
        if (wait.until || !wait.actions.isEmpty())
            give(wait);
        if (!move.actions.isEmpty())
            give({move.actions});
        for (const QString& choice : std::as_const(move.choices)) {
            if (choiceKeys(m_state).contains(choice))
                give({.choice = choice});
        }
        return turnedOutRight();
    };
    const std::vector<Command> waits = mayWait ? waitsFor(move.when) : std::vector<Command>(1);
    m_hasMetLuck |= isLucky;
    if (isLucky)
        return play(waits.front());
    const State::Mark mark = m_state.mark();
    const qsizetype given = m_commands.size();
    for (const Command& wait : waits) {
        if (play(wait))
            return true;
        m_state.rewind(mark);
        m_commands.resize(given);
    }
    ++m_surprises;
    return play(waits.front());
}

std::optional<std::vector<Link>> Pilot::linksTo(int goal)
{
    const Facts facts = m_model.codec.encode(m_state);
    const int start = area();
    QHash<int, Link> arrivals{{start, {}}};
    for (std::deque<int> waiting{start}; !waiting.empty() && !arrivals.contains(goal); waiting.pop_front()) {
        for (const Link& link : m_surveyor.linksFrom(facts, waiting.front())) {
            if (!arrivals.contains(link.to)) {
                arrivals.insert(link.to, link);
                waiting.push_back(link.to);
            }
        }
    }
    if (!arrivals.contains(goal))
        return std::nullopt;
    std::vector<Link> links;
    for (int at = goal; at != start; at = arrivals[at].from)
        links.insert(links.begin(), arrivals[at]);
    return links;
}

bool Pilot::walkTo(int position)
{
    for (int tries = 0; tries < mostReplans && m_surprises < mostSurprises && !m_game->hasEnded(); ++tries) {
        const int goal = m_model.areaOf(m_state, m_model.codec.unpack(position));
        if (area() == goal)
            return true;
        const auto links = isCalm() ? linksTo(goal) : std::nullopt;
        if (!links)
            return false;
        for (const Link& link : *links) {
            if (!make(m_surveyor.move(link.step), m_surveyor.isLucky(link.step),
                      [&] { return area() == link.to; }))
                break;
        }
    }
    return false;
}

bool Pilot::goAndMake(const Move& move, bool isLucky, const Test& turnedOutRight)
{
    if (move.kind == Move::Kind::Start || walkTo(move.position))
        return make(move, isLucky, turnedOutRight);
    m_surprises += m_hasMetLuck ? 0 : 1;
    return false;
}

void Pilot::gatherAt(int entry, const Id& except)
{
    const Gathering* gathering = m_search.entry(entry).gathering.get();
    for (const int step : gathering ? gathering->steps : QList<int>()) {
        const Move& move = m_surveyor.move(step);
        const Action action = move.action();
        if (except.isEmpty() || (action.noun != except && action.second != except))
            goAndMake(move, m_surveyor.isLucky(step), [] { return true; });
    }
}

void Pilot::arrive()
{
    m_entry = m_search.locate(m_state);
    if (m_entry >= 0 && m_search.resolve(m_entry) && m_search.entry(m_entry).gathering) {
        gatherAt(m_entry, {});
        m_entry = m_search.locate(m_state);
    }
    m_node = m_entry < 0 ? m_entry : m_search.resolve(m_entry) ? m_search.entry(m_entry).node : notKnown;
}

bool Pilot::follow(const Edge& edge)
{
    return goAndMake(m_surveyor.move(edge.step), m_surveyor.isLucky(edge.step),
                     [&] { return m_search.locate(m_state) == edge.entry; });
}

bool Pilot::reach(int goal)
{
    for (int tries = 0; tries < mostReplans && m_surprises < mostSurprises && m_node >= 0 && m_node != goal;
         ++tries) {
        auto route = m_search.route(m_node, goal);
        if (!route && goal == wonGame && m_entry >= 0 && m_search.judge(m_entry) == Fate::Winnable)
            route = m_search.route(m_node, goal);
        if (!route || m_model.budget.isSpent())
            return false;
        for (const Edge& edge : *route) {
            follow(edge);
            arrive();
            if (m_node != m_search.targetOf(edge))
                break;
        }
    }
    return m_node == goal;
}

bool Pilot::leaveBehind(const Id& thing, const Placement& stash, const std::vector<Edge>& edges)
{
    const auto anyhow = [] { return true; };
    const Action action = placingAction(m_model.sheets, thing, stash);
    const bool isLeft = std::ranges::any_of(m_search.node(m_node).areas, [&](int area) {
        const Placement position = m_model.codec.unpack(area);
        const Region* region = m_model.regions.regionOf(m_state, position);
        const Move move{{action}, area, stash.tile};
        const bool isThere =
            stash.location == position.location || m_state.isWithin(stash.location, position.location);
        const auto stand = isThere && region ? standFor(m_state, *region, move) : std::nullopt;
        return isThere && (!region || (stand && region->contains(*stand))) && goAndMake(move, false, anyhow);
    });
    for (auto edge = edges.begin(); isLeft && edge != edges.end(); ++edge) {
        if (!goAndMake(m_surveyor.move(edge->step), m_surveyor.isLucky(edge->step), anyhow))
            return false;
        if (edge + 1 != edges.end())
            gatherAt(edge->entry, thing);
    }
    return isLeft;
}

void Pilot::closeMenu()
{
    if (isMenuOpen(m_state))
        give({{{u"look"_s}}});
}

bool withEachSeed(Search& search, const std::function<bool(Pilot&)>& fly)
{
    constexpr quint64 mostSeeds = 3000;
    constexpr quint64 seedsWithoutLuck = 3;
    constexpr qsizetype mostCommands = 100'000;
    qsizetype commands = 0;
    bool hasMetLuck = false;
    for (quint64 seed = 1; seed <= (hasMetLuck ? mostSeeds : seedsWithoutLuck); ++seed) {
        if (commands > mostCommands || search.model().budget.isSpent())
            break;
        Pilot pilot(search, seed);
        if (fly(pilot))
            return true;
        hasMetLuck |= pilot.hasMetLuck();
        commands += pilot.commands().size();
    }
    return false;
}

} // namespace ws::solver
