#include "core/sim/verb_rules.h"

#include "core/sim/scope.h"

#include <algorithm>

namespace ws {
namespace {

constexpr int anyWord = 1000;
constexpr int anyVerb = 2000;

/// How loosely a rule's WORD fits the action: 0 is best. Nothing if it does not.
std::optional<int> looseness(const State& state, const Action& action, const QString& word)
{
    if (word.isEmpty())
        return anyWord;
    if (!action.way.isEmpty()) {
        const RelationInfo* relation = state.definition().vocabulary().relation(word);
        if (wayName(word) == action.way || (relation && relation->id == action.way))
            return 0;
    }
    std::optional<int> best;
    if (!action.topic.isEmpty()) {
        const QString topic = idFromName(action.topic);
        const QString wanted = idFromName(word);
        if (topic == wanted)
            return 0;
        if (QString(u'-' + topic + u'-').contains(QString(u'-' + wanted + u'-')))
            best = 1;
    }
    const Id named = state.definition().currentId(word);
    for (const Id& noun : {action.noun, action.second}) {
        if (noun.isEmpty())
            continue;
        if (noun == named)
            return 0;
        const Id sheet = state.sheetOf(noun);
        const QStringList line =
            QStringList{sheet} + state.definition().lineage(sheet) + QStringList{u"thing"_s};
        const qsizetype remove = line.indexOf(line.contains(word) ? word : named);
        if (remove >= 0)
            best = qMin(best.value_or(anyWord), static_cast<int>(remove) + 2);
    }
    return best;
}

std::vector<std::pair<int, RulePointer>> fittingRules(const Engine& engine, const Id& owner, Phase phase,
                                                      const Action& action)
{
    std::vector<std::pair<int, RulePointer>> fitting;
    for (const VerbRule& rule : engine.book.verbRules(engine.state, owner)) {
        const bool isForAny = rule.verb == u"any"_s;
        if (rule.isAfter != (phase == Phase::After) || (!isForAny && rule.verb != action.verb))
            continue;
        if (const auto loose = looseness(engine.state, action, rule.word);
            loose && !engine.leavesOut(owner, rule.rule->name))
            fitting.emplace_back(*loose + (isForAny ? anyVerb : 0), rule.rule);
    }
    std::ranges::sort(fitting, {},
                      [](const auto& entry) { return std::tie(entry.first, entry.second->name); });
    return fitting;
}

} // namespace

RulesRun runVerbRules(Engine& engine, Phase phase, const Action& action)
{
    // What is only asked about is not there to be acted on.
    const Id second = action.verb == u"ask"_s ? Id() : action.second;
    const std::array owners{gameId, here(engine.state), second, action.noun};
    RulesRun run;
    for (auto owner = owners.begin(); owner != owners.end(); ++owner) {
        if (owner->isEmpty() || std::find(owners.begin(), owner, *owner) != owner)
            continue;
        for (const auto& [loose, rule] : fittingRules(engine, *owner, phase, action)) {
            // A rule for every verb that only keeps count is no answer to this one.
            const int& measure = loose >= anyVerb ? engine.textsTold : engine.actionsTaken;
            const int before = measure;
            RuleContext context = contextOf(action);
            context.self = *owner;
            run.flow = runRule(engine, rule, context);
            run.acted = run.acted || measure != before;
            if (run.flow == Flow::Stop)
                return run;
        }
    }
    return run;
}

} // namespace ws
