#pragma once

#include "player/runtime/ticker.h"
#include "player/window/map_controls.h"
#include "player/window/play_layout.h"

#include <QPointer>

class QMenu;

namespace ws {

/// The game in play: a map with its plates, or a room's page. It takes the keys.
class PlayScreen : public QWidget {
    Q_OBJECT

public:
    PlayScreen(Session& session, Renderer& renderer, QWidget* parent);

    /// While a menu lies over it.
    void setPaused(bool paused);
    /// Takes up a change that came from neither a command nor a tick.
    void takeChanges();
    /// Shows the game as it now stands, and leaves what was still to be read to the transcript.
    void skipScene();
    /// After the text size has changed.
    void arrange();

    Ticker& ticker() { return m_ticker; }
    Pilot& pilot() { return m_pilot; }
    GameMap& map() { return *m_map; }
    Notice& notice() const { return *m_parts.notice; }
    ClockPlate& clock() const { return *m_parts.clock; }
    const Id& place() const { return m_director.place(); }

signals:
    void menuRequested();
    void requested(ws::Interpreter::Request request);
    void zoomRequested(int steps);
    void placeChanged();
    void sounded(const QString& path);
    void ended(const QString& verdict, const QStringList& lastWords);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    /// Tab is then a key like any other.
    bool focusNextPrevChild(bool /*next*/) override { return false; }

private:
    void connectGame();
    void connectParts();
    bool isRoom() const;
    bool isTyping() const { return isRoom() || m_showsConsole; }

    void beginCommand(const QString& line, const Action& action);
    void showPage();
    void refresh();
    void updateHolds();
    void settleFocus();
    void setOpen(bool console, bool things);

    bool takeCommonKey(const QKeyEvent& event);
    void takeTypingKey(QKeyEvent& event);
    void takeMapKey(QKeyEvent& event);
    void switchToThings();
    void proceed();
    void submit(const QString& line);
    void perform(const Action& action);
    void showVerbs(const Id& thing, QPoint at);

    Session& m_session;
    Renderer& m_renderer;
    GameMap* m_map;
    PlayLayout m_parts;
    Transition* m_transition;
    Ticker m_ticker;
    Pilot m_pilot;
    Director m_director;
    MapControls m_controls;
    QPointer<QMenu> m_verbs;
    Id m_arrangedFor;
    bool m_showsConsole = false;
    bool m_showsThings = false;
    bool m_paused = true;
};

} // namespace ws
