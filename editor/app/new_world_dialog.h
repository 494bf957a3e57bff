#pragma once

#include "editor/authoring/create/new_world.h"

#include <QDialog>

class QButtonGroup;
class QLabel;
class QLineEdit;

namespace ws {

struct TemplateChoice {
    WorldTemplate worldTemplate;
    QString iconName;
    QString title;
    QString explanation;
};
QList<TemplateChoice> templateChoices();

/// Asks for a name, a template and a folder. Once it is accepted, the world is there.
class NewWorldDialog : public QDialog {
    Q_OBJECT

public:
    NewWorldDialog(QWidget* parent, WorldTemplate worldTemplate);

    QString folder() const;
    void accept() override;

private:
    void showOutcome();

    QLineEdit* m_name;
    QLineEdit* m_parentFolder;
    QButtonGroup* m_templates;
    QLabel* m_outcome;
};

} // namespace ws
