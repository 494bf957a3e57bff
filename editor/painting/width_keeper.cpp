#include "editor/painting/width_keeper.h"

#include "core/world/map_loader.h"
#include "editor/painting/tilesets.h"

namespace ws {

WidthKeeper::WidthKeeper(Document& document, QObject* parent) : QObject(parent), m_document(document)
{
    m_survey.setSingleShot(true);
    m_survey.setInterval(200);
    connect(&m_survey, &QTimer::timeout, this, &WidthKeeper::survey);
    connect(&document, &Document::changed, this, &WidthKeeper::takeUp);
    m_survey.start();
}

void WidthKeeper::takeUp(const DocumentChange& change)
{
    const Definition& definition = m_document.definition();
    const auto isKnown = [this](const QString& path) { return m_unpinned.contains(path); };
    const auto isLayer = [](const QString& path) { return hasExtension(path, u".csv"); };
    const bool touchesTilesets = std::ranges::any_of(change.objects, [&](const Id& id) {
        return definition.contains(id) &&
               (definition.kind(id) == Kind::Map || definition.kind(id) == Kind::Tileset);
    });
    if (touchesTilesets || change.filesAddedOrRemoved)
        m_survey.start();
    if (!std::ranges::any_of(change.paths, isKnown))
        return;
    // If maps change along with the image, as in a checkout, they are taken to suit its new width.
    if (!touchesTilesets && !std::ranges::any_of(change.paths, isLayer))
        m_redrawn += change.paths;
    QTimer::singleShot(0, this, &WidthKeeper::keepWidths);
}

void WidthKeeper::keepWidths()
{
    const auto world = m_document.world();
    m_survey.start();
    for (const QString& path : std::exchange(m_redrawn, {})) {
        if (!m_unpinned.contains(path) || m_document.isBusy() || m_document.undoStack().canRedo())
            continue;
        const Known known = m_unpinned.value(path);
        const QImage image = tilesetImage(*world, known.tileset);
        if (image.isNull() || columnsOf(known.tileset, image.size()) == known.columns)
            continue;
        const Tileset now =
            loadTileset(*world, gameId, u"img", path, known.tileset.tileSize).value_or(known.tileset);
        if (now.columns > 0)
            continue;
        Edit edit(m_document, tr("Keep the Tiles' Numbers"));
        edit.setProperty(ensureTilesetSheet(edit, now), u"columns"_s, QString::number(known.columns));
        edit.commit();
        emit kept(path);
    }
}

void WidthKeeper::survey()
{
    const World& world = *m_document.world();
    const Definition& definition = world.definition();
    m_unpinned.clear();
    QSet<std::pair<QString, QString>> seen;
    for (const Id& place : definition.places()) {
        const Stated list = definition.stated(place, u"tiles");
        if (!list || seen.contains({folderOf(list.where().path), list.property->value}))
            continue;
        seen.insert({folderOf(list.where().path), list.property->value});
        for (const TileMap::TilesetUse& use : tilesetsOf(world, place))
            if (const QImage image = use.tileset.columns == 0 ? tilesetImage(world, use.tileset) : QImage();
                !image.isNull())
                m_unpinned.insert(use.tileset.imagePath, {use.tileset, columnsOf(use.tileset, image.size())});
    }
}

} // namespace ws
