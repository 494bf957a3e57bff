#include "editor/playtest/start_dialog.h"

#include "core/sim/clock.h"
#include "editor/pickers/reference_field.h"
#include "editor/workbench/colors.h"
#include "editor/workbench/controls.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QTimeEdit>
#include <QTimer>

namespace ws {

StartDialog::StartDialog(Workbench& workbench)
    : QDialog(workbench.window()), m_workbench(workbench), m_spot(new SpotField(workbench)),
      m_time(new QTimeEdit), m_inHand(new QListWidget), m_problem(makePlainLabel())
{
    setWindowTitle(tr("Play from Here"));
    m_spot->setObjectName(u"startSpot"_s);
    m_time->setDisplayFormat(u"HH:mm"_s);
    m_time->setWrapping(true);
    m_time->setTime(QTime(0, 0).addSecs(60 * minuteOfDay(workbench.document().state())));
    m_inHand->setAccessibleName(tr("Things in hand"));
    m_inHand->setMaximumHeight(fontMetrics().height() * 8);
    setTone(m_problem, Tone::Error);
    m_problem->hide();

    auto* thing = new ReferenceField(workbench, kindsOnly({Kind::Item, Kind::Container}));
    thing->setObjectName(u"thingInHand"_s);
    thing->setHint(tr("Add a thing…"));
    connect(thing, &ValueField::edited, this, [this, thing](const QString& value) {
        addThing(fold(value.trimmed()));
        thing->setValue({});
        m_hasJustAdded = true;
        QTimer::singleShot(0, this, [this] { m_hasJustAdded = false; });
    });

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* play = buttons->addButton(tr("&Play"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &StartDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* form = new QFormLayout(this);
    form->addRow(tr("&Start in:"), m_spot);
    form->addRow(tr("&At:"), m_time);
    form->addRow(tr("In &hand:"), thing);
    form->addRow(QString(), m_inHand);
    form->addRow(m_problem);
    form->addRow(buttons);
    play->setDefault(true);
    resize(fontMetrics().height() * 24, 0);
}

void StartDialog::keyPressEvent(QKeyEvent* event)
{
    // The Enter that added a thing is not also meant to start.
    if (!m_hasJustAdded)
        QDialog::keyPressEvent(event);
}

void StartDialog::addThing(const Id& id)
{
    const Definition& definition = m_workbench.document().definition();
    const bool isKnown = definition.contains(id) && isThing(definition.kind(id));
    m_problem->setText(tr("There is no thing “%1”.").arg(id));
    m_problem->setVisible(!isKnown && !id.isEmpty());
    if (!isKnown)
        return;
    const QList<QListWidgetItem*> listed = m_inHand->findItems(id, Qt::MatchExactly);
    (listed.isEmpty() ? new QListWidgetItem(id, m_inHand) : listed.first())->setCheckState(Qt::Checked);
}

void StartDialog::ask(const Spot& spot)
{
    const State& state = m_workbench.document().state();
    const Id home = state.placeOf(state.player());
    if (!spot.place.isEmpty())
        m_spot->setValue(writeSpot(spot));
    else if (m_spot->value().isEmpty())
        m_spot->setValue(writeSpot({home, state.tileIn(state.player(), home)}));
    m_problem->hide();
    show();
    raise();
    activateWindow();
    m_time->setFocus();
}

void StartDialog::accept()
{
    const std::optional<Spot> spot = parseSpot(m_spot->value());
    if (!spot || !m_workbench.document().definition().places().contains(spot->place)) {
        m_problem->setText(tr("Name a room, or a map and a tile."));
        m_problem->show();
        return;
    }
    PlayRequest request{.start = *spot, .minuteOfDay = m_time->time().msecsSinceStartOfDay() / 60'000};
    for (int row = 0; row < m_inHand->count(); ++row) {
        if (m_inHand->item(row)->checkState() == Qt::Checked)
            request.inHand.append(m_inHand->item(row)->text());
    }
    QDialog::accept();
    emit m_workbench.navigator().playRequested(request);
}

} // namespace ws
