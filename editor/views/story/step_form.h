#pragma once

#include "editor/views/story/blank_fields.h"

class QLabel;

namespace ws::story {

/// The blanks of one step. It passes on only lines that can be read, and says what is wrong with others.
class StepForm : public QWidget {
    Q_OBJECT

public:
    StepForm(Workbench& workbench, const Id& self, const rules::Statement& statement,
             QWidget* parent = nullptr);

    /// Whether it was made for this statement, or last gave it.
    bool shows(const rules::Statement& statement) const;
    void setProblem(const QString& problem);
    /// Puts the cursor in the blank that most needs filling in.
    void startEditing();

signals:
    void edited(const QString& line, bool isTyping);

private:
    void review(bool isTyping);

    Filled m_shown;
    BlankFields* m_blanks;
    QLabel* m_problem;
    QString m_problemOfLine;
};

} // namespace ws::story
