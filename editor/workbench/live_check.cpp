#include "editor/workbench/live_check.h"

namespace ws {
namespace {

constexpr int pauseBeforeCheck = 350;

} // namespace

LiveCheck::LiveCheck(Document& document, QObject* parent) : QObject(parent), m_mirror(document)
{
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &LiveCheck::start);
    connect(&document, &Document::changed, this, [this] {
        m_isCurrent = false;
        m_job.cancel();
        m_pause.start(pauseBeforeCheck);
    });
    m_pause.start(0);
}

void LiveCheck::start()
{
    if (m_job.isRunning())
        return m_pause.start(pauseBeforeCheck);
    m_job.start([this, world = m_mirror.update()] {
        auto found = std::make_shared<std::vector<Problem>>(
            checkWorld(world(), [this](qint64, qint64) { return !m_job.isCancelled(); }));
        return [this, found] {
            if (m_job.isCancelled())
                return;
            m_problems = std::move(*found);
            m_isCurrent = true;
            emit checked();
        };
    });
}

} // namespace ws
