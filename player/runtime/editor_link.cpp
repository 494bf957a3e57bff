#include "player/runtime/editor_link.h"

#include "core/engine/open_world.h"
#include "core/files/folder_source.h"
#include "core/link/channel.h"
#include "player/runtime/pilot.h"
#include "player/runtime/problems.h"

#include <QFileInfo>

namespace ws {
namespace {

constexpr int reportMilliseconds = 100;

} // namespace

Result<std::unique_ptr<EditorLink>> EditorLink::open(const Launch& launch)
{
    std::unique_ptr<EditorLink> editor(new EditorLink);
    QLocalSocket& socket = editor->m_socket;
    socket.connectToServer(launch.editorLink);
    std::optional<link::Message> first;
    while (!first && socket.waitForConnected() && socket.waitForReadyRead(-1))
        first = link::receive(socket);
    const link::Files* files = first ? std::get_if<link::Files>(&*first) : nullptr;
    if (!files)
        return Failure{tr("The editor does not answer: %1").arg(socket.errorString())};

    editor->m_files = std::make_shared<EditedSource>(std::make_shared<FolderSource>(launch.world));
    editor->m_firstPaths = applyFiles(*editor->m_files, *files);
    editor->m_world = std::make_shared<World>(editor->m_files, shippedBehaviours().bases());
    applyPatches(*editor->m_world, files->patches);
    SaveStore store =
        launch.save.isEmpty() ? SaveStore() : SaveStore(launch.save, QFileInfo(launch.save).path());
    editor->m_session =
        std::make_unique<Session>(editor->m_world, timingOf(editor->m_world->definition()), std::move(store));
    editor->m_log = std::make_unique<CommandLog>(*editor->m_session);
    editor->m_tracer = std::make_unique<Tracer>(*editor->m_session);
    return editor;
}

EditorLink::~EditorLink()
{
    m_socket.disconnect(this);
}

void EditorLink::serve(Ticker& ticker)
{
    m_ticker = &ticker;
    m_nextReport.setSingleShot(true);
    connect(&m_nextReport, &QTimer::timeout, this, &EditorLink::report);
    connect(&ticker, &Ticker::ticked, this, &EditorLink::noteChange);
    connect(m_session.get(), &Session::commandFinished, this, &EditorLink::noteChange);
    connect(m_session.get(), &Session::gameReplaced, this, &EditorLink::noteChange);
    connect(m_log.get(), &CommandLog::changed, this,
            [this](const link::History& history) { link::send(m_socket, history); });
    connect(&m_socket, &QLocalSocket::readyRead, this, &EditorLink::readMessages);
    connect(&m_socket, &QLocalSocket::disconnected, this, &EditorLink::editorLeft, Qt::QueuedConnection);
    QTimer::singleShot(0, this, [this] {
        if (m_socket.state() != QLocalSocket::ConnectedState)
            return emit editorLeft();
        showReloaded(m_firstPaths, {});
        readMessages();
    });
}

void EditorLink::readMessages()
{
    while (const std::optional<link::Message> message = link::receive(m_socket))
        std::visit([this](const auto& content) { this->handle(content); }, *message);
}

void EditorLink::handle(const link::Files& files)
{
    const QStringList told = m_session->updateNotes();
    QStringList paths;
    const Status status = m_session->reload([&](World& world) {
        paths = applyFiles(*m_files, files);
        applyPatches(world, files.patches);
        world.refresh(paths);
    });
    showReloaded(paths, status);
    for (const QString& note : m_session->updateNotes()) {
        if (!told.contains(note))
            m_tracer->add({link::TraceLine::Kind::Problem, note});
    }
    noteChange();
}

void EditorLink::showReloaded(const QStringList& paths, const Status& status)
{
    for (const QString& path : paths) {
        if (const QStringList errors = errorsIn(*m_world, path); errors.isEmpty())
            m_errorsByFile.remove(path);
        else
            m_errorsByFile.insert(path, errors);
    }
    QStringList problems = errorsOf(*m_world);
    for (const QStringList& errors : std::as_const(m_errorsByFile))
        problems += errors;
    if (!status)
        problems.prepend(status.error());
    emit reloaded(paths, problems);
    link::send(m_socket, link::Reloaded{problems});
}

void EditorLink::handle(const link::Start& start)
{
    m_session->startTest(start.seed, [&](State& state) { prepareStart(state, start); }, start.commands);
    emit started();
    emit calledForward();
}

void EditorLink::handle(const link::SetValue& change)
{
    editGame([&](Game& game) { return setValue(game, change); });
}

void EditorLink::handle(const link::Teleport& teleport)
{
    editGame([&](Game& game) { return ws::teleport(game, teleport.spot); });
}

void EditorLink::handle(const link::Clock& clock)
{
    m_clock = clock;
    m_ticker->setSpeed(clock.speed);
    m_ticker->setPaused(clock.paused);
    emit pausedChanged(clock.paused, {});
}

void EditorLink::handle(const link::Advance& advance)
{
    Game& game = m_session->game();
    if (advance.wholeMinute || game.timing() == Timing::Turns)
        game.pass(1);
    else
        game.tick();
    emit edited();
    noteChange();
}

void EditorLink::handle(const link::Watches& watches)
{
    m_tracer->setWatches(watches.watches);
}

void EditorLink::handle(const link::Rewind& rewind)
{
    finishEdit(m_log->rewindTo(rewind.command));
}

void EditorLink::editGame(const std::function<Status(Game&)>& edit)
{
    const Spot before = playerSpot(m_session->state());
    const Status status = edit(m_session->game());
    if (playerSpot(m_session->state()) != before)
        emit playerMoved();
    finishEdit(status);
}

void EditorLink::finishEdit(const Status& status)
{
    if (!status)
        m_tracer->add({link::TraceLine::Kind::Problem, status.error()});
    m_tracer->forgetHits();
    emit edited();
    noteChange();
}

void EditorLink::noteChange()
{
    if (const QString reason = m_tracer->takeHit(); !reason.isEmpty()) {
        m_clock.paused = true;
        m_ticker->setPaused(true);
        link::send(m_socket, m_clock);
        emit pausedChanged(true, reason);
    }
    if (!m_nextReport.isActive())
        m_nextReport.start(reportMilliseconds);
}

void EditorLink::report()
{
    // An editor that is busy gets the latest when it reads again, not all that it has missed.
    if (m_socket.bytesToWrite() > 0)
        return m_nextReport.start(reportMilliseconds);
    if (link::Trace trace = m_tracer->takeLines(); !trace.lines.isEmpty())
        link::send(m_socket, std::move(trace));
    link::send(m_socket, link::Snapshot{m_session->snapshot(), playerSpot(m_session->state())});
}

} // namespace ws
