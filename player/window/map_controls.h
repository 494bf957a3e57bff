#pragma once

#include "player/runtime/pilot.h"
#include "player/window/game_map.h"

namespace ws {

/// What the pointer and the action key do on a map, and the hint that shows it beforehand.
class MapControls : public QObject {
    Q_OBJECT

public:
    MapControls(Session& session, Pilot& pilot, GameMap& map);

    void setEnabled(bool enabled);
    /// After the game has changed.
    void refresh();
    void click(QPointF position, Qt::MouseButton button);
    void act();
    void askForVerbs();
    bool hasTarget() const { return !m_target.isEmpty(); }
    /// Whether act() would do something else than what was last done.
    bool hasNewAction() const;

signals:
    void verbsRequested(const ws::Id& thing, QPoint at);
    void inventoryRequested();

private:
    void walkTo(QPoint tile);
    std::optional<GameMap::Hint> hintFor(const Id& thing, const QString& key) const;

    Session& m_session;
    Pilot& m_pilot;
    GameMap& m_map;
    Action m_lastAction;
    Id m_target;
    Id m_pointedAt;
    std::optional<QPoint> m_draggedTo;
    std::optional<Spot> m_pointedFrom;
    bool m_enabled = false;
};

} // namespace ws
