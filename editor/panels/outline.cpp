#include "editor/panels/outline.h"

#include "editor/edits/objects.h"

namespace ws::outline {
namespace {

QStringList ownWords(const Vocabulary& vocabulary)
{
    static const Vocabulary standard;
    QStringList nodes;
    for (const VerbInfo& verb : vocabulary.verbs()) {
        if (!verb.builtIn || !verb.words.isEmpty() || !verb.reply.isEmpty())
            nodes.append(verbPrefix + verb.id);
    }
    for (const RelationInfo& relation : vocabulary.relations()) {
        const RelationInfo* builtIn = standard.relation(relation.id);
        if (!builtIn || builtIn->words != relation.words)
            nodes.append(relationPrefix + relation.id);
    }
    return nodes;
}

} // namespace

bool isObject(const QString& node)
{
    return !node.isEmpty() && !node.startsWith(u'/');
}

QString parentOf(const Definition& definition, const QString& node)
{
    if (!isObject(node))
        return node.startsWith(verbPrefix) || node.startsWith(relationPrefix) ? words : root;
    const Kind kind = definition.kind(node);
    if (kind == Kind::Tileset)
        return tilesets;
    if (Id holder = definition.location(node); !holder.isEmpty())
        return holder;
    if (!isThing(kind) || node == definition.player())
        return root;
    for (const Spot& spot : parseSpots(definition.value(node, kind == Kind::Door ? u"between" : u"also"))) {
        // A place within the door itself would make the tree a loop.
        if (Id place = definition.currentId(spot.place); definition.visit(node, place) &&
                                                         definition.places().contains(place) &&
                                                         canMove(definition, node, place))
            return place;
    }
    return offStage;
}

QStringList childrenOf(const Definition& definition, const QString& node, qsizetype limit)
{
    if (node == words)
        return ownWords(definition.vocabulary()).mid(0, limit);
    QStringList children;
    const auto take = [&](const auto& ids) {
        for (auto id = ids.begin(); id != ids.end() && children.size() < limit; ++id) {
            if (parentOf(definition, *id) == node)
                children.append(*id);
        }
    };
    if (node == root) {
        take(QStringList{gameId, definition.player()});
        for (const QString& group : {offStage, tilesets, words}) {
            if (group == offStage || !childrenOf(definition, group, 1).isEmpty())
                children.append(group);
        }
        take(definition.places());
    } else if (node == offStage) {
        take(definition.offStage());
    } else if (node == tilesets) {
        take(definition.tilesets());
    } else {
        take(definition.visiting().children(node));
        take(definition.placed().children(node));
        children.removeDuplicates();
    }
    return children;
}

QString labelOf(const Definition& definition, const QString& node)
{
    if (node == offStage)
        return Tr::tr("Templates and off stage");
    if (node == tilesets)
        return Tr::tr("Tilesets");
    if (node == words)
        return Tr::tr("Verbs and relations");
    return isObject(node) ? displayName(definition, node) : node.section(u'/', -1);
}

QString relationOf(const Definition& definition, const QString& node)
{
    if (!isObject(node) || !definition.contains(node) || !isThing(definition.kind(node)))
        return {};
    const bool joinsPlaces = definition.kind(node) == Kind::Door && definition.stated(node, u"between");
    if (joinsPlaces)
        return Tr::tr("between");
    const Placement placement = definition.placement(node);
    return placement.relation == u"in" && definition.places().contains(placement.location)
               ? Id()
               : placement.relation;
}

QString sortKeyOf(const Definition& definition, const QString& node)
{
    if (!isObject(node))
        return u'4' + node;
    const Kind kind = definition.kind(node);
    const QChar rank = kind == Kind::Game ? u'0' : isPlace(kind) ? u'1' : isCharacter(kind) ? u'2' : u'3';
    return rank + fold(displayName(definition, node)) + u'\n' + node;
}

} // namespace ws::outline
