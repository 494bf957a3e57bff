#include "editor/views/tileset/animation_pane.h"

#include "editor/painting/cell_set.h"
#include "editor/painting/tilesets.h"
#include "editor/views/canvas/swatches.h"
#include "editor/workbench/controls.h"

#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>
#include <QToolBar>

namespace ws {

namespace {

constexpr int playingSide = 96;
constexpr int frameIconSide = 24;

} // namespace

AnimationPane::AnimationPane(Document& document, MarkingSheet& sheet)
    : m_document(document), m_sheet(sheet), m_preview(new QLabel), m_frames(new QListWidget),
      m_duration(makeSpinBox("duration", 10, 60'000, 200, tr(" ms"))),
      m_fromBlock(new QPushButton(tr("Animate the Chosen Tiles"))),
      m_adding(new QPushButton(tr("Add Frames by Clicking")))
{
    m_preview->setObjectName(u"animationPreview"_s);
    m_preview->setAlignment(Qt::AlignCenter);
    m_preview->setFixedHeight(playingSide + 8);
    m_frames->setObjectName(u"frames"_s);
    m_frames->setAccessibleName(tr("Frames"));
    m_frames->setIconSize({frameIconSide, frameIconSide});
    m_duration->setSingleStep(50);
    m_duration->setKeyboardTracking(false);
    m_duration->setToolTip(tr("How long the selected frame shows, or every frame if none is selected"));
    m_fromBlock->setToolTip(tr("The first of the chosen tiles shows each of them in turn"));
    m_adding->setCheckable(true);

    QToolBar* bar = makeToolBar(16);
    bar->addWidget(m_duration);
    bar->addWidget(makeStretch());
    bar->addAction(
        makeAction(this, {"earlierFrame", tr("Show Earlier"), "arrow-up"}, [this] { moveFrame(-1); }));
    bar->addAction(
        makeAction(this, {"laterFrame", tr("Show Later"), "arrow-down"}, [this] { moveFrame(1); }));
    bar->addAction(makeAction(this, {"removeFrame", tr("Remove the Frame"), "trash"}, [this] {
        QList<AnimationFrame> left = frames();
        if (!left.isEmpty())
            left.removeAt(m_frames->currentRow() < 0 ? left.size() - 1 : m_frames->currentRow());
        store(left);
    }));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    for (QWidget* widget : QList<QWidget*>{m_preview, m_fromBlock, m_adding, m_frames, bar})
        column->addWidget(widget);

    connect(&sheet, &TileSheet::chosen, this, &AnimationPane::takeChoice);
    connect(m_fromBlock, &QPushButton::clicked, this, [this] { store(chosenAsFrames()); });
    connect(m_duration, &QSpinBox::valueChanged, this, &AnimationPane::setDuration);
    connect(m_frames, &QListWidget::currentRowChanged, this, [this](int row) {
        const QSignalBlocker blocker(m_duration);
        if (row >= 0)
            m_duration->setValue(frames().value(row).milliseconds);
    });
    m_clock.start();
    m_player.setInterval(25);
    connect(&m_player, &QTimer::timeout, this, &AnimationPane::play);
}

QList<AnimationFrame> AnimationPane::frames() const
{
    return m_sheet.tileset().animations.value(m_tile.value_or(-1));
}

QList<AnimationFrame> AnimationPane::chosenAsFrames() const
{
    QList<AnimationFrame> chosen;
    CellSet(m_sheet.selection()).forEach(m_sheet.selection(), [&](QPoint place) {
        if (const std::optional<int> tile = m_sheet.tileAt(place))
            chosen.append({*tile, m_duration->value()});
    });
    return chosen;
}

void AnimationPane::store(const QList<AnimationFrame>& frames, const QString& mergeKey)
{
    if (!m_tile)
        return;
    Edit edit(m_document, tr("Animate Tile"), mergeKey);
    setAnimation(edit, Id(m_sheet.tileset().sheet), *m_tile, frames);
    edit.commit();
}

void AnimationPane::takeChoice()
{
    if (m_adding->isChecked() && m_tile) {
        const QList<AnimationFrame> added = chosenAsFrames();
        const bool startsWithItself = frames().isEmpty() && added.value(0).tile != *m_tile;
        store((startsWithItself ? QList<AnimationFrame>{{*m_tile, m_duration->value()}} : frames()) + added);
        m_sheet.setSelection({m_sheet.placeOf(*m_tile), QSize(1, 1)});
    } else {
        m_tile = m_sheet.selectedTile();
        m_frames->setCurrentRow(-1);
        const QSignalBlocker blocker(m_duration);
        if (!frames().isEmpty())
            m_duration->setValue(frames().front().milliseconds);
    }
    refresh();
}

void AnimationPane::setDuration(int milliseconds)
{
    QList<AnimationFrame> changed = frames();
    const int row = m_frames->currentRow();
    for (int index = 0; index < changed.size(); ++index)
        if (row < 0 || row == index)
            changed[index].milliseconds = milliseconds;
    store(changed, u"duration %1 %2 "_s.arg(m_tile.value_or(-1)).arg(row) + m_sheet.tileset().sheet);
}

void AnimationPane::moveFrame(int step)
{
    QList<AnimationFrame> changed = frames();
    const int row = m_frames->currentRow();
    if (row < 0 || row + step < 0 || row + step >= changed.size())
        return;
    changed.move(row, row + step);
    store(changed);
    m_frames->setCurrentRow(row + step);
}

void AnimationPane::refresh()
{
    const QSignalBlocker blocker(m_frames);
    const int row = m_frames->currentRow();
    m_frames->clear();
    for (const AnimationFrame& frame : frames())
        m_frames->addItem(
            new QListWidgetItem(crispIcon(m_sheet.tileImage(frame.tile), frameIconSide),
                                tr("Tile %1 for %2 ms").arg(frame.tile).arg(frame.milliseconds)));
    m_frames->setCurrentRow(std::min(row, m_frames->count() - 1));
    m_fromBlock->setEnabled(m_sheet.selection().width() * m_sheet.selection().height() > 1);
    m_adding->setEnabled(m_tile.has_value());
    play();
}

void AnimationPane::play()
{
    if (!m_tile) {
        m_preview->setText(tr("No tile is chosen."));
        return;
    }
    const QImage frame = m_sheet.tileImage(m_sheet.tileset().frameAt(*m_tile, m_clock.elapsed()));
    m_preview->setPixmap(QPixmap::fromImage(frame.scaled(playingSide, playingSide)));
}

void AnimationPane::showEvent(QShowEvent*)
{
    m_player.start();
    takeChoice();
}

void AnimationPane::hideEvent(QHideEvent*)
{
    m_player.stop();
    m_adding->setChecked(false);
}

} // namespace ws
