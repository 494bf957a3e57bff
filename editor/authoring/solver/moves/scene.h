#pragma once

#include "editor/authoring/solver/moves/move.h"

namespace ws::solver {

/// The player's surroundings in one state, and the moves that are listed there.
class Scene {
public:
    Scene(Model& model, const State& state, int position, bool isHurried);

    Model& model;
    const State& state;
    const int position;
    const bool isHurried;
    const Id place;
    const Region* const region;
    std::vector<Move> moves;
    /// Why there may be more moves.
    std::optional<Remark> doubt;

    /// The things that matter in this place at any hour, at any depth, seen or not. Not what the player has.
    QStringList around() const;
    /// Those that the player has, at any depth.
    QStringList held() const;
    bool guards(const Action& action) const { return model.triggers.guards(state, place, action); }
    bool acts(const Action& action) const { return model.triggers.acts(state, place, action); }
    void add(const Action& action, std::optional<QPoint> stand = {});

private:
    void appendWithContents(const Id& id, QStringList& found) const;

    QSet<Move> m_listed;
};

/// Exits, doors, portals, and steps to other regions.
void listWalks(Scene& scene);
/// The moves after which the player can do all that they could before: see Traits.
void listGains(Scene& scene, const QStringList& containers);
/// What the standard verbs can change, but for putting a loose thing in a stash.
void listHandling(Scene& scene);
/// The commands that may set off a rule that acts.
void listRuleMoves(Scene& scene);
/// Joins the moves listed so far into commands with several nouns, which save time.
void listHurriedMoves(Scene& scene);

/// Where the player can leave a loose thing without a rule or the light being any the wiser.
std::vector<std::pair<Id, Placement>> listStashes(const Scene& scene);
/// The loose lights without which the player cannot take back from here what lies there. Nothing if they
/// cannot at all.
std::optional<QStringList> needsToFetch(const Scene& scene, const Placement& stash);
/// The command that takes it from where it lies.
Action fetchingAction(const Id& thing, const Placement& placement);

} // namespace ws::solver
