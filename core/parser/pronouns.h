#pragma once

#include "core/parser/preference.h"
#include "core/sim/action.h"

namespace ws::parser {

/// What `it`, `him`, `her` and `them` stand for.
class Pronouns {
public:
    static bool isPronoun(QStringView word);

    void notice(const State& state, const std::vector<Action>& actions);
    /// Which of these was named last, if any was: the one that is not "the other".
    Id latestOf(const QStringList& ids) const;
    /// Whether or not they are still in scope. Before anyone is named, `him` is whoever is `present`.
    QStringList meaning(const State& state, const QString& word, const Role& role,
                        const QStringList& present) const;

private:
    void noticeOne(const State& state, const Id& id);

    QStringList m_named; ///< The latest first.
    Id m_thing;
    QStringList m_group;
    QStringList m_characters; ///< The latest first.
    bool m_characterIsLatest = false;
};

} // namespace ws::parser
