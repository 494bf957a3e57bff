#pragma once

#include "editor/views/rooms/room_canvas.h"
#include "editor/views/story/step_list.h"
#include "tests/editor/support/editor_fixture.h"
#include "tests/support/test_case.h"

namespace ws::test {

/// Clicks an entry of a menu, or of its submenus.
Answer picking(const QStringList& entries);
/// Chooses the event with that title, and goes on as filling() does.
Answer choosingEvent(const QString& title, const QList<std::pair<QString, QString>>& fields = {});

/// The texts of a list's rows.
QStringList rowsOf(const QListWidget& list);

/// An editor whose room view and rule editor are worked by mouse and keys.
class StoryFixture : public EditorFixture {
public:
    explicit StoryFixture(const Files& files) : EditorFixture(files) {}
    /// On a world of one file, world.oi.
    explicit StoryFixture(const char* sheets) : EditorFixture(Files{{u"world.oi"_s, sheets}}) {}

    /// Does `deed`, and answers the dialogs and menus that it leads to, in turn.
    void answering(const std::function<void()>& deed, const QList<Answer>& answers);
    void click(const QString& button, const QList<Answer>& answers = {});

    /// Opens the room view if it is not in sight.
    rooms::RoomCanvas& rooms();
    /// Within the canvas: the middle of a room's box, or one of its compass points.
    QPoint pointOf(const Id& room, QPoint step = {});
    void clickRoom(const Id& room);
    /// Drags from a compass point to another room, or without one to the empty ground beyond.
    void drawExit(const Id& from, QPoint step, const Id& to, const Answer& answer);
    void useMenuAt(QPoint point, const QList<Answer>& answers);

    story::StepList& stepList() { return *find<story::StepList>(); }
    void openRules(const Id& id);
    void clickStep(int row);
    /// Clicks the "Add a step…" in that row, which counts from the end if it is negative.
    void addStep(int row, const QStringList& entries);
    /// Types into a field of the selected step, from 1.
    void fillBlank(int number, const QString& text);
};

} // namespace ws::test
