#include "player/window/verb_menu.h"

#include "core/parser/interpreter.h"
#include "core/sim/naming.h"
#include "core/sim/scope.h"
#include "core/sim/suggestions.h"
#include "player/window/theme.h"

#include <QMenu>
#include <algorithm>

namespace ws {
namespace {

/// More ways than this to use one verb go in a menu of their own.
constexpr int mostOfOneVerb = 3;
constexpr int mostHeldThings = 30;

QString entryText(const QMenu& menu, const QString& text)
{
    const QFontMetrics metrics = menu.fontMetrics();
    return theme::withoutMnemonics(
        metrics.elidedText(text.simplified(), Qt::ElideRight, metrics.height() * 30));
}

} // namespace

void fillVerbMenu(QMenu& menu, const State& state, const Id& thing,
                  const std::function<void(const Action&)>& chosen)
{
    menu.setAccessibleName(shownName(state, thing));
    std::vector<Action> actions = sensibleActions(state, thing);
    const Action obvious = obviousAction(state, thing);
    if (const auto first = std::find(actions.begin(), actions.end(), obvious); first != actions.end())
        std::rotate(actions.begin(), first, first + 1);

    const auto pairs = [](const Action& action) {
        return !action.second.isEmpty() || !action.topic.isEmpty();
    };
    const auto groupOf = [&](const Action& action) {
        return pairs(action) ? action.verb + u' ' + (action.noun == thing ? action.noun : Id()) : QString();
    };
    QHash<QString, int> counts;
    for (const Action& action : actions)
        ++counts[groupOf(action)];
    QHash<QString, QMenu*> groups;
    for (const Action& action : actions) {
        const QString group = groupOf(action);
        if (!group.isEmpty() && counts[group] > mostOfOneVerb && !groups.contains(group)) {
            const QString title = action.noun == thing && action.topic.isEmpty()
                                      ? labelFor(state, {.verb = action.verb, .noun = thing})
                                      : labelFor(state, action).section(u' ', 0, 0);
            groups[group] = menu.addMenu(entryText(menu, title + u'…'));
        }
        QObject::connect(groups.value(group, &menu)->addAction(entryText(menu, labelFor(state, action))),
                         &QAction::triggered, &menu, [chosen, action] { chosen(action); });
    }

    int held = 0;
    for (const Id& child : isPlace(state.kind(thing)) ? QStringList() : state.children(thing)) {
        if (child == state.player() || !canSee(state, child))
            continue;
        if (held++ == 0)
            menu.addSeparator();
        QMenu* inner = menu.addMenu(entryText(menu, capitalised(shownName(state, child))));
        QObject::connect(inner, &QMenu::aboutToShow, inner, [inner, &state, child, chosen] {
            if (inner->isEmpty())
                fillVerbMenu(*inner, state, child, chosen);
        });
        if (held == mostHeldThings)
            break;
    }
}

} // namespace ws
