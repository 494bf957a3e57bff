#pragma once

#include <QString>

namespace ws {

/// Without the control characters by which a world's text could command a terminal. Keeps lines and tabs.
inline QString printable(QString text)
{
    text.removeIf([](QChar c) { return c.category() == QChar::Other_Control && c != u'\n' && c != u'\t'; });
    return text;
}

} // namespace ws
