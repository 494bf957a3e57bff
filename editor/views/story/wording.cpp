#include "editor/views/story/wording.h"

#include "editor/edits/objects.h"

#include <algorithm>

namespace ws::story {
namespace {

class SentenceWriter {
    using Test = rules::Expression::Kind;

public:
    SentenceWriter(const Definition& definition, const Id& self) : m_definition(definition), m_self(self) {}

    QList<Phrase> phrases;

    void write(const Filled& filled, const rules::Expression* test = nullptr, bool isDenied = false)
    {
        forEachPiece(isDenied ? filled.form->denial : filled.form->sentence,
                     [&](const QString& text, int index) {
                         if (index < 0)
                             phrases.append({Phrase::Role::Plain, text});
                         else if (filled.form->blanks[index].type == Blank::Type::Condition)
                             writeCondition(*test, false);
                         else
                             phrases.append(phraseFor(filled.form->blanks[index].type, filled.values[index]));
                     });
    }

private:
    void writeCondition(const rules::Expression& test, bool isNested)
    {
        if (test.kind == Test::Not) {
            const rules::Expression& denied = test.operands.front();
            if (!isGroup(denied) && !fillingOf(denied).form->denial.isEmpty())
                return write(fillingOf(denied), nullptr, true);
            phrases.append({Phrase::Role::Plain, Tr::tr("not: ")});
            writeCondition(denied, true);
        } else if (test.kind == Test::And || test.kind == Test::Or) {
            for (const rules::Expression& operand : test.operands) {
                const QString joint = test.kind == Test::And ? Tr::tr(", and ") : Tr::tr(", or ");
                phrases.append({Phrase::Role::Plain, &operand != &test.operands.front() ? joint
                                                     : isNested                         ? u"("_s
                                                                                        : QString()});
                writeCondition(operand, true);
            }
            phrases.append({Phrase::Role::Plain, isNested ? u")"_s : QString()});
        } else {
            write(fillingOf(test));
        }
    }

    QString nameOf(const QString& word) const
    {
        const QString folded = fold(word);
        if (folded == u"player")
            return Tr::tr("the player");
        if (folded == u"game")
            return Tr::tr("the game");
        if (folded == u"here")
            return Tr::tr("the player's place");
        if (folded == u"noun")
            return Tr::tr("the thing acted on");
        if (folded == u"second")
            return Tr::tr("the second thing");
        if (folded == u"self" && !m_definition.heirs(m_self).empty())
            return Tr::tr("itself");
        const Id id = m_definition.currentId(folded == u"self" ? m_self : folded);
        return id.isEmpty() ? word : displayName(m_definition, id);
    }

    Phrase phraseFor(Blank::Type type, const QString& value) const
    {
        switch (type) {
        case Blank::Type::Object:
        case Blank::Type::Value:
            return {Phrase::Role::Name, nameOf(value)};
        case Blank::Type::Spot:
            if (const std::optional<Spot> spot = parseSpot(value); spot && spot->tile)
                return {Phrase::Role::Name, nameOf(spot->place) + u' ' + writePoint(*spot->tile)};
            return {Phrase::Role::Name, nameOf(value)};
        case Blank::Type::Text:
            return {Phrase::Role::Text, value.isEmpty() ? value : u"“%1”"_s.arg(value)};
        case Blank::Type::Relation:
        case Blank::Type::Placing: {
            const RelationInfo* relation = m_definition.vocabulary().relation(value);
            return {Phrase::Role::Plain, relation ? relation->words.front() : value};
        }
        case Blank::Type::Sign: {
            const auto signs = comparisonSigns();
            return {Phrase::Role::Plain,
                    std::ranges::find(signs, value, &std::pair<QString, QString>::first)->second};
        }
        default:
            return {Phrase::Role::Name, value};
        }
    }

