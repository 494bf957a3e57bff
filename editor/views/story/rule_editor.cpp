#include "editor/views/story/rule_editor.h"

#include "editor/authoring/check/check.h"
#include "editor/edits/objects.h"
#include "editor/views/source/source_edit.h"
#include "editor/views/story/event_dialog.h"
#include "editor/views/story/steps_page.h"
#include "editor/workbench/colors.h"
#include "editor/workbench/controls.h"
#include "editor/workbench/workbench.h"

#include <QLabel>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QStackedWidget>
#include <QTabBar>
#include <QVBoxLayout>
#include <algorithm>

namespace ws::story {
namespace {

/// The base from which the object has this rule, or nothing if it is its own.
Id giverOf(const Definition& definition, const Id& owner, const QString& rule)
{
    const Stated stated = definition.stated(owner, rule);
    const Id source = stated ? definition.currentId(stated.source->sheet().id) : owner;
    return source == owner ? Id() : source;
}

void addVerbIfNew(Edit& edit, const QString& rule)
{
    const QString verb = rule.section(u'.', 1, 1);
    const bool isOfVerb = rule.startsWith(u"on.") || rule.startsWith(u"after.");
    if (isOfVerb && verb != u"any" && !edit.document().definition().vocabulary().verb(verb)) {
        edit.setText(
            freePath(*edit.document().world(), u"verbs/%1.oi"_s.arg(verb)),
            writeSheet(
                {{u"id"_s, verb}, {u"base"_s, u"verb"_s}, {u"words"_s, QString(verb).replace(u'-', u' ')}}));
    }
}

/// Giving moves nothing by itself, so a rule for a particular gift starts with the step that does.
QString firstStepOf(const Definition& definition, const Id& owner, const QString& rule)
{
    if (!rule.startsWith(u"on.give.") || definition.kind(owner) != Kind::Npc)
        return {};
    const Id gift = rule.section(u'.', 2);
    const bool isOneThing = definition.contains(gift) && definition.heirs(gift).empty();
    return u"move %1 to self"_s.arg(isOneThing ? gift : u"noun"_s);
}

} // namespace

RuleEditor::RuleEditor(Workbench& workbench, const Id& owner, QWidget* parent)
    : QWidget(parent), m_workbench(workbench), m_owner(owner)
{
    setWindowIcon(icon(u"lightning"_s));
    auto* splitter = new QSplitter;
    splitter->addWidget(makeRuleList());
    splitter->addWidget(makeRulePane());
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({190, 600});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 0);
    layout->addWidget(splitter);
    setFocusProxy(m_steps);
    connect(&workbench.document(), &Document::changed, this, &RuleEditor::follow);
    refresh();
}

const Definition& RuleEditor::definition() const
{
    return m_workbench.document().definition();
}

QWidget* RuleEditor::makeRuleList()
{
    m_rules = new QListWidget;
    m_rules->setObjectName("rules");
    m_rules->setAccessibleName(tr("Rules"));
    m_rules->setWordWrap(true);
    m_rules->setTextElideMode(Qt::ElideNone);
    m_rules->setSpacing(2);
    m_rules->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(m_rules, &QListWidget::currentRowChanged, this, [this] {
        m_rule = m_rules->currentIndex().data(Qt::UserRole).toString();
        showCurrentRule();
    });
    auto* side = new QWidget;
    auto* layout = new QVBoxLayout(side);
    layout->setContentsMargins(0, 0, 0, 6);
    const auto addButton = [&](const QString& iconName, const QString& text, void (RuleEditor::*run)()) {
        auto* button = new QPushButton(icon(iconName), text);
        connect(button, &QPushButton::clicked, this, run);
        layout->addWidget(button);
        return button;
    };
    addButton(u"plus-lg"_s, tr("New Rule…"), &RuleEditor::addRule);
    layout->addWidget(m_rules);
    m_changer = addButton(u"pencil"_s, tr("Change Event…"), &RuleEditor::chooseOtherEvent);
    m_remover = addButton(u"trash"_s, tr("Delete Rule"), &RuleEditor::removeRule);
    return side;
}

