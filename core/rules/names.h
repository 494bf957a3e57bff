#pragma once

#include "core/files/text.h"

#include <vector>

namespace ws::rules {

/// A word that may be an id, where it stands in the text.
struct Name {
    enum class Role {
        Object, ///< Must be an id, or a word such as `self`.
        Kind,   ///< Must be a base or `thing`.
        Value,  ///< May be an id or just a word.
    };
    Role role = Role::Object;
    qsizetype start = 0;
    qsizetype length = 0;
};
using Names = std::vector<Name>;

/// In order. A line with an error gives the names that come before the error.
Names namesInRule(QStringView text);
Names namesInCondition(QStringView text);
Names namesInTemplate(QStringView text);

} // namespace ws::rules
