#include "core/files/text.h"

#include <algorithm>
#include <numeric>
#include <vector>

namespace ws {
namespace {

/// Letters added, dropped, changed or swapped with their neighbour.
qsizetype editDistance(QStringView a, QStringView b)
{
    std::vector<qsizetype> older(b.size() + 1);
    std::vector<qsizetype> last(b.size() + 1);
    std::vector<qsizetype> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (qsizetype i = 1; i <= a.size(); ++i) {
        older.swap(last);
        last.swap(row);
        row[0] = i;
        for (qsizetype j = 1; j <= b.size(); ++j) {
            row[j] = std::min({last[j] + 1, row[j - 1] + 1, last[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = std::min(row[j], older[j - 2] + 1);
        }
    }
    return row.back();
}

} // namespace

QString fold(QStringView text)
{
    const bool isFolded = std::all_of(text.begin(), text.end(), [](QChar c) {
        return c.unicode() < 128 && (c.unicode() < 'A' || c.unicode() > 'Z');
    });
    if (isFolded)
        return text.toString();
    return text.toString().toCaseFolded().normalized(QString::NormalizationForm_C);
}

QString closestWord(QStringView word, const QStringList& candidates)
{
    constexpr qsizetype longestWord = 64;
    if (word.size() < 3 || word.size() > longestWord)
        return {};
    QString best;
    qsizetype toBeat = word.size() < 8 ? 2 : 3;
    for (const QString& candidate : candidates) {
        if (qAbs(candidate.size() - word.size()) >= toBeat)
            continue;
        if (const qsizetype distance = editDistance(word, candidate); distance < toBeat) {
            best = candidate;
            toBeat = distance;
        }
    }
    return best;
}

} // namespace ws
