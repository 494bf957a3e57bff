#include "editor/views/source/source_edit.h"

#include "editor/pickers/completer.h"
#include "editor/pickers/value_field.h"
#include "editor/views/source/completion.h"
#include "editor/views/source/highlighter.h"
#include "editor/workbench/workbench.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QFontDatabase>
#include <QPainter>
#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QStringListModel>
#include <QTextBlock>
#include <QToolTip>
#include <algorithm>

namespace ws {

class SourceEdit::Gutter : public QWidget {
public:
    explicit Gutter(SourceEdit* editor) : QWidget(editor), m_editor(*editor) {}

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.fillRect(rect(), palette().base());
        for (QTextBlock block = m_editor.firstVisibleBlock(); block.isValid(); block = block.next()) {
            const QRectF area = m_editor.blockBoundingGeometry(block).translated(m_editor.contentOffset());
            if (area.top() > height())
                break;
            const int line = block.blockNumber() + 1;
            painter.setPen(m_editor.colorOfLine(line));
            painter.drawText(QRectF(0, area.top(), width() - 10, area.height()), Qt::AlignRight,
                             QString::number(line));
        }
    }

private:
    SourceEdit& m_editor;
};

SourceEdit::SourceEdit(Workbench& workbench, Language language, QWidget* parent)
    : QPlainTextEdit(parent), m_workbench(workbench), m_language(language), m_gutter(new Gutter(this)),
      m_offered(new QStringListModel(this)), m_completer(makeCompleter(this, m_offered))
{
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setPointSizeF(font().pointSizeF());
    setFont(fixed);
    setTabStopDistance(4 * fontMetrics().horizontalAdvance(u' '));
    setUndoRedoEnabled(false);
    watchSettling(this, [] {}, [] { return false; });
    new SourceHighlighter(this, language);

    connect(m_completer, qOverload<const QString&>(&QCompleter::activated), this,
            &SourceEdit::insertCompletion);

    connect(this, &QPlainTextEdit::blockCountChanged, this, &SourceEdit::layOutGutter);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, &SourceEdit::markLines);
    // Highlighting counts as a change of the text too, but leaves it as it was.
    connect(this, &QPlainTextEdit::textChanged, this, [this] {
        const QString now = text();
        if (std::exchange(m_lastText, now) != now && !m_showing)
            emit edited();
    });
    layOutGutter();
}

QString SourceEdit::text() const
{
    return typedText(*document());
}

void SourceEdit::showText(const QString& text)
{
    const QString old = this->text();
    if (old == text)
        return;
    const QScopedValueRollback showing(m_showing, true);
    const qsizetype head =
        std::mismatch(old.begin(), old.end(), text.begin(), text.end()).first - old.begin();
    const qsizetype tail =
        std::mismatch(old.rbegin(), old.rend() - head, text.rbegin(), text.rend() - head).first -
        old.rbegin();
    QTextCursor cursor(document());
    cursor.setPosition(static_cast<int>(head));
    cursor.setPosition(static_cast<int>(old.size() - tail), QTextCursor::KeepAnchor);
    cursor.insertText(text.sliced(head, text.size() - head - tail));
    if (old.isEmpty())
        moveCursor(QTextCursor::Start);
    else if (hasFocus())
        setTextCursor(cursor);
}

QColor SourceEdit::colorOfLine(int line) const
{
    return toneColor(palette(), m_linesInError.contains(line) ? Tone::Error
                                : m_problems.contains(line)   ? Tone::Warning
                                                              : Tone::Muted);
}

void SourceEdit::setProblems(const std::vector<Diagnostic>& problems)
{
    m_problems.clear();
    m_linesInError.clear();
    for (const Diagnostic& problem : problems) {
        const int line = qMax(1, problem.where.line);
        QString& messages = m_problems[line];
        messages += (messages.isEmpty() ? QString() : u"\n"_s) + problem.message;
        if (problem.severity == Severity::Error)
            m_linesInError.insert(line);
    }
    markLines();
    viewport()->update();
    m_gutter->update();
}

