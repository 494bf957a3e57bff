#include "player/runtime/command_log.h"

#include "core/sim/clock.h"
#include "player/runtime/pilot.h"

namespace ws {
namespace {

constexpr int longestReply = 60;

QString placementCondition(const State& state, const Id& id, const Placement& was)
{
    const Placement now = state.placement(id);
    if (now.location == was.location && now.relation == was.relation) {
        if (now.tile == was.tile || !now.tile || isCharacter(state.kind(id)))
            return {};
        return u"%1.x = %2 and %1.y = %3"_s.arg(id).arg(now.tile->x()).arg(now.tile->y());
    }
    if (now.location.isEmpty())
        return u"%1.location = \"\""_s.arg(id);
    if (id == state.player() && isPlace(state.kind(now.location)))
        return u"here = "_s + now.location;
    if (now.location == state.player() && now.relation == u"carried" && was.location != now.location)
        return u"has "_s + id;
    return QStringList{id, now.relation, now.location}.join(u' ');
}

QString valueCondition(const Id& id, const QString& name, const QString& value)
{
    const QString property = id + u'.' + name;
    if (value == u"yes")
        return property;
    if (value == u"no" || value.isEmpty())
        return u"not "_s + property;
    if (value.contains(u'"') || value.contains(u'\n'))
        return {};
    return property + u" = "_s + (isValidId(value) ? value : u'"' + value + u'"');
}

bool mattersToStory(const Id& id, const QString& name)
{
    const bool isClock = id == gameId && (name == u"time" || name == u"day");
    return !isClock && !name.startsWith(u"ws.") && name != u"facing" && name != u"visited" && name != u"base";
}

/// The first words of what the command itself brought about.
QString replyIn(const Events& events)
{
    for (const Event& event : events) {
        const bool isSaid = event.kind == Event::Kind::Text || event.kind == Event::Kind::Speech;
        if (!isSaid || event.text.isEmpty() || event.text.startsWith(u'('))
            continue;
        const QString line = event.text.section(u'\n', 0, 0).simplified();
        const qsizetype space = line.lastIndexOf(u' ', longestReply);
        return line.size() <= longestReply ? line : line.left(space > 0 ? space : longestReply);
    }
    return {};
}

} // namespace

QStringList effectsSince(const Overlay& before, const State& now)
{
    const Definition& definition = now.definition();
    const Overlay& after = now.overlay();
    QStringList effects;
    std::set<Id> ids;
    for (const Overlay* overlay : {&before, &after}) {
        ids.insert(overlay->placements.keyBegin(), overlay->placements.keyEnd());
        ids.insert(overlay->values.keyBegin(), overlay->values.keyEnd());
    }
    for (const Id& id : ids) {
        const Placement was = before.placements.value(id, definition.placement(id));
        effects.append(placementCondition(now, id, was));
        const QMap<QString, QString> oldValues = before.values.value(id);
        QMap<QString, QString> names = after.values.value(id);
        names.insert(oldValues);
        for (const QString& name : names.keys()) {
            const QString value = now.get(id, name);
            if (mattersToStory(id, name) &&
                value != oldValues.value(name, definition.value(now.sheetOf(id), name)))
                effects.append(valueCondition(id, name, value));
        }
    }
    effects.removeAll(QString());
    return effects;
}

CommandLog::CommandLog(Session& session) : m_session(session)
{
    connect(&session, &Session::commandStarting, this, &CommandLog::begin);
    connect(&session, &Session::commandFinished, this, &CommandLog::finish);
    connect(&session, &Session::gameBegun, this, [this] { keepOnly(0); });
    for (const auto signal : {&Session::gameReplaced, &Session::worldReloaded}) {
        connect(&session, signal, this, [this] {
            if (m_session.game().undoDepth() > 0)
                return;
            for (Entry& entry : m_entries)
                entry.undoDepth = -1;
        });
    }
}

void CommandLog::begin(const QString& line, const Action& action)
{
    const State& state = m_session.state();
    QString typed = line;
    if (action.verb == u"choose")
        typed = u"choose "_s + m_session.game().menu().value(action.count - 1).simplified();
    else if (typed.isEmpty())
        typed = commandFor(state, action);
    m_running = {.played = {.line = typed,
                            .isStep = action.verb == u"step",
                            .minute = absoluteMinute(state),
                            .start = playerSpot(state)},
                 .before = m_session.snapshot(),
                 .undoDepth = m_session.game().undoDepth()};
    m_overlayBefore = state.overlay();
}

void CommandLog::finish(bool understood)
{
    Game& game = m_session.game();
    if (game.undoDepth() < m_running.undoDepth)
        return dropUndone();

    const Events events = game.takeEvents();
    for (const Event& event : events)
        game.tell(event);
    link::Played& played = m_running.played;
    played.understood = understood;
    played.end = playerSpot(game.state());
    played.effects = effectsSince(m_overlayBefore, game.state());
    played.reply = replyIn(events);
    if (played.isStep && played.effects.isEmpty() && played.reply.isEmpty()) {
        if (played.end == played.start)
            return;
        played.line.clear();
    }
    if (played.line.isEmpty() && !m_entries.empty() && m_entries.back().played.line.isEmpty())
        m_entries.back().played.end = played.end;
    else
        m_entries.push_back(m_running);
    emit changed({int(m_entries.size()) - 1, {m_entries.back().played}});
}

void CommandLog::dropUndone()
{
    size_t count = m_entries.size();
    while (count > 0 && m_entries[count - 1].undoDepth >= m_session.game().undoDepth())
        --count;
    keepOnly(count);
    if (count > 0 && m_entries.back().played.line.isEmpty()) {
        m_entries.back().played.end = playerSpot(m_session.state());
        emit changed({int(count) - 1, {m_entries.back().played}});
    }
}

void CommandLog::keepOnly(size_t count)
{
    m_entries.resize(count);
    emit changed({int(count), {}});
}

Status CommandLog::rewindTo(int command)
{
    if (command < 0 || size_t(command) >= m_entries.size())
        return {};
    Status restored = m_session.restore(m_entries[command].before);
    if (restored)
        keepOnly(command);
    return restored;
}

} // namespace ws
