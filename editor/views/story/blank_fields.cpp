#include "editor/views/story/blank_fields.h"

#include "core/script/script.h"
#include "editor/edits/objects.h"
#include "editor/pickers/file_field.h"
#include "editor/pickers/reference_field.h"
#include "editor/pickers/tile_picking.h"
#include "editor/views/story/condition_field.h"
#include "editor/views/story/wording.h"

#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QRegularExpression>
#include <QTimeEdit>
#include <limits>

namespace ws::story {
namespace {

using Options = QList<std::pair<QString, QString>>;

class OptionField : public ValueField {
public:
    explicit OptionField(const Options& options)
    {
        fillWith(m_box);
        for (const auto& [value, label] : options)
            m_box->addItem(label, value);
        connect(m_box, &QComboBox::activated, this, [this] { emit edited(value()); });
    }

    QString value() const override { return m_box->currentData().toString(); }

    void setValue(const QString& value) override
    {
        if (m_box->findData(value) < 0)
            m_box->addItem(value, value);
        m_box->setCurrentIndex(m_box->findData(value));
    }

private:
    QComboBox* m_box = new QComboBox;
};

class ClockField : public ValueField {
public:
    ClockField()
    {
        fillWith(m_edit);
        m_edit->setDisplayFormat(u"HH:mm"_s);
        m_edit->setWrapping(true);
        m_edit->setKeyboardTracking(false);
        connect(m_edit, &QTimeEdit::timeChanged, this, [this] { emit edited(value()); });
    }

