#include "core/world/vocabulary.h"

#include "core/sheet/values.h"

#include <algorithm>

namespace ws {
namespace {

constexpr int builtInRelations = 6;

void addWordsOf(const Sheet& sheet, QStringList& words)
{
    if (const Property* stated = sheet.find(u"words")) {
        for (const QString& word : splitList(stated->value))
            words.append(fold(word.simplified()));
    }
    words.removeDuplicates();
}

} // namespace

Vocabulary::Vocabulary()
    : m_relations{{u"in"_s, 0, {u"in"_s, u"inside"_s}},
                  {u"tied"_s, 1, {u"tied to"_s, u"tied"_s}, true},
                  {u"bolted"_s, 2, {u"bolted to"_s, u"bolted"_s}, true},
                  {u"on"_s, 3, {u"on"_s, u"on top of"_s}},
                  {u"carried"_s, 4, {u"carried"_s}},
                  {u"worn"_s, 5, {u"worn"_s}}}
{
    static const QStringList verbs =
        u"go look examine read inventory take drop put open close lock unlock tie untie bolt "
        "unbolt wear unwear switch-on switch-off give talk ask use push pull wait"_s.split(u' ');
    for (const QString& verb : verbs)
        m_verbs.push_back({verb, true});
}

void Vocabulary::addRelation(const Sheet& sheet)
{
    auto entry = std::ranges::find(m_relations, sheet.id, &RelationInfo::id);
    if (entry == m_relations.end()) {
        const auto later = [&](const RelationInfo& other) { return other.id > sheet.id; };
        entry = m_relations.insert(
            std::find_if(m_relations.begin() + builtInRelations, m_relations.end(), later), {sheet.id});
        for (auto moved = entry; moved != m_relations.end(); ++moved)
            moved->number = static_cast<int>(moved - m_relations.begin());
    }
    addWordsOf(sheet, entry->words);
    if (!entry->words.contains(sheet.id))
        entry->words.append(sheet.id);
    if (const Property* fixed = sheet.find(u"fixed"))
        entry->fixed = isYes(fixed->value);
    if (const Property* hidden = sheet.find(u"hidden"))
        entry->hidden = isYes(hidden->value);
}

void Vocabulary::addVerb(const Sheet& sheet)
{
    auto entry = std::ranges::find(m_verbs, sheet.id, &VerbInfo::id);
    if (entry == m_verbs.end()) {
        const auto later = [&](const VerbInfo& other) { return !other.builtIn && other.id > sheet.id; };
        entry = m_verbs.insert(std::ranges::find_if(m_verbs, later), {sheet.id});
    }
    addWordsOf(sheet, entry->words);
    if (const Property* reply = sheet.find(u"reply"))
        entry->reply = reply->value;
}

const RelationInfo* Vocabulary::relation(QStringView word) const
{
    auto found = std::ranges::find_if(m_relations, [&](const RelationInfo& info) { return info.id == word; });
    if (found == m_relations.end())
        found = std::ranges::find_if(m_relations,
                                     [&](const RelationInfo& info) { return info.words.contains(word); });
    return found == m_relations.end() ? nullptr : &*found;
}

const VerbInfo* Vocabulary::verb(QStringView id) const
{
    const auto found = std::ranges::find_if(m_verbs, [&](const VerbInfo& info) { return info.id == id; });
    return found == m_verbs.end() ? nullptr : &*found;
}

const std::vector<Direction>& directions()
{
    static const std::vector<Direction> all{
        {u"north"_s, u"n"_s, u"south"_s, {0, -1}}, {u"northeast"_s, u"ne"_s, u"southwest"_s, {1, -1}},
        {u"east"_s, u"e"_s, u"west"_s, {1, 0}},    {u"southeast"_s, u"se"_s, u"northwest"_s, {1, 1}},
        {u"south"_s, u"s"_s, u"north"_s, {0, 1}},  {u"southwest"_s, u"sw"_s, u"northeast"_s, {-1, 1}},
        {u"west"_s, u"w"_s, u"east"_s, {-1, 0}},   {u"northwest"_s, u"nw"_s, u"southeast"_s, {-1, -1}},
        {u"up"_s, u"u"_s, u"down"_s, {}},          {u"down"_s, u"d"_s, u"up"_s, {}},
        {u"in"_s, u"in"_s, u"out"_s, {}},          {u"out"_s, u"out"_s, u"in"_s, {}}};
    return all;
}

const Direction* findDirection(QStringView word)
{
    for (const Direction& direction : directions()) {
        if (word == direction.name || word == direction.abbreviation)
            return &direction;
    }
    const bool isJoined = word.size() == 10 && QStringView(u"-_ ").contains(word[5]);
    return isJoined ? findDirection(word.toString().remove(5, 1)) : nullptr;
}

QString wayName(const QString& word)
{
    const Direction* direction = findDirection(word);
    return direction ? direction->name : word;
}

const Direction* directionOf(QPoint offset)
{
    if (offset.isNull())
        return nullptr;
    const auto part = [](int along, int across) {
        return 2 * qAbs(along) < qAbs(across) ? 0 : qBound(-1, along, 1);
    };
    const QPoint step(part(offset.x(), offset.y()), part(offset.y(), offset.x()));
    return &*std::ranges::find(directions(), step, &Direction::step);
}

} // namespace ws
