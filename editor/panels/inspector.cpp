#include "editor/panels/inspector.h"

#include "editor/edits/objects.h"
#include "editor/panels/name_dialogs.h"
#include "editor/panels/property_row.h"
#include "editor/pickers/line_field.h"
#include "editor/pickers/object_actions.h"
#include "editor/pickers/tile_picking.h"
#include "editor/workbench/colors.h"
#include "editor/workbench/controls.h"
#include "editor/workbench/live_check.h"

#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QToolButton>
#include <QVBoxLayout>

namespace ws {
namespace {

QToolButton* flatButton(const QString& text, QWidget* parent)
{
    auto* button = new QToolButton(parent);
    button->setText(text);
    button->setAutoRaise(true);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setIconSize({12, 12});
    return button;
}

void embolden(QWidget* widget)
{
    QFont font = widget->font();
    font.setBold(true);
    widget->setFont(font);
}

} // namespace

Inspector::Inspector(Workbench& workbench, const LiveCheck& check, const QList<QAction*>& actions)
    : m_workbench(workbench), m_check(check), m_ids{gameId}, m_picture(new QLabel),
      m_title(makeElidedLabel()), m_subtitle(makeElidedLabel()), m_scroll(new QScrollArea),
      m_form(new QVBoxLayout(new QWidget)), m_help(makePlainLabel())
{
    setObjectName(u"inspector"_s);
    m_picture->setFixedSize(32, 32);
    embolden(m_title);
    setTone(m_subtitle, Tone::Muted);
    auto* heading = new QGridLayout;
    heading->setContentsMargins(8, 2, 4, 6);
    heading->setSpacing(0);
    heading->setColumnMinimumWidth(0, 40);
    heading->setColumnStretch(1, 1);
    heading->addWidget(m_picture, 0, 0, 2, 1);
    heading->addWidget(m_title, 0, 1);
    heading->addWidget(m_subtitle, 1, 1);
    for (QAction* action : actions) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        heading->addWidget(button, 0, heading->columnCount(), 2, 1);
    }

    m_form->setContentsMargins(0, 0, 0, 4);
    m_form->setSpacing(0);
    m_form->addStretch();
    m_scroll->setWidget(m_form->parentWidget());
    m_scroll->setWidgetResizable(true);
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_help->setObjectName(u"help line"_s);
    m_help->setWordWrap(true);
    m_help->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_help->setAlignment(Qt::AlignTop);
    m_help->setContentsMargins(8, 4, 8, 0);
    m_help->setFixedHeight(fontMetrics().lineSpacing() * 3 + 6);
    m_help->setAutoFillBackground(true);
    m_help->setBackgroundRole(QPalette::AlternateBase);
    showGeneralHelp();
    QBoxLayout* layout = makeTightColumn(this);
    layout->addLayout(heading);
    layout->addWidget(m_scroll);
    layout->addWidget(m_help);

    m_refresh.setSingleShot(true);
    connect(&m_refresh, &QTimer::timeout, this, &Inspector::refresh);
    connect(&workbench.document(), &Document::changed, this, [this](const DocumentChange& change) {
        if (change.filesAddedOrRemoved || change.objects.contains(m_ids.first()) ||
            (m_ids.size() > 1 && !change.objects.isEmpty()))
            m_refresh.start();
    });
    connect(&workbench.navigator(), &Navigator::selectionChanged, this, [this](const QStringList& ids) {
        m_ids = ids.isEmpty() ? QStringList{gameId} : ids;
        m_wanted.clear();
        if (!isAncestorOf(QApplication::focusWidget()))
            showGeneralHelp();
        refresh();
    });
    connect(&check, &LiveCheck::checked, this, &Inspector::showProblems);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* focused) {
        for (QWidget* widget = focused; widget; widget = widget->parentWidget()) {
            if (auto* row = qobject_cast<PropertyRow*>(widget); row && isAncestorOf(row))
                row->noteFocus(focused);
        }
    });
    refresh();
}

