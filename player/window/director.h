#pragma once

#include "player/runtime/session.h"

#include <QTimer>
#include <deque>

namespace ws {

class GameMap;

/// What the dialogue box holds.
struct Page {
    Id speaker; ///< Empty for narration.
    QStringList paragraphs;
    QStringList choices;
    bool waitsForReader = false;

    bool isEmpty() const { return paragraphs.isEmpty() && choices.isEmpty(); }
    bool operator==(const Page&) const = default;
};

/// Shows the game's events one after another, waiting for walks, pauses and the reader.
class Director : public QObject {
    Q_OBJECT

public:
    Director(Session& session, GameMap& map);

    /// Takes what the game has told since the last time, and goes on showing it.
    void takeEvents();
    /// Drops what was yet to be shown, and cuts to where the player is.
    void cut();
    /// The reader has read the page, or does not want to wait.
    void proceed();
    /// Shows all that is left at once, and clears the page, as a new command begins.
    void hurry();
    /// Treats the description that this command brings like one on arrival.
    void describeBriefly() { m_isBrief = true; }
    /// Lets a passing remark go sooner.
    void fadeSoon();
    /// Keeps a scene and a remark from going on unseen behind a menu.
    void setPaused(bool paused);

    /// Where the story has got to, which in a scene may not yet be where the player is.
    const Id& place() const { return m_place; }
    /// Whether all that has happened has been shown, though the last page may be unread.
    bool hasCaughtUp() const { return m_queue.empty(); }
    const Page& page() const { return m_page; }
    bool isInScene() const { return m_page.waitsForReader || m_delay.isActive() || m_isOverdue; }

signals:
    void told(const ws::Event& event);
    void leavingPlace(const ws::Id& next);
    void changed();
    void ended(const QString& verdict, const QStringList& lastWords);

private:
    void run();
    bool mustBeReadBefore(const Event* next) const;
    void show(const Event& event);
    void narrate(const QString& text);
    void arriveAt(const Id& place);
    void pinWalkers();
    void settle();
    void startFade();
    void forgetErrors();

    Session& m_session;
    GameMap& m_map;
    std::deque<Event> m_queue;
    Id m_place;
    Page m_page;
    QTimer m_delay;
    QTimer m_fade;
    QSet<Id> m_described;
    QSet<QString> m_errors; ///< Those told since the world was last reloaded.
    bool m_isUnread = false;
    bool m_isBrief = false; ///< With the next description.
    bool m_hurries = false;
    bool m_wasCleared = false; ///< By hurry(), which does not emit changed().
    bool m_paused = false;
    bool m_isOverdue = false; ///< A delay ran out during the pause.
};

} // namespace ws
