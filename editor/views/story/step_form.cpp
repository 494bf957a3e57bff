#include "editor/views/story/step_form.h"

#include "core/rules/parse.h"
#include "editor/pickers/reference_field.h"
#include "editor/workbench/colors.h"
#include "editor/workbench/controls.h"

#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace ws::story {
namespace {

QLabel* tonedLabel(const QString& text, Tone tone)
{
    QLabel* label = makePlainLabel(text);
    label->setWordWrap(true);
    setTone(label, tone);
    return label;
}

} // namespace

StepForm::StepForm(Workbench& workbench, const Id& self, const rules::Statement& statement, QWidget* parent)
    : QWidget(parent), m_shown(fillingOf(statement)),
      m_blanks(new BlankFields(workbench, self, m_shown, this)), m_problem(tonedLabel({}, Tone::Error))
{
    const Form& form = *m_shown.form;
    auto* layout = new QFormLayout(this);
    auto* title = new QLabel(form.title);
    QFont bold = title->font();
    bold.setBold(true);
    title->setFont(bold);
    auto* heading = new QHBoxLayout;
    heading->addWidget(title, 0, Qt::AlignTop);
    heading->addWidget(tonedLabel(form.help, Tone::Muted), 1);
    layout->addRow(heading);
    for (qsizetype index = 0; index < m_blanks->fields().size(); ++index) {
        if (const QString& label = form.blanks[index].label; label.isEmpty())
            layout->addRow(m_blanks->fields()[index]);
        else
            layout->addRow(label, m_blanks->fields()[index]);
    }
    m_problem->setObjectName("step-problem");
    layout->addRow(m_problem);
    connect(m_blanks, &BlankFields::edited, this, &StepForm::review);
}

bool StepForm::shows(const rules::Statement& statement) const
{
    const Filled filled = fillingOf(statement);
    return filled.form == m_shown.form && filled.values == m_shown.values;
}

void StepForm::setProblem(const QString& problem)
{
    m_problemOfLine = problem;
    m_problem->setText(problem);
}

void StepForm::startEditing()
{
    const QList<ValueField*>& fields = m_blanks->fields();
    if (fields.isEmpty())
        return;
    ValueField* field =
        m_shown.form->blanks.back().type == Blank::Type::Text ? fields.back() : fields.front();
    field->setFocus();
    if (auto* line = qobject_cast<QLineEdit*>(focusWidget())) {
        line->selectAll();
        // A new step names its own object, which is only a guess.
        if (auto* reference = qobject_cast<ReferenceField*>(line->parentWidget()))
            QMetaObject::invokeMethod(reference, &LineField::offerSuggestions, Qt::QueuedConnection);
    }
}

void StepForm::review(bool isTyping)
{
    const QString line = m_blanks->filled().text();
    // After an `if`, so that an `else` can be read too.
    const rules::Rule rule = rules::parseRule(QString(u"if a.b\n"_s + line));
    const bool wasInvalid = m_shown.form->key == u"invalid";
    if (rule.statements.size() < 2)
        return;
    if (!rule.errors.empty() && !wasInvalid) {
        m_problem->setText(tr("Not changed yet: %1.").arg(rule.errors.front().message));
        return;
    }
    m_problem->setText(m_problemOfLine);
    if (const Filled read = fillingOf(rule.statements.back()); read.form == m_shown.form)
        m_shown = read;
    emit edited(line, isTyping);
}

} // namespace ws::story
