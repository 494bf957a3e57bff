#pragma once

#include "editor/playtest/play_test.h"

#include <QTreeWidget>

namespace ws {

/// The rules that ran and the reasons for refusals, each leading to its source.
class TraceList : public QTreeWidget {
    Q_OBJECT

public:
    TraceList(PlayTest& test, Navigator& navigator);

private:
    void add(const link::TraceLine& line);

    link::TraceLine m_last;
    int m_repeats = 0;
};

} // namespace ws
