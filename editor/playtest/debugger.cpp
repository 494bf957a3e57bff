#include "editor/playtest/debugger.h"

#include "editor/pickers/reference_field.h"
#include "editor/playtest/command_list.h"
#include "editor/playtest/live_tree.h"
#include "editor/playtest/live_values.h"
#include "editor/playtest/trace_list.h"
#include "editor/workbench/controls.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QSplitter>
#include <QTabWidget>
#include <QToolBar>

namespace ws {
namespace {

QWidget* stacked(QWidget* above, QWidget* below)
{
    auto* both = new QWidget;
    auto* column = new QVBoxLayout(both);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(above, 1);
    column->addWidget(below);
    return both;
}

/// A field that is used once each time, and then stands empty again.
void useAsPrompt(LineField* field, const QString& name, const QString& prompt,
                 const std::function<void(const QString&)>& entered)
{
    field->setObjectName(name);
    field->setHint(prompt);
    field->lineEdit()->setAccessibleName(prompt);
    QObject::connect(field, &ValueField::edited, field, [field, entered](const QString& value) {
        const QString word = fold(value.trimmed());
        field->setValue({});
        if (!word.isEmpty())
            entered(word);
    });
}

} // namespace

Debugger::Debugger(Workbench& workbench, PlayTest& test, Recorder& recorder,
                   const QList<QAction*>& clockActions)
    : m_workbench(workbench), m_test(test), m_tree(new LiveTree(test)),
      m_values(new LiveValues(test, workbench.navigator()))
{
    setObjectName(u"debugger"_s);
    auto* find = new ReferenceField(workbench);
    useAsPrompt(find, u"findInPlay"_s, tr("Find an object…"), [this](const Id& id) { showObject(id); });
    auto* property = new LineField;
    useAsPrompt(property, u"otherProperty"_s, tr("Set or watch another property…"),
                [this](const QString& name) { m_values->addProperty(name); });

    auto* tabs = new QTabWidget;
    tabs->setDocumentMode(true);
    tabs->addTab(new TraceList(test, workbench.navigator()), tr("Trace"));
    tabs->addTab(makeCommandList(test, recorder), tr("Commands"));
    tabs->addTab(makeWatchList(), tr("Pause When"));

    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    for (QWidget* live : {stacked(m_tree, find), stacked(m_values, property)}) {
        splitter->addWidget(live);
        live->setEnabled(false);
        connect(&test, &PlayTest::runningChanged, live, &QWidget::setEnabled);
    }
    splitter->addWidget(tabs);
    splitter->setSizes({2400, 3200, 4400});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(2, 0, 2, 2);
    column->setSpacing(0);
    column->addWidget(makeClockBar(clockActions));
    column->addWidget(splitter, 1);

    connect(m_tree, &LiveTree::objectChosen, m_values, &LiveValues::showObject);
    connect(&test, &PlayTest::gameChanged, this, &Debugger::refresh);
    connect(&test, &PlayTest::watchesChanged, this, &Debugger::refresh, Qt::QueuedConnection);
    connect(&workbench.navigator(), &Navigator::selectionChanged, this, [this](const QStringList& ids) {
        if (ids.size() == 1 && isVisible())
            showObject(ids.first());
    });
}

QToolBar* Debugger::makeClockBar(const QList<QAction*>& clockActions)
{
    QToolBar* bar = makeToolBar(16);
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->addActions(clockActions);

    auto* speed = new QComboBox;
    speed->setObjectName(u"clockSpeed"_s);
    speed->setAccessibleName(tr("Speed of the clock"));
    speed->setToolTip(speed->accessibleName());
    for (const double times : {0.25, 0.5, 1.0, 2.0, 4.0, 15.0, 60.0})
        speed->addItem(tr("%L1× speed").arg(times), times);
    speed->setCurrentIndex(speed->findData(1.0));
    connect(speed, &QComboBox::currentIndexChanged, this,
            [this, speed] { m_test.setClock({m_test.clock().paused, speed->currentData().toDouble()}); });
    bar->addWidget(speed);
    bar->addSeparator();

    m_whereabouts = bar->addAction(icon(u"geo-alt"_s), QString(), this, [this] {
        const Spot spot = m_test.playerSpot();
        if (m_workbench.document().definition().kind(spot.place) == Kind::Map)
            emit m_workbench.navigator().mapRequested(spot);
        else
            emit m_workbench.navigator().roomViewRequested(spot.place);
    });
    m_whereabouts->setToolTip(tr("Show where the player is"));

    auto* teleport = new SpotField(m_workbench);
    teleport->setEnabled(false);
    teleport->setMinimumWidth(fontMetrics().averageCharWidth() * 22);
    teleport->setMaximumWidth(fontMetrics().averageCharWidth() * 34);
    useAsPrompt(teleport, u"teleportTo"_s, tr("Teleport to…"), [this](const QString& text) {
        m_test.send(link::Teleport{parseSpot(text).value_or(Spot{text})});
    });
    QAction* teleportAction = bar->addWidget(teleport);
    teleportAction->setEnabled(false);
    connect(&m_test, &PlayTest::runningChanged, teleportAction, &QAction::setEnabled);
    return bar;
}

QWidget* Debugger::makeWatchList()
{
    auto* list = new QListWidget;
    list->setObjectName(u"watches"_s);
    list->setAccessibleName(tr("Pause when"));
    const auto fill = [this, list] {
        const QSignalBlocker quiet(list);
        list->clear();
        for (const link::Watch& watch : m_test.watches()) {
            const QString text = isRuleName(watch.name) ? tr("%1.%2 runs") : tr("%1.%2 changes");
            (new QListWidgetItem(text.arg(watch.id, watch.name), list))->setCheckState(Qt::Checked);
        }
        if (list->count() == 0)
            (new QListWidgetItem(tr("Tick “Pause” beside a property or a rule."), list))->setFlags({});
    };
    fill();
    connect(&m_test, &PlayTest::watchesChanged, list, fill, Qt::QueuedConnection);
    connect(list, &QListWidget::itemChanged, this, [this, list](QListWidgetItem* item) {
        m_test.setWatched(m_test.watches().value(list->row(item)), false);
    });
    return list;
}

void Debugger::showObject(const Id& id)
{
    m_tree->reveal(id);
    m_values->showObject(id);
}

void Debugger::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void Debugger::refresh()
{
    if (!isVisible())
        return;
    const State* state = m_test.state();
    m_tree->refresh();
    if (state && m_values->object().isEmpty())
        showObject(m_workbench.navigator().selection().value(0, gameId));
    m_values->refresh();
    m_whereabouts->setEnabled(state != nullptr);
    m_whereabouts->setText(state ? tr("%1, day %2, %3")
                                       .arg(writeSpot(m_test.playerSpot()),
                                            plainMenuText(state->get(gameId, u"day")),
                                            state->get(gameId, u"time"))
                                 : tr("Press F5 to play"));
}

} // namespace ws
