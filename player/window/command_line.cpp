#include "player/window/command_line.h"

#include "player/window/theme.h"

#include <QKeyEvent>
#include <algorithm>

namespace ws {

CommandLine::CommandLine()
{
    setAccessibleName(tr("Command"));
    setPlaceholderText(tr("What do you do? Try “look” or “help”."));
    setContextMenuPolicy(Qt::NoContextMenu);
    QPalette colors = palette();
    colors.setColor(QPalette::PlaceholderText, theme::faintInk);
    setPalette(colors);
}

void CommandLine::focusInEvent(QFocusEvent* event)
{
    m_hasHadKey = false;
    QLineEdit::focusInEvent(event);
    deselect();
}

void CommandLine::keyPressEvent(QKeyEvent* event)
{
    // A key that is still down from walking into a room is not meant for this.
    m_hasHadKey = m_hasHadKey || !event->isAutoRepeat();
    if (!m_hasHadKey)
        return;
    const int key = event->key();
    const bool isArrow = key >= Qt::Key_Left && key <= Qt::Key_Down;
    const bool isPlain = !(event->modifiers() & Qt::ControlModifier);
    if (text().isEmpty() &&
        ((isArrow && isPlain) || key == Qt::Key_Space || event->matches(QKeySequence::Undo))) {
        event->ignore();
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        recall(key == Qt::Key_Up ? -1 : 1);
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        const QString line = text().trimmed();
        if (!line.isEmpty() && !m_history.endsWith(line))
            m_history.append(line);
        m_recalled = m_history.size();
        clear();
        if (!event->isAutoRepeat())
            emit submitted(line);
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void CommandLine::recall(int by)
{
    m_recalled = std::clamp<qsizetype>(m_recalled + by, 0, m_history.size());
    setText(m_history.value(m_recalled));
}

} // namespace ws
