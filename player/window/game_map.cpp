#include "player/window/game_map.h"

#include "core/render/standing.h"
#include "core/sim/paths.h"
#include "core/sim/scope.h"
#include "player/window/buttons.h"
#include "player/window/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <cmath>

namespace ws {
namespace {

/// The usual zoom shows about this many tiles, or more one way.
constexpr QSize tilesInView(20, 15);
constexpr int walkingFrameMilliseconds = 16;
constexpr int animationFrameMilliseconds = 50;
/// How far a large image may reach from its tile, for the pointer.
constexpr int spriteReachTiles = 4;

/// Centres on `focus`, but stays within the map. A map that is smaller than the view is centred instead.
int cameraAlong(double focus, int view, int mapStart, int mapLength)
{
    if (mapLength <= view)
        return mapStart - (view - mapLength) / 2;
    return std::clamp(int(std::lround(focus)) - view / 2, mapStart, mapStart + mapLength - view);
}

} // namespace

GameMap::GameMap(Session& session, Renderer& renderer, QWidget* parent)
    : QWidget(parent), m_session(session), m_renderer(renderer)
{
    setAccessibleName(tr("Map"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    m_clock.start();
    m_nextFrame.setSingleShot(true);
    m_nextFrame.setTimerType(Qt::PreciseTimer);
    connect(&m_nextFrame, &QTimer::timeout, this, &GameMap::drawFrame);
}

const TileMap* GameMap::map() const
{
    return m_session.world().map(m_place);
}

int GameMap::tileSize() const
{
    return map() ? std::max(1, map()->tileSize) : 16;
}

int GameMap::zoom() const
{
    const QSizeF pixels = QSizeF(size()) * devicePixelRatioF() / tileSize();
    const double suited =
        std::min(pixels.width() / tilesInView.width(), pixels.height() / tilesInView.height());
    return std::max(1, std::max(1, int(suited + 0.3)) + m_zoomSteps);
}

QSize GameMap::frameSize() const
{
    return {int(std::ceil(width() / scale())), int(std::ceil(height() / scale()))};
}

QRect GameMap::visibleTiles() const
{
    return {tileAt({0, 0}), tileAt(QPointF(width() - 1, height() - 1))};
}

QPoint GameMap::tileAt(QPointF position) const
{
    const QPointF tile = (position / scale() + m_camera) / tileSize();
    return {int(std::floor(tile.x())), int(std::floor(tile.y()))};
}

QRect GameMap::areaOf(QPoint tile) const
{
    return QRectF(QPointF(tile * tileSize() - m_camera) * scale(), QSizeF(1, 1) * tileSize() * scale())
        .toRect();
}

Id GameMap::thingAt(QPointF position) const
{
    const State& state = m_session.state();
    const QPoint tile = tileAt(position);
    const QPointF pixel = position / scale() + m_camera;
    const QRect near = QRect(tile, tile).adjusted(-spriteReachTiles, 0, spriteReachTiles, spriteReachTiles);
    Id drawn;
    Id onTile;
    const View view{.place = m_place, .poses = m_motion.poses(state, m_clock.elapsed())};
    for (const Standing& shown : standingIn(state, view, near)) {
        const Id& id = shown.id;
        const QImage sprite = m_renderer.spriteOf(state, id);
        const QPoint corner = (shown.tile * tileSize()).toPoint() +
                              QPoint((tileSize() - sprite.width()) / 2, tileSize() - sprite.height());
        const QPoint within = QPoint(int(std::floor(pixel.x())), int(std::floor(pixel.y()))) - corner;
        const bool isHit = sprite.rect().contains(within) && qAlpha(sprite.pixel(within)) > 0;
        if ((!isHit && (shown.tile.toPoint() != tile || state.location(id) != m_place)) ||
            (id != state.player() && !canSee(state, id) && !isPlace(state.kind(id))))
            continue;
        // What lies under the player's feet is otherwise hard to pick.
        Id& found = isHit && id != state.player() ? drawn : onTile;
        if (found.isEmpty() || id != state.player())
            found = id;
    }
    if (drawn.isEmpty() && onTile.isEmpty() && !isFree(state, m_place, tile, state.player())) {
        // A doorway that is painted in tiles reaches up into the wall above its portal.
        const Id below = gatewayAt(state, m_place, tile + QPoint(0, 1));
        return state.kind(below) == Kind::Portal && canSee(state, below) ? below : Id();
    }
    return drawn.isEmpty() ? onTile : drawn;
}

void GameMap::showPlace(const Id& place)
{
    m_place = place;
    m_motion.clear();
    m_hint.reset();
    m_destination.reset();
}

void GameMap::setZoomSteps(int steps)
{
    m_zoomSteps = steps;
    refresh();
}

void GameMap::setPaused(bool paused)
{
    if (std::exchange(m_paused, paused) == paused)
        return;
    m_lastFrameTime = m_clock.elapsed();
    if (paused)
        m_motion.finish();
    drawFrame();
}

void GameMap::setHint(const std::optional<Hint>& hint)
{
    if (std::exchange(m_hint, hint) == hint)
        return;
    setAccessibleDescription(hint ? hint->label : QString());
    update();
}

void GameMap::setDestination(std::optional<QPoint> tile)
{
    if (std::exchange(m_destination, tile) != tile)
        update();
}

qint64 GameMap::showWalk(const Id& id, const QList<QPoint>& path)
{
    const State& state = m_session.state();
    if (!map() || (id != state.player() && state.placeOf(id) != m_place && !m_motion.lastTile(id)))
        return 0;
    return m_motion.walk(id, path, m_clock.elapsed());
}

void GameMap::finishWalks()
{
    m_motion.finish();
}

void GameMap::refresh()
{
    if (map()) {
        // The player is seen even after a jump out of the view, so the camera goes first.
        const State& state = m_session.state();
        const qint64 now = m_clock.elapsed();
        if (!m_motion.isMoving(now) && !m_motion.lastTile(state.player()))
            followPlayer(m_motion.poses(state, now));
        m_motion.observe(state, m_place, visibleTiles().adjusted(-2, -2, 2, 2), now);
    }
    // One frame serves however many ticks come before it.
    if (!m_nextFrame.isActive() || m_nextFrame.remainingTime() > walkingFrameMilliseconds)
        m_nextFrame.start(0);
}

void GameMap::followPlayer(const QHash<Id, Pose>& poses)
{
    const State& state = m_session.state();
    const QRect bounds = map()->bounds();
    QPointF focus = bounds.center();
    if (const auto pose = poses.constFind(state.player()); pose != poses.cend())
        focus = pose->tile;
    else if (const auto tile = state.tileIn(state.player(), m_place))
        focus = *tile;
    const int side = tileSize();
    focus = (focus + QPointF(0.5, 0.5)) * side;
    const int clearHeight = frameSize().height() / (m_isHalfCovered ? 2 : 1);
    m_camera = {cameraAlong(focus.x(), frameSize().width(), bounds.x() * side, bounds.width() * side),
                cameraAlong(focus.y(), clearHeight, bounds.y() * side, bounds.height() * side)};
}

void GameMap::drawFrame()
{
    m_nextFrame.stop();
    if (!map() || size().isEmpty()) {
        if (!std::exchange(m_frame, {}).isNull())
            update();
        return;
    }
    const qint64 now = m_clock.elapsed();
    m_animationTime += m_paused ? 0 : now - m_lastFrameTime;
    m_lastFrameTime = now;

    const State& state = m_session.state();
    View view{.place = m_place,
              .size = frameSize(),
              .milliseconds = m_animationTime,
              .lighting = true,
              .poses = m_motion.poses(state, now)};
    const QPoint cameraBefore = m_camera;
    followPlayer(view.poses);
    view.origin = m_camera;
    if (m_draft.size() != view.size)
        m_draft = QImage(view.size, QImage::Format_RGB32);
    m_draft.fill(theme::surround);
    QPainter painter(&m_draft);
    m_renderer.draw(painter, state, view);
    painter.end();
    if (m_camera != cameraBefore || m_draft != m_frame) {
        m_frame.swap(m_draft);
        update();
    }

    const auto spent = int(m_clock.elapsed() - now);
    if (m_motion.isMoving(now))
        m_nextFrame.start(std::max(1, walkingFrameMilliseconds - spent));
    else if (!m_paused && m_renderer.isAnimated())
        m_nextFrame.start(animationFrameMilliseconds);
}

void GameMap::drawCorners(QPainter& painter, QPoint tile, const QColor& color) const
{
    const QRect area = areaOf(tile);
    const int thick = std::max(2, area.width() / 16);
    const int arm = area.width() / 4;
    for (const bool isRight : {false, true}) {
        for (const bool isLow : {false, true}) {
            const auto piece = [&](int width, int height) {
                painter.fillRect(isRight ? area.right() + 1 - width : area.left(),
                                 isLow ? area.bottom() + 1 - height : area.top(), width, height, color);
            };
            piece(arm, thick);
            piece(thick, arm);
        }
    }
}

void GameMap::paintEvent(QPaintEvent* /*event*/)
{
    // A frame that is due is drawn now, so that a new place never shows the old one's picture.
    if (m_nextFrame.isActive() && m_nextFrame.interval() == 0)
        drawFrame();
    QPainter painter(this);
    if (m_frame.isNull()) {
        painter.fillRect(rect(), theme::night);
        return;
    }
    painter.drawImage(QRectF(QPointF(), QSizeF(m_frame.size()) * scale()), m_frame);
    if (m_destination)
        drawCorners(painter, *m_destination, theme::ink);
    if (!m_hint)
        return;

    drawCorners(painter, m_hint->tile, theme::gold);
    QFont small = font();
    small.setPixelSize(fontInfo().pixelSize() * 7 / 8);
    painter.setFont(small);
    const QString label = painter.fontMetrics().elidedText(m_hint->label, Qt::ElideRight, width() * 2 / 3);
    const QRect tile = areaOf(m_hint->tile);
    QRect plate(QPoint(), keyHintSize(painter.fontMetrics(), m_hint->key, label));
    plate.moveCenter(tile.center());
    // Away from the player, who should stay in sight.
    const auto player = m_motion.lastTile(m_session.state().player());
    const int gap = tile.height() / 2;
    if ((player && player->y() == m_hint->tile.y() - 1) || tile.top() < plate.height() + gap)
        plate.moveTop(tile.bottom() + gap / 2);
    else
        plate.moveBottom(tile.top() - gap);
    plate.moveLeft(std::max(0, std::min(plate.left(), width() - plate.width())));
    drawKeyHint(painter, plate, m_hint->key, label, false);
}

void GameMap::resizeEvent(QResizeEvent* /*event*/)
{
    m_nextFrame.stop();
    refresh();
}

void GameMap::mousePressEvent(QMouseEvent* event)
{
    emit pressed(event->position(), event->button());
}

void GameMap::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons() == Qt::LeftButton)
        emit dragged(event->position());
    else
        emit pointed(event->position());
}

void GameMap::leaveEvent(QEvent* /*event*/)
{
    emit pointed(std::nullopt);
}

} // namespace ws
