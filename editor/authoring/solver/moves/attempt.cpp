#include "editor/authoring/solver/moves/attempt.h"

#include "core/sim/clock.h"
#include "core/sim/menu.h"
#include "core/sim/movement.h"
#include "core/sim/scope.h"
#include "editor/authoring/solver/model/verb_shapes.h"

namespace ws::solver {

namespace {

constexpr int mostRunsOfOneMove = 20'000;
constexpr int effortOfOneRun = 20;
constexpr int mostSetsPutDown = 256;

class Attempter {
public:
    Attempter(Model& model, Stage& stage, const Trial& trial)
        : m_model(model), m_stage(stage), m_game(stage.game()), m_state(m_game.state()),
          m_witness(stage.witness()), m_trial(trial), m_move(trial.move)
    {
    }

    Attempt run()
    {
        m_witness.setRecording(true);
        m_attempt.upshots = atEveryHour({});
        if (m_move.kind == Move::Kind::Command && !m_attempt.upshots.empty()) {
            tryWithoutThings();
            noteNamedThings();
        }
        return std::move(m_attempt);
    }

private:
    /// A path through the menus, with the luck that it starts with.
    struct Branch {
        QStringList choices;
        QList<int> luck;
    };

    auto keyOf(const Upshot& upshot) const
    {
        const int position = m_trial.pace == Pace::Calm ? upshot.area : upshot.after.position;
        return upshot.ending == Ending::None ? Snapshot{upshot.after.facts, position, upshot.after.minute}
                                             : Snapshot{{}, -static_cast<int>(upshot.ending)};
    }

    /// Whatever the rules asked for is put out of hand in turn, to see what the outcome hangs on.
    void tryWithoutThings()
    {
        struct Probe {
            QStringList parked;
            QSet<Snapshot> outcomesWithLast;
            Id last;
        };
        QSet<Snapshot> usual;
        std::deque<Probe> probes;
        QSet<QStringList> tried;
        const auto branchOut = [&](const QStringList& parked, const QSet<Snapshot>& outcomes) {
            for (const Id& id : takeLooseAsked()) {
                QStringList more = parked + QStringList{id};
                more.sort();
                if (!parked.contains(id) && !tried.contains(more)) {
                    tried.insert(more);
                    probes.push_back({more, outcomes, id});
                }
            }
        };
        for (const Upshot& upshot : m_attempt.upshots)
            usual.insert(keyOf(upshot));
        branchOut({}, usual);
        m_witness.setRecording(false);
        for (int count = 0; !probes.empty(); ++count, probes.pop_front()) {
            if (count > mostSetsPutDown) {
                doubt(Tr::tr("A rule asks about too many carried things at once."));
                return;
            }
            const Probe& probe = probes.front();
            QSet<Snapshot> outcomes;
            bool isNew = false;
            for (const Upshot& upshot : atEveryHour(probe.parked)) {
                outcomes.insert(keyOf(upshot));
                isNew |= !upshot.changesNothing && upshot.ending != Ending::Lost &&
                         !usual.contains(keyOf(upshot)) && !probe.outcomesWithLast.contains(keyOf(upshot));
            }
            for (const Id& id : isNew ? probe.parked : QStringList())
                m_attempt.absences.insert(sheetOf(id));
            for (Upshot& upshot : m_attempt.upshots) {
                if (!probe.outcomesWithLast.contains(keyOf(upshot)) || outcomes.contains(keyOf(upshot)))
                    continue;
                upshot.needs.insert(probe.last);
                if (probe.parked.size() == 1)
                    upshot.holds.insert(probe.last);
            }
            branchOut(probe.parked, outcomes);
        }
    }

    void noteNamedThings()
    {
        setUp(m_trial.minute, false, {});
        for (const Action& action : m_move.actions) {
            const bool takesInHand = shapeOf(action.verb).takesNounInHand;
            const Id tool = action.verb == u"bolt" ? heldToFit(m_state, action.noun, u"tool") : Id();
            for (Id id : {action.noun, secondThing(action), tool}) {
                while (m_state.isWithin(m_state.location(id), m_state.player()))
                    id = m_state.location(id);
                if (!m_model.traits.isLoose(m_state, id))
                    continue;
                for (Upshot& upshot : m_attempt.upshots) {
                    upshot.needs.insert(id);
                    if (takesInHand && id == action.noun)
                        upshot.holds.insert(id);
                }
            }
        }
    }

    QStringList takeLooseAsked()
    {
        const QSet<Id> asked = m_witness.takeAsked();
        QStringList loose;
        if (!asked.isEmpty())
            setUp(m_trial.minute, false, {});
        std::ranges::copy_if(asked, std::back_inserter(loose),
                             [&](const Id& id) { return m_model.traits.isLoose(m_state, id); });
        loose.sort();
        return loose;
    }

