// libFuzzer's entry point. WORLDSHEET_FUZZ_TARGET names the target.
#include "tests/fuzz/targets.h"

#include <cstdint>

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size)
{
    static const auto target = ws::test::fuzzTargets().value(qEnvironmentVariable("WORLDSHEET_FUZZ_TARGET"));
    if (!target)
        qFatal("WORLDSHEET_FUZZ_TARGET names no target.");
    if (!target(QByteArray(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size))))
        qFatal("A promise of the target is broken.");
    return 0;
}
