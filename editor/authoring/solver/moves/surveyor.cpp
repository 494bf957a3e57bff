#include "editor/authoring/solver/moves/surveyor.h"

#include "core/sim/scope.h"
#include "editor/authoring/solver/moves/scene.h"

namespace ws::solver {

QSet<int> reachedFrom(const QMultiHash<int, int>& next, int from)
{
    QSet<int> reached;
    for (QList<int> waiting{from}; !waiting.isEmpty();) {
        if (const int area = waiting.takeLast(); !reached.contains(area)) {
            reached.insert(area);
            waiting += next.values(area);
        }
    }
    return reached;
}

Surveyor::Surveyor(Model& model)
    : m_model(model), m_stage(model), m_lists(model, m_stage), m_turnouts(model, m_stage),
      m_pressures(model, m_stage)
{
    m_things({});
    std::ranges::copy_if(model.slice.things(), std::back_inserter(m_containers), [&](const Id& id) {
        return model.sheets.kind(id) != Kind::Door &&
               std::ranges::any_of(std::array{u"holds"_s, u"openable"_s, u"wearable"_s},
                                   [&](const QString& name) { return model.slice.mayHave(id, name); });
    });
    m_minutesAct =
        model.slice.opacity() || std::ranges::any_of(model.slice.rules(), [](const RuleFacts& rule) {
            return rule.acts && rule.occasion == Occasion::Minute;
        });
}

int Surveyor::numberOf(const QSet<Id>& things)
{
    QStringList sorted = things.values();
    sorted.sort();
    return m_things(sorted);
}

bool Surveyor::isCalm(const Facts& facts, int area)
{
    const Slice& slice = m_model.slice;
    if (!slice.hasClock() && !slice.hasDeadlines())
        return true;
    const Action wait{u"wait"_s};
    const auto [isPressed, waitingActs] = *m_pressures(area, facts, [&] {
        const State& state = m_stage.show({facts, area});
        return std::pair(m_model.codec.isPressed(state, facts),
                         slice.hasClock() && m_model.triggers.acts(state, here(state), wait));
    });
    if (isPressed || (!m_minutesAct && !waitingActs))
        return !isPressed;
    const auto waited = turnouts(facts, m_moves({{wait}, area}), Pace::Calm);
    return waited->all.empty() && waited->absences.isEmpty() && !waited->doubt;
}

std::shared_ptr<const MoveList> Surveyor::list(Listing listing, const Facts& facts, int position)
{
    return m_lists(qint64{position} * 4 + static_cast<int>(listing), facts, [&] {
        constexpr int effortOfListing = 50;
        constexpr int effortOfOneFact = 5;
        m_model.budget.countEffort(std::max<qint64>(effortOfListing, effortOfOneFact * facts.size()));
        Scene scene(m_model, m_stage.show({facts, position}), position, listing == Listing::Hurried);
        if (listing == Listing::Gains)
            listGains(scene, m_containers);
        if (listing == Listing::Walks || listing == Listing::Hurried)
            listWalks(scene);
        if (listing == Listing::Deeds || listing == Listing::Hurried) {
            listHandling(scene);
            listRuleMoves(scene);
        }
        if (listing == Listing::Hurried)
            listHurriedMoves(scene);
        MoveList list{.doubt = scene.doubt};
        for (const Move& move : scene.moves)
            list.moves.push_back(m_moves(move));
        return list;
    });
}

std::shared_ptr<const MoveList> Surveyor::walks(const Facts& facts, int area)
{
    return list(Listing::Walks, facts, area);
}

std::shared_ptr<const MoveList> Surveyor::gains(const Facts& facts, int area)
{
    return list(Listing::Gains, facts, area);
}

std::shared_ptr<const MoveList> Surveyor::deeds(const Facts& facts, int area)
{
    return list(Listing::Deeds, facts, area);
}

std::shared_ptr<const MoveList> Surveyor::hurriedMoves(const Facts& facts, int position)
{
    return list(Listing::Hurried, facts, position);
}

Turnouts Surveyor::tryOut(const Trial& trial)
{
    Attempt tried = attempt(m_model, m_stage, trial);
    Turnouts found{{}, std::move(tried.absences), std::move(tried.doubt), tried.readsClock};
    for (const Upshot& upshot : tried.upshots) {
        if (upshot.changesNothing)
            continue;
        Move step = trial.move;
        step.choices = upshot.choices;
        step.when = upshot.when;
        found.all.push_back({Codec::changes(trial.facts, upshot.after.facts), upshot.after.position,
                             upshot.area, upshot.after.minute, upshot.ending, m_moves(step),
                             numberOf(upshot.needs), numberOf(upshot.holds)});
        if (tried.isLucky)
            m_luckySteps.insert(found.all.back().step);
    }
    constexpr qint64 bytesPerTurnout = 150;
    m_model.budget.countBytes(std::ssize(found.all) * bytesPerTurnout);
    return found;
}

std::shared_ptr<const Turnouts> Surveyor::turnouts(const Facts& facts, int move, Pace pace, int minute)
{
    const qint64 question = (qint64{move} * 3 + static_cast<int>(pace)) * (minutesPerDay + 1) + minute + 1;
    return m_turnouts(question, facts, [&] { return tryOut({facts, m_moves[move], pace, minute}); });
}

std::shared_ptr<const Turnouts> Surveyor::starts()
{
    return std::make_shared<const Turnouts>(tryOut({{}, {.kind = Move::Kind::Start}, Pace::Hurried}));
}

bool Surveyor::isLink(const Facts& facts, const Turnout& turnout)
{
    return turnout.changes.isEmpty() && turnout.ending == Ending::None && turnout.needs == 0 &&
           isCalm(facts, turnout.area);
}

std::vector<Link> Surveyor::linksFrom(const Facts& facts, int area)
{
    std::vector<Link> links;
    const auto list = walks(facts, area);
    for (const int move : list->moves) {
        const auto found = turnouts(facts, move, Pace::Calm);
        for (const Turnout& turnout : found->all) {
            if (isLink(facts, turnout))
                links.push_back({area, turnout.area, turnout.step});
        }
    }
    return links;
}

Zone Surveyor::zoneOf(const Facts& facts, int area)
{
    Zone zone;
    QSet<int> seen;
    QMultiHash<int, int> sources;
    for (QList<int> waiting{area}; !waiting.isEmpty() && !m_model.budget.isSpent();) {
        const int next = waiting.takeLast();
        if (seen.contains(next))
            continue;
        seen.insert(next);
        zone.areas.append(next);
        for (const Link& link : linksFrom(facts, next)) {
            zone.links.push_back(link);
            sources.insert(link.to, link.from);
            waiting.append(link.to);
        }
    }
    const QSet<int> leadsBack = reachedFrom(sources, area);
    zone.areas.removeIf([&](int other) { return !leadsBack.contains(other); });
    std::erase_if(zone.links, [&](const Link& link) { return !leadsBack.contains(link.to); });
    return zone;
}

} // namespace ws::solver
