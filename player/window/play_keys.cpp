// What the keys do in play. docs/player.md and the page of keys list them.

#include "player/window/play_screen.h"

#include <QKeyEvent>

namespace ws {

bool PlayScreen::event(QEvent* event)
{
    // The key's release will go to another window.
    if (event->type() == QEvent::WindowDeactivate)
        m_pilot.releaseAll();
    return QWidget::event(event);
}

bool PlayScreen::focusNextPrevChild(bool /*next*/)
{
    if (!isRoom())
        setOpen(m_showsConsole, !m_showsThings);
    else if (m_parts.things->isAncestorOf(window()->focusWidget()))
        m_parts.commandLine->setFocus();
    else
        m_parts.things->setFocus();
    if (!m_showsThings && !m_parts.things->isAncestorOf(window()->focusWidget()))
        settleFocus();
    return true;
}

void PlayScreen::keyPressEvent(QKeyEvent* event)
{
    if (m_paused || !m_session.hasStarted())
        event->ignore();
    else if (takeCommonKey(*event))
        event->accept();
    else if (event->modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        event->ignore();
    else if (isTyping())
        takeTypingKey(*event);
    else
        takeMapKey(*event);
}

void PlayScreen::keyReleaseEvent(QKeyEvent* event)
{
    if (!event->isAutoRepeat())
        m_pilot.release(wayOfKey(event->key()));
}

bool PlayScreen::takeCommonKey(const QKeyEvent& event)
{
    const int key = event.key();
    const int number = key - Qt::Key_0;
    if (key == Qt::Key_Escape) {
        if (event.isAutoRepeat())
            return true;
        if (!isRoom() && (m_showsThings || m_showsConsole))
            setOpen(m_showsConsole && m_showsThings, false);
        else
            emit menuRequested();
    } else if (event.matches(QKeySequence::Undo)) {
        submit(u"undo"_s);
    } else if (key == Qt::Key_PageUp || key == Qt::Key_PageDown) {
        if (!isTyping())
            setOpen(true, false);
        m_parts.transcript->scrollPages(key == Qt::Key_PageUp ? -1 : 1);
    } else if (!isTyping() && number >= 1 && number <= std::min<int>(9, m_director.page().choices.size())) {
        if (!event.isAutoRepeat())
            m_session.perform({.verb = u"choose"_s, .count = number});
    } else {
        return false;
    }
    return true;
}

void PlayScreen::takeTypingKey(QKeyEvent& event)
{
    const QString text = event.text();
    if (!text.isEmpty() && text.front().isPrint()) {
        m_parts.commandLine->setFocus();
        m_parts.commandLine->insert(text);
    } else if (const QString way = wayOfKey(event.key());
               isRoom() && !way.isEmpty() && !event.isAutoRepeat() && m_director.page().choices.isEmpty()) {
        perform({.verb = u"go"_s, .way = way});
    } else {
        event.ignore();
    }
}

void PlayScreen::takeMapKey(QKeyEvent& event)
{
    if (event.isAutoRepeat())
        return;
    const int key = event.key();
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (const QString way = wayOfKey(key); !way.isEmpty()) {
        if (m_showsThings)
            setOpen(false, false);
        m_pilot.press(way);
    } else if (isConfirmKey(event) && m_director.isInScene()) {
        proceed();
    } else if (isEnter || key == Qt::Key_T || key == Qt::Key_Slash) {
        m_parts.typeKey->click();
    } else if (isConfirmKey(event)) {
        if (m_controls.hasTarget())
            m_controls.act();
        else
            proceed();
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        emit zoomRequested(key == Qt::Key_Minus ? -1 : 1);
    } else {
        const QHash<int, KeyButton*> buttons = {{Qt::Key_Q, m_parts.verbsKey},
                                                {Qt::Key_I, m_parts.thingsKey},
                                                {Qt::Key_L, m_parts.lookKey},
                                                {Qt::Key_Z, m_parts.waitKey},
                                                {Qt::Key_U, m_parts.undoKey}};
        if (KeyButton* button = buttons.value(key))
            button->click();
        else
            event.ignore();
    }
}

} // namespace ws
