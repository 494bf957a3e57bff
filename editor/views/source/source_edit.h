#pragma once

#include "core/files/diagnostic.h"
#include "core/files/text.h"
#include "editor/views/source/language.h"

#include <QMap>
#include <QPlainTextEdit>
#include <QSet>

class QCompleter;
class QStringListModel;

namespace ws {

class Workbench;

/// A text editor with line numbers, highlighting, completion (while typing, or on Ctrl+Space) and problems
/// shown beside their lines. It has no undo of its own: Ctrl+Z reaches the world's history.
class SourceEdit : public QPlainTextEdit {
    Q_OBJECT

public:
    SourceEdit(Workbench& workbench, Language language, QWidget* parent = nullptr);

    /// The text as typed, with LF line ends. Unlike toPlainText(), it keeps no-break spaces.
    QString text() const;
    /// Replaces only what differs, so that the cursor and the view stay put. Does not emit edited().
    void showText(const QString& text);
    /// Their lines count from 1.
    void setProblems(const std::vector<Diagnostic>& problems);
    /// Messages by line.
    const QMap<int, QString>& problems() const { return m_problems; }
    void goToLine(int line);

signals:
    /// The user changed the text.
    void edited();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class Gutter;

    void layOutGutter();
    void markLines();
    QColor colorOfLine(int line) const;
    void offerCompletions(bool evenIfEmpty);
    void insertCompletion(const QString& completion);
    void startNewLine();
    void shiftLines(bool deeper);

    Workbench& m_workbench;
    Language m_language;
    QWidget* m_gutter;
    QStringListModel* m_offered;
    QCompleter* m_completer;
    QMap<int, QString> m_problems;
    QSet<int> m_linesInError;
    QString m_lastText;
    bool m_showing = false;
};

} // namespace ws
