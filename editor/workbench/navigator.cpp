#include "editor/workbench/navigator.h"

namespace ws {

void Navigator::select(const QStringList& ids)
{
    if (ids == m_selection)
        return;
    m_selection = ids;
    emit selectionChanged(QStringList(ids));
}

} // namespace ws
