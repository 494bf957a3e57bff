#include "editor/app/main_window.h"

#include "core/engine/open_world.h"
#include "core/render/renderer.h"
#include "editor/app/command_menus.h"
#include "editor/app/features.h"
#include "editor/app/file_commands.h"
#include "editor/app/panel_titles.h"
#include "editor/app/tab_area.h"
#include "editor/edits/objects.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDockWidget>
#include <QMenu>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>
#include <algorithm>

namespace ws {
namespace {

const QString geometrySetting = u"window/geometry"_s;
const QString panelsSetting = u"window/panels"_s;

} // namespace

MainWindow::MainWindow(std::unique_ptr<Document> document)
    : m_document(std::move(document)), m_renderer(std::make_unique<Renderer>(shippedBehaviours())),
      m_menus(std::make_unique<CommandMenus>(*this)), m_tabs(new TabArea),
      m_panelsMenu(new QMenu(tr("&Panels"), this)), m_panelTitles(new PanelTitles(*this))
{
    setCentralWidget(m_tabs);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    statusBar()->setSizeGripEnabled(false);
    addCommand(Menu::View, m_panelsMenu->menuAction(), u"window"_s);
    addCommand(Menu::View, m_panelTitles->arranging(), u"window"_s);
    connect(m_document.get(), &Document::modifiedChanged, this, &MainWindow::showTitle);
    connect(m_document.get(), &Document::changed, this, [this](const DocumentChange& change) {
        if (change.objects.contains(gameId))
            showTitle();
        QStringList selection = m_navigator.selection();
        if (selection.removeIf([this](const Id& id) { return !m_document->definition().contains(id); }) > 0)
            m_navigator.select(selection);
    });

    m_ownChildren = children();
    installFeatures(*this);
    showTitle();
    restoreLayout();
    showStart();
}

MainWindow::~MainWindow()
{
    // The features go first, while the window can still answer them.
    if (QWidget* focused = focusWidget())
        focused->clearFocus();
    m_document->disconnect();
    m_document->undoStack().disconnect();
    m_navigator.disconnect();
    delete m_panelTitles;
    while (m_tabs->count() > 0)
        delete m_tabs->widget(0);
    QList<QPointer<QObject>> features;
    for (QObject* child : children()) {
        const bool isLayouts = qobject_cast<QTabBar*>(child) || child->objectName().startsWith(u"qt_");
        if (!m_ownChildren.contains(child) && !isLayouts)
            features.append(child);
    }
    for (const QPointer<QObject>& feature : std::as_const(features))
        delete feature.data();
}

void MainWindow::addCommand(Menu menu, QAction* action, const QString& section, bool onToolBar)
{
    m_menus->add(menu, action, section, onToolBar);
}

QDockWidget* MainWindow::addPanel(const QString& title, QWidget* panel, Side side)
{
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(panel->objectName() + u"-dock"_s);
    dock->setWidget(panel);
    addDockWidget(side == Side::Left    ? Qt::LeftDockWidgetArea
                  : side == Side::Right ? Qt::RightDockWidgetArea
                                        : Qt::BottomDockWidgetArea,
                  dock);
    // At each side the first panel stands alone, over the others' tabs.
    QList<QDockWidget*>& docks = m_docks[side];
    if (docks.size() > (side == Side::Bottom ? 0 : 1))
        tabifyDockWidget(docks.last(), dock);
    docks.append(dock);
    m_panelTitles->add(dock);
    m_panelsMenu->addAction(dock->toggleViewAction());
    connect(dock->toggleViewAction(), &QAction::triggered, dock, &QWidget::raise);
    return dock;
}

QWidget* MainWindow::openTab(const QString& key, const std::function<QWidget*()>& make)
{
    return m_tabs->open(key, make);
}

QWidget* MainWindow::currentTab() const
{
    return m_tabs->currentWidget();
}

void MainWindow::showStatus(const QString& text)
{
    statusBar()->showMessage(text.simplified(), 8000);
}

void MainWindow::resetLayout()
{
    restoreState(m_firstLayout);
    for (const Side side : m_docks.keys())
        sizePanels(side);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(settleUnsavedChanges(*this));
    if (!event->isAccepted())
        return;
    QSettings settings;
    settings.setValue(geometrySetting, saveGeometry());
    settings.setValue(panelsSetting, saveState());
}

void MainWindow::showTitle()
{
    QString name = worldName(*m_document);
    setWindowTitle(tr("%1[*] - Worldsheet").arg(name.replace(u"[*]"_s, u"[*][*]"_s)));
    setWindowModified(m_document->isModified());
}

void MainWindow::showStart()
{
    const Definition& definition = m_document->definition();
    const Id place = placeAround(definition, definition.player());
    if (!place.isEmpty() && definition.kind(place) == Kind::Map)
        emit m_navigator.mapRequested({place, m_document->state().tileIn(definition.player(), place)});
    else
        emit m_navigator.roomViewRequested(place);
}

void MainWindow::sizePanels(Side side)
{
    const QList<QDockWidget*> docks = m_docks.value(side);
    if (side == Side::Bottom) {
        resizeDocks({docks.first()}, {height() / 9}, Qt::Vertical);
        docks.first()->raise();
        return;
    }
    resizeDocks({docks.first()}, {side == Side::Left ? 290 : 330}, Qt::Horizontal);
    if (docks.size() > 1) {
        const int lower = side == Side::Left ? height() * 2 / 5 : 175;
        resizeDocks({docks[0], docks[1]}, {height() - 90 - lower, lower}, Qt::Vertical);
        docks[1]->raise();
    }
}

void MainWindow::restoreLayout()
{
    const QSettings settings;
    if (!restoreGeometry(settings.value(geometrySetting).toByteArray()))
        resize(QSize(1440, 900).boundedTo(screen()->availableSize() - QSize(8, 32)));
    for (const Side side : m_docks.keys())
        sizePanels(side);
    m_firstLayout = saveState();
    // Those that a command calls up, such as the debugger, have nothing to show yet.
    QList<QDockWidget*> onCall = m_docks.value(Side::Bottom);
    onCall.removeIf([](const QDockWidget* dock) { return !dock->isHidden(); });
    restoreState(settings.value(panelsSetting).toByteArray());
    for (QDockWidget* dock : std::as_const(onCall)) {
        const auto putAway = [this, dock, onCall] {
            dock->hide();
            if (std::ranges::all_of(onCall, &QWidget::isHidden))
                sizePanels(Side::Bottom);
        };
        m_panelTitles->giveCloseButton(dock, putAway);
        if (!dock->isHidden())
            putAway();
    }
    m_panelTitles->update();
}

} // namespace ws
