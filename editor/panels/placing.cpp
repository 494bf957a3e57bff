#include "editor/panels/placing.h"

#include "editor/edits/objects.h"
#include "editor/panels/outline.h"
#include "editor/pickers/object_actions.h"

#include <QCursor>
#include <QMenu>
#include <QMimeData>

namespace ws {
namespace {

QStringList draggedIds(const QMimeData& dragged)
{
    return QString::fromUtf8(dragged.data(objectsMimeType)).split(u'\n', Qt::SkipEmptyParts);
}

/// The usual one first, and those that fasten last.
QList<RelationInfo> relationsTo(const Definition& definition, const Id& holder)
{
    const Kind kind = definition.kind(holder);
    const Id usual = defaultRelation(definition.vocabulary(), kind, definition.value(holder, u"holds"));
    QList<RelationInfo> relations;
    QList<RelationInfo> fastenings;
    for (const RelationInfo& relation : definition.vocabulary().relations()) {
        if (relation.id == usual)
            relations.prepend(relation);
        else if (isCharacter(kind) || (relation.id != u"carried" && relation.id != u"worn"))
            (relation.fixed ? fastenings : relations).append(relation);
    }
    return relations + fastenings;
}

QString phraseFor(const RelationInfo& relation, const QString& holder)
{
    const QHash<Id, QString> phrases{{u"in"_s, Tr::tr("In %1")},
                                     {u"on"_s, Tr::tr("On %1")},
                                     {u"tied"_s, Tr::tr("Tied to %1")},
                                     {u"bolted"_s, Tr::tr("Bolted to %1")},
                                     {u"carried"_s, Tr::tr("Carried by %1")},
                                     {u"worn"_s, Tr::tr("Worn by %1")}};
    if (phrases.contains(relation.id))
        return phrases[relation.id].arg(holder);
    const QString word = relation.words.value(0, relation.id);
    return word.left(1).toUpper() + word.mid(1) + u' ' + holder;
}

/// Calls `chosen` at once, unless there is a choice to make.
void chooseRelation(Workbench& workbench, const Id& holder, QPoint screenPoint,
                    const std::function<void(const Id& relation)>& chosen)
{
    const Definition& definition = workbench.document().definition();
    if (holder.isEmpty() || isPlace(definition.kind(holder)))
        return chosen({});
    auto* menu = new QMenu(workbench.window());
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const RelationInfo& relation : relationsTo(definition, holder)) {
        menu->addAction(plainMenuText(phraseFor(relation, displayName(definition, holder))), menu,
                        [chosen, id = relation.id] { chosen(id); });
    }
    menu->popup(screenPoint);
    menu->setActiveAction(menu->actions().first());
}

void moveInto(Workbench& workbench, const QStringList& ids, const Id& holder, QPoint screenPoint)
{
    chooseRelation(workbench, holder, screenPoint, [&workbench, ids, holder](const Id& relation) {
        Document& document = workbench.document();
        Edit edit(document, Tr::tr("Move %1").arg(describeObjects(document.definition(), ids)));
        for (const Id& id : outermost(document.definition(), ids)) {
            Placement placement = placementIn(document, holder, id);
            placement.relation = relation;
            if (const Status moved = moveObject(edit, id, placement); !moved)
                return workbench.showStatus(moved.error());
        }
        edit.commit();
        // Selecting afresh unfolds the tree to where they have gone.
        workbench.navigator().select({});
        workbench.navigator().select(ids);
    });
}

} // namespace

Status canDropOn(const Definition& definition, const QString& node, const QMimeData& dragged)
{
    if (!outline::isObject(node) && node != outline::root && node != outline::offStage)
        return Failure{};
    const Id holder = outline::isObject(node) ? node : Id();
    if (dragged.hasFormat(baseMimeType)) {
        if (dragged.data(baseMimeType) == "map")
            return Failure{Tr::tr("Drop a map on another map, or choose Map > New Map.")};
        const Kind kind = definition.kind(holder);
        if (!isThing(kind) && !isPlace(kind))
            return Failure{Tr::tr("%1 cannot hold anything.").arg(displayName(definition, holder))};
        return {};
    }
    const QStringList ids = draggedIds(dragged);
    for (const Id& id : ids) {
        if (Status allowed = canMove(definition, id, holder); !allowed)
            return allowed;
    }
    return ids.isEmpty() ? Status(Failure{}) : Status();
}

void dropOn(Workbench& workbench, const QString& node, const QMimeData& dragged, QPoint screenPoint)
{
    const Id holder = outline::isObject(node) ? node : Id();
    if (!dragged.hasFormat(baseMimeType))
        return moveInto(workbench, draggedIds(dragged), holder, screenPoint);
    const QString base = QString::fromUtf8(dragged.data(baseMimeType));
    if (isPlace(kindOfBase(workbench.document().definition(), base)))
        return addObjectAt(workbench, base, {});
    chooseRelation(workbench, holder, screenPoint, [&workbench, base, holder](const Id& relation) {
        Placement placement = placementIn(workbench.document(), holder);
        placement.relation = relation;
        addObjectAt(workbench, base, placement);
    });
}

void askWhereToMove(Workbench& workbench, const QStringList& ids)
{
    const auto canHold = [ids](const Definition& definition, const Id& holder) {
        return static_cast<bool>(canMove(definition, ids.first(), holder));
    };
    const QString title = Tr::tr("Move %1 To").arg(describeObjects(workbench.document().definition(), ids));
    if (const std::optional<Id> holder = chooseObject(workbench, title, canHold))
        moveInto(workbench, ids, *holder, QCursor::pos());
}

void addObjectAt(Workbench& workbench, const QString& base, const Placement& placement)
{
    const bool isRoom = isPlace(kindOfBase(workbench.document().definition(), base));
    Edit edit(workbench.document(), Tr::tr("New %1").arg(base));
    const Id id = createObject(edit, base, isRoom ? Placement() : placement);
    edit.commit();
    emit workbench.navigator().propertyRequested(id, u"name"_s);
}

Placement placementBySelection(Workbench& workbench)
{
    const Document& document = workbench.document();
    const Definition& definition = document.definition();
    const Id selected = workbench.navigator().selection().value(0);
    const Kind kind = selected.isEmpty() ? Kind::Game : definition.kind(selected);
    if (isPlace(kind) || (isThing(kind) && !definition.value(selected, u"holds").isEmpty()))
        return placementIn(document, selected);
    if (isThing(kind))
        return definition.placement(selected);
    const Id start = placeAround(definition, definition.player());
    const bool hasPlaces = !definition.places().empty();
    return placementIn(document, start.isEmpty() && hasPlaces ? *definition.places().begin() : start);
}

} // namespace ws
