#pragma once

#include "core/parser/words.h"
#include "core/state/state.h"

namespace ws::parser {

/// The words by which the player may call one object.
struct Naming {
    Id id;
    Words name;
    QSet<QString> words;
    QSet<QString> heads;   ///< Those that say what it is, rather than what it is like.
    QSet<QString> plurals; ///< Of the heads.
    QSet<QString> hints;   ///< "my", "butler's", "north": they narrow a name, but are none themselves.
    QString way;           ///< For a door, the exit that leads through it.
};

/// The objects that some words may name.
class Lexicon {
public:
    Lexicon(const State& state, const QStringList& ids);

    const QStringList& ids() const { return m_ids; }
    bool contains(const Id& id) const { return m_indexes.contains(id); }
    const Naming& naming(const Id& id) const { return m_namings[m_indexes.value(id)]; }

    enum class Match { Singular, Plural, Answer };
    /// Those that have all of these words. `#id` names exactly one.
    QStringList matching(const Words& phrase, Match match = Match::Singular) const;
    /// Of several matches, those whose whole name this is, or else those whose head its last word is.
    QStringList closest(const QStringList& matches, const Words& phrase) const;
    bool knows(const QString& word) const;
    QStringList allWords() const;

private:
    QStringList m_ids;
    std::vector<Naming> m_namings;
    QHash<Id, size_t> m_indexes;
};

/// The one word that means this object and no other.
QString exactWord(const Id& id);

} // namespace ws::parser
