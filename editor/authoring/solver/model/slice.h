#pragma once

#include "editor/authoring/solver/model/rule_facts.h"
#include "editor/authoring/solver/solver.h"

namespace ws::solver {

struct Premises {
    /// The player may do the worst as well as the best, as a search for dead ends must allow.
    bool isCareless = false;
    /// A guess that is good for finding a win, since a win is replayed with the scripts.
    bool ignoresScripts = false;
};

/// The part of a world on which an ending can depend. The search leaves the rest as the sheets have it.
class Slice {
public:
    /// `sheets` is the world with nothing played.
    Slice(const State& sheets, Premises premises);

    const State& sheets() const { return m_sheets; }
    bool isCareless() const { return m_premises.isCareless; }
    bool matters(const Id& sheet) const;
    bool tracks(const Id& sheet, const QString& property) const;
    /// The things that matter, sorted.
    const QStringList& things() const { return m_sortedThings; }
    /// Every rule, each marked with whether it is relevant.
    const std::vector<RuleFacts>& rules() const { return m_rules; }
    /// Calls `visit` with each read on which a relevant effect depends.
    void forEachRead(const std::function<void(const RuleFacts&, const Read&)>& visit) const;
    void forEachEffect(const std::function<void(const RuleFacts&, const Effect&)>& visit) const;

    /// Whether its sheet says yes, or a rule may set it to anything but no.
    bool mayHave(const Id& sheet, const QString& property) const;
    /// Whether it may keep the player off its tile for good.
    bool mayBlock(const Id& sheet) const;
    /// Whether it is a character whose schedule has more than one spot.
    bool roams(const Id& sheet) const { return m_roamers.contains(sheet); }
    bool hasDarkness() const { return m_hasDarkness; }
    bool hasMaps() const { return m_hasMaps; }
    /// Whether a timer or `when.minute` matters.
    bool hasDeadlines() const { return m_hasDeadlines; }
    /// Whether the hour matters.
    bool hasClock() const { return m_hasClock; }
    /// Why what rules can do is not known. Then everything matters, and nothing can be proved.
    const std::optional<Remark>& opacity() const { return m_opacity; }

private:
    void findOpacity();
    void seed();
    void grow();
    void include(const Subjects& things);
    void includeSurroundings(const Id& sheet);
    void includeHidingPlaces(const Subjects& things);
    void track(const Subjects& who, const QString& property);
    bool isRelevant(const RuleFacts& rule, const Effect& effect) const;
    bool isRelevantWrite(const Effect& effect) const;
    bool isRelevantMove(const Effect& effect) const;
    bool isLikeWaiting(const RuleFacts& rule) const;
    bool mayCancelSomething(const RuleFacts& rule) const;
    void adopt(RuleFacts& rule, Effect& effect);
    void adopt(const Read& read);
    void includeNouns(const RuleFacts& rule, const Effect& effect);
    bool anyMatters(const Subjects& who) const;

    const State& m_sheets;
    Premises m_premises;
    std::vector<RuleFacts> m_rules;
    Resolver m_resolver;
    QStringList m_allThings;
    Subjects m_things;
    QStringList m_sortedThings;
    QStringList m_unvisited;
    QHash<QString, Subjects> m_tracked;
    QHash<QString, Subjects> m_switchedOn;
    /// For each verb, the owners of its rules that act.
    QHash<QString, QSet<Id>> m_actors;
    QSet<Id> m_roamers;
    Subjects m_limitedHolders;
    std::optional<Remark> m_opacity;
    bool m_hasHidingPlaces = false;
    bool m_hasDarkness = false;
    bool m_hasMaps = false;
    bool m_hasDeadlines = false;
    bool m_hasClock = false;
    bool m_hasGrown = false;
};

/// Whether the engine itself decides something by this property.
bool isMechanical(const QString& property);

} // namespace ws::solver
