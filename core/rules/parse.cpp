#include "core/rules/parse.h"

#include "core/files/limits.h"
#include "core/files/text_file.h"
#include "core/rules/reader.h"
#include "core/rules/write.h"
#include "core/sheet/layout.h"

#include <algorithm>
#include <tuple>

namespace ws::rules {
namespace {

constexpr int tabWidth = 4;

struct RuleLine {
    QStringView text;
    int indent = 0;

    bool isRemark() const { return text.isEmpty() || text.startsWith(u'#'); }
};

std::vector<RuleLine> linesOf(QStringView text)
{
    std::vector<RuleLine> lines;
    for (const QStringView line : splitLines(text))
        lines.push_back({line.trimmed(), line.trimmed().isEmpty() ? 0 : indentDepth(line)});
    // A comment or blank line never ends the body that goes on after it.
    for (size_t i = lines.size(); i > 1; --i) {
        if (RuleLine& line = lines[i - 2]; line.isRemark())
            line.indent = std::max(line.indent, lines[i - 1].indent);
    }
    return lines;
}

class BlockReader {
    using Kind = Statement::Kind;

public:
    BlockReader(QStringView text, NameLog* log) : m_lines(linesOf(text)), m_log(log) {}

    Rule read()
    {
        Block statements = block(-1, 0);
        return {std::move(statements), std::move(m_errors)};
    }

private:
    bool nextIsDeeperThan(int indent) const
    {
        return m_next < m_lines.size() && m_lines[m_next].indent > indent;
    }

    Block block(int outerIndent, int depth)
    {
        Block statements;
        std::optional<int> indent;
        Kind previous = Kind::Blank;
        while (nextIsDeeperThan(outerIndent)) {
            const int number = static_cast<int>(m_next);
            const RuleLine line = m_lines[m_next++];
            if (line.isRemark()) {
                statements.push_back(remark(line.text, number));
                continue;
            }
            if (!indent || (depth == 0 && line.indent < *indent))
                indent = line.indent;
            Statement statement = head(line, number, *indent, previous);
            if (takesBody(statement.kind) || statement.kind == Kind::Invalid)
                statement.body =
                    depth < limits::ruleNesting ? block(line.indent, depth + 1) : tooDeep(line.indent);
            previous = statement.kind;
            statements.push_back(std::move(statement));
        }
        return statements;
    }

    static Statement remark(QStringView text, int number)
    {
        if (text.isEmpty())
            return {.kind = Kind::Blank, .line = number};
        return {.kind = Kind::Comment,
                .text = text.sliced(text.startsWith(u"# ") ? 2 : 1).toString(),
                .line = number};
    }

    Statement head(const RuleLine& line, int number, int blockIndent, Kind previous)
    {
        Result<Statement> statement = readStatement(line.text, m_log);
        const bool isElse = statement && (statement->kind == Kind::Else || statement->kind == Kind::ElseIf);
        if (!statement) {
            m_errors.push_back({number, statement.error()});
        } else if (line.indent != blockIndent) {
            m_errors.push_back(
                {number,
                 line.indent > blockIndent
                     ? Tr::tr(
                           "this line is indented, but only 'if', 'else' and 'choice' have lines under them")
                     : Tr::tr("this line's indentation matches no line above it")});
        } else if (isElse && previous != Kind::If && previous != Kind::ElseIf) {
            // After a broken line, which may be the `if`, one error is enough.
            if (previous != Kind::Invalid)
                m_errors.push_back({number, Tr::tr("this 'else' follows no 'if' of the same indentation")});
        } else {
            statement->line = number;
            return std::move(*statement);
        }
        return {.kind = Kind::Invalid, .text = line.text.toString(), .line = number};
    }

    /// Keeps the lines side by side, each with its indentation in its text.
    Block tooDeep(int outerIndent)
    {
        Block kept;
        if (nextIsDeeperThan(outerIndent))
            m_errors.push_back({static_cast<int>(m_next), nestingMessage()});
        for (; nextIsDeeperThan(outerIndent); ++m_next) {
            const RuleLine& line = m_lines[m_next];
            const int indent = line.isRemark() ? 0 : std::max(0, line.indent - outerIndent - tabWidth);
            kept.push_back({.kind = Kind::Invalid,
                            .text = QString(indent, u' ') + line.text.toString(),
                            .line = static_cast<int>(m_next)});
        }
        return kept;
    }

    std::vector<RuleLine> m_lines;
    NameLog* m_log;
    size_t m_next = 0;
    std::vector<SyntaxError> m_errors;
};

Result<Expression> readWhole(QStringView text, Expression (Reader::*read)(), NameLog* log = nullptr)
{
    Reader reader(text, log);
    Expression expression = (reader.*read)();
    reader.expectEnd();
    if (reader.error())
        return Failure{*reader.error()};
    return expression;
}

} // namespace

Rule parseRule(QStringView text)
{
    return BlockReader(text, nullptr).read();
}

Result<Expression> parseCondition(QStringView text)
{
    return readWhole(text, &Reader::condition);
}

Result<Expression> parseValue(QStringView text)
{
    return readWhole(text, &Reader::value);
}

Result<Template> parseTemplate(QStringView text)
{
    return readTemplate(text, nullptr);
}

Names namesInRule(QStringView text)
{
    NameLog log{text};
    BlockReader(text, &log).read();
    return log.names;
}

Names namesInCondition(QStringView text)
{
    NameLog log{text};
    std::ignore = readWhole(text, &Reader::condition, &log);
    return log.names;
}

Names namesInTemplate(QStringView text)
{
    NameLog log{text};
    std::ignore = readTemplate(text, &log);
    return log.names;
}

} // namespace ws::rules
