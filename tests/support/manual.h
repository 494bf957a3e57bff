#pragma once

#include "tests/support/fixtures.h"

namespace ws::test {

/// A block of code in the manual. Its opening line is three backticks, the language and the argument.
struct Fence {
    int line = 0;
    QString language;
    QString argument;
    QString text;
    /// The example world as it stands after this block. `oi` starts one, `oi more` adds sheets to it, and
    /// an argument such as `bat.lua` adds that file. The PNG images that it names are supplied.
    Files example;

    bool startsExample() const { return language == u"oi" && argument.isEmpty(); }
};

/// README.md and docs/*.md, as paths in the checkout.
QStringList manualPages();
std::vector<Fence> fencesOf(const QString& page);

} // namespace ws::test
