#pragma once

#include <QtGlobal>
#include <functional>

namespace ws {

/// Told how far long work has come, on the thread that started it. Returns false to cancel.
using Progress = std::function<bool(qint64 done, qint64 total)>;

} // namespace ws
