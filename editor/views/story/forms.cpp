#include "editor/views/story/forms.h"

#include "core/rules/parse.h"
#include "core/rules/write.h"
#include "core/sheet/values.h"

#include <algorithm>

namespace ws::story {
namespace {

using rules::Expression;
using rules::Statement;
using rules::writeExpression;

Filled filled(const std::vector<Form>& forms, QStringView key, const QStringList& values = {})
{
    return {&*std::ranges::find_if(forms, [&](const Form& form) { return form.key == key; }), values};
}

QStringList written(const std::vector<Expression>& expressions)
{
    QStringList texts;
    for (const Expression& each : expressions)
        texts << writeExpression(each);
    return texts;
}

QStringList ownerAndName(const Expression& property)
{
    return {writeExpression(property.operands.front()), property.word};
}

QString clockOf(qint64 minute)
{
    return writeTime(static_cast<int>(minute));
}

/// What the author types in a blank, as a rule must have it.
QString spelled(const Blank& blank, const QString& value)
{
    if (blank.type == Blank::Type::Value && !rules::parseValue(value))
        return writeExpression({.kind = Expression::Kind::Text, .text = value});
    if (blank.type == Blank::Type::Property || blank.type == Blank::Type::Rule)
        return value.simplified().replace(u' ', u'-');
    return value;
}

} // namespace

void forEachPiece(const QString& pattern, const std::function<void(const QString& text, int blank)>& visit)
{
    const QStringList pieces = pattern.split(u'%');
    visit(pieces.front(), -1);
    for (const QString& piece : pieces.mid(1)) {
        visit({}, piece.front().digitValue() - 1);
        visit(piece.mid(1), -1);
    }
}

QString Filled::text() const
{
    // The owner of a rule or function goes without saying if it is `self`.
    const bool isMember = form->blanks.size() > 1 && (form->blanks[1].type == Blank::Type::Rule ||
                                                      form->blanks[1].type == Blank::Type::Function);
    const QString pattern =
        isMember && values.front() == u"self" ? QString(form->pattern).remove(u"%1."_s) : form->pattern;
    QString text;
    forEachPiece(pattern, [&](const QString& piece, int blank) {
        text += blank < 0 ? piece : spelled(form->blanks[blank], values[blank]);
    });
    return text.trimmed();
}

Filled initially(const Form& form)
{
    Filled filled{&form};
    for (const Blank& blank : form.blanks)
        filled.values << blank.initial;
    return filled;
}

Filled fillingOf(const Statement& statement)
{
    using enum Statement::Kind;
    const auto as = [](QStringView key, const QStringList& values = {}) {
        return filled(stepForms(), key, values);
    };
    const QStringList given = written(statement.arguments);
    const QString& word = statement.word;
    const QString& text = statement.text;
    switch (statement.kind) {
    case If:
        return as(u"if", given);
    case ElseIf:
        return as(u"else-if", given);
    case Else:
        return as(u"else");
    case Say:
        return as(u"say", {text});
    case Speak:
        return as(u"speak", {given[0], text});
    case Choice:
        return as(u"choice", {text});
    case Set:
    case Add:
        return as(statement.kind == Set ? u"set" : u"add", ownerAndName(statement.arguments[0]) << given[1]);
    case Move:
    case Spawn:
        return as(statement.kind == Move ? u"move"_s : u"spawn"_s, {given[0], word, given.mid(1).join(u' ')});
    case Remove:
        return as(u"remove", given);
    case Run:
        return as(u"run", {given[0], word});
    case RunIn:
        return as(u"run-in", {given[0], word, given[1]});
    case RunAt:
        return as(u"run-at", {given[0], word, clockOf(statement.arguments[1].number)});
    case Cancel:
        return as(u"cancel", {given[0], word});
    case Call:
        return as(u"call", {given[0], word});
    case Pass:
        return as(u"pass", given);
    case PassUntil:
        return as(u"pass-until", {clockOf(statement.arguments[0].number)});
    case Tile:
        return as(u"tile", {given.first(3).join(u' '), given[3]});
    case Walk:
        return as(u"walk", {given[0], given.mid(1).join(u' ')});
    case Pause:
        return as(u"pause", {text});
    case Sound:
        return as(u"sound", {text});
    case Stop:
        return as(u"stop");
    case Win:
        return as(u"win", {text});
    case Lose:
        return as(u"lose", {text});
    case Comment:
        return as(u"comment", {text});
    default:
        return as(u"invalid", {text});
    }
}

bool isGroup(const Expression& condition)
{
    using enum Expression::Kind;
    return condition.kind == And || condition.kind == Or || condition.kind == Not;
}

Filled fillingOf(const Expression& test)
{
    using enum Expression::Kind;
    const auto as = [](QStringView key, const QStringList& values) {
        return filled(testForms(), key, values);
    };
    const QStringList given = written(test.operands);
    switch (test.kind) {
    case Has:
        return as(u"has", given);
    case Sees:
        return as(u"sees", given);
    case Related:
        return as(u"related", {given[0], test.relation, given[1]});
    case Is:
        return as(u"is", {given[0], test.word});
    case Time:
        return as(u"time", {clockOf(test.number), clockOf(test.highest)});
    case Chance:
        return as(u"chance", given);
    case Property:
        return as(u"flag", ownerAndName(test));
    default:
        break;
    }
    const Expression& left = test.operands[0];
    if (left.kind == Property)
        return as(u"property", ownerAndName(left) << test.word << given[1]);
    if (left.kind == Count)
        return as(u"count",
                  {left.word, left.relation, writeExpression(left.operands[0]), test.word, given[1]});
    return as(u"compare", {given[0], test.word, given[1]});
}

} // namespace ws::story