    QString value() const override { return writeTime(m_edit->time().msecsSinceStartOfDay() / 60'000); }

    void setValue(const QString& value) override
    {
        const QSignalBlocker quiet(m_edit);
        if (value != this->value())
            m_edit->setTime(QTime::fromMSecsSinceStartOfDay(parseTime(value).value_or(0) * 60'000));
    }

private:
    QTimeEdit* m_edit = new QTimeEdit;
};

ValueField* relationField(const Definition& definition, const std::pair<QString, QString>& first)
{
    Options options{first};
    for (const RelationInfo& relation : definition.vocabulary().relations())
        options.append({relation.id, relation.words.front()});
    return new OptionField(options);
}

/// What is off stage may yet be handed over, unless it is only there for others to be made from.
bool canBeCarried(const Definition& definition, const Id& id)
{
    return isYes(definition.value(id, u"portable")) &&
           (definition.heirs(id).empty() || !isTemplate(definition, id));
}

LineField* lineWith(const std::function<QStringList()>& words)
{
    auto* field = new LineField;
    field->setSuggestions([words](const QString& typed) { return suggestionsFrom(words())(typed); });
    return field;
}

} // namespace

ValueField* makeTimeField()
{
    return new ClockField;
}

BlankFields::BlankFields(Workbench& workbench, const Id& self, const Filled& filled, QWidget* parent)
    : QObject(parent), m_workbench(workbench), m_self(self), m_form(filled.form)
{
    for (const Blank& blank : m_form->blanks) {
        ValueField* field = makeField(blank);
        field->setParent(parent);
        field->setObjectName(u"blank-%1"_s.arg(m_fields.size() + 1));
        field->setAccessibleName(blank.label);
        field->setValue(filled.values[m_fields.size()]);
        connect(field, &ValueField::edited, this, [this] { emit edited(false); });
        m_fields << field;
    }
}

Filled BlankFields::filled() const
{
    Filled filled{m_form};
    for (const ValueField* field : m_fields) {
        // A name typed in place of its id.
        const Blank::Type type = m_form->blanks[filled.values.size()].type;
        const Id named = idFromName(field->value());
        const bool isName = (type == Blank::Type::Object || type == Blank::Type::Spot) &&
                            !isValidId(field->value()) && !field->value().contains(u'.') &&
                            !parseSpot(field->value()) && m_workbench.document().definition().contains(named);
        filled.values << (isName ? named : field->value());
    }
    return filled;
}

ValueField* BlankFields::makeField(const Blank& blank)
{
    const Definition& definition = m_workbench.document().definition();
    const QStringList objectWords{u"self"_s, u"player"_s, u"here"_s, u"noun"_s, u"second"_s, u"game"_s};
    const auto explained = [](ValueField* field) {
        field->setToolTip(
            tr("An object's id, or: self (the owner of this rule), player, here (the player's place),\n"
               "noun and second (the things that the command names)."));
        return field;
    };
    switch (blank.type) {
    case Blank::Type::Object:
        if (m_form->key == u"has")
            return explained(
                new ReferenceField(m_workbench, canBeCarried, {u"self"_s, u"noun"_s, u"second"_s}));
        return explained(new ReferenceField(m_workbench, {}, objectWords));
    case Blank::Type::Spot:
        return explained(new SpotField(m_workbench, {}, objectWords));
    case Blank::Type::Relation:
        return relationField(definition, {u"within"_s, tr("anywhere within")});
    case Blank::Type::Placing:
        return relationField(definition, {u"to"_s, tr("to")});
    case Blank::Type::Base: {
        QStringList bases{u"thing"_s};
        for (const BaseInfo& base : definition.bases()) {
            if (isThing(base.kind) || isPlace(base.kind))
                bases << base.name;
        }
        return new ReferenceField(m_workbench, isTemplate, bases);
    }
    case Blank::Type::Property:
        return lineWith([this] { return propertyNames(); });
    case Blank::Type::Value: {
        auto* field = new ReferenceField(
            m_workbench, {},
            QStringList{u"yes"_s, u"no"_s, u"1..6"_s, u"game.score"_s, u"way"_s, u"verb"_s} + objectWords);
        field->setTakesAnyWord(true);
        return field;
    }
    case Blank::Type::Number:
        return lineWith(
            [] { return QStringList{u"-1"_s, u"1..6"_s, u"game.score"_s, u"count thing within player"_s}; });
    case Blank::Type::Sign:
        return new OptionField(comparisonSigns());
    case Blank::Type::Time:
        return makeTimeField();
    case Blank::Type::Tile:
        return makeTileField();
    case Blank::Type::Rule:
    case Blank::Type::Function:
        return lineWith([this, type = blank.type] { return memberNames(type); });
    case Blank::Type::Sound:
        return new FileField(m_workbench, ValueType::Sound, m_self);
    case Blank::Type::Condition:
        return new ConditionField(m_workbench, m_self);
    default:
        return makeTextField(blank.type == Blank::Type::Text);
    }
}

ValueField* BlankFields::makeTextField(bool isDisplayed)
{
    auto* field = new LineField;
    QLineEdit* line = field->lineEdit();
    line->setMaxLength(std::numeric_limits<int>::max());
    if (!isDisplayed)
        return field;
    connect(line, &QLineEdit::textEdited, this, [this] { emit edited(true); });
    field->addButton(icon(u"braces"_s), tr("Insert something that changes"), [line] {
        auto* menu = new QMenu(line);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        const Options inserts{{u"{player.name}"_s, tr("The Player's Name")},
                              {u"{noun.the-name}"_s, tr("The Thing Acted On")},
                              {u"{game.score}"_s, tr("The Score")},
                              {u"{game.time}"_s, tr("The Time")},
                              {u"{if self.done}…{else}…{end}"_s, tr("One Text or Another")}};
        for (const auto& [text, title] : inserts)
            menu->addAction(title, line, [line, inserted = text] { line->insert(inserted); });
        menu->popup(QCursor::pos());
    });
    return field;
}

ValueField* BlankFields::makeTileField()
{
    auto* field = new LineField;
    field->addButton(icon(u"geo-alt"_s), tr("Pick a tile on the map"), [this, field] {
        pickTile(m_workbench, mapToPickOn(m_workbench, owner()), field,
                 [field](const Spot& spot) { field->choose(writePoint(spot.tile.value_or(QPoint()))); });
    });
    return field;
}

Id BlankFields::owner() const
{
    const QString word = fold(m_fields.front()->value());
    return word == u"self" ? m_self : m_workbench.document().definition().currentId(word);
}

QStringList BlankFields::propertyNames() const
{
    const Definition& definition = m_workbench.document().definition();
    const Id id = owner();
    const Kind kind =
        id.isEmpty() && fold(m_fields.front()->value()) == u"here" ? Kind::Room : definition.kind(id);
    QStringList own;
    static const QRegularExpression assignment(uR"(^\s*(?:set|add)\s+[\w-]+\.([\w-]+))"_s,
                                               QRegularExpression::MultilineOption |
                                                   QRegularExpression::UseUnicodePropertiesOption);
    for (const Id& each : {id, m_self}) {
        for (const QString& name : definition.statedNames(each)) {
            if (each == id && !findProperty(name, kind))
                own << name;
            for (const QRegularExpressionMatch& match :
                 assignment.globalMatch(isRuleName(name) ? definition.value(each, name) : QString()))
                own << fold(match.captured(1));
        }
    }
    for (const bool flags : {true, false}) {
        for (const PropertyInfo& info : allProperties()) {
            if (info.appliesTo(kind) && !info.isFamily() && isInherited(info.name) &&
                (info.type == ValueType::Flag) == flags)
                own << info.name;
        }
    }
    own.removeDuplicates();
    return own;
}

QStringList BlankFields::memberNames(Blank::Type type) const
{
    const World& world = *m_workbench.document().world();
    if (type == Blank::Type::Function) {
        const QString path = world.findFile(owner(), u"script", world.definition().value(owner(), u"script"));
        return path.isEmpty() ? QStringList() : scriptFunctions(world, path).valueOr({});
    }
    QStringList names;
    for (const QString& name : world.definition().statedNames(owner(), u"rule."))
        names << name.section(u'.', 1);
    return names;
}

} // namespace ws::story
