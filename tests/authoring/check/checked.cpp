#include "tests/authoring/check/checked.h"

#include "core/sheet/sheet_edit.h"

namespace ws::test {

QStringList problemLines(const Files& files)
{
    QStringList lines;
    for (const Problem& problem : checkWorld(worldOf(files)))
        lines << problem.diagnostic.toString();
    return lines;
}

Files withFix(Files files, const Fix& fix)
{
    const SheetRef sheet = worldOf(files)->definition().sheetsOf(fix.object).front();
    QString text = QString::fromUtf8(files[sheet.file->path]);
    if (!fix.replaces.isEmpty())
        text = withoutProperty(text, sheet.index, fix.replaces);
    text = fix.value ? withProperty(text, sheet.index, fix.property, *fix.value)
                     : withoutProperty(text, sheet.index, fix.property);
    files[sheet.file->path] = text.toUtf8();
    return files;
}

} // namespace ws::test
