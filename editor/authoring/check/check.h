#pragma once

#include "core/files/progress.h"
#include "core/world/world.h"

namespace ws {

/// An obvious way to mend a problem: set one property, or remove it if there is no value.
struct Fix {
    QString label;
    Id object;
    QString property;
    std::optional<QString> value;
    QString replaces; ///< A misspelt property that is removed in the same step.
};

struct Problem {
    Diagnostic diagnostic;
    Id object; ///< Empty if it is about a file.
    QString property;
    std::vector<Fix> fixes;
};

/// Everything that is wrong with a world, by path and line.
std::vector<Problem> checkWorld(const std::shared_ptr<const World>& world, const Progress& progress = {});
/// The same without the warnings. Like that, it finds nothing once `progress` has cancelled it.
Diagnostics errorsIn(const std::shared_ptr<const World>& world, const Progress& progress = {});
/// What can be told from one rule alone, quickly enough for every keystroke. Lines count from 0 in `text`.
std::vector<Problem> checkRule(const World& world, const Id& object, const QString& name,
                               const QString& text);
/// What is wrong with the event of a rule, such as the object in `on.give.coin`. Empty if nothing is.
QString problemWithEvent(const World& world, const Id& object, const QString& name);

} // namespace ws
