#include "editor/views/source/install.h"

#include "editor/pickers/object_actions.h"
#include "editor/views/source/source_edit.h"
#include "editor/views/source/source_view.h"
#include "editor/workbench/live_check.h"
#include "editor/workbench/workbench.h"

namespace ws {
namespace {

void openSource(Workbench& workbench, LiveCheck& check, const SourceLocation& where)
{
    if (!workbench.document().files().exists(where.path))
        return workbench.showStatus(Tr::tr("The world has no file %1.").arg(where.path));
    auto* view = static_cast<SourceView*>(workbench.openTab(u"source:"_s + where.path, [&] {
        auto* made = new SourceView(workbench, where.path);
        const auto showProblems = [made, &check] { made->showProblems(check.problems()); };
        QObject::connect(&check, &LiveCheck::checked, made, showProblems);
        showProblems();
        return made;
    }));
    view->editor().goToLine(where.line);
}

void openSelectionAsText(Workbench& workbench)
{
    const Id id = workbench.navigator().selection().value(0, gameId);
    const std::vector<SheetRef> sheets = workbench.document().definition().sheetsOf(id);
    if (sheets.empty())
        workbench.showStatus(Tr::tr("“%1” has no sheet yet. It gets one when you set a property.").arg(id));
    else
        emit workbench.navigator().sourceRequested(sheets.front().where());
}

void addWalkthrough(Workbench& workbench)
{
    const QString path = freePath(*workbench.document().world(), u"walkthroughs/walkthrough.walk"_s);
    Edit edit(workbench.document(), Tr::tr("New walkthrough"));
    edit.setText(path, u"# %1\n> look\nexpect player within here\n"_s.arg(
                           Tr::tr("Commands follow >, and what must then be true follows expect.")));
    edit.commit();
    emit workbench.navigator().sourceRequested({path});
}

} // namespace

QAction* installSourceViews(Workbench& workbench, LiveCheck& check)
{
    constexpr auto world = Workbench::Menu::World;
    QObject::connect(
        &workbench.navigator(), &Navigator::sourceRequested, &check,
        [&workbench, &check](const SourceLocation& where) { openSource(workbench, check, where); });
    QAction* editAsText =
        addCommand(workbench, world, u"source"_s, Tr::tr("Edit as &Text"), u"file-earmark-text"_s,
                   Qt::CTRL | Qt::Key_U, [&workbench] { openSelectionAsText(workbench); });
    addCommand(workbench, world, u"source"_s, Tr::tr("Open a &File as Text…"), {},
               Qt::CTRL | Qt::SHIFT | Qt::Key_O, [&workbench] { goToTextFile(workbench); });
    addCommand(workbench, world, u"source"_s, Tr::tr("New &Walkthrough"), {}, {},
               [&workbench] { addWalkthrough(workbench); });
    return editAsText;
}

} // namespace ws
