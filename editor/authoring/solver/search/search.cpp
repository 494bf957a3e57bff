#include "editor/authoring/solver/search/search.h"

#include "core/sim/clock.h"
#include "editor/authoring/solver/model/blind_spots.h"

namespace ws::solver {

Search::Search(Model& model)
    : m_model(model), m_surveyor(model), m_blindSpot(blindSpotOf(model.slice)), m_doubt(m_blindSpot)
{
    model.budget.forgetBytes();
    m_nodes.emplace_back();
}

int Search::entryFor(const Facts& facts, int position, int area, int minute)
{
    const bool isCalm = m_surveyor.isCalm(facts, area);
    const Snapshot snapshot{facts, isCalm ? area : position, isCalm ? -1 : minute};
    if (const auto known = m_entryNumbers.constFind(snapshot); known != m_entryNumbers.cend())
        return *known;
    constexpr int bytesPerEntry = 200;
    m_model.budget.countBytes(bytesPerEntry + facts.size() * 8);
    m_model.budget.countKnown(++m_unresolved);
    m_entries.push_back({snapshot, isCalm});
    return *m_entryNumbers.insert(snapshot, static_cast<int>(m_entries.size()) - 1);
}

int Search::locate(const State& state)
{
    if (const QString ended = state.get(gameId, u"ended"); !ended.isEmpty())
        return ended == u"won" ? wonGame : lostGame;
    const Placement position = state.placement(state.player());
    return entryFor(m_model.codec.encode(state), m_model.codec.pack(position),
                    m_model.areaOf(state, position), m_model.keepsClock() ? minuteOfDay(state) : -1);
}

int Search::addNode(Node node)
{
    m_model.budget.countBytes(static_cast<qint64>(sizeof(Node)) + node.facts.size() * 8 +
                              node.areas.size() * 4);
    if (node.isCalm)
        m_calmNodes[node.facts].append(nodeCount());
    m_nodes.push_back(std::move(node));
    return nodeCount() - 1;
}

bool Search::resolve(int number)
{
    Entry& entry = m_entries[number];
    if (entry.node != notKnown)
        return true;
    m_model.budget.countState();
    const auto find = [&](const Facts& facts, int area) {
        const QList<int> nodes = m_calmNodes.value(facts);
        const auto found =
            std::ranges::find_if(nodes, [&](int node) { return m_nodes[node].areas.contains(area); });
        return found == nodes.end() ? notKnown : *found;
    };
    Facts facts = entry.snapshot.facts;
    const int position = entry.snapshot.position;
    entry.node = entry.isCalm ? find(facts, position) : addNode({facts, {position}, entry.snapshot.minute});
    if (entry.node == notKnown) {
        auto gathering = std::make_unique<Gathering>();
        const Zone zone = gather(m_surveyor, facts, position, *gathering);
        if (m_model.budget.isSpent())
            return false;
        entry.node = find(facts, zone.areas.first());
        if (entry.node == notKnown)
            entry.node = addNode({.facts = facts, .areas = zone.areas, .isCalm = true});
        if (!gathering->steps.isEmpty())
            entry.gathering = std::move(gathering);
    }
    m_model.budget.countKnown(--m_unresolved);
    return true;
}

void Search::noteDoubt(Node& node, const std::optional<Remark>& doubt)
{
    node.isUncertain |= doubt.has_value();
    if (!m_doubt && !m_model.budget.isSpent())
        m_doubt = doubt;
}

void Search::addEdges(Node& node, const Turnouts& turnouts, Source source)
{
    noteDoubt(node, turnouts.doubt);
    node.isUncertain |= !turnouts.absences.isEmpty();
    m_wanted.things.unite(turnouts.absences);
    const bool keepsClock = m_model.keepsClock();
    if (!node.isCalm && !keepsClock && turnouts.readsClock)
        m_wanted.minutes = node.isUncertain = true;
    for (const Turnout& turnout : turnouts.all) {
        Edge edge{turnout.step, turnout.ending == Ending::Won ? wonGame : lostGame, turnout.needs,
                  turnout.holds};
        if (turnout.ending == Ending::None) {
            if (source == Source::Walks && m_surveyor.isLink(node.facts, turnout) &&
                node.areas.contains(turnout.area))
                continue;
            const Facts facts = Codec::changed(node.facts, turnout.changes);
            if (node.isCalm && keepsClock &&
                m_surveyor.isCalm(facts, turnout.area) == (source == Source::Races))
                continue;
            edge.entry = entryFor(facts, turnout.position, turnout.area, turnout.minute);
        }
        m_dropsOnTiles |=
            m_surveyor.move(edge.step).stand && m_surveyor.move(edge.step).action().verb == u"drop";
        node.edges.push_back(edge);
    }
}

void Search::addMoves(Node& node, const MoveList& list, Source source)
{
    noteDoubt(node, list.doubt);
    for (const int move : list.moves) {
        if (m_model.budget.isSpent())
            return;
        const auto found =
            m_surveyor.turnouts(node.facts, move, node.isCalm ? Pace::Calm : Pace::Hurried, node.minute);
        addEdges(node, *found, source);
        const auto startsRace = [&](const Turnout& turnout) {
            return turnout.ending == Ending::None &&
                   !m_surveyor.isCalm(Codec::changed(node.facts, turnout.changes), turnout.area);
        };
        if (node.isCalm && m_model.keepsClock() && std::ranges::any_of(found->all, startsRace))
            addEdges(node, *m_surveyor.turnouts(node.facts, move, Pace::EveryMinute), Source::Races);
    }
}

/// When each minute counts, so do the minute of the day and every lid that a player may have shut.
void Search::notePressure(Node& node)
{
    const Slice& slice = m_model.slice;
    const State& state = m_surveyor.stage().show({node.facts, node.areas.first(), node.minute});
    if (slice.hasClock() && !m_model.traits.keepsMinutes() &&
        m_model.codec.isPressedByClock(state, node.facts))
        m_wanted.minutes = node.isUncertain = true;
    if (slice.hasMaps() || timingOf(state.definition()) == Timing::Real)
        noteDoubt(
            node,
            Remark{Tr::tr("A day is being counted, or a character is off schedule, on a map or in real time, "
                          "where not every timing is tried.")});
    if (!slice.isCareless() || !m_wanted.opens.isEmpty())
        return;
    for (const Id& id : slice.things()) {
        if (slice.mayHave(id, u"key"_s))
            m_wanted.locks.insert(id);
        if (slice.mayHave(id, u"openable"_s) && m_model.sheets.kind(id) != Kind::Door)
            m_wanted.opens.insert(id);
    }
}

bool Search::expand(int number)
{
    Node& node = m_nodes[number];
    if (node.isExpanded)
        return true;
    node.isUncertain = m_blindSpot.has_value();
    if (number == newGame) {
        addEdges(node, *m_surveyor.starts(), Source::Deeds);
    } else if (!node.isCalm) {
        notePressure(node);
        addMoves(node, *m_surveyor.hurriedMoves(node.facts, node.areas.first()), Source::Deeds);
    }
    for (const int area : node.isCalm ? node.areas : QList<int>()) {
        addMoves(node, *m_surveyor.walks(node.facts, area), Source::Walks);
        addMoves(node, *m_surveyor.deeds(node.facts, area), Source::Deeds);
    }
    if (m_model.budget.isSpent()) {
        node.edges.clear();
        return false;
    }
    node.isExpanded = true;
    node.edges.shrink_to_fit();
    m_model.budget.countBytes(static_cast<qint64>(node.edges.size() * sizeof(Edge)));
    for (const Edge& edge : node.edges) {
        m_hasNewWin |= edge.entry == wonGame;
        if (edge.entry >= 0 && !std::exchange(m_entries[edge.entry].isQueued, true))
            m_frontier.add(edge.entry, m_entries[edge.entry].snapshot);
    }
    return true;
}

bool Search::seekWin()
{
    if (!expand(newGame))
        return false;
    while (!m_hasNewWin) {
        const std::optional<int> next = m_interrupted ? m_interrupted : m_frontier.take();
        m_isExhausted = !next;
        if (!next)
            return false;
        m_interrupted = next;
        if (m_model.budget.isSpent() || !resolve(*next) || !expand(m_entries[*next].node))
            return false;
        m_interrupted.reset();
    }
    return std::exchange(m_hasNewWin, false);
}

std::vector<bool> Search::leadingTo(const std::function<bool(const Node&)>& isGoal) const
{
    std::vector<std::vector<int>> sources(m_nodes.size());
    std::vector<bool> leads(m_nodes.size());
    std::vector<int> waiting;
    for (int number = 0; number < nodeCount(); ++number) {
        for (const Edge& edge : m_nodes[number].edges) {
            if (const int target = targetOf(edge); target >= 0 && target != number)
                sources[target].push_back(number);
        }
        if (isGoal(m_nodes[number]))
            waiting.push_back(number);
    }
    while (!waiting.empty()) {
        const int next = waiting.back();
        waiting.pop_back();
        if (!leads[next])
            waiting.insert(waiting.end(), sources[next].begin(), sources[next].end());
        leads[next] = true;
    }
    return leads;
}

void Search::settle()
{
    const auto leadsTo = [&](const Node& node, int target) {
        return std::ranges::any_of(node.edges, [&](const Edge& edge) { return targetOf(edge) == target; });
    };
    const std::vector<bool> wins = leadingTo([&](const Node& node) { return leadsTo(node, wonGame); });
    const std::vector<bool> isOpen = leadingTo(
        [&](const Node& node) { return !node.isExpanded || node.isUncertain || leadsTo(node, notKnown); });
    for (size_t number = 0; number < m_nodes.size(); ++number)
        m_nodes[number].fate = wins[number] ? Fate::Winnable : isOpen[number] ? Fate::Unknown : Fate::Doomed;
}

bool Search::isIdle(const Edge& edge) const
{
    return !m_winningSteps.contains(edge.step) && putsDown(m_surveyor.move(edge.step).action());
}

Fate Search::judge(int entry)
{
    if (entry < 0)
        return entry == wonGame ? Fate::Winnable : Fate::Doomed;
    struct Visit {
        int entry = 0;
        int from = notKnown;
        int step = -1;
    };
    Frontier frontier;
    std::vector<Visit> visits{{entry}};
    frontier.add(0, m_entries[entry].snapshot);
    QHash<int, Visit> sources;
    bool isCertain = true;
    while (const auto next = frontier.take()) {
        const Visit visit = visits[*next];
        if (!resolve(visit.entry))
            return Fate::Unknown;
        const int number = m_entries[visit.entry].node;
        const Node& node = m_nodes[number];
        if (sources.contains(number) || node.fate == Fate::Doomed)
            continue;
        sources.insert(number, visit);
        if (node.fate != Fate::Winnable && !expand(number))
            return Fate::Unknown;
        const auto wins = [&](const Edge& edge) {
            const int target = targetOf(edge);
            return target == wonGame || (target >= 0 && m_nodes[target].fate == Fate::Winnable);
        };
        if (node.fate == Fate::Winnable || std::ranges::any_of(node.edges, wins)) {
            for (int link = number; link != notKnown; link = sources[link].from) {
                m_nodes[link].fate = Fate::Winnable;
                m_winningSteps.insert(sources[link].step);
            }
            return Fate::Winnable;
        }
        isCertain &= !node.isUncertain;
        for (const Edge& edge : node.edges) {
            if (edge.entry < 0 || sources.contains(targetOf(edge)))
                continue;
            using enum Frontier::Promise;
            frontier.add(static_cast<int>(visits.size()), m_entries[edge.entry].snapshot,
                         m_winningSteps.contains(edge.step) ? High
                         : isIdle(edge)                     ? Low
                                                            : Unknown);
            visits.push_back({edge.entry, number, edge.step});
        }
    }
    for (auto seen = sources.keyBegin(); isCertain && seen != sources.keyEnd(); ++seen)
        m_nodes[*seen].fate = Fate::Doomed;
    return isCertain ? Fate::Doomed : Fate::Unknown;
}

std::optional<std::vector<Edge>> Search::route(int from, int to) const
{
    QHash<int, std::pair<int, Edge>> arrivals{{from, {}}};
    for (std::deque<int> waiting{from}; !waiting.empty() && !arrivals.contains(to); waiting.pop_front()) {
        for (const Edge& edge : m_nodes[waiting.front()].edges) {
            const int target = targetOf(edge);
            if (arrivals.contains(target))
                continue;
            arrivals.insert(target, {waiting.front(), edge});
            if (target >= 0)
                waiting.push_back(target);
        }
    }
    if (!arrivals.contains(to))
        return std::nullopt;
    std::vector<Edge> edges;
    for (int at = to; at != from; at = arrivals[at].first)
        edges.push_back(arrivals[at].second);
    std::ranges::reverse(edges);
    return edges;
}

} // namespace ws::solver
