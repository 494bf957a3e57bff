#include "editor/workbench/colors.h"
#include "editor/workbench/workbench.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace ws {
namespace {

/// Draws a one-colour picture in the palette's colour of the moment, so that it suits light and dark.
class TintedIconEngine : public QIconEngine {
public:
    TintedIconEngine(QString name, Tone tone) : m_name(std::move(name)), m_tone(tone) {}

    QIconEngine* clone() const override { return new TintedIconEngine(m_name, m_tone); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        const int side = qMin(rect.width(), rect.height());
        QRect square(0, 0, side, side);
        square.moveCenter(rect.center());
        painter->drawPixmap(square,
                            pixmap(square.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const QPalette palette = QApplication::palette();
        const QColor color = mode == QIcon::Disabled   ? palette.color(QPalette::Disabled, QPalette::Text)
                             : mode == QIcon::Selected ? palette.color(QPalette::HighlightedText)
                                                       : toneColor(palette, m_tone);
        const int side = qMin(size.width(), size.height());
        const QString key = u"icon %1 %2 %3"_s.arg(m_name).arg(side).arg(color.rgba());
        QPixmap picture;
        if (side <= 0 || QPixmapCache::find(key, &picture))
            return picture;
        picture = QPixmap(side, side);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        QSvgRenderer(u":/icons/%1.svg"_s.arg(m_name)).render(&painter);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(picture.rect(), color);
        painter.end();
        QPixmapCache::insert(key, picture);
        return picture;
    }

private:
    QString m_name;
    Tone m_tone;
};

} // namespace

QIcon icon(const QString& name)
{
    return tonedIcon(name, Tone::Plain);
}

QIcon tonedIcon(const QString& name, Tone tone)
{
    return QIcon(new TintedIconEngine(name, tone));
}

} // namespace ws
