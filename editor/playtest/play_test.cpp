#include "editor/playtest/play_test.h"

#include "core/link/channel.h"

#include <QDir>
#include <QLocalServer>
#include <QLocalSocket>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QUuid>

namespace ws {
namespace {

constexpr int keptErrorBytes = 1500;
constexpr int closingMilliseconds = 1000;

} // namespace

struct PlayTest::Child {
    QTemporaryDir saveFolder;
    QLocalServer server;
    QLocalSocket* socket = nullptr;
    QProcess process;
    QObject connections;
    FileFeed feed;
    int unansweredEdits = 0;
    QByteArray errors;

    Child() = default;
    Q_DISABLE_COPY_MOVE(Child)
    ~Child()
    {
        process.disconnect(&connections);
        // Without its editor the player closes by itself, and remembers where its window was.
        if (socket) {
            socket->disconnect(&connections);
            socket->abort();
        }
        if (process.state() != QProcess::NotRunning &&
            !(socket && process.waitForFinished(closingMilliseconds))) {
            process.kill();
            process.waitForFinished();
        }
    }
};

PlayTest::PlayTest(Document& document, QObject* parent) : QObject(parent), m_document(document)
{
    m_editsDue.setSingleShot(true);
    connect(&m_editsDue, &QTimer::timeout, this, [this] {
        // While the player is busy, edits gather, so that a long drag never leaves it behind.
        if (m_child && m_child->socket && m_child->unansweredEdits == 0 && m_child->feed.hasChanges())
            sendEdits();
    });
    connect(&document, &Document::changed, this, [this](const DocumentChange& change) {
        m_state.reset();
        if (m_child) {
            m_child->feed.markChanged(change.paths);
            m_editsDue.start(0);
        }
    });
}

PlayTest::~PlayTest() = default;

qint64 PlayTest::processId() const
{
    return m_child ? m_child->process.processId() : 0;
}

void PlayTest::play(const PlayRequest& request)
{
    emit restarted();
    m_request = request;
    m_commands.clear();
    emit commandsChanged(0);
    setClock({.paused = false, .speed = m_clock.speed});
    if (m_child && m_child->socket) {
        sendStart();
    } else if (!m_child) {
        if (const Status started = startChild(); started) {
            emit runningChanged(true);
        } else {
            m_child.reset();
            emit failed(tr("The play-test cannot start."), started.error());
        }
    }
}

Status PlayTest::startChild()
{
    const QString folder = QCoreApplication::applicationDirPath();
    const QString program = QStandardPaths::findExecutable(u"worldsheet-player"_s, {folder});
    if (program.isEmpty())
        return Failure{tr("There is no worldsheet-player in %1.").arg(QDir::toNativeSeparators(folder))};
    m_child = std::make_unique<Child>();
    Child& child = *m_child;
    if (!child.saveFolder.isValid())
        return Failure{tr("There is nowhere to keep its save: %1").arg(child.saveFolder.errorString())};
    child.server.setSocketOptions(QLocalServer::UserAccessOption);
    if (!child.server.listen(u"worldsheet-"_s + QUuid::createUuid().toString(QUuid::Id128).left(16)))
        return Failure{child.server.errorString()};

    connect(&child.server, &QLocalServer::newConnection, &child.connections, [this] { greetChild(); });
    connect(&child.process, &QProcess::readyReadStandardError, &child.connections, [&child] {
        child.errors = (child.errors + child.process.readAllStandardError()).right(keptErrorBytes);
    });
    // Queued, since the process may not be deleted within its own signal.
    connect(
        &child.process, &QProcess::stateChanged, &child.connections,
        [this, &child](QProcess::ProcessState state) {
            if (state != QProcess::NotRunning)
                return;
            const bool wentWell =
                child.process.error() == QProcess::UnknownError && child.process.exitCode() == 0;
            childEnded(wentWell ? QString() : tr("The player has stopped unexpectedly."));
        },
        Qt::QueuedConnection);
    child.process.setStandardOutputFile(QProcess::nullDevice());
    child.process.start(program, {u"--editor-link"_s, child.server.fullServerName(), u"--save"_s,
                                  child.saveFolder.filePath(u"game.si"_s), u"--"_s, m_document.folder()});
    return {};
}

void PlayTest::greetChild()
{
    Child& child = *m_child;
    child.socket = child.server.nextPendingConnection();
    child.server.close();
    connect(child.socket, &QLocalSocket::readyRead, &child.connections, [this] {
        while (const auto message = m_child ? link::receive(*m_child->socket) : std::nullopt)
            take(*message);
    });
    child.feed.markChanged(m_document.unsavedPaths());
    sendEdits();
    sendStart();
    send(m_clock);
    send(link::Watches{m_watches});
}

void PlayTest::sendStart()
{
    if (m_child->feed.hasChanges())
        sendEdits();
    send(link::Start{m_request.start, m_request.minuteOfDay, m_request.inHand,
                     m_request.seed.value_or(usualTestSeed), m_request.commands});
}

void PlayTest::sendEdits()
{
    ++m_child->unansweredEdits;
    send(m_child->feed.takeChanges(m_document.files()));
}

void PlayTest::send(const link::Message& message)
{
    if (m_child && m_child->socket)
        link::send(*m_child->socket, message);
}

void PlayTest::take(const link::Message& message)
{
    if (const auto* snapshot = std::get_if<link::Snapshot>(&message)) {
        const Spot before = std::exchange(m_snapshot, *snapshot).player;
        m_state.reset();
        if (before != snapshot->player)
            emit playerMoved(snapshot->player);
        emit gameChanged();
    } else if (const auto* answer = std::get_if<link::Reloaded>(&message)) {
        if (--m_child->unansweredEdits == 0 && !m_child->feed.hasChanges())
            emit reloaded(answer->problems);
        m_editsDue.start(0);
    } else if (const auto* trace = std::get_if<link::Trace>(&message)) {
        emit traced(trace->lines);
    } else if (const auto* history = std::get_if<link::History>(&message)) {
        const int kept = std::min<int>(history->kept, m_commands.size());
        m_commands.resize(kept);
        m_commands += history->added;
        emit commandsChanged(kept);
    } else if (const auto* clock = std::get_if<link::Clock>(&message)) {
        m_clock = *clock;
        emit clockChanged();
    }
}

void PlayTest::stop()
{
    if (m_child)
        childEnded({});
}

void PlayTest::childEnded(const QString& headline)
{
    const QString errors = QString::fromLocal8Bit(m_child->errors).trimmed();
    m_child.reset();
    m_snapshot = {};
    m_state.reset();
    emit playerMoved({});
    emit gameChanged();
    emit runningChanged(false);
    if (headline.isEmpty())
        return;
    QString details = tr("Your world and its unsaved changes are safe. F5 plays again.");
    if (!errors.isEmpty())
        details += u"\n\n"_s + tr("The last that it printed, which may not be the cause:\n%1").arg(errors);
    emit failed(headline, details);
}

void PlayTest::setClock(const link::Clock& clock)
{
    m_clock = clock;
    send(clock);
    emit clockChanged();
}

void PlayTest::setWatched(const link::Watch& watch, bool watched)
{
    m_watches.removeAll(watch);
    if (watched)
        m_watches.append(watch);
    send(link::Watches{m_watches});
    emit watchesChanged();
}

const State* PlayTest::state()
{
    if (!m_state && !m_snapshot.save.isEmpty()) {
        if (const Result<FittedSave> fitted = fitSave(m_document.world(), m_snapshot.save))
            m_state.emplace(m_document.world(), fitted->overlay);
    }
    return m_state ? &*m_state : nullptr;
}

} // namespace ws
