#pragma once

#include "editor/authoring/solver/model/triggers.h"

namespace ws::solver {

/// What a search must follow one by one after all.
struct Demotions {
    QSet<Id> opens;
    QSet<Id> locks;
    QSet<Id> things;
    bool minutes = false; ///< The clock, while time presses.

    void add(const Demotions& other);
    bool operator==(const Demotions&) const = default;
};

/// Says which moves of which things can be told apart by rules, and which can be merged.
///
/// A thing is *loose* while it is in hand and nothing but `has` cares where it is: that state also stands
/// for those in which it lies anywhere within reach. A door or lid is *plain* if the state in which it is
/// open and unlocked also stands for those in which it is not.
class Traits {
public:
    Traits(const Slice& slice, const Triggers& triggers);

    /// False if nothing was new.
    bool demote(const Demotions& demotions);

    bool keepsMinutes() const { return m_demoted.minutes; }
    bool mayBeLoose(const State& state, const Id& id) const;
    bool isLoose(const State& state, const Id& id) const;
    /// Whether a rule, the light or a capacity can tell this placement from lying about.
    bool isObserved(const State& state, const Id& id, const Placement& placement) const;
    /// Whether what is put there stays put and unnoticed, so that all that matters is getting back to it.
    bool isStash(const State& state, const Id& id, const Placement& placement) const;
    /// Whether a thing that is in it might as well lie beside it.
    bool isBag(const State& state, const Id& holder) const;
    bool wearingMatters(const Id& sheet) const { return m_worn.contains(sheet); }
    bool isMovedByRule(const Id& sheet) const { return m_moved.contains(sheet); }
    bool hasPlainLid(const State& state, const Id& id) const;
    /// And its key is loose.
    bool hasPlainLock(const State& state, const Id& id) const;
    /// Whether it, or what holds it, can change places.
    bool mayMove(const State& state, const Id& id) const;
    /// Whether a rule tells the tiles apart on which the player stands or drops things.
    bool readsTiles() const { return m_readsTiles; }

private:
    void noteEffect(const Effect& effect);
    void noteRead(const RuleFacts& rule, const Read& read);
    void noteThing(const Id& sheet);
    void noteOpenable(const Id& sheet);
    void noteKeyOf(const Id& sheet);
    void demoteAll(const Subjects& who, QSet<Id>& demoted) const;
    bool holdsLight(const State& state, const Id& id) const;
    bool holdsObserved(const State& state, const Id& id) const;

    const Slice& m_slice;
    const Triggers& m_triggers;
    const State& m_sheets;
    std::vector<const Read*> m_sightings;
    Subjects m_watched;
    /// Those that a bag would let the player smuggle past a rule.
    Subjects m_smuggled;
    Subjects m_worn;
    Subjects m_moved;
    Subjects m_lights;
    Demotions m_demoted;
    bool m_hasCapacities = false;
    bool m_readsTiles = false;
};

/// The thing in the player's hands that the `key` or `tool` of `id` asks for.
Id heldToFit(const State& state, const Id& id, QStringView property);

} // namespace ws::solver
