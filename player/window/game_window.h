#pragma once

#include "player/audio/audio.h"
#include "player/window/menu_screen.h"
#include "player/window/play_screen.h"
#include "player/window/preferences.h"

namespace ws {

class Menus;

/// The player's window: the game, the menus over it, its sound, and saving when it closes.
class GameWindow : public QWidget {
    Q_OBJECT

public:
    explicit GameWindow(Session& session);
    ~GameWindow() override;

    Session& session() { return m_session; }
    Renderer& renderer() { return m_renderer; }
    PlayScreen& play() { return *m_play; }
    MenuScreen& menuScreen() { return *m_menuScreen; }
    Menus& menus() { return *m_menus; }
    Audio& audio() { return m_audio; }

    const Preferences& preferences() const { return m_preferences; }
    void setPreferences(const Preferences& preferences);

    /// Says so in the title, and closes without a word about the temporary save.
    void setUnderTest();
    /// At the size that it last had.
    void open();
    /// Closes any menu.
    void showGame();
    /// Plays the title screen's music in place of the place's.
    void setOnTitleScreen(bool onTitle);
    bool isOnTitleScreen() const { return m_onTitleScreen; }
    /// Saves, and says whether that worked.
    void saveNow();
    /// Closes even if the game cannot be saved.
    void quit();
    /// False if the game never began for a fault of its save, or could not be saved at the end.
    bool wentWell() const { return m_wentWell; }
    void noteFailure(const QString& message);

signals:
    void preferencesChanged();

protected:
    void closeEvent(QCloseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showIdentity();
    void playMusic();
    void autosave();
    void report(const Status& status);

    Session& m_session;
    Renderer m_renderer;
    Audio m_audio;
    Preferences m_preferences;
    std::unique_ptr<PlayScreen> m_play;
    MenuScreen* m_menuScreen;
    std::unique_ptr<Menus> m_menus;
    QTimer m_upkeep;
    QString m_saveProblem;
    bool m_onTitleScreen = false;
    bool m_underTest = false;
    bool m_mustClose = false;
    bool m_wentWell = true;
};

} // namespace ws
