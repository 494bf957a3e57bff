#pragma once

namespace ws {

class Session;

/// Plays a session that has begun, on standard input and output, and saves it. Returns the exit status.
int playInTerminal(Session& session);

} // namespace ws
