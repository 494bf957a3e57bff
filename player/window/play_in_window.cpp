#include "player/window/play_in_window.h"

#include "player/runtime/editor_link.h"
#include "player/runtime/interrupts.h"
#include "player/runtime/problems.h"
#include "player/window/game_window.h"
#include "player/window/menus.h"

#include <QApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace ws {
namespace {

/// Empty if the user gives up. `problem` is what was wrong with the last one.
QString askForWorld(const QString& problem)
{
    for (QString path;;) {
        QMessageBox box(problem.isEmpty() ? QMessageBox::NoIcon : QMessageBox::Warning,
                        Tr::tr("Worldsheet Player"), {});
        box.setTextFormat(Qt::PlainText);
        box.setText(problem.isEmpty() ? Tr::tr("Which world would you like to play?") : problem);
        const QPushButton* pack = box.addButton(Tr::tr("Open a &Pack…"), QMessageBox::AcceptRole);
        const QPushButton* folder = box.addButton(Tr::tr("Open a &Folder…"), QMessageBox::AcceptRole);
        box.addButton(QMessageBox::Close);
        box.exec();
        if (box.clickedButton() == pack)
            path = QFileDialog::getOpenFileName(nullptr, Tr::tr("Open a Pack"), {},
                                                Tr::tr("Worldsheet packs (*.wsp)"));
        else if (box.clickedButton() == folder)
            path = QFileDialog::getExistingDirectory(nullptr, Tr::tr("Open a World's Folder"));
        else
            return {};
        if (!path.isEmpty() || wasInterrupted())
            return path;
    }
}

/// Null if there is nothing to play.
std::unique_ptr<Session> findSession(Launch& launch)
{
    QObject asking;
    onInterrupt(&asking, [] { QApplication::closeAllWindows(); });
    // A name that was mistyped came from a terminal, and is answered there.
    const bool mayAsk = (launch.world.isEmpty() || QFileInfo::exists(launch.world)) &&
                        QApplication::platformName() != u"offscreen";
    for (QString problem;; launch.world.clear()) {
        if (launch.world.isEmpty() && mayAsk && !wasInterrupted())
            launch.world = askForWorld(problem);
        if (launch.world.isEmpty())
            return nullptr;
        Result<std::unique_ptr<Session>> opened = openSession(launch);
        if (opened)
            return std::move(*opened);
        problem = opened.error();
        reportErrors({problem});
    }
}

int playForEditor(const Launch& launch)
{
    const Result<std::unique_ptr<EditorLink>> opened = EditorLink::open(launch);
    if (!opened) {
        reportErrors({opened.error()});
        return 1;
    }
    EditorLink& editor = **opened;
    GameWindow window(editor.session());
    PlayScreen& play = window.play();
    QObject::connect(&editor, &EditorLink::started, &window, [&] {
        window.showGame();
        if (!window.isVisible())
            window.open();
    });
    QObject::connect(&editor, &EditorLink::calledForward, &window, [&] {
        window.setWindowState(window.windowState().setFlag(Qt::WindowMinimized, false));
        window.raise();
        window.activateWindow();
    });
    QObject::connect(&editor, &EditorLink::playerMoved, &play, &PlayScreen::skipScene);
    QObject::connect(&editor, &EditorLink::edited, &window, [&] {
        if (!editor.session().game().hasEnded())
            window.showGame();
        play.takeChanges();
    });
    QObject::connect(&editor, &EditorLink::reloaded, &window,
                     [&](const QStringList& paths, const QStringList& problems) {
                         if (paths.contains(window.audio().music()))
                             window.audio().forgetMusic();
                         play.notice().showText(summaryOf(problems), Notice::Tone::Problem);
                         play.repaint();
                     });
    QObject::connect(&editor, &EditorLink::pausedChanged, &window, [&](bool paused, const QString& reason) {
        play.clock().setStopped(paused);
        if (reason.isEmpty())
            return;
        play.pilot().stop();
        play.pilot().releaseAll();
        play.notice().showText(Tr::tr("Paused: %1").arg(reason), Notice::Tone::News);
    });
    QObject::connect(&editor, &EditorLink::editorLeft, &window, &QApplication::quit);
    onInterrupt(&window, &QApplication::quit);
    window.setUnderTest();
    editor.serve(play.ticker());
    return QApplication::exec();
}

} // namespace

int playInWindow(const Launch& asked)
{
    if (!asked.editorLink.isEmpty())
        return playForEditor(asked);
    Launch launch = asked;
    const std::unique_ptr<Session> session = findSession(launch);
    if (!session)
        return 1;
    const QStringList errors = errorsOf(session->world());
    reportErrors(errors);

    GameWindow window(*session);
    window.play().notice().showText(summaryOf(errors), Notice::Tone::Problem);
    if (launch.onTitleScreen && !launch.startAgain)
        window.menus().showTitle();
    else
        window.menus().begin(launch.startAgain);
    window.open();
    onInterrupt(&window, [&window] { window.quit(); });
    QApplication::exec();
    return window.wentWell() ? 0 : 1;
}

} // namespace ws
