#pragma once

#include <functional>

class QObject;

namespace ws {

/// From now on SIGINT, SIGTERM and SIGHUP do not end the program. They end its standard input instead,
/// and make a read in progress fail. A closed output pipe no longer ends it either.
void catchInterrupts();
bool wasInterrupted();
/// Calls `handle` from the event loop after an interrupt, even one that came earlier.
void onInterrupt(QObject* context, const std::function<void()>& handle);

} // namespace ws
