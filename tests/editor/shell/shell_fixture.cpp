#include "tests/editor/shell/shell_fixture.h"

#include "editor/panels/inspector.h"
#include "editor/panels/outline.h"
#include "editor/panels/problems_panel.h"
#include "editor/pickers/basic_fields.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>

namespace ws::test {

Files houseFiles()
{
    return {{u"game.oi"_s, "id: game\nbase: game\nname: House\n\nid: player\nbase: player\nlocation: hall\n"},
            {u"rooms.oi"_s, "id: hall\nbase: room\nname: Hall\nexit.down: cellar\n\n"
                            "id: cellar\nbase: room\nname: Cellar\nexit.up: hall\n"},
            {u"apple.oi"_s, "# Keep me.\r\nid: apple\r\nname:   red apple\r\nlocation: hall\r\n"},
            {u"chest.oi"_s, "id: chest\nname: sea chest\nbase: container\nlocation: hall\nholds: in, on\n"},
            {u"money.oi"_s, "id: coin\nname: coin\ndescription: Round.\nwearable: yes\n\n"
                            "id: penny\nbase: coin\nname: penny\nlocation: chest\n"},
            {u"miller.oi"_s, "id: miller\nbase: npc\nlocation: cellar\n"
                             "description: He eyes the {apple.name}.\n"
                             "on.give.apple:\n    # An apple a day.\n    say What an apple!\n"
                             "    remove apple\n    stop\n"},
            {u"gift.walk"_s, "> take apple\nexpect has apple\n> down\n> give apple to miller\n"
                             "expect says an apple\n"}};
}

std::unique_ptr<Document> documentIn(const TempFolder& folder)
{
    auto document = Document::open(folder.path());
    if (!document)
        qFatal("%s", qPrintable(document.error()));
    return std::move(*document);
}

void setProperty(Document& document, const Id& id, const QString& name, const QString& value)
{
    Edit edit(document, u"Set"_s);
    edit.setProperty(id, name, value);
    edit.commit();
}

Files filesOf(const Document& document)
{
    Files files;
    for (const QString& path : document.files().list())
        files.insert(path, document.bytes(path).valueOr({}));
    return files;
}

void ShellFixture::select(const Id& id, Qt::KeyboardModifiers modifiers)
{
    QStringList holders;
    for (QString node = id; node != outline::root; holders.prepend(node))
        node = outline::parentOf(document().definition(), node);
    for (const QString& holder : std::as_const(holders))
        tree().expand(tree().indexOf(holder));
    tree().setFocus();
    clickItem(tree(), tree().indexOf(id), modifiers);
}

bool ShellFixture::dropInTree(const QStringList& ids, const Id& holder, const QString& relation)
{
    tree().scrollTo(tree().indexOf(holder));
    const QPoint row = tree().visualRect(tree().indexOf(holder)).center();
    const bool wasTaken = dropOn(tree().viewport(), row, objectsMimeType, ids.join(u'\n').toUtf8());
    if (QWidget* menu = QApplication::activePopupWidget())
        clickButton(*menu, relation);
    return wasTaken;
}

ValueField* ShellFixture::field(const QString& name)
{
    QCoreApplication::processEvents();
    for (ValueField* each : window().findChild<Inspector*>()->findChildren<ValueField*>(name)) {
        if (each->isVisible())
            return each;
    }
    return nullptr;
}

void ShellFixture::fill(const QString& name, const QString& text)
{
    ValueField* row = field(name);
    if (!row)
        qFatal("The inspector does not show \"%s\".", qPrintable(name));
    if (qobject_cast<FlagField*>(row))
        clickButton(*row, {});
    else
        typeInto(row, text);
    QCoreApplication::processEvents();
}

void ShellFixture::choose(const QKeySequence& keys, const QString& typed)
{
    const NextDialog list([&](QWidget& dialog) { typeInto(dialog.findChild<QLineEdit*>(), typed); });
    press(keys);
    QVERIFY(list.wasAnswered());
    activate();
}

QString ShellFixture::answer(const QKeySequence& keys, const QString& button)
{
    const NextMessage message(button);
    press(keys);
    return message.text;
}

void ShellFixture::addRule(const Id& owner, const QString& event)
{
    select(owner);
    const NextDialog events([&](QWidget& dialog) {
        auto* list = dialog.findChild<QListWidget*>(u"events"_s);
        clickItem(*list, list->model()->match(list->model()->index(0, 0), Qt::UserRole, event).first());
        clickButton(dialog, u"OK"_s);
    });
    clickButton(window(), u"Add a rule"_s);
    activate();
}

void ShellFixture::addStep(int fromLast, const QString& step, const QString& text)
{
    QCoreApplication::processEvents();
    auto* steps = find<QListWidget>(u"steps"_s);
    clickItem(*steps, steps->model()->index(steps->count() - 1 - fromLast, 0));
    clickButton(*QApplication::activePopupWidget(), step);
    closeSuggestions();
    activate();
    if (text.isEmpty())
        return;
    QTest::keyClicks(QApplication::focusWidget(), text);
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
}

QStringList ShellFixture::problems()
{
    const auto* check = window().findChild<LiveCheck*>();
    if (!QTest::qWaitFor([check] { return check->isCurrent(); }, 60'000))
        qFatal("The check did not end.");
    const auto* list = window().findChild<ProblemsPanel*>();
    QStringList rows;
    for (int row = 0; row < list->topLevelItemCount(); ++row)
        rows.append(list->topLevelItem(row)->text(FindingList::Message));
    return rows;
}

NextMessage::NextMessage(const QString& button)
    : m_dialog([this, button](QWidget& dialog) {
          text = dynamic_cast<QMessageBox&>(dialog).text();
          clickButton(dialog, button);
      })
{
}

} // namespace ws::test
