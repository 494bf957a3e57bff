#pragma once

#include "core/files/diagnostic.h"
#include "core/sheet/sheet.h"

#include <QPoint>

namespace ws {

struct RelationInfo {
    Id id;
    int number = 0;    ///< In a packed location.
    QStringList words; ///< Every spelling, the id too. The first is used in sentences.
    bool fixed = false;
    bool hidden = false;
};

struct VerbInfo {
    Id id;
    bool builtIn = false;
    QStringList words; ///< Only those that sheets give; the parser knows the built-in ones.
    QString reply;
};

/// A world's relations and verbs: the built-in ones first, then its own in id order.
class Vocabulary {
public:
    Vocabulary();
    void addRelation(const Sheet& sheet);
    void addVerb(const Sheet& sheet);

    const std::vector<RelationInfo>& relations() const { return m_relations; }
    const std::vector<VerbInfo>& verbs() const { return m_verbs; }
    /// By any of its spellings, folded.
    const RelationInfo* relation(QStringView word) const;
    const VerbInfo* verb(QStringView id) const;

private:
    std::vector<RelationInfo> m_relations;
    std::vector<VerbInfo> m_verbs;
};

struct Direction {
    QString name;
    QString abbreviation;
    QString opposite;
    QPoint step; ///< 0 0 for up, down, in and out.
};
/// North and the rest clockwise, then up, down, in, out.
const std::vector<Direction>& directions();
/// By its name, its abbreviation or a spelling such as "north-east".
const Direction* findDirection(QStringView word);
/// A direction's name, or else the word itself.
QString wayName(const QString& word);
/// The compass direction in which `offset` mostly lies; null for 0 0.
const Direction* directionOf(QPoint offset);

} // namespace ws
