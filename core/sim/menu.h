#pragma once

#include "core/sim/game.h"
#include "core/sim/rule_book.h"

/// An open menu lives in the state, as the places in rules where its choices stand.
namespace ws {

struct Choice {
    RulePointer rule;
    const rules::Statement* statement = nullptr;
    RuleContext context;
};

bool isMenuOpen(const State& state);
void addChoice(State& state, const Choice& choice);
void closeMenu(State& state);
/// Empty if no menu is open, or if a rule that it came from has changed since.
std::vector<Choice> openChoices(const State& state, const RuleBook& book);

} // namespace ws
