#include "core/rules/write.h"

#include "core/files/text_file.h"
#include "core/rules/reader.h"
#include "core/sheet/values.h"

namespace ws::rules {
namespace {

QString inQuotes(QString text)
{
    return u'"' + text.replace(u'"', u"\"\""_s) + u'"';
}

QString spaced(QStringList words)
{
    words.removeAll(QString());
    return words.join(u' ');
}

QString clockText(qint64 minute)
{
    return writeTime(static_cast<int>(minute));
}

/// An operand of not, and or or, in brackets unless it binds tighter than `outer`.
QString writeOperand(const Expression& operand, Expression::Kind outer)
{
    const bool bracketed = operand.kind == Expression::Kind::Or ||
                           (operand.kind == Expression::Kind::And && outer != Expression::Kind::Or);
    return bracketed ? u'(' + writeExpression(operand) + u')' : writeExpression(operand);
}

QString writeMember(const Statement& statement)
{
    const Expression& owner = statement.arguments.front();
    const bool isSelf = owner.kind == Expression::Kind::Word && owner.word == u"self";
    return isSelf ? statement.word : writeExpression(owner) + u'.' + statement.word;
}

bool meansTheSame(const Statement& statement, QStringView line)
{
    if (statement.kind == Statement::Kind::Comment)
        return line.startsWith(u'#') && line.sliced(1) == statement.text && !statement.text.startsWith(u' ');
    const Result<Statement> read = readStatement(line, nullptr);
    return read && read->kind == statement.kind && read->arguments == statement.arguments &&
           read->word == statement.word && read->text == statement.text;
}

void writeBlock(const Block& block, int depth, const QList<QStringView>& original, QStringList& lines)
{
    for (const Statement& statement : block) {
        const QStringView before = original.value(statement.line).trimmed();
        const QString line = meansTheSame(statement, before) ? before.toString() : writeStatement(statement);
        lines << (line.isEmpty() ? line : QString(depth * 4, u' ') + line);
        writeBlock(statement.body, depth + 1, original, lines);
    }
}

} // namespace

bool takesBody(Statement::Kind kind)
{
    using Kind = Statement::Kind;
    return kind == Kind::If || kind == Kind::ElseIf || kind == Kind::Else || kind == Kind::Choice;
}

QString writeExpression(const Expression& expression)
{
    using Kind = Expression::Kind;
    const auto operand = [&](size_t index) { return writeExpression(expression.operands[index]); };
    switch (expression.kind) {
    case Kind::Number:
        return QString::number(expression.number);
    case Kind::Word:
        return expression.text.isEmpty() ? expression.word : expression.text;
    case Kind::Text:
        return inQuotes(expression.text);
    case Kind::Property:
        return operand(0) + u'.' + expression.word;
    case Kind::Negative:
        return u'-' + operand(0);
    case Kind::Random:
        return u"%1..%2"_s.arg(expression.number).arg(expression.highest);
    case Kind::Count:
        return spaced({u"count"_s, expression.word, expression.relation, operand(0)});
    case Kind::One:
        return spaced({u"one"_s, expression.word, expression.relation, operand(0)});
    case Kind::Compare:
        return spaced({operand(0), expression.word, operand(1)});
    case Kind::Is:
        return spaced({operand(0), u"is"_s, expression.word});
    case Kind::Related:
        return spaced({operand(0), expression.relation, operand(1)});
    case Kind::Has:
        return u"has "_s + operand(0);
    case Kind::Sees:
        return u"sees "_s + operand(0);
    case Kind::Time:
        return u"time %1-%2"_s.arg(clockText(expression.number), clockText(expression.highest));
    case Kind::Chance:
        return u"chance "_s + operand(0);
    case Kind::Not:
        return u"not "_s + writeOperand(expression.operands.front(), expression.kind);
    case Kind::And:
    case Kind::Or:
        break;
    }
    QStringList operands;
    for (const Expression& each : expression.operands)
        operands << writeOperand(each, expression.kind);
    return operands.join(expression.kind == Kind::And ? u" and "_s : u" or "_s);
}

QString writeStatement(const Statement& statement)
{
    using Kind = Statement::Kind;
    QStringList arguments;
    for (const Expression& argument : statement.arguments)
        arguments << writeExpression(argument);
    const auto plain = [&](const QString& keyword) {
        return spaced({keyword, spaced(arguments), statement.text});
    };
    const auto infix = [&](const QString& keyword, const QString& word) {
        return spaced({keyword, arguments.front(), word, spaced(arguments.mid(1))});
    };
    switch (statement.kind) {
    case Kind::If:
        return plain(u"if"_s);
    case Kind::ElseIf:
        return plain(u"else if"_s);
    case Kind::Else:
        return plain(u"else"_s);
    case Kind::Say:
        return plain(u"say"_s);
    case Kind::Speak:
        return plain(u"speak"_s);
    case Kind::Choice:
        return plain(u"choice"_s);
    case Kind::Set:
        return plain(u"set"_s);
    case Kind::Add:
        return plain(u"add"_s);
    case Kind::Move:
        return infix(u"move"_s, statement.word);
    case Kind::Remove:
        return plain(u"remove"_s);
    case Kind::Spawn:
        return infix(u"spawn"_s, statement.word);
    case Kind::Run:
        return u"run "_s + writeMember(statement);
    case Kind::RunIn:
        return spaced({u"run"_s, writeMember(statement), u"in"_s, arguments.back()});
    case Kind::RunAt:
        return spaced(
            {u"run"_s, writeMember(statement), u"at"_s, clockText(statement.arguments.back().number)});
    case Kind::Cancel:
        return u"cancel "_s + writeMember(statement);
    case Kind::Call:
        return u"call "_s + writeMember(statement);
    case Kind::Pass:
        return plain(u"pass"_s);
    case Kind::PassUntil:
        return u"pass until "_s + clockText(statement.arguments.front().number);
    case Kind::Tile:
        return plain(u"tile"_s);
    case Kind::Walk:
        return infix(u"walk"_s, u"to"_s);
    case Kind::Pause:
        return plain(u"pause"_s);
    case Kind::Sound:
        return plain(u"sound"_s);
    case Kind::Stop:
        return plain(u"stop"_s);
    case Kind::Win:
        return plain(u"win"_s);
    case Kind::Lose:
        return plain(u"lose"_s);
    case Kind::Comment:
        return plain(u"#"_s);
    case Kind::Blank:
    case Kind::Invalid:
        break;
    }
    return statement.text;
}

QString writeRule(const Block& statements, QStringView original)
{
    QStringList lines;
    writeBlock(statements, 0, splitLines(original), lines);
    return lines.join(u'\n');
}

} // namespace ws::rules
