#include "editor/edits/pictures.h"

#include "editor/edits/objects.h"

namespace ws {
namespace {

struct Companions {
    int frames = 0;
    QString portraitPath;
};

Companions companionsOfPicture(const World& world, const Id& id)
{
    const Definition& definition = world.definition();
    const QString path = world.findFile(id, u"img"_s, definition.value(id, u"img"));
    if (path.isEmpty())
        return {};
    Companions found;
    const int tile = qMax(1, definition.value(gameId, u"tile-size").toInt());
    const QSize size = world.assets().image(path).valueOr({}).size();
    // Three or more frames of a tile's width, in four rows that are each one to two tiles tall.
    if (size.width() % tile == 0 && size.width() >= 3 * tile && size.height() % 4 == 0 &&
        size.height() >= 4 * tile && size.height() <= 8 * tile)
        found.frames = size.width() / tile;
    if (const qsizetype dot = path.lastIndexOf(u'.'); dot > 0)
        found.portraitPath = world.findFile({}, QString(path).insert(dot, u"-face"));
    return found;
}

} // namespace

void setPicture(Edit& edit, const Id& id, const QString& name)
{
    const World& world = *edit.document().world();
    const Definition& definition = world.definition();
    const Companions before = companionsOfPicture(world, id);
    edit.setProperty(id, u"img"_s, name);
    if (!isCharacter(definition.kind(id)))
        return;
    const Companions after = companionsOfPicture(world, id);

    const auto frames = [&] { return definition.value(id, u"frames").toInt(); };
    if (frames() != after.frames && (frames() == before.frames || !definition.stated(id, u"frames"))) {
        edit.removeProperty(id, u"frames"_s);
        if (frames() != after.frames)
            edit.setProperty(id, u"frames"_s, QString::number(after.frames));
    }
    const QString portrait = definition.value(id, u"portrait");
    const bool wasChosen =
        !portrait.isEmpty() &&
        (before.portraitPath.isEmpty() || world.findFile(id, u"portrait"_s, portrait) != before.portraitPath);
    if (!wasChosen && !after.portraitPath.isEmpty())
        edit.setProperty(id, u"portrait"_s, fileNameFor(world, id, after.portraitPath));
}

} // namespace ws
