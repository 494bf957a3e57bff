#include "editor/playtest/recorder.h"

#include "editor/playtest/recording.h"
#include "editor/workbench/dialogs.h"

#include <QAction>
#include <QInputDialog>

namespace ws {

Recorder::Recorder(Workbench& workbench, PlayTest& test)
    : QObject(&test), m_workbench(workbench), m_test(test)
{
    m_action = addCommand(workbench, Workbench::Menu::Play, u"walkthroughs"_s, tr("&Record a Walkthrough"),
                          u"record-circle"_s, {}, [this] { setRecording(!m_recording); });
    m_action->setCheckable(true);
    m_action->setStatusTip(tr("Play from the start, and keep what you do as a test of the world"));
    // Afterwards, so that the dialog does not hold up whatever stopped the player.
    connect(
        &test, &PlayTest::runningChanged, this,
        [this] {
            if (m_recording && !m_test.isRunning())
                setRecording(false);
        },
        Qt::QueuedConnection);
}

void Recorder::setRecording(bool recording)
{
    if (recording)
        m_test.play({});
    m_recording = recording && m_test.isRunning();
    m_action->setChecked(m_recording);
    m_action->setText(m_recording ? tr("Stop &Recording…") : tr("&Record a Walkthrough"));
    if (m_recording)
        m_workbench.showStatus(tr("Recording. Close the player, or choose Stop Recording, to keep it."));
    else if (!recording && canSave())
        save();
    else if (!recording)
        m_workbench.showStatus(tr("Nothing was played from the start, so nothing was recorded."));
}

bool Recorder::canSave() const
{
    const PlayRequest& request = m_test.request();
    return !m_test.commands().isEmpty() && request.start.place.isEmpty() && !request.minuteOfDay &&
           request.inHand.isEmpty();
}

void Recorder::save()
{
    const QList<link::Played> commands = m_test.commands();
    const quint64 seed = m_test.request().seed.value_or(usualTestSeed);
    bool isAccepted = false;
    const QString name = QInputDialog::getText(m_workbench.window(), tr("Save Walkthrough"),
                                               tr("Name of the new file in the world's walkthroughs folder:"),
                                               QLineEdit::Normal, tr("play-test"), &isAccepted);
    if (!isAccepted)
        return;
    Document& document = m_workbench.document();
    const std::shared_ptr<const World> world = document.snapshot();
    Recording recording;
    if (!runWithProgress(m_workbench.window(), tr("Trying the walkthrough…"),
                         [&](const Progress&) { recording = writeWalkthrough(world, seed, commands); }))
        return;

    const QString path = freePath(*document.world(), u"walkthroughs/%1.walk"_s.arg(idFromName(name)));
    Edit edit(document, tr("Record Walkthrough"));
    edit.setText(path, recording.text);
    edit.commit();
    emit m_workbench.navigator().sourceRequested({path, 1});
    m_workbench.showStatus(
        recording.misses == 0
            ? tr("Recorded %1.").arg(path)
            : tr("Recorded %1. What went otherwise when it was replayed is left as comments.").arg(path));
}

} // namespace ws
