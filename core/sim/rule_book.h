#pragma once

#include "core/rules/syntax.h"
#include "core/state/state.h"

namespace ws {

struct CompiledRule {
    QString name;
    rules::Block statements;
    SourceLocation where; ///< Of the rule's first line.
    quint64 hash = 0;     ///< Of its text.

    SourceLocation lineOf(const rules::Statement& statement) const
    {
        return {where.path, where.line + statement.line};
    }
};
using RulePointer = std::shared_ptr<const CompiledRule>;

/// An `on` or `after` rule, with the parts of its name.
struct VerbRule {
    bool isAfter = false;
    QString verb;
    QString word;
    RulePointer rule;
};

/// The sheets' rules, each parsed once, when it is first wanted.
class RuleBook {
public:
    /// Null if the object has none of that name.
    RulePointer find(const State& state, const Id& id, const QString& name) const;
    /// Valid until the next call.
    const std::vector<VerbRule>& verbRules(const State& state, const Id& id) const;

private:
    void follow(const World& world) const;

    mutable int m_revision = -1;
    mutable QHash<const Property*, RulePointer> m_rules;
    mutable QHash<Id, std::vector<VerbRule>> m_verbRules;
};

} // namespace ws
