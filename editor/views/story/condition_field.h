#pragma once

#include "editor/pickers/value_field.h"
#include "editor/views/story/forms.h"

class QCheckBox;
class QComboBox;
class QVBoxLayout;

namespace ws {
class Workbench;
}

namespace ws::story {

class BlankFields;

/// A condition as rows of tests and nested groups, of which all or any must be so.
class ConditionField : public ValueField {
    Q_OBJECT

public:
    ConditionField(Workbench& workbench, const Id& self, QWidget* parent = nullptr);

    QString value() const override;
    void setValue(const QString& value) override;

private:
    struct Row {
        QWidget* widget = nullptr;
        QCheckBox* negated = nullptr;
        BlankFields* test = nullptr; ///< Or else a group.
        ConditionField* group = nullptr;
        QWidget* remover = nullptr;
    };

    void showCondition(const rules::Expression& condition);
    void addRow(const rules::Expression& condition);
    /// With an empty `test`, a row for `group`.
    void insertRow(qsizetype index, bool isNegated, const Filled& test, const rules::Expression& group = {});
    void removeRow(qsizetype index);
    qsizetype indexOf(const QWidget* row) const;
    void rowsChanged();
    void settle();

    Workbench& m_workbench;
    Id m_self;
    QComboBox* m_joint;
    QVBoxLayout* m_layout;
    QList<Row> m_rows;
};

} // namespace ws::story
