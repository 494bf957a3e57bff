#include "editor/authoring/solver/model/subjects.h"

namespace ws::solver {

using rules::Expression;

Id sheetOf(const Id& id)
{
    return id.section(u'~', 0, 0);
}

bool isTemplate(const State& sheets, const Id& id)
{
    return sheets.location(id).isEmpty() && !sheets.definition().heirs(id).empty();
}

bool Subjects::overlaps(const Subjects& other) const
{
    return any || other.any ? !isEmpty() && !other.isEmpty() : ids.intersects(other.ids);
}

Subjects Subjects::common(const Subjects& other) const
{
    if (any || other.any)
        return any ? other : *this;
    return {.ids = ids & other.ids};
}

bool Subjects::add(const Subjects& other)
{
    if (any)
        return false;
    const qsizetype before = ids.size();
    any = other.any;
    ids.unite(other.ids);
    return any || ids.size() > before;
}

bool isNounWord(const Expression& expression)
{
    return expression.kind == Expression::Kind::Word &&
           (expression.word == u"noun" || expression.word == u"second");
}

Resolver::Resolver(const State& sheets, QSet<QString> written)
    : m_sheets(sheets), m_written(std::move(written))
{
    for (const Id& place : sheets.definition().places())
        m_places.ids.insert(place);
}

Subjects Resolver::objects(const Expression& expression, const Bindings& bindings)
{
    if (expression.kind == Expression::Kind::One)
        return ofKind(expression.word);
    if (expression.kind == Expression::Kind::Property)
        return namedBy(expression, bindings);
    const QString word = expression.kind == Expression::Kind::Word ? expression.word : fold(expression.text);
    if (word == u"self")
        return Subjects::only(bindings.self);
    if (word == u"here")
        return bindings.here;
    if (word == u"noun")
        return bindings.noun;
    if (word == u"second")
        return bindings.second;
    if (word == u"way" || word == u"verb")
        return Subjects::all();
    const Id id = m_sheets.definition().currentId(
        expression.kind == Expression::Kind::Number ? QString::number(expression.number) : sheetOf(word));
    return id.isEmpty() ? Subjects() : Subjects::only(id);
}

Subjects Resolver::namedBy(const Expression& property, const Bindings& bindings)
{
    const Subjects owners = objects(property.operands.front(), bindings);
    if (property.word == u"id")
        return owners;
    if (owners.any || m_written.contains(property.word) || !isInherited(property.word))
        return Subjects::all();
    Subjects named;
    for (const Id& owner : owners.ids) {
        if (const Id id = m_sheets.reference(owner, property.word); !id.isEmpty())
            named.ids.insert(id);
    }
    return named;
}

Subjects Resolver::ofKind(const QString& kind)
{
    if (kind == u"thing")
        return Subjects::all();
    if (m_kinds.isEmpty()) {
        const Definition& definition = m_sheets.definition();
        for (const Id& id : definition.ids()) {
            m_kinds[id].ids.insert(id);
            for (const QString& base : definition.lineage(id))
                m_kinds[base].ids.insert(id);
        }
    }
    Subjects found = m_kinds.value(kind);
    found.add(m_kinds.value(m_sheets.definition().currentId(kind)));
    return found;
}

std::optional<QString> Resolver::constant(const Expression& value, const Bindings& bindings)
{
    switch (value.kind) {
    case Expression::Kind::Number:
        return QString::number(value.number);
    case Expression::Kind::Text:
        return value.text.contains(u'{') ? std::nullopt : std::optional(value.text);
    case Expression::Kind::Word:
        return isReservedId(value.word) ? std::nullopt : std::optional(value.word);
    case Expression::Kind::Property: {
        const Subjects owners = objects(value.operands.front(), bindings);
        if (owners.any || owners.ids.size() != 1 || m_written.contains(value.word) ||
            findProperty(value.word, m_sheets.kind(*owners.ids.begin())))
            return std::nullopt;
        return m_sheets.get(*owners.ids.begin(), value.word);
    }
    default:
        return std::nullopt;
    }
}

Bindings Resolver::narrowed(const Expression& condition, bool truth, Bindings bindings)
{
    const auto limit = [&](const Expression& word, const Subjects& to) {
        if (!isNounWord(word))
            return;
        Subjects& bound = word.word == u"noun" ? bindings.noun : bindings.second;
        bound = bound.common(to);
    };
    const std::vector<Expression>& operands = condition.operands;
    switch (condition.kind) {
    case Expression::Kind::Not:
        return narrowed(operands.front(), !truth, bindings);
    case Expression::Kind::And:
    case Expression::Kind::Or:
        if ((condition.kind == Expression::Kind::And) != truth)
            return narrowedByAny(condition, truth, bindings);
        for (const Expression& operand : operands)
            bindings = narrowed(operand, truth, bindings);
        break;
    case Expression::Kind::Compare:
        if (condition.word == (truth ? u"="_s : u"!="_s)) {
            limit(operands[0], objects(operands[1], bindings));
            limit(operands[1], objects(operands[0], bindings));
        }
        break;
    case Expression::Kind::Is:
        if (truth)
            limit(operands.front(), ofKind(condition.word));
        break;
    default:
        break;
    }
    return bindings;
}

Bindings Resolver::narrowedByAny(const Expression& condition, bool truth, const Bindings& bindings)
{
    Bindings either{bindings.self, bindings.here, {}, {}};
    for (const Expression& operand : condition.operands) {
        const Bindings one = narrowed(operand, truth, bindings);
        either.noun.add(one.noun);
        either.second.add(one.second);
    }
    return either;
}

} // namespace ws::solver