void SourceEdit::goToLine(int line)
{
    setTextCursor(QTextCursor(document()->findBlockByNumber(qBound(1, line, blockCount()) - 1)));
    centerCursor();
}

bool SourceEdit::event(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange) {
        if (auto* highlighter = document()->findChild<QSyntaxHighlighter*>())
            highlighter->rehighlight();
    }
    if (event->type() != QEvent::ToolTip)
        return QPlainTextEdit::event(event);
    const QPoint point = static_cast<QHelpEvent*>(event)->globalPos();
    const int line = cursorForPosition(viewport()->mapFromGlobal(point)).blockNumber() + 1;
    QToolTip::showText(point, plainToolTip(m_problems.value(line)), this);
    return true;
}

void SourceEdit::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    QAbstractItemView* popup = m_completer->popup();
    if (popup->isVisible() && (isEnter || key == Qt::Key_Tab || key == Qt::Key_Escape)) {
        // Enter after a word that is whole already ends the line, unless the user has moved into the list.
        const int row =
            key == Qt::Key_Tab ? qMax(0, popup->currentIndex().row()) : popup->currentIndex().row();
        popup->hide();
        if (key == Qt::Key_Escape)
            return;
        if (row >= 0)
            return insertCompletion(m_offered->stringList().at(row));
    }
    if (isReadOnly())
        return QPlainTextEdit::keyPressEvent(event);
    if (key == Qt::Key_Space && event->modifiers() == Qt::ControlModifier)
        return offerCompletions(true);
    if (isEnter)
        return startNewLine();
    if (key == Qt::Key_Tab || key == Qt::Key_Backtab)
        return shiftLines(key == Qt::Key_Tab);

    QPlainTextEdit::keyPressEvent(event);
    const bool typedLetter = !event->text().isEmpty() && event->text().front().isPrint();
    if (typedLetter || (key == Qt::Key_Backspace && popup->isVisible()))
        offerCompletions(false);
    else if (key == Qt::Key_Left || key == Qt::Key_Right || key == Qt::Key_Home || key == Qt::Key_End)
        popup->hide();
}

void SourceEdit::paintEvent(QPaintEvent* event)
{
    QPlainTextEdit::paintEvent(event);
    QPainter painter(viewport());
    painter.setFont(parentWidget() ? parentWidget()->font() : font());
    const int firstLine = firstVisibleBlock().blockNumber() + 1;
    for (auto problem = std::as_const(m_problems).lowerBound(firstLine); problem != m_problems.cend();
         ++problem) {
        QTextCursor end(document()->findBlockByNumber(qMin(problem.key(), blockCount()) - 1));
        end.movePosition(QTextCursor::EndOfBlock);
        QRect area = cursorRect(end).translated(24, 0);
        if (area.top() > viewport()->height())
            break;
        area.setRight(viewport()->width() - 4);
        painter.setPen(colorOfLine(problem.key()));
        painter.drawText(
            area, Qt::AlignVCenter,
            painter.fontMetrics().elidedText(problem->simplified(), Qt::ElideRight, area.width()));
    }
}

void SourceEdit::resizeEvent(QResizeEvent* event)
{
    QPlainTextEdit::resizeEvent(event);
    layOutGutter();
}

void SourceEdit::layOutGutter()
{
    const int width = fontMetrics().horizontalAdvance(QString::number(qMax(blockCount(), 10))) + 18;
    setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(QRect(contentsRect().topLeft(), QSize(width, contentsRect().height())));
}

