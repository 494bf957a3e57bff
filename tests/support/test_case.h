#pragma once

#include <QTest>
#include <functional>
#include <map>
#include <memory>

namespace ws::test {

using CaseFactory = std::function<std::unique_ptr<QObject>()>;

/// The test classes of this program, by the name of their file without its extension.
std::map<QString, CaseFactory>& cases();
bool addCase(const char* file, CaseFactory factory);

} // namespace ws::test

/// Follows the one test class of a NAME_test.cpp file.
#define WS_TEST(Class)                                                                                       \
    const bool Class##Added = ws::test::addCase(__FILE__, [] { return std::make_unique<Class>(); });
