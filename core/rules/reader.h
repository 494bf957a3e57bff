#pragma once

#include "core/files/result.h"
#include "core/rules/names.h"
#include "core/rules/syntax.h"
#include "core/rules/tokens.h"

namespace ws::rules {

/// Collects names as they are read. Every view that is read must point into `whole`.
struct NameLog {
    QStringView whole;
    Names names;
    bool inQuotes = false;
};

/// Reads the expressions of one line. After the first error the line seems to have ended, so callers
/// read on without checking and ask for error() at the end.
class Reader {
public:
    Reader(QStringView text, NameLog* log) : m_rest(text), m_log(log) {}

    Token peek(int ahead = 0) const;
    Token take();
    bool accept(QStringView keyword);
    /// The rest of the line, trimmed.
    QStringView takeRest();
    void expectEnd();
    void fail(const QString& message);
    /// Fails with "expected WANTED, but found …".
    void expected(const QString& wanted);
    const std::optional<QString>& error() const { return m_error; }

    Expression condition();
    Expression value();
    /// A value that could be a number.
    Expression number();
    Expression object();
    /// An atom, or a part of one: A or A.prop.
    Expression path(QStringView text);
    /// One word, or a phrase such as "on top of".
    QString relation();
    /// HH:MM, as minutes after midnight.
    qint64 timeOfDay();

private:
    Expression joined(Expression::Kind kind);
    Expression negation();
    Expression test();
    Expression comparison(Expression left, size_t firstName);
    Expression timeRange();
    bool startsQuery(QStringView keyword) const;
    Expression query(Expression::Kind kind);
    Expression atom(QStringView text);
    qint64 wholeNumber(QStringView digits);
    QString kindName();
    Expression word(QStringView text, Name::Role role);
    bool descend();

    QStringView m_rest;
    NameLog* m_log;
    std::optional<QString> m_error;
    int m_depth = 0;
};

QString nestingMessage();
/// A failure's line counts from 0.
Result<Template> readTemplate(QStringView text, NameLog* log);
/// One line that is neither blank nor a comment, without its body.
Result<Statement> readStatement(QStringView line, NameLog* log);

} // namespace ws::rules
