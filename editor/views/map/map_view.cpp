#include "editor/views/map/map_view.h"

#include "editor/edits/objects.h"
#include "editor/views/canvas/notice_bar.h"
#include "editor/views/canvas/zoom_button.h"
#include "editor/views/map/map_input.h"
#include "editor/views/map/map_menu.h"
#include "editor/workbench/colors.h"
#include "editor/workbench/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QHideEvent>
#include <QLabel>
#include <QPushButton>
#include <QSlider>
#include <QToolBar>

namespace ws {

namespace {

constexpr int minutesPerNotch = 15;

/// The image layer in `before` whose place a CSV file has taken.
QString convertedLayer(const QStringList& before, const QStringList& after)
{
    for (const QString& path : before) {
        if (after.contains(path) || layerTypeOf(path) == LayerForm::Type::Csv)
            continue;
        for (const QString& other : after)
            if (!before.contains(other) && layerTypeOf(other) == LayerForm::Type::Csv &&
                QFileInfo(other).fileName().startsWith(QFileInfo(path).completeBaseName()))
                return MapView::
                    tr("%1 is now %2, because an image cannot hold this change. Undo brings the image back.")
                        .arg(QFileInfo(path).fileName(), QFileInfo(other).fileName());
    }
    return {};
}

/// Finds a map again after its id has changed.
void openMapWithLayers(Workbench& workbench, const QStringList& paths)
{
    const World& world = *workbench.document().world();
    const std::set<Id>& places = world.definition().places();
    const auto found =
        std::ranges::find_if(places, [&](const Id& place) { return layerPaths(world, place) == paths; });
    if (found != places.end() && !paths.isEmpty())
        emit workbench.navigator().mapRequested({*found});
}

} // namespace

MapView::MapView(Workbench& workbench, Toolbox& toolbox, const Id& map, QToolBar* tools, QToolBar* viewTools)
    : m_canvas(new MapCanvas(workbench, toolbox, map)), m_notice(new NoticeBar(m_canvas))
{
    setWindowIcon(icon(u"map"_s));
    setFocusProxy(m_canvas);
    new MapInput(*m_canvas);
    QBoxLayout* column = makeTightColumn(this);
    column->addWidget(tools);
    column->addWidget(makePickBar());
    column->addWidget(m_canvas, 1);
    column->addWidget(makeFooter(viewTools));

    connect(m_canvas, &MapCanvas::mapChanged, this, &MapView::followMap);
    connect(m_canvas, &MapCanvas::pointerMoved, this, &MapView::followPointer);
    connect(m_canvas, &MapCanvas::layersChosen, this, &MapView::followPointer);
    connect(m_canvas, &MapCanvas::refused, m_notice, &NoticeBar::tell);
    connect(m_canvas, &MapCanvas::menuRequested, this,
            [this](QPointF point) { showMapMenu(*m_canvas, point); });
    connect(&toolbox, &Toolbox::changed, this, &MapView::followSettings);
    followMap();
    followSettings();
}

MapView::~MapView()
{
    // Taking a stroke back changes the document, which this view would hear of when it is half gone.
    m_canvas->cancelDrag();
}

QWidget* MapView::makePickBar()
{
    m_pickBar = new QWidget;
    m_pickBar->setAutoFillBackground(true);
    m_pickBar->setBackgroundRole(QPalette::Highlight);
    m_pickPrompt = makePlainLabel();
    m_pickPrompt->setForegroundRole(QPalette::HighlightedText);
    m_pickMaps = new QComboBox;
    m_pickMaps->setObjectName(u"pickMap"_s);
    m_pickMaps->setAccessibleName(tr("Map"));
    m_pickMaps->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_pickMaps->setMinimumContentsLength(16);
    auto* cancel = new QPushButton(tr("Cancel"));
    auto* row = new QHBoxLayout(m_pickBar);
    row->setContentsMargins(10, 4, 6, 4);
    row->addWidget(m_pickPrompt);
    row->addWidget(m_pickMaps);
    row->addStretch();
    row->addWidget(cancel);
    m_pickBar->hide();

    connect(cancel, &QPushButton::clicked, this,
            [this] { m_canvas->toolbox().set(&ToolSettings::pick, std::nullopt); });
    connect(m_pickMaps, &QComboBox::activated, this, [this] {
        const Id map = m_pickMaps->currentData().toString();
        m_pickMaps->setCurrentIndex(m_pickMaps->findData(m_canvas->mapId()));
        emit m_canvas->workbench().navigator().mapRequested({map});
    });
    return m_pickBar;
}

QWidget* MapView::makeFooter(QToolBar* viewTools)
{
    m_position = makePlainLabel();
    m_position->setObjectName(u"position"_s);
    // With any freedom of size, each move of the pointer would lay out and repaint the whole tab.
    m_position->setFixedSize(fontMetrics().size(0, u"0000, 0000  tile 0000"_s));
    m_hint = makeElidedLabel();
    m_hint->setObjectName(u"hint"_s);
    setTone(m_hint, Tone::Muted);

    m_showsTime = new QCheckBox;
    m_showsTime->setObjectName(u"showTime"_s);
    m_showsTime->setToolTip(tr("Show where everyone's schedule has them at a time of day"));
    m_showsTime->setFocusPolicy(Qt::TabFocus);
    m_time = new QSlider(Qt::Horizontal);
    m_time->setObjectName(u"time"_s);
    m_time->setAccessibleName(tr("Time of day"));
    m_time->setRange(0, minutesPerDay / minutesPerNotch - 1);
    m_time->setPageStep(60 / minutesPerNotch);
    m_time->setValue(parseTime(m_canvas->state().get(gameId, u"time")).value_or(0) / minutesPerNotch);
    m_time->setFixedWidth(110);
    const auto showTime = [this](bool shows) {
        m_canvas->toolbox().set(&ToolSettings::minuteOfDay,
                                shows ? std::optional(m_time->value() * minutesPerNotch) : std::nullopt);
    };
    connect(m_showsTime, &QCheckBox::clicked, this, showTime);
    connect(m_time, &QSlider::valueChanged, this, [showTime] { showTime(true); });

    auto* footer = new QWidget;
    auto* row = new QHBoxLayout(footer);
    row->setContentsMargins(8, 0, 2, 0);
    row->addWidget(m_position);
    row->addWidget(m_hint, 1);
    row->addWidget(m_showsTime);
    row->addWidget(m_time);
    row->addWidget(viewTools);
    row->addWidget(new ZoomButton(*m_canvas));
    return footer;
}

void MapView::followMap()
{
    const Definition& definition = m_canvas->workbench().document().definition();
    if (!definition.contains(m_canvas->mapId()) || definition.kind(m_canvas->mapId()) != Kind::Map) {
        if (isVisible())
            QTimer::singleShot(0, m_canvas->workbench().window(),
                               [&workbench = m_canvas->workbench(), layers = m_layerPaths] {
                                   openMapWithLayers(workbench, layers);
                               });
        deleteLater();
        return;
    }
    setWindowTitle(displayName(definition, m_canvas->mapId()));
    QStringList paths;
    for (const TileMap::Layer& layer : m_canvas->map().layers)
        paths.append(layer.path);
    if (const QString notice = convertedLayer(std::exchange(m_layerPaths, paths), paths); !notice.isEmpty())
        m_notice->tell(notice);
}

void MapView::followSettings()
{
    const ToolSettings& settings = m_canvas->toolbox().settings();
    if (settings.pick && m_pickBar->isHidden()) {
        const Definition& definition = m_canvas->state().definition();
        m_pickMaps->clear();
        for (const Id& place : definition.places())
            if (definition.kind(place) == Kind::Map)
                m_pickMaps->addItem(displayName(definition, place), place);
        m_pickMaps->setCurrentIndex(m_pickMaps->findData(m_canvas->mapId()));
    }
    m_pickPrompt->setText(settings.pick ? settings.pick->prompt : QString());
    m_pickBar->setVisible(settings.pick.has_value());

    const QSignalBlocker blocker(m_time);
    if (settings.minuteOfDay)
        m_time->setValue(*settings.minuteOfDay / minutesPerNotch);
    m_showsTime->setChecked(settings.minuteOfDay.has_value());
    m_showsTime->setText(settings.minuteOfDay ? writeTime(*settings.minuteOfDay) : tr("Time"));
    m_hint->setText(toolInfo(settings.tool).hint);
    m_hint->setToolTip(m_hint->text());
    if (settings.minuteOfDay && settings.tool == Tool::Objects && isVisible())
        tellWhoIsWhere();
    followPointer();
}

/// Those on this map show on it; the others are named below it.
void MapView::tellWhoIsWhere()
{
    constexpr int mostNamed = 50;
    const State& state = m_canvas->state();
    const Definition& definition = state.definition();
    QStringList away;
    for (const Id& id : definition.having(u"schedule"_s)) {
        const Id place = state.location(id);
        if (!place.isEmpty() && place != m_canvas->mapId() && away.size() < mostNamed)
            away.append(tr("%1 (%2)").arg(displayName(definition, id), displayName(definition, place)));
    }
    m_hint->setText(away.isEmpty() ? tr("Dragging a character changes their schedule.")
                                   : tr("Elsewhere: %1").arg(away.join(u", "_s)));
    m_hint->setToolTip(plainToolTip(away.join(u'\n')));
}

void MapView::followPointer()
{
    const std::optional<Pointer> pointer = m_canvas->pointer();
    const QPoint tile = pointer ? m_canvas->tileAt(pointer->at) : QPoint();
    const QRect bounds = m_canvas->map().bounds();
    if (!pointer || !bounds.contains(tile)) {
        m_position->setText(u"%1 × %2"_s.arg(bounds.width()).arg(bounds.height()));
        return;
    }
    const Cell cell = m_canvas->cellAt(tile);
    const QString where = u"%1, %2"_s.arg(tile.x()).arg(tile.y());
    m_position->setText(cell == emptyCell ? where : tr("%1  tile %2").arg(where).arg(tileNumber(cell)));
}

void MapView::showEvent(QShowEvent*)
{
    emit visibilityChanged(true);
    followSettings();
}

void MapView::hideEvent(QHideEvent* event)
{
    if (!event->spontaneous())
        emit visibilityChanged(false);
}

} // namespace ws
