#include "editor/app/theme.h"

#include "core/files/text.h"
#include "editor/app/flat_style.h"

#include <QApplication>
#include <QSettings>

namespace ws {
namespace {

const QString themeSetting = u"window/theme"_s;

struct ThemeColors {
    QRgb window, base, alternate, button, line, text, faintText, highlight, link;
};
constexpr ThemeColors lightColors{0xf1f2f4, 0xffffff, 0xf6f7f9, 0xf8f9fa, 0xd0d4da,
                                  0x1f2328, 0x9aa1ab, 0x2f6fd6, 0x1f5fbf};
constexpr ThemeColors darkColors{0x2b2e34, 0x1f2126, 0x26292e, 0x383c44, 0x444952,
                                 0xdfe2e7, 0x737a86, 0x3873d1, 0x79b4ff};

QPalette paletteOf(const ThemeColors& colors)
{
    QPalette palette(QColor::fromRgb(colors.button), QColor::fromRgb(colors.window));
    const auto set = [&](std::initializer_list<QPalette::ColorRole> roles, QRgb color) {
        for (const QPalette::ColorRole role : roles)
            palette.setColor(role, QColor::fromRgb(color));
    };
    set({QPalette::Base, QPalette::ToolTipBase}, colors.base);
    set({QPalette::AlternateBase}, colors.alternate);
    set({QPalette::Mid}, colors.line);
    set({QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}, colors.text);
    set({QPalette::PlaceholderText}, colors.faintText);
    set({QPalette::Highlight}, colors.highlight);
    set({QPalette::HighlightedText}, 0xffffff);
    set({QPalette::Link, QPalette::LinkVisited}, colors.link);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, QColor::fromRgb(colors.faintText));
    palette.setColor(QPalette::Disabled, QPalette::Light, QColor::fromRgb(colors.window));
    return palette;
}

} // namespace

Theme chosenTheme()
{
    const QString name = QSettings().value(themeSetting).toString();
    return name == u"dark" ? Theme::Dark : name == u"light" ? Theme::Light : Theme::System;
}

void chooseTheme(Theme theme)
{
    QSettings().setValue(themeSetting, theme == Theme::Dark    ? u"dark"_s
                                       : theme == Theme::Light ? u"light"_s
                                                               : u"system"_s);
    applyTheme();
}

void applyTheme()
{
    // Read once, before the editor's own colours hide the system's.
    static const bool systemIsDark = QApplication::palette().color(QPalette::Window).lightness() < 128;
    if (!dynamic_cast<FlatStyle*>(QApplication::style()))
        QApplication::setStyle(new FlatStyle);
    const bool isDark = chosenTheme() == Theme::System ? systemIsDark : chosenTheme() == Theme::Dark;
    QApplication::setPalette(paletteOf(isDark ? darkColors : lightColors));
}

} // namespace ws
