#pragma once

#include "core/sim/action.h"
#include "editor/authoring/solver/model/slice.h"

namespace ws::solver {

/// Finds the relevant rules that a command may set off.
class Triggers {
public:
    explicit Triggers(const Slice& slice);

    /// The object's relevant rules.
    const std::vector<const RuleFacts*>& of(const Id& sheet) const;
    bool has(const Id& sheet, Occasion occasion) const;
    /// Whether it matters when `mover` comes onto its tile or leaves it.
    bool feels(const Id& sheet, const Id& mover) const;

    /// Whether a rule may stop the action or act on it, if the player does it in `place`.
    bool guards(const State& state, const Id& place, const Action& action) const;
    /// Whether a rule may act on it.
    bool acts(const State& state, const Id& place, const Action& action) const;
    /// The rules for this verb that may run with this noun, wherever it may be.
    std::vector<const RuleFacts*> onVerbFor(const Id& sheet, const QString& verb, bool mayMove) const;

private:
    bool finds(const State& state, const Id& place, const Action& action, bool onlyActing) const;

    const State& m_sheets;
    QHash<Id, std::vector<const RuleFacts*>> m_byOwner;
    std::vector<const RuleFacts*> m_ofPlacesAndGame;
    std::vector<const RuleFacts*> m_none;
};

} // namespace ws::solver
