#include "core/engine/open_world.h"
#include "core/sim/scope.h"
#include "core/state/packed_locations.h"
#include "editor/authoring/check/check.h"
#include "editor/cli/commands.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace ws::cli {
namespace {

QString canonicalSpot(const QString& value)
{
    const auto spot = parseSpot(value);
    return spot ? writeSpot(*spot) : value;
}

QString canonicalValue(const State& state, ValueType type, const QString& value)
{
    QStringList entries;
    switch (type) {
    case ValueType::Flag:
        return yesNo(isYes(value));
    case ValueType::Base:
    case ValueType::Object:
    case ValueType::OldIds:
    case ValueType::Verb:
    case ValueType::Choice:
        return fold(value);
    case ValueType::Spot:
    case ValueType::Exit:
        return canonicalSpot(value);
    case ValueType::Time:
        return parseTime(value) ? writeTime(*parseTime(value)) : value;
    case ValueType::Spots:
        for (const QString& entry : splitList(value))
            entries.append(canonicalSpot(entry));
        return entries.join(u", ");
    case ValueType::Relations:
        for (const QString& word : splitList(fold(value))) {
            const RelationInfo* relation = state.definition().vocabulary().relation(word);
            entries.append(relation ? relation->id : word);
        }
        return entries.join(u", ");
    default:
        return value;
    }
}

QJsonObject propertiesOf(const State& state, const Id& id)
{
    const Kind kind = state.kind(id);
    QStringList names = state.names(id);
    const qsizetype given = names.size();
    for (const PropertyInfo& info : allProperties()) {
        if (info.appliesTo(kind) && !info.isFamily())
            names.append(info.name);
    }
    QJsonObject properties{{u"id"_s, id}};
    for (qsizetype index = 0; index < names.size(); ++index) {
        const QString& name = names[index];
        const QString value = state.get(id, name);
        if (name.startsWith(u"ws.") || (value.isEmpty() && (index >= given || isPlacementName(name))))
            continue;
        const PropertyInfo* info = findProperty(name, kind);
        properties.insert(name, info ? canonicalValue(state, info->type, value) : value);
    }
    if (isPlace(kind))
        properties.insert(u"lit"_s, yesNo(isLit(state, id)));
    return properties;
}

void printJson(const State& state, QTextStream& out)
{
    // A line for each object, so that a large world need not be held twice and grep finds things.
    const char* separator = "{\n";
    for (const Id& id : state.ids()) {
        const QByteArray entry =
            QJsonDocument(QJsonObject{{id, propertiesOf(state, id)}}).toJson(QJsonDocument::Compact);
        out << std::exchange(separator, ",\n") << QString::fromUtf8(entry.sliced(1, entry.size() - 2));
    }
    out << "\n}\n";
}

QString csvField(QString text)
{
    // A spreadsheet would run it as a formula.
    if (!text.isEmpty() && QStringView(u"=+-@\t\r").contains(text.front()))
        text.prepend(u'\'');
    const bool needsQuotes =
        std::ranges::any_of(text, [](QChar c) { return QStringView(u",;\"\n\r\t").contains(c); });
    return needsQuotes ? u'"' + text.replace(u'"', u"\"\""_s) + u'"' : text;
}

void printTable(const State& state, QTextStream& out)
{
    const PackedLocations packed(state);
    out << "number,short_name,description,location,portable\n";
    int number = 0;
    for (const Id& id : packed.things()) {
        const auto location = packed.pack(id);
        out << ++number << ',' << csvField(state.get(id, u"short")) << ',' << csvField(state.get(id, u"name"))
            << ',' << (location ? QString::number(*location) : QString()) << ','
            << yesNo(state.flag(id, u"portable")) << '\n';
    }
}

} // namespace

ExitStatus runDump(Invocation& invocation)
{
    QCommandLineParser& parser = invocation.parser;
    parser.setApplicationDescription(
        Tr::tr("Prints every object with its inherited and default properties, as JSON."));
    invocation.addWorldArgument();
    parser.addOption({u"table"_s, Tr::tr("Print the classic table of things as CSV instead.")});
    invocation.addSaveOption();
    if (const auto status = invocation.parse())
        return *status;

    const auto world = openWorld(invocation.argument(0));
    if (!world)
        return invocation.fail(world.error());
    const Result<State> state = invocation.stateOf(*world);
    if (!state)
        return invocation.fail(state.error());
    (parser.isSet(u"table"_s) ? printTable : printJson)(*state, invocation.out);
    return invocation.reportErrors(errorsIn(*world));
}

} // namespace ws::cli
