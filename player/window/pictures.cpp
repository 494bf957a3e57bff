#include "player/window/pictures.h"

#include "core/tiles/image_file.h"

namespace ws {

QImage pictureOf(const State& state, const Id& id, QStringView property)
{
    const QString path = state.file(id, property);
    const QImage image = path.isEmpty() ? QImage() : state.world().assets().image(path).valueOr({});
    return image.isNull() || property == u"picture" ? image : withTransparency(path, image);
}

QImage portraitOf(const State& state, Renderer& renderer, const Id& id)
{
    const QImage portrait = pictureOf(state, id, u"portrait");
    return portrait.isNull() ? renderer.spriteOf(state, id) : portrait;
}

} // namespace ws
