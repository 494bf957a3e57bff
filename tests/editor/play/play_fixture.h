#pragma once

#include "editor/playtest/play_test.h"
#include "tests/editor/support/editor_fixture.h"
#include "tests/support/yard.h"

#include <QTreeWidget>

/// Another process has to answer, perhaps on a busy machine.
#define WS_SOON(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, 30'000)
#define WS_SOON_EQUAL(actual, expected) QTRY_COMPARE_WITH_TIMEOUT(actual, expected, 30'000)

namespace ws::test {

/// An editor that play-tests with the real player.
class PlayFixture : public EditorFixture {
public:
    explicit PlayFixture(const Files& files = yardFiles()) : EditorFixture(files) {}

    PlayTest& test() { return *window().findChild<PlayTest*>(); }
    /// Starts with these commands played, and waits until the player has told of its game.
    void play(const QStringList& commands = {});
    /// As the player has last told it.
    QString inPlay(const Id& id, const QString& name);
    QString where() { return writeSpot(test().playerSpot()); }

    /// The row that starts with `text` in that column of the list with that objectName, or null.
    QTreeWidgetItem* row(const QString& list, const QString& text, int column = 0);
};

void clickCell(QTreeWidgetItem* row, int column);

} // namespace ws::test
