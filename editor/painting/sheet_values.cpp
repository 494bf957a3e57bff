#include "editor/painting/sheet_values.h"

namespace ws {

void putProperty(Edit& edit, const Id& id, const QString& name, const QString& value)
{
    const auto stated = [&] {
        const Stated found = edit.document().definition().stated(id, name);
        return found ? found.property->value : QString();
    };
    if (value.isEmpty() && !stated().isEmpty())
        edit.removeProperty(id, name);
    if (stated() != value)
        edit.setProperty(id, name, value);
}

QString pathBeside(const World& world, const Id& id, const QString& fileName)
{
    const std::vector<SheetRef> sheets = world.definition().sheetsOf(id);
    const QString folder = sheets.empty() ? QString() : folderOf(sheets.front().file->path);
    return freePath(world, folder.isEmpty() ? fileName : folder + u'/' + fileName);
}

} // namespace ws
