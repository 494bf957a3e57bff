#include "tests/core/script/scripted.h"

namespace ws::test {

std::shared_ptr<World> impWorld(const QByteArray& script, const QByteArray& moreSheets, Files files)
{
    files.insert({{u"imp.lua"_s, script}, {u"z.oi"_s, moreSheets}});
    return worldWithMaps("id: demon\nscript: imp.lua\nsolid: yes\non.push: call hit\n"
                         "id: imp\nbase: demon\nname: imp\nlocation: yard\nx: 3\ny: 0\n"
                         "id: yard\nbase: map\nmap: yard.csv\ntiles: ground\nexit.south: shed\n"
                         "id: shed\nbase: room\nexit.north: yard\n"
                         "id: player\nbase: player\nlocation: yard\nx: 2\ny: 0\n"
                         "id: coin\nlocation: yard\nx: 5\ny: 2\n",
                         {{u"yard"_s, {"....#.", "......", "......"}}}, files);
}

QByteArray hitScript(const QByteArray& body)
{
    return "return { hit = function(self)\n" + body + "\nend }";
}

QStringList strokesOf(const Game& game, const Id& id)
{
    NotingCanvas canvas;
    game.behaviours().make(game.state(), id)->draw(game.state(), canvas);
    return canvas.strokes;
}

} // namespace ws::test
