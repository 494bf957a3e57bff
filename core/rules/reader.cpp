#include "core/rules/reader.h"

#include "core/files/limits.h"
#include "core/sheet/values.h"

#include <QScopedValueRollback>
#include <algorithm>
#include <tuple>
#include <utility>

namespace ws::rules {
namespace {

constexpr qsizetype longestQuotedInMessage = 40;

QString excerpt(QStringView text)
{
    return text.size() > longestQuotedInMessage ? text.first(longestQuotedInMessage).toString() + u'…'
                                                : text.toString();
}

bool looksLikeNumber(QStringView text)
{
    if (text.startsWith(u'-') || text.startsWith(u'+'))
        text = text.sliced(1);
    return !text.isEmpty() && std::ranges::all_of(text, [](QChar c) { return c >= u'0' && c <= u'9'; });
}

/// How many of the `left` parts of a path make one property's name. Other dots chain: game.previous.name.
qsizetype partsOfPropertyName(const QString& first, qsizetype left)
{
    static const QStringList pairs{u"exit"_s, u"img"_s,     u"reply"_s,  u"when"_s,
                                   u"rule"_s, u"animate"_s, u"terrain"_s};
    if (first == u"ws" || first == u"on" || first == u"after")
        return left;
    return pairs.contains(first) ? std::min<qsizetype>(2, left) : 1;
}

bool endsOperand(const Token& token)
{
    return token.kind != Token::Kind::Atom || token.isOneOf({u"and", u"or"});
}

} // namespace

QString nestingMessage()
{
    return Tr::tr("this nests deeper than the limit of %1 levels").arg(limits::ruleNesting);
}

Token Reader::peek(int ahead) const
{
    if (m_error)
        return {};
    Token token = firstToken(m_rest);
    for (; ahead > 0; --ahead)
        token = firstToken(QStringView(token.text.end(), m_rest.end()));
    return token;
}

Token Reader::take()
{
    const Token token = peek();
    if (token.kind != Token::Kind::End)
        m_rest = QStringView(token.text.end(), m_rest.end());
    return token;
}

bool Reader::accept(QStringView keyword)
{
    const bool found = peek().is(keyword);
    if (found)
        take();
    return found;
}

QStringView Reader::takeRest()
{
    return std::exchange(m_rest, QStringView()).trimmed();
}

void Reader::expectEnd()
{
    const Token token = peek();
    if (token.kind == Token::Kind::Atom && token.text.startsWith(u'#'))
        fail(Tr::tr("a comment takes a line of its own"));
    else if (token.kind != Token::Kind::End)
        fail(Tr::tr("'%1' is left over at the end").arg(excerpt(m_rest.trimmed())));
}

void Reader::fail(const QString& message)
{
    if (!m_error)
        m_error = message;
}

void Reader::expected(const QString& wanted)
{
    const Token token = peek();
    if (token.kind == Token::Kind::End)
        fail(Tr::tr("expected %1, but nothing follows").arg(wanted));
    else if (token.kind == Token::Kind::Unclosed)
        fail(Tr::tr("the closing quote is missing from %1").arg(excerpt(token.text)));
    else
        fail(Tr::tr("expected %1, but found '%2'").arg(wanted, excerpt(token.text)));
}

bool Reader::descend()
{
    if (++m_depth > limits::ruleNesting)
        fail(nestingMessage());
    return !m_error;
}

Expression Reader::condition()
{
    return joined(Expression::Kind::Or);
}

Expression Reader::joined(Expression::Kind kind)
{
    const bool isOr = kind == Expression::Kind::Or;
    Expression all{.kind = kind};
    do {
        all.operands.push_back(isOr ? joined(Expression::Kind::And) : negation());
    } while (accept(isOr ? QStringView(u"or") : QStringView(u"and")));
    return all.operands.size() == 1 ? std::move(all.operands.front()) : std::move(all);
}

Expression Reader::negation()
{
    if (!peek().is(u"not") && peek().kind != Token::Kind::Open)
        return test();
    if (!descend())
        return {};
    Expression result;
    if (take().kind == Token::Kind::Open) {
        result = condition();
        if (peek().kind != Token::Kind::Close)
            expected(Tr::tr("a closing bracket"));
        take();
    } else {
        result.kind = Expression::Kind::Not;
        result.operands.push_back(negation());
    }
    --m_depth;
    return result;
}

Expression Reader::test()
{
    using Kind = Expression::Kind;
    const Token first = peek();
    if (first.kind != Token::Kind::Quoted && endsOperand(first))
        expected(Tr::tr("a condition"));
    // These words are also good ids: `time in clock-tower`.
    const bool isSubject = peek(1).kind == Token::Kind::Comparison ||
                           (peek(1).isOneOf({u"is", u"in", u"on", u"within"}) && !endsOperand(peek(2)));
    if (!isSubject) {
        if (accept(u"has"))
            return {.kind = Kind::Has, .operands = {object()}};
        if (accept(u"sees"))
            return {.kind = Kind::Sees, .operands = {object()}};
        if (accept(u"chance"))
            return {.kind = Kind::Chance, .operands = {number()}};
        if (accept(u"time"))
            return timeRange();
    }

    const size_t firstName = m_log ? m_log->names.size() : 0;
    const bool isRelated = first.isWord() && !endsOperand(peek(1)) && !startsQuery(u"count");
    Expression left = isRelated ? object() : value();
    if (peek().kind == Token::Kind::Comparison)
        return comparison(std::move(left), firstName);
    const bool isObject = left.kind == Kind::Word || left.kind == Kind::Property || left.kind == Kind::One;
    if (!isObject)
        expected(Tr::tr("a comparison such as = or >"));
    if (endsOperand(peek())) {
        if (left.kind == Kind::Word)
            fail(Tr::tr("'%1' alone is no condition; try 'has %1' or 'self.%1'").arg(excerpt(left.text)));
        else if (left.kind == Kind::One)
            expected(Tr::tr("a comparison such as = or >"));
        return left;
    }
    if (peek().is(u"not") || (peek().is(u"is") && peek(1).is(u"not")))
        fail(Tr::tr("'not' goes before the whole condition, as in 'not lamp in box'"));
    if (peek().isOneOf({u"has", u"sees"}))
        fail(Tr::tr("'has' and 'sees' are about the player and come first, as in 'has lamp'"));
    if (accept(u"is"))
        return {.kind = Kind::Is, .word = kindName(), .operands = {std::move(left)}};
    return {.kind = Kind::Related, .relation = relation(), .operands = {std::move(left), object()}};
}

Expression Reader::comparison(Expression left, size_t firstName)
{
    static const QStringList signs{u"="_s, u"!="_s, u"<"_s, u"<="_s, u">"_s, u">="_s};
    if (!signs.contains(peek().text))
        expected(Tr::tr("one of = != < <= > >="));
    Expression result{.kind = Expression::Kind::Compare,
                      .word = take().text.toString(),
                      .operands = {std::move(left), value()}};
    const auto isWord = [](const Expression& side) { return side.kind == Expression::Kind::Word; };
    const auto isAboutWords = [](const Expression& side) {
        return side.word == u"way" || side.word == u"verb";
    };
    // In `way = north`, north is no id even if a room has it.
    if (m_log && std::ranges::all_of(result.operands, isWord) &&
        std::ranges::any_of(result.operands, isAboutWords))
        m_log->names.resize(firstName);
    return result;
}

Expression Reader::timeRange()
{
    QString range;
    while (!endsOperand(peek()))
        range += take().text;
    const QStringList ends = range.replace(u'–', u'-').split(u'-');
    const auto from = parseTime(ends.front());
    const auto until = parseTime(ends.back());
    if (ends.size() != 2 || !from || !until)
        fail(Tr::tr("'time' takes two times of day, as in 'time 22:00-06:00'"));
    return {.kind = Expression::Kind::Time, .number = from.value_or(0), .highest = until.value_or(0)};
}

qint64 Reader::timeOfDay()
{
    const auto minute = parseTime(peek().text);
    if (!minute)
        expected(Tr::tr("a time of day such as 06:30"));
    take();
    return minute.value_or(0);
}

// `count` and `one` are good ids too, so they start a query only if the rest of one follows.
bool Reader::startsQuery(QStringView keyword) const
{
    return peek().is(keyword) && peek(1).isWord() && peek(2).isWord() && !endsOperand(peek(1)) &&
           !endsOperand(peek(2)) && !endsOperand(peek(3)) &&
           !peek(1).isOneOf({u"to", u"in", u"inside", u"on", u"is", u"within", u"tied", u"bolted"});
}

Expression Reader::query(Expression::Kind kind)
{
    if (!descend())
        return {};
    take();
    Expression result{.kind = kind, .word = kindName(), .relation = relation(), .operands = {object()}};
    --m_depth;
    return result;
}

QString Reader::kindName()
{
    if (!peek().isWord()) {
        expected(Tr::tr("a base, or 'thing'"));
        return {};
    }
    return word(take().text, Name::Role::Kind).word;
}

QString Reader::relation()
{
    if (!peek().isWord())
        expected(Tr::tr("a relation such as 'in' or 'on'"));
    QString phrase = fold(take().text);
    int extraWords = 0;
    if (peek(1).is(u"of") && !endsOperand(peek(2)))
        extraWords = 2;
    else if (peek().isOneOf({u"to", u"of", u"from", u"with", u"by", u"on", u"in"}) && !endsOperand(peek(1)))
        extraWords = 1;
    for (; extraWords > 0; --extraWords)
        phrase += u' ' + fold(take().text);
    return phrase == u"carried by" || phrase == u"worn by" ? phrase.chopped(3) : phrase;
}

Expression Reader::object()
{
    if (startsQuery(u"one"))
        return query(Expression::Kind::One);
    if (endsOperand(peek())) {
        expected(Tr::tr("an object"));
        return {};
    }
    return path(take().text);
}

Expression Reader::value()
{
    if (startsQuery(u"count"))
        return query(Expression::Kind::Count);
    if (startsQuery(u"one"))
        return query(Expression::Kind::One);
    if (peek().kind == Token::Kind::Quoted) {
        const Token quoted = take();
        // It may become a description, whose braces name objects.
        if (const QStringView inside = quoted.text.sliced(1).chopped(1); m_log && !m_log->inQuotes) {
            const QScopedValueRollback inQuotes(m_log->inQuotes, true);
            std::ignore = readTemplate(inside, m_log);
        }
        return {.kind = Expression::Kind::Text, .text = quoted.unquoted()};
    }
    if (peek().kind != Token::Kind::Atom) {
        expected(Tr::tr("a value"));
        return {};
    }
    return atom(take().text);
}

Expression Reader::number()
{
    if (peek().kind == Token::Kind::End)
        expected(Tr::tr("a number"));
    const Token first = peek();
    Expression result = value();
    if (result.kind == Expression::Kind::Word || result.kind == Expression::Kind::Text)
        fail(Tr::tr("expected a number or a property, but found '%1'").arg(excerpt(first.text)));
    return result;
}

Expression Reader::atom(QStringView text)
{
    using Kind = Expression::Kind;
    if (looksLikeNumber(text))
        return {.kind = Kind::Number, .number = wholeNumber(text)};
    if (const qsizetype dots = text.indexOf(u".."); dots >= 0) {
        if (!looksLikeNumber(text.first(dots)) || !looksLikeNumber(text.sliced(dots + 2)))
            fail(Tr::tr("a random number is written like 1..6, not '%1'").arg(excerpt(text)));
        const qint64 lowest = wholeNumber(text.first(dots));
        const qint64 highest = wholeNumber(text.sliced(dots + 2));
        if (lowest > highest)
            fail(Tr::tr("in '%1', the smaller number comes first").arg(text));
        return {.kind = Kind::Random, .number = lowest, .highest = highest};
    }
    if (const auto minute = text.contains(u':') ? parseTime(text) : std::nullopt)
        return {.kind = Kind::Word, .word = writeTime(*minute), .text = writeTime(*minute)};
    const qsizetype dot = text.indexOf(u'.');
    if (dot < 0 && isName(text))
        return word(text, Name::Role::Value);
    if (dot < 0 || text.endsWith(u'.'))
        fail(Tr::tr("'%1' is no word or number; put text in quotes").arg(excerpt(text)));
    else if (looksLikeNumber(text.first(dot)) && looksLikeNumber(text.sliced(dot + 1)))
        fail(Tr::tr("numbers are whole; put '%1' in quotes if it is text").arg(excerpt(text)));
    if (text.startsWith(u'-'))
        return {.kind = Kind::Negative, .operands = {path(text.sliced(1))}};
    return path(text);
}

qint64 Reader::wholeNumber(QStringView digits)
{
    bool fits = false;
    const qint64 number = digits.toLongLong(&fits);
    if (!fits)
        fail(Tr::tr("the number %1 is too large").arg(excerpt(digits)));
    return number;
}

Expression Reader::path(QStringView text)
{
    if (text.count(u'.') > limits::ruleNesting)
        fail(nestingMessage());
    if (m_error)
        return {};
    const QList<QStringView> parts = text.split(u'.');
    if (!std::ranges::all_of(parts, isName)) {
        fail(text.endsWith(u':')
                 ? Tr::tr("no colon is needed after '%1'").arg(excerpt(text.chopped(1)))
                 : Tr::tr("'%1' is neither an id nor a property such as lamp.active").arg(excerpt(text)));
        return {};
    }
    Expression result = word(parts.front(), Name::Role::Object);
    for (qsizetype i = 1; i < parts.size();) {
        const qsizetype next = i + partsOfPropertyName(fold(parts[i]), parts.size() - i);
        Expression property{.kind = Expression::Kind::Property,
                            .word = fold(QStringView(parts[i].begin(), parts[next - 1].end()))};
        property.operands.push_back(std::move(result));
        result = std::move(property);
        i = next;
    }
    return result;
}

Expression Reader::word(QStringView text, Name::Role role)
{
    if (m_log)
        m_log->names.push_back({role, text.begin() - m_log->whole.begin(), text.size()});
    return {.kind = Expression::Kind::Word, .word = fold(text), .text = text.toString()};
}

} // namespace ws::rules
