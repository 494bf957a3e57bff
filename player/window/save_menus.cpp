// The pages about starting, saving and loading.

#include "core/sim/naming.h"
#include "core/sim/scope.h"
#include "player/window/game_window.h"
#include "player/window/menus.h"

#include <QFileInfo>
#include <QLineEdit>

namespace ws {
namespace {

constexpr int longestSlotName = 60;

QString whenSaved(const SaveSlot& slot)
{
    return QLocale().toString(slot.saved, QLocale::ShortFormat);
}

/// So that saving needs no typing.
QString suggestedSlotName(const State& state)
{
    return Tr::tr("%1, day %2, %3")
        .arg(capitalised(shownName(state, here(state))).simplified().left(longestSlotName / 2),
             state.get(gameId, u"day"), state.get(gameId, u"time"));
}

} // namespace

void Menus::begin(bool startAgain)
{
    if (const Status begun = startAgain ? m_session.restart() : m_session.resume(); !begun) {
        m_window.noteFailure(begun.error());
        showSaveInTheWay(begun.error(), startAgain);
    } else {
        m_window.showGame();
    }
}

void Menus::showSaveInTheWay(const QString& problem, bool startAgain)
{
    const bool isInUse = m_session.store().isInUse();
    const QString heading =
        isInUse ? tr("Already being played")
                : (startAgain ? tr("The old save cannot be put aside") : tr("The save cannot be read"));
    ChoiceList& page = open(heading, {}, 32);
    page.addText(problem);
    page.addText(tr("The save is left as it is."), theme::Role::Faint);
    page.addChoice(tr("Try again"), [=, this] { begin(startAgain); });
    if (!isInUse && !startAgain)
        page.addChoice(tr("Start a new game, and keep that save as a backup"), [this] { begin(true); });
    if (!m_session.store().savedSlots().empty())
        page.addChoice(tr("Load another save"),
                       [=, this] { showLoading([=, this] { showSaveInTheWay(problem, startAgain); }); });
    page.addChoice(tr("Play a new game without saving"), [this] {
        m_session.playWithoutSaving();
        m_window.showGame();
    });
    page.addChoice(tr("Quit"), [this] { m_window.close(); });
    finish(page, {});
}

void Menus::askToRestart(const Step& back)
{
    ChoiceList& page = open(tr("Start again?"), back, 22);
    page.addText(m_session.hasStarted() && !m_session.isSaving()
                     ? tr("This game has no automatic save to keep.")
                     : tr("Your game so far is kept as a backup."));
    page.addChoice(tr("Start a new game"), [this] { begin(true); });
    finish(page, back);
}

void Menus::showUnsaved(const QString& problem)
{
    const Step back = [this] { m_session.game().hasEnded() ? showTitle() : m_window.showGame(); };
    ChoiceList& page = open(tr("Not saved as usual"), back, 32);
    page.addText(problem);
    page.addChoice(tr("Try again"), [this] { m_window.close(); });
    page.addChoice(tr("Quit all the same"), [this] { m_window.quit(); });
    finish(page, back);
}

void Menus::showSaving(const Step& back, const QString& problem)
{
    ChoiceList& page = open(tr("Save"), back, 30);
    if (!problem.isEmpty())
        page.addText(problem, theme::Role::Alarm);
    auto* name = new QLineEdit(suggestedSlotName(m_session.state()));
    name->setAccessibleName(tr("Name of the save"));
    name->setMaxLength(longestSlotName);
    name->setContextMenuPolicy(Qt::NoContextMenu);
    name->selectAll();
    page.add(name);
    const Step saveNamed = [=, this] { saveAs(name->text().simplified(), back, false); };
    QObject::connect(name, &QLineEdit::returnPressed, name, saveNamed);
    page.addChoice(tr("Save under this name"), saveNamed);
    for (const SaveSlot& slot : m_session.store().savedSlots())
        page.addChoice(slot.name, [=, this] { saveAs(slot.name, back, false); }, whenSaved(slot));
    finish(page, back);
}

void Menus::saveAs(const QString& name, const Step& back, bool mayReplace)
{
    if (name.isEmpty())
        return showSaving(back, tr("The save needs a name."));
    if (!mayReplace && QFileInfo::exists(m_session.store().slotPath(name))) {
        const Step again = [=, this] { showSaving(back); };
        ChoiceList& page = open(tr("Replace this save?"), again, 22);
        page.addText(name);
        page.addChoice(tr("Replace it"), [=, this] { saveAs(name, back, true); });
        return finish(page, again);
    }
    if (const Status saved = m_session.saveSlot(name); !saved)
        return showSaving(back, saved.error());
    m_window.showGame();
    m_window.play().notice().showText(tr("Saved as “%1”.").arg(name), Notice::Tone::News);
}

void Menus::showLoading(const Step& back, const QString& problem)
{
    ChoiceList& page = open(tr("Load"), back, 30);
    const std::vector<SaveSlot> saved = m_session.store().savedSlots();
    if (!problem.isEmpty())
        page.addText(problem, theme::Role::Alarm);
    if (saved.empty())
        page.addText(tr("There are no named saves yet."), theme::Role::Faint);
    for (const SaveSlot& slot : saved) {
        const auto load = [=, this] {
            const Status loaded = m_session.loadSlot(slot);
            loaded ? m_window.showGame() : showLoading(back, loaded.error());
        };
        page.addChoice(slot.name, load, whenSaved(slot));
    }
    finish(page, back);
}

} // namespace ws
