#include "core/sheet/layout.h"

#include "core/files/limits.h"
#include "core/files/text_file.h"
#include "core/sheet/values.h"

#include <array>
#include <climits>

namespace ws {
namespace {

constexpr int tabStop = 4;

struct IndentedLine {
    int indent = 0;
    QStringView text; ///< Trimmed.
};

IndentedLine measure(QStringView line)
{
    IndentedLine measured;
    qsizetype start = 0;
    // Files that were joined together have byte order marks in their middle.
    for (; start < line.size() && (line[start].isSpace() || line[start] == QChar::ByteOrderMark); ++start) {
        if (line[start] == u'\t')
            measured.indent += tabStop - measured.indent % tabStop;
        else if (line[start] != QChar::ByteOrderMark)
            ++measured.indent;
    }
    measured.text = line.sliced(start).trimmed();
    return measured;
}

/// The commonest names share one string, which saves a large world much time and memory.
QString sharedName(QStringView name)
{
    static const std::array common{u"id"_s, u"name"_s, u"base"_s, u"location"_s,
                                   u"x"_s,  u"y"_s,    u"img"_s,  u"description"_s};
    for (const QString& known : common) {
        if (known.size() == name.size() && known == name)
            return known;
    }
    return fold(name);
}

class Scanner {
public:
    explicit Scanner(QStringView text) : m_text(text), m_lines(splitLines(text)) {}

    FileLayout scan()
    {
        for (; m_index < m_lines.size(); ++m_index) {
            const IndentedLine line = measure(m_lines[m_index]);
            if (line.text.isEmpty() || line.text.startsWith(u'#'))
                continue;
            if (m_properties >= limits::lines || m_layout.sheets.size() > limits::objects) {
                m_layout.linePastLimit = static_cast<int>(m_index) + 1;
                break;
            }
            if (line.text.indexOf(u':') <= 0)
                m_layout.strayLines.push_back(static_cast<int>(m_index) + 1);
            else
                readProperties(line);
        }
        return std::move(m_layout);
    }

private:
    qsizetype offsetOf(QStringView part) const { return part.data() - m_text.data(); }
    qsizetype endOfLine(qsizetype index) const
    {
        return index + 1 < m_lines.size() ? offsetOf(m_lines[index + 1]) : m_text.size();
    }

    PropertyLayout propertyIn(QStringView text) const
    {
        const qsizetype colon = text.indexOf(u':');
        const int line = static_cast<int>(m_index) + 1;
        return {.name = sharedName(text.first(colon).trimmed()),
                .value = text.sliced(colon + 1).trimmed().toString(),
                .line = line,
                .valueLine = line,
                .lineStart = offsetOf(m_lines[m_index]),
                .nameStart = offsetOf(text),
                .valueStart = offsetOf(text) + colon + 1,
                .valueEnd = offsetOf(text) + text.size(),
                .end = endOfLine(m_index)};
    }

    void readProperties(const IndentedLine& line)
    {
        PropertyLayout property = propertyIn(line.text);
        if (property.name == u"id" && property.value.contains(u':'))
            property = splitPasted(line.text);
        // An id is one word, so what is indented under it can only be the sheet's properties.
        const bool isHeader = property.name == u"id" || property.name == u"patch";
        if (!isHeader || property.value.isEmpty())
            readContinuation(property, line.indent);
        add(std::move(property));
    }

    /// Adds all but the line's last property, which may go on below.
    PropertyLayout splitPasted(QStringView text)
    {
        for (bool shared = false;; shared = true) {
            const qsizetype afterColon = text.indexOf(u':') + 1;
            const qsizetype next = nextPastedName(text.sliced(afterColon));
            PropertyLayout property = propertyIn(next < 0 ? text : text.first(afterColon + next).trimmed());
            property.sharesLine = shared || next >= 0;
            if (next < 0 || m_properties >= limits::lines)
                return property;
            add(std::move(property));
            text = text.sliced(afterColon + next);
        }
    }

    void readContinuation(PropertyLayout& property, int nameIndent)
    {
        qsizetype last = m_index;
        int commonIndent = INT_MAX;
        for (qsizetype index = m_index + 1; index < m_lines.size(); ++index) {
            const IndentedLine line = measure(m_lines[index]);
            if (line.text.isEmpty() || (line.indent <= nameIndent && line.text.startsWith(u'#')))
                continue;
            if (line.indent <= nameIndent)
                break;
            last = index;
            commonIndent = qMin(commonIndent, line.indent);
        }
        while (m_index < last) {
            const IndentedLine line = measure(m_lines[++m_index]);
            if (!line.text.isEmpty() && line.indent <= nameIndent && !isRuleName(property.name))
                property.comments.append(m_lines[m_index]);
            else
                appendLine(property, line, commonIndent);
            property.end = endOfLine(m_index);
        }
    }

    void appendLine(PropertyLayout& property, const IndentedLine& line, int commonIndent) const
    {
        if (property.value.isEmpty())
            property.valueLine = static_cast<int>(m_index) + 1;
        else
            property.value += u'\n';
        if (line.text.isEmpty())
            return;
        property.value += QString(qMax(0, line.indent - commonIndent), u' ');
        property.value += line.text;
        property.valueEnd = offsetOf(line.text) + line.text.size();
    }

    void add(PropertyLayout property)
    {
        auto& sheets = m_layout.sheets;
        const bool isPatch = property.name == u"patch";
        const bool isId = property.name == u"id";
        if (sheets.empty() || isPatch || (isId && sheets.back().header >= 0))
            sheets.emplace_back();
        // Most files hold one short sheet.
        if (m_properties++ == 0)
            sheets.back().properties.reserve(8);
        if (isId || isPatch)
            sheets.back().header = static_cast<int>(sheets.back().properties.size());
        sheets.back().properties.push_back(std::move(property));
    }

    QStringView m_text;
    QList<QStringView> m_lines;
    qsizetype m_index = 0;
    int m_properties = 0;
    FileLayout m_layout;
};

} // namespace

bool SheetLayout::isSound() const
{
    return header < 0 || isValidId(properties[header].value);
}

int indentDepth(QStringView line)
{
    return measure(line).indent;
}

FileLayout scanSheets(QStringView text)
{
    return Scanner(text).scan();
}

qsizetype nextPastedName(QStringView line)
{
    for (qsizetype start = 1; start < line.size(); ++start) {
        if (!line[start - 1].isSpace() || !line[start].isLetter())
            continue;
        qsizetype end = start;
        while (end < line.size() && (line[end] == u'.' || isValidId(line.sliced(end, 1))))
            ++end;
        if (line.sliced(end).startsWith(u':') && !line.sliced(end).startsWith(u"://"))
            return start;
        start = end;
    }
    return -1;
}

} // namespace ws
