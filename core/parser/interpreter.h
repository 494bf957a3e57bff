#pragma once

#include "core/sim/game.h"

namespace ws {

/// Turns typed lines into actions and performs them. Its replies are the game's events.
class Interpreter {
public:
    /// What a line asks of the program around the game.
    enum class Request { None, Save, Restore, Quit, Restart };
    struct Reading {
        bool understood = true;
        Request request = Request::None;
        bool asks = false; ///< The parser asked a question, which the next line may answer.
    };

    explicit Interpreter(Game& game);
    ~Interpreter();

    Reading submit(const QString& line);

private:
    class Conversation;
    std::unique_ptr<Conversation> m_conversation;
};

/// A line that, typed now, means this action.
QString commandFor(const State& state, const Action& action);
/// The action in words for a menu: "Put the apple on the table".
QString labelFor(const State& state, const Action& action);
/// Events as plain paragraphs, as text play prints them.
QString transcriptOf(const State& state, const Events& events);
/// The open menu as numbered lines, or nothing.
QString menuText(const Game& game);

} // namespace ws
