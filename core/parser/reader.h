#pragma once

#include "core/parser/matching.h"
#include "core/parser/nouns.h"

namespace ws::parser {

struct Command {
    std::vector<Action> actions;
    bool several = false;
    QString assumed; ///< What was taken for granted, in words: "the blue ball".
};

/// Reads commands as things stand now, and changes nothing. Make a new one once the state has changed.
class Reader {
public:
    Reader(const State& state, const Pronouns& pronouns);

    /// How many of a line's words belong to its first command.
    int commandLength(const Words& words) const;
    bool startsCommand(const Words& words) const;
    OrDoubt<Command> read(const Words& words) const;
    /// The command that `question` was about, with the answer worked in. Nothing if these words are none.
    std::optional<Words> answer(const Words& command, const Doubt& question, const Words& reply) const;
    /// "1) the red ball or 2) the blue ball".
    QString listCandidates(const QStringList& ids) const;

private:
    OrDoubt<Command> build(const Pattern& pattern, const Binding& binding, const Words& words) const;
    OrDoubt<Command> finish(const Pattern& pattern, const Binding& binding, const Words& words, Action action,
                            const Nouns& nouns) const;
    Doubt askForMissing(const Pattern& pattern, const Binding& binding, const Words& words,
                        const Nouns& nouns) const;
    OrDoubt<Command> readWithoutVerb(const Words& words) const;
    Id onlyLikely(const Role& role) const;
    Id thingInTopic(const Words& topic, const Id& person) const;
    QStringList chosenBy(const Doubt& question, const Words& reply) const;
    const Lexicon& inScope() const;
    const Lexicon& destinations() const;

    const State& m_state;
    const Pronouns& m_pronouns;
    mutable std::optional<Lexicon> m_inScope;
    mutable std::optional<Lexicon> m_destinations;
};

} // namespace ws::parser
