#include "core/sheet/sheet.h"

#include "core/files/limits.h"
#include "core/sheet/layout.h"
#include "core/sheet/values.h"

#include <QHash>

namespace ws {
namespace {

/// A file that is no sheet at all would otherwise get a warning for every line.
constexpr size_t strayLinesReported = 20;

Id idOfFile(const QString& path)
{
    const QStringView name = QStringView(path).sliced(path.lastIndexOf(u'/') + 1);
    const QStringView stem = name.left(name.lastIndexOf(u'.'));
    return isValidId(stem) ? fold(stem) : idFromName(stem);
}

void reportBadId(const PropertyLayout& header, SheetFile& file)
{
    const QString message =
        header.value.isEmpty()
            ? Tr::tr("\"%1\" is empty, so this sheet is left out").arg(header.name)
            : Tr::tr("\"%1\" cannot be an id, which is one word of letters, digits, - and _; try \"%2\"")
                  .arg(header.value.left(80), idFromName(header.value.left(80)));
    file.diagnostics.push_back({Severity::Error, {file.path, header.line}, message});
}

void addProperties(SheetLayout& layout, Sheet& sheet, SheetFile& file)
{
    // Searching is faster than hashing in sheets of the usual size.
    const bool isLong = layout.properties.size() > 32;
    QHash<QString, size_t> indices;
    sheet.properties.reserve(layout.properties.size());
    for (size_t index = 0; index < layout.properties.size(); ++index) {
        PropertyLayout& stated = layout.properties[index];
        if (static_cast<int>(index) == layout.header)
            continue;
        if (index >= limits::properties) {
            const QString message =
                Tr::tr("the sheet has more than the limit of %1 properties; the rest are left out");
            file.diagnostics.push_back(
                {Severity::Error, {file.path, stated.line}, message.arg(limits::properties)});
            return;
        }
        size_t slot = sheet.properties.size();
        if (isLong)
            slot = *indices.insert(stated.name, indices.value(stated.name, slot));
        else if (const Property* earlier = sheet.find(stated.name))
            slot = earlier - sheet.properties.data();

        if (slot == sheet.properties.size()) {
            sheet.properties.emplace_back();
        } else {
            const QString message = Tr::tr("\"%1\" is given twice, also on line %2; the last counts")
                                        .arg(stated.name, QString::number(sheet.properties[slot].line));
            file.diagnostics.push_back({Severity::Warning, {file.path, stated.line}, message});
        }
        sheet.properties[slot] = {std::move(stated.name), std::move(stated.value), stated.line,
                                  stated.valueLine};
    }
}

} // namespace

const Property* Sheet::find(QStringView name) const
{
    for (const Property& property : properties) {
        if (property.name.size() == name.size() && property.name == name)
            return &property;
    }
    return nullptr;
}

SheetFile parseSheets(const QString& path, QStringView text)
{
    SheetFile file{.path = path};
    FileLayout layout = scanSheets(text);
    if (layout.linePastLimit > 0) {
        const QString message = Tr::tr("the file has more than the limit of %1 objects or %2 properties");
        file.diagnostics.push_back(
            {Severity::Error, {path, layout.linePastLimit}, message.arg(limits::objects).arg(limits::lines)});
        return file;
    }
    layout.strayLines.resize(qMin(layout.strayLines.size(), strayLinesReported));
    for (const int line : layout.strayLines) {
        file.diagnostics.push_back(
            {Severity::Warning,
             {path, line},
             Tr::tr("this line has no name and colon, so it is ignored; indent it to go "
                    "on with the value above, or start it with # for a comment")});
    }
    for (SheetLayout& stated : layout.sheets) {
        const PropertyLayout& first = stated.properties[qMax(0, stated.header)];
        if (!stated.isSound()) {
            reportBadId(first, file);
            continue;
        }
        Sheet sheet{.id = stated.header < 0 ? idOfFile(path) : fold(first.value),
                    .isPatch = stated.isPatch(),
                    .line = first.line};
        addProperties(stated, sheet, file);
        file.sheets.push_back(std::move(sheet));
    }
    return file;
}

} // namespace ws
