#pragma once

#include <QtGlobal>

/// Sizes past which input is refused with a message. docs/reliability.md lists them for authors.
namespace ws::limits {

constexpr qint64 fileBytes = 256LL << 20;
constexpr qint64 textBytes = 64LL << 20;
constexpr qint64 packBytes = 1LL << 30;
constexpr int lines = 2'000'000;
constexpr int files = 500'000;
constexpr int objects = 500'000;
constexpr int properties = 20'000;
constexpr int mapSide = 8192;
constexpr int imageSide = 8192;
constexpr int coordinate = 1'000'000;
constexpr int baseDepth = 64;
constexpr int locationDepth = 256;
constexpr int ruleNesting = 64;
constexpr int ruleChain = 256;
constexpr int ruleSteps = 200'000;
constexpr int minutesAtOnce = 60 * 24 * 30;

} // namespace ws::limits
