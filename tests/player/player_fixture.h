#pragma once

#include "player/window/game_window.h"
#include "player/window/menus.h"
#include "tests/support/yard.h"

namespace ws::test {

/// The real window, shown and active, on a world in a temporary folder.
class PlayerFixture {
public:
    enum class Opening { Game, TitleScreen };

    explicit PlayerFixture(const Files& files = yardFiles(), Opening opening = Opening::Game);

    const TempFolder& folder() const { return m_folder; }
    Session& session() { return *m_session; }
    GameWindow& window() { return *m_window; }
    GameMap& map() { return m_window->play().map(); }
    QString value(const Id& id, const QString& name) const { return m_session->state().get(id, name); }
    /// "PLACE X Y".
    QString where() const { return writeSpot(playerSpot(m_session->state())); }

    /// Keys go to the open popup, or else to the widget that has the focus.
    QWidget* keyTarget() const;
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const;
    /// Types the line and presses Enter.
    void type(const QString& line) const;
    void clickTile(QPoint tile, Qt::MouseButton button = Qt::LeftButton);
    /// Clicks the visible button, line of the things panel or popup's entry that starts with this text.
    bool click(const QString& text) const;

    /// The visible labels and buttons within the widget of that name, a line each.
    QString textOf(const QString& name) const;
    /// The things panel's lines, indented by depth.
    QStringList things() const;
    QString transcript() const;

private:
    TempFolder m_folder;
    std::unique_ptr<Session> m_session;
    std::unique_ptr<GameWindow> m_window;
};

} // namespace ws::test
