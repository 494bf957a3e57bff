#include "editor/playtest/install.h"

#include "editor/playtest/debugger.h"
#include "editor/playtest/start_dialog.h"
#include "editor/playtest/walkthrough_panel.h"
#include "editor/workbench/dialogs.h"
#include "editor/workbench/docks.h"

#include <QAction>
#include <QDockWidget>

namespace ws {
namespace {

constexpr auto playMenu = Workbench::Menu::Play;

void enableWhileRunning(QAction* action, PlayTest* test)
{
    action->setEnabled(false);
    QObject::connect(test, &PlayTest::runningChanged, action, &QAction::setEnabled);
}

/// The selected place, or the spot at which the selected thing is.
Spot selectedSpot(Workbench& workbench)
{
    const State& state = workbench.document().state();
    const Id id = workbench.navigator().selection().value(0);
    const Id place = state.exists(id) ? state.placeOf(id) : Id();
    return {place, place.isEmpty() || place == id ? std::nullopt : state.tileIn(id, place)};
}

void addPlayCommands(Workbench& workbench, PlayTest* test)
{
    Navigator& navigator = workbench.navigator();
    const QString section = u"play"_s;
    QAction* play = addCommand(
        workbench, playMenu, section, Tr::tr("&Play"), u"play-fill"_s, Qt::Key_F5, [test] { test->play({}); },
        true);
    play->setStatusTip(Tr::tr("Play the world as it is on screen, from the start"));
    QObject::connect(test, &PlayTest::runningChanged, play, [play](bool isRunning) {
        play->setIconText(isRunning ? Tr::tr("Restart") : Tr::tr("Play"));
    });
    QAction* back = addCommand(
        workbench, playMenu, section, Tr::tr("Back to the &Game"), u"controller"_s, Qt::Key_F4,
        [test] { test->send(link::ComeForward{}); }, true);
    back->setIconText(Tr::tr("Game"));
    enableWhileRunning(back, test);
    addCommand(workbench, playMenu, section, Tr::tr("Play from &Here…"), u"play-circle"_s,
               Qt::CTRL | Qt::Key_F5,
               [&workbench] { emit workbench.navigator().playFromHereRequested(selectedSpot(workbench)); })
        ->setStatusTip(Tr::tr("Play from a chosen place and hour, with chosen things in hand"));
    QAction* stop = addCommand(
        workbench, playMenu, section, Tr::tr("&Stop Playing"), u"stop-fill"_s, Qt::SHIFT | Qt::Key_F5,
        [test] { test->stop(); }, true);
    stop->setIconText(Tr::tr("Stop"));
    enableWhileRunning(stop, test);

    QObject::connect(&navigator, &Navigator::playRequested, test, &PlayTest::play);
    QObject::connect(&navigator, &Navigator::playFromHereRequested, test, [&workbench](const Spot& spot) {
        auto* dialog = workbench.window()->findChild<StartDialog*>();
        (dialog ? dialog : new StartDialog(workbench))->ask(spot);
    });
    QObject::connect(&navigator, &Navigator::teleportRequested, test,
                     [test](const Spot& spot) { test->send(link::Teleport{spot}); });
    QObject::connect(test, &PlayTest::playerMoved, &navigator, &Navigator::testPlayerMoved);
    QObject::connect(test, &PlayTest::reloaded, test, [&workbench](const QStringList& problems) {
        if (!problems.isEmpty())
            workbench.showStatus(Tr::tr("The game plays on, despite %1").arg(problems.first()));
    });
    QObject::connect(
        test, &PlayTest::failed, test, [&workbench](const QString& headline, const QString& reason) {
            auto* message = new PlainMessage(workbench.window(), QMessageBox::Warning, headline, reason);
            message->setAttribute(Qt::WA_DeleteOnClose);
            message->open();
        });
}

QList<QAction*> addClockCommands(Workbench& workbench, PlayTest* test)
{
    const QString section = u"debug"_s;
    QAction* pause =
        addCommand(workbench, playMenu, section, Tr::tr("Pause the &Clock"), u"pause-fill"_s, Qt::Key_F7,
                   [test] { test->setClock({!test->clock().paused, test->clock().speed}); });
    pause->setCheckable(true);
    pause->setIconText(Tr::tr("Pause"));
    QObject::connect(test, &PlayTest::clockChanged, pause, [=] { pause->setChecked(test->clock().paused); });
    const auto advance = [test](bool wholeMinute) {
        test->setClock({true, test->clock().speed});
        test->send(link::Advance{wholeMinute});
    };
    QAction* tick = addCommand(workbench, playMenu, section, Tr::tr("Step One &Tick"), u"skip-end"_s,
                               Qt::Key_F10, [advance] { advance(false); });
    tick->setIconText(Tr::tr("Tick"));
    QAction* minute = addCommand(workbench, playMenu, section, Tr::tr("Step One &Minute"), u"skip-forward"_s,
                                 Qt::SHIFT | Qt::Key_F10, [advance] { advance(true); });
    minute->setIconText(Tr::tr("Minute"));
    for (QAction* action : {pause, tick, minute})
        enableWhileRunning(action, test);
    return {pause, tick, minute};
}

} // namespace

void installPlaytest(Workbench& workbench)
{
    auto* test = new PlayTest(workbench.document(), workbench.window());
    addPlayCommands(workbench, test);
    const QList<QAction*> clockActions = addClockCommands(workbench, test);
    auto* recorder = new Recorder(workbench, *test);

    QDockWidget* debugger = workbench.addPanel(
        Tr::tr("Debugger"), new Debugger(workbench, *test, *recorder, clockActions), Workbench::Side::Bottom);
    debugger->hide();
    addCommand(
        workbench, playMenu, u"debug"_s, Tr::tr("Show the &Debugger"), u"bug"_s, Qt::Key_F9,
        [debugger] { bringForward(debugger); }, true)
        ->setIconText(Tr::tr("Debugger"));
    QObject::connect(test, &PlayTest::traced, debugger, [debugger](const QList<link::TraceLine>& lines) {
        for (const link::TraceLine& line : lines) {
            if (line.kind == link::TraceLine::Kind::Pause)
                bringForward(debugger);
        }
    });

    auto* panel = new WalkthroughPanel(workbench, recorder->action());
    QDockWidget* walkthroughs = workbench.addPanel(Tr::tr("Walkthroughs"), panel, Workbench::Side::Bottom);
    walkthroughs->hide();
    addCommand(workbench, playMenu, u"walkthroughs"_s, Tr::tr("Run All &Walkthroughs"), u"check2-all"_s,
               Qt::Key_F6, [=] {
                   bringForward(walkthroughs);
                   panel->runAll();
               });
}

} // namespace ws
