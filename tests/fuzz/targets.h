#pragma once

#include <QByteArray>
#include <QMap>

namespace ws::test {

/// Gives any bytes to one parser, and uses what comes out. False if a promise such as a round trip broke.
using FuzzTarget = bool (*)(const QByteArray& bytes);

/// By name, which is also that of its folder in tests/fuzz/seeds.
QMap<QString, FuzzTarget> fuzzTargets();

} // namespace ws::test