    std::vector<Upshot> atEveryHour(const QStringList& parked)
    {
        m_found.clear();
        m_seen.clear();
        m_witness.takeAsked();
        if (m_trial.minute >= 0 || m_move.kind == Move::Kind::Start || !m_model.slice.hasClock()) {
            throughEveryBranch(m_trial.minute, false, parked);
            return std::move(m_found);
        }
        const int first = m_model.timetable.firstChange();
        bool readsClock = false;
        for (int passed = 0; passed < minutesPerDay && !m_attempt.doubt;) {
            const size_t known = m_found.size();
            const int minute = (first + passed) % minutesPerDay;
            m_witness.takeClockSlack();
            m_seenNow.clear();
            throughEveryBranch(minute, false, parked);
            const std::optional<int> slack = m_witness.takeClockSlack();
            const int length = m_trial.pace == Pace::EveryMinute
                                   ? 1
                                   : std::min(slack.value_or(minutesPerDay), minutesPerDay - passed);
            noteWindow(known, {minute, length});
            readsClock |= slack.has_value();
            passed += length;
        }
        m_attempt.readsClock |= readsClock;
        const Placement& position = m_model.codec.unpack(m_move.position);
        if (!readsClock || !position.tile)
            return std::move(m_found);
        for (const int minute : m_model.timetable.departuresFrom(position.location)) {
            const size_t known = m_found.size();
            m_seenNow.clear();
            throughEveryBranch(minute, true, parked);
            noteWindow(known, {minute, 1});
        }
        return std::move(m_found);
    }

    /// An upshot that was also met in the stretch before or after this one has the longer window.
    void noteWindow(size_t known, Window window)
    {
        for (const size_t index : std::as_const(m_seenNow)) {
            Window& when = m_found[index].when;
            if (index >= known)
                when = window;
            else if (when.length + window.length > minutesPerDay)
                continue;
            else if ((when.from + when.length) % minutesPerDay == window.from)
                when.length += window.length;
            else if ((window.from + window.length) % minutesPerDay == when.from)
                when = {window.from, when.length + window.length};
        }
    }

    void throughEveryBranch(int minute, bool lingering, const QStringList& parked)
    {
        QSet<std::pair<Snapshot, QStringList>> menus;
        for (std::deque<Branch> branches{{m_move.choices, {}}}; !branches.empty(); branches.pop_front()) {
            if (++m_runs > mostRunsOfOneMove || m_model.budget.isSpent()) {
                doubt(Tr::tr("One command can turn out in too many ways."));
                return;
            }
            m_model.budget.countEffort(effortOfOneRun);
            const Branch& branch = branches.front();
            m_witness.beginRun(branch.luck);
            if (!setUp(minute, lingering, parked))
                return;
            const bool isPlayed = play(branch.choices);
            const QList<int>& draws = m_witness.draws();
            m_attempt.isLucky |= !draws.isEmpty();
            QList<int> luck = branch.luck;
            for (; luck.size() < draws.size() && std::ssize(branches) <= mostRunsOfOneMove; luck.append(0)) {
                for (int other = 1; other < draws[luck.size()]; ++other)
                    branches.push_back({branch.choices, luck + QList{other}});
            }
            if (!isPlayed)
                continue;
            const QStringList offered =
                isMenuOpen(m_state) && !m_game.hasEnded() ? choiceKeys(m_state) : QStringList();
            const std::pair menu(record(branch.choices), offered);
            if (offered.isEmpty() || menus.contains(menu))
                continue;
            menus.insert(menu);
            for (const QString& choice : offered)
                branches.push_back({branch.choices + QStringList{choice}, luck});
        }
    }

    /// False if the player cannot get at the move's noun.
    bool setUp(int minute, bool lingering, const QStringList& parked)
    {
        m_parked.clear();
        if (m_move.kind == Move::Kind::Start) {
            m_stage.start();
            return true;
        }
        m_stage.show({m_trial.facts, m_move.position, minute}, lingering);
        const Action action = m_move.action();
        const QStringList nouns{action.noun, secondThing(action)};
        const auto isRoaming = [&](const Id& id) { return m_model.slice.roams(outermost(id)); };
        if (m_model.timetable.hasBusyRoamers() || std::ranges::any_of(nouns, isRoaming))
            m_witness.noteClock();
        Placement position = m_state.placement(m_state.player());
        if (const Region* region =
                m_trial.pace == Pace::Hurried ? nullptr : m_model.regions.regionOf(m_state, position)) {
            position.tile = standFor(m_state, *region, m_move);
            if (!position.tile)
                return false;
            m_stage.stand(position);
        }
        // What is named stays in sight; anything else goes where no rule looks.
        for (const Id& id : parked) {
            const bool isNamed = std::ranges::any_of(
                nouns, [&](const Id& noun) { return noun == id || m_state.isWithin(noun, id); });
            m_parked.append({id, isNamed ? underfoot(m_state) : Placement{gameId, u"in"_s}});
            m_state.place(id, m_parked.last().second);
        }
        return true;
    }

