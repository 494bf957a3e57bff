#include "editor/pickers/fields.h"

#include "core/rules/parse.h"
#include "editor/edits/objects.h"
#include "editor/pickers/basic_fields.h"
#include "editor/pickers/file_field.h"
#include "editor/pickers/reference_field.h"
#include "editor/pickers/spots_field.h"
#include "editor/pickers/tile_picking.h"

#include <QColorDialog>

namespace ws {
namespace {

LineField* lineWith(const QString& hint, const LineField::Suggestions& suggestions = {})
{
    auto* field = new LineField;
    field->setHint(hint);
    field->setSuggestions(suggestions);
    return field;
}

ValueField* baseField(Workbench& workbench)
{
    QStringList builtIn;
    for (const BaseInfo& base : workbench.document().definition().bases()) {
        if (isThing(base.kind) || isPlace(base.kind))
            builtIn.append(base.name);
    }
    const auto canBeBase = [](const Definition& definition, const Id& id) {
        return isTemplate(definition, id) || !definition.heirs(id).empty();
    };
    return new ReferenceField(workbench, canBeBase, builtIn);
}

ValueField* pointField(Workbench& workbench, const QString& name)
{
    LineField* field = lineWith(Tr::tr("x y"));
    if (name == u"entry") {
        field->addButton(icon(u"geo-alt"_s), Tr::tr("Pick a tile on the map"), [field, &workbench] {
            pickTile(workbench, mapToPickOn(workbench, {}), field,
                     [field](const Spot& spot) { field->choose(writePoint(spot.tile.value_or(QPoint()))); });
        });
    }
    return field;
}

ValueField* colorField()
{
    LineField* field = lineWith(u"#ff00ff"_s);
    field->addButton(icon(u"palette"_s), Tr::tr("Choose…"), [field] {
        if (const QColor color = QColorDialog::getColor(QColor::fromString(field->value()), field);
            color.isValid())
            field->choose(color.name());
    });
    return field;
}

ValueField* relationsField(const Definition& definition)
{
    return lineWith({}, [&definition](const QString& typed) {
        return suggestionsFrom(idsOf(definition.vocabulary().relations()) << u"in, on"_s)(typed);
    });
}

void countSteps(const rules::Block& block, int& steps, int& choices)
{
    using Step = rules::Statement::Kind;
    for (const rules::Statement& statement : block) {
        steps += statement.kind != Step::Blank && statement.kind != Step::Comment ? 1 : 0;
        choices += statement.kind == Step::Choice ? 1 : 0;
        countSteps(statement.body, steps, choices);
    }
}

QString summaryOfRule(const QString& text)
{
    int steps = 0;
    int choices = 0;
    countSteps(rules::parseRule(text).statements, steps, choices);
    const QString summary = steps == 1 ? Tr::tr("1 step") : Tr::tr("%1 steps").arg(steps);
    if (choices == 0)
        return summary;
    return summary + u", "_s + (choices == 1 ? Tr::tr("1 choice") : Tr::tr("%1 choices").arg(choices));
}

QString summaryOfSchedule(const QString& text)
{
    const size_t count = parseSchedule(text).entries.size();
    return count == 1 ? Tr::tr("1 entry") : Tr::tr("%1 entries").arg(count);
}

} // namespace

ValueField* makeField(Workbench& workbench, const Id& owner, const QString& name, const PropertyInfo* info)
{
    const Definition& definition = workbench.document().definition();
    Navigator& navigator = workbench.navigator();
    if (!info)
        return new TextField;
    switch (info->type) {
    case ValueType::Text:
        return name == u"name" ? static_cast<ValueField*>(new LineField) : new TextField;
    case ValueType::Flag:
        return new FlagField;
    case ValueType::Choice:
        return new ChoiceField([info] { return info->choices; });
    case ValueType::Relation:
        return new ChoiceField([&definition] { return idsOf(definition.vocabulary().relations()); });
    case ValueType::Relations:
        return relationsField(definition);
    case ValueType::Verb:
        return lineWith({}, [&definition](const QString& typed) {
            return suggestionsFrom(idsOf(definition.vocabulary().verbs()))(typed);
        });
    case ValueType::Base:
        return baseField(workbench);
    case ValueType::Object:
        return new ReferenceField(workbench, [](const Definition& world, const Id& id) {
            return isThing(world.kind(id)) || isPlace(world.kind(id));
        });
    case ValueType::Spot:
        return new SpotField(workbench);
    case ValueType::Exit:
        return new SpotField(workbench, kindsOnly({Kind::Room, Kind::Map, Kind::Door}));
    case ValueType::Spots:
        return new SpotsField(workbench, name == u"between" ? 2 : 12);
    case ValueType::Point:
        return pointField(workbench, name);
    case ValueType::Sprite:
    case ValueType::Image:
    case ValueType::Sound:
    case ValueType::Script: {
        auto* field = new FileField(workbench, info->type, owner);
        field->setPropertyName(name);
        return field;
    }
    case ValueType::Tilesets:
        return new ReferenceField(workbench, kindsOnly({Kind::Tileset}));
    case ValueType::Color:
        return colorField();
    case ValueType::Rule:
        return new SummaryField(icon(u"lightning-charge"_s), summaryOfRule, owner,
                                [&navigator, name](const Id& id) { emit navigator.ruleRequested(id, name); });
    case ValueType::Schedule:
        return new SummaryField(icon(u"clock"_s), summaryOfSchedule, owner,
                                [&navigator](const Id& id) { emit navigator.scheduleRequested(id); });
    case ValueType::Time:
        return lineWith(u"08:00"_s);
    case ValueType::Words:
        return lineWith(Tr::tr("one, another"));
    case ValueType::TileRanges:
        return lineWith(u"3, 5-9"_s);
    default:
        return new LineField;
    }
}

} // namespace ws
