#include "core/script/call.h"

#include "core/files/limits.h"
#include "core/sim/evaluator.h"

#include <cmath>

namespace ws::script {

Arguments::Arguments(const char* function, List values, Call& call, Budget& budget)
    : call(call), state(call.state), budget(budget), m_function(function), m_values(std::move(values))
{
}

bool Arguments::has(size_t index) const
{
    return index < m_values.size() && !std::holds_alternative<std::monostate>(m_values[index]);
}

bool Arguments::isNumber(size_t index) const
{
    return has(index) && !text(index).isEmpty() && !std::holds_alternative<Object>(m_values[index]) &&
           numberIn(text(index));
}

QString Arguments::text(size_t index) const
{
    const Scalar value = has(index) ? m_values[index] : Scalar();
    if (const auto* bytes = std::get_if<QByteArray>(&value))
        return QString::fromUtf8(*bytes);
    if (const auto* whole = std::get_if<qint64>(&value))
        return QString::number(*whole);
    if (const auto* number = std::get_if<double>(&value); number && std::isfinite(*number))
        return writeNumber(*number);
    if (const auto* flag = std::get_if<bool>(&value))
        return yesNo(*flag);
    if (const auto* object = std::get_if<Object>(&value))
        return object->id;
    expected(index, Tr::tr("a string, a number, true or false, or an object"));
}

qint64 Arguments::integer(size_t index) const
{
    if (!isNumber(index))
        expected(index, Tr::tr("a number"));
    return static_cast<qint64>(std::floor(*numberIn(text(index))));
}

QPoint Arguments::point(size_t index) const
{
    const auto coordinate = [&](size_t at) {
        return static_cast<int>(std::clamp<qint64>(integer(at), -limits::coordinate, limits::coordinate));
    };
    const int x = coordinate(index);
    return {x, coordinate(index + 1)};
}

Id Arguments::object(size_t index) const
{
    if (!has(index))
        expected(index, Tr::tr("an object"));
    const Id named = fold(text(index));
    Id id = state.currentId(named);
    if (id.isEmpty())
        refuse(Tr::tr("there is no object \"%1\"").arg(named.left(80)));
    return id;
}

Game& Arguments::game() const
{
    if (!call.game)
        refuse(Tr::tr("draw cannot change the game; do that in update"));
    return *call.game;
}

Game& Arguments::gameToAffect(const Id& object) const
{
    if (call.game && object != call.self && isCosmetic())
        refuse(Tr::tr("a cosmetic script can change only its own tile, facing and added properties"));
    return game();
}

void Arguments::refuse(const QString& why) const
{
    throw Misuse{m_function[0] == '_' ? why : QString::fromLatin1(m_function) + u": "_s + why};
}

void Arguments::expected(size_t index, const QString& what) const
{
    if (m_function[0] == '_')
        refuse(Tr::tr("a property takes %1").arg(what));
    refuse(Tr::tr("argument %1 must be %2").arg(index + 1).arg(what));
}

} // namespace ws::script
