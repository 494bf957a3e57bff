#include "player/window/play_screen.h"

#include "core/sim/naming.h"
#include "core/sim/scope.h"
#include "player/window/pictures.h"
#include "player/window/verb_menu.h"

#include <QMenu>

namespace ws {

PlayScreen::PlayScreen(Session& session, Renderer& renderer, QWidget* parent)
    : QWidget(parent), m_session(session), m_renderer(renderer), m_map(new GameMap(session, renderer, this)),
      m_parts(*this, renderer), m_transition(new Transition(this)), m_ticker(session), m_pilot(session),
      m_director(session, *m_map), m_controls(session, m_pilot, *m_map)
{
    setAccessibleName(tr("Game"));
    setFocusPolicy(Qt::ClickFocus);
    connectGame();
    connectParts();
}

void PlayScreen::connectGame()
{
    connect(&m_session, &Session::gameReplaced, this, [this] {
        m_parts.transcript->clear();
        m_parts.belongings->reset(m_session.state());
        m_director.cut();
    });
    connect(&m_session, &Session::gameMade, this, [this] { delete m_verbs; });
    connect(&m_session, &Session::worldReloaded, this, [this] {
        takeChanges();
        arrange();
        emit placeChanged();
    });
    connect(&m_session, &Session::commandStarting, this, &PlayScreen::beginCommand);
    connect(&m_session, &Session::commandFinished, this, &PlayScreen::takeChanges);
    connect(&m_ticker, &Ticker::ticked, this, &PlayScreen::takeChanges);

    connect(&m_director, &Director::told, this, [this](const Event& event) {
        m_parts.transcript->addEvent(m_session.state(), event);
        if (event.kind == Event::Kind::Sound)
            emit sounded(event.text);
    });
    connect(&m_director, &Director::leavingPlace, this, [this](const Id& next) {
        // From room to room the page simply goes on.
        const bool involvesMap = !isRoom() || m_session.state().kind(next) == Kind::Map;
        if (isVisible() && !m_paused && !place().isEmpty() && involvesMap)
            m_transition->start(grab());
    });
    connect(&m_director, &Director::changed, this, [this] {
        if (m_arrangedFor != place()) {
            m_arrangedFor = place();
            arrange();
            emit placeChanged();
        }
        showPage();
        refresh();
    });
    connect(&m_director, &Director::ended, this, &PlayScreen::ended);
}

void PlayScreen::connectParts()
{
    connect(m_map, &GameMap::pressed, this, [this](QPointF position, Qt::MouseButton button) {
        if (m_director.isInScene())
            proceed();
        else if (m_showsThings)
            setOpen(m_showsConsole, false);
        else
            m_controls.click(position, button);
    });
    connect(&m_controls, &MapControls::verbsRequested, this, &PlayScreen::showVerbs);
    connect(&m_controls, &MapControls::inventoryRequested, this, [this] { setOpen(m_showsConsole, true); });
    connect(m_parts.things, &ThingsPanel::thingChosen, this, &PlayScreen::showVerbs);
    connect(m_parts.things, &ThingsPanel::actionChosen, this, &PlayScreen::perform);
    connect(m_parts.dialogue, &DialogueBox::clicked, this, &PlayScreen::proceed);
    connect(m_parts.dialogue, &DialogueBox::chosen, this,
            [this](int number) { m_session.perform({.verb = u"choose"_s, .count = number}); });
    connect(m_parts.commandLine, &CommandLine::submitted, this, &PlayScreen::submit);

    const auto onClick = [this](KeyButton* key, const std::function<void()>& clicked) {
        connect(key, &QAbstractButton::clicked, this, clicked);
    };
    onClick(m_parts.verbsKey, [this] { m_controls.askForVerbs(); });
    onClick(m_parts.thingsKey, [this] { setOpen(m_showsConsole, !m_showsThings); });
    onClick(m_parts.typeKey, [this] { setOpen(!m_showsConsole, false); });
    onClick(m_parts.lookKey, [this] { perform({.verb = u"look"_s}); });
    onClick(m_parts.undoKey, [this] { submit(u"undo"_s); });
    onClick(m_parts.menuKey, [this] { emit menuRequested(); });
    // Where the clock runs by itself, a single minute is not worth a key.
    onClick(m_parts.waitKey, [this] {
        perform({.verb = u"wait"_s, .count = m_session.game().timing() == Timing::Real ? 30 : 1});
    });
}

void PlayScreen::skipScene()
{
    m_director.hurry();
    m_director.cut();
}

bool PlayScreen::isRoom() const
{
    return m_session.state().kind(place()) != Kind::Map;
}

void PlayScreen::setPaused(bool paused)
{
    m_paused = paused;
    if (paused) {
        m_pilot.releaseAll();
        if (m_verbs)
            m_verbs->close();
    }
    m_map->setPaused(paused);
    m_director.setPaused(paused);
    refresh();
    settleFocus();
}

void PlayScreen::beginCommand(const QString& line, const Action& action)
{
    if (!m_session.hasStarted())
        return;
    if (action.verb == u"step") {
        m_director.fadeSoon();
        return;
    }
    m_director.hurry();
    m_parts.belongings->expect(action.noun);
    if (fold(line) == u"undo")
        m_director.describeBriefly();
    if (action.verb == u"choose")
        m_parts.transcript->addCommand(m_session.game().menu().value(action.count - 1));
    else
        m_parts.transcript->addCommand(line.isEmpty() ? labelFor(m_session.state(), action) : line);
}

void PlayScreen::takeChanges()
{
    if (!m_session.hasStarted())
        return;
    m_director.takeEvents();
    refresh();
}

void PlayScreen::arrange()
{
    m_map->setHalfCovered(m_showsConsole);
    m_parts.arrange(isRoom(), m_showsConsole, m_showsThings);
    showPage();
    refresh();
}

void PlayScreen::showPage()
{
    const State& state = m_session.state();
    Page page = m_director.page();
    const QImage portrait = page.speaker.isEmpty() ? QImage() : portraitOf(state, m_renderer, page.speaker);
    const bool repeatsTranscript =
        isRoom() ? portrait.isNull() : m_showsConsole && page.speaker.isEmpty() && page.choices.isEmpty();
    if (repeatsTranscript && !page.waitsForReader)
        page = {.choices = page.choices};
    m_parts.setTranscriptShown(isRoom() || page.isEmpty());
    m_parts.dialogue->showPage(
        page, page.speaker.isEmpty() ? QString() : capitalised(shownName(state, page.speaker)), portrait);
    settleFocus();
}

void PlayScreen::refresh()
{
    if (!m_session.hasStarted())
        return;
    const State& state = m_session.state();
    updateHolds();
    m_map->refresh();
    m_controls.refresh();
    m_parts.place->showName(state, place());
    // The game is already at the end of a scene that is still being shown.
    if (m_director.hasCaughtUp())
        m_parts.place->showStatus(m_session.game());
    m_parts.clock->refresh(state);
    // A room's page lists what is carried all the time.
    if (isRoom())
        m_parts.belongings->reset(state);
    else if (m_director.hasCaughtUp())
        m_parts.belongings->tellChanges(state);
    m_parts.verbsKey->setVisible(m_controls.hasTarget());
    const bool showsPicture = isRoom() && isLit(state, place());
    m_parts.picture->setImage(showsPicture ? pictureOf(state, place(), u"picture") : QImage());
    if (!m_parts.things->isHidden() && place() == here(state))
        m_parts.things->refresh(state, m_map->visibleTiles());
    if (const std::optional<QPoint> tile = m_map->motion().lastTile(state.player()); tile && !isTyping())
        m_parts.keepDialogueOff(m_map->areaOf(*tile));
}

void PlayScreen::updateHolds()
{
    const bool isInMenu = m_paused || (m_verbs && m_verbs->isVisible()) || (m_showsThings && !isRoom());
    const bool isHeld = isInMenu || m_director.isInScene() || !m_director.page().choices.isEmpty() ||
                        m_session.game().hasEnded();
    m_ticker.setHeld(isHeld);
    m_pilot.setHeld(isHeld);
    m_controls.setEnabled(!isHeld && !isRoom());
}

void PlayScreen::settleFocus()
{
    if (m_paused)
        return;
    const bool isInThings =
        !m_parts.things->isHidden() && m_parts.things->isAncestorOf(window()->focusWidget());
    const bool isMidLine = isTyping() && !m_parts.commandLine->text().isEmpty();
    if (!m_director.page().choices.isEmpty() && !isMidLine && !m_showsThings)
        m_parts.dialogue->focusChoices();
    else if (m_showsThings && !isRoom())
        m_parts.things->setFocus();
    else if (!isTyping())
        setFocus();
    else if (!isInThings)
        m_parts.commandLine->setFocus();
}

void PlayScreen::setOpen(bool console, bool things)
{
    m_showsConsole = console;
    m_showsThings = things;
    m_pilot.releaseAll();
    arrange();
}

void PlayScreen::proceed()
{
    if (!m_parts.dialogue->readOn())
        m_director.proceed();
}

void PlayScreen::submit(const QString& line)
{
    if (line.isEmpty()) {
        if (m_director.isInScene())
            proceed();
        else
            setOpen(false, m_showsThings);
        return;
    }
    m_pilot.stop();
    if (const Interpreter::Request request = m_session.submit(line).request;
        request != Interpreter::Request::None)
        emit requested(request);
}

void PlayScreen::perform(const Action& action)
{
    if (m_paused)
        return;
    // The inventory stays open for what is done with the things in hand, and closes to let the player walk.
    if (m_showsThings &&
        (action.verb == u"go" || !m_session.game().route(action).value_or(QList<QPoint>()).isEmpty()))
        setOpen(m_showsConsole, false);
    updateHolds();
    m_pilot.perform(action);
    if (m_showsThings && (m_director.isInScene() || !m_director.page().choices.isEmpty()))
        setOpen(m_showsConsole, false);
}

void PlayScreen::showVerbs(const Id& thing, QPoint at)
{
    if (m_paused)
        return;
    if (m_verbs)
        m_verbs->deleteLater();
    m_verbs = new QMenu(this);
    fillVerbMenu(*m_verbs, m_session.state(), thing, [this](const Action& action) { perform(action); });
    if (m_verbs->isEmpty())
        return;
    connect(m_verbs, &QMenu::aboutToHide, this, &PlayScreen::refresh, Qt::QueuedConnection);
    m_pilot.releaseAll();
    m_verbs->popup(at);
    m_verbs->setActiveAction(m_verbs->actions().first());
    refresh();
}

void PlayScreen::resizeEvent(QResizeEvent* /*event*/)
{
    m_map->setGeometry(rect());
    arrange();
}

} // namespace ws
