#include "core/link/channel.h"

#include <QDataStream>
#include <QLocalSocket>
#include <QtEndian>

namespace ws::link {
namespace {

/// Writes or reads values, so that one list of a message's fields serves both ways.
class Archive {
public:
    explicit Archive(QDataStream& stream) : m_stream(stream), m_reads(stream.device()->isReadable())
    {
        m_stream.setVersion(QDataStream::Qt_6_0);
    }

    template <class T>
    void pass(T& value)
    {
        if constexpr (requires { value.fields(); })
            std::apply([this](auto&... field) { (this->pass(field), ...); }, value.fields());
        else if (m_reads)
            m_stream >> value;
        else
            m_stream << value;
    }

    template <class T>
    void pass(std::optional<T>& value)
    {
        bool isSet = value.has_value();
        pass(isSet);
        if (isSet)
            pass(m_reads ? value.emplace() : *value);
    }

    template <class T>
    void pass(QList<T>& list)
    {
        qint64 count = list.size();
        pass(count);
        for (qint64 index = 0; index < count && m_stream.status() == QDataStream::Ok; ++index)
            pass(m_reads ? list.emplace_back() : list[index]);
    }

    void pass(Spot& spot)
    {
        pass(spot.place);
        pass(spot.tile);
    }

    void pass(SourceLocation& where)
    {
        pass(where.path);
        pass(where.line);
    }

private:
    QDataStream& m_stream;
    bool m_reads;
};

template <size_t... Index>
std::optional<Message> emptyMessage(size_t index, std::index_sequence<Index...> /*all*/)
{
    std::optional<Message> message;
    ((index == Index ? void(message.emplace(std::in_place_index<Index>)) : void()), ...);
    return message;
}

} // namespace

QByteArray encode(Message message)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    Archive archive(stream);
    stream << quint8(message.index());
    std::visit([&](auto& content) { archive.pass(content); }, message);
    return bytes;
}

std::optional<Message> decode(const QByteArray& bytes)
{
    QDataStream stream(bytes);
    Archive archive(stream);
    quint8 index = 0;
    stream >> index;
    std::optional<Message> message =
        emptyMessage(index, std::make_index_sequence<std::variant_size_v<Message>>());
    if (message)
        std::visit([&](auto& content) { archive.pass(content); }, *message);
    if (stream.status() != QDataStream::Ok || !stream.atEnd())
        return {};
    return message;
}

void send(QLocalSocket& socket, Message message)
{
    if (socket.state() != QLocalSocket::ConnectedState)
        return;
    const QByteArray bytes = encode(std::move(message));
    const auto size = qToBigEndian<qint64>(bytes.size());
    socket.write(reinterpret_cast<const char*>(&size), sizeof size);
    socket.write(bytes);
    socket.flush();
}

std::optional<Message> receive(QLocalSocket& socket)
{
    constexpr qint64 headerSize = sizeof(qint64);
    while (socket.bytesAvailable() >= headerSize) {
        const auto size = qFromBigEndian<qint64>(socket.peek(headerSize).constData());
        if (size < 0 || socket.bytesAvailable() - headerSize < size)
            break;
        socket.skip(headerSize);
        if (std::optional<Message> message = decode(socket.read(size)))
            return message;
    }
    return {};
}

} // namespace ws::link
