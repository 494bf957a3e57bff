#include "editor/views/source/completion.h"

#include "editor/edits/objects.h"
#include "editor/pickers/fields.h"
#include "editor/pickers/file_chooser.h"
#include "editor/pickers/object_search.h"
#include "editor/views/source/highlighter.h"
#include "editor/views/source/keywords.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextCursor>

namespace ws {
namespace {

QStringList idsLike(const Definition& definition, const QString& typed, const ObjectFilter& filter = {})
{
    ObjectSearch search(definition, typed, filter, 100);
    search.step();
    return search.found();
}

QStringList withPrefix(const QString& prefix, QStringList words)
{
    for (QString& word : words)
        word.prepend(prefix);
    return words;
}

/// From the `base` line of the sheet around the cursor.
Kind kindAround(const Definition& definition, const QTextBlock& block)
{
    static const QRegularExpression header(uR"(^(id|patch|base)\s*:\s*(\S+))"_s,
                                           QRegularExpression::CaseInsensitiveOption);
    for (QTextBlock above = block; above.isValid(); above = above.previous()) {
        const QRegularExpressionMatch match = header.match(above.text());
        const Id word = fold(match.capturedView(2));
        if (fold(match.capturedView(1)) == u"base")
            return kindOfBase(definition, word);
        if (match.hasMatch())
            return definition.contains(word) ? definition.kind(word) : Kind::Item;
    }
    return Kind::Item;
}

QStringList propertyNames(const Definition& definition, Kind kind, const QString& typed)
{
    const QString family = typed.left(typed.indexOf(u'.') + 1);
    if (family == u"on." || family == u"after.")
        return withPrefix(family, idsOf(definition.vocabulary().verbs()) << u"any"_s);
    if (family == u"when.")
        return withPrefix(family, u"start arrive leave step unstep minute"_s.split(u' '));
    QStringList names{u"id"_s, u"patch"_s};
    if (family == u"exit.") {
        for (const Direction& direction : directions())
            names.append(family + direction.name);
    }
    for (const PropertyInfo& info : allProperties()) {
        if (info.appliesTo(kind) && !info.readOnly)
            names.append(info.name);
    }
    return names;
}

QStringList valuesOf(const World& world, const PropertyInfo& info, const QString& typed)
{
    const Definition& definition = world.definition();
    QStringList words;
    switch (info.type) {
    case ValueType::Flag:
        return {yesNo(true), yesNo(false)};
    case ValueType::Verb:
        return idsOf(definition.vocabulary().verbs());
    case ValueType::Relation:
    case ValueType::Relations:
        return idsOf(definition.vocabulary().relations());
    case ValueType::Base:
        for (const BaseInfo& base : definition.bases())
            words.append(base.name);
        return words + idsLike(definition, typed);
    case ValueType::Object:
        return idsLike(definition, typed);
    case ValueType::Spot:
    case ValueType::Spots:
    case ValueType::Schedule:
    case ValueType::Exit:
        return idsLike(definition, typed, kindsOnly({Kind::Room, Kind::Map, Kind::Door}));
    case ValueType::Tilesets:
        return idsLike(definition, typed, kindsOnly({Kind::Tileset}));
    case ValueType::Sprite:
    case ValueType::Image:
    case ValueType::Sound:
    case ValueType::Script:
        return filesOfType(world, info.type);
    default:
        return info.choices;
    }
}

QStringList expressionWords(const Definition& definition, const QString& typed)
{
    if (!typed.contains(u'.'))
        return ruleRoleWords() + ruleConditionWords() + idsLike(definition, typed);
    const Id owner = definition.currentId(fold(typed.section(u'.', 0, 0)));
    QStringList names = owner.isEmpty() ? QStringList() : definition.statedNames(owner);
    for (const PropertyInfo& info : allProperties()) {
        if (!info.isFamily() && (owner.isEmpty() || info.appliesTo(definition.kind(owner))))
            names.append(info.name);
    }
    names.removeIf([](const QString& name) { return isRuleName(name); });
    return withPrefix(typed.left(typed.indexOf(u'.') + 1), names);
}

/// Displayed text is prose, except between braces.
QStringList wordsInText(const Definition& definition, const QString& before, const QString& typed)
{
    return before.lastIndexOf(u'{') > before.lastIndexOf(u'}') ? expressionWords(definition, typed)
                                                               : QStringList();
}

QStringList wordsInRule(const Definition& definition, const QString& before, const QString& typed)
{
    static const QRegularExpression prose(uR"(^\s*(#|(say|choice|win|lose|speak\s+\S+)\s))"_s,
                                          QRegularExpression::CaseInsensitiveOption);
    if (before.trimmed().isEmpty())
        return ruleStatementWords();
    return prose.match(before).hasMatch() ? wordsInText(definition, before, typed)
                                          : expressionWords(definition, typed);
}

QStringList wordsInSheet(const World& world, const QTextBlock& block, const QString& before,
                         const QString& typed)
{
    const Definition& definition = world.definition();
    const bool continues = SourceHighlighter::continuesValue(block);
    const qsizetype colon = continues ? -1 : before.indexOf(u':');
    if (!continues && colon < 0)
        return before.trimmed().isEmpty() ? propertyNames(definition, kindAround(definition, block), typed)
                                          : QStringList();
    if (SourceHighlighter::isInRule(block))
        return wordsInRule(definition, before.mid(colon + 1), typed);

    QTextBlock named = block;
    while (SourceHighlighter::continuesValue(named) || (named.isValid() && named.text().trimmed().isEmpty()))
        named = named.previous();
    const QString name = fold(named.text().section(u':', 0, 0).trimmed());
    if (name == u"patch")
        return idsLike(definition, typed);
    const PropertyInfo* info = findProperty(name, kindAround(definition, block));
    return info && info->type != ValueType::Text ? valuesOf(world, *info, typed)
                                                 : wordsInText(definition, before, typed);
}

QStringList wordsInWalkthrough(const Definition& definition, const QString& before, const QString& typed)
{
    const QStringList words = fold(before).split(u' ', Qt::SkipEmptyParts);
    if (words.isEmpty())
        return {u"expect"_s, u"seed"_s};
    if (words.first() != u"expect" || words.value(1) == u"says")
        return {};
    return expressionWords(definition, typed) << u"says"_s;
}

} // namespace

Completions completionsAt(const World& world, Language language, const QTextCursor& cursor)
{
    const QString line = cursor.block().text().left(cursor.positionInBlock());
    qsizetype start = line.size();
    while (start > 0 &&
           (line[start - 1].isLetterOrNumber() || QStringView(u"-_./").contains(line[start - 1])))
        --start;
    const QString before = line.first(start);
    const QString typed = line.sliced(start);

    QStringList words;
    if (language == Language::Sheets)
        words = wordsInSheet(world, cursor.block(), before, typed);
    else if (language == Language::Rule)
        words = wordsInRule(world.definition(), before, typed);
    else if (language == Language::Walkthrough)
        words = wordsInWalkthrough(world.definition(), before, typed);
    else if (language == Language::Lua && !before.contains(u"--"))
        words = luaKeywords();

    // A file may be named without its folder.
    words.removeIf([&](const QString& word) {
        return !word.startsWith(typed, Qt::CaseInsensitive) &&
               !word.contains(u'/' + typed, Qt::CaseInsensitive);
    });
    words.sort(Qt::CaseInsensitive);
    words.removeDuplicates();
    return {typed, words};
}

} // namespace ws
