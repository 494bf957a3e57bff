#pragma once

#include "core/rules/syntax.h"
#include "core/state/state.h"

namespace ws::solver {

/// The sheet of a spawned object, even one that no state has: "coin" for "coin~2". Any other id is its own.
Id sheetOf(const Id& id);
/// Whether it is only there for others to be based on.
bool isTemplate(const State& sheets, const Id& id);

/// The objects that some words of a rule may stand for. A sheet also stands for what is spawned from it.
struct Subjects {
    QSet<Id> ids;
    bool any = false;

    static Subjects all() { return {.any = true}; }
    static Subjects only(const Id& id) { return {.ids = {id}}; }
    bool contains(const Id& sheet) const { return any || ids.contains(sheet); }
    bool isEmpty() const { return !any && ids.isEmpty(); }
    bool overlaps(const Subjects& other) const;
    Subjects common(const Subjects& other) const;
    /// False if nothing was new.
    bool add(const Subjects& other);
};

/// What `self`, `here`, `noun` and `second` may be at one line of a rule.
struct Bindings {
    Id self;
    Subjects here;
    Subjects noun = Subjects::all();
    Subjects second = Subjects::all();
};

/// Works out, without playing, which objects an expression may name.
class Resolver {
public:
    /// `written` holds every property name that any rule sets or adds to.
    Resolver(const State& sheets, QSet<QString> written);

    const State& sheets() const { return m_sheets; }
    const Subjects& places() const { return m_places; }
    Subjects objects(const rules::Expression& expression, const Bindings& bindings);
    Subjects ofKind(const QString& kind);
    /// What is known of the nouns once `condition` has come out as `truth`.
    Bindings narrowed(const rules::Expression& condition, bool truth, Bindings bindings);
    /// The value, if it is the same whenever the rule runs.
    std::optional<QString> constant(const rules::Expression& value, const Bindings& bindings);

private:
    Subjects namedBy(const rules::Expression& property, const Bindings& bindings);
    Bindings narrowedByAny(const rules::Expression& condition, bool truth, const Bindings& bindings);

    const State& m_sheets;
    QSet<QString> m_written;
    Subjects m_places;
    QHash<QString, Subjects> m_kinds;
};

/// Whether it is the word `noun` or `second`.
bool isNounWord(const rules::Expression& expression);

} // namespace ws::solver
