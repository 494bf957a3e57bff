#include "editor/views/map/map_input.h"

#include "editor/edits/objects.h"
#include "editor/views/map/map_canvas.h"
#include "editor/views/map/map_clipboard.h"
#include "editor/views/map/map_menu.h"

#include <QDropEvent>
#include <QMimeData>

namespace ws {

namespace {

QStringList droppedLines(const QDropEvent& event, const QString& mimeType)
{
    return QString::fromUtf8(event.mimeData()->data(mimeType)).split(u'\n', Qt::SkipEmptyParts);
}

bool standsOnTiles(Kind kind)
{
    return isThing(kind) || isPlace(kind);
}

} // namespace

MapInput::MapInput(MapCanvas& canvas) : QObject(&canvas), m_canvas(canvas)
{
    canvas.viewport()->setAcceptDrops(true);
    canvas.installEventFilter(this);
    canvas.viewport()->installEventFilter(this);
}

std::function<void()> MapInput::commandFor(const QKeyEvent& key) const
{
    MapCanvas* canvas = &m_canvas;
    if (key.matches(QKeySequence::Copy))
        return [canvas] { copyFromMap(*canvas); };
    if (key.matches(QKeySequence::Cut))
        return [canvas] { cutFromMap(*canvas); };
    if (key.matches(QKeySequence::Paste))
        return [canvas] { pasteOnMap(*canvas, canvas->tileAt(canvas->pointOfInterest())); };
    if (key.matches(QKeySequence::SelectAll))
        return [canvas] { selectAllOnMap(*canvas); };
    if (key.matches(QKeySequence::Delete) || key.key() == Qt::Key_Backspace)
        return [canvas] { deleteFromMap(*canvas); };
    if (key.key() == Qt::Key_Escape)
        return [this] { escape(); };
    if (key.key() == Qt::Key_Menu)
        return [canvas] { emit canvas->menuRequested(canvas->pointOfInterest()); };

    const std::optional<QPoint> step = arrowStep(key);
    const bool isPlain = !(key.modifiers() & ~Qt::KeypadModifier);
    if (step && isPlain && canvas->toolbox().settings().tool == Tool::Objects &&
        !canvas->objects().selected().empty())
        return [canvas, step] { canvas->objects().moveSelected(*step); };
    return {};
}

void MapInput::escape() const
{
    Toolbox& toolbox = m_canvas.toolbox();
    if (toolbox.settings().pick)
        toolbox.set(&ToolSettings::pick, std::nullopt);
    else if (!m_canvas.selection().isEmpty())
        m_canvas.setSelection({});
    else if (toolbox.settings().tool != Tool::Objects)
        toolbox.set(&ToolSettings::tool, Tool::Objects);
    else
        m_canvas.workbench().navigator().select({});
}

QPoint MapInput::tileOf(const QDropEvent& event) const
{
    return m_canvas.tileAt(m_canvas.toContent(event.position()));
}

bool MapInput::canDrop(const QDropEvent& event) const
{
    const Definition& definition = m_canvas.state().definition();
    if (event.mimeData()->hasFormat(baseMimeType))
        return standsOnTiles(kindOfBase(definition, droppedLines(event, baseMimeType).value(0)));
    const QStringList ids = droppedLines(event, objectsMimeType);
    return !ids.isEmpty() && std::ranges::all_of(ids, [&](const Id& id) {
        return static_cast<bool>(canMove(definition, id, m_canvas.mapId()));
    });
}

void MapInput::drop(const QDropEvent& event) const
{
    Workbench& workbench = m_canvas.workbench();
    const Spot spot{m_canvas.mapId(), tileOf(event)};
    m_canvas.setFocus();
    m_canvas.toolbox().set(&ToolSettings::tool, Tool::Objects);
    if (event.mimeData()->hasFormat(baseMimeType)) {
        // A new map asks questions, which must wait until the drag has ended.
        const QString base = droppedLines(event, baseMimeType).value(0);
        if (base == u"map")
            QTimer::singleShot(0, this, [&workbench, base, spot] { addToMap(workbench, base, spot); });
        else
            addToMap(workbench, base, spot);
        return;
    }
    const QStringList ids =
        outermost(workbench.document().definition(), droppedLines(event, objectsMimeType));
    Edit edit(workbench.document(), Tr::tr("Move to Map"));
    for (const Id& id : ids)
        if (!moveObject(edit, id, {.location = spot.place, .tile = spot.tile}))
            return;
    edit.commit();
    workbench.navigator().select(ids);
}

bool MapInput::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (watched == &m_canvas) {
        if ((type != QEvent::ShortcutOverride && type != QEvent::KeyPress) || m_canvas.isDragging())
            return false;
        const std::function<void()> command = commandFor(*static_cast<QKeyEvent*>(event));
        if (!command)
            return false;
        event->accept();
        if (type == QEvent::KeyPress)
            command();
        return true;
    }
    if (type == QEvent::DragLeave)
        m_canvas.setDropTile({});
    if (type != QEvent::DragEnter && type != QEvent::DragMove && type != QEvent::Drop)
        return false;

    auto* drag = static_cast<QDropEvent*>(event);
    const bool isOnMap = m_canvas.map().bounds().contains(tileOf(*drag));
    const bool isWelcome = (isOnMap || type == QEvent::DragEnter) && canDrop(*drag);
    m_canvas.setDropTile(isWelcome && isOnMap && type != QEvent::Drop ? std::optional(tileOf(*drag))
                                                                      : std::nullopt);
    drag->setAccepted(isWelcome);
    if (isWelcome && type == QEvent::Drop)
        drop(*drag);
    return true;
}

} // namespace ws
