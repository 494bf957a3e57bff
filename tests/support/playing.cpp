#include "tests/support/playing.h"

#include "core/engine/open_world.h"
#include "core/tiles/image_file.h"

namespace ws::test {

Playing::Playing(const std::shared_ptr<World>& world, Timing timing, quint64 seed)
    : world(world), game(world, timing, shippedBehaviours())
{
    game.start(seed);
    opening = transcriptOf(game.state(), game.takeEvents());
}

QString Playing::type(const char* commands)
{
    QString reply;
    for (const QString& command : QString::fromUtf8(commands).split(u';')) {
        interpreter.submit(command.trimmed());
        reply = transcriptOf(game.state(), game.takeEvents()).trimmed();
    }
    return reply;
}

QString Playing::operator[](const char* path) const
{
    const QString text = QString::fromUtf8(path);
    return game.state().get(text.section(u'.', 0, 0), text.section(u'.', 1));
}

QString Playing::where(const char* id) const
{
    const Placement placement = game.state().placement(QString::fromUtf8(id));
    return QString(placement.location + u' ' +
                   (placement.tile ? writePoint(*placement.tile) : placement.relation))
        .trimmed();
}

QByteArray Playing::saved()
{
    return encodeSave(saveDataOf(*world, game.overlayToSave()));
}

std::shared_ptr<World> worldWithMaps(const QByteArray& sheets, const QMap<QString, QByteArrayList>& drawings,
                                     const Files& others)
{
    QImage tiles(32, 16, QImage::Format_RGB32);
    tiles.fill(Qt::gray);
    Files files{{u"world.oi"_s, sheets},
                {u"ground.oi"_s, "base: tileset\nimg: ground.png\nsolid: 1\n"},
                {u"ground.png"_s, *encodeImage(u"ground.png"_s, tiles)}};
    for (auto drawing = drawings.cbegin(); drawing != drawings.cend(); ++drawing) {
        QByteArray& csv = files[drawing.key() + u".csv"_s];
        for (QByteArray row : *drawing)
            csv += row.replace('#', "1,").replace('.', "0,").chopped(1) + '\n';
    }
    files.insert(others);
    return worldOf(files);
}

} // namespace ws::test