QWidget* RuleEditor::makeRulePane()
{
    m_title = makePlainLabel();
    m_title->setWordWrap(true);
    QFont heading = m_title->font();
    heading.setBold(true);
    heading.setPointSizeF(heading.pointSizeF() * 1.2);
    m_title->setFont(heading);
    m_help = makePlainLabel();
    m_help->setWordWrap(true);
    setTone(m_help, Tone::Muted);
    m_eventProblem = makePlainLabel();
    m_eventProblem->setObjectName("event-problem");
    m_eventProblem->setWordWrap(true);
    setTone(m_eventProblem, Tone::Error);
    m_toSource = new QPushButton(tr("Edit the Original"));
    connect(m_toSource, &QPushButton::clicked, this, [this] {
        emit m_workbench.navigator().ruleRequested(giverOf(definition(), m_owner, m_rule), m_rule);
    });

    m_steps = new StepsPage(m_workbench, m_owner);
    m_text = new SourceEdit(m_workbench, Language::Rule);
    m_pages = new QStackedWidget;
    m_pages->addWidget(m_steps);
    m_pages->addWidget(m_text);
    m_modes = new QTabBar;
    m_modes->setObjectName("rule-modes");
    m_modes->setDrawBase(false);
    m_modes->addTab(tr("Steps"));
    m_modes->addTab(tr("Text"));
    connect(m_modes, &QTabBar::currentChanged, this, [this](int page) {
        m_pages->setCurrentIndex(page);
        m_pages->currentWidget()->setFocus();
    });
    connect(m_steps, &StepsPage::edited, this, &RuleEditor::write);
    connect(m_text, &SourceEdit::edited, this, [this] {
        const QScopedValueRollback typing(m_isTyping, true);
        write(m_text->text(), tr("Type Rule"), u"text"_s);
    });

    auto* top = new QHBoxLayout;
    top->addWidget(m_title, 1);
    top->addWidget(m_toSource);
    auto* pane = new QWidget;
    auto* layout = new QGridLayout(pane);
    layout->setContentsMargins(4, 0, 0, 0);
    layout->addLayout(top, 0, 0, 1, 2);
    layout->addWidget(m_eventProblem, 1, 0, 1, 2);
    layout->addWidget(m_help, 2, 0);
    layout->addWidget(m_modes, 2, 1, Qt::AlignRight | Qt::AlignBottom);
    layout->addWidget(m_pages, 3, 0, 1, 2);
    layout->setRowStretch(3, 1);
    layout->setColumnStretch(0, 1);
    return pane;
}

bool RuleEditor::hasRules() const
{
    return m_rules->count() > 0;
}

void RuleEditor::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void RuleEditor::follow(const DocumentChange& change)
{
    if (!definition().contains(m_owner))
        deleteLater();
    else if (isVisible() || change.objects.contains(m_owner))
        refresh();
}

void RuleEditor::refresh()
{
    setWindowTitle(tr("Rules: %1").arg(displayName(definition(), m_owner)));
    QStringList names = definition().statedNames(m_owner);
    names.removeIf([](const QString& name) { return !isRuleName(name); });
    if (!names.contains(m_rule)) {
        const auto own = std::ranges::find_if(
            names, [this](const QString& name) { return giverOf(definition(), m_owner, name).isEmpty(); });
        m_rule = own == names.end() ? names.value(0) : *own;
    }
    const QSignalBlocker quiet(m_rules);
    while (m_rules->count() > names.size())
        delete m_rules->takeItem(m_rules->count() - 1);
    for (int row = 0; row < names.size(); ++row) {
        QListWidgetItem* item = row < m_rules->count() ? m_rules->item(row) : new QListWidgetItem(m_rules);
        item->setText(eventTitle(definition(), definition().kind(m_owner), names[row]));
        item->setData(Qt::UserRole, names[row]);
        item->setToolTip(plainToolTip(names[row]));
        const bool isOwn = giverOf(definition(), m_owner, names[row]).isEmpty();
        item->setData(Qt::ForegroundRole, isOwn ? QVariant() : toneColor(palette(), Tone::Muted));
    }
    m_rules->setCurrentRow(static_cast<int>(names.indexOf(m_rule)));
    showCurrentRule();
}

