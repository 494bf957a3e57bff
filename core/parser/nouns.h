#pragma once

#include "core/parser/doubt.h"
#include "core/parser/lexicon.h"
#include "core/parser/pronouns.h"

namespace ws::parser {

struct Nouns {
    QStringList ids;
    bool several = false; ///< Asked for as a list, a plural or `all`, even if that came to one.
    bool assumed = false; ///< The words fitted other things too, so the player is told which was taken.
};

/// Finds the things that the noun phrases of one command mean.
class NounFinder {
public:
    NounFinder(const State& state, const Lexicon& lexicon, const Pronouns& pronouns, const Words& words);

    /// Lists, `all`, `except` and `from`, of phrases such as "two red balls" or "the apple on the table".
    OrDoubt<Nouns> find(Span span, const Role& role) const;
    /// Whatever a phrase could name, with no preference among them.
    QStringList candidates(Span span, Lexicon::Match match, int depth = 0) const;

private:
    /// The things that `from` leaves to choose among; without it, all in the lexicon.
    using Source = std::optional<QStringList>;

    OrDoubt<Nouns> findList(Span span, const Role& role, const Source& source) const;
    OrDoubt<Nouns> findItem(Span span, const Role& role, const Source& source) const;
    OrDoubt<Nouns> findAll(Span rest, const Role& role, const Source& source) const;
    OrDoubt<Nouns> findOther(Span span, Span rest, const Role& role, const Source& source) const;
    OrDoubt<Nouns> findSome(Span span, const Role& role, const Source& source,
                            std::optional<int> count) const;
    OrDoubt<Nouns> findPronoun(Span span, const Role& role) const;
    OrDoubt<Nouns> choose(Span span, const Role& role, const QStringList& matches) const;
    OrDoubt<QStringList> findExceptions(Span span, const Role& role) const;
    OrDoubt<QStringList> findContents(Span holder) const;

    std::vector<Span> splitItems(Span span) const;
    QStringList anyNumberOf(Span span) const;
    QStringList placedAs(Span qualifier, const QStringList& ids, int depth) const;
    bool areIdentical(const Id& a, const Id& b) const;
    Doubt notFound(Span span, const Role& role) const;

    const State& m_state;
    const Lexicon& m_lexicon;
    const Pronouns& m_pronouns;
    const Words& m_words;
};

} // namespace ws::parser