    /// What stands directly in a place and has this thing with it.
    Id outermost(Id id) const
    {
        while (!id.isEmpty() && isThing(m_state.kind(m_state.location(id))) &&
               !m_state.location(id).isEmpty())
            id = m_state.location(id);
        return id;
    }

    /// False if one of the choices was not offered.
    bool play(const QStringList& choices)
    {
        const Id place = here(m_state);
        m_from = m_state.placement(m_state.player());
        m_witness.noteLights();
        if (m_move.kind == Move::Kind::Command)
            m_game.perform(std::vector(m_move.actions.begin(), m_move.actions.end()));
        for (const QString& choice : choices) {
            const int number = numberOfChoice(m_state, choice);
            if (number == 0)
                return false;
            m_witness.noteLights();
            m_game.perform(Action{.verb = u"choose"_s, .count = number});
        }
        if (here(m_state) != place)
            m_witness.noteLights();
        if (!m_witness.sampled().isEmpty())
            doubt(Tr::tr("A random number has too many outcomes to try."), m_witness.sampled());
        return true;
    }

    Snapshot record(const QStringList& choices)
    {
        for (const auto& [id, placement] : std::as_const(m_parked)) {
            if (m_state.placement(id) == placement)
                m_state.place(id, {m_state.player(), u"carried"_s});
        }
        if (m_model.timetable.isTiedToTheMinute(m_state))
            m_witness.noteClock();
        // Whether a roamer who was moved is now off schedule depends on the hour.
        if (std::ranges::any_of(m_model.timetable.roamers(),
                                [&](const Id& id) { return m_model.traits.isMovedByRule(id); }))
            m_witness.noteClock();
        const Placement position = m_state.placement(m_state.player());
        const bool keepsClock = m_model.keepsClock() && m_trial.pace != Pace::Calm;
        const QString ended = m_state.get(gameId, u"ended");
        Upshot upshot{
            {m_stage.capture(), m_model.codec.pack(position), keepsClock ? minuteOfDay(m_state) : -1}};
        upshot.ending = ended.isEmpty() ? Ending::None : ended == u"won" ? Ending::Won : Ending::Lost;
        upshot.choices = choices;
        const bool hasSameFacts = upshot.after.facts == m_trial.facts && m_move.kind == Move::Kind::Command;
        upshot.area = hasSameFacts && position == m_from && m_trial.pace != Pace::Hurried
                          ? m_move.position
                          : m_model.areaOf(m_state, position);
        upshot.changesNothing = hasSameFacts && upshot.area == m_move.position &&
                                upshot.ending == Ending::None && m_trial.pace != Pace::Hurried;

        const Snapshot key = keyOf(upshot);
        if (!m_seen.contains(key)) {
            m_seen.insert(key, m_found.size());
            m_found.push_back(upshot);
        }
        if (const size_t index = m_seen[key]; !m_seenNow.contains(index) && m_found[index].choices == choices)
            m_seenNow.append(index);
        return {key.facts, key.position,
                m_model.slice.hasClock() ? m_model.timetable.minutesToNextChange(minuteOfDay(m_state)) : 0};
    }

    void doubt(const QString& text, const Id& object = {})
    {
        const Id about = object.isEmpty() ? m_move.action().noun : object;
        m_attempt.doubt = m_model.budget.isSpent()
                              ? m_model.budget.reason()
                              : Remark{about.isEmpty() ? text : u"%1: %2"_s.arg(about, text), about};
    }

    Model& m_model;
    Stage& m_stage;
    Game& m_game;
    State& m_state;
    Witness& m_witness;
    const Trial& m_trial;
    const Move& m_move;
    Attempt m_attempt;
    Placement m_from;
    QList<std::pair<Id, Placement>> m_parked;
    std::vector<Upshot> m_found;
    QHash<Snapshot, size_t> m_seen;
    QList<size_t> m_seenNow;
    int m_runs = 0;
};

} // namespace

Attempt attempt(Model& model, Stage& stage, const Trial& trial)
{
    return Attempter(model, stage, trial).run();
}

} // namespace ws::solver
