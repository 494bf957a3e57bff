#pragma once

#include "core/parser/interpreter.h"
#include "core/save/save.h"
#include "tests/support/fixtures.h"

namespace ws::test {

/// A new game that takes typed commands.
class Playing {
public:
    explicit Playing(const std::shared_ptr<World>& world, Timing timing = Timing::Turns, quint64 seed = 1);
    explicit Playing(const char* sheets) : Playing(worldOf(sheets)) {}

    /// Commands separated by semicolons. Returns the reply to the last.
    QString type(const char* commands);
    /// "id.property".
    QString operator[](const char* path) const;
    /// "LOCATION RELATION", or on a map "LOCATION X Y".
    QString where(const char* id) const;
    QByteArray saved();

    std::shared_ptr<World> world;
    Game game;
    Interpreter interpreter{game};
    QString opening;
};

/// A world with these sheets and `NAME.csv` for each drawing, in which `#` is the solid tile 1.
std::shared_ptr<World> worldWithMaps(const QByteArray& sheets, const QMap<QString, QByteArrayList>& drawings,
                                     const Files& others = {});

} // namespace ws::test
