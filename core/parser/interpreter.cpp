#include "core/parser/interpreter.h"

#include "core/parser/game_commands.h"
#include "core/parser/reader.h"

#include <algorithm>

namespace ws {

using namespace parser;

/// What one line leaves for the next: pronouns, an open question, and the commands to repeat or correct.
class Interpreter::Conversation {
public:
    explicit Conversation(Game& game) : m_game(game) {}

    Reading submit(const QString& line)
    {
        constexpr int longestLine = 4000;
        if (line.size() > longestLine)
            return refuse(u"too-long"_s);
        Words words = line.trimmed() == u"?" ? Words{u"help"_s} : splitWords(line);
        dropSeparators(words);
        if (words.isEmpty())
            return refuse(u"no-command"_s);

        const std::optional<Unfinished> unfinished = std::exchange(m_unfinished, {});
        if (words.first() == u"oops" || (words.first() == u"o" && unfinished && words.size() > 1)) {
            const Words correction =
                words.size() > 1 || !unfinished ? words.mid(1) : splitWords(unfinished->doubt.suggestion);
            if (!unfinished || unfinished->doubt.span.isEmpty() || correction.isEmpty())
                return refuse(u"nothing-to-correct"_s);
            words = replaced(unfinished->command, unfinished->doubt.span, correction) + unfinished->rest;
        } else if (unfinished && unfinished->doubt.kind != Doubt::Kind::Fault) {
            const auto end = std::find_if(words.begin(), words.end(),
                                          [](const QString& word) { return endsCommand(word); });
            const Reader reader(m_game.state(), m_pronouns);
            const Words reply(words.begin(), end);
            if (const auto amended = reader.answer(unfinished->command, unfinished->doubt, reply)) {
                words = *amended + unfinished->rest + Words(end, words.end());
            } else if (reply.size() == 1 && numberIn(reply.first()) && m_game.menu().isEmpty()) {
                m_unfinished = unfinished;
                return refuse(u"bad-number"_s, QString::number(unfinished->doubt.candidates.size()));
            }
        }

        m_lineStart = m_game.undoDepth();
        const Reading reading = runAll(words);
        if (m_game.undoDepth() > m_lineStart + 1)
            m_longLines.emplace_back(m_lineStart, m_game.undoDepth());
        return reading;
    }

private:
    /// A command that had a fault or raised a question, and what followed it on its line.
    struct Unfinished {
        Words command;
        Words rest;
        Doubt doubt;
    };

    static void dropSeparators(Words& words)
    {
        while (!words.isEmpty() && (endsCommand(words.first()) || joinsList(words.first())))
            words.removeFirst();
    }

    Reading runAll(Words words)
    {
        Reading reading;
        for (dropSeparators(words); !words.isEmpty(); dropSeparators(words)) {
            const Reader reader(m_game.state(), m_pronouns);
            const bool isOneChoice =
                words.first() == u"choose" && choiceIn(m_game.menu(), words.mid(1), false) > 0;
            const int length = isOneChoice ? words.size() : reader.commandLength(words);
            Words command = words.mid(0, length);
            words = words.mid(length);
            if (command.size() == 1 && isOneOf(command.first(), u"again g")) {
                if (m_previous.isEmpty())
                    return refuse(u"nothing-to-repeat"_s);
                command = m_previous;
            }
            m_previous = command;

            const bool hadEnded = m_game.hasEnded();
            const Reading one = run(reader, command, words);
            reading.understood = one.understood;
            reading.asks = one.asks;
            if (one.request != Request::None)
                reading.request = one.request;
            const bool leaves = one.request != Request::None && one.request != Request::Save;
            if (!one.understood || m_unfinished || leaves || (m_game.hasEnded() && !hadEnded))
                break;
        }
        return reading;
    }

