#pragma once

#include <QByteArray>

namespace ws {

/// ICU's data library is a third of a game's archive, and mostly tables that Qt never reads. This fills those
/// with zeros, which ICU takes for absent and which compress to nothing. Any other file comes back as it is.
QByteArray withoutUnusedIcuTables(QByteArray library);

} // namespace ws
