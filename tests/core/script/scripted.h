#pragma once

#include "tests/support/playing.h"

namespace ws::test {

/// An imp at 3 0 of a small map, whose script is imp.lua; pushing it calls `hit`. The player is beside it at
/// 2 0, a coin lies at 5 2, and 4 0 is a wall.
std::shared_ptr<World> impWorld(const QByteArray& script, const QByteArray& moreSheets = {},
                                Files files = {});
/// A script whose `hit` has this body, which starts on line 2.
QByteArray hitScript(const QByteArray& body);

/// Writes down what is drawn on it.
class NotingCanvas : public Canvas {
public:
    QStringList strokes;

    void sprite() override { strokes << u"sprite"_s; }
    void image(const QString& name, QPoint at) override { note(name, at); }
    void tile(Cell cell, QPoint at) override { note(u"tile %1"_s.arg(cell), at); }
    void rectangle(const QRect& area, const QColor& color) override
    {
        note(u"%1x%2 %3"_s.arg(area.width()).arg(area.height()).arg(color.name()), area.topLeft());
    }
    void text(const QString& text, QPoint at, const QColor& color) override
    {
        note(text + u' ' + color.name(), at);
    }

private:
    void note(const QString& what, QPoint at) { strokes << what + u" at "_s + writePoint(at); }
};

QStringList strokesOf(const Game& game, const Id& id);

} // namespace ws::test
