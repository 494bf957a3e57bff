#include "editor/document/world_mirror.h"

namespace ws {

WorldMirror::WorldMirror(Document& document) : m_document(document)
{
    connect(&document, &Document::changed, this, [this](const DocumentChange& change) {
        for (const QString& path : change.paths)
            m_changedPaths.insert(path);
    });
}

WorldMirror::Update WorldMirror::update()
{
    if (!m_world) {
        m_files = std::make_shared<WorkingFiles>(m_document.files());
        m_world = std::make_shared<World>(*m_document.world(), m_files);
        m_changedPaths.clear();
    }
    return [world = m_world, files = m_files, present = m_document.files(),
            paths = std::exchange(m_changedPaths, {}).values()] {
        world->detach();
        *files = present;
        world->refresh(paths);
        for (const QString& path : paths) {
            if (const FileContent content = files->content(path); content.layer())
                world->assets().setLayer(path, *content.layer());
        }
        return world;
    };
}

} // namespace ws
