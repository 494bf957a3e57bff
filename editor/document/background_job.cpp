#include "editor/document/background_job.h"

namespace ws {

BackgroundJob::~BackgroundJob()
{
    cancel();
    if (isRunning())
        m_thread.join();
}

void BackgroundJob::start(const std::function<std::function<void()>()>& work)
{
    m_cancelled = false;
    m_thread = std::thread([this, work] {
        const auto finish = [this, then = work()] {
            m_thread.join();
            then();
        };
        QMetaObject::invokeMethod(this, finish, Qt::QueuedConnection);
    });
}

} // namespace ws
