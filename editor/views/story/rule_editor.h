#pragma once

#include "core/files/text.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QPushButton;
class QStackedWidget;
class QTabBar;

namespace ws {
class Definition;
class SourceEdit;
class Workbench;
struct DocumentChange;
} // namespace ws

namespace ws::story {

class StepsPage;

/// The tab with one object's rules, each shown as steps or as text.
class RuleEditor : public QWidget {
    Q_OBJECT

public:
    RuleEditor(Workbench& workbench, const Id& owner, QWidget* parent = nullptr);

    /// Makes the rule, empty, if there is none of that name.
    void openRule(const QString& name);
    /// Asks for an event.
    void addRule();
    bool hasRules() const;

protected:
    void showEvent(QShowEvent* event) override;

private:
    const Definition& definition() const;
    QWidget* makeRuleList();
    QWidget* makeRulePane();
    void follow(const DocumentChange& change);
    void refresh();
    void showCurrentRule();
    void write(const QString& text, const QString& label, const QString& mergeKey);
    void chooseOtherEvent();
    void removeRule();

    Workbench& m_workbench;
    Id m_owner;
    QString m_rule;
    QString m_shownRule;
    QListWidget* m_rules = nullptr;
    QLabel* m_title = nullptr;
    QLabel* m_help = nullptr;
    QLabel* m_eventProblem = nullptr;
    QPushButton* m_changer = nullptr;
    QPushButton* m_remover = nullptr;
    QPushButton* m_toSource = nullptr;
    QTabBar* m_modes = nullptr;
    QStackedWidget* m_pages = nullptr;
    StepsPage* m_steps = nullptr;
    SourceEdit* m_text = nullptr;
    bool m_isTyping = false;
};

} // namespace ws::story
