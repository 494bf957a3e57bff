#pragma once

#include "core/link/messages.h"

class QLocalSocket;

namespace ws::link {

QByteArray encode(Message message);
/// Nothing if the bytes are not a whole message.
std::optional<Message> decode(const QByteArray& bytes);

/// Does nothing if the socket is not connected.
void send(QLocalSocket& socket, Message message);
/// The next message, if all of it has come.
std::optional<Message> receive(QLocalSocket& socket);

} // namespace ws::link
