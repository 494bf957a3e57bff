#include "player/window/game_window.h"

#include "player/runtime/problems.h"
#include "player/window/menus.h"
#include "player/window/pictures.h"

#include <QCloseEvent>
#include <QScreen>

namespace ws {

GameWindow::GameWindow(Session& session)
    : m_session(session), m_renderer(session.behaviours()), m_preferences(Preferences::load())
{
    setStyleSheet(theme::styleSheet(m_preferences.textSize));
    setMinimumSize(560, 400);
    m_play = std::make_unique<PlayScreen>(session, m_renderer, this);
    m_play->hide();
    m_menuScreen = new MenuScreen(this);
    m_menus = std::make_unique<Menus>(*this);
    m_play->map().setZoomSteps(m_preferences.zoom);
    m_audio.setVolumes(m_preferences.musicVolume, m_preferences.soundVolume);
    QPalette colors = palette();
    colors.setColor(QPalette::Window, theme::night);
    setPalette(colors);
    showIdentity();

    connect(&session, &Session::worldReloaded, this, &GameWindow::showIdentity);
    connect(&session, &Session::saveAdapted, this, [this] {
        const QStringList lines = updateReport(m_session.updateNotes());
        reportErrors(lines);
        m_play->notice().showText(summaryOf(lines), Notice::Tone::Problem);
    });
    connect(m_play.get(), &PlayScreen::menuRequested, this, [this] { m_menus->showPause(); });
    connect(
        m_play.get(), &PlayScreen::ended, this,
        [this](const QString& verdict, const QStringList& lastWords) {
            m_menus->showEnding(verdict, lastWords);
        },
        Qt::QueuedConnection);
    connect(m_play.get(), &PlayScreen::sounded, this,
            [this](const QString& path) { report(m_audio.playSound(m_session.world().files(), path)); });
    connect(m_play.get(), &PlayScreen::placeChanged, this, [this] {
        if (m_upkeep.isActive())
            playMusic();
    });
    connect(m_play.get(), &PlayScreen::zoomRequested, this, [this](int steps) {
        Preferences wanted = m_preferences;
        wanted.zoom = std::clamp(wanted.zoom + steps, Preferences::farthestZoom, Preferences::nearestZoom);
        if (steps > 0 || m_play->map().zoom() > 1)
            setPreferences(wanted);
    });
    connect(m_play.get(), &PlayScreen::requested, this, [this](Interpreter::Request request) {
        if (request == Interpreter::Request::Save)
            saveNow();
        else if (request == Interpreter::Request::Restore)
            m_menus->showLoading([this] { showGame(); });
        else if (request == Interpreter::Request::Quit)
            close();
        else
            m_menus->askToRestart([this] { showGame(); });
    });
    connect(&m_upkeep, &QTimer::timeout, this, [this] {
        playMusic();
        autosave();
    });
}

GameWindow::~GameWindow() = default;

void GameWindow::setUnderTest()
{
    m_underTest = true;
    m_mustClose = true;
    showIdentity();
}

void GameWindow::open()
{
    if (!restoreGeometry(m_preferences.geometry))
        resize(QSize(1152, 720).boundedTo(screen()->availableSize() * 0.92));
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, m_preferences.fullScreen));
    show();
    // Sound starts with the first round, so that the first frame need not wait for it.
    m_upkeep.start(300);
}

void GameWindow::showIdentity()
{
    // Qt takes [*] for the place of a "modified" mark, unless it is doubled.
    const QString name = m_session.title().replace(u"[*]"_s, u"[*][*]"_s);
    setWindowTitle(m_underTest ? tr("%1 (play-test)").arg(name) : name);
    const QImage picture = pictureOf(m_session.state(), gameId, u"icon");
    if (!picture.isNull())
        setWindowIcon(theme::fitted(picture, {128, 128}, 1));
}

void GameWindow::setPreferences(const Preferences& preferences)
{
    const Preferences before = std::exchange(m_preferences, preferences);
    if (preferences.textSize != before.textSize) {
        setStyleSheet(theme::styleSheet(preferences.textSize));
        m_play->arrange();
        m_menuScreen->fitPanel();
    }
    if (preferences.fullScreen != isFullScreen())
        setWindowState(windowState().setFlag(Qt::WindowFullScreen, preferences.fullScreen));
    m_play->map().setZoomSteps(preferences.zoom);
    m_audio.setVolumes(preferences.musicVolume, preferences.soundVolume);
    m_preferences.store();
    emit preferencesChanged();
}

void GameWindow::showGame()
{
    m_wentWell = true;
    m_play->show();
    m_menuScreen->hide();
    setOnTitleScreen(false);
    m_play->setPaused(false);
}

void GameWindow::setOnTitleScreen(bool onTitle)
{
    m_onTitleScreen = onTitle;
    if (!onTitle)
        m_menuScreen->setBackdrop({});
}

void GameWindow::playMusic()
{
    const State& state = m_session.state();
    const bool isInGame = !m_onTitleScreen && m_session.hasStarted();
    const QString path = state.file(isInGame ? m_play->place() : gameId, u"music");
    report(m_audio.playMusic(m_session.world().files(), path));
}

void GameWindow::report(const Status& status)
{
    if (!status)
        m_play->notice().showText(status.error(), Notice::Tone::Problem);
}

void GameWindow::autosave()
{
    // The same failure is told once, however often it is tried again.
    if (const Status saved = m_session.autosave();
        !saved && std::exchange(m_saveProblem, saved.error()) != saved.error())
        report(saved);
}

void GameWindow::saveNow()
{
    const Status saved =
        m_session.isSaving()
            ? m_session.saveForRestoring()
            : Failure{tr("This game is played without its automatic save. The menu can save it by name.")};
    if (saved)
        m_play->notice().showText(tr("Saved."), Notice::Tone::News);
    report(saved);
}

void GameWindow::noteFailure(const QString& message)
{
    m_wentWell = false;
    reportErrors({message});
}

void GameWindow::quit()
{
    m_mustClose = true;
    close();
}

void GameWindow::closeEvent(QCloseEvent* event)
{
    if (const Status saved = m_session.save(); !saved) {
        noteFailure(saved.error());
        if (!m_mustClose) {
            m_menus->showUnsaved(saved.error());
            event->ignore();
            return;
        }
    } else if (m_session.isSaving()) {
        m_wentWell = true;
    }
    m_play->setPaused(true);
    m_upkeep.stop();
    m_preferences.geometry = saveGeometry();
    m_preferences.store();
}

void GameWindow::resizeEvent(QResizeEvent* /*event*/)
{
    m_play->setGeometry(rect());
    m_menuScreen->setGeometry(rect());
}

void GameWindow::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (event->isAutoRepeat())
        return;
    if (key == Qt::Key_F11 || (key == Qt::Key_Return && event->modifiers() == Qt::AltModifier)) {
        Preferences wanted = m_preferences;
        wanted.fullScreen = !isFullScreen();
        setPreferences(wanted);
    } else if (key == Qt::Key_F1 && m_menuScreen->isHidden()) {
        m_menus->showKeys([this] { showGame(); });
    } else if (event->matches(QKeySequence::Save) && m_session.hasStarted()) {
        saveNow();
    } else if (key == Qt::Key_Q && event->modifiers() == Qt::ControlModifier) {
        close();
    }
}

} // namespace ws
