#pragma once

#include "core/sim/engine.h"

namespace ws {

enum class Flow { Next, Stop };

Flow runRule(Engine& engine, const RulePointer& rule, const RuleContext& context);
/// The body of one of its choices.
Flow runChoice(Engine& engine, const RulePointer& rule, const rules::Statement& choice,
               const RuleContext& context);
/// Queues the object's `when.start`, unless this game has run it.
void enqueueStart(Engine& engine, const Id& id);

} // namespace ws
