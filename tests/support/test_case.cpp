#include "tests/support/test_case.h"

#include <QFileInfo>

namespace ws::test {

std::map<QString, CaseFactory>& cases()
{
    static std::map<QString, CaseFactory> added;
    return added;
}

bool addCase(const char* file, CaseFactory factory)
{
    return cases().emplace(QFileInfo(QString::fromUtf8(file)).baseName(), std::move(factory)).second;
}

} // namespace ws::test
