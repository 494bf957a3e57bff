#include "core/sheet/sheet_edit.h"

#include "core/files/text_file.h"
#include "core/sheet/layout.h"

#include <algorithm>

namespace ws {
namespace {

const QString standardIndent = u"    "_s;

std::optional<SheetLayout> layoutOf(const QString& text, int sheet)
{
    for (SheetLayout& layout : scanSheets(text).sheets) {
        if (layout.isSound() && sheet-- == 0)
            return std::move(layout);
    }
    return std::nullopt;
}

const PropertyLayout* lastNamed(const SheetLayout& layout, const QString& name)
{
    const QString folded = fold(name);
    const auto found = std::find_if(layout.properties.rbegin(), layout.properties.rend(),
                                    [&](const PropertyLayout& each) { return each.name == folded; });
    return found == layout.properties.rend() ? nullptr : &*found;
}

bool isLineBreak(QChar c)
{
    return c == u'\n' || c == u'\r';
}

QString lineEndOf(const QString& text)
{
    const auto first = std::find_if(text.begin(), text.end(), isLineBreak);
    if (first == text.end() || *first == u'\n')
        return u"\n"_s;
    return first + 1 != text.end() && first[1] == u'\n' ? u"\r\n"_s : u"\r"_s;
}

qsizetype startOfLine(const QString& text, qsizetype position)
{
    while (position > 0 && !isLineBreak(text[position - 1]))
        --position;
    return position;
}

/// `position` is the start of a line other than the first.
qsizetype startOfLineBefore(const QString& text, qsizetype position)
{
    return startOfLine(text, position - (QStringView(text).first(position).endsWith(u"\r\n") ? 2 : 1));
}

QStringView indentOf(QStringView line)
{
    return {line.begin(),
            std::find_if(line.begin(), line.end(), [](QChar c) { return !c.isSpace() || isLineBreak(c); })};
}

/// Without blank lines at either end.
QList<QStringView> linesOfValue(const QString& value)
{
    QList<QStringView> lines = splitLines(value);
    while (!lines.isEmpty() && lines.last().trimmed().isEmpty())
        lines.removeLast();
    while (!lines.isEmpty() && lines.first().trimmed().isEmpty())
        lines.removeFirst();
    return lines;
}

struct ValueStyle {
    QString lineEnd = u"\n"_s;
    QString indent = standardIndent;
    QString gap = u" "_s;
    bool startsOnNameLine = true;
    bool alwaysBelow = false;
};

/// What follows the colon.
QString writeValue(QString value, const ValueStyle& style)
{
    // Pasted or imported text may hold one, and the file could not be read back.
    value.remove(QChar::Null);
    QList<QStringView> lines = linesOfValue(value);
    if (lines.isEmpty())
        return {};
    // Lines below the name lose their common indentation, so one of them must have none.
    const bool restKeepsItsIndent = std::any_of(lines.begin() + 1, lines.end(), [](QStringView line) {
        return !line.trimmed().isEmpty() && indentOf(line).isEmpty();
    });
    QString written;
    if (lines.size() == 1 ? !style.alwaysBelow
                          : style.startsOnNameLine && restKeepsItsIndent && indentOf(lines[0]).isEmpty())
        written = style.gap + lines.takeFirst().trimmed().toString();
    for (const QStringView line : lines) {
        written += style.lineEnd;
        if (!line.trimmed().isEmpty())
            written += style.indent + line.toString();
    }
    return written;
}

ValueStyle styleOf(const QString& text, const PropertyLayout& property)
{
    const QStringView old =
        QStringView(text).sliced(property.valueStart, property.valueEnd - property.valueStart);
    const QList<QStringView> lines = splitLines(old);
    const QString nameIndent = indentOf(QStringView(text).sliced(property.lineStart)).toString();
    ValueStyle style{.lineEnd = lineEndOf(text), .indent = nameIndent + standardIndent};
    style.alwaysBelow = property.valueLine != property.line;
    style.startsOnNameLine = !style.alwaysBelow && lines.size() > 1;
    if (!style.alwaysBelow && !old.isEmpty())
        style.gap = indentOf(old).toString();
    std::optional<QStringView> shallowest;
    for (const QStringView line : lines.mid(1)) {
        const QStringView indent = indentOf(line);
        if (indent.size() < line.size() && indent.size() > nameIndent.size() &&
            indent.startsWith(nameIndent) && (!shallowest || indent.size() < shallowest->size()))
            shallowest = indent;
    }
    if (shallowest)
        style.indent = shallowest->toString();
    return style;
}

/// `position` is the start of a line, or the end of the text.
QString withLineAt(QString text, qsizetype position, const QString& line)
{
    const QString lineEnd = lineEndOf(text);
    const bool endsOpenLine = position > 0 && !isLineBreak(text[position - 1]);
    return text.insert(position, endsOpenLine ? lineEnd + line : line + lineEnd);
}

/// A property's own, unless deeper lines follow it, as they may an id: a new value would take those in.
QString indentAfter(QStringView text, const PropertyLayout& property)
{
    QStringView deepest = indentOf(text.sliced(property.lineStart));
    for (const QStringView line : splitLines(text.sliced(property.end))) {
        if (line.trimmed().isEmpty() ||
            (line.trimmed().startsWith(u'#') && indentDepth(line) <= indentDepth(deepest)))
            continue;
        if (indentDepth(line) <= indentDepth(deepest))
            break;
        deepest = indentOf(line);
    }
    return deepest.toString();
}

QString withAdded(const QString& text, const SheetLayout& layout, const QString& name, const QString& value)
{
    const bool goesFirst = fold(name) == u"id";
    const PropertyLayout& neighbour = goesFirst ? layout.properties.front() : layout.properties.back();
    const QString indent = goesFirst ? indentOf(QStringView(text).sliced(neighbour.lineStart)).toString()
                                     : indentAfter(text, neighbour);
    const ValueStyle style{
        .lineEnd = lineEndOf(text), .indent = indent + standardIndent, .startsOnNameLine = false};
    return withLineAt(text, goesFirst ? neighbour.lineStart : neighbour.end,
                      indent + name + u':' + writeValue(value, style));
}

QString withoutLines(QString text, qsizetype start, qsizetype end)
{
    // A text without a final line end stays so.
    if (start > 0 && end == text.size() && !isLineBreak(text.back()))
        start -= QStringView(text).first(start).endsWith(u"\r\n") ? 2 : 1;
    return text.remove(start, end - start);
}

/// Where the sheet starts, with the comments directly above it.
qsizetype startOfSheet(const QString& text, const SheetLayout& layout)
{
    qsizetype start = layout.properties.front().lineStart;
    const qsizetype depth = indentOf(QStringView(text).sliced(start)).size();
    while (start > 0) {
        const qsizetype above = startOfLineBefore(text, start);
        const QStringView line = QStringView(text).sliced(above, start - above);
        if (!line.trimmed().startsWith(u'#') || indentOf(line).size() > depth)
            break;
        start = above;
    }
    return start;
}

/// Gives each of several sheets pasted on one line a line of its own, so that lines can be cut.
QString withSheetOnOwnLines(QString text, int sheet)
{
    // The next counts here even if its id is faulty. It comes first, so that offsets stay true.
    const std::vector<SheetLayout> sheets = scanSheets(text).sheets;
    const auto own =
        std::ranges::find_if(sheets, [&](const SheetLayout& each) { return each.isSound() && sheet-- == 0; });
    if (own == sheets.end())
        return text;
    for (const auto layout : {own + 1, own}) {
        if (layout == sheets.end())
            continue;
        const PropertyLayout& first = layout->properties.front();
        const QString indent = indentOf(QStringView(text).sliced(first.lineStart)).toString();
        if (first.sharesLine && first.nameStart > first.lineStart + indent.size())
            text.insert(first.nameStart, lineEndOf(text) + indent);
    }
    return text;
}

} // namespace

QString withProperty(const QString& text, int sheet, const QString& name, const QString& value)
{
    const auto layout = layoutOf(text, sheet);
    if (!layout) {
        const QString lineEnd = lineEndOf(text);
        return withLineAt(text, text.size(),
                          name + u':' + writeValue(value, {.lineEnd = lineEnd, .startsOnNameLine = false}));
    }
    const PropertyLayout* property = lastNamed(*layout, name);
    if (!property) {
        const QString parted = layout->properties.back().sharesLine ? withSheetOnOwnLines(text, sheet) : text;
        return withAdded(parted, *layoutOf(parted, sheet), name, value);
    }
    if (property->value == value)
        return text;
    if (property->sharesLine && (linesOfValue(value).size() > 1 || nextPastedName(u' ' + value) >= 0))
        return withProperty(withoutProperty(text, sheet, name), sheet, name, value);

    const ValueStyle style = styleOf(text, *property);
    QString written = writeValue(value, style);
    for (const QStringView comment : property->comments)
        written += style.lineEnd + comment.toString();
    return QString(text).replace(property->valueStart, property->valueEnd - property->valueStart, written);
}

QString withoutProperty(const QString& text, int sheet, const QString& name)
{
    const auto layout = layoutOf(text, sheet);
    if (!layout)
        return text;
    const QString folded = fold(name);
    QString result = text;
    for (auto each = layout->properties.rbegin(); each != layout->properties.rend(); ++each) {
        if (each->name != folded)
            continue;
        if (!each->sharesLine) {
            result = withoutLines(result, each->lineStart, each->end);
            continue;
        }
        const qsizetype start = qMax(each->lineStart, each->nameStart - 1);
        result.remove(start, each->valueEnd - start);
    }
    return result;
}

QString withPropertyRenamed(const QString& text, int sheet, const QString& name, const QString& newName)
{
    const auto layout = layoutOf(text, sheet);
    if (!layout)
        return text;
    const QString folded = fold(name);
    QString result = text;
    for (auto each = layout->properties.rbegin(); each != layout->properties.rend(); ++each) {
        if (each->name == folded)
            result.replace(each->nameStart, each->valueStart - 1 - each->nameStart, newName);
    }
    return result;
}

QString sheetText(const QString& text, int sheet)
{
    const QString parted = withSheetOnOwnLines(text, sheet);
    const auto layout = layoutOf(parted, sheet);
    if (!layout)
        return {};
    const qsizetype start = startOfSheet(parted, *layout);
    const QString lines = parted.sliced(start, layout->properties.back().end - start);
    return isLineBreak(lines.back()) ? lines : lines + lineEndOf(text);
}

QString withoutSheet(const QString& text, int sheet)
{
    const QString parted = withSheetOnOwnLines(text, sheet);
    const auto layout = layoutOf(parted, sheet);
    if (!layout)
        return text;
    qsizetype start = startOfSheet(parted, *layout);
    qsizetype end = layout->properties.back().end;
    while (end < parted.size() && isLineBreak(parted[end]))
        ++end;
    while (end == parted.size() && start > 0 && isLineBreak(parted[startOfLineBefore(parted, start)]))
        start = startOfLineBefore(parted, start);
    return withoutLines(parted, start, end);
}

QString writeSheet(const PropertyList& properties)
{
    QString text;
    for (const auto& [name, value] : properties)
        text +=
            QString(name).remove(QChar::Null) + u':' + writeValue(value, {.startsOnNameLine = false}) + u'\n';
    return text;
}

} // namespace ws
