#pragma once

#include "core/files/result.h"

namespace ws {

/// Replaces the file whole or not at all, making its folder if need be.
Status writeAtomically(const QString& path, const QByteArray& bytes);

} // namespace ws
