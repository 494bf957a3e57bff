#include "player/runtime/session.h"

#include "core/engine/open_world.h"
#include "core/files/atomic_write.h"
#include "player/runtime/edited_menu.h"

#include <QFileInfo>
#include <QRandomGenerator>
#include <algorithm>

namespace ws {
namespace {

constexpr qint64 autosaveMilliseconds = 10'000;
const QString restoreSlot = u"Last quick save"_s;

} // namespace

Session::Session(std::shared_ptr<World> world, Timing timing, SaveStore store, std::optional<quint64> seed)
    : m_world(std::move(world)), m_timing(timing), m_behaviours(shippedBehaviours()),
      m_store(std::move(store)), m_seed(seed)
{
    makeGame(m_timing);
    m_sinceSave.start();
}

void Session::makeGame(Timing timing)
{
    m_interpreter.reset();
    m_game = std::make_unique<Game>(m_world, timing, m_behaviours);
    m_interpreter = std::make_unique<Interpreter>(*m_game);
    m_resumed = {};
    m_savedRevision.reset();
    emit gameMade();
}

void Session::startGame()
{
    makeGame(m_timing);
    m_game->start(m_seed.value_or(QRandomGenerator::global()->generate()));
    emit gameBegun();
    m_started = true;
    emit gameReplaced();
}

void Session::resumeGame(FittedSave fitted)
{
    m_resumed = std::move(fitted);
    m_game->resume(m_resumed.overlay);
    m_savedRevision.reset();
    m_started = true;
}

Status Session::loadFile(const QString& path)
{
    Result<FittedSave> fitted = loadSave(m_world, path);
    if (!fitted)
        return fitted.failure();
    makeGame(m_timing);
    resumeGame(std::move(*fitted));
    m_game->describePlace();
    emit gameBegun();
    emit gameReplaced();
    if (!updateNotes().isEmpty())
        emit saveAdapted();
    return {};
}

Status Session::resume()
{
    if (Status locked = m_store.lock(); !locked)
        return locked;
    if (const QString path = m_store.pathToResume(); path.isEmpty())
        startGame();
    else if (Status loaded = loadFile(path); !loaded)
        return loaded;
    m_maySave = true;
    return {};
}

Status Session::restart()
{
    if (m_maySave || !m_started) {
        if (Status locked = m_store.lock(); !locked)
            return locked;
        // The backup should hold the game as it stands. Failing that, the last save will do.
        static_cast<void>(save());
        if (Status kept = m_store.backUp(); !kept)
            return kept;
        m_maySave = true;
    }
    startGame();
    return {};
}

void Session::playWithoutSaving()
{
    m_maySave = false;
    startGame();
}

QString Session::title() const
{
    const Stated name = m_world->definition().stated(gameId, u"name");
    return name && !name.property->value.isEmpty() ? name.property->value.simplified() : tr("Untitled world");
}

Interpreter::Reading Session::submit(const QString& line)
{
    emit commandStarting(line, {});
    m_mereSteps.resize(m_game->undoDepth());
    if (fold(line.trimmed()) == u"undo")
        undoToFirstStep();
    const Interpreter::Reading reading = m_interpreter->submit(line);
    m_mereSteps.resize(m_game->undoDepth());
    emit commandFinished(reading.understood);
    return reading;
}

Outcome Session::perform(const Action& action)
{
    emit commandStarting({}, action);
    m_mereSteps.resize(m_game->undoDepth());
    const State::Mark before = state().mark();
    const Id place = state().location(state().player());
    Outcome outcome = m_game->perform(action);
    const std::vector<Change>& journal = state().journal();
    const bool isMereStep =
        action.verb == u"step" && state().location(state().player()) == place &&
        std::all_of(journal.begin() + qsizetype(std::min(before, journal.size())), journal.end(),
                    [this](const Change& change) { return change.id == state().player(); });
    m_mereSteps.resize(m_game->undoDepth(), isMereStep);
    emit commandFinished(true);
    return outcome;
}

void Session::undoToFirstStep()
{
    while (m_mereSteps.size() >= 2 && m_mereSteps.back() && m_mereSteps[m_mereSteps.size() - 2] &&
           m_game->undo())
        m_mereSteps.pop_back();
}

bool Session::undo()
{
    if (m_game->undoDepth() == 0)
        return false;
    submit(u"undo"_s);
    return true;
}

void Session::takeBackEnding()
{
    if (undo() && !m_game->hasEnded())
        return;
    m_game->resume(m_game->overlayToSave());
    // A reload in a play-test forgets the moment before.
    m_game->state().reset(gameId, u"ended"_s);
    m_game->describePlace();
    emit gameReplaced();
}

Status Session::save()
{
    m_sinceSave.restart();
    if (!m_maySave || m_store.path().isEmpty())
        return {};
    if (Status locked = m_store.lock(); !locked)
        return locked;
    Status written = m_store.write(encodeSave(saveDataOf(*m_world, m_game->overlayToSave(), m_resumed)));
    if (written)
        m_savedRevision = state().revision();
    return written;
}

Status Session::autosave()
{
    if (m_savedRevision == state().revision() || !m_sinceSave.hasExpired(autosaveMilliseconds))
        return {};
    return save();
}

Status Session::saveForRestoring()
{
    const Status saved = save();
    return saved && !m_store.slotPath(restoreSlot).isEmpty() ? saveSlot(restoreSlot) : saved;
}

Status Session::restoreSaved()
{
    const QString path = m_store.slotPath(restoreSlot);
    if (!QFileInfo::exists(path))
        return Failure{tr("There is nothing to restore yet. Type \"save\" to keep a moment to go back to.")};
    return loadFile(path);
}

Status Session::saveSlot(const QString& name)
{
    const QString path = m_store.slotPath(name);
    if (path.isEmpty())
        return Failure{tr("This game has nowhere to keep a save of that name.")};
    return writeAtomically(path, encodeSave(saveDataOf(*m_world, m_game->overlayToSave(), m_resumed)));
}

Status Session::loadSlot(const SaveSlot& slot)
{
    // From the title screen, the slot takes the place of an automatic save that was never looked at.
    const bool takesOver = !m_started && m_store.lock();
    if (Status loaded = loadFile(slot.path); !loaded)
        return loaded;
    if (takesOver)
        m_maySave = static_cast<bool>(m_store.backUp());
    return {};
}

SaveData Session::snapshot()
{
    return saveDataOf(*m_world, state().overlay(), m_resumed);
}

Status Session::restore(const SaveData& snapshot)
{
    Result<FittedSave> fitted = fitSave(m_world, snapshot);
    if (!fitted)
        return fitted.failure();
    resumeGame(std::move(*fitted));
    m_game->describePlace();
    emit gameReplaced();
    return {};
}

Status Session::reload(const std::function<void(World&)>& change)
{
    // A save's menu closes if its rule has changed, but an author wants to see the change in it.
    const std::vector<Choice> offered = openChoices(state(), RuleBook());
    closeMenu(m_game->state());
    const SaveData played = snapshot();
    change(*m_world);
    Result<FittedSave> fitted = fitSave(m_world, played);
    if (!fitted) {
        // Only another `uuid` does this, and the game in play is then no longer this world's.
        startGame();
        return fitted.failure();
    }
    if (!offered.empty()) {
        State reopened(m_world, fitted->overlay);
        reopenMenu(reopened, offered);
        fitted->overlay = reopened.overlay();
    }
    if (const Timing timing = timingOf(m_world->definition()); timing != m_timing) {
        m_timing = timing;
        makeGame(timing);
    }
    resumeGame(std::move(*fitted));
    emit worldReloaded();
    return {};
}

void Session::startTest(quint64 seed, const std::function<void(State&)>& prepare, const QStringList& lines)
{
    m_seed = seed;
    m_maySave = true;
    m_started = false;
    makeGame(lines.isEmpty() ? m_timing : Timing::Turns);
    prepare(m_game->state());
    m_game->start(seed);
    emit gameBegun();
    for (const QString& line : lines) {
        emit commandStarting(line, {});
        m_game->takeEvents();
        emit commandFinished(m_interpreter->submit(line).understood);
    }
    if (m_timing != m_game->timing()) {
        const Events lastReply = m_game->takeEvents();
        const Overlay played = state().overlay();
        makeGame(m_timing);
        m_game->resume(played);
        for (const Event& event : lastReply) {
            if (event.kind != Event::Kind::Walk)
                m_game->tell(event);
        }
    }
    m_started = true;
    emit gameReplaced();
}

} // namespace ws
