#pragma once

#include "editor/authoring/check/findings.h"

namespace ws::checking {

/// What a world's rules and scripts do, as far as their text tells. It keeps later stages from
/// complaining of what play will put right.
struct Usage {
    struct Use {
        Site site;
        int line = 0;
    };
    /// The first few places that use each property that is not built in, and each `rule.NAME` whose owner
    /// only play can tell.
    QHash<QString, std::vector<Use>> read;
    QHash<QString, std::vector<Use>> written;
    /// The names of such properties in sheets.
    QSet<QString> stated;
    /// Those that look like slips, each with the name that was perhaps meant.
    std::vector<std::pair<Site, QString>> suspects;

    /// Where a rule looks for, or takes away, an object that has no location.
    std::vector<std::pair<Use, Id>> soughtOffStage;

    QSet<Id> mentioned; ///< By a rule, or as a key or tool.
    QSet<Id> entered;   ///< Where a rule or schedule sends someone, or an exit that a rule sets leads.
    QSet<Id> unlocked;  ///< Whose lock a rule changes, or that it takes away.
    QSet<Id> moved;     ///< Or spawned.
    QSet<Id> summoned;  ///< Moved by its own id.
    QSet<Id> spawned;
    QSet<Id> repainted; ///< Whose tiles a rule changes. The empty id stands for any map.
    QSet<Id> ownValues; ///< The ids in authors' own properties, which a rule may follow.
    bool entersAnywhere = false;
    bool movesAnything = false;
    bool unlocksAnything = false;
    QSet<QString> scriptWords;

    static void note(QHash<QString, std::vector<Use>>& uses, const QString& name, const Use& use)
    {
        constexpr size_t usesKept = 20;
        if (std::vector<Use>& known = uses[name]; known.size() < usesKept)
            known.push_back(use);
    }
};

} // namespace ws::checking
