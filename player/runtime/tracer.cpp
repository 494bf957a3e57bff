#include "player/runtime/tracer.h"

#include "core/sim/hooks.h"

namespace ws {
namespace {

/// A loop of rules must not flood the editor.
constexpr int mostLinesAtOnce = 300;

} // namespace

Tracer::Tracer(Session& session) : m_session(session)
{
    attach();
    connect(&session, &Session::gameMade, this, &Tracer::attach);
    connect(&session, &Session::gameReplaced, this, &Tracer::forgetHits);
    connect(&session, &Session::worldReloaded, this, &Tracer::forgetHits);
    connect(&session, &Session::commandStarting, this, [this](const QString& line, const Action& action) {
        if (action.verb != u"step")
            add({link::TraceLine::Kind::Command,
                 line.isEmpty() ? commandFor(m_session.state(), action) : line});
    });
}

void Tracer::attach()
{
    using Kind = link::TraceLine::Kind;
    GameHooks& hooks = m_session.game().hooks();
    hooks.ruleStarted = [this](const Id& self, const QString& property, const SourceLocation& where) {
        const QString rule = self + u'.' + property;
        add({Kind::Rule, rule, where});
        for (const auto& [watch, value] : m_watched) {
            if (!m_hit && watch.name == property &&
                m_session.state().sheetOf(self) == m_session.state().sheetOf(watch.id))
                m_hit = {Kind::Pause, Tr::tr("%1 ran").arg(rule), where};
        }
    };
    hooks.refused = [this](const Action& /*action*/, const QString& why, const SourceLocation& where) {
        add({Kind::Refusal, Tr::tr("Refused: %1").arg(why), where});
    };
}

void Tracer::add(link::TraceLine line)
{
    if (line.kind == link::TraceLine::Kind::Rule && m_lines.size() >= mostLinesAtOnce)
        ++m_linesLeftOut;
    else
        m_lines.append(std::move(line));
}

link::Trace Tracer::takeLines()
{
    if (const int count = std::exchange(m_linesLeftOut, 0); count > 0)
        m_lines.append({link::TraceLine::Kind::Rule, Tr::tr("…and %1 more rules").arg(count)});
    return {std::exchange(m_lines, {})};
}

QString Tracer::valueOf(const link::Watch& watch) const
{
    return m_session.state().get(watch.id, watch.name);
}

void Tracer::setWatches(const QList<link::Watch>& watches)
{
    m_watched.clear();
    for (const link::Watch& watch : watches)
        m_watched.push_back({watch, valueOf(watch)});
}

QString Tracer::takeHit()
{
    const State& state = m_session.state();
    for (auto& [watch, value] : m_watched) {
        const QString now = valueOf(watch);
        if (now == value)
            continue;
        const auto shown = [](const QString& text) { return text.isEmpty() ? Tr::tr("nothing") : text; };
        const std::vector<SheetRef> sheets = state.definition().sheetsOf(state.sheetOf(watch.id));
        m_hit = {link::TraceLine::Kind::Pause,
                 Tr::tr("%1.%2 changed from %3 to %4").arg(watch.id, watch.name, shown(value), shown(now)),
                 sheets.empty() ? SourceLocation() : sheets.front().where()};
        value = now;
    }
    if (!m_hit)
        return {};
    add(*m_hit);
    return std::exchange(m_hit, {})->text;
}

void Tracer::forgetHits()
{
    m_hit.reset();
    for (auto& [watch, value] : m_watched)
        value = valueOf(watch);
}

} // namespace ws
