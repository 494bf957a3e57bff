#include "editor/views/story/condition_field.h"

#include "core/rules/parse.h"
#include "editor/views/story/blank_fields.h"
#include "editor/workbench/workbench.h"

#include <QCheckBox>
#include <QComboBox>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>
#include <QVBoxLayout>
#include <algorithm>

namespace ws::story {
namespace {

using TestKind = rules::Expression::Kind;

} // namespace

ConditionField::ConditionField(Workbench& workbench, const Id& self, QWidget* parent)
    : ValueField(parent), m_workbench(workbench), m_self(self), m_joint(new QComboBox),
      m_layout(new QVBoxLayout)
{
    m_joint->setObjectName("joint");
    m_joint->addItem(tr("All of these are so"), u" and "_s);
    m_joint->addItem(tr("Any of these is so"), u" or "_s);
    connect(m_joint, &QComboBox::activated, this, &ConditionField::settle);

    auto* adder = new QPushButton(icon(u"plus"_s), tr("Add Condition"));
    auto* menu = new QMenu(adder);
    for (const Form& form : testForms()) {
        menu->addAction(form.title, this, [this, &form] {
            insertRow(m_rows.size(), false, initially(form));
            settle();
        });
    }
    menu->addSeparator();
    menu->addAction(tr("A group of conditions"), this, [this] {
        const QString joint = m_joint->itemData(1 - m_joint->currentIndex()).toString();
        addRow(*rules::parseCondition(
            QString(initially(testForms()[0]).text() + joint + initially(testForms()[1]).text())));
        settle();
    });
    adder->setMenu(menu);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_joint, 0, Qt::AlignLeft);
    layout->addLayout(m_layout);
    layout->addWidget(adder, 0, Qt::AlignLeft);
}

QString ConditionField::value() const
{
    QStringList parts;
    for (const Row& row : m_rows) {
        const QString text = row.test ? row.test->filled().text() : u"(%1)"_s.arg(row.group->value());
        parts << (row.negated->isChecked() ? u"not "_s + text : text);
    }
    return parts.join(m_joint->currentData().toString());
}

void ConditionField::setValue(const QString& value)
{
    if (const Result<rules::Expression> condition = rules::parseCondition(value))
        showCondition(*condition);
}

void ConditionField::showCondition(const rules::Expression& condition)
{
    while (!m_rows.isEmpty())
        removeRow(0);
    m_joint->setCurrentIndex(condition.kind == TestKind::Or ? 1 : 0);
    if (condition.kind != TestKind::And && condition.kind != TestKind::Or) {
        addRow(condition);
        return;
    }
    for (const rules::Expression& operand : condition.operands)
        addRow(operand);
}

void ConditionField::addRow(const rules::Expression& condition)
{
    const bool isNegated = condition.kind == TestKind::Not;
    const rules::Expression& inner = isNegated ? condition.operands.front() : condition;
    insertRow(m_rows.size(), isNegated, isGroup(inner) ? Filled() : fillingOf(inner), inner);
}

void ConditionField::insertRow(qsizetype index, bool isNegated, const Filled& test,
                               const rules::Expression& group)
{
    Row row{.widget = new QWidget, .negated = new QCheckBox(tr("Not"))};
    auto* layout = new QHBoxLayout(row.widget);
    layout->setContentsMargins({});
    layout->addWidget(row.negated);
    row.negated->setChecked(isNegated);
    connect(row.negated, &QCheckBox::clicked, this, &ConditionField::settle);
    if (test.form) {
        auto* kinds = new QComboBox;
        kinds->setObjectName("test");
        kinds->setMinimumWidth(fontMetrics().height() * 4); // In a narrow window, the blanks need the room.
        for (const Form& form : testForms())
            kinds->addItem(form.title);
        kinds->setCurrentIndex(static_cast<int>(test.form - testForms().data()));
        connect(kinds, &QComboBox::activated, this, [this, row, shown = kinds->currentIndex()](int chosen) {
            if (chosen == shown)
                return;
            const qsizetype at = indexOf(row.widget);
            insertRow(at + 1, row.negated->isChecked(), initially(testForms()[chosen]));
            removeRow(at);
            settle();
        });
        layout->addWidget(kinds);
        row.test = new BlankFields(m_workbench, m_self, test, row.widget);
        for (ValueField* field : row.test->fields())
            layout->addWidget(field, field->findChild<QComboBox*>() ? 0 : 1);
        connect(row.test, &BlankFields::edited, this, &ConditionField::settle);
    } else {
        auto* frame = new QFrame;
        frame->setFrameShape(QFrame::StyledPanel);
        row.group = new ConditionField(m_workbench, m_self);
        row.group->showCondition(group);
        (new QVBoxLayout(frame))->addWidget(row.group);
        layout->addWidget(frame, 1);
        connect(row.group, &ValueField::edited, this, &ConditionField::settle);
    }
    auto* remover = new QToolButton;
    remover->setIcon(icon(u"x-lg"_s));
    remover->setText(tr("Remove Condition"));
    remover->setToolTip(remover->text());
    remover->setAutoRaise(true);
    connect(remover, &QToolButton::clicked, this, [this, widget = row.widget] {
        removeRow(indexOf(widget));
        settle();
    });
    layout->addWidget(remover);
    row.remover = remover;
    m_rows.insert(index, row);
    m_layout->insertWidget(static_cast<int>(index), row.widget);
    rowsChanged();
    if (row.test && isVisible())
        row.test->fields().front()->setFocus();
}

void ConditionField::removeRow(qsizetype index)
{
    const Row row = m_rows.takeAt(index);
    m_layout->removeWidget(row.widget);
    row.widget->hide();
    row.widget->deleteLater();
    rowsChanged();
}

qsizetype ConditionField::indexOf(const QWidget* row) const
{
    return std::ranges::find(m_rows, row, &Row::widget) - m_rows.begin();
}

void ConditionField::rowsChanged()
{
    m_joint->setVisible(m_rows.size() > 1);
    for (const Row& row : std::as_const(m_rows))
        row.remover->setEnabled(m_rows.size() > 1);
    setFocusProxy(!m_rows.isEmpty() && m_rows.front().test ? m_rows.front().test->fields().front() : nullptr);
}

void ConditionField::settle()
{
    emit edited(value());
}

} // namespace ws::story
