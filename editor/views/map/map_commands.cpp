#include "editor/views/map/map_commands.h"

#include "editor/edits/copying.h"
#include "editor/pickers/object_actions.h"
#include "editor/views/canvas/zoom_button.h"
#include "editor/views/map/map_clipboard.h"
#include "editor/views/map/map_menu.h"
#include "editor/views/map/new_map_dialog.h"
#include "editor/views/map/resize_dialog.h"

#include <QActionGroup>
#include <QMenu>
#include <QSpinBox>
#include <QToolBar>
#include <QToolButton>

namespace ws {

namespace {

using MenuName = Workbench::Menu;
constexpr int largestBrush = 16;

} // namespace

MapCommands::MapCommands(Workbench& workbench, Toolbox& toolbox, QObject* parent)
    : QObject(parent), m_workbench(workbench), m_toolbox(toolbox)
{
    addMapCommands();
    addToolCommands();
    addBrushCommands();
    addEditCommands();
    addViewCommands();
    connect(&toolbox, &Toolbox::changed, this, &MapCommands::followSettings);
    followSettings();
}

void MapCommands::setCanvas(MapCanvas* canvas)
{
    m_canvas = canvas;
    for (QAction* action : std::as_const(m_all))
        action->setEnabled(canvas != nullptr);
}

QAction* MapCommands::add(MenuName menu, const QString& section, QAction* action)
{
    action->setEnabled(m_canvas != nullptr);
    m_all.append(action);
    m_workbench.addCommand(menu, action, section);
    return action;
}

void MapCommands::addSection(const QString& section, const QList<QAction*>& commands)
{
    for (QAction* command : commands)
        add(MenuName::Map, section, command);
}

QAction* MapCommands::addSwitch(MenuName menu, const QString& section, const ActionInfo& info,
                                bool ToolSettings::* setting)
{
    QAction* action =
        makeAction(this, info, [this, setting] { m_toolbox.set(setting, !(m_toolbox.settings().*setting)); });
    action->setCheckable(true);
    m_switches.append({action, setting});
    return add(menu, section, action);
}

void MapCommands::addMapCommands()
{
    const QString section = u"maps"_s;
    const auto open = [this](const Id& map) {
        m_workbench.navigator().select({map});
        emit m_workbench.navigator().mapRequested({map});
    };
    QAction* create = makeAction(this, {"newMap", tr("&New Map…"), "map"}, [this, open] {
        const std::optional<MapPlan> plan =
            askForMap(m_workbench, MapPurpose::Outdoors, m_canvas ? m_canvas->mapId() : Id());
        if (!plan)
            return;
        Edit edit(m_workbench.document(), tr("New Map"));
        const Id map = createMap(edit, *plan);
        edit.commit();
        open(map);
    });
    m_workbench.addCommand(MenuName::Map, create, section);
    addSection(
        section,
        {makeAction(this, {"duplicateMap", tr("D&uplicate Map"), "files"},
                    [this, open] {
                        Edit edit(m_workbench.document(), tr("Duplicate Map"));
                        const QStringList copies = duplicateObjects(edit, {m_canvas->mapId()});
                        edit.commit();
                        open(copies.value(0));
                    }),
         makeAction(this, {"resizeMap", tr("&Resize Map…"), "aspect-ratio"},
                    [this] { askToResizeMap(m_workbench, Id(m_canvas->mapId())); }),
         makeAction(this, {"cropMap", tr("&Crop to Selection"), "crop"},
                    [this] { cropToSelection(*m_canvas); }),
         makeAction(this, {"mapProperties", tr("Map &Properties"), "card-list"},
                    [this] { emit m_workbench.navigator().propertyRequested(m_canvas->mapId(), u"name"_s); }),
         makeAction(this, {"deleteMap", tr("&Delete Map"), "trash"},
                    [this] { confirmAndDelete(m_workbench, {m_canvas->mapId()}); })});
}

void MapCommands::addToolCommands()
{
    auto* group = new QActionGroup(this);
    for (const ToolInfo& info : allTools()) {
        QAction* action =
            makeAction(this, {info.name, info.text, info.icon, info.key}, [this, tool = info.tool] {
                m_toolbox.set(&ToolSettings::tool, tool);
                m_canvas->setFocus();
            });
        action->setCheckable(true);
        action->setActionGroup(group);
        m_tools.append(add(MenuName::Map, tr("&Tool") + u'/', action));
    }
}

void MapCommands::addBrushCommands()
{
    const QString section = tr("&Brush") + u'/';
    const auto turn = [&](const ActionInfo& info, Turn how) {
        return add(MenuName::Map, section, makeAction(this, info, [this, how] {
                       m_toolbox.set(&ToolSettings::stamp, turned(m_toolbox.settings().stamp, how));
                   }));
    };
    m_brush = {
        addSwitch(MenuName::Map, section, {"random", tr("Random Mode"), "dice-5", Qt::Key_D},
                  &ToolSettings::random),
        turn({"flipAcross", tr("Flip Horizontally"), "symmetry-vertical", Qt::Key_X}, Turn::FlipAcross),
        turn({"flipDown", tr("Flip Vertically"), "symmetry-horizontal", Qt::Key_Y}, Turn::FlipDown),
        turn({"rotateLeft", tr("Rotate Left"), "arrow-counterclockwise", Qt::SHIFT | Qt::Key_Z}, Turn::Left),
        turn({"rotateRight", tr("Rotate Right"), "arrow-clockwise", Qt::Key_Z}, Turn::Right)};
    m_outline = addSwitch(MenuName::Map, section, {"outline", tr("Outline Only"), "square", Qt::Key_O},
                          &ToolSettings::outline);
    m_erasesTerrain = addSwitch(MenuName::Map, section,
                                {"eraseTerrain", tr("Erase Terrain"), "eraser", Qt::SHIFT | Qt::Key_T},
                                &ToolSettings::erasesTerrain);
    const auto resize = [&](const ActionInfo& info, int step) {
        add(MenuName::Map, section, makeAction(this, info, [this, step] {
                m_toolbox.set(&ToolSettings::size,
                              std::clamp(m_toolbox.settings().size + step, 1, largestBrush));
            }));
    };
    resize({"largerBrush", tr("Larger Brush"), "", Qt::Key_BracketRight}, 1);
    resize({"smallerBrush", tr("Smaller Brush"), "", Qt::Key_BracketLeft}, -1);
}

void MapCommands::addEditCommands()
{
    const auto command = [this](const ActionInfo& info, const std::function<void()>& run) {
        add(MenuName::Edit, u"tiles"_s, makeAction(this, info, run));
    };
    command({"pasteInPlace", tr("Paste Tiles in Place"), "", Qt::CTRL | Qt::SHIFT | Qt::Key_V},
            [this] { pasteInPlace(*m_canvas); });
    command({"selectAllTiles", tr("Select All Tiles")},
            [this] { m_canvas->setSelection(CellSet(m_canvas->map().bounds())); });
    command({"selectNoTiles", tr("Select No Tiles"), "", Qt::CTRL | Qt::SHIFT | Qt::Key_A},
            [this] { m_canvas->setSelection({}); });
    command({"invertSelection", tr("Invert Tile Selection"), "", Qt::CTRL | Qt::Key_I}, [this] {
        m_canvas->setSelection(CellSet(m_canvas->map().bounds()).subtracted(m_canvas->selection()));
    });
}

void MapCommands::addViewCommands()
{
    const QString section = u"map"_s;
    m_overlays = {
        addSwitch(MenuName::View, section, {"showGrid", tr("Show Grid"), "grid-3x3", Qt::CTRL | Qt::Key_G},
                  &ToolSettings::showGrid),
        addSwitch(MenuName::View, section,
                  {"showSolids", tr("Show Solid Tiles"), "bricks", Qt::CTRL | Qt::SHIFT | Qt::Key_G},
                  &ToolSettings::showSolids)};
    addSwitch(MenuName::View, section, {"showObjects", tr("Show Objects")}, &ToolSettings::showObjects);
    addSwitch(MenuName::View, section, {"showAnimations", tr("Animate Tiles")},
              &ToolSettings::showAnimations);
    for (QAction* action : makeZoomActions(this, [this] { return m_canvas.get(); }))
        add(MenuName::View, u"map-zoom"_s, action);
}

void MapCommands::followSettings()
{
    const ToolSettings& settings = m_toolbox.settings();
    m_tools[static_cast<int>(settings.tool)]->setChecked(true);
    for (const auto& [action, setting] : std::as_const(m_switches))
        action->setChecked(settings.*setting);
}

void MapCommands::placeObject(const QString& base)
{
    m_toolbox.set(&ToolSettings::tool, Tool::Objects);
    m_toolbox.set(&ToolSettings::pick,
                  TilePick{tr("Click where it goes, on"),
                           [this, base](const Spot& spot) { addToMap(m_workbench, base, spot); }});
    m_canvas->setFocus();
}

QToolBar* MapCommands::makeTools()
{
    QToolBar* bar = makeToolBar();
    bar->addAction(m_tools.front());
    auto* bases = new QMenu(bar);
    connect(bases, &QMenu::aboutToShow, this, [this, bases] {
        if (bases->isEmpty())
            addBaseEntries(*bases, m_workbench, [this](const QString& base) { placeObject(base); });
    });
    bar->addWidget(makeMenuButton({"addObject", tr("Add an Object"), "person-plus-fill"}, bases));
    bar->addSeparator();
    bar->addActions(m_tools.mid(1, static_cast<int>(Tool::Eraser)));
    bar->addSeparator();
    bar->addActions(m_tools.mid(static_cast<int>(Tool::Select)));
    bar->addSeparator();

    // An option shows only with the tools that it affects. Hiding the action itself would end its key.
    const auto addOption = [this, bar](QWidget* widget, bool (*applies)(Tool)) {
        QAction* slot = bar->addWidget(widget);
        const auto follow = [this, slot, applies] { slot->setVisible(applies(m_toolbox.settings().tool)); };
        connect(&m_toolbox, &Toolbox::changed, slot, follow);
        follow();
    };
    const auto buttonFor = [bar](QAction* action) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setIconSize(bar->iconSize());
        button->setFocusPolicy(Qt::NoFocus);
        return button;
    };
    for (QAction* action : std::as_const(m_brush))
        addOption(buttonFor(action), paintsWithStamp);
    addOption(buttonFor(m_outline),
              [](Tool tool) { return tool == Tool::Rectangle || tool == Tool::Ellipse; });
    addOption(buttonFor(m_erasesTerrain), [](Tool tool) { return tool == Tool::Terrain; });

    QSpinBox* size = makeSpinBox("brushSize", 1, largestBrush, m_toolbox.settings().size);
    size->setPrefix(tr("Size "));
    size->setToolTip(tr("Brush size ([ and ])"));
    connect(size, &QSpinBox::valueChanged, this,
            [this](int value) { m_toolbox.set(&ToolSettings::size, value); });
    connect(&m_toolbox, &Toolbox::changed, size, [this, size] { size->setValue(m_toolbox.settings().size); });
    addOption(size, [](Tool tool) { return tool == Tool::Terrain || tool == Tool::Eraser; });
    return bar;
}

QToolBar* MapCommands::makeViewTools()
{
    QToolBar* bar = makeToolBar(16);
    bar->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    bar->addActions(m_overlays);
    return bar;
}

} // namespace ws
