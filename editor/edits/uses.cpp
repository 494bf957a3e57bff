#include "editor/edits/uses.h"

#include "core/files/text_file.h"
#include "editor/edits/mentions.h"

#include <algorithm>

namespace ws {
namespace {

/// Adds each line of `text` that mentions one of `ids`. The text starts on the line of `first`.
void addMentionedLines(Occurrences& found, const Occurrence& first, const QString& text,
                       const std::vector<Mention>& mentions, const QSet<Id>& ids)
{
    QList<QStringView> lines;
    qsizetype line = 0;
    qsizetype lastAdded = -1;
    for (const Mention& mention : mentions) {
        if (!ids.contains(mention.id))
            continue;
        if (lines.isEmpty())
            lines = splitLines(text);
        while (line + 1 < lines.size() && lines[line + 1].data() - text.data() <= mention.start)
            ++line;
        if (std::exchange(lastAdded, line) == line)
            continue;
        found.push_back(first);
        found.back().where.line += line;
        found.back().text = lines[line].trimmed().toString();
    }
}

/// Spares parsing nearly every value of a large world.
bool mayMention(const QString& value, const QSet<Id>& ids)
{
    constexpr qsizetype fewIds = 8;
    const auto isPlain = [](const QString& text) {
        return std::all_of(text.begin(), text.end(), [](QChar c) { return c.unicode() < 128; });
    };
    return ids.size() > fewIds || std::any_of(ids.begin(), ids.end(), [&](const Id& id) {
               return !isPlain(id) || value.contains(id, Qt::CaseInsensitive);
           });
}

void addUsesInSheets(Occurrences& found, const Definition& definition, const SheetFile& file,
                     const QSet<Id>& ids)
{
    for (const Sheet& sheet : file.sheets) {
        if (sheet.isPatch && ids.contains(sheet.id))
            found.push_back({{file.path, sheet.line}, sheet.id, {}, u"patch: "_s + sheet.id});
        for (const Property& property : sheet.properties) {
            if (const auto word = mentionInName(property.name); word && ids.contains(word->id))
                found.push_back({{file.path, property.line}, sheet.id, property.name, property.name});
            if (property.name != u"was" && mayMention(property.value, ids)) {
                addMentionedLines(found, {{file.path, property.valueLine}, sheet.id, property.name},
                                  property.value,
                                  mentionsIn(definition, kindOfSheet(definition, sheet), property), ids);
            }
        }
    }
}

QString searchableText(const World& world, const QString& path)
{
    return decodeText(world.files().read(path).valueOr({})).valueOr({}).text;
}

/// For a script or a walkthrough.
void addUsesInText(Occurrences& found, const World& world, const QString& path, const QSet<Id>& ids)
{
    const QString text = searchableText(world, path);
    addMentionedLines(found, {{path}}, text,
                      hasExtension(path, u".lua") ? quotedWords(text)
                                                  : mentionsInWalkthrough(world.definition(), text),
                      ids);
}

Occurrence occurrenceAt(const Definition& definition, const SourceLocation& where, QStringView line)
{
    Occurrence found{.where = where, .text = line.trimmed().toString()};
    const auto file = definition.files().find(where.path);
    if (file == definition.files().end() || found.text.startsWith(u'#'))
        return found;
    for (const Sheet& sheet : file->second->sheets) {
        if (sheet.line > where.line)
            break;
        found.object = sheet.id;
        found.property.clear();
        for (const Property& property : sheet.properties) {
            if (property.line <= where.line)
                found.property = property.name;
        }
    }
    return found;
}

} // namespace

Occurrences findUses(const World& world, const QSet<Id>& ids, const Progress& progress)
{
    const Definition& definition = world.definition();
    Occurrences found;
    const QStringList paths = world.files().list();
    const qint64 total = static_cast<qint64>(definition.files().size());
    qint64 done = 0;
    for (const auto& [path, file] : definition.files()) {
        if (progress && !progress(done++, total))
            return found;
        addUsesInSheets(found, definition, *file, ids);
    }
    for (const QString& path : paths) {
        if (hasExtension(path, u".lua") || hasExtension(path, u".walk"))
            addUsesInText(found, world, path, ids);
    }
    return found;
}

Occurrences findInScripts(const World& world, const Id& id)
{
    Occurrences found;
    for (const QString& path : world.files().list()) {
        if (hasExtension(path, u".lua"))
            addUsesInText(found, world, path, {id});
    }
    return found;
}

Occurrences findText(const World& world, const QString& text, size_t limit, const Progress& progress)
{
    Occurrences found;
    const QStringList paths = world.files().list();
    qint64 done = 0;
    for (const QString& path : paths) {
        if (found.size() >= limit || (progress && !progress(done++, paths.size())))
            break;
        if (!hasExtension(path, u".oi") && !hasExtension(path, u".walk") && !hasExtension(path, u".lua"))
            continue;
        const QString whole = searchableText(world, path);
        if (!whole.contains(text, Qt::CaseInsensitive))
            continue;
        const QList<QStringView> lines = splitLines(whole);
        for (int line = 0; line < lines.size() && found.size() < limit; ++line) {
            if (lines[line].contains(text, Qt::CaseInsensitive))
                found.push_back(occurrenceAt(world.definition(), {path, line + 1}, lines[line]));
        }
    }
    return found;
}

} // namespace ws
