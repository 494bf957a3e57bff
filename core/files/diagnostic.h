#pragma once

#include "core/files/text.h"

#include <vector>

namespace ws {

struct SourceLocation {
    QString path; ///< Relative to the world.
    int line = 1;
    bool operator==(const SourceLocation&) const = default;
};

enum class Severity { Warning, Error };

struct Diagnostic {
    Severity severity = Severity::Error;
    SourceLocation where;
    QString message;

    /// `path:line: error: message`, always on one line.
    QString toString() const;
    bool operator==(const Diagnostic&) const = default;
};

using Diagnostics = std::vector<Diagnostic>;

bool hasErrors(const Diagnostics& diagnostics);

} // namespace ws
