#include "editor/edits/mentions.h"

#include <QRegularExpression>

namespace ws {

Kind kindOfSheet(const Definition& definition, const Sheet& sheet)
{
    const Property* base = sheet.find(u"base");
    if (const BaseInfo* builtIn = base ? definition.builtInBase(fold(base->value)) : nullptr)
        return builtIn->kind;
    return definition.contains(sheet.id) ? definition.kind(sheet.id) : Kind::Item;
}

std::optional<Mention> mentionInName(const QString& name)
{
    if (!name.startsWith(u"on.") && !name.startsWith(u"after."))
        return std::nullopt;
    const QStringList parts = name.split(u'.');
    // After `go` comes the way taken.
    if (parts.size() != 3 || parts[1] == u"go")
        return std::nullopt;
    return Mention{parts[2], name.size() - parts[2].size(), parts[2].size()};
}

std::vector<Mention> mentionsInWalkthrough(const Definition& definition, const QString& text)
{
    static const QRegularExpression expectation(uR"((*ANYCRLF)^\h*expect\h++(?!says\h)(.*))"_s,
                                                QRegularExpression::MultilineOption |
                                                    QRegularExpression::CaseInsensitiveOption);
    std::vector<Mention> mentions;
    for (const QRegularExpressionMatch& line : expectation.globalMatch(text)) {
        for (Mention mention : mentionsInCondition(definition, line.capturedView(1))) {
            mention.start += line.capturedStart(1);
            mentions.push_back(mention);
        }
    }
    return mentions;
}

std::vector<Mention> quotedWords(const QString& text)
{
    static const QRegularExpression quoted(uR"((["'])([\w-]+)\1)"_s,
                                           QRegularExpression::UseUnicodePropertiesOption);
    std::vector<Mention> mentions;
    for (const QRegularExpressionMatch& word : quoted.globalMatch(text))
        mentions.push_back({fold(word.capturedView(2)), word.capturedStart(2), word.capturedLength(2)});
    return mentions;
}

} // namespace ws
