#pragma once

#include "core/files/text.h"

#include <ctime>

namespace ws::script {

/// What one call from the engine may use, with all the calls that it leads to. Memory is counted as it is
/// asked for and never given back, so the garbage collector's timing decides nothing.
struct Budget {
    static constexpr qint64 mostInstructions = 1'000'000;
    static constexpr qint64 mostBytes = 32 << 20;
    static constexpr size_t longestString = 1 << 16;
    /// Only for the few instructions whose cost has no bound, such as comparing long strings.
    static constexpr int mostSeconds = 10;

    qint64 instructions = mostInstructions;
    qint64 bytes = mostBytes;
    std::clock_t firstChecked = 0;
    QString overrun; ///< Once it is set, no script runs another instruction.
    int depth = 0;

    void charge(qint64 cost)
    {
        instructions -= cost;
        if (instructions < 0)
            exceed(Tr::tr("this script loops, or takes more than the limit of %1 instructions")
                       .arg(mostInstructions));
    }

    void exceed(const QString& why)
    {
        if (overrun.isEmpty())
            overrun = why;
    }
};

} // namespace ws::script
