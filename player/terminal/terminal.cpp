#include "player/terminal/terminal.h"

#include "core/files/printable.h"
#include "player/runtime/interrupts.h"
#include "player/runtime/session.h"
#include "player/terminal/console.h"
#include "player/terminal/wrapping.h"

#include <QTextStream>

namespace ws {
namespace {

class TextPlay {
public:
    explicit TextPlay(Session& session) : m_session(session) {}

    int run()
    {
        printReply();
        while (!wasInterrupted()) {
            const std::optional<QString> line = m_console.readLine();
            if (!line || wasInterrupted())
                break;
            if (line->trimmed().isEmpty())
                continue;
            const Interpreter::Request request = m_session.submit(*line).request;
            // Silence, as after a step, would leave a listener wondering whether the line was read.
            if (!printReply() && request == Interpreter::Request::None)
                print(Tr::tr("Done."));
            if (request == Interpreter::Request::Quit)
                break;
            carryOut(request);
        }
        return succeeded(m_session.save()) ? 0 : 1;
    }

private:
    void carryOut(Interpreter::Request request)
    {
        if (request == Interpreter::Request::Save) {
            if (succeeded(m_session.saveForRestoring()))
                print(Tr::tr("Saved."));
        } else if (request == Interpreter::Request::Restore) {
            const Status restored = m_session.restoreSaved();
            print(restored ? Tr::tr("Restored.") : restored.error());
            printReply();
        } else if (request == Interpreter::Request::Restart) {
            if (succeeded(m_session.restart()))
                printReply();
        } else {
            succeeded(m_session.autosave());
        }
    }

    /// False if there was nothing to tell.
    bool printReply()
    {
        Game& game = m_session.game();
        QStringList parts{transcriptOf(game.state(), game.takeEvents()), menuText(game)};
        parts.removeAll(QString());
        // The line that a window keeps on screen is told whenever it changes.
        const QString status =
            game.expand(game.state().get(gameId, u"status"), {.self = gameId}).simplified();
        if (std::exchange(m_status, status) != status && !status.isEmpty() && m_console.isInteractive())
            parts << u'[' + status + u']';
        if (game.hasEnded() && !m_hadEnded)
            parts << Tr::tr("You can undo, restore, restart or quit.");
        m_hadEnded = game.hasEnded();
        if (!parts.isEmpty())
            print(parts.join(u'\n'));
        return !parts.isEmpty();
    }

    void print(const QString& text)
    {
        const QString plain = printable(text);
        m_out << (m_console.columns() > 0 ? wrapped(plain, m_console.columns() - 1) : plain) << '\n'
              << Qt::endl;
    }

    static bool succeeded(const Status& status)
    {
        if (!status)
            QTextStream(stderr) << printable(status.error()) << Qt::endl;
        return static_cast<bool>(status);
    }

    Session& m_session;
    Console m_console;
    QTextStream m_out{stdout};
    QString m_status;
    bool m_hadEnded = false;
};

} // namespace

int playInTerminal(Session& session)
{
    return TextPlay(session).run();
}

} // namespace ws