void Inspector::showProperty(const QString& name)
{
    if (name.isEmpty() || name == u"id")
        return;
    m_wanted.append(name);
    for (const FormGroup& group : formFor(m_workbench.document().definition(), m_ids, m_wanted)) {
        for (const FormRow& row : group.rows) {
            if (row.name != name)
                continue;
            m_opened.remove(group.title);
            refresh();
            ValueField* field = rowFor(row)->field();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
            m_scroll->ensureWidgetVisible(field);
            field->setFocus(Qt::TabFocusReason);
            if (const auto* line = qobject_cast<LineField*>(field))
                line->lineEdit()->selectAll();
        }
    }
}

void Inspector::refresh()
{
    m_refresh.stop();
    const Definition& definition = m_workbench.document().definition();
    QList<QWidget*> widgets;
    for (const FormGroup& group : formFor(definition, m_ids, m_wanted)) {
        const bool isOpen = m_opened.value(group.title, group.startsOpen);
        widgets.append(headingFor(group, isOpen));
        if (!isOpen)
            continue;
        for (const FormRow& row : group.rows) {
            PropertyRow* widget = rowFor(row);
            widget->showValue(m_ids.first(), formValue(definition, m_ids, row.name));
            widgets.append(widget);
        }
        if (group.grows)
            widgets.append(adderFor(*group.grows));
    }
    arrange(widgets);
    showHeading();
    showProblems();
}

void Inspector::showGeneralHelp()
{
    m_help->setText(tr("Point at a property to read what it does. Grey values are inherited or usual ones."));
}

void Inspector::showProblems()
{
    QHash<QString, const Diagnostic*> byProperty;
    for (const Problem& problem : m_check.problems()) {
        if (m_ids.size() == 1 && problem.object == m_ids.first() && !byProperty.contains(problem.property))
            byProperty.insert(problem.property, &problem.diagnostic);
    }
    for (QWidget* widget : std::as_const(m_arranged)) {
        if (auto* row = qobject_cast<PropertyRow*>(widget))
            row->showProblem(byProperty.value(row->row().name));
    }
}

void Inspector::showHeading()
{
    const Definition& definition = m_workbench.document().definition();
    const bool isOne = m_ids.size() == 1;
    const QIcon picture = isOne ? objectIcon(m_workbench, m_ids.first()) : icon(u"collection"_s);
    m_picture->setPixmap(picture.pixmap(m_picture->size(), devicePixelRatio()));
    m_title->setText(describeObjects(definition, m_ids));
    m_subtitle->setText(isOne ? tr("id: %1").arg(m_ids.first()) : m_ids.mid(0, 10).join(u", "));
}

void Inspector::arrange(const QList<QWidget*>& widgets)
{
    if (widgets == m_arranged)
        return;
    // Showing a widget lays out its parent at once, unless that is switched off.
    m_form->setEnabled(false);
    for (QWidget* widget : std::exchange(m_arranged, widgets)) {
        m_form->removeWidget(widget);
        if (!widgets.contains(widget))
            widget->hide();
    }
    QWidget* previous = nullptr;
    for (QWidget* widget : widgets) {
        m_form->insertWidget(m_form->count() - 1, widget);
        widget->show();
        const auto* row = qobject_cast<PropertyRow*>(widget);
        QWidget* stop = row ? row->field() : widget;
        while (stop->focusProxy())
            stop = stop->focusProxy();
        if (previous)
            setTabOrder(previous, stop);
        previous = stop;
    }
    m_form->setEnabled(true);
    m_form->invalidate();
}

QWidget* Inspector::headingFor(const FormGroup& group, bool isOpen)
{
    QToolButton*& heading = m_headings[group.title];
    if (!heading) {
        heading = flatButton(group.title, m_form->parentWidget());
        heading->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        embolden(heading);
        connect(heading, &QToolButton::clicked, this, [this, button = heading, title = group.title] {
            m_opened[title] = !button->property("open").toBool();
            refresh();
        });
    }
    if (heading->property("open") != QVariant(isOpen)) {
        heading->setProperty("open", isOpen);
        heading->setIcon(icon(isOpen ? u"chevron-down"_s : u"chevron-right"_s));
    }
    return heading;
}

