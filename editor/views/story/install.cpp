#include "editor/views/story/install.h"

#include "editor/pickers/object_actions.h"
#include "editor/views/story/rule_editor.h"
#include "editor/views/story/schedule_editor.h"
#include "editor/workbench/workbench.h"

#include <QKeySequence>

namespace ws {
namespace {

story::RuleEditor* openRules(Workbench& workbench, const Id& id)
{
    return qobject_cast<story::RuleEditor*>(
        workbench.openTab(u"rules:"_s + id, [&] { return new story::RuleEditor(workbench, id); }));
}

/// The selected object if it suits, or else one that the author picks.
std::optional<Id> subjectFor(Workbench& workbench, const QString& question, const ObjectFilter& suits)
{
    const Definition& definition = workbench.document().definition();
    const Id selected = workbench.navigator().selection().value(0);
    return definition.contains(selected) && suits(definition, selected)
               ? selected
               : chooseObject(workbench, question, suits);
}

} // namespace

void installStoryViews(Workbench& workbench)
{
    Navigator& navigator = workbench.navigator();
    QObject::connect(&navigator, &Navigator::ruleRequested, workbench.window(),
                     [&workbench](const Id& id, const QString& property) {
                         if (!workbench.document().definition().contains(id))
                             return;
                         // NOLINTNEXTLINE(performance-unnecessary-copy-initialization)
                         const QString rule = property; // The caller's may not outlive the change of tab.
                         story::RuleEditor* editor = openRules(workbench, id);
                         isRuleName(rule) ? editor->openRule(rule) : editor->addRule();
                     });
    QObject::connect(&navigator, &Navigator::scheduleRequested, workbench.window(),
                     [&workbench](const Id& id) {
                         if (workbench.document().definition().contains(id))
                             workbench.openTab(u"schedule:"_s + id,
                                               [&] { return new story::ScheduleEditor(workbench, id); });
                     });

    const auto editRules = [&workbench] {
        const auto canHaveRules = [](const Definition& definition, const Id& id) {
            return definition.kind(id) != Kind::Tileset;
        };
        if (const std::optional<Id> id = subjectFor(workbench, Tr::tr("Whose Rules?"), canHaveRules)) {
            if (story::RuleEditor* editor = openRules(workbench, *id); !editor->hasRules())
                editor->addRule();
        }
    };
    const auto editSchedule = [&workbench] {
        if (const std::optional<Id> id =
                subjectFor(workbench, Tr::tr("Whose Schedule?"), kindsOnly({Kind::Npc})))
            emit workbench.navigator().scheduleRequested(*id);
    };
    addCommand(workbench, Workbench::Menu::World, u"story"_s, Tr::tr("R&ules and Dialogue"), u"lightning"_s,
               QKeySequence(Qt::CTRL | Qt::Key_E), editRules, true);
    addCommand(workbench, Workbench::Menu::World, u"story"_s, Tr::tr("Sc&hedule"), u"clock"_s, {},
               editSchedule);
}

} // namespace ws
