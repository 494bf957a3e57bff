#include "player/window/motion.h"

#include "player/runtime/pilot.h"

#include <algorithm>

namespace ws {
namespace {

/// A little longer than a step, so that the next one begins before this one has stopped.
constexpr qint64 glideMilliseconds = stepMilliseconds + 12;
constexpr qint64 longestWalkMilliseconds = 3000;
constexpr double longestGlideTiles = 2;

} // namespace

double Motion::Glide::stepsAt(qint64 now) const
{
    const double part = duration > 0 ? std::clamp(double(now - start) / double(duration), 0.0, 1.0) : 1;
    return part * double(path.size() - 1);
}

QPointF Motion::Glide::tileAt(qint64 now) const
{
    const double steps = stepsAt(now);
    const auto whole = qsizetype(steps);
    return whole + 1 < path.size() ? path[whole] + (path[whole + 1] - path[whole]) * (steps - double(whole))
                                   : path.last();
}

void Motion::clear()
{
    *this = {};
}

void Motion::observe(const State& state, const Id& place, const QRect& area, qint64 now)
{
    QHash<Id, Glide> glides;
    for (auto known = m_glides.cbegin(); known != m_glides.cend(); ++known) {
        if (m_pins.contains(known.key()) || (known->isScene && now < known->start + known->duration))
            glides.insert(known.key(), *known);
    }
    for (const auto& [id, tile] : state.objectsIn(place, area)) {
        if (glides.contains(id) || m_pins.contains(id) || state.kind(id) == Kind::Door)
            continue;
        Glide glide = m_glides.value(id, {.path = {tile}});
        const double distance = (glide.path.last() - tile).manhattanLength();
        if (distance > longestGlideTiles) {
            glide = {.path = {tile}};
        } else if (distance > 0) {
            glide = {{glide.tileAt(now), tile}, now, glideMilliseconds, glide.stepsBefore + 1};
            m_movingUntil = std::max(m_movingUntil, now + glideMilliseconds);
        }
        glides.insert(id, glide);
    }
    m_glides = std::move(glides);
}

qint64 Motion::walk(const Id& id, const QList<QPoint>& path, qint64 now)
{
    if (path.size() < 2)
        return 0;
    const qint64 duration = std::min(stepMilliseconds * qint64(path.size() - 1), longestWalkMilliseconds);
    m_glides.insert(id, {QList<QPointF>(path.begin(), path.end()), now, duration, 0, true});
    m_movingUntil = std::max(m_movingUntil, now + duration);
    return duration;
}

void Motion::finish()
{
    for (Glide& glide : m_glides)
        glide.duration = 0;
    m_movingUntil = 0;
}

QHash<Id, Pose> Motion::poses(const State& state, qint64 now) const
{
    QHash<Id, Pose> poses;
    for (auto pin = m_pins.cbegin(); pin != m_pins.cend(); ++pin)
        poses.insert(pin.key(), {.tile = *pin});
    for (auto glide = m_glides.cbegin(); glide != m_glides.cend(); ++glide) {
        if (now >= glide->start + glide->duration)
            continue;
        const int step = std::min(int(glide->stepsAt(now)), int(glide->path.size()) - 2);
        const int stride = glide->stepsBefore + step;
        const auto frames = int(std::clamp<qint64>(state.number(glide.key(), u"frames"), 1, 256));
        Pose pose{.tile = glide->tileAt(now),
                  .frame = frames > 2 ? 1 + stride % (frames - 1) : stride % frames};
        if (const Direction* way = directionOf((glide->path[step + 1] - glide->path[step]).toPoint());
            way && glide->isScene)
            pose.facing = way->name;
        poses.insert(glide.key(), pose);
    }
    return poses;
}

std::optional<QPoint> Motion::lastTile(const Id& id) const
{
    const auto glide = m_glides.constFind(id);
    return glide == m_glides.cend() ? std::nullopt : std::optional(glide->path.last().toPoint());
}

} // namespace ws
