#include "editor/views/map/toolbox.h"

namespace ws {

bool paintsWithStamp(Tool tool)
{
    return tool == Tool::Stamp || tool == Tool::Fill || tool == Tool::Line || tool == Tool::Rectangle ||
           tool == Tool::Ellipse;
}

void Toolbox::setStamp(Stamp stamp)
{
    m_settings.stamp = std::move(stamp);
    if (!paintsWithStamp(m_settings.tool))
        m_settings.tool = Tool::Stamp;
    emit stampChanged();
    emit changed();
}

} // namespace ws
