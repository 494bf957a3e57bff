#include "tests/authoring/solver/brute_force.h"

#include "core/sim/clock.h"
#include "core/sim/hooks.h"
#include "core/sim/menu.h"
#include "core/sim/paths.h"
#include "core/sim/scope.h"
#include "core/state/internals.h"

#include <span>

namespace ws::test {
namespace {

/// All but those that the sheets rule out for good and that no rule of the small worlds waits for.
std::vector<Action> actionsOn(const State& state, const Id& noun, const QStringList& seen)
{
    static const std::vector<std::pair<QString, QStringList>> verbsByFlag{
        {u"portable"_s, {u"take"_s, u"drop"_s}},
        {u"openable"_s, {u"open"_s, u"close"_s}},
        {u"key"_s, {u"lock"_s, u"unlock"_s}},
        {u"wearable"_s, {u"wear"_s, u"unwear"_s}},
        {u"switchable"_s, {u"switch-on"_s, u"switch-off"_s}},
        {u"tieable"_s, {u"untie"_s}},
        {u"tool"_s, {u"unbolt"_s}},
        {u"on.pull"_s, {u"pull"_s}},
        {u"on.talk"_s, {u"talk"_s}}};
    std::vector<Action> actions;
    for (const auto& [flag, verbs] : verbsByFlag) {
        for (const QString& verb : state.flag(noun, flag) ? verbs : QStringList()) {
            const bool takesSecond = flag == u"key" || flag == u"tool";
            actions.push_back({verb, noun});
            if (takesSecond && seen.contains(state.get(noun, flag)))
                actions.push_back({verb, noun, state.get(noun, flag)});
        }
    }
    for (const Id& second : state.flag(noun, u"portable") ? seen : QStringList()) {
        if (second == noun)
            continue;
        for (const QString& relation : relationsHeldBy(state, second))
            actions.push_back({u"put"_s, noun, second, relation});
        if (state.kind(second) == Kind::Npc)
            actions.push_back({u"give"_s, noun, second});
        if (state.flag(noun, u"tieable"))
            actions.push_back({u"tie"_s, noun, second});
        if (state.flag(noun, u"tool"))
            actions.push_back({u"bolt"_s, noun, second});
    }
    return actions;
}

} // namespace

QString stepName(const Action& action)
{
    const bool walks = action.verb == u"go" || action.verb == u"step" || action.verb == u"go-to";
    return walks ? u"go"_s : QString(action.verb + u' ' + action.noun).trimmed();
}

BruteForce::BruteForce(const std::shared_ptr<const World>& world, bool keepsClock, int mostStates)
    : m_game(world, Timing::Turns), m_state(m_game.state()), m_keepsClock(keepsClock),
      m_hasMinuteRules(!world->definition().having(u"when.minute"_s).empty()), m_nodes(1)
{
    m_game.setTextsWanted(false);
    m_game.hooks().chance = [this](const Id&, int) { return decide(2) == 0; };
    m_game.hooks().draw = [this](const Id&, qint64 lowest, qint64 highest) {
        return lowest + decide(static_cast<int>(highest - lowest + 1));
    };
    withAllLuck([&] {
        m_game.start(1);
        arriveFrom(0, {});
    });
    for (int node = 1; node < stateCount(); ++node) {
        if (stateCount() > mostStates)
            return;
        expand(node);
    }
    m_isWhole = true;
    spreadWins();
}

int BruteForce::decide(int ways)
{
    m_ways.append(ways);
    return m_luck.value(m_ways.size() - 1);
}

/// Counts through the draws as an odometer does.
void BruteForce::withAllLuck(const std::function<void()>& play)
{
    m_luck.clear();
    do {
        m_ways.clear();
        play();
        m_luck.resize(m_ways.size());
        while (!m_luck.isEmpty() && ++m_luck.last() == m_ways[m_luck.size() - 1])
            m_luck.removeLast();
    } while (!m_luck.isEmpty());
}

QString BruteForce::keyOf(const State& state) const
{
    static const QSet<QString> unread{u"ws.seed"_s, u"ws.draws"_s, u"facing"_s, u"visited"_s, u"day"_s};
    if (const QString ended = state.get(gameId, u"ended"); !ended.isEmpty())
        return ended;
    QStringList parts;
    for (const auto& [id, values] : state.overlay().values.asKeyValueRange()) {
        for (const auto& [name, value] : values.asKeyValueRange()) {
            if (name.startsWith(timerPrefix))
                parts << id + name + QString::number(value.toLongLong() - absoluteMinute(state));
            else if (!unread.contains(name) && (m_keepsClock || name != u"time"))
                parts << id + u'.' + name + u'=' + value;
        }
    }
    for (const auto& [id, at] : state.overlay().placements.asKeyValueRange()) {
        if (at != state.definition().placement(id))
            parts << id + u' ' + at.relation + u' ' + at.location +
                         (at.tile ? writePoint(*at.tile) : QString());
    }
    parts.sort();
    return parts.join(u';');
}

std::vector<BruteForce::Command> BruteForce::commands() const
{
    std::vector<Command> all{{{u"wait"_s}}, {{u"look"_s}}};
    for (int choice = 1; choice <= m_game.menu().size(); ++choice)
        all.push_back({{.verb = u"choose"_s, .count = choice}});
    for (const Exit& exit : exitsOf(m_state, here(m_state)))
        all.push_back({{.verb = u"go"_s, .way = exit.way}});
    for (const QPoint side : sides) {
        if (tilesOf(m_state, here(m_state)))
            all.push_back({{.verb = u"step"_s, .way = directionOf(side)->name}});
    }
    QStringList seen = m_state.ids();
    seen.removeIf([&](const Id& id) {
        return id == m_state.player() || !isThing(m_state.kind(id)) || !canSee(m_state, id);
    });
    std::vector<Action> actions;
    for (const Id& noun : std::as_const(seen)) {
        std::ranges::copy(actionsOn(m_state, noun, seen), std::back_inserter(actions));
        if (m_state.kind(noun) == Kind::Door && !m_state.get(noun, u"between").isEmpty())
            all.push_back({{u"go"_s, noun}});
    }
    // "take lamp and key" saves a minute.
    const bool isHurried = m_hasMinuteRules || !m_state.timerOwners().empty();
    for (const Action& action : actions) {
        all.push_back({action});
        for (const Action& other : actions) {
            if (isHurried && other.noun != action.noun && other.verb == action.verb &&
                other.second == action.second && other.way == action.way && action.verb != u"pull" &&
                action.verb != u"talk")
                all.push_back({action, other});
        }
    }
    return all;
}

void BruteForce::arriveFrom(int node, const QString& step)
{
    m_game.takeEvents();
    int& number = m_numbers[keyOf(m_state)];
    if (number == 0) {
        number = stateCount();
        m_nodes.push_back({m_state.overlay(), !isMenuOpen(m_state) && !m_game.hasEnded(), m_game.hasEnded(),
                           m_state.get(gameId, u"ended") == u"won"});
    }
    if (number != node)
        m_nodes[number].arrivals.emplace_back(node, step);
}

void BruteForce::expand(int node)
{
    if (m_nodes[node].hasEnded)
        return;
    m_game.resume(std::exchange(m_nodes[node].overlay, {}));
    const State::Mark mark = m_state.mark();
    const bool isTimeless = !m_keepsClock && m_state.timerOwners().empty();
    for (const Command& command : commands()) {
        withAllLuck([&] {
            m_game.perform(command);
            const auto isTime = [](const Change& change) { return change.name == u"time"; };
            if (isTimeless && std::ranges::all_of(std::span(m_state.journal()).subspan(mark), isTime))
                m_game.takeEvents();
            else
                arriveFrom(node, stepName(command.front()));
            m_state.rewind(mark);
        });
    }
}

void BruteForce::spreadWins()
{
    for (QList<int> waiting = m_numbers.contains(u"won"_s) ? QList{m_numbers[u"won"_s]} : QList<int>();
         !waiting.isEmpty();) {
        for (const auto& [from, step] : m_nodes[waiting.takeLast()].arrivals) {
            if (!std::exchange(m_nodes[from].wins, true))
                waiting.append(from);
        }
    }
}

std::optional<bool> BruteForce::canWinFrom(const State& state) const
{
    const int number = m_numbers.value(keyOf(state));
    return number == 0 ? std::nullopt : std::optional(m_nodes[number].wins);
}

bool BruteForce::hasDeadEnd() const
{
    return isWinnable() &&
           std::ranges::any_of(m_nodes, [](const Node& node) { return node.isAtRest && !node.wins; });
}

QSet<QString> BruteForce::fatalSteps() const
{
    QSet<QString> steps;
    for (const Node& node : m_nodes) {
        for (const auto& [from, step] : node.arrivals) {
            if (node.isAtRest && !node.wins && m_nodes[from].wins && from != 0)
                steps.insert(step);
        }
    }
    return steps;
}

} // namespace ws::test
