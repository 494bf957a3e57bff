#pragma once

#include "editor/panels/property_form.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace ws {

class ValueField;
class Workbench;

/// One property in the inspector. It serves one object after another, since making widgets is slow.
class PropertyRow : public QWidget {
    Q_OBJECT

public:
    PropertyRow(Workbench& workbench, const FormRow& row, QWidget* parent);

    const FormRow& row() const { return m_row; }
    ValueField* field() const { return m_field; }
    void showValue(const Id& owner, const FormValue& value);
    /// Under the field; null for none.
    void showProblem(const Diagnostic* problem);
    /// For a widget within this row that has got the focus.
    void noteFocus(QWidget* focused);
    /// What the property means, and where its value comes from.
    QString help() const;

signals:
    void revertRequested();
    void pointedAt();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void enterEvent(QEnterEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void setGrey(bool isGrey);
    QLabel* addNote(int row);

    Workbench& m_workbench;
    FormRow m_row;
    Id m_owner;
    std::optional<FormValue> m_value;
    bool m_isGrey = false;
    bool m_wasClicked = false;
    QLabel* m_label;
    ValueField* m_field;
    QToolButton* m_revert;
    QLabel* m_origin = nullptr;
    QLabel* m_problem = nullptr;
};

} // namespace ws
