#include "player/runtime/edited_menu.h"

#include <QSet>
#include <algorithm>
#include <span>

namespace ws {
namespace {

struct WrittenChoice {
    const rules::Statement* statement = nullptr;
    const rules::Block* block = nullptr;
};
using WrittenChoices = std::vector<WrittenChoice>;

void collectChoices(const rules::Block& block, WrittenChoices& choices)
{
    for (const rules::Statement& statement : block) {
        if (statement.kind == rules::Statement::Kind::Choice)
            choices.push_back({&statement, &block});
        collectChoices(statement.body, choices);
    }
}

/// For each choice of `after`, the one of `before` that it was, or null for a new one.
std::vector<const rules::Statement*> originsOf(const WrittenChoices& before, const WrittenChoices& after)
{
    std::vector<const rules::Statement*> origins(after.size());
    std::vector<bool> isFound(before.size());
    const auto pair = [&](size_t old, size_t now, bool byText) {
        if (isFound[old] || origins[now] ||
            (byText && before[old].statement->text != after[now].statement->text))
            return false;
        origins[now] = before[old].statement;
        isFound[old] = true;
        return true;
    };
    // From both ends first, which tells apart choices with the same words.
    const size_t fewer = std::min(before.size(), after.size());
    size_t head = 0;
    while (head < fewer && pair(head, head, true))
        ++head;
    size_t tail = 0;
    while (head + tail < fewer && pair(before.size() - 1 - tail, after.size() - 1 - tail, true))
        ++tail;
    // Then those that have moved, and last those that were reworded.
    for (const bool byText : {true, false}) {
        for (size_t old = head; old < before.size() - tail; ++old) {
            for (size_t now = head; now < after.size() - tail && !isFound[old]; ++now)
                pair(old, now, byText);
        }
    }
    return origins;
}

/// `offered` all come from one rule, run for the same objects.
void reopenPart(State& state, const RuleBook& book, std::span<const Choice> offered)
{
    Choice choice = offered.front();
    for (Id* id : {&choice.context.self, &choice.context.noun, &choice.context.second})
        *id = state.exists(*id) ? *id : state.definition().currentId(*id);
    choice.rule = book.find(state, choice.context.self, choice.rule->name);
    if (!choice.rule)
        return;
    WrittenChoices before;
    WrittenChoices after;
    collectChoices(offered.front().rule->statements, before);
    collectChoices(choice.rule->statements, after);
    const std::vector<const rules::Statement*> origins = originsOf(before, after);
    const auto wasOffered = [&](size_t index) {
        return std::ranges::find(offered, origins[index], &Choice::statement) != offered.end();
    };
    QSet<const rules::Block*> openBlocks;
    for (size_t index = 0; index < after.size(); ++index) {
        if (wasOffered(index))
            openBlocks.insert(after[index].block);
    }
    for (size_t index = 0; index < after.size(); ++index) {
        choice.statement = after[index].statement;
        if (origins[index] ? wasOffered(index) : openBlocks.contains(after[index].block))
            addChoice(state, choice);
    }
}

} // namespace

void reopenMenu(State& state, const std::vector<Choice>& offered)
{
    const RuleBook book;
    for (auto first = offered.begin(); first != offered.end();) {
        const auto end = std::find_if(first, offered.end(), [&](const Choice& choice) {
            return choice.rule != first->rule || choice.context.self != first->context.self;
        });
        reopenPart(state, book, {first, end});
        first = end;
    }
}

} // namespace ws
