#include "editor/authoring/check/references.h"

#include "core/rules/names.h"
#include "core/rules/tokens.h"

#include <algorithm>
#include <tuple>

namespace ws {
namespace {

class MentionFinder {
public:
    MentionFinder(const Definition& definition, QStringView whole) : m_definition(definition), m_whole(whole)
    {
    }

    std::vector<Mention> found;

    void add(QStringView word)
    {
        if (isValidId(word))
            found.push_back({fold(word), word.begin() - m_whole.begin(), word.size()});
    }

    void addIfKnown(QStringView word)
    {
        if (!m_definition.currentId(fold(word)).isEmpty())
            add(word);
    }

    void addKind(QStringView word)
    {
        if (!m_definition.builtInBase(fold(word)))
            add(word);
    }

    void addFirstWord(QStringView text)
    {
        text = text.trimmed();
        const auto* end = std::ranges::find_if(text, [](QChar c) { return c.isSpace() || c == u','; });
        add(QStringView(text.begin(), end));
    }

    void addNames(const rules::Names& names)
    {
        for (const rules::Name& name : names) {
            const QStringView word = m_whole.sliced(name.start, name.length);
            if (name.role == rules::Name::Role::Kind) {
                if (fold(word) != u"thing")
                    addKind(word);
            } else if (!isReservedId(fold(word))) {
                name.role == rules::Name::Role::Object ? add(word) : addIfKnown(word);
            }
        }
    }

    void addTemplate()
    {
        if (m_whole.contains(u'{'))
            addNames(rules::namesInTemplate(m_whole));
    }

    void addEntries(void (MentionFinder::*addEntry)(QStringView))
    {
        for (const QStringView line : m_whole.tokenize(u'\n')) {
            for (const QStringView entry : line.tokenize(u','))
                (this->*addEntry)(entry);
        }
    }

    void addTileset(QStringView entry) { add(entry.left(entry.lastIndexOf(u'@')).trimmed()); }

    void addSchedule()
    {
        for (const QStringView line : m_whole.tokenize(u'\n')) {
            if (const QStringView time = rules::firstToken(line).text; parseTime(time))
                addFirstWord(QStringView(time.end(), line.end()));
        }
    }

    /// Numbers and answers are values far more often than they are ids.
    void addOwnValue()
    {
        bool isNumber = false;
        std::ignore = m_whole.toLongLong(&isNumber);
        if (!isNumber && isYes(m_whole) && fold(m_whole) != u"yes" && isValidId(m_whole))
            addIfKnown(m_whole);
        else
            addTemplate();
    }

private:
    const Definition& m_definition;
    QStringView m_whole;
};

} // namespace

std::vector<Mention> mentionsIn(const Definition& definition, Kind kind, const Property& property)
{
    const QString& value = property.value;
    MentionFinder finder(definition, value);
    const PropertyInfo* info = findProperty(property.name, kind);
    if (isRuleName(property.name)) {
        finder.addNames(rules::namesInRule(value));
        return finder.found;
    }
    if (!info) {
        finder.addOwnValue();
        return finder.found;
    }
    switch (info->type) {
    case ValueType::Base:
        finder.addKind(value);
        break;
    case ValueType::Object:
    case ValueType::Spot:
        finder.addFirstWord(value);
        break;
    case ValueType::Exit:
        parseRefusal(value) ? finder.addTemplate() : finder.addFirstWord(value);
        break;
    case ValueType::Spots:
        finder.addEntries(&MentionFinder::addFirstWord);
        break;
    case ValueType::Sprite:
        if (!value.contains(u'.'))
            finder.addFirstWord(value);
        break;
    case ValueType::Tilesets:
        finder.addEntries(&MentionFinder::addTileset);
        break;
    case ValueType::Schedule:
        finder.addSchedule();
        break;
    case ValueType::Text:
        finder.addTemplate();
        break;
    default:
        break;
    }
    return finder.found;
}

std::vector<Mention> mentionsInCondition(const Definition& definition, QStringView condition)
{
    MentionFinder finder(definition, condition);
    finder.addNames(rules::namesInCondition(condition));
    return finder.found;
}

std::optional<Mention> mentionInName(const Definition& definition, const QString& name)
{
    if ((!name.startsWith(u"on.") && !name.startsWith(u"after.")) || name.count(u'.') != 2)
        return std::nullopt;
    const QString word = name.section(u'.', 2);
    const bool isWay = name.section(u'.', 1, 1) == u"go" && findDirection(word);
    if (isWay || definition.builtInBase(word) || definition.currentId(word).isEmpty())
        return std::nullopt;
    return Mention{word, name.size() - word.size(), word.size()};
}

} // namespace ws
