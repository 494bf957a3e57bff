#include "editor/views/source/highlighter.h"

#include "core/rules/tokens.h"
#include "core/sheet/layout.h"
#include "core/sheet/values.h"
#include "editor/views/source/keywords.h"

#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QTextBlock>

namespace ws {
namespace {

/// What a line of a sheet file passes on to the next: the property whose value may go on.
struct OpenProperty {
    int depth = 0;
    bool isRule = false;

    int packed() const { return depth * 2 + (isRule ? 1 : 0); }
    static std::optional<OpenProperty> from(int state)
    {
        return state < 0 ? std::nullopt : std::optional(OpenProperty{state / 2, state % 2 == 1});
    }
};

qsizetype firstNonBlank(const QString& line, qsizetype from)
{
    while (from < line.size() && line[from].isSpace())
        ++from;
    return from;
}

} // namespace

SourceHighlighter::SourceHighlighter(QPlainTextEdit* editor, Language language)
    : QSyntaxHighlighter(editor->document()), m_editor(editor), m_language(language)
{
}

bool SourceHighlighter::isInRule(const QTextBlock& block)
{
    const auto open = OpenProperty::from(block.userState());
    return open && open->isRule;
}

bool SourceHighlighter::continuesValue(const QTextBlock& block)
{
    const auto open = OpenProperty::from(block.previous().userState());
    return open && indentDepth(block.text()) > open->depth;
}

void SourceHighlighter::highlightBlock(const QString& line)
{
    if (m_language == Language::Sheets)
        highlightSheetLine(line);
    else if (m_language == Language::Rule)
        highlightStatement(line, 0);
    else if (m_language == Language::Walkthrough)
        highlightWalkthroughLine(line);
    else if (m_language == Language::Lua)
        highlightLua(line);
}

void SourceHighlighter::highlightSheetLine(const QString& line)
{
    setCurrentBlockState(previousBlockState());
    std::optional<OpenProperty> open = OpenProperty::from(previousBlockState());
    qsizetype valueStart = firstNonBlank(line, 0);
    if (valueStart == line.size())
        return;
    if (!open || indentDepth(line) <= open->depth) {
        const qsizetype colon = line.indexOf(u':');
        if (line[valueStart] == u'#')
            return mark(0, line.size(), Tone::Muted);
        if (colon < 0)
            return setCurrentBlockState(-1);
        const QString name = fold(line.first(colon).trimmed());
        open = {indentDepth(line), isRuleName(name)};
        setCurrentBlockState(open->packed());
        if (name == u"id" || name == u"patch")
            return mark(0, line.size(), Tone::Accent, true);
        mark(0, colon + 1, open->isRule ? Tone::Warning : Tone::Accent);
        valueStart = colon + 1;
    }
    if (open->isRule)
        highlightStatement(line, valueStart);
    else
        highlightBraces(line, valueStart);
}

void SourceHighlighter::highlightStatement(const QString& line, qsizetype start)
{
    start = firstNonBlank(line, start);
    if (QStringView(line).sliced(start).startsWith(u'#'))
        return mark(start, line.size(), Tone::Muted);
    const rules::Token first = rules::firstToken(QStringView(line).sliced(start));
    if (!ruleStatementWords().contains(first.text, Qt::CaseInsensitive))
        return;
    mark(start, first.text.size(), Tone::Keyword, true);
    qsizetype rest = start + first.text.size();
    if (!first.isOneOf({u"say", u"speak", u"choice", u"win", u"lose"}))
        return highlightExpression(line, rest);
    if (first.is(u"speak"))
        rest = firstNonBlank(line, rest) + rules::firstToken(QStringView(line).sliced(rest)).text.size();
    mark(rest, line.size(), Tone::Good);
    highlightBraces(line, rest);
}

void SourceHighlighter::highlightExpression(const QString& line, qsizetype start)
{
    using Kind = rules::Token::Kind;
    rules::Token token = rules::firstToken(QStringView(line).sliced(start));
    while (token.kind != Kind::End && !token.text.isEmpty()) {
        const qsizetype at = token.text.data() - line.data();
        const QString head = token.text.toString().section(u'.', 0, 0);
        if (token.kind == Kind::Quoted || token.kind == Kind::Unclosed)
            mark(at, token.text.size(), Tone::Good);
        else if (ruleConditionWords().contains(token.text, Qt::CaseInsensitive))
            mark(at, token.text.size(), Tone::Keyword);
        else if (token.text.front().isDigit())
            mark(at, token.text.size(), Tone::Literal);
        else if (ruleRoleWords().contains(head, Qt::CaseInsensitive))
            mark(at, head.size(), Tone::Literal);
        token = rules::firstToken(QStringView(line).sliced(at + token.text.size()));
    }
}

void SourceHighlighter::highlightBraces(const QString& line, qsizetype start)
{
    static const QRegularExpression braces(uR"(\{\{|(\{[^{}]*\}))"_s);
    for (const QRegularExpressionMatch& match : braces.globalMatch(line, start))
        mark(match.capturedStart(1), match.capturedLength(1), Tone::Literal);
}

void SourceHighlighter::highlightWalkthroughLine(const QString& line)
{
    static const QRegularExpression keyword(uR"(^\s*(expect(\s+says\b)?|seed)\b)"_s,
                                            QRegularExpression::CaseInsensitiveOption);
    const QStringView trimmed = QStringView(line).trimmed();
    if (trimmed.startsWith(u'#'))
        return mark(0, line.size(), Tone::Muted);
    if (trimmed.startsWith(u'>'))
        return mark(0, line.size(), Tone::Accent);
    const QRegularExpressionMatch match = keyword.match(line);
    if (!match.hasMatch())
        return;
    mark(0, match.capturedEnd(), Tone::Keyword, true);
    if (match.hasCaptured(2))
        mark(match.capturedEnd(), line.size(), Tone::Good);
    else
        highlightExpression(line, match.capturedEnd());
}

void SourceHighlighter::highlightLua(const QString& line)
{
    static const QRegularExpression token(
        uR"((--)?\[(=*)\[|(--.*)|("(?:[^"\\]|\\.)*"?|'(?:[^'\\]|\\.)*'?)|(\d[\w.]*)|(\w+))"_s);
    // The state is that of an open long bracket: twice its level, and one more if it is a comment.
    int open = previousBlockState();
    qsizetype at = 0;
    while (at < line.size()) {
        if (open >= 0) {
            const QString closing = u']' + QString(open / 2, u'=') + u']';
            const qsizetype found = line.indexOf(closing, at);
            const qsizetype end = found < 0 ? line.size() : found + closing.size();
            mark(at, end - at, open % 2 == 1 ? Tone::Muted : Tone::Good);
            at = end;
            open = found < 0 ? open : -1;
            continue;
        }
        const QRegularExpressionMatch match = token.match(line, at);
        if (!match.hasMatch())
            break;
        at = match.capturedEnd();
        const auto markMatch = [&](Tone tone) { mark(match.capturedStart(), match.capturedLength(), tone); };
        if (match.hasCaptured(2)) {
            open = static_cast<int>(match.capturedLength(2)) * 2 + (match.hasCaptured(1) ? 1 : 0);
            at = match.capturedStart();
        } else if (match.hasCaptured(3)) {
            markMatch(Tone::Muted);
        } else if (match.hasCaptured(4)) {
            markMatch(Tone::Good);
        } else if (match.hasCaptured(5) || match.capturedView() == u"self") {
            markMatch(Tone::Literal);
        } else if (luaKeywords().contains(match.capturedView())) {
            markMatch(Tone::Keyword);
        }
    }
    setCurrentBlockState(open);
}

void SourceHighlighter::mark(qsizetype start, qsizetype length, Tone tone, bool bold)
{
    QTextCharFormat format;
    format.setForeground(toneColor(m_editor->palette(), tone));
    if (bold)
        format.setFontWeight(QFont::Bold);
    setFormat(static_cast<int>(start), static_cast<int>(length), format);
}

} // namespace ws
