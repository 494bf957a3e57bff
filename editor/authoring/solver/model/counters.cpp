#include "editor/authoring/solver/model/counters.h"

#include "core/sim/evaluator.h"

namespace ws::solver {

Counters::Counters(const Slice& slice)
{
    if (slice.opacity())
        return;
    m_counters[u"day"_s].rises = true;
    slice.forEachEffect([&](const RuleFacts&, const Effect& effect) {
        if (effect.kind != Effect::Kind::Add || isMechanical(effect.name))
            return;
        const std::optional<double> step = effect.value ? numberIn(*effect.value) : std::nullopt;
        Counter& counter = m_counters[effect.name];
        counter.rises |= !step || *step > 0;
        counter.falls |= !step || *step < 0;
    });
    slice.forEachRead([&](const RuleFacts&, const Read& read) {
        const auto counter = m_counters.find(read.name);
        if (read.kind != Read::Kind::Property || counter == m_counters.end())
            return;
        const std::optional<double> bound = read.comparedWith ? numberIn(*read.comparedWith) : std::nullopt;
        counter->isOnlyCompared &= bound.has_value();
        counter->lowest = std::min(counter->lowest, bound.value_or(0));
        counter->highest = std::max(counter->highest, bound.value_or(0));
    });
}

std::optional<double> Counters::limitPassed(const QString& property, const QString& value) const
{
    const auto counter = m_counters.constFind(property);
    if (counter == m_counters.cend() || !counter->isOnlyCompared || counter->rises == counter->falls)
        return std::nullopt;
    const double limit = counter->rises ? counter->highest + 1 : counter->lowest - 1;
    const double number = numberIn(value).value_or(0);
    return (counter->rises ? number >= limit : number <= limit) ? std::optional(limit) : std::nullopt;
}

QString Counters::clamped(const QString& property, const QString& value) const
{
    const std::optional<double> limit = limitPassed(property, value);
    return limit ? writeNumber(*limit) : value;
}

bool Counters::isAtLimit(const QString& property, const QString& value) const
{
    return limitPassed(property, value).has_value();
}

} // namespace ws::solver
