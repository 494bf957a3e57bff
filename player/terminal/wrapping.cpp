#include "player/terminal/wrapping.h"

#include <QTextBoundaryFinder>

namespace ws {
namespace {

int columnsOf(QStringView text)
{
    int columns = 0;
    for (const QChar c : text) {
        const QChar::Script script = c.script();
        const bool isWide = script == QChar::Script_Han || script == QChar::Script_Hiragana ||
                            script == QChar::Script_Katakana || script == QChar::Script_Hangul;
        columns += c.isMark() ? 0 : isWide ? 2 : 1;
    }
    return columns;
}

} // namespace

QString wrapped(const QString& text, int columns)
{
    QString lines;
    int used = 0;
    QTextBoundaryFinder breaks(QTextBoundaryFinder::Line, text);
    for (qsizetype start = 0, end = breaks.toNextBoundary(); end >= 0;
         start = end, end = breaks.toNextBoundary()) {
        const QStringView piece = QStringView(text).mid(start, end - start);
        if (used > 0 && used + columnsOf(piece.trimmed()) > columns) {
            while (lines.endsWith(u' '))
                lines.chop(1);
            lines += u'\n';
            used = 0;
        }
        lines += piece;
        used = piece.endsWith(u'\n') ? 0 : used + columnsOf(piece);
    }
    return lines;
}

} // namespace ws
