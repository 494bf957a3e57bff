#include "editor/views/source/language.h"

#include "core/files/file_source.h"

namespace ws {

Language languageOf(const QString& path)
{
    if (hasExtension(path, u".oi"))
        return Language::Sheets;
    if (hasExtension(path, u".lua"))
        return Language::Lua;
    return hasExtension(path, u".walk") ? Language::Walkthrough : Language::Plain;
}

} // namespace ws