void SourceEdit::markLines()
{
    QList<QTextEdit::ExtraSelection> marks;
    const auto mark = [&](const QTextBlock& block, QColor color) {
        color.setAlpha(22);
        for (int line = 0; block.isValid() && line < qMax(1, block.layout()->lineCount()); ++line) {
            QTextEdit::ExtraSelection selection{QTextCursor(block), {}};
            if (line > 0)
                selection.cursor.setPosition(block.position() + block.layout()->lineAt(line).textStart());
            selection.format.setBackground(color);
            selection.format.setProperty(QTextFormat::FullWidthSelection, true);
            marks.append(selection);
        }
    };
    mark(textCursor().block(), toneColor(palette(), Tone::Muted));
    for (const int line : m_problems.keys().mid(0, 200))
        mark(document()->findBlockByNumber(line - 1), colorOfLine(line));
    setExtraSelections(marks);
}

void SourceEdit::offerCompletions(bool evenIfEmpty)
{
    const Completions found = completionsAt(*m_workbench.document().world(), m_language, textCursor());
    const bool isWanted = evenIfEmpty || (!found.typed.isEmpty() && found.words != QStringList{found.typed});
    if (!isWanted || found.words.isEmpty())
        return m_completer->popup()->hide();
    m_offered->setStringList(found.words);
    QRect area = cursorRect().translated(viewport()->x() - fontMetrics().horizontalAdvance(found.typed), 0);
    area.setWidth(m_completer->popup()->sizeHintForColumn(0) + 40);
    m_completer->complete(area);
    m_completer->popup()->setCurrentIndex(evenIfEmpty ? m_completer->completionModel()->index(0, 0)
                                                      : QModelIndex());
}

void SourceEdit::insertCompletion(const QString& completion)
{
    QTextCursor cursor = textCursor();
    const QString typed = completionsAt(*m_workbench.document().world(), m_language, cursor).typed;
    const bool isName = m_language == Language::Sheets && !cursor.block().text().contains(u':') &&
                        !SourceHighlighter::continuesValue(cursor.block()) && !completion.endsWith(u'.');
    cursor.setPosition(cursor.position() - static_cast<int>(typed.size()), QTextCursor::KeepAnchor);
    cursor.insertText(isName ? completion + u": "_s : completion);
}

void SourceEdit::startNewLine()
{
    static const QRegularExpression indent(uR"(^\s*)"_s);
    static const QRegularExpression opensRuleBlock(uR"(^\s*(if|else|choice)\b|^[\w.-]+:\s*$)"_s);
    static const QRegularExpression opensLuaBlock(uR"((\b(then|do|else|repeat)|\{|\bfunction\b.*\))\s*$)"_s);
    QTextCursor cursor = textCursor();
    const QString before = cursor.block().text().left(cursor.positionInBlock());
    QString lead = indent.match(before).captured();
    if (m_language == Language::Lua && opensLuaBlock.match(before).hasMatch())
        lead += u"  "_s;
    else if ((m_language == Language::Rule ||
              (m_language == Language::Sheets && SourceHighlighter::isInRule(cursor.block()))) &&
             opensRuleBlock.match(before).hasMatch())
        lead += u"    "_s;
    cursor.insertText(u'\n' + lead);
    ensureCursorVisible();
}

void SourceEdit::shiftLines(bool deeper)
{
    const QString step(m_language == Language::Lua ? 2 : 4, u' ');
    QTextCursor cursor = textCursor();
    if (deeper && !cursor.hasSelection())
        return cursor.insertText(step);
    const int last =
        document()->findBlock(cursor.selectionEnd() - (cursor.hasSelection() ? 1 : 0)).blockNumber();
    cursor.beginEditBlock();
    for (QTextBlock block = document()->findBlock(cursor.selectionStart());
         block.isValid() && block.blockNumber() <= last; block = block.next()) {
        QTextCursor start(block);
        if (deeper) {
            start.insertText(step);
        } else if (block.text().startsWith(u'\t')) {
            start.deleteChar();
        } else {
            for (qsizetype removed = 0; removed < step.size() && block.text().startsWith(u' '); ++removed)
                start.deleteChar();
        }
    }
    cursor.endEditBlock();
}

} // namespace ws
