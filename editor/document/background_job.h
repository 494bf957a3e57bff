#pragma once

#include <QObject>
#include <atomic>
#include <functional>
#include <thread>

namespace ws {

/// Runs one piece of work at a time on another thread. Its end cancels the work and waits for it.
class BackgroundJob : public QObject {
public:
    ~BackgroundJob() override;

    bool isRunning() const { return m_thread.joinable(); }
    /// `work` returns what is then to be done on this object's thread. Nothing may be running.
    void start(const std::function<std::function<void()>()>& work);
    void cancel() { m_cancelled = true; }
    /// For the work to ask.
    bool isCancelled() const { return m_cancelled; }

private:
    std::thread m_thread;
    std::atomic<bool> m_cancelled = false;
};

} // namespace ws
