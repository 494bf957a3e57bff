#include "editor/edits/copying.h"

#include "core/files/text_file.h"
#include "core/sheet/layout.h"
#include "editor/edits/mentions.h"
#include "editor/edits/objects.h"
#include "editor/edits/renaming.h"

#include <QFileInfo>
#include <algorithm>

namespace ws {
namespace {

/// Given a property and a file that it names, gives the name to write instead.
using FileRenaming = std::function<QString(const QString& property, const QString& name)>;

QString withFilesRenamed(const Property& property, ValueType type, const FileRenaming& renamed)
{
    switch (type) {
    case ValueType::Sprite:
    case ValueType::Image:
    case ValueType::Sound:
    case ValueType::Script:
        return renamed(property.name, property.value);
    case ValueType::Layers:
    case ValueType::Opacities:
    case ValueType::Tilesets:
        break;
    default:
        return property.value;
    }
    const QStringList before = splitList(property.value);
    QStringList after;
    for (const QString& entry : before) {
        const qsizetype end =
            type == ValueType::Layers ? -1 : entry.lastIndexOf(type == ValueType::Tilesets ? u'@' : u' ');
        const QString name = entry.left(end).trimmed();
        after.append(renamed(property.name, name) + entry.mid(name.size()));
    }
    return after == before ? property.value : after.join(u", ");
}

/// `text` holds `sheet` alone.
QString withFilesRenamed(QString text, const Sheet& sheet, Kind kind, const FileRenaming& renamed)
{
    for (const Property& property : sheet.properties) {
        if (const PropertyInfo* info = findProperty(property.name, kind))
            text = withProperty(text, 0, property.name, withFilesRenamed(property, info->type, renamed));
    }
    return text;
}

/// One pasted sheet on its way to a file of its own.
struct Pasted {
    Id id;
    Kind kind = Kind::Item;
    Id location;
    QString text;
};

Sheet onlySheetOf(const QString& text)
{
    return parseSheets(u"pasted.oi"_s, text).sheets.at(0);
}

QString withLayersOfItsOwn(Edit& edit, const Pasted& pasted, const QString& folder)
{
    const World& world = *edit.document().world();
    const Sheet sheet = onlySheetOf(pasted.text);
    const QSet<QString> inUse = pasted.kind == Kind::Map ? layersInUse(world) : QSet<QString>();
    QHash<QString, QString> copies;
    for (const QStringView property : {u"map", u"overlay"}) {
        const Property* layers = pasted.kind == Kind::Map ? sheet.find(property) : nullptr;
        for (const QString& name : splitList(layers ? layers->value : QString())) {
            const QString path = world.findFile({}, name);
            if (path.isEmpty() || !inUse.contains(path))
                continue;
            copies[name] = freePath(world, folder + u'/' + pasted.id + u'-' + QFileInfo(path).fileName());
            edit.setFiles({{copies[name], edit.document().files().content(path)}});
        }
    }
    return withFilesRenamed(pasted.text, sheet, pasted.kind, [&](const QString&, const QString& name) {
        const QString path = copies.value(name, name);
        return path.startsWith(folder + u'/') ? path.mid(folder.size() + 1) : path;
    });
}

/// Under free ids. A world has one game and one player, so those are left out.
std::vector<Pasted> sheetsToPaste(const Definition& definition, const QString& text)
{
    std::vector<Pasted> pasted;
    QHash<Id, Id> newIds;
    QSet<Id> taken;
    const SheetFile file = parseSheets(u"pasted.oi"_s, text);
    const QList<QStringView> lines = splitLines(text);
    for (size_t index = 0; index < file.sheets.size(); ++index) {
        const Sheet& sheet = file.sheets[index];
        const Kind kind = kindOfSheet(definition, sheet);
        if (sheet.isPatch || kind == Kind::Game || kind == Kind::Player || newIds.contains(sheet.id))
            continue;
        const bool isWord = kind == Kind::Verb || kind == Kind::Relation;
        Id id = isWord ? sheet.id : freeId(definition, sheet.id, taken);
        if (id != sheet.id && isThing(kind))
            id = passingId(definition, sheet.id, taken);
        if (!isWord)
            newIds.insert(sheet.id, *taken.insert(id));

        // Cut from its neighbours' lines alone, so that the cost does not grow with the square.
        const size_t first = index > 0 ? index - 1 : 0;
        const int firstLine = index > 0 ? file.sheets[first].line : 1;
        int position = 0;
        for (size_t before = index; before > 0 && file.sheets[before - 1].line >= firstLine; --before)
            ++position;
        const int lastLine = index + 1 < file.sheets.size() ? file.sheets[index + 1].line : lines.size();
        const QString around =
            QStringView(lines[firstLine - 1].begin(), lines[lastLine - 1].end()).toString();
        QString own = withProperty(sheetText(around, position), 0, u"id"_s, sheet.id);
        if (!isWord && id != sheet.id && !sheet.find(u"name") && !definition.stated(sheet.id, u"name"))
            own = withProperty(own, 0, u"name"_s, sheet.id);
        // What was cut is still the object that old saves know, but a copy is not.
        const Property* was = sheet.find(u"was");
        const auto isTaken = [&](const QString& old) { return !definition.currentId(fold(old)).isEmpty(); };
        if (was && (id != sheet.id || std::ranges::any_of(splitList(was->value), isTaken)))
            own = withoutProperty(own, 0, u"was"_s);
        pasted.push_back({id, kind, {}, own});
    }
    for (Pasted& each : pasted) {
        each.text = withIdsReplaced(definition, parseSheets(u"pasted.oi"_s, each.text), each.text, newIds);
        const Sheet sheet = onlySheetOf(each.text);
        if (const Property* location = sheet.find(u"location"))
            each.location = fold(location->value);
    }
    return pasted;
}

} // namespace

QString copyObjects(const Document& document, const QStringList& ids)
{
    const Definition& definition = document.definition();
    QStringList texts;
    for (const Id& id : doomedWith(definition, ids)) {
        const std::vector<SheetRef> sheets = definition.sheetsOf(id);
        if (sheets.empty() || sheets.front().sheet().isPatch)
            continue;
        const SheetRef& own = sheets.front();
        QString text = sheetText(document.text(own.file->path).valueOr({}), own.index);
        text = withProperty(text.replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n'), 0, u"id"_s, id);
        for (size_t patch = 1; patch < sheets.size(); ++patch) {
            for (const Property& property : sheets[patch].sheet().properties)
                text = withProperty(text, 0, property.name, property.value);
        }
        // From the world's root, file names hold wherever the copy goes.
        const auto fromRoot = [&](const QString& property, const QString& name) {
            const QString path = document.world()->findFile(id, property, name);
            return path.isEmpty() ? name : path;
        };
        texts.append(withFilesRenamed(text, onlySheetOf(text), definition.kind(id), fromRoot));
    }
    return texts.join(u'\n');
}

bool holdsSheets(const QString& text)
{
    const FileLayout layout = scanSheets(text);
    return !layout.sheets.empty() && layout.sheets.front().header >= 0;
}

QStringList pasteObjects(Edit& edit, const QString& text, const std::optional<Placement>& target)
{
    if (!holdsSheets(text))
        return {};
    const Definition& definition = edit.document().definition();
    const std::vector<Pasted> pasted = sheetsToPaste(definition, text);
    QSet<Id> ids;
    for (const Pasted& each : pasted)
        ids.insert(each.id);

    QStringList outer;
    for (const Pasted& each : pasted) {
        const bool isOuter = !ids.contains(each.location);
        const Id location = isOuter && target ? target->location : each.location;
        const QString folder = folderForNewObject(definition, location, each.kind);
        const QString sheet = withLayersOfItsOwn(edit, each, folder);
        edit.setText(freePath(*edit.document().world(), folder + u'/' + each.id + u".oi"_s), sheet);
        if (isOuter && each.kind != Kind::Verb && each.kind != Kind::Relation)
            outer.append(each.id);
    }
    for (const Id& id : std::as_const(outer)) {
        if (target && isThing(definition.kind(id)) && canMove(definition, id, target->location))
            edit.setPlacement(id, *target);
    }
    return outer;
}

QStringList duplicateObjects(Edit& edit, const QStringList& ids)
{
    return pasteObjects(edit, copyObjects(edit.document(), ids), std::nullopt);
}

} // namespace ws
