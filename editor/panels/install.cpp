#include "editor/panels/install.h"

#include "editor/panels/base_palette.h"
#include "editor/panels/inspector.h"
#include "editor/panels/object_commands.h"
#include "editor/panels/problems_panel.h"
#include "editor/panels/search_panel.h"
#include "editor/panels/world_tree.h"
#include "editor/workbench/docks.h"

#include <QDockWidget>
#include <QGridLayout>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>

namespace ws {
namespace {

void addWorldPanel(Workbench& workbench, WorldTree* tree, const ObjectCommands& commands)
{
    auto* panel = new QWidget;
    panel->setObjectName(u"world"_s);
    auto* filter = new QLineEdit;
    filter->setObjectName(u"world filter"_s);
    filter->setPlaceholderText(Tr::tr("Filter"));
    filter->setClearButtonEnabled(true);
    auto* create = new QToolButton;
    create->setDefaultAction(commands.create);
    create->setAutoRaise(true);
    auto* layout = new QGridLayout(panel);
    layout->setContentsMargins(4, 0, 0, 0);
    layout->setSpacing(3);
    layout->addWidget(filter, 0, 0);
    layout->addWidget(create, 0, 1);
    layout->addWidget(tree, 1, 0, 1, 2);
    QObject::connect(filter, &QLineEdit::textChanged, tree, &WorldTree::setFilter);

    tree->setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(tree, &QWidget::customContextMenuRequested, tree, [tree, commands](QPoint point) {
        tree->setFocus();
        QMenu menu;
        for (QAction* action : commands.forContextMenu) {
            if (action)
                menu.addAction(action);
            else
                menu.addSeparator();
        }
        menu.exec(tree->viewport()->mapToGlobal(point));
    });

    QDockWidget* dock = workbench.addPanel(Tr::tr("World"), panel, Workbench::Side::Left);
    addCommand(workbench, Workbench::Menu::Edit, u"find"_s, Tr::tr("F&ilter the Tree"), u"funnel"_s,
               Qt::CTRL | Qt::SHIFT | Qt::Key_L, [dock, filter] {
                   bringForward(dock);
                   filter->setFocus();
                   filter->selectAll();
               });
}

void addInspector(Workbench& workbench, const LiveCheck& check, const ObjectCommands& commands)
{
    auto* inspector = new Inspector(workbench, check, commands.forInspector);
    QDockWidget* dock = workbench.addPanel(Tr::tr("Inspector"), inspector, Workbench::Side::Right);
    Navigator& navigator = workbench.navigator();
    const auto show = [&navigator, dock, inspector](const Id& id, const QString& property) {
        bringForward(dock);
        navigator.select({id});
        inspector->showProperty(property);
    };
    QObject::connect(&navigator, &Navigator::propertyRequested, inspector, show);
    addCommand(workbench, Workbench::Menu::World, u"game"_s, Tr::tr("&Game Settings"), u"gear"_s, {},
               [show] { show(gameId, u"name"_s); });
}

void addSearchPanel(Workbench& workbench)
{
    auto* search = new SearchPanel(workbench);
    QDockWidget* dock = workbench.addPanel(Tr::tr("Search"), search, Workbench::Side::Bottom);
    QObject::connect(&workbench.navigator(), &Navigator::usesRequested, search,
                     [dock, search](const QStringList& ids) {
                         bringForward(dock);
                         search->showUses(ids);
                     });
    addCommand(workbench, Workbench::Menu::Edit, u"find"_s, Tr::tr("&Find in All Text…"), {}, {},
               [dock, search] {
                   bringForward(dock);
                   search->startTyping();
               })
        ->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_F, Qt::CTRL | Qt::Key_F});
}

} // namespace

void installPanels(Workbench& workbench, LiveCheck& check, QAction* editAsText)
{
    auto* tree = new WorldTree(workbench);
    ObjectCommands commands = addObjectCommands(workbench, tree);
    commands.forInspector.append(editAsText);
    commands.forContextMenu.append(editAsText);
    addWorldPanel(workbench, tree, commands);
    workbench.addPanel(Tr::tr("Objects"), new BasePalette(workbench), Workbench::Side::Left);
    addInspector(workbench, check, commands);

    auto* problems = new ProblemsPanel(workbench, check);
    QDockWidget* dock = workbench.addPanel(Tr::tr("Problems"), problems, Workbench::Side::Bottom);
    QObject::connect(problems, &QWidget::windowTitleChanged, dock, &QWidget::setWindowTitle);
    addSearchPanel(workbench);
}

} // namespace ws
