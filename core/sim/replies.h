#pragma once

#include "core/sim/game.h"

namespace ws {

struct StockReply {
    QString name;
    const char* source = "";

    /// A text template.
    QString text() const;
};

/// What an author can replace with `reply.NAME`.
const std::vector<StockReply>& stockReplies();
/// Those of them that the parser gives. In these, {way} stands for the words in question.
std::vector<StockReply> typedPlayReplies();

/// The author's reply on the noun, the second noun or `game`, or else the stock one, filled in.
QString replyText(const State& state, const QString& name, const RuleContext& context);

} // namespace ws
