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

void PlayScreen::switchToThings()
{
    if (!isRoom())
        setOpen(m_showsConsole, !m_showsThings);
    else if (!m_parts.things->isAncestorOf(window()->focusWidget()))
        m_parts.things->setFocus();
    else if (m_director.page().choices.isEmpty())
        m_parts.commandLine->setFocus();
    else
        m_parts.dialogue->focusChoices();
}

void PlayScreen::keyPressEvent(QKeyEvent* event)
{
    const bool isPlaying = !m_paused && m_session.hasStarted();
    if (isPlaying && takeCommonKey(*event))
        event->accept();
    else if (!isPlaying ||
             event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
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
        m_parts.notice->hide();
        if (!isRoom() && (m_showsThings || m_showsConsole))
            setOpen(m_showsConsole && m_showsThings, false);
        else
            emit menuRequested();
    } else if (key == Qt::Key_Tab || key == Qt::Key_Backtab) {
        switchToThings();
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
    const QString way = wayOfKey(event.key());
    if (event.key() == Qt::Key_Space && m_parts.commandLine->text().isEmpty()) {
        if (!event.isAutoRepeat())
            proceed();
    } else if (!text.isEmpty() && text.front().isPrint()) {
        m_parts.commandLine->setFocus();
        m_parts.commandLine->insert(text);
    } else if (way.isEmpty() || event.isAutoRepeat() || !m_director.page().choices.isEmpty()) {
        event.ignore();
    } else if (isRoom()) {
        perform({.verb = u"go"_s, .way = way});
    } else {
        m_pilot.press(way);
    }
}

void PlayScreen::takeMapKey(QKeyEvent& event)
{
    if (event.isAutoRepeat())
        return;
    const int key = event.key();
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    const bool hasRemark = !m_director.page().isEmpty();
    if (const QString way = wayOfKey(key); !way.isEmpty()) {
        if (m_showsThings)
            setOpen(false, false);
        m_pilot.press(way);
    } else if (isConfirmKey(event) &&
               (m_director.isInScene() || (hasRemark && (isEnter || !m_controls.hasNewAction())))) {
        proceed();
    } else if (isEnter || key == Qt::Key_T || key == Qt::Key_Slash) {
        m_parts.typeKey->click();
    } else if (isConfirmKey(event)) {
        m_controls.act();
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
