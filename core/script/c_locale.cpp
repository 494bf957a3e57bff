#include "core/script/c_locale.h"

#include <clocale>

#ifdef Q_OS_DARWIN
#include <xlocale.h>
#endif

namespace ws::script {

#ifdef Q_OS_WIN

CLocale::CLocale()
    : m_mode(_configthreadlocale(_ENABLE_PER_THREAD_LOCALE)), m_previous(setlocale(LC_ALL, nullptr))
{
    setlocale(LC_ALL, "C");
}

CLocale::~CLocale()
{
    setlocale(LC_ALL, m_previous.c_str());
    _configthreadlocale(m_mode);
}

#else

CLocale::CLocale()
{
    static auto* const plain = newlocale(LC_ALL_MASK, "C", nullptr);
    m_previous = uselocale(plain);
}

CLocale::~CLocale()
{
    uselocale(static_cast<locale_t>(m_previous));
}

#endif

} // namespace ws::script
