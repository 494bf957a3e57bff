#pragma once

#include "core/sim/game.h"

namespace ws::parser {

/// Something that the parser says. `reply.NAME` on `game` replaces it.
struct Message {
    const char* name;
    const char* text; ///< Displayed text, in which {word} stands for the words in question.
};

const std::vector<Message>& messages();
QString message(const Game& game, const QString& name, const QString& word = {}, const Id& noun = {});

} // namespace ws::parser