void RuleEditor::showCurrentRule()
{
    const bool exists = !m_rule.isEmpty();
    const Id giver = giverOf(definition(), m_owner, m_rule);
    m_pages->setEnabled(exists);
    m_modes->setEnabled(exists);
    m_changer->setEnabled(exists && giver.isEmpty());
    m_remover->setEnabled(exists && giver.isEmpty());
    m_toSource->setVisible(!giver.isEmpty());
    m_title->setText(exists ? eventTitle(definition(), definition().kind(m_owner), m_rule)
                            : tr("No rules yet"));
    m_help->setText(
        !exists ? tr("A rule says what happens when the player does something. Start with “New Rule”.")
        : giver.isEmpty() ? eventHelp(m_rule)
                          : tr("Inherited from %1. A change here gives this object a rule of its own.")
                                .arg(displayName(definition(), giver)));

    const World& world = *m_workbench.document().world();
    const QString eventProblem = exists ? problemWithEvent(world, m_owner, m_rule) : QString();
    m_eventProblem->setText(tr("Use “Change Event” to mend this: %1").arg(eventProblem));
    m_eventProblem->setVisible(!eventProblem.isEmpty());

    // A sheet trims a value, which must not pull a new line or a space from under the cursor.
    const QString text = definition().value(m_owner, m_rule);
    if (!m_isTyping)
        m_text->showText(text);
    std::vector<Diagnostic> inText;
    for (const Problem& problem : checkRule(world, m_owner, m_rule, m_text->text()))
        ++inText.emplace_back(problem.diagnostic).where.line;
    m_text->setProblems(inText);
    QMap<int, QString> inSteps;
    for (const Problem& problem : checkRule(world, m_owner, m_rule, text))
        inSteps.insert(problem.diagnostic.where.line, problem.diagnostic.message);
    m_steps->showRule(text, inSteps, std::exchange(m_shownRule, m_rule) == m_rule);
}

void RuleEditor::write(const QString& text, const QString& label, const QString& mergeKey)
{
    Edit edit(m_workbench.document(), label,
              mergeKey.isEmpty() ? mergeKey : QStringList{m_owner, m_rule, mergeKey}.join(u' '));
    edit.setProperty(m_owner, QString(m_rule), text);
    edit.commit();
}

void RuleEditor::openRule(const QString& name)
{
    if (!definition().stated(m_owner, name)) {
        Edit edit(m_workbench.document(), tr("New Rule"));
        addVerbIfNew(edit, name);
        edit.setProperty(m_owner, name, firstStepOf(definition(), m_owner, name));
        edit.commit();
    }
    m_rule = name;
    refresh();
    m_pages->currentWidget()->setFocus();
}

void RuleEditor::addRule()
{
    EventDialog dialog(m_workbench, m_owner, {}, this);
    if (dialog.exec() == QDialog::Accepted)
        openRule(dialog.ruleName());
}

void RuleEditor::chooseOtherEvent()
{
    const QString old = m_rule;
    EventDialog dialog(m_workbench, m_owner, old, this);
    const bool isAccepted = dialog.exec() == QDialog::Accepted;
    const Stated stated = definition().stated(m_owner, old);
    if (!isAccepted || !stated || dialog.ruleName() == old)
        return;
    const SheetRef sheet = *stated.source;
    Edit edit(m_workbench.document(), tr("Change Event"));
    const QString text = m_workbench.document().text(sheet.file->path).valueOr({});
    edit.setText(sheet.file->path, withPropertyRenamed(text, sheet.index, old, dialog.ruleName()));
    addVerbIfNew(edit, dialog.ruleName());
    edit.commit();
    openRule(dialog.ruleName());
}

void RuleEditor::removeRule()
{
    Edit edit(m_workbench.document(), tr("Delete Rule"));
    edit.removeProperty(m_owner, QString(m_rule));
    edit.commit();
}

} // namespace ws::story