    const Definition& m_definition;
    const Id& m_self;
};

/// With %1 for what it is done to, if anything.
QString deedOf(const QString& verb, bool hasWord)
{
    const QHash<QString, QString> deeds{{u"any"_s, Tr::tr("does anything with %1")},
                                        {u"look"_s, Tr::tr("looks around")},
                                        {u"examine"_s, Tr::tr("examines %1")},
                                        {u"read"_s, Tr::tr("reads %1")},
                                        {u"inventory"_s, Tr::tr("takes inventory")},
                                        {u"take"_s, Tr::tr("takes %1")},
                                        {u"drop"_s, Tr::tr("drops %1")},
                                        {u"put"_s, Tr::tr("puts %1 somewhere, or something there")},
                                        {u"open"_s, Tr::tr("opens %1")},
                                        {u"close"_s, Tr::tr("closes %1")},
                                        {u"lock"_s, Tr::tr("locks %1")},
                                        {u"unlock"_s, Tr::tr("unlocks %1")},
                                        {u"tie"_s, Tr::tr("ties %1")},
                                        {u"untie"_s, Tr::tr("unties %1")},
                                        {u"bolt"_s, Tr::tr("bolts %1")},
                                        {u"unbolt"_s, Tr::tr("unbolts %1")},
                                        {u"wear"_s, Tr::tr("puts %1 on")},
                                        {u"unwear"_s, Tr::tr("takes %1 off")},
                                        {u"switch-on"_s, Tr::tr("switches %1 on")},
                                        {u"switch-off"_s, Tr::tr("switches %1 off")},
                                        {u"give"_s, Tr::tr("gives %1")},
                                        {u"talk"_s, Tr::tr("talks to %1")},
                                        {u"ask"_s, Tr::tr("asks %1")},
                                        {u"use"_s, Tr::tr("uses %1")},
                                        {u"push"_s, Tr::tr("pushes %1")},
                                        {u"pull"_s, Tr::tr("pulls %1")},
                                        {u"wait"_s, Tr::tr("waits")},
                                        {u"go"_s, hasWord ? Tr::tr("goes") : Tr::tr("goes somewhere")}};
    return deeds.value(verb, Tr::tr("does “%1” with %2").arg(verb, u"%1"_s));
}

QString verbEventTitle(const Definition& definition, Kind kind, const QString& property)
{
    const QString verb = property.section(u'.', 1, 1);
    const QString word = property.section(u'.', 2);
    const QString named = definition.contains(word) && verb != u"go" ? displayName(definition, word) : word;
    const QString it = kind == Kind::Npc ? Tr::tr("them") : Tr::tr("it");
    QString deed = deedOf(verb, !word.isEmpty());
    if (verb == u"give" && kind == Kind::Npc)
        deed = Tr::tr("gives them %1").arg(word.isEmpty() ? Tr::tr("something") : named);
    else if (!deed.contains(u"%1"))
        deed += word.isEmpty() ? QString() : u' ' + named;
    else if (!isThing(kind) && verb != u"ask")
        deed = deed.arg(word.isEmpty() ? Tr::tr("anything") : named);
    else if (word.isEmpty())
        deed = deed.arg(isThing(kind) ? it : Tr::tr("anyone"));
    else
        deed = (verb == u"ask" ? Tr::tr("%1 about %2") : u"%1 (%2)"_s)
                   .arg(deed.arg(isThing(kind) ? it : Tr::tr("anyone")), named);
    return (property.startsWith(u"on.") ? Tr::tr("When the player %1") : Tr::tr("After the player %1"))
        .arg(deed);
}

} // namespace

QList<Phrase> sentenceOf(const Definition& definition, const Id& self, const rules::Statement& statement)
{
    SentenceWriter writer(definition, self);
    writer.write(fillingOf(statement), statement.arguments.data());
    return writer.phrases;
}

QList<std::pair<QString, QString>> comparisonSigns()
{
    return {{u"="_s, Tr::tr("is")},           {u"!="_s, Tr::tr("is not")},
            {u"<"_s, Tr::tr("is less than")}, {u"<="_s, Tr::tr("is at most")},
            {u">"_s, Tr::tr("is more than")}, {u">="_s, Tr::tr("is at least")}};
}

QString eventTitle(const Definition& definition, Kind kind, const QString& property)
{
    if (property.startsWith(u"rule."))
        return Tr::tr("The rule “%1”").arg(property.section(u'.', 1));
    if (!property.startsWith(u"when."))
        return verbEventTitle(definition, kind, property);
    const QHash<QString, QString> titles{{u"when.start"_s, Tr::tr("When the game starts")},
                                         {u"when.arrive"_s, Tr::tr("When the player arrives")},
                                         {u"when.leave"_s, Tr::tr("When the player has left")},
                                         {u"when.step"_s, Tr::tr("When anything steps on its tile")},
                                         {u"when.unstep"_s, Tr::tr("When anything leaves its tile")},
                                         {u"when.minute"_s, Tr::tr("Every game minute")}};
    return titles.value(property, property);
}

QString eventHelp(const QString& property)
{
    if (property.section(u'.', 0, 1) == u"on.give")
        return Tr::tr("The player keeps the gift unless a step moves it or takes it away.");
    if (property.startsWith(u"on."))
        return Tr::tr("Runs before the action, which then goes ahead unless a step stops it.");
    if (property.startsWith(u"after."))
        return Tr::tr("Runs once the action has succeeded.");
    if (property.startsWith(u"rule."))
        return Tr::tr("Runs when another rule runs it, at once or by a timer.");
    if (property == u"when.minute")
        return Tr::tr("Runs after each game minute, while the player is in the same place.");
    return property == u"when.start" ? Tr::tr("Runs once in each game.")
                                     : Tr::tr("Runs each time that this has happened.");
}

} // namespace ws::story
