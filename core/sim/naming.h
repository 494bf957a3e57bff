#pragma once

#include "core/state/state.h"

/// Things' names in English. Texts reach them as {A.the-name}, {A.a-name}, {A.is-are} and {A.it-them}.
namespace ws {

/// Its `name`, with any {…} filled in.
QString shownName(const State& state, const Id& id);
/// Whether it takes "are".
bool takesPlural(const State& state, const Id& id);
/// "the apple", "Mabel", "yourself".
QString theName(const State& state, const Id& id);
/// "an apple", "some water", "Mabel".
QString aName(const State& state, const Id& id);
/// "apples".
QString pluralName(const State& state, const Id& id);
/// "it", "them", "him" or "her".
QString objectPronoun(const State& state, const Id& id);
/// "a, b and c", or with another last word.
QString joinWords(const QStringList& items, const QString& conjunction = u"and"_s);
/// "an apple and three coins".
QString listThings(const State& state, const QStringList& ids);
QString capitalised(QString text);

} // namespace ws
