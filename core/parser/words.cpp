#include "core/parser/words.h"

#include <QStringTokenizer>
#include <algorithm>

namespace ws::parser {
namespace {

bool isWordCharacter(QChar c)
{
    return c.isLetterOrNumber() || c.isMark() || c.isSurrogate() || c.category() == QChar::Symbol_Other ||
           QStringView(u"-_'~#:&+$%").contains(c);
}

/// The point in "3.5" and in "Mr. Jones" ends no sentence.
bool isInnerPoint(const QString& word, QChar next)
{
    return !word.isEmpty() && word.back().isDigit() && next.isDigit();
}

QString withoutAccents(const QString& word)
{
    if (std::all_of(word.begin(), word.end(), [](QChar c) { return c.unicode() < 0xC0; }))
        return word;
    QString plain = word.normalized(QString::NormalizationForm_D);
    plain.removeIf([](QChar c) { return c.unicode() >= 0x300 && c.unicode() < 0x370; });
    return plain;
}

std::optional<int> positionAmong(QStringView word, QStringView choices)
{
    int position = 1;
    for (const QStringView choice : qTokenize(choices, u' ')) {
        if (choice == word)
            return position;
        ++position;
    }
    return {};
}

} // namespace

Words splitWords(QStringView line)
{
    const QString text = fold(line).replace(u'’', u'\'');
    Words words;
    QString word;
    const auto endWord = [&] {
        while (word.startsWith(u'\''))
            word.remove(0, 1);
        while (word.endsWith(u'\'') || word.endsWith(u':'))
            word.chop(1);
        if (!word.isEmpty() && word != u"-")
            words << word;
        word.clear();
    };
    for (qsizetype i = 0; i < text.size(); ++i) {
        const QChar c = text[i];
        const QChar next = i + 1 < text.size() ? text[i + 1] : QChar();
        if (isWordCharacter(c) || (c == u'.' && isInnerPoint(word, next))) {
            word += c;
            continue;
        }
        const bool abbreviates = c == u'.' && isOneOf(word, u"mr mrs ms dr st prof");
        endWord();
        if (c == u',')
            words << u","_s;
        else if (!abbreviates && QStringView(u".;!?").contains(c))
            words << u"."_s;
    }
    endWord();
    return words;
}

Words nameWords(const Words& words)
{
    Words kept;
    Words articles;
    for (const QString& word : words) {
        if (word == u"," || word == u".")
            continue;
        for (const QString& part : withoutAccents(word).replace(u'_', u'-').split(u'-', Qt::SkipEmptyParts))
            (isArticle(part) ? articles : kept) << part;
    }
    // A thing may be called just "A".
    return kept.isEmpty() ? articles : kept;
}

Words nameWords(QStringView name)
{
    return nameWords(splitWords(name));
}

Words replaced(const Words& words, Span span, const Words& replacement)
{
    return words.mid(0, span.begin) + replacement + words.mid(span.end);
}

bool isOneOf(QStringView word, QStringView choices)
{
    return positionAmong(word, choices).has_value();
}

bool isArticle(QStringView word)
{
    return isOneOf(word, u"the a an some any this that these those");
}

bool joinsList(QStringView word)
{
    return word == u"," || word == u"and" || word == u"&";
}

bool endsCommand(QStringView word)
{
    return word == u"." || word == u"then";
}

bool meansAll(QStringView word)
{
    return isOneOf(word, u"all everything both every each");
}

std::optional<int> numberIn(const QString& word)
{
    bool isNumber = false;
    const int number = word.toInt(&isNumber);
    if (isNumber)
        return number;
    return positionAmong(word, u"one two three four five six seven eight nine ten eleven twelve thirteen "
                               u"fourteen fifteen sixteen seventeen eighteen nineteen twenty");
}

std::optional<int> ordinalIn(const QString& word)
{
    if (word.size() > 2 && word.front().isDigit() && isOneOf(word.right(2), u"st nd rd th"))
        return numberIn(word.chopped(2));
    return positionAmong(word, u"first second third fourth fifth sixth seventh eighth ninth tenth");
}

} // namespace ws::parser
