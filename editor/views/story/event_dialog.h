#pragma once

#include "core/world/schema.h"

#include <QDialog>

class QCheckBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QListWidget;

namespace ws {
class ReferenceField;
class Workbench;
} // namespace ws

namespace ws::story {

/// Asks when a rule should run.
class EventDialog : public QDialog {
    Q_OBJECT

public:
    /// `current` is the property of a rule whose event is being changed, or empty for a new one.
    EventDialog(Workbench& workbench, const Id& owner, const QString& current, QWidget* parent);

    /// Such as `on.give.coin`; empty while the answer is incomplete.
    QString ruleName() const;

private:
    void listEvents();
    void choose(const QString& name);
    void review();
    QString chosenEvent() const;

    Workbench& m_workbench;
    Id m_owner;
    Kind m_kind;
    QString m_current;
    QListWidget* m_events;
    QFormLayout* m_form;
    QLineEdit* m_name;
    ReferenceField* m_word;
    QCheckBox* m_after;
    QLabel* m_summary;
    QPushButton* m_accept;
};

} // namespace ws::story
