#include "core/script/advice.h"

#include "core/script/call.h"

#include <QRegularExpression>

namespace ws::script {
namespace {

QString nearestFunction(const QString& name, const std::vector<HostFunction>& functions,
                        const QString& prefix)
{
    QStringList names;
    for (const HostFunction& function : functions)
        names << QString::fromLatin1(function.name);
    const QString nearest = closestWord(name, names);
    return nearest.isEmpty() ? QString() : Tr::tr("did you mean %1?").arg(prefix + nearest);
}

QString adviceFor(const QString& error)
{
    if (error == u"attempt to compare number with string" ||
        error == u"attempt to compare string with number")
        return Tr::tr("properties are strings, so compare tonumber(self.count)");
    if (error.startsWith(u"attempt to call a string value (method"))
        return Tr::tr("objects have only properties, so call a local function and pass it the object");

    static const QRegularExpression nothing(uR"(^attempt to \w+ a nil value \((\w+) '(\w+)'\)$)"_s);
    const QRegularExpressionMatch match = nothing.match(error);
    const QString role = match.captured(1);
    const QString name = match.captured(2);
    if (role == u"global") {
        static const QStringList withheld =
            u"collectgarbage coroutine debug dofile getmetatable io load loadfile os package xpcall"_s.split(
                u' ');
        return withheld.contains(name) ? Tr::tr("a world's scripts cannot use \"%1\"").arg(name)
                                       : nearestFunction(name, worldFunctions(), u"world."_s);
    }
    if (!error.startsWith(u"attempt to call"))
        return {};
    if (role == u"field")
        return nearestFunction(name, worldFunctions(), u"world."_s);
    return role == u"method" ? nearestFunction(name, canvasFunctions(), u"canvas:"_s) : QString();
}

} // namespace

QString withAdvice(const QString& error)
{
    const QString advice = adviceFor(error);
    return advice.isEmpty() ? error : error + u"; "_s + advice;
}

} // namespace ws::script
