#include "player/window/director.h"

#include "core/sim/scope.h"
#include "player/window/game_map.h"

#include <algorithm>

namespace ws {
namespace {

constexpr int glanceMilliseconds = 3000;
constexpr int millisecondsPerLetter = 60;
constexpr double longestPauseSeconds = 60;
constexpr int mostOldRemarks = 2;

} // namespace

Director::Director(Session& session, GameMap& map) : m_session(session), m_map(map)
{
    m_delay.setSingleShot(true);
    m_fade.setSingleShot(true);
    connect(&session, &Session::worldReloaded, this, &Director::forgetErrors);
    connect(&m_delay, &QTimer::timeout, this, [this] {
        m_isOverdue = m_paused;
        if (!m_paused)
            run();
    });
    connect(&m_fade, &QTimer::timeout, this, [this] {
        if (m_paused)
            return;
        m_page = {};
        emit changed();
    });
}

void Director::takeEvents()
{
    Events events = m_session.game().takeEvents();
    const bool hasNews =
        !events.empty() || m_page.choices != m_session.game().menu() || m_place != here(m_session.state());
    // A command that tells nothing, such as a choice of "Goodbye", has still cleared the page.
    if (!std::exchange(m_wasCleared, false) && !hasNews)
        return;
    if (m_fade.isActive() && m_page.paragraphs.size() > mostOldRemarks)
        m_page.paragraphs = m_page.paragraphs.last(mostOldRemarks);
    std::move(events.begin(), events.end(), std::back_inserter(m_queue));
    if (isInScene())
        pinWalkers();
    else
        run();
}

void Director::cut()
{
    m_queue.clear();
    m_isOverdue = false;
    m_delay.stop();
    m_fade.stop();
    m_page = {};
    m_isUnread = false;
    m_described.clear();
    arriveAt(here(m_session.state()));
    takeEvents();
    if (!isInScene())
        emit changed();
}

void Director::proceed()
{
    if (m_delay.isActive()) {
        m_delay.stop();
        m_map.finishWalks();
    } else if (m_page.choices.isEmpty()) {
        m_page = {};
        m_isUnread = false;
    }
    run();
}

void Director::hurry()
{
    if (isInScene()) {
        m_delay.stop();
        m_map.finishWalks();
        m_hurries = true;
        run();
        m_hurries = false;
    }
    m_fade.stop();
    m_wasCleared = true;
    m_page = {};
    m_isUnread = false;
}

void Director::fadeSoon()
{
    if (m_fade.remainingTime() > glanceMilliseconds)
        m_fade.start(glanceMilliseconds);
}

void Director::setPaused(bool paused)
{
    if (std::exchange(m_paused, paused) == paused || paused)
        return;
    if (m_isOverdue)
        m_delay.start(0);
    else if (!isInScene() && m_page.choices.isEmpty() && !m_page.isEmpty())
        startFade();
}

void Director::startFade()
{
    m_fade.start(glanceMilliseconds + millisecondsPerLetter * int(m_page.paragraphs.join(u' ').size()));
}

void Director::forgetErrors()
{
    // What is still broken after an edit tells its fault again.
    m_page.paragraphs.removeIf([this](const QString& text) { return m_errors.contains(text); });
    m_errors.clear();
}

bool Director::mustBeReadBefore(const Event* next) const
{
    // A room's page keeps all that has been said in sight, unless an ending is about to cover it.
    const bool staysInSight = m_session.state().kind(m_place) != Kind::Map && !m_session.game().hasEnded();
    if (!m_isUnread || staysInSight || m_hurries)
        return false;
    if (m_page.speaker.isEmpty())
        return next && next->kind == Event::Kind::Speech;
    // A speech stays up with the choices that answer it.
    return next ? next->kind != Event::Kind::Sound : m_session.game().menu().isEmpty();
}

void Director::run()
{
    m_isOverdue = false;
    m_page.choices.clear();
    while (true) {
        m_page.waitsForReader = mustBeReadBefore(m_queue.empty() ? nullptr : &m_queue.front());
        if (m_queue.empty() || isInScene())
            break;
        const Event event = std::move(m_queue.front());
        m_queue.pop_front();
        show(event);
    }
    if (isInScene())
        m_fade.stop();
    else
        settle();
    pinWalkers();
    emit changed();
}

void Director::settle()
{
    // Undo, a reload and the debugger move the player without a word.
    if (const Id place = here(m_session.state()); place != m_place)
        arriveAt(place);
    m_isBrief = false;
    m_page.choices = m_session.game().menu();
    if (!m_page.choices.isEmpty())
        m_fade.stop();
    else if (!m_page.isEmpty() && (m_isUnread || !m_fade.isActive()))
        startFade();
    m_isUnread = false;
}

void Director::show(const Event& event)
{
    const State& state = m_session.state();
    emit told(event);
    switch (event.kind) {
    case Event::Kind::Error:
        m_errors.insert(event.text);
        [[fallthrough]];
    case Event::Kind::Text:
        narrate(event.text);
        break;
    case Event::Kind::Description:
        // The picture shows what is near, which leaves only the author's words, once.
        if (!m_isBrief || !isLit(state, m_place))
            narrate(event.text);
        else if (!m_described.contains(m_place))
            narrate(m_session.game().expand(state.get(m_place, u"description"), {.self = m_place}));
        m_described.insert(m_place);
        m_isBrief = false;
        break;
    case Event::Kind::Speech:
        m_page = {.speaker = event.object, .paragraphs = {event.text}};
        m_isUnread = true;
        break;
    case Event::Kind::Walk:
        // A single step glides by itself, and must not hold up the next.
        if (!m_hurries && (event.path.size() > 2 || event.object != state.player())) {
            if (const qint64 duration = m_map.showWalk(event.object, event.path); duration > 0)
                m_delay.start(int(duration));
        }
        break;
    case Event::Kind::Pause:
        if (!m_hurries)
            m_delay.start(int(1000 * std::clamp(event.seconds, 0.0, longestPauseSeconds)));
        break;
    case Event::Kind::Arrival:
        arriveAt(event.object);
        break;
    case Event::Kind::Ending:
        emit ended(event.text, m_page.speaker.isEmpty() ? m_page.paragraphs : QStringList());
        m_page = {};
        break;
    case Event::Kind::Heading:
    case Event::Kind::Sound:
        break;
    }
}

void Director::narrate(const QString& text)
{
    if (text.isEmpty())
        return;
    if (!m_page.speaker.isEmpty())
        m_page = {};
    // Walking into a locked door again says nothing new.
    if (m_isUnread || !m_page.paragraphs.endsWith(text))
        m_page.paragraphs.append(text);
    m_isUnread = true;
}

void Director::arriveAt(const Id& place)
{
    emit leavingPlace(place);
    if (!m_isUnread)
        m_page = {};
    m_place = place;
    m_isBrief = true;
    m_map.showPlace(place);
}

void Director::pinWalkers()
{
    QHash<Id, QPoint> pins;
    const Id& player = m_session.state().player();
    for (const Event& event : m_queue) {
        if (event.kind == Event::Kind::Arrival) {
            if (const auto tile = m_map.motion().lastTile(player); tile && !pins.contains(player))
                pins.insert(player, *tile);
            break;
        }
        if (event.kind == Event::Kind::Walk && !event.path.isEmpty() && !pins.contains(event.object))
            pins.insert(event.object, event.path.first());
    }
    m_map.motion().setPins(pins);
}

} // namespace ws
