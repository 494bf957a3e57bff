#pragma once

#include "editor/authoring/check/check.h"
#include "editor/document/background_job.h"
#include "editor/document/world_mirror.h"

#include <QTimer>

namespace ws {

/// Checks the world on another thread whenever editing pauses.
class LiveCheck : public QObject {
    Q_OBJECT

public:
    LiveCheck(Document& document, QObject* parent);

    const std::vector<Problem>& problems() const { return m_problems; }
    /// Whether problems() are those of the document as it is now.
    bool isCurrent() const { return m_isCurrent; }

signals:
    void checked();

private:
    void start();

    WorldMirror m_mirror;
    std::vector<Problem> m_problems;
    bool m_isCurrent = false;
    QTimer m_pause;
    BackgroundJob m_job;
};

} // namespace ws
