#include "player/window/menus.h"

#include "core/sim/scope.h"
#include "player/window/game_window.h"
#include "player/window/pictures.h"

#include <QGridLayout>
#include <QLabel>
#include <QPainter>

namespace ws {
namespace {

/// The game's `picture`, or else a view of where it is played.
QImage titlePicture(const State& state, Renderer& renderer)
{
    if (QImage picture = pictureOf(state, gameId, u"picture"); !picture.isNull())
        return picture;
    const Spot spot = playerSpot(state);
    const TileMap* map = state.world().map(spot.place);
    if (QImage picture = pictureOf(state, spot.place, u"picture"); !picture.isNull())
        return picture;
    QImage view(400, 250, QImage::Format_RGB32);
    view.fill(map ? theme::night : theme::highlight);
    if (map) {
        const double zoom = 16.0 / map->tileSize;
        const QPointF middle = QPointF(spot.tile.value_or(map->bounds().center())) * map->tileSize;
        QPainter painter(&view);
        renderer.draw(painter, state,
                      {.place = spot.place,
                       .origin = middle - view.rect().center() / zoom,
                       .zoom = zoom,
                       .size = view.size()});
    }
    return view;
}

} // namespace

Menus::Menus(GameWindow& window) : m_window(window), m_session(window.session()) {}

ChoiceList& Menus::open(const QString& heading, const Step& back, int widthInLines)
{
    m_window.play().setPaused(true);
    return m_window.menuScreen().open(heading, back, widthInLines);
}

void Menus::finish(ChoiceList& page, const Step& back)
{
    if (back)
        page.addChoice(tr("Back"), back);
    m_window.menuScreen().focusPage();
}

void Menus::showTitle()
{
    const State& state = m_session.state();
    const Step again = [this] { showTitle(); };
    const bool canContinue = m_session.hasStarted() || !m_session.store().pathToResume().isEmpty();
    ChoiceList& page = open({}, {}, 14);
    if (!m_window.isOnTitleScreen())
        m_window.menuScreen().setBackdrop(titlePicture(state, m_window.renderer()));
    m_window.setOnTitleScreen(true);
    const QString author = state.get(gameId, u"author").simplified();
    m_window.menuScreen().showLogo(m_session.title(), author.isEmpty() ? QString() : tr("by %1").arg(author));

    if (canContinue) {
        page.addChoice(tr("Continue"), [this] {
            if (!m_session.hasStarted())
                return begin(false);
            if (m_session.game().hasEnded())
                m_session.takeBackEnding();
            m_window.showGame();
        });
    }
    page.addChoice(tr("New game"), [=, this] { canContinue ? askToRestart(again) : begin(true); });
    if (!m_session.store().savedSlots().empty())
        page.addChoice(tr("Load"), [=, this] { showLoading(again); });
    page.addChoice(tr("Options"), [=, this] { showOptions(again); });
    page.addChoice(tr("Keys"), [=, this] { showKeys(again); });
    page.addChoice(tr("Quit"), [this] { m_window.close(); });
    finish(page, {});
}

void Menus::showPause()
{
    const Step again = [this] { showPause(); };
    const Step resume = [this] { m_window.showGame(); };
    ChoiceList& page = open(tr("Paused"), resume, 16);
    page.addChoice(tr("Resume"), resume);
    page.addChoice(tr("Save"), [=, this] { showSaving(again); });
    page.addChoice(tr("Load"), [=, this] { showLoading(again); });
    page.addChoice(tr("Options"), [=, this] { showOptions(again); });
    page.addChoice(tr("Keys"), [=, this] { showKeys(again); });
    page.addChoice(tr("Title screen"), [this] { showTitle(); });
    page.addChoice(tr("Quit"), [this] { m_window.close(); });
    finish(page, {});
}

void Menus::showEnding(const QString& verdict, const QStringList& lastWords)
{
    if (!m_session.game().hasEnded())
        return;
    const Step again = [=, this] { showEnding(verdict, lastWords); };
    ChoiceList& page = open(verdict, {}, 32);
    for (const QString& paragraph : lastWords)
        page.addText(paragraph)->setAlignment(Qt::AlignCenter);
    const State& state = m_session.state();
    QStringList tally = {tr("Day %1, %2").arg(state.get(gameId, u"day"), state.get(gameId, u"time"))};
    if (const qint64 score = state.number(gameId, u"score"); score != 0)
        tally.prepend(tr("Score: %1").arg(score));
    page.addText(tally.join(u"   ·   "_s), theme::Role::Faint)->setAlignment(Qt::AlignCenter);
    // A loser wants another try, but one key too many must not take back a win.
    const bool hasWon = state.get(gameId, u"ended") == u"won";
    const auto offerTitle = [&] { page.addChoice(tr("Title screen"), [this] { showTitle(); }); };
    if (hasWon)
        offerTitle();
    page.addChoice(tr("Go back to just before"), [this] {
        m_window.showGame();
        m_session.takeBackEnding();
    });
    page.addChoice(tr("New game"), [=, this] { askToRestart(again); });
    if (!hasWon)
        offerTitle();
    page.addChoice(tr("Quit"), [this] { m_window.close(); });
    finish(page, {});
    // The key that turned the last page must not also close the ending.
    page.ignoreKeysFor(700);
}

void Menus::showOptions(const Step& back)
{
    ChoiceList& page = open(tr("Options"), back, 24);
    const Preferences& now = m_window.preferences();
    const auto addSlider = [&](const QString& label, int Preferences::* setting, ChoiceList::Range range) {
        page.addSlider(label, range, now.*setting, [this, setting](int value) {
            Preferences wanted = m_window.preferences();
            wanted.*setting = value;
            m_window.setPreferences(wanted);
        });
    };
    addSlider(tr("Music"), &Preferences::musicVolume, {});
    addSlider(tr("Sounds"), &Preferences::soundVolume, {});
    addSlider(tr("Text size"), &Preferences::textSize,
              {Preferences::smallestText, Preferences::largestText, 10, false});
    addSlider(tr("Map zoom"), &Preferences::zoom, {Preferences::farthestZoom, Preferences::nearestZoom, 1});
    const auto onOrOff = [this] { return m_window.preferences().fullScreen ? tr("On") : tr("Off"); };
    ChoiceButton* fullScreen = page.addChoice(
        tr("Full screen"),
        [this] {
            Preferences wanted = m_window.preferences();
            wanted.fullScreen = !wanted.fullScreen;
            m_window.setPreferences(wanted);
        },
        onOrOff());
    QObject::connect(&m_window, &GameWindow::preferencesChanged, fullScreen,
                     [=] { fullScreen->setDetail(onOrOff()); });
    finish(page, back);
}

void Menus::showKeys(const Step& back)
{
    const std::pair<QString, QString> keys[] = {
        {tr("Arrows, W A S D"), tr("Walk")},
        {tr("Space, E"), tr("Do what the hint shows; read on")},
        {tr("Q"), tr("More things to do with it")},
        {tr("I, Tab"), tr("What you carry, what is near, and exits")},
        {tr("Enter, T"), tr("Type a command; read the story so far")},
        {tr("Ctrl+Up"), tr("Recall a typed command")},
        {tr("L, Z, U"), tr("Look, wait, undo")},
        {tr("1 to 9"), tr("Pick a choice")},
        {tr("Click"), tr("Walk there, or do what the hint shows")},
        {tr("Right click"), tr("More things to do with it")},
        {tr("+, −"), tr("Zoom")},
        {tr("Ctrl+S"), tr("Save now; the game also saves by itself")},
        {tr("F11"), tr("Full screen")},
        {tr("Esc"), tr("Menu")},
    };
    ChoiceList& page = open(tr("Keys"), back, 32);
    auto* table = new QWidget;
    auto* grid = new QGridLayout(table);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 2);
    for (const auto& [key, meaning] : keys) {
        const int row = grid->rowCount();
        grid->addWidget(theme::makeLabel(key, theme::Role::Name), row, 0, Qt::AlignTop);
        grid->addWidget(theme::makeLabel(meaning), row, 1);
    }
    page.add(table);
    finish(page, back);
}

} // namespace ws
