#pragma once

#include "editor/authoring/check/check.h"

namespace ws::checking {

/// A property where some sheet states it. It points into the definition, and is cheap to copy.
struct Site {
    const QString* path = nullptr;
    Id object;
    Kind kind = Kind::Item;
    const Property* property = nullptr;

    const QString& name() const { return property->name; }
    const QString& value() const { return property->value; }
};

/// Stands for the line of the property's name, where a line within its value is wanted.
constexpr int nameLine = -1;
/// The line of a value, from 0, on which a position lies.
int lineAt(QStringView value, qsizetype position);
/// A world's text, cut to fit a message.
QString brief(const QString& text);
QString didYouMean(const QString& closest);
/// Replaces `word` where it first stands alone on that line of the value, or does nothing without `better`.
void offerWord(Problem& problem, const Site& site, int line, const QString& word, const QString& better);
/// Offers to give the property another name.
void offerName(Problem& problem, const Site& site, const QString& better);

/// The problems found so far, and what every stage needs to word them.
class Findings {
public:
    /// `searchBudget` bounds how many words are compared in all for "did you mean".
    Findings(const World& world, qsizetype searchBudget);

    const World& world;
    const Definition& definition;
    std::vector<Problem> problems;

    /// The result is valid until the next problem is added.
    Problem& add(Severity severity, const Site& site, int line, const QString& message);
    Problem& error(const Site& site, const QString& message, int line = nameLine);
    Problem& warning(const Site& site, const QString& message, int line = nameLine);
    /// At the object's own statement of `property`, or else at its sheet. The message is a warning.
    Problem& aboutObject(const Id& id, const QString& property, const QString& message);

    /// The error `unknown WHAT "word"`, with the closest of `known` as its fix.
    Problem& unknown(const Site& site, int line, const QString& what, const QString& word,
                     const QStringList& known);
    /// The same among ids and `more`.
    Problem& unknownId(const Site& site, int line, const QString& what, const QString& word,
                       const QStringList& more = {});
    QString closest(const QString& word, const QStringList& candidates);
    QString closestId(const QString& word);

    /// Such an object counts as an item, which is no ground for further complaints.
    bool hasUnknownBase(const Id& id) const;
    QStringList baseNames() const;
    QStringList verbNames() const;
    QStringList relationWords() const;

private:
    Problem& unknownFor(const Site& site, int line, const QString& what, const QString& word,
                        const QString& better);

    qsizetype m_searchBudget;
    QStringList m_ids;
    QHash<QString, QString> m_closestIds;
};

} // namespace ws::checking
