#include "editor/views/source/source_view.h"

#include "editor/pickers/object_actions.h"
#include "editor/views/source/source_edit.h"
#include "editor/workbench/colors.h"
#include "editor/workbench/controls.h"
#include "editor/workbench/workbench.h"

#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QVBoxLayout>
#include <algorithm>

namespace ws {
namespace {

QString withLfEnds(QString text)
{
    return text.replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n').replace(QChar::ParagraphSeparator, u'\n');
}

/// Where in `text` the position `index` of withLfEnds(text) is.
qsizetype positionIn(const QString& text, qsizetype index)
{
    qsizetype position = 0;
    for (; index > 0; --index)
        position += QStringView(text).sliced(position).startsWith(u"\r\n") ? 2 : 1;
    return position;
}

/// `typed`, which has LF line ends, with the line ends of `old` wherever it has not changed.
QString withLineEndsOf(const QString& old, const QString& typed)
{
    const QString was = withLfEnds(old);
    if (was == old)
        return typed;
    const qsizetype head =
        std::mismatch(was.begin(), was.end(), typed.begin(), typed.end()).first - was.begin();
    const qsizetype tail =
        std::mismatch(was.rbegin(), was.rend() - head, typed.rbegin(), typed.rend() - head).first -
        was.rbegin();
    const QString lineEnd = old.contains(u"\r\n") ? u"\r\n"_s : old.contains(u'\n') ? u"\n"_s : u"\r"_s;
    return old.first(positionIn(old, head)) +
           typed.sliced(head, typed.size() - head - tail).replace(u'\n', lineEnd) +
           old.sliced(positionIn(old, was.size() - tail));
}

} // namespace

SourceView::SourceView(Workbench& workbench, const QString& path)
    : m_workbench(workbench), m_path(path), m_editor(new SourceEdit(workbench, languageOf(path))),
      m_notice(makePlainLabel()), m_find(new QLineEdit)
{
    setWindowTitle(path.section(u'/', -1));
    setWindowIcon(textFileIcon(path));
    setFocusProxy(m_editor);
    m_editor->setFrameShape(QFrame::NoFrame);
    m_notice->setWordWrap(true);
    m_notice->setMargin(8);
    setTone(m_notice, Tone::Error);
    m_find->setPlaceholderText(tr("Find in this file: Enter for the next, Esc to close"));
    QBoxLayout* layout = makeTightColumn(this);
    layout->addWidget(m_notice);
    layout->addWidget(m_editor);
    layout->addWidget(m_find);
    m_find->hide();

    connect(m_editor, &SourceEdit::edited, this, &SourceView::store);
    connect(m_find, &QLineEdit::textEdited, this, [this] { findNext(true); });
    connect(m_find, &QLineEdit::returnPressed, this, [this] { findNext(false); });
    connect(&workbench.document(), &Document::changed, this, [this](const DocumentChange& change) {
        if (!m_storing && change.paths.contains(m_path))
            load();
    });
    load();
}

void SourceView::showProblems(const std::vector<Problem>& problems)
{
    std::vector<Diagnostic> own;
    for (const Problem& problem : problems) {
        if (problem.diagnostic.where.path == m_path)
            own.push_back(problem.diagnostic);
    }
    m_editor->setProblems(own);
}

bool SourceView::event(QEvent* event)
{
    // Here it finds in this file, rather than in the whole world.
    if (event->type() == QEvent::ShortcutOverride &&
        static_cast<QKeyEvent*>(event)->matches(QKeySequence::Find)) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void SourceView::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Find)) {
        m_find->show();
        m_find->setFocus();
        m_find->selectAll();
    } else if (event->key() == Qt::Key_Escape && m_find->isVisible()) {
        m_editor->setFocus();
        m_find->hide();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void SourceView::load()
{
    const Document& document = m_workbench.document();
    const Result<QString> text = document.text(m_path);
    m_editor->setReadOnly(!text);
    m_editor->showText(withLfEnds(text.valueOr({})));
    m_notice->setHidden(static_cast<bool>(text));
    m_notice->setText(tr("%1 cannot be edited here: %2").arg(m_path, text.error()));
    if (!document.files().exists(m_path))
        deleteLater();
}

void SourceView::store()
{
    const QScopedValueRollback storing(m_storing, true);
    // Each line that is typed is a step of undo.
    const QString mergeKey = u"source %1 %2"_s.arg(m_editor->textCursor().blockNumber()).arg(m_path);
    Edit edit(m_workbench.document(), tr("Type in %1").arg(windowTitle()), mergeKey);
    edit.setText(m_path, withLineEndsOf(edit.document().text(m_path).valueOr({}), m_editor->text()));
    edit.commit();
}

void SourceView::findNext(bool fromSelectionStart)
{
    const QTextCursor cursor = m_editor->textCursor();
    const QTextDocument& text = *m_editor->document();
    QTextCursor found =
        text.find(m_find->text(), fromSelectionStart ? cursor.selectionStart() : cursor.selectionEnd());
    if (found.isNull())
        found = text.find(m_find->text());
    if (!found.isNull())
        m_editor->setTextCursor(found);
}

} // namespace ws
