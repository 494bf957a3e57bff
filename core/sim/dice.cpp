#include "core/sim/dice.h"

namespace ws {
namespace {

/// The finaliser of SplitMix64.
quint64 scrambled(quint64 bits)
{
    bits += 0x9E3779B97F4A7C15;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
}

} // namespace

quint64 stableHash(QStringView text)
{
    quint64 hash = 0xCBF29CE484222325;
    for (const QChar c : text)
        hash = (hash ^ c.unicode()) * 0x100000001B3;
    return hash;
}

qint64 drawAt(const State& state, const Id& owner, quint64 index, qint64 lowest, qint64 highest)
{
    if (highest < lowest)
        std::swap(lowest, highest);
    const quint64 seed = state.get(gameId, u"ws.seed").toULongLong();
    const quint64 bits = scrambled(scrambled(scrambled(seed) ^ stableHash(owner)) + index);
    const quint64 span = static_cast<quint64>(highest) - static_cast<quint64>(lowest) + 1;
    return static_cast<qint64>(static_cast<quint64>(lowest) + (span == 0 ? bits : bits % span));
}

qint64 drawNext(State& state, const Id& owner, qint64 lowest, qint64 highest)
{
    const quint64 index = state.get(owner, u"ws.draws").toULongLong();
    state.set(owner, u"ws.draws"_s, QString::number(index + 1));
    return drawAt(state, owner, index, lowest, highest);
}

} // namespace ws
