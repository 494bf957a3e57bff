#pragma once

#include <QByteArray>

namespace ws::test {

struct MazeShape {
    int rooms = 200;
    int doors = 50;
    int trinkets = 200;
    /// Passages on the way to the goal that cannot be taken back, so that a key can be left behind.
    int chutes = 0;
    quint32 seed = 1;
};

/// The sheets of a branching maze. Each locked door has a key of its own somewhere before it, the trinkets
/// serve nothing, and pulling the bell in the last room wins.
QByteArray mazeSheets(const MazeShape& shape);

} // namespace ws::test
