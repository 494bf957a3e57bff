#include "editor/views/solve/solve_job.h"

namespace ws {

SolveJob::SolveJob(std::shared_ptr<const World> world, const SolveOptions& options)
    : m_world(std::move(world)), m_options(options)
{
    // Rules nest as deep here as in play, and some systems give a thread far less stack than main().
    setStackSize(8 << 20);
}

SolveJob::~SolveJob()
{
    requestInterruption();
    wait();
}

void SolveJob::run()
{
    m_solution = solve(m_world, m_options, [this](qint64 searched, qint64 known) {
        m_searched = searched;
        m_known = known;
        return !isInterruptionRequested();
    });
    m_world.reset();
}

} // namespace ws
