#include "editor/panels/object_commands.h"

#include "editor/edits/copying.h"
#include "editor/edits/objects.h"
#include "editor/panels/base_palette.h"
#include "editor/panels/name_dialogs.h"
#include "editor/panels/placing.h"
#include "editor/panels/word_dialog.h"
#include "editor/pickers/object_actions.h"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>

namespace ws {
namespace {

/// Lets a text field or a canvas do what it does for that key. False if it has no use for it.
bool offerToFocus(QWidget* focused, const QKeySequence& keys)
{
    if (!focused)
        return false;
    QKeyEvent offer(QEvent::ShortcutOverride, keys[0].key(), keys[0].keyboardModifiers());
    offer.ignore();
    QApplication::sendEvent(focused, &offer);
    if (!offer.isAccepted())
        return false;
    QKeyEvent press(QEvent::KeyPress, keys[0].key(), keys[0].keyboardModifiers());
    QApplication::sendEvent(focused, &press);
    return true;
}

void pasteAtSelection(Workbench& workbench)
{
    Edit edit(workbench.document(), Tr::tr("Paste"));
    const QStringList pasted =
        pasteObjects(edit, QApplication::clipboard()->text(), placementBySelection(workbench));
    edit.commit();
    if (pasted.isEmpty())
        workbench.showStatus(Tr::tr("The clipboard holds no objects."));
    else
        workbench.navigator().select(pasted);
}

void duplicateSelection(Workbench& workbench)
{
    const QStringList ids = workbench.navigator().selection();
    Edit edit(workbench.document(),
              Tr::tr("Duplicate %1").arg(describeObjects(workbench.document().definition(), ids)));
    const QStringList copies = duplicateObjects(edit, ids);
    edit.commit();
    workbench.navigator().select(copies.isEmpty() ? ids : copies);
}

void askForNewObject(Workbench& workbench)
{
    QList<SearchDialog::Entry> offered = basesOnOffer(workbench);
    offered.removeIf([](const SearchDialog::Entry& entry) { return entry.key == u"map"; });
    const auto search = [&](const QString& typed) {
        QList<SearchDialog::Entry> entries = offered;
        entries.removeIf([word = typed.trimmed()](const SearchDialog::Entry& entry) {
            return !entry.text.contains(word, Qt::CaseInsensitive) &&
                   !entry.key.contains(word, Qt::CaseInsensitive);
        });
        return SearchDialog::Matches{entries};
    };
    const Placement placement = placementBySelection(workbench);
    const QString title = placement.location.isEmpty()
                              ? Tr::tr("New Object")
                              : Tr::tr("New Object in %1")
                                    .arg(displayName(workbench.document().definition(), placement.location));
    const auto base = SearchDialog(workbench.window(), title, Tr::tr("What kind?"), search).pick();
    if (base)
        addObjectAt(workbench, *base, placement);
}

} // namespace

ObjectCommands addObjectCommands(Workbench& workbench, QWidget* tree)
{
    using Menu = Workbench::Menu;
    Navigator& navigator = workbench.navigator();
    const Definition& definition = workbench.document().definition();
    const auto addForFocus = [&](const QString& text, const QString& iconName, const QKeySequence& keys,
                                 const std::function<void(Workbench&)>& run) {
        QAction* action =
            addCommand(workbench, Menu::Edit, u"clipboard"_s, text, iconName, keys, [&workbench, keys, run] {
                if (!offerToFocus(workbench.window()->focusWidget(), keys))
                    run(workbench);
            });
        action->setShortcutContext(Qt::WidgetShortcut);
        tree->addAction(action);
        return action;
    };
    QAction* cut = addForFocus(Tr::tr("Cu&t"), u"scissors"_s, QKeySequence::Cut, [](Workbench& bench) {
        cutToClipboard(bench, bench.navigator().selection());
    });
    QAction* copy = addForFocus(Tr::tr("&Copy"), u"files"_s, QKeySequence::Copy, [](Workbench& bench) {
        copyToClipboard(bench, bench.navigator().selection());
    });
    QAction* paste = addForFocus(Tr::tr("&Paste"), u"clipboard"_s, QKeySequence::Paste, pasteAtSelection);
    QAction* remove = addForFocus(Tr::tr("&Delete"), u"trash"_s, Qt::Key_Delete, [](Workbench& bench) {
        confirmAndDelete(bench, QStringList(bench.navigator().selection()));
    });

    const auto selection = [&navigator] { return navigator.selection(); };
    QAction* duplicate = addCommand(workbench, Menu::Edit, u"objects"_s, Tr::tr("Dup&licate"), {},
                                    Qt::CTRL | Qt::Key_D, [&workbench] { duplicateSelection(workbench); });
    QAction* move =
        addCommand(workbench, Menu::Edit, u"objects"_s, Tr::tr("&Move To…"), u"box-arrow-in-right"_s,
                   Qt::CTRL | Qt::Key_M, [&workbench, selection] { askWhereToMove(workbench, selection()); });
    QAction* rename =
        addCommand(workbench, Menu::Edit, u"objects"_s, Tr::tr("Re&name Id…"), u"pencil"_s, Qt::Key_F2,
                   [&workbench, selection] { askToRename(workbench, selection().first()); });
    QAction* makeBase =
        addCommand(workbench, Menu::Edit, u"objects"_s, Tr::tr("Make a T&emplate…"), u"bookmark-plus"_s, {},
                   [&workbench, selection] { askToMakeTemplate(workbench, selection().first()); });
    QAction* uses = addCommand(workbench, Menu::Edit, u"find"_s, Tr::tr("Find Use&s"), u"link-45deg"_s,
                               Qt::SHIFT | Qt::Key_F12,
                               [&navigator, selection] { emit navigator.usesRequested(selection()); });
    addCommand(
        workbench, Menu::Edit, u"find"_s, Tr::tr("&Go to Object…"), u"search"_s, Qt::CTRL | Qt::Key_P,
        [&workbench] { goToAnything(workbench); }, true);

    QAction* create = addCommand(workbench, Menu::World, u"new"_s, Tr::tr("&New Object…"), u"plus-lg"_s,
                                 QKeySequence::New, [&workbench] { askForNewObject(workbench); });
    addCommand(workbench, Menu::World, u"new"_s, Tr::tr("New V&erb…"), u"chat-left-text"_s, {},
               [&workbench] { editWord(workbench, Kind::Verb); });
    addCommand(workbench, Menu::World, u"new"_s, Tr::tr("New Re&lation…"), {}, {},
               [&workbench] { editWord(workbench, Kind::Relation); });

    const auto enable = [=, &definition](const QStringList& ids) {
        for (QAction* action : {duplicate, move, uses})
            action->setEnabled(!ids.isEmpty());
        const Kind kind = ids.size() == 1 ? definition.kind(ids.first()) : Kind::Game;
        rename->setEnabled(kind != Kind::Game);
        makeBase->setEnabled(isPlace(kind) || (isThing(kind) && kind != Kind::Player));
    };
    enable({});
    QObject::connect(&navigator, &Navigator::selectionChanged, create, enable);
    return {create,
            {rename, uses},
            {create, nullptr, cut, copy, paste, duplicate, remove, nullptr, move, rename, makeBase, uses}};
}

} // namespace ws
