#pragma once

#include "core/sim/game.h"
#include "player/window/theme.h"

#include <QTimer>
#include <QVariantAnimation>

namespace ws {

/// The place's name, over the game's `status` line.
class PlacePlate : public theme::Panel {
public:
    PlacePlate();
    void showName(const State& state, const Id& place);
    void showStatus(const Game& game);

private:
    QLabel* m_name;
    QLabel* m_status;
};

/// The day and time, beside the sun or the moon.
class ClockPlate : public theme::Panel {
public:
    ClockPlate();
    void refresh(const State& state);
    /// Says that the debugger has stopped it.
    void setStopped(bool stopped);

private:
    QLabel* m_sky;
    QLabel* m_time;
    QLabel* m_day;
    QLabel* m_stopped;
    QColor m_skyColor;
};

/// A line from the program rather than the game: a save, or a problem. A click dismisses it.
class Notice : public theme::Panel {
public:
    enum class Tone {
        News,    ///< Goes by itself.
        Problem, ///< Stays.
    };

    Notice();
    /// Hides it if the text is empty.
    void showText(const QString& text, Tone tone);
    QString text() const;

protected:
    void mousePressEvent(QMouseEvent* event) override;

private:
    QLabel* m_news;
    QLabel* m_problem;
    QTimer m_expiry;
};

/// Tells what has come into the player's hands or left them, which a rule may do without a word.
class BelongingsNotice : public Notice {
public:
    BelongingsNotice();
    /// What is carried now counts as known.
    void reset(const State& state);
    /// The command is about this thing, and its reply says what becomes of it.
    void expect(const Id& thing) { m_expected = thing; }
    void tellChanges(const State& state);

private:
    QStringList m_carried;
    Id m_expected;
};

/// Fades the old place out and the new one in, over all of its parent.
class Transition : public QWidget {
public:
    explicit Transition(QWidget* parent);
    void start(const QPixmap& oldPicture);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QPixmap m_oldPicture;
    QVariantAnimation m_progress;
};

} // namespace ws
