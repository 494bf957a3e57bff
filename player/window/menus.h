#pragma once

#include "player/runtime/session.h"

namespace ws {

class ChoiceList;
class GameWindow;

/// The pages of the player's menus, and the ways between them.
class Menus {
    Q_DECLARE_TR_FUNCTIONS(ws::Menus)

public:
    using Step = std::function<void()>;

    explicit Menus(GameWindow& window);

    /// Goes on from the save, or starts again. If the save stands in the way, asks what to do.
    void begin(bool startAgain);
    void showTitle();
    void showPause();
    void showEnding(const QString& verdict, const QStringList& lastWords);
    void showKeys(const Step& back);
    void askToRestart(const Step& back);
    void showLoading(const Step& back, const QString& problem = {});
    /// The window was closed, and the game could not be saved.
    void showUnsaved(const QString& problem);

private:
    ChoiceList& open(const QString& heading, const Step& back, int widthInLines = 20);
    void finish(ChoiceList& page, const Step& back);
    void showOptions(const Step& back);
    void showSaving(const Step& back, const QString& problem = {});
    void saveAs(const QString& name, const Step& back, bool mayReplace);
    void showSaveInTheWay(const QString& problem, bool startAgain);

    GameWindow& m_window;
    Session& m_session;
};

} // namespace ws