QWidget* Inspector::adderFor(const QString& prefix)
{
    QWidget*& holder = m_adders[prefix];
    if (holder)
        return holder;
    const bool isRule = isRuleName(prefix + u'x');
    holder = new QWidget(m_form->parentWidget());
    QToolButton* button = flatButton(isRule             ? tr("Add a rule…")
                                     : prefix.isEmpty() ? tr("Add a property…")
                                                        : tr("Add an exit…"),
                                     holder);
    button->setIcon(icon(u"plus-lg"_s));
    holder->setFocusProxy(button);
    auto* layout = new QHBoxLayout(holder);
    layout->setContentsMargins(8, 0, 0, 0);
    layout->addWidget(button, 0, Qt::AlignLeft);
    connect(button, &QToolButton::clicked, this, [this, prefix, isRule] {
        const std::optional<QString> name = isRule ? QString() : askForPropertyName(this, prefix);
        if (name && (isRule || isRuleName(*name)))
            emit m_workbench.navigator().ruleRequested(Id(m_ids.first()), *name);
        else if (name)
            showProperty(*name);
    });
    return holder;
}

PropertyRow* Inspector::rowFor(const FormRow& row)
{
    PropertyRow*& widget = m_rows[{row.name, row.info}];
    if (widget)
        return widget;
    widget = new PropertyRow(m_workbench, row, m_form->parentWidget());
    const QString name = row.name;
    ValueField* field = widget->field();
    connect(field, &ValueField::edited, this,
            [this, name](const QString& value) { store(name, value, false); });
    connect(field, &ValueField::typed, this,
            [this, name](const QString& value) { store(name, value, true); });
    connect(widget, &PropertyRow::revertRequested, this, [this, name] { revert(name); });
    connect(widget, &PropertyRow::pointedAt, this,
            [this, pointed = widget] { m_help->setText(pointed->help()); });
    if (auto* line = qobject_cast<LineField*>(field); line && name == u"location")
        line->addButton(icon(u"geo-alt"_s), tr("Pick a tile on the map"),
                        [this, line] { pickPlacement(line); });
    return widget;
}

void Inspector::store(const QString& name, const QString& value, bool isTyping)
{
    const QString what = describeObjects(m_workbench.document().definition(), m_ids);
    const QStringList before = m_ids;
    // The row stays while its value is emptied on the way to another.
    if (!m_wanted.contains(name))
        m_wanted.append(name);
    Edit edit(m_workbench.document(), tr("Set %1 of %2").arg(name, what),
              isTyping ? u"property %1 %2"_s.arg(name, before.join(u' ')) : QString());
    const Result<QStringList> after = setFormValue(edit, before, name, value);
    m_refresh.start();
    if (!after) {
        m_help->setText(after.error());
        return m_workbench.showStatus(after.error());
    }
    edit.commit();
    if (*after != before)
        m_workbench.navigator().select(*after);
}

void Inspector::revert(const QString& name)
{
    m_wanted.removeAll(name);
    Edit edit(m_workbench.document(),
              tr("Revert %1 of %2").arg(name, describeObjects(m_workbench.document().definition(), m_ids)));
    for (const Id& id : QStringList(m_ids)) {
        if (name == u"location")
            edit.setPlacement(id, {});
        else
            edit.removeProperty(id, name);
    }
    edit.commit();
}

void Inspector::pickPlacement(QObject* field)
{
    const Definition& definition = m_workbench.document().definition();
    const Id map = mapToPickOn(m_workbench, definition.location(m_ids.first()));
    pickTile(m_workbench, map, field, [this, &definition](const Spot& spot) {
        Edit edit(m_workbench.document(), tr("Move %1").arg(describeObjects(definition, m_ids)));
        for (const Id& id : QStringList(m_ids)) {
            if (const Status moved = moveObject(edit, id, {.location = spot.place, .tile = spot.tile});
                !moved)
                return m_workbench.showStatus(moved.error());
        }
        edit.commit();
    });
}

} // namespace ws
