#pragma once

#include <QStringList>

namespace ws {

/// The folders that still exist, the latest first.
QStringList recentWorlds();
void rememberWorld(const QString& folder);
/// Where the user last made a world, or else their documents.
QString defaultWorldsFolder();
void setDefaultWorldsFolder(const QString& folder);

} // namespace ws
