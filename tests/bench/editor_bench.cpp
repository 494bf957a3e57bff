#include "editor/app/main_window.h"
#include "editor/app/theme.h"
#include "editor/edits/renaming.h"
#include "editor/panels/inspector.h"
#include "editor/pickers/value_field.h"
#include "editor/views/source/source_edit.h"
#include "editor/workbench/live_check.h"
#include "tests/editor/support/editor_fixture.h"
#include "tests/support/big_world.h"

#include <QLineEdit>
#include <QTest>
#include <benchmark/benchmark.h>

/// In the real window, on a 1024 by 1024 map with 100,000 objects in a file each. An iteration is one gesture
/// with the repaint that follows; `worst_ms` is the slowest.
namespace ws::test {
namespace {

QString crowdedWorld()
{
    static const TempFolder folder(bigWorld(1024, 100'000));
    return folder.path();
}

class CrowdedEditor {
public:
    CrowdedEditor() : window(std::move(*Document::open(crowdedWorld())))
    {
        applyTheme();
        window.resize(1440, 900);
        window.show();
        window.navigator().select({u"lamp"_s});
        const auto* check = window.findChild<LiveCheck*>();
        (void)QTest::qWaitFor([check] { return check->isCurrent(); }, 600'000);
    }

    static void measure(benchmark::State& state, const std::function<void(int)>& gesture)
    {
        QCoreApplication::processEvents();
        int count = 0;
        qint64 worst = 0;
        for ([[maybe_unused]] auto iteration : state) {
            QElapsedTimer clock;
            clock.start();
            gesture(count++);
            // The first round runs what the gesture has put off, and the second draws it.
            QCoreApplication::processEvents();
            QCoreApplication::processEvents();
            worst = qMax(worst, clock.nsecsElapsed());
        }
        state.counters["worst_ms"] = static_cast<double>(worst) / 1e6;
    }

    void clickCheckBox() const
    {
        clickButton(*window.findChild<Inspector*>()->findChild<ValueField*>(u"wearable"_s), {});
    }

    MainWindow window;
};

void editorOpen(benchmark::State& state)
{
    const QString folder = crowdedWorld();
    for ([[maybe_unused]] auto iteration : state) {
        auto window = std::make_unique<MainWindow>(std::move(*Document::open(folder)));
        window->show();
        QCoreApplication::processEvents();
        state.PauseTiming();
        window.reset();
        state.ResumeTiming();
    }
}

void editorPropertyEdit(benchmark::State& state)
{
    const CrowdedEditor editor;
    CrowdedEditor::measure(state, [&](int) { editor.clickCheckBox(); });
}

void editorUndo(benchmark::State& state)
{
    CrowdedEditor editor;
    editor.clickCheckBox();
    CrowdedEditor::measure(state,
                           [&](int count) { editor.window.document().undoStack().setIndex(count % 2); });
}

void editorSelection(benchmark::State& state)
{
    CrowdedEditor editor;
    CrowdedEditor::measure(
        state, [&](int count) { editor.window.navigator().select({u"thing-%1"_s.arg(count * 970)}); });
}

/// Types a name that is found only at the end of the world, and rubs it out again.
void editorFilterKeystroke(benchmark::State& state)
{
    const CrowdedEditor editor;
    auto* filter = editor.window.findChild<QLineEdit*>(u"world filter"_s);
    const QByteArray name = "thing 9999";
    CrowdedEditor::measure(state, [&](int count) {
        if (count / name.size() % 2 == 0)
            QTest::keyClick(filter, name[count % name.size()]);
        else
            QTest::keyClick(filter, Qt::Key_Backspace);
    });
}

void editorSourceKeystroke(benchmark::State& state)
{
    CrowdedEditor editor;
    emit editor.window.navigator().sourceRequested({u"lamp.oi"_s});
    auto* source = editor.window.findChild<SourceEdit*>();
    source->moveCursor(QTextCursor::End);
    source->insertPlainText(u"description: "_s);
    CrowdedEditor::measure(state, [&](int count) { QTest::keyClick(source, count % 5 == 4 ? ' ' : 'a'); });
}

void editorRename(benchmark::State& state)
{
    CrowdedEditor editor;
    CrowdedEditor::measure(state, [&](int count) {
        Edit edit(editor.window.document(), u"Rename"_s);
        if (!renameObject(edit, u"thing-%1"_s.arg(count), u"renamed-%1"_s.arg(count)))
            state.SkipWithError("The rename was refused.");
        edit.commit();
    });
}

BENCHMARK(editorOpen)->Iterations(3)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(editorPropertyEdit)->Iterations(100)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(editorUndo)->Iterations(100)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(editorSelection)->Iterations(100)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(editorFilterKeystroke)->Iterations(100)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(editorSourceKeystroke)->Iterations(100)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(editorRename)->Iterations(10)->UseRealTime()->Unit(benchmark::kMillisecond);

} // namespace
} // namespace ws::test
