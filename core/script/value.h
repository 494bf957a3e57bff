#pragma once

#include "core/files/text.h"

#include <variant>
#include <vector>

namespace ws::script {

struct Object {
    Id id;
    bool operator==(const Object&) const = default;
    bool operator<(const Object& other) const { return id < other.id; }
};

/// A table or function, which does not cross from Lua.
struct Opaque {
    bool operator==(const Opaque&) const = default;
    bool operator<(const Opaque& /*other*/) const { return false; }
};

/// A Lua value. Strings are their bytes.
using Scalar = std::variant<std::monostate, bool, qint64, double, QByteArray, Object, Opaque>;
using List = std::vector<Scalar>;

/// What a function of ours gives a script: some values, or one table of them.
struct Returned {
    List values;
    bool asTable = false;
};

/// Thrown by a function of ours that a script has misused. It becomes a Lua error at once, and so never
/// passes through Lua's own frames.
struct Misuse {
    QString message;
};

} // namespace ws::script
