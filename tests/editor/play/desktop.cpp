#include "tests/editor/play/desktop.h"

#include <QStandardPaths>
#include <QTest>
#include <algorithm>

namespace ws::test {
namespace {

constexpr int desktopPatience = 60'000;

} // namespace

bool Desktop::isPossible()
{
    return std::ranges::none_of(
        QStringList{u"Xvfb"_s, u"openbox"_s, u"xdotool"_s, u"import"_s},
        [](const QString& tool) { return QStandardPaths::findExecutable(tool).isEmpty(); });
}

Desktop::Desktop()
{
    QProcess& server = launch(u"Xvfb"_s, u"-displayfd 1 -noreset -screen 0 1440x900x24"_s.split(u' '));
    if (!QTest::qWaitFor([&] { return server.canReadLine(); }, desktopPatience))
        qFatal("Xvfb did not start: %s", server.readAllStandardError().constData());
    m_environment.insert(u"DISPLAY"_s, u':' + QString::fromLatin1(server.readLine().trimmed()));
    m_environment.insert(u"QT_QPA_PLATFORM"_s, u"xcb"_s);
    for (const QString& variable : {u"TMPDIR"_s, u"XDG_CONFIG_HOME"_s})
        m_environment.insert(variable, m_temporary.path());
    launch(u"openbox"_s, {u"--sm-disable"_s});
    if (!QTest::qWaitFor([&] { return !xdotool({u"get_desktop"_s}).isEmpty(); }, desktopPatience))
        qFatal("openbox did not start.");
}

Desktop::~Desktop()
{
    for (; !m_processes.empty(); m_processes.pop_back()) {
        // Xvfb has files to clear away, while the editor would ask about its unsaved changes.
        m_processes.size() == 1 ? m_processes.back()->terminate() : m_processes.back()->kill();
        m_processes.back()->waitForFinished();
    }
}

QProcess& Desktop::launch(const QString& program, const QStringList& arguments)
{
    QProcess& process = *m_processes.emplace_back(std::make_unique<QProcess>());
    process.setProcessEnvironment(m_environment);
    process.start(program, arguments);
    return process;
}

QByteArray Desktop::outputOf(const QString& program, const QStringList& arguments) const
{
    QProcess process;
    process.setProcessEnvironment(m_environment);
    process.start(program, arguments);
    process.waitForFinished(desktopPatience);
    return process.readAllStandardOutput();
}

void Desktop::start(const QString& program, const QStringList& arguments)
{
    launch(programPath(program), arguments);
}

QString Desktop::xdotool(const QStringList& arguments) const
{
    return QString::fromUtf8(outputOf(u"xdotool"_s, arguments)).trimmed();
}

bool Desktop::activate(const QString& titlePattern) const
{
    return QTest::qWaitFor(
        [&] {
            // A window that opened while openbox was starting waits for its next event.
            xdotool({u"set_desktop"_s, u"0"_s});
            const QString window =
                xdotool({u"search"_s, u"--onlyvisible"_s, u"--name"_s, titlePattern}).section(u'\n', 0, 0);
            if (window.isEmpty())
                return false;
            xdotool({u"windowactivate"_s, window});
            return xdotool({u"getwindowfocus"_s}) == window;
        },
        desktopPatience);
}

void Desktop::press(const QString& keys) const
{
    xdotool(QStringList{u"key"_s} + keys.split(u' '));
}

void Desktop::type(const QString& text) const
{
    xdotool({u"type"_s, u"--"_s, text});
}

QImage Desktop::picture() const
{
    return QImage::fromData(
        outputOf(u"import"_s, {u"-silent"_s, u"-window"_s, xdotool({u"getactivewindow"_s}), u"-depth"_s,
                               u"8"_s, u"ppm:-"_s}));
}

} // namespace ws::test
