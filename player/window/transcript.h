#pragma once

#include "core/sim/action.h"
#include "core/state/state.h"

#include <QElapsedTimer>
#include <QTextEdit>

namespace ws {

/// All that the game has said and the player has done, as a page of a book.
class Transcript : public QTextEdit {
public:
    Transcript();

    void addCommand(const QString& line);
    void addEvent(const State& state, const Event& event);
    void scrollPages(int pages);

private:
    void addParagraph(const QString& text, const QTextCharFormat& format, int spaceAbove);
    void showLatest();

    QTextCursor m_turnStart;
    QElapsedTimer m_sinceParagraph;
    bool m_follows = true;
};

} // namespace ws
