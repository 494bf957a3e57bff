#pragma once

#include <QtGlobal>
#include <string>

namespace ws::script {

/// While it lives, this thread compares strings and writes numbers the same way in every country.
class CLocale {
public:
    CLocale();
    ~CLocale();
    Q_DISABLE_COPY_MOVE(CLocale)

private:
#ifdef Q_OS_WIN
    int m_mode = 0;
    std::string m_previous;
#else
    void* m_previous = nullptr;
#endif
};

} // namespace ws::script
