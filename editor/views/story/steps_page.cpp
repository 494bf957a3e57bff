#include "editor/views/story/steps_page.h"

#include "editor/workbench/colors.h"
#include "editor/workbench/controls.h"
#include "editor/workbench/workbench.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QMenu>
#include <QScrollArea>
#include <QToolBar>
#include <QToolButton>
#include <algorithm>

namespace ws::story {

StepsPage::StepsPage(Workbench& workbench, const Id& self, QWidget* parent)
    : QSplitter(Qt::Vertical, parent), m_workbench(workbench), m_self(self), m_list(new StepList(m_outline)),
      m_formArea(new QScrollArea)
{
    auto* upper = new QWidget;
    QBoxLayout* layout = makeTightColumn(upper);
    layout->addWidget(makeTools());
    layout->addWidget(m_list);
    m_formArea->setWidgetResizable(true);
    m_formArea->setFrameShape(QFrame::NoFrame);
    m_formArea->setMinimumHeight(fontMetrics().height() * 11);
    addWidget(upper);
    addWidget(m_formArea);
    setChildrenCollapsible(false);
    setStretchFactor(0, 1);
    setSizes({1000, 1});
    setFocusProxy(m_list);

    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(m_list, &QListWidget::currentRowChanged, this, &StepsPage::showForm);
    connect(m_list, &QListWidget::clicked, this, [this] {
        if (currentRow().isEnd)
            popUpAddMenu();
    });
    connect(m_list, &QListWidget::activated, this,
            [this] { m_form ? m_form->startEditing() : popUpAddMenu(); });
    connect(m_list, &StepList::moveWanted, this, [this](int index, Outline::Gap gap) {
        change(tr("Move Step"), [&](Outline& outline) { return outline.move(index, gap); });
    });
}

QToolBar* StepsPage::makeTools()
{
    QToolBar* bar = makeToolBar(16);
    auto* menu = new QMenu(tr("Add Step"), this);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillAddMenu(*menu); });
    auto* adder = new QToolButton;
    adder->setIcon(icon(u"plus-lg"_s));
    adder->setText(menu->title());
    adder->setToolTip(tr("Adds a step after the selected one"));
    adder->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    adder->setPopupMode(QToolButton::InstantPopup);
    adder->setMenu(menu);
    bar->addWidget(adder);
    m_list->addAction(menu->menuAction());

    const auto remove = [this](int index) {
        change(tr("Delete Step"), [&](Outline& outline) {
            outline.remove(index);
            return index;
        });
    };
    const auto copy = [this](int index) { QGuiApplication::clipboard()->setText(m_outline.copy(index)); };
    const auto insert = [this](const QString& text) {
        change(tr("Add Step"), [&](Outline& outline) { return outline.insert(gapForNewStep(), text); });
    };
    bar->addAction(addStepAction(tr("Move Up"), u"arrow-up"_s, {Qt::ALT | Qt::Key_Up},
                                 [this](int index) { shift(index, true); }));
    bar->addAction(addStepAction(tr("Move Down"), u"arrow-down"_s, {Qt::ALT | Qt::Key_Down},
                                 [this](int index) { shift(index, false); }));
    bar->addAction(addStepAction(tr("Duplicate Step"), u"files"_s, {Qt::CTRL | Qt::Key_D},
                                 [this, insert](int index) { insert(m_outline.copy(index)); }));
    bar->addAction(addStepAction(tr("Delete Step"), u"trash"_s, {Qt::Key_Delete, Qt::Key_Backspace}, remove));
    addStepAction(tr("Cut Step"), u"scissors"_s, {QKeySequence::Cut}, [copy, remove](int index) {
        copy(index);
        remove(index);
    });
    addStepAction(tr("Copy Step"), u"clipboard"_s, {QKeySequence::Copy}, copy);
    addStepAction(tr("Paste Steps"), u"clipboard-plus"_s, {QKeySequence::Paste},
                  [insert](int) { insert(QGuiApplication::clipboard()->text()); });
    m_stepActions.removeLast(); // Pasting needs no step.
    return bar;
}

QAction* StepsPage::addStepAction(const QString& text, const QString& iconName,
                                  const QList<QKeySequence>& keys, const std::function<void(int)>& run)
{
    auto* action = new QAction(icon(iconName), text, this);
    action->setShortcuts(keys);
    action->setShortcutContext(Qt::WidgetShortcut);
    connect(action, &QAction::triggered, this, [this, run] { run(currentRow().gap.index); });
    m_list->addAction(action);
    m_stepActions << action;
    return action;
}

