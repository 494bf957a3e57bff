#pragma once

#include "core/world/world.h"

namespace ws {

/// `wanted`, or that with a number, so that no object has or had it, and it is not `taken`.
Id freeId(const Definition& definition, const QString& wanted, const QSet<Id>& taken = {});
/// A free id like `hen-482913`, for an object that has no name of its own yet. The number is random, since
/// two authors who counted would give their objects the same ids.
Id passingId(const Definition& definition, const QString& stem, const QSet<Id>& taken = {});
bool isPassingId(const Id& id);
/// As freeId(), for a file's path.
QString freePath(const World& world, const QString& wanted);

} // namespace ws
