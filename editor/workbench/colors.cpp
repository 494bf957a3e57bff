#include "editor/workbench/colors.h"

#include <QApplication>
#include <QWidget>
#include <array>

namespace ws {
namespace {

class ToneKeeper : public QObject {
public:
    explicit ToneKeeper(QWidget* widget) : QObject(widget) { widget->installEventFilter(this); }

    void apply()
    {
        const QColor color = toneColor(QApplication::palette(), tone);
        QPalette palette;
        palette.setColor(QPalette::WindowText, color);
        palette.setColor(QPalette::Text, color);
        palette.setColor(QPalette::ButtonText, color);
        palette.setColor(QPalette::PlaceholderText, QApplication::palette().color(QPalette::PlaceholderText));
        static_cast<QWidget*>(parent())->setPalette(palette);
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        const QPalette& palette = static_cast<QWidget*>(parent())->palette();
        if (event->type() == QEvent::PaletteChange &&
            palette.color(QPalette::Text) != toneColor(QApplication::palette(), tone))
            apply();
        return false;
    }

    Tone tone = Tone::Muted;
};

} // namespace

QColor toneColor(const QPalette& palette, Tone tone)
{
    static constexpr std::array<QRgb, 7> onLight{0x6b7280, 0xc62828, 0xa35c00, 0x23782f,
                                                 0x1f5fbf, 0x8636b3, 0x0b7570};
    static constexpr std::array<QRgb, 7> onDark{0x939aa6, 0xff7b72, 0xe8b04a, 0x7ecb83,
                                                0x79b4ff, 0xd2a0f5, 0x5fd0c5};
    if (tone == Tone::Plain)
        return palette.color(QPalette::Text);
    const bool isDark = palette.color(QPalette::Base).lightness() < 128;
    return QColor::fromRgb((isDark ? onDark : onLight)[static_cast<size_t>(tone)]);
}

void setTone(QWidget* widget, Tone tone)
{
    const QString name = QStringLiteral("tone");
    auto* keeper = static_cast<ToneKeeper*>(widget->findChild<QObject*>(name, Qt::FindDirectChildrenOnly));
    if (!keeper) {
        keeper = new ToneKeeper(widget);
        keeper->setObjectName(name);
    }
    keeper->tone = tone;
    keeper->apply();
}

} // namespace ws
