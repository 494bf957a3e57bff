#include "core/sim/evaluator.h"

#include "core/rules/parse.h"
#include "core/sim/clock.h"
#include "core/sim/dice.h"
#include "core/sim/naming.h"
#include "core/sim/scope.h"

#include <QScopedValueRollback>
#include <algorithm>
#include <cmath>

namespace ws {
namespace {

using rules::Expression;

/// Whole numbers up to here are exact.
constexpr double largestNumber = 1e15;

std::optional<bool> flagIn(const QString& text)
{
    if (!isYes(text))
        return false;
    return text == u"yes"_s || text == u"true"_s || text == u"on"_s ? std::optional(true) : std::nullopt;
}

std::partial_ordering orderOf(const QString& left, const QString& right)
{
    if (const auto a = numberIn(left), b = numberIn(right); a && b)
        return *a <=> *b;
    if (const auto a = parseTime(left), b = parseTime(right); a && b)
        return *a <=> *b;
    const QString a = fold(left);
    const QString b = fold(right);
    return flagIn(a) && flagIn(a) == flagIn(b) ? std::partial_ordering::equivalent : a.compare(b) <=> 0;
}

bool endsSentence(const QString& text)
{
    const QStringView trimmed = QStringView(text).trimmed();
    return trimmed.isEmpty() || text.endsWith(u'\n') ||
           (text.back().isSpace() && QStringView(u".!?").contains(trimmed.back()));
}

} // namespace

std::optional<double> numberIn(const QString& text)
{
    bool isNumber = text.isEmpty();
    const double number = isNumber ? 0 : text.toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? std::optional(qBound(-largestNumber, number, largestNumber))
                                             : std::nullopt;
}

QString writeNumber(double number)
{
    number = qBound(-largestNumber, number, largestNumber);
    return number == std::floor(number) ? QString::number(static_cast<qint64>(number))
                                        : QString::number(number, 'g', 12);
}

Evaluator::Evaluator(const State& state, RuleContext context, Luck* luck)
    : m_state(state), m_context(std::move(context)), m_luck(luck)
{
    if (m_context.self.isEmpty())
        m_context.self = gameId;
}

std::optional<QString> Evaluator::contextWord(const QString& word) const
{
    if (word == u"self"_s)
        return m_context.self;
    if (word == playerAlias)
        return m_state.player();
    if (word == u"here"_s)
        return here(m_state);
    if (word == u"noun"_s)
        return m_context.noun;
    if (word == u"second"_s)
        return m_context.second;
    if (word == u"verb"_s)
        return m_context.verb;
    return word == u"way"_s ? std::optional(m_context.way) : std::nullopt;
}

Id Evaluator::object(const Expression& expression)
{
    if (expression.kind == Expression::Kind::Word)
        return m_state.currentId(contextWord(expression.word).value_or(expression.word));
    return m_state.currentId(fold(value(expression)));
}

QString Evaluator::property(const Id& id, const QString& name) const
{
    if (id.isEmpty())
        return {};
    if (name == u"lit"_s && isPlace(m_state.kind(id)))
        return yesNo(isLit(m_state, id));
    if (name == u"the-name"_s || name == u"a-name"_s)
        return m_inName              ? m_state.get(id, u"name")
               : name == u"a-name"_s ? aName(m_state, id)
                                     : theName(m_state, id);
    if (name == u"is-are"_s)
        return takesPlural(m_state, id) ? Tr::tr("are") : Tr::tr("is");
    return name == u"it-them"_s ? objectPronoun(m_state, id) : m_state.get(id, name);
}

bool Evaluator::isRelated(const Id& id, const QString& relation, const Id& holder) const
{
    if (id.isEmpty() || holder.isEmpty())
        return false;
    if (relation == u"within"_s)
        return m_state.isWithin(id, holder);
    const RelationInfo* wanted = m_state.definition().vocabulary().relation(relation);
    if (!wanted)
        return false;
    if (m_state.location(id) == holder)
        return m_state.placement(id).relation == wanted->id;
    return wanted->id == u"in"_s && m_state.visits(id, holder);
}

QStringList Evaluator::members(const Expression& expression)
{
    const Id holder = object(expression.operands[0]);
    if (holder.isEmpty())
        return {};
    QStringList found = m_state.children(holder) + m_state.visitors(holder);
    for (qsizetype index = 0; expression.relation == u"within"_s && index < found.size(); ++index) {
        if (!isPlace(m_state.kind(found[index])))
            found += m_state.children(found[index]);
    }
    found.removeIf([&](const Id& id) {
        return !m_state.isA(id, expression.word) || !isRelated(id, expression.relation, holder);
    });
    found.removeDuplicates();
    return found;
}

qint64 Evaluator::draw(qint64 lowest, qint64 highest)
{
    if (m_luck)
        return m_luck->draw(m_context.self, lowest, highest);
    // Far from the draws that rules use, so that a text gives none of them away.
    const quint64 index = ~(static_cast<quint64>(absoluteTick(m_state)) * 64 + m_drawsWithoutLuck++);
    return drawAt(m_state, m_context.self, index, lowest, highest);
}

QString Evaluator::value(const Expression& expression)
{
    using enum Expression::Kind;
    switch (expression.kind) {
    case Number:
        return QString::number(expression.number);
    case Word:
        return contextWord(expression.word)
            .value_or(expression.text.isEmpty() ? expression.word : expression.text);
    case Text:
        return expression.text;
    case Property:
        return noted(expression, property(object(expression.operands[0]), expression.word));
    case Negative:
        return writeNumber(-numberIn(value(expression.operands[0])).value_or(0));
    case Random:
        return QString::number(
            draw(qMin(expression.number, expression.highest), qMax(expression.number, expression.highest)));
    case Count:
        return noted(expression, QString::number(members(expression).size()));
    case One: {
        const QStringList found = members(expression);
        return noted(expression, found.isEmpty() ? Id() : *std::min_element(found.begin(), found.end()));
    }
    default:
        return yesNo(holds(expression));
    }
}

qint64 Evaluator::integer(const Expression& expression)
{
    return static_cast<qint64>(numberIn(value(expression)).value_or(0));
}

bool Evaluator::compare(const Expression& comparison)
{
    QString left = value(comparison.operands[0]);
    QString right = value(comparison.operands[1]);
    const Expression& first = comparison.operands[0];
    if (first.kind == Expression::Kind::Word && first.word == u"way"_s)
        right = wayName(fold(right));
    else if (first.kind == Expression::Kind::Word && isReservedId(first.word) && !left.isEmpty() &&
             m_state.currentId(fold(right)) == left)
        right = left;

    const std::partial_ordering order = orderOf(left, right);
    const QString& sign = comparison.word;
    if (sign == u"!="_s)
        return !std::is_eq(order);
    return (std::is_eq(order) && sign.endsWith(u'=')) || (std::is_lt(order) && sign.startsWith(u'<')) ||
           (std::is_gt(order) && sign.startsWith(u'>'));
}

QString Evaluator::noted(const Expression& expression, QString value)
{
    if (m_luck)
        m_luck->evaluated(expression, m_context, isYes(value));
    return value;
}

bool Evaluator::holds(const Expression& condition)
{
    const bool result = decide(condition);
    if (m_luck)
        m_luck->evaluated(condition, m_context, result);
    return result;
}

bool Evaluator::decide(const Expression& condition)
{
    using enum Expression::Kind;
    const auto& operands = condition.operands;
    const auto isTrue = [this](const Expression& operand) { return holds(operand); };
    switch (condition.kind) {
    case Compare:
        return compare(condition);
    case Is:
        return m_state.isA(object(operands[0]), condition.word);
    case Related: {
        const Id id = object(operands[0]);
        return isRelated(id, condition.relation, object(operands[1]));
    }
    case Has:
        return isRelated(object(operands[0]), u"within"_s, m_state.player());
    case Sees: {
        const Id id = object(operands[0]);
        return !id.isEmpty() && canSee(m_state, id);
    }
    case Time:
        return isTimeBetween(m_state, condition.number, condition.highest);
    case Chance: {
        const qint64 percent = integer(operands[0]);
        if (percent <= 0 || percent >= 100)
            return percent > 0;
        return m_luck ? m_luck->chance(m_context.self, static_cast<int>(percent)) : draw(1, 100) <= percent;
    }
    case Not:
        return !holds(operands[0]);
    case And:
        return std::ranges::all_of(operands, isTrue);
    case Or:
        return std::ranges::any_of(operands, isTrue);
    default:
        return isYes(value(condition));
    }
}

QString Evaluator::shown(const Expression& expression, bool startsSentence)
{
    if (expression.kind == Expression::Kind::Property) {
        const Id id = object(expression.operands[0]);
        const QString text = property(id, expression.word);
        if (expression.word == u"the-name"_s || expression.word == u"a-name"_s)
            return startsSentence ? capitalised(text) : text;
        if (!text.contains(u'{'))
            return text;
        const QScopedValueRollback self(m_context.self, id);
        return expand(text);
    }
    const bool isObject = expression.kind == Expression::Kind::One ||
                          (expression.kind == Expression::Kind::Word && expression.word != u"verb"_s &&
                           expression.word != u"way"_s);
    const Id id = isObject ? object(expression) : Id();
    if (id.isEmpty())
        return value(expression);
    return m_inName ? m_state.get(id, u"name") : shownName(m_state, id);
}

void Evaluator::append(const rules::Template& parts, QString& text)
{
    // Texts that quote each other could otherwise grow without bound.
    constexpr int mostParts = 2000;
    constexpr qsizetype longestText = 1 << 20;
    for (const rules::TextPart& part : parts) {
        if (++m_textParts > mostParts || text.size() > longestText)
            return;
        if (part.kind == rules::TextPart::Kind::Literal)
            text += part.literal;
        else if (part.kind == rules::TextPart::Kind::Value)
            text += shown(part.expression, endsSentence(text));
        else
            append(holds(part.expression) ? part.whenTrue : part.whenFalse, text);
    }
}

QString Evaluator::expand(const QString& text)
{
    constexpr int deepest = 8;
    if ((!text.contains(u'{') && !text.contains(u'}')) || m_textDepth >= deepest)
        return text;
    const auto parts = rules::parseTemplate(text);
    if (!parts)
        return text;
    if (m_textDepth == 0)
        m_textParts = 0;
    const QScopedValueRollback depth(m_textDepth, m_textDepth + 1);
    const QScopedValueRollback<Luck*> luck(m_luck, nullptr);
    QString expanded;
    append(*parts, expanded);
    return expanded;
}

QString Evaluator::expandName(const QString& name)
{
    const QScopedValueRollback inName(m_inName, true);
    return expand(name);
}

} // namespace ws
