#pragma once

#include "editor/views/source/language.h"
#include "editor/workbench/colors.h"

#include <QSyntaxHighlighter>

class QPlainTextEdit;

namespace ws {

class SourceHighlighter : public QSyntaxHighlighter {
public:
    SourceHighlighter(QPlainTextEdit* editor, Language language);

    /// Whether a line of a sheet file, which has been highlighted, holds a rule or continues one.
    static bool isInRule(const QTextBlock& block);
    /// Whether it continues the value of a property above it.
    static bool continuesValue(const QTextBlock& block);

protected:
    void highlightBlock(const QString& line) override;

private:
    void highlightSheetLine(const QString& line);
    void highlightStatement(const QString& line, qsizetype start);
    void highlightExpression(const QString& line, qsizetype start);
    void highlightBraces(const QString& line, qsizetype start);
    void highlightWalkthroughLine(const QString& line);
    void highlightLua(const QString& line);
    void mark(qsizetype start, qsizetype length, Tone tone, bool bold = false);

    QPlainTextEdit* m_editor;
    Language m_language;
};

} // namespace ws