void StepsPage::fillAddMenu(QMenu& menu)
{
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    menu.clear();
    QMenu* group = &menu;
    for (const Form& form : stepForms()) {
        if (form.title.isEmpty())
            continue;
        if (form.key == u"if" || form.key == u"move" || form.key == u"win" || form.key == u"run")
            menu.addSeparator();
        if (form.group.isEmpty())
            group = &menu;
        else if (group->title() != form.group)
            group = menu.addMenu(form.group);
        std::optional<Outline::Gap> gap = gapForNewStep();
        if (form.key.startsWith(u"else"))
            gap = m_outline.gapForBranch(currentRow(), form.key == u"else" ? rules::Statement::Kind::Else
                                                                           : rules::Statement::Kind::ElseIf);
        QAction* action = group->addAction(icon(form.icon), form.title, this, [this, &form, gap] {
            change(tr("Add Step"),
                   [&](Outline& outline) { return outline.insert(*gap, initially(form).text()); });
            m_list->setFocus();
            if (m_form)
                m_form->startEditing();
        });
        action->setEnabled(gap.has_value());
    }
}

void StepsPage::popUpAddMenu()
{
    QMenu* menu = m_list->actions().front()->menu();
    const QPoint corner = m_list->visualItemRect(m_list->currentItem()).bottomLeft() +
                          QPoint(24 * (currentRow().gap.depth + 1), 0);
    if (!menu->isVisible())
        menu->popup(m_list->viewport()->mapToGlobal(corner));
}

Outline::Row StepsPage::currentRow() const
{
    const int row = m_list->currentRow();
    return row < 0 ? Outline::Row{{m_outline.size(), 0}, true} : m_list->entries()[row].row;
}

Outline::Gap StepsPage::gapForNewStep() const
{
    const Outline::Row row = currentRow();
    return row.isEnd ? row.gap : m_outline.gapAfter(row.gap.index);
}

void StepsPage::showRule(const QString& text, const QMap<int, QString>& problems, bool isSameRule)
{
    m_outline = Outline(text);
    m_problems = problems;
    int current = isSameRule ? m_list->currentRow() : 0;
    if (!isSameRule)
        m_formIndex = -1;
    std::vector<StepList::Entry> entries;
    for (const Outline::Row& row : m_outline.rows()) {
        if (m_stepToSelect == row.gap.index && !row.isEnd)
            current = static_cast<int>(entries.size());
        if (row.isEnd) {
            entries.push_back({row, {{.text = tr("Add a step…")}}, u"plus"_s});
            continue;
        }
        const rules::Statement& statement = m_outline[row.gap.index].statement;
        entries.push_back({row, sentenceOf(m_workbench.document().definition(), m_self, statement),
                           fillingOf(statement).form->icon, problems.value(row.gap.index),
                           statement.kind == rules::Statement::Kind::Comment});
    }
    m_list->setEntries(std::move(entries), current);
    showForm();
}

void StepsPage::showForm()
{
    const Outline::Row row = currentRow();
    const int index = row.isEnd ? -1 : row.gap.index;
    for (QAction* action : std::as_const(m_stepActions))
        action->setEnabled(!row.isEnd);
    if (!m_form || row.isEnd || index != m_formIndex || !m_form->shows(m_outline[index].statement)) {
        // The old form may be in the middle of a signal, and must not speak for the next step.
        if (m_form)
            m_form->disconnect(this);
        if (QWidget* old = m_formArea->takeWidget())
            old->deleteLater();
        m_formIndex = index;
        m_form = row.isEnd ? nullptr : new StepForm(m_workbench, m_self, m_outline[index].statement);
        if (!m_form) {
            auto* hint =
                new QLabel(tr("Click “Add a step” to choose what happens. Drag steps to reorder them."));
            hint->setAlignment(Qt::AlignCenter);
            hint->setWordWrap(true);
            setTone(hint, Tone::Muted);
            m_formArea->setWidget(hint);
            return;
        }
        m_formArea->setWidget(m_form);
        connect(m_form, &StepForm::edited, this, [this, index](const QString& line, bool isTyping) {
            const auto replace = [&](Outline& outline) {
                outline.replace(index, line);
                return index;
            };
            change(tr("Change Step"), replace, isTyping ? QString::number(index) : QString());
        });
    }
    m_form->setProblem(m_problems.value(index));
}

void StepsPage::change(const QString& label, const std::function<int(Outline&)>& work,
                       const QString& mergeKey)
{
    Outline changed = m_outline;
    m_stepToSelect = work(changed);
    if (changed.text() != m_outline.text())
        emit edited(changed.text(), label, mergeKey);
    m_stepToSelect.reset();
}

void StepsPage::shift(int index, bool upwards)
{
    if (const std::optional<Outline::Gap> gap = m_outline.nextGap(index, upwards))
        change(tr("Move Step"), [&](Outline& outline) { return outline.move(index, *gap); });
}

} // namespace ws::story
