#include "core/rules/tokens.h"

#include <algorithm>

namespace ws::rules {
namespace {

// Word processors turn straight quotes into curly ones.
bool opensQuote(QChar c)
{
    return c == u'"' || c == u'“' || c == u'„';
}

bool isComparisonSign(QChar c)
{
    return c == u'=' || c == u'!' || c == u'<' || c == u'>';
}

Token quotedToken(QStringView text)
{
    const bool straight = text[0] == u'"';
    for (qsizetype i = 1; i < text.size(); ++i) {
        if (straight && text.sliced(i).startsWith(u"\"\""))
            ++i;
        else if (text[i] == u'"' || (!straight && (text[i] == u'”' || text[i] == u'“')))
            return {Token::Kind::Quoted, text.first(i + 1)};
    }
    return {Token::Kind::Unclosed, text};
}

template <class Predicate>
QStringView prefixWhile(QStringView text, Predicate predicate)
{
    return text.first(std::find_if_not(text.begin(), text.end(), predicate) - text.begin());
}

} // namespace

bool Token::is(QStringView keyword) const
{
    return kind == Kind::Atom && text.size() == keyword.size() &&
           text.compare(keyword, Qt::CaseInsensitive) == 0;
}

bool Token::isOneOf(std::initializer_list<QStringView> keywords) const
{
    return std::ranges::any_of(keywords, [this](QStringView keyword) { return is(keyword); });
}

bool Token::isWord() const
{
    return kind == Kind::Atom && isName(text);
}

QString Token::unquoted() const
{
    return text.sliced(1, text.size() - 2).toString().replace(u"\"\""_s, u"\""_s);
}

Token firstToken(QStringView text)
{
    text = text.sliced(prefixWhile(text, [](QChar c) { return c.isSpace(); }).size());
    if (text.isEmpty())
        return {Token::Kind::End, text};
    if (opensQuote(text[0]))
        return quotedToken(text);
    if (text[0] == u'(' || text[0] == u')')
        return {text[0] == u'(' ? Token::Kind::Open : Token::Kind::Close, text.first(1)};
    if (isComparisonSign(text[0]))
        return {Token::Kind::Comparison, prefixWhile(text, isComparisonSign)};
    return {Token::Kind::Atom, prefixWhile(text, [](QChar c) {
                return !c.isSpace() && !opensQuote(c) && !isComparisonSign(c) && c != u'(' && c != u')';
            })};
}

bool isName(QStringView text)
{
    return !text.isEmpty() && std::ranges::all_of(text, [](QChar c) {
        return c.isLetterOrNumber() || c.isMark() || c.isSurrogate() || c == u'-' || c == u'_' || c == u'~';
    });
}

} // namespace ws::rules
