#include "core/sim/rule_book.h"

#include "core/rules/parse.h"
#include "core/sim/dice.h"

namespace ws {

void RuleBook::follow(const World& world) const
{
    if (std::exchange(m_revision, world.revision()) != world.revision()) {
        m_rules.clear();
        m_verbRules.clear();
    }
}

RulePointer RuleBook::find(const State& state, const Id& id, const QString& name) const
{
    follow(state.world());
    const Stated stated = state.definition().stated(state.sheetOf(id), name);
    if (!stated)
        return nullptr;
    RulePointer& rule = m_rules[stated.property];
    if (!rule) {
        const QString& text = stated.property->value;
        rules::Rule parsed = rules::parseRule(text);
        rule = std::make_shared<CompiledRule>(
            CompiledRule{name,
                         std::move(parsed.statements),
                         {stated.source->file->path, stated.property->valueLine},
                         stableHash(text)});
    }
    return rule;
}

const std::vector<VerbRule>& RuleBook::verbRules(const State& state, const Id& id) const
{
    follow(state.world());
    const Id sheet = state.sheetOf(id);
    if (const auto known = m_verbRules.constFind(sheet); known != m_verbRules.cend())
        return *known;
    std::vector<VerbRule> found;
    for (const QString& name : state.definition().statedNames(sheet)) {
        const bool isAfter = name.startsWith(u"after.");
        if (isAfter || name.startsWith(u"on."))
            found.push_back(
                {isAfter, name.section(u'.', 1, 1), name.section(u'.', 2), find(state, id, name)});
    }
    return *m_verbRules.insert(sheet, found);
}

} // namespace ws
