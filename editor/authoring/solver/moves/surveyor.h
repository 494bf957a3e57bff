#pragma once

#include "editor/authoring/solver/moves/attempt.h"
#include "editor/authoring/solver/moves/recall.h"

namespace ws::solver {

/// An Upshot, for any state in which its move turns out so.
struct Turnout {
    Facts changes;
    int position = 0;
    int area = 0;
    int minute = -1;
    Ending ending = Ending::None;
    int step = 0;  ///< The move, with its choices and hours.
    int needs = 0; ///< By Surveyor::things(); 0 is none.
    int holds = 0;
};

/// An Attempt, without the upshots that change nothing.
struct Turnouts {
    std::vector<Turnout> all;
    QSet<Id> absences;
    std::optional<Remark> doubt;
    bool readsClock = false;
};

struct MoveList {
    std::vector<int> moves;
    std::optional<Remark> doubt;
};

/// A walk between two areas that changes nothing else and needs nothing.
struct Link {
    int from = 0;
    int to = 0;
    int step = 0;
};

/// The areas among which the player can go to and fro by links.
struct Zone {
    QList<int> areas; ///< The one that was asked about first, and neighbours near each other.
    std::vector<Link> links;
};

/// The areas to which `next` leads in any number of steps, with `from` itself.
QSet<int> reachedFrom(const QMultiHash<int, int>& next, int from);

/// Says what can be done in a snapshot and how it turns out, asking the engine only what is new.
class Surveyor {
public:
    explicit Surveyor(Model& model);

    Model& model() { return m_model; }
    Stage& stage() { return m_stage; }
    const Move& move(int number) const { return m_moves[number]; }
    const QStringList& things(int number) const { return m_things[number]; }
    bool isLucky(int step) const { return m_luckySteps.contains(step); }

    /// Whether the player can wait there for any hour, and nothing changes.
    bool isCalm(const Facts& facts, int area);
    std::shared_ptr<const MoveList> walks(const Facts& facts, int area);
    std::shared_ptr<const MoveList> gains(const Facts& facts, int area);
    /// All but the walks.
    std::shared_ptr<const MoveList> deeds(const Facts& facts, int area);
    std::shared_ptr<const MoveList> hurriedMoves(const Facts& facts, int position);
    std::shared_ptr<const Turnouts> turnouts(const Facts& facts, int move, Pace pace, int minute = -1);
    std::shared_ptr<const Turnouts> starts();

    bool isLink(const Facts& facts, const Turnout& turnout);
    std::vector<Link> linksFrom(const Facts& facts, int area);
    Zone zoneOf(const Facts& facts, int area);

private:
    enum class Listing { Walks, Gains, Deeds, Hurried };
    std::shared_ptr<const MoveList> list(Listing listing, const Facts& facts, int position);
    Turnouts tryOut(const Trial& trial);
    int numberOf(const QSet<Id>& things);

    Model& m_model;
    Stage m_stage;
    Interner<Move> m_moves;
    Interner<QStringList> m_things;
    QSet<int> m_luckySteps;
    /// What may hold a gain while the player has it.
    QStringList m_containers;
    bool m_minutesAct = false;
    Recall<MoveList> m_lists;
    Recall<Turnouts> m_turnouts;
    Recall<std::pair<bool, bool>> m_pressures;
};

} // namespace ws::solver
