#include "editor/views/map/resize_dialog.h"

#include "core/files/limits.h"
#include "editor/painting/layers.h"
#include "editor/painting/maps.h"
#include "editor/workbench/colors.h"
#include "editor/workbench/controls.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>
#include <QToolButton>
#include <array>

namespace ws {

namespace {

class ResizeDialog : public QDialog {
public:
    ResizeDialog(Workbench& workbench, const TileMap& map)
        : QDialog(workbench.window()), m_state(workbench.document().state()), m_map(map.id),
          m_old(map.bounds()),
          m_width(makeSpinBox("width", 1, limits::mapSide, m_old.width(), Tr::tr(" wide"))),
          m_height(makeSpinBox("height", 1, limits::mapSide, m_old.height(), Tr::tr(" high"))),
          m_left(makeSpinBox("left", -limits::mapSide, limits::mapSide, 0, Tr::tr(" on the left"))),
          m_top(makeSpinBox("top", -limits::mapSide, limits::mapSide, 0, Tr::tr(" at the top")))
    {
        setWindowTitle(Tr::tr("Resize Map"));
        auto* form = new QFormLayout(this);
        form->addRow(Tr::tr("New size:"), makeRow({m_width, m_height}));
        form->addRow(Tr::tr("Keep the old part:"), makeAnchors());
        form->addRow(Tr::tr("Tiles added:"), makeRow({m_left, m_top}));
        m_fills->setChecked(true);
        form->addRow(QString(), m_fills);
        form->addRow(m_warning);
        setTone(m_warning, Tone::Warning);
        addDialogButtons(*this, Tr::tr("Resize"));

        for (QSpinBox* box : {m_width, m_height})
            connect(box, &QSpinBox::valueChanged, this, &ResizeDialog::followAnchor);
        for (QSpinBox* box : {m_left, m_top})
            connect(box, &QSpinBox::valueChanged, this, &ResizeDialog::warn);
        connect(&m_anchors, &QButtonGroup::idClicked, this, &ResizeDialog::followAnchor);
        m_width->selectAll();
    }

    QRect bounds() const
    {
        return {m_old.topLeft() - QPoint(m_left->value(), m_top->value()),
                QSize(m_width->value(), m_height->value())};
    }
    bool fillsGround() const { return m_fills->isChecked(); }

private:
    QLayout* makeAnchors()
    {
        const std::array<std::pair<const char*, QString>, 9> anchors{
            {{"arrow-up-left", Tr::tr("Top left")},
             {"arrow-up", Tr::tr("Top")},
             {"arrow-up-right", Tr::tr("Top right")},
             {"arrow-left", Tr::tr("Left")},
             {"dot", Tr::tr("Middle")},
             {"arrow-right", Tr::tr("Right")},
             {"arrow-down-left", Tr::tr("Bottom left")},
             {"arrow-down", Tr::tr("Bottom")},
             {"arrow-down-right", Tr::tr("Bottom right")}}};
        auto* grid = new QGridLayout;
        grid->setSpacing(2);
        grid->setColumnStretch(3, 1);
        for (int index = 0; index < std::ssize(anchors); ++index) {
            auto* button = new QToolButton;
            button->setIcon(icon(QLatin1String(anchors[index].first)));
            button->setText(anchors[index].second);
            button->setToolTip(anchors[index].second);
            button->setCheckable(true);
            button->setChecked(index == 0);
            m_anchors.addButton(button, index);
            grid->addWidget(button, index / 3, index % 3);
        }
        return grid;
    }

    void followAnchor()
    {
        m_left->setValue((m_width->value() - m_old.width()) * (m_anchors.checkedId() % 3) / 2);
        m_top->setValue((m_height->value() - m_old.height()) * (m_anchors.checkedId() / 3) / 2);
        warn();
    }

    void warn()
    {
        size_t stranded = 0;
        for (const QRect& lost : QRegion(m_old) - bounds())
            stranded += m_state.objectsIn(m_map, lost).size();
        m_warning->setText(stranded == 0 ? QString()
                                         : Tr::tr("Objects left outside the map: %1").arg(stranded));
    }

    const State& m_state;
    Id m_map;
    QRect m_old;
    QSpinBox* m_width;
    QSpinBox* m_height;
    QSpinBox* m_left;
    QSpinBox* m_top;
    QButtonGroup m_anchors;
    QCheckBox* m_fills = new QCheckBox(Tr::tr("&Extend the ground over the new part"));
    QLabel* m_warning = makePlainLabel();
};

} // namespace

void askToResizeMap(Workbench& workbench, const Id& map)
{
    ResizeDialog dialog(workbench, currentMap(workbench.document(), map));
    if (dialog.exec() != QDialog::Accepted)
        return;
    const TileMap now = currentMap(workbench.document(), map);
    Edit edit(workbench.document(), Tr::tr("Resize Map"));
    resizeMap(edit, map, dialog.bounds(),
              dialog.fillsGround() && !now.layers.empty() ? commonestEdgeCell(now) : emptyCell);
    edit.commit();
}

} // namespace ws
