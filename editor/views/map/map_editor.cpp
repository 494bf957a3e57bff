#include "editor/views/map/map_editor.h"

#include "editor/views/map/layers_panel.h"
#include "editor/views/map/map_view.h"
#include "editor/views/map/minimap.h"
#include "editor/views/map/tiles_panel.h"

#include <QDockWidget>
#include <QLayout>
#include <QMainWindow>
#include <QSettings>
#include <QTabWidget>

namespace ws {

namespace {

/// The saved layout cannot tell a panel that the user closed from one that waits for a map.
const QString putAwaySetting = u"window/panels-put-away"_s;

void returnToTab(QWidget* tab)
{
    for (QWidget* above = tab; above; above = above->parentWidget())
        if (auto* tabs = qobject_cast<QTabWidget*>(above); tabs && tabs->indexOf(tab) >= 0)
            tabs->setCurrentWidget(tab);
}

/// The window gives a panel only part of what is asked for, since its tabs and its neighbours want theirs.
void restoreHeight(QMainWindow& window, QDockWidget* dock, int height)
{
    for (int asked = height, tries = 0; tries < 8 && asked > 0; ++tries, asked += height - dock->height()) {
        window.resizeDocks({dock}, {asked}, Qt::Vertical);
        window.layout()->activate();
        if (dock->height() == height)
            return;
    }
}

} // namespace

MapEditor::MapEditor(Workbench& workbench)
    : QObject(workbench.window()), m_workbench(workbench), m_toolbox(new Toolbox(this)),
      m_commands(new MapCommands(workbench, *m_toolbox, this))
{
    auto* tiles = new TilesPanel(workbench, *m_toolbox);
    auto* layers = new LayersPanel(*m_toolbox);
    auto* minimap = new Minimap;
    m_commands->addSection(tr("&Layer") + u'/', layers->commands());
    m_commands->addSection(u"tilesets"_s, tiles->commands());
    const QStringList putAway = QSettings().value(putAwaySetting).toStringList();
    const auto dock = [&](MapPanel* panel, const QString& title, Workbench::Side side) {
        const QString name = panel->objectName();
        m_panels.append({panel, name, workbench.addPanel(title, panel, side), putAway.contains(name)});
    };
    dock(tiles, tr("Tiles"), Workbench::Side::Left);
    dock(layers, tr("Layers"), Workbench::Side::Right);
    dock(minimap, tr("Minimap"), Workbench::Side::Right);

    // The tiles share their place with the palette of objects.
    connect(m_toolbox, &Toolbox::changed, this, [this, last = Tool::Objects]() mutable {
        const Tool tool = m_toolbox->settings().tool;
        if (std::exchange(last, tool) != tool && (paintsWithStamp(tool) || tool == Tool::Terrain))
            m_panels.front().dock->raise();
    });

    const Navigator& navigator = workbench.navigator();
    connect(&navigator, &Navigator::mapRequested, this, &MapEditor::open);
    connect(&navigator, &Navigator::tilePickRequested, this, &MapEditor::pickTile);
    connect(&navigator, &Navigator::testPlayerMoved, this,
            [this](const Spot& spot) { m_toolbox->set(&ToolSettings::testPlayer, spot); });
    setCurrent(nullptr);
}

MapEditor::~MapEditor()
{
    QStringList putAway;
    for (const Docked& docked : std::as_const(m_panels))
        if (docked.isPutAway)
            putAway.append(docked.name);
    QSettings().setValue(putAwaySetting, putAway);
}

void MapEditor::open(const Spot& spot)
{
    if (!m_workbench.document().world()->map(spot.place))
        return;
    auto* view = static_cast<MapView*>(m_workbench.openTab(u"map:"_s + spot.place, [&] {
        auto* made = new MapView(m_workbench, *m_toolbox, spot.place, m_commands->makeTools(),
                                 m_commands->makeViewTools());
        connect(made, &MapView::visibilityChanged, this, [this, made](bool isShown) {
            if (isShown || m_current == made)
                setCurrent(isShown ? made : nullptr);
        });
        connect(made, &QObject::destroyed, this,
                [this] { QTimer::singleShot(0, this, [this] { setCurrent(m_current); }); });
        return made;
    }));
    setCurrent(view);
    if (spot.tile)
        view->canvas().showTile(*spot.tile);
}

void MapEditor::setCurrent(MapView* view)
{
    m_current = view;
    MapCanvas* canvas = view ? &view->canvas() : nullptr;
    m_commands->setCanvas(canvas);
    for (const Docked& docked : std::as_const(m_panels))
        docked.panel->setCanvas(canvas);
    // Going from one map to another passes through having none, which should not make the panels blink.
    QTimer::singleShot(0, this, &MapEditor::showPanelsForTab);
}

void MapEditor::showPanelsForTab()
{
    // The window forgets which of the hidden panels was in front, and how high it was.
    for (Docked& docked : m_panels) {
        if (!m_current && !docked.dock->isHidden())
            docked.heightInFront = docked.dock->visibleRegion().isEmpty() ? 0 : docked.dock->height();
    }
    for (Docked& docked : m_panels) {
        if (m_current && std::exchange(docked.isPutAway, false)) {
            docked.dock->show();
        } else if (!m_current && !docked.dock->isHidden()) {
            docked.isPutAway = true;
            docked.dock->hide();
        }
    }
    auto* window = qobject_cast<QMainWindow*>(m_workbench.window());
    for (Docked& docked : m_panels) {
        if (const int height = m_current ? std::exchange(docked.heightInFront, 0) : 0; height > 0) {
            docked.dock->raise();
            restoreHeight(*window, docked.dock, height);
        }
    }
}

void MapEditor::pickTile(const Id& map, const TilePicked& picked)
{
    const Definition& definition = m_workbench.document().definition();
    QStringList candidates{map, m_current ? m_current->canvas().mapId() : Id()};
    candidates.append(QStringList(definition.places().begin(), definition.places().end()));
    const auto first = std::ranges::find_if(candidates, [&](const Id& id) {
        return definition.contains(id) && definition.kind(id) == Kind::Map;
    });
    if (first == candidates.end()) {
        m_workbench.showStatus(tr("This world has no map on which to choose a tile."));
        return;
    }
    const QPointer<QWidget> asker = m_workbench.currentTab();
    open({*first});
    m_current->setFocus();
    m_toolbox->set(&ToolSettings::pick, TilePick{tr("Click a tile on"), [asker, picked](const Spot& spot) {
                                                     returnToTab(asker);
                                                     picked(spot);
                                                 }});
}

} // namespace ws
