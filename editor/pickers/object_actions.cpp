#include "editor/pickers/object_actions.h"

#include "core/render/renderer.h"
#include "editor/edits/copying.h"
#include "editor/edits/objects.h"
#include "editor/edits/uses.h"
#include "editor/pickers/search_dialog.h"
#include "editor/workbench/dialogs.h"
#include "editor/workbench/workbench.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPixmapCache>
#include <QPushButton>
#include <array>

namespace ws {
namespace {

QStringList whatWouldBreak(Workbench& workbench, const QStringList& doomed)
{
    const World& world = *workbench.document().world();
    const QSet<Id> ids(doomed.begin(), doomed.end());
    Occurrences uses;
    runWithProgress(workbench.window(), Tr::tr("Looking for uses…"),
                    [&](const Progress& progress) { uses = findUses(world, ids, progress); });
    QStringList lines;
    for (const Occurrence& use : uses) {
        if (ids.contains(use.object))
            continue;
        const QString user = use.object.isEmpty()
                                 ? use.where.path
                                 : u"%1, %2"_s.arg(displayName(world.definition(), use.object), use.property);
        lines.append(u"• %1: %2"_s.arg(user, use.text.left(80)));
    }
    return lines;
}

SearchDialog::Search searchOfObjects(Workbench& workbench, const ObjectFilter& filter)
{
    return [&workbench, filter, search = std::optional<ObjectSearch>()](const QString& typed) mutable {
        const Definition& definition = workbench.document().definition();
        if (!search || search->typed() != typed)
            search.emplace(definition, typed, filter);
        SearchDialog::Matches matches{.isComplete = !search->step()};
        for (const Id& id : search->found()) {
            const Id holder = definition.placement(id).location;
            const QString detail =
                holder.isEmpty() ? id : u"%1 · %2"_s.arg(id, displayName(definition, holder));
            matches.entries.append({id, displayName(definition, id), detail,
                                    [&workbench, id] { return objectIcon(workbench, id); }});
        }
        return matches;
    };
}

SearchDialog::Search searchOfTextFiles(const Document& document, bool withSheets)
{
    QStringList paths;
    for (const QString& path : document.files().list()) {
        if (hasExtension(path, u".oi") ? withSheets
                                       : hasExtension(path, u".lua") || hasExtension(path, u".walk"))
            paths.append(path);
    }
    return [paths](const QString& typed) {
        constexpr qsizetype most = 200;
        const QString wanted = typed.trimmed();
        SearchDialog::Matches matches;
        for (auto path = paths.cbegin(); path != paths.cend() && matches.entries.size() < most; ++path) {
            if (path->contains(wanted, Qt::CaseInsensitive))
                matches.entries.append({*path, path->section(u'/', -1), folderOf(*path),
                                        [path = *path] { return textFileIcon(path); }});
        }
        return matches;
    };
}

} // namespace

QIcon kindIcon(Kind kind)
{
    static constexpr std::array<const char*, 14> names{
        "globe2",      "house",      "map",    "gem",         "tree",     "box-seam",   "table",
        "door-closed", "signpost-2", "person", "person-fill", "grid-3x3", "link-45deg", "chat-left-text"};
    return icon(QString::fromLatin1(names[static_cast<size_t>(kind)]));
}

QIcon textFileIcon(const QString& path)
{
    return icon(hasExtension(path, u".lua") ? u"code-slash"_s : u"file-earmark-text"_s);
}

QIcon pixelIcon(const QImage& image)
{
    constexpr int side = 96;
    if (image.isNull())
        return {};
    const bool grows = image.width() <= side && image.height() <= side;
    // A sprite is cut out afresh for each object that has it, so only its pixels tell that it is the same.
    const QImage small = grows ? image.convertToFormat(QImage::Format_ARGB32_Premultiplied) : QImage();
    const QString key =
        grows ? u"sprite %1"_s.arg(qHashBits(small.constBits(), small.sizeInBytes(), small.width()))
              : u"pixels %1"_s.arg(image.cacheKey());
    QPixmap picture;
    if (!QPixmapCache::find(key, &picture)) {
        const QImage scaled = image.convertToFormat(QImage::Format_ARGB32_Premultiplied)
                                  .scaled(side, side, Qt::KeepAspectRatio,
                                          grows ? Qt::FastTransformation : Qt::SmoothTransformation);
        // Square, so that the names in a list line up.
        picture = QPixmap::fromImage(
            scaled.copy((scaled.width() - side) / 2, (scaled.height() - side) / 2, side, side));
        QPixmapCache::insert(key, picture);
    }
    QIcon result(picture);
    result.addPixmap(picture, QIcon::Selected);
    return result;
}

QIcon objectIcon(Workbench& workbench, const Id& id)
{
    const Definition& definition = workbench.document().definition();
    if (!definition.contains(id))
        return {};
    const Kind kind = definition.kind(id);
    const bool hasSprite = isThing(kind) || kind == Kind::Map;
    const QImage sprite =
        hasSprite ? workbench.renderer().spriteOf(workbench.document().state(), id) : QImage();
    return sprite.isNull() ? kindIcon(kind) : pixelIcon(sprite);
}

void revealObject(Workbench& workbench, const Id& id)
{
    const Definition& definition = workbench.document().definition();
    Navigator& navigator = workbench.navigator();
    if (!definition.contains(id))
        return;
    Id place = placeAround(definition, id);
    if (const std::vector<Spot> sides = parseSpots(definition.value(id, u"between")); !sides.empty())
        place = placeAround(definition, sides.front().place);

    if (definition.kind(id) == Kind::Tileset)
        emit navigator.tilesetRequested(id);
    else if (!place.isEmpty() && definition.kind(place) == Kind::Map)
        emit navigator.mapRequested(
            {place, place == id ? std::nullopt : workbench.document().state().tileIn(id, place)});
    else if (!place.isEmpty())
        emit navigator.roomViewRequested(place);
    navigator.select({id});
}

void revealLine(Workbench& workbench, const SourceLocation& where, const Id& object, const QString& property)
{
    Navigator& navigator = workbench.navigator();
    if (!workbench.document().definition().contains(object)) {
        emit navigator.sourceRequested(where);
        return;
    }
    if (isRuleName(property)) {
        navigator.select({object});
        emit navigator.ruleRequested(object, property);
        return;
    }
    revealObject(workbench, object);
    emit navigator.propertyRequested(object, property);
}

std::optional<Id> chooseObject(Workbench& workbench, const QString& title, const ObjectFilter& filter)
{
    return SearchDialog(workbench.window(), title, Tr::tr("Type part of a name or id"),
                        searchOfObjects(workbench, filter))
        .pick();
}

void goToAnything(Workbench& workbench)
{
    const auto search = [objects = searchOfObjects(workbench, {}),
                         files = searchOfTextFiles(workbench.document(), false)](const QString& typed) {
        SearchDialog::Matches matches = objects(typed);
        matches.entries += files(typed).entries;
        return matches;
    };
    SearchDialog dialog(workbench.window(), Tr::tr("Go to Object"),
                        Tr::tr("Type part of the name of an object, a script or a walkthrough"), search);
    const std::optional<QString> picked = dialog.pick();
    // No id has a dot in it.
    if (picked && picked->contains(u'.'))
        emit workbench.navigator().sourceRequested({*picked});
    else if (picked)
        revealObject(workbench, *picked);
}

void goToTextFile(Workbench& workbench)
{
    SearchDialog dialog(workbench.window(), Tr::tr("Open as Text"),
                        Tr::tr("A sheet file, script or walkthrough"),
                        searchOfTextFiles(workbench.document(), true));
    if (const std::optional<QString> path = dialog.pick())
        emit workbench.navigator().sourceRequested({*path});
}

bool confirmAndDelete(Workbench& workbench, const QStringList& ids)
{
    const Definition& definition = workbench.document().definition();
    QStringList named = ids;
    named.removeIf([&](const Id& id) { return definition.sheetsOf(id).empty(); });
    if (named.isEmpty())
        return false;
    const QString what = describeObjects(definition, named);
    const QStringList doomed = doomedWith(definition, named);
    const QSet<Id> namedSet(named.cbegin(), named.cend());
    QStringList contents;
    for (const Id& id : doomed) {
        if (!namedSet.contains(id))
            contents.append(u"• "_s + displayName(definition, id));
    }
    const QStringList breaks = whatWouldBreak(workbench, doomed);

    QStringList consequences;
    if (doomed.contains(gameId))
        consequences << Tr::tr("The game would lose all of its settings and its own rules.");
    if (doomed.contains(definition.player()))
        consequences << Tr::tr("This is the player. The game would start with a plain one, in a place that "
                               "you have not chosen.");
    else if (doomed.contains(definition.placement(definition.player()).location))
        consequences << Tr::tr("The game starts there, so the player would need a new place.");
    if (!contents.isEmpty())
        consequences << Tr::tr("These would be deleted too:") + u'\n' + listBriefly(contents);
    if (!breaks.isEmpty())
        consequences << Tr::tr("These would then name something that is gone:") + u'\n' + listBriefly(breaks);
    if (!consequences.isEmpty()) {
        PlainMessage question(workbench.window(), QMessageBox::Warning, Tr::tr("Delete %1?").arg(what),
                              consequences.join(u"\n\n"));
        const QPushButton* proceed = question.addButton(Tr::tr("Delete"), QMessageBox::DestructiveRole);
        const QPushButton* show =
            breaks.isEmpty() ? nullptr : question.addButton(Tr::tr("Show Uses"), QMessageBox::ActionRole);
        question.setDefaultButton(question.addButton(QMessageBox::Cancel));
        question.exec();
        if (show && question.clickedButton() == show)
            emit workbench.navigator().usesRequested(doomed);
        if (question.clickedButton() != proceed)
            return false;
    }
    Edit edit(workbench.document(), Tr::tr("Delete %1").arg(what));
    deleteObjects(edit, named);
    edit.commit();
    return true;
}

void copyToClipboard(Workbench& workbench, const QStringList& ids)
{
    if (const QString text = copyObjects(workbench.document(), ids); !text.isEmpty())
        QGuiApplication::clipboard()->setText(text);
}

void cutToClipboard(Workbench& workbench, const QStringList& ids)
{
    copyToClipboard(workbench, ids);
    // Neither can be pasted, so neither is cut.
    const Definition& definition = workbench.document().definition();
    QStringList cut = ids;
    cut.removeIf([&](const Id& id) { return id == gameId || id == definition.player(); });
    Edit edit(workbench.document(), Tr::tr("Cut %1").arg(describeObjects(definition, cut)));
    deleteObjects(edit, cut, UnusedLayers::Keep);
    edit.commit();
}

} // namespace ws
