#pragma once

#include "editor/authoring/solver/model/slice.h"

namespace ws::solver {

/// Stops counting a number that only grows, or only falls, once it is past all that it is compared with.
class Counters {
public:
    explicit Counters(const Slice& slice);

    QString clamped(const QString& property, const QString& value) const;
    bool isAtLimit(const QString& property, const QString& value) const;

private:
    struct Counter {
        double lowest = 0;
        double highest = 0;
        bool rises = false;
        bool falls = false;
        bool isOnlyCompared = true;
    };
    std::optional<double> limitPassed(const QString& property, const QString& value) const;

    QHash<QString, Counter> m_counters;
};

} // namespace ws::solver
