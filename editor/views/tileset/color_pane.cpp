#include "editor/views/tileset/color_pane.h"

#include "editor/painting/tilesets.h"
#include "editor/views/canvas/marks.h"
#include "editor/views/canvas/swatches.h"
#include "editor/workbench/controls.h"

#include <QColorDialog>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>

namespace ws {

namespace {

constexpr int swatchSide = 20;

QIcon swatchIcon(QRgb color, const QPalette& palette)
{
    QImage image(swatchSide, swatchSide, QImage::Format_RGB32);
    QPainter painter(&image);
    painter.fillRect(image.rect(), chequerboard(palette));
    painter.fillRect(image.rect(), QColor::fromRgba(color));
    if (color == Picture::transparent) {
        painter.setPen(Qt::red);
        painter.drawLine(image.rect().bottomLeft(), image.rect().topRight());
    }
    painter.setPen(QColor(128, 128, 128));
    painter.drawRect(image.rect().adjusted(0, 0, -1, -1));
    painter.end();
    return crispIcon(image, swatchSide);
}

QString colorName(QRgb color)
{
    return color == Picture::transparent ? ColorPane::tr("Transparent") : QColor(color).name();
}

/// So that a new picture starts with colours that go with the world's other art.
QList<QRgb> worldColors(const World& world)
{
    constexpr int enough = 8;
    for (const Id& sheet : world.definition().tilesets()) {
        const Tileset tileset = *tilesetOfSheet(world, sheet);
        if (const QList<QRgb> colors =
                Picture(tileset.imagePath, tilesetImage(world, tileset), tileset.colorKey).colors();
            colors.size() >= enough)
            return colors;
    }
    QList<QRgb> colors{qRgb(20, 18, 28), qRgb(90, 88, 102), qRgb(170, 170, 180), qRgb(245, 243, 235)};
    for (const int hue : {0, 25, 48, 105, 170, 215, 285})
        for (const int lightness : {55, 100, 145, 195})
            colors.append(QColor::fromHsl(hue, 140, lightness).rgb());
    return colors;
}

} // namespace

ColorPane::ColorPane(const Document& document, PixelCanvas& canvas)
    : m_document(document), m_canvas(canvas), m_swatches(makeSwatchList(swatchSide)),
      m_current(new QPushButton)
{
    m_swatches->setObjectName(u"swatches"_s);
    m_swatches->setAccessibleName(tr("Colours"));
    m_swatches->setFocusPolicy(Qt::TabFocus);
    m_current->setObjectName(u"color"_s);
    m_current->setIconSize({swatchSide, swatchSide});
    m_current->setToolTip(tr("Mix another colour"));
    m_current->setFocusPolicy(Qt::TabFocus);
    QBoxLayout* column = makeTightColumn(this);
    column->setSpacing(4);
    column->addWidget(m_current);
    column->addWidget(m_swatches);

    connect(m_swatches, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0)
            m_canvas.setColor(m_colors[row]);
    });
    connect(m_swatches, &QListWidget::itemClicked, this, [this] { m_canvas.setColor(m_canvas.color()); });
    connect(m_current, &QPushButton::clicked, this, [this] {
        const QColor start =
            m_canvas.color() == Picture::transparent ? QColor(Qt::white) : QColor::fromRgba(m_canvas.color());
        if (const QColor color =
                QColorDialog::getColor(start, this, tr("Colour"), QColorDialog::ShowAlphaChannel);
            color.isValid())
            m_canvas.setColor(color.rgba());
    });
    connect(&canvas, &PixelCanvas::settingsChanged, this, &ColorPane::showColor);
    m_relist.setSingleShot(true);
    m_relist.setInterval(300);
    connect(&m_relist, &QTimer::timeout, this, &ColorPane::listColors);
    connect(&canvas, &PixelCanvas::pictureChanged, &m_relist, qOverload<>(&QTimer::start));

    listColors();
    canvas.setColor(m_colors.value(1, qRgb(0, 0, 0)));
}

/// Colours are only ever added, so that a swatch stays where the hand expects it.
void ColorPane::listColors()
{
    constexpr int few = 8;
    QList<QRgb> colors = QList<QRgb>{Picture::transparent} + m_canvas.picture().colors();
    if (m_colors.isEmpty() && colors.size() < few)
        colors += worldColors(*m_document.world());
    for (const QRgb color : colors) {
        if (m_colors.contains(color))
            continue;
        m_colors.append(color);
        auto* item = new QListWidgetItem(swatchIcon(color, palette()), {}, m_swatches);
        item->setToolTip(colorName(color));
        item->setData(Qt::AccessibleTextRole, colorName(color));
    }
    showColor();
}

void ColorPane::showColor()
{
    const QSignalBlocker blocker(m_swatches);
    m_swatches->setCurrentRow(static_cast<int>(m_colors.indexOf(m_canvas.color())));
    m_current->setIcon(swatchIcon(m_canvas.color(), palette()));
    m_current->setText(tr("%1…").arg(colorName(m_canvas.color())));
}

} // namespace ws
