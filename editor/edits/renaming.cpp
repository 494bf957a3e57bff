#include "editor/edits/renaming.h"

#include "core/sheet/values.h"
#include "editor/edits/mentions.h"
#include "editor/edits/objects.h"
#include "editor/edits/uses.h"

#include <QFileInfo>

namespace ws {
namespace {

QString withMentionsReplaced(QString text, const std::vector<Mention>& mentions, const QHash<Id, Id>& newIds)
{
    for (auto mention = mentions.rbegin(); mention != mentions.rend(); ++mention) {
        if (newIds.contains(mention->id))
            text.replace(mention->start, mention->length, newIds[mention->id]);
    }
    return text;
}

/// What the object's own sheet needs so that old saves and the player's words still find it.
QString withTracesOfOldId(const Definition& definition, const SheetRef& own, QString text, const Id& newId,
                          OldId oldId)
{
    const Id id = own.sheet().id;
    if (!definition.stated(id, u"name") && definition.kind(id) != Kind::Tileset)
        text = withProperty(text, own.index, u"name"_s, id);
    if (oldId == OldId::Forget)
        return text;
    const Property* was = own.sheet().find(u"was");
    QStringList oldIds = splitList(was ? was->value : QString()) << id;
    oldIds.removeIf([&](const QString& each) { return fold(each) == newId; });
    return withProperty(text, own.index, u"was"_s, oldIds.join(u", "));
}

} // namespace

Status canRename(const Definition& definition, const Id& id, const QString& newId)
{
    const Id folded = fold(newId);
    const std::vector<SheetRef> sheets = definition.sheetsOf(id);
    if (id == gameId || sheets.empty() || sheets.front().sheet().isPatch)
        return Failure{Tr::tr("The id “%1” is built in, and cannot be changed.").arg(id)};
    if (!isValidId(newId))
        return Failure{Tr::tr("An id is made of letters, digits, - and _, with no spaces.")};
    if (folded == id)
        return Failure{Tr::tr("That is its id already.")};
    if (isReservedId(folded))
        return Failure{Tr::tr("Rules use the word “%1” themselves.").arg(folded)};
    if (const Id holder = definition.currentId(folded); !holder.isEmpty() && holder != id)
        return Failure{Tr::tr("%1 has or had that id.").arg(displayName(definition, holder))};
    if (definition.builtInBase(folded) && !definition.heirs(id).empty())
        return Failure{Tr::tr("A template cannot have the name of a built-in base.")};
    return {};
}

QString withIdsReplaced(const Definition& definition, const SheetFile& file, QString text,
                        const QHash<Id, Id>& newIds)
{
    for (int index = 0; index < static_cast<int>(file.sheets.size()); ++index) {
        const Sheet& sheet = file.sheets[index];
        const Kind kind = kindOfSheet(definition, sheet);
        for (const Property& property : sheet.properties) {
            const QString value =
                withMentionsReplaced(property.value, mentionsIn(definition, kind, property), newIds);
            if (value != property.value && property.name != u"was")
                text = withProperty(text, index, property.name, value);
            if (const auto word = mentionInName(property.name); word && newIds.contains(word->id)) {
                text = withPropertyRenamed(text, index, property.name,
                                           withMentionsReplaced(property.name, {*word}, newIds));
            }
        }
        if (newIds.contains(sheet.id) && kind != Kind::Verb && kind != Kind::Relation)
            text = withProperty(text, index, sheet.isPatch ? u"patch"_s : u"id"_s, newIds[sheet.id]);
    }
    return text;
}

Status renameObject(Edit& edit, const Id& id, const QString& newId, OldId oldId)
{
    const Document& document = edit.document();
    const Definition& definition = document.definition();
    if (Status allowed = canRename(definition, id, newId); !allowed)
        return allowed;
    const QHash<Id, Id> newIds{{id, fold(newId)}};
    const SheetRef own = definition.sheetsOf(id).front();
    QSet<QString> paths{own.file->path};
    for (const Occurrence& use : findUses(*document.world(), {id}))
        paths.insert(use.where.path);

    FileContents files;
    for (const QString& path : std::as_const(paths)) {
        QString text = document.text(path).valueOr({});
        if (const auto sheets = definition.files().find(path); sheets != definition.files().end())
            text = withIdsReplaced(definition, *sheets->second, text, newIds);
        else if (hasExtension(path, u".walk"))
            text = withMentionsReplaced(text, mentionsInWalkthrough(definition, text), newIds);
        if (path == own.file->path)
            text = withTracesOfOldId(definition, own, text, newIds[id], oldId);
        files.insert(path, textContent(document, path, text));
    }

    const QFileInfo ownFile(own.file->path);
    if (own.file->sheets.size() == 1 && fold(ownFile.completeBaseName()) == id) {
        const QString wanted = own.file->path.chopped(ownFile.fileName().size()) + newIds[id] + u".oi"_s;
        const FileContent moved = std::exchange(files[own.file->path], {});
        files.insert(freePath(*document.world(), wanted), moved);
    }
    edit.setFiles(files);
    return {};
}

void renameInScripts(Edit& edit, const Id& id, const QString& newId)
{
    const Document& document = edit.document();
    FileContents files;
    for (const Occurrence& use : findInScripts(*document.world(), id)) {
        const QString& path = use.where.path;
        if (files.contains(path))
            continue;
        const QString text = document.text(path).valueOr({});
        files.insert(path, textContent(document, path,
                                       withMentionsReplaced(text, quotedWords(text), {{id, fold(newId)}})));
    }
    edit.setFiles(files);
}

Id nameObject(Edit& edit, const Id& id, const QString& name)
{
    const Document& document = edit.document();
    const Definition& definition = document.definition();
    const bool isEditorsId = isPassingId(id) || id == idFromName(definition.value(id, u"name"));
    edit.setProperty(id, u"name"_s, name);
    const std::vector<SheetRef> sheets = definition.sheetsOf(id);
    if (sheets.empty() || name.isEmpty() || !isEditorsId || id == idFromName(name) ||
        document.files().saved()->exists(sheets.front().file->path) ||
        !findInScripts(*document.world(), id).empty())
        return id;
    const Id newId = freeId(definition, name);
    return renameObject(edit, id, newId, OldId::Forget) ? newId : id;
}

} // namespace ws
