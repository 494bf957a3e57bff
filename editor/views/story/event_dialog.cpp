#include "editor/views/story/event_dialog.h"

#include "editor/pickers/reference_field.h"
#include "editor/views/story/wording.h"
#include "editor/workbench/colors.h"
#include "editor/workbench/controls.h"
#include "editor/workbench/workbench.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <algorithm>

namespace ws::story {
namespace {

/// The events that authors most often want on an object of this kind.
QStringList likelyEvents(Kind kind)
{
    const auto list = [](const QString& names) { return names.split(u' '); };
    if (kind == Kind::Game)
        return list(u"when.start when.minute on.any"_s);
    if (isPlace(kind))
        return list(u"when.arrive when.leave on.go on.look when.minute"_s);
    if (kind == Kind::Npc)
        return list(u"on.talk on.give on.ask on.examine"_s);
    if (kind == Kind::Door || kind == Kind::Container)
        return list(u"on.open on.unlock on.examine on.use"_s);
    return list(u"on.take on.examine on.use on.read on.push when.step"_s);
}

/// Those of the verbs that the object's own flags allow.
QStringList eventsForFlags(const State& state, const Id& id)
{
    QStringList events;
    for (const auto& [flag, event] : {std::pair(u"switchable", u"on.switch-on"),
                                      {u"wearable", u"on.wear"},
                                      {u"tieable", u"on.tie"},
                                      {u"pushable", u"on.push"}})
        if (state.flag(id, flag))
            events << QString::fromUtf16(event);
    return events;
}

} // namespace

EventDialog::EventDialog(Workbench& workbench, const Id& owner, const QString& current, QWidget* parent)
    : QDialog(parent), m_workbench(workbench), m_owner(owner),
      m_kind(workbench.document().definition().kind(owner)), m_current(current), m_events(new QListWidget),
      m_form(new QFormLayout), m_name(new QLineEdit),
      m_after(new QCheckBox(tr("Only &after the action has succeeded"))), m_summary(makePlainLabel())
{
    setWindowTitle(current.isEmpty() ? tr("New Rule") : tr("Change Event"));
    resize(480, 540);
    QStringList ways;
    for (const Direction& direction : isThing(m_kind) ? std::vector<Direction>() : directions())
        ways << direction.name;
    m_word = new ReferenceField(workbench, thingsOnly(), ways);
    m_word->setHint(tr("anything"));
    m_word->setObjectName("word");
    m_name->setObjectName("name");
    m_events->setObjectName("events");
    m_summary->setWordWrap(true);
    m_summary->setAlignment(Qt::AlignTop);
    m_summary->setMinimumHeight(fontMetrics().height() * 3);
    setTone(m_summary, Tone::Muted);
    m_form->addRow(tr("&Name:"), m_name);
    m_form->addRow(tr("Only &with:"), m_word);
    m_form->addRow(m_after);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(new QLabel(tr("When should this rule run?")));
    layout->addWidget(m_events, 1);
    layout->addLayout(m_form);
    layout->addWidget(m_summary);
    m_accept = addDialogButtons(*this, tr("OK"));

    listEvents();
    choose(current);
    connect(m_events, &QListWidget::doubleClicked, m_accept, &QPushButton::click);
    connect(m_events, &QListWidget::currentRowChanged, this, &EventDialog::review);
    connect(m_name, &QLineEdit::textChanged, this, &EventDialog::review);
    connect(m_word->lineEdit(), &QLineEdit::textChanged, this, &EventDialog::review);
    connect(m_after, &QCheckBox::toggled, this, &EventDialog::review);
    review();
}

void EventDialog::listEvents()
{
    const Definition& definition = m_workbench.document().definition();
    QStringList events = eventsForFlags(m_workbench.document().state(), m_owner)
                         << likelyEvents(m_kind) << u"on."_s << u"rule."_s << u"when.start"_s
                         << u"when.minute"_s;
    if (isThing(m_kind))
        events << u"when.step"_s << u"when.unstep"_s;
    for (const VerbInfo& verb : definition.vocabulary().verbs()) {
        const bool takesNoNoun = verb.id == u"wait" || verb.id == u"inventory" || verb.id == u"look";
        if (!takesNoNoun || !isThing(m_kind))
            events << u"on."_s + verb.id;
    }
    events << u"on.any"_s;
    events.removeDuplicates();
    const auto isMap = [&](const Id& place) { return definition.kind(place) == Kind::Map; };
    if (std::ranges::none_of(definition.places(), isMap))
        events.removeIf(
            [](const QString& event) { return event == u"when.step" || event == u"when.unstep"; });
    for (const QString& event : events) {
        const QString title = event == u"on."     ? tr("When the player uses a new verb of your own")
                              : event == u"rule." ? tr("When another rule or a timer runs it")
                                                  : eventTitle(definition, m_kind, event);
        (new QListWidgetItem(title, m_events))->setData(Qt::UserRole, event);
    }
}

void EventDialog::choose(const QString& name)
{
    const bool isNamed = name.startsWith(u"rule.");
    m_after->setChecked(name.startsWith(u"after."));
    m_name->setText(isNamed ? name.section(u'.', 1) : QString());
    m_word->setValue(isNamed ? QString() : name.section(u'.', 2));
    const QString event = isNamed                ? u"rule."_s
                          : m_after->isChecked() ? u"on."_s + name.section(u'.', 1, 1)
                                                 : name.section(u'.', 0, 1);
    // A new rule starts on the likeliest event that has none yet.
    const Definition& definition = m_workbench.document().definition();
    for (int row = 0; row < m_events->count(); ++row) {
        const QString each = m_events->item(row)->data(Qt::UserRole).toString();
        if (name.isEmpty() ? !definition.stated(m_owner, each) : each == event)
            return m_events->setCurrentRow(row);
    }
    m_events->setCurrentRow(0);
}

QString EventDialog::chosenEvent() const
{
    return m_events->currentIndex().data(Qt::UserRole).toString();
}

QString EventDialog::ruleName() const
{
    QString name = chosenEvent();
    if (name.endsWith(u'.') && m_name->text().trimmed().isEmpty())
        return {};
    if (name.endsWith(u'.'))
        name += idFromName(m_name->text());
    if (!name.startsWith(u"on."))
        return name;
    if (m_after->isChecked())
        name.replace(0, 2, u"after"_s);
    return m_word->value().isEmpty() ? name : name + u'.' + idFromName(m_word->value());
}

void EventDialog::review()
{
    const Definition& definition = m_workbench.document().definition();
    const QString event = chosenEvent();
    const QString name = ruleName();
    m_form->setRowVisible(m_name, event.endsWith(u'.'));
    m_name->setPlaceholderText(event == u"on." ? tr("the word that the player types, such as ring")
                                               : tr("such as alarm"));
    m_form->setRowVisible(m_word, event.startsWith(u"on."));
    m_word->setTakesAnyWord(event == u"on.go" || event == u"on.ask");
    m_form->setRowVisible(m_after, event.startsWith(u"on."));
    qobject_cast<QLabel*>(m_form->labelForField(m_word))
        ->setText(event == u"on.go"    ? tr("Only this &way:")
                  : event == u"on.ask" ? tr("Only a&bout:")
                                       : tr("Only &with:"));

    const bool isTaken = name != m_current && definition.stated(m_owner, name);
    m_accept->setEnabled(!name.isEmpty() && (!isTaken || m_current.isEmpty()));
    if (name.isEmpty())
        m_summary->setText(tr("Give it a name."));
    else
        m_summary->setText(eventTitle(definition, m_kind, name) + u". "_s +
                           (isTaken ? tr("There is such a rule already.") : eventHelp(name)));
}

} // namespace ws::story