    Reading run(const Reader& reader, const Words& command, const Words& rest)
    {
        if (const Request request = requestIn(m_game.state().definition().vocabulary(), command);
            request != Request::None)
            return {true, request};
        if (command.first() == u"undo" &&
            (command.size() == 1 || (command.size() == 2 && numberIn(command[1]))))
            return undo(numberIn(command.last()).value_or(1));
        if (const auto reading = choose(command))
            return *reading;
        if (const auto report = reportFor(m_game, command)) {
            m_game.tell({.text = *report});
            return {};
        }
        if (m_game.hasEnded())
            return refuse(u"game-over"_s);

        const auto read = reader.read(command);
        if (const auto* doubt = std::get_if<Doubt>(&read)) {
            m_unfinished = {command, rest, *doubt};
            const bool lists = doubt->kind == Doubt::Kind::Which;
            QString text =
                message(m_game, doubt->reply, lists ? reader.listCandidates(doubt->candidates) : doubt->word,
                        doubt->noun);
            if (!doubt->suggestion.isEmpty())
                text += u' ' + message(m_game, u"did-you-mean"_s, doubt->suggestion);
            m_game.tell({.text = text});
            return {.understood = doubt->kind != Doubt::Kind::Fault,
                    .asks = doubt->kind != Doubt::Kind::Fault};
        }
        perform(std::get<Command>(read));
        return {};
    }

    void perform(const Command& command)
    {
        if (!command.assumed.isEmpty())
            say(u"assumed"_s, command.assumed);
        m_pronouns.notice(m_game.state(), command.actions);
        if (command.actions.front().verb == u"where-is")
            m_game.tell({.text = whereReport(m_game, command.actions.front().noun)});
        else if (command.several)
            m_game.perform(command.actions);
        else
            m_game.perform(command.actions.front());
    }

    std::optional<Reading> choose(const Words& command)
    {
        const QStringList menu = m_game.menu();
        const bool saysChoose = command.first() == u"choose";
        const Words words = command.mid(saysChoose ? 1 : 0);
        const auto number = words.size() == 1 ? numberIn(words.first()) : std::nullopt;
        const int choice =
            number && *number >= 1 && *number <= menu.size() ? *number : choiceIn(menu, words, !saysChoose);
        if (choice > 0) {
            m_game.perform(Action{.verb = u"choose"_s, .count = choice});
            return Reading();
        }
        const bool meansOther = !wayIn(m_game.state(), command).isEmpty() ||
                                !patternsFor(m_game.state().definition().vocabulary(), command).empty();
        if ((!saysChoose && !number) || meansOther)
            return {};
        return menu.isEmpty() ? refuse(u"no-menu"_s)
                              : refuse(u"unclear-choice"_s, QString::number(menu.size()));
    }

    /// A line of several commands is taken back whole.
    Reading undo(int lines)
    {
        const int before = m_game.undoDepth();
        for (; lines > 0 && m_game.undoDepth() > 0; --lines) {
            int depth = m_game.undoDepth() - 1;
            while (!m_longLines.empty() && m_longLines.back().second > depth) {
                if (m_longLines.back().second == m_game.undoDepth())
                    depth = m_longLines.back().first;
                m_longLines.pop_back();
            }
            while (m_game.undoDepth() > depth && m_game.undo()) {
            }
        }
        m_lineStart = std::min(m_lineStart, m_game.undoDepth());
        if (m_game.undoDepth() == before) {
            say(u"nothing-to-undo"_s);
            return {};
        }
        say(u"undone"_s);
        m_game.describePlace();
        return {};
    }

    void say(const QString& reply, const QString& word = {})
    {
        m_game.tell({.text = message(m_game, reply, word)});
    }

    Reading refuse(const QString& reply, const QString& word = {})
    {
        say(reply, word);
        return {.understood = false};
    }

    Game& m_game;
    Pronouns m_pronouns;
    Words m_previous;
    std::optional<Unfinished> m_unfinished;
    int m_lineStart = 0;
    /// The undo depths before and after each line that held several commands.
    std::vector<std::pair<int, int>> m_longLines;
};

Interpreter::Interpreter(Game& game) : m_conversation(std::make_unique<Conversation>(game)) {}

Interpreter::~Interpreter() = default;

Interpreter::Reading Interpreter::submit(const QString& line)
{
    return m_conversation->submit(line);
}

} // namespace ws
