#include "core/files/diagnostic.h"

#include <algorithm>

namespace ws {

QString Diagnostic::toString() const
{
    const QString kind = severity == Severity::Error ? u"error"_s : u"warning"_s;
    QString line = u"%1:%2: %3: %4"_s.arg(where.path, QString::number(where.line), kind, message);
    // A world's text must neither forge a second line nor steer the terminal.
    std::replace_if(
        line.begin(), line.end(),
        [](QChar c) {
            return c.category() == QChar::Other_Control || c == QChar::LineSeparator ||
                   c == QChar::ParagraphSeparator;
        },
        u' ');
    return line;
}

bool hasErrors(const Diagnostics& diagnostics)
{
    return std::any_of(diagnostics.begin(), diagnostics.end(),
                       [](const Diagnostic& each) { return each.severity == Severity::Error; });
}

} // namespace ws
