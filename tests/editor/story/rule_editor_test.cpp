#include "core/rules/parse.h"
#include "editor/views/source/source_edit.h"
#include "editor/views/story/condition_field.h"
#include "editor/views/story/forms.h"
#include "tests/editor/story/story_fixture.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QTabBar>

namespace ws::test {
namespace {

QByteArray millerWith(const QByteArray& talk)
{
    return "id: mill\nbase: room\n\nid: coin\nname: gold coin\nlocation: mill\n\n"
           "id: miller\nname: Tom\nbase: npc\nlocation: mill\non.talk:\n    " +
           QByteArray(talk).replace("\n", "\n    ") + '\n';
}

/// The rule editor, on the miller's `on.talk`.
struct TalkFixture : StoryFixture {
    explicit TalkFixture(const QByteArray& talk) : StoryFixture(millerWith(talk).constData())
    {
        openRules(u"miller"_s);
    }

    QString talk() { return value(u"miller"_s, u"on.talk"_s); }
    void showPage(int page)
    {
        auto* modes = find<QTabBar>(u"rule-modes"_s);
        QTest::mouseClick(modes, Qt::LeftButton, {}, modes->tabRect(page).center());
    }
    QPoint topOf(int row)
    {
        return stepList().visualItemRect(stepList().item(row)).topLeft() + QPoint(150, 3);
    }
};

} // namespace

class RuleEditorTest : public QObject {
    Q_OBJECT

private slots:
    void showsStepsAsSentences()
    {
        TalkFixture editor(
            "# Greeting\nif has coin and time 18:00-23:00\n    speak self Evening.\nelse\n    stop");
        QCOMPARE(rowsOf(editor.stepList()),
                 (QStringList{"Greeting", "If the player has gold coin, and the time is from 18:00 to 23:00",
                              "Tom says “Evening.”", "Add a step…", "Otherwise",
                              "Stop here, and prevent the action", "Add a step…", "Add a step…"}));
    }

    void denialsReadAsEnglish()
    {
        TalkFixture editor("if not has coin and not self.met and not chance 5\n    stop");
        QCOMPARE(rowsOf(editor.stepList()).first(), "If the player does not have gold coin, and met of Tom "
                                                    "is no, and not: a chance of 5 in 100 comes up");
    }

    void aNewRuleStartsOnAnEventThatHasNone()
    {
        TalkFixture editor("say Hello.");
        editor.click(u"New Rule"_s, {filling({})});
        QCOMPARE(editor.document().definition().statedNames(u"miller"_s, u"on.").size(), 2);
        QVERIFY(editor.document().definition().stated(u"miller"_s, u"on.give"));
    }

    void aNewRuleStartsOnWhatTheThingIsFor()
    {
        StoryFixture editor("id: kettle\nswitchable: yes\nafter.switch-on: win Tea.\n");
        editor.openRules(u"kettle"_s);
        editor.click(u"New Rule"_s, {filling({})});
        QVERIFY(editor.document().definition().stated(u"kettle"_s, u"on.switch-on"));
    }

    void aRuleForAGiftStartsByHandingItOver()
    {
        TalkFixture editor("say Hello.");
        const QString giving = u"When the player gives them something"_s;
        editor.click(u"New Rule"_s, {choosingEvent(giving, {{"word", "coin"}})});
        QCOMPARE(editor.value(u"miller"_s, u"on.give.coin"_s), "move coin to self");
        QVERIFY(!editor.find<QLabel>(u"event-problem"_s));
        editor.click(u"Change Event"_s, {choosingEvent(giving, {{"word", "zzz"}})});
        QVERIFY(editor.find<QLabel>(u"event-problem"_s)->text().contains(u"unknown object \"zzz\""));
    }

    void hasOffersWhatCanBeCarried()
    {
        StoryFixture editor(QByteArray(millerWith("if has coin\n    stop") +
                                       "id: axe\nid: apple\nid: red-apple\nbase: apple\nlocation: mill\n")
                                .constData());
        editor.openRules(u"miller"_s);
        editor.clickStep(0);
        auto* line = editor.find<story::ConditionField>()->findChild<QLineEdit*>();
        line->setFocus();
        QTest::keyClick(line, Qt::Key_Down);
        QTRY_VERIFY(qobject_cast<QAbstractItemView*>(QApplication::activePopupWidget()));
        const QAbstractItemModel& offers =
            *qobject_cast<QAbstractItemView*>(QApplication::activePopupWidget())->model();
        QStringList ids;
        for (int row = 0; row < offers.rowCount(); ++row)
            ids << offers.index(row, 0).data(Qt::EditRole).toString();
        QCOMPARE(ids.join(u' '), "self noun second coin red-apple axe");
    }

    void everyStepInTheMenuIsSoundAndOpensItsOwnForm()
    {
        TalkFixture editor("say Hello.");
        for (const story::Form& form : story::stepForms()) {
            if (form.title.isEmpty() || form.key.startsWith(u"else"))
                continue;
            editor.addStep(-1, form.group.isEmpty() ? QStringList{form.title}
                                                    : QStringList{form.group, form.title});
            const rules::Rule rule = rules::parseRule(editor.talk());
            QVERIFY2(rule.errors.empty() && rule.statements.size() == 2, qPrintable(editor.talk()));
            QCOMPARE(story::fillingOf(rule.statements.back()).form->key, form.key);
            editor.document().undoStack().undo();
        }
    }

    void neitherViewLosesAnything()
    {
        const QByteArray odd =
            "# Keep   this\nIF  Has coin\n  say   Two  spaces.\n  # and this\nwibble wobble\nremove coin";
        TalkFixture editor(odd);
        for (int row = 0; row < editor.stepList().count(); ++row) {
            if (!editor.stepList().entries()[row].row.isEnd)
                editor.clickStep(row);
        }
        editor.showPage(1);
        QCOMPARE(editor.find<SourceEdit>()->text(), odd);
        QCOMPARE(editor.find<SourceEdit>()->problems().keys(), QList{5});
        QCOMPARE(editor.steps(), 0);

        editor.press(Qt::CTRL | Qt::Key_End);
        QTest::keyClicks(editor.find<SourceEdit>(), "\r# Typed.");
        editor.showPage(0);
        editor.clickStep(-3);
        editor.fillBlank(1, u"miller"_s);
        QCOMPARE(editor.talk(), QByteArray(odd).replace("remove coin", "remove miller\n# Typed."));
    }

    void typingInAStepIsOneUndoStep()
    {
        TalkFixture editor("say Hello.");
        editor.clickStep(0);
        editor.fillBlank(1, u"Good day, {player.name}."_s);
        QCOMPARE(editor.talk(), "say Good day, {player.name}.");
        editor.press(QKeySequence::Undo);
        QCOMPARE(editor.talk(), "say Hello.");
        QCOMPARE(editor.find<QWidget>(u"blank-1"_s)->findChild<QLineEdit*>()->text(), "Hello.");
    }

    void aValueThatWouldBreakTheRuleIsHeldBack()
    {
        TalkFixture editor("remove coin");
        editor.clickStep(0);
        editor.fillBlank(1, u"( ("_s);
        QCOMPARE(editor.talk(), "remove coin");
        QVERIFY(editor.find<QLabel>(u"step-problem"_s)->text().startsWith(u"Not changed yet"));
        editor.fillBlank(1, u"coinn"_s);
        QVERIFY(editor.find<QLabel>(u"step-problem"_s)->text().contains(u"did you mean \"coin\""));
    }

    void buildsAConditionFromMenus()
    {
        TalkFixture editor("if has coin\n    stop");
        editor.clickStep(0);
        editor.click(u"Not"_s);
        editor.click(u"Add Condition"_s, {picking({"By chance, in 100"})});
        QCOMPARE(editor.talk(), "if not has coin and chance 50\n    stop");
        QTest::keyClick(editor.find<QComboBox>(u"joint"_s), Qt::Key_Down);
        editor.click(u"Add Step"_s, {picking({"Otherwise"})});
        QCOMPARE(editor.talk(), "if not has coin or chance 50\n    stop\nelse");
    }

    void stepsMoveWithTheirBodies()
    {
        TalkFixture editor("say A\nchoice B\n    say C\nif has coin\n    say D\nelse\n    say E");
        dragAcross(editor.stepList().viewport(), editor.topOf(1), editor.topOf(5));
        QCOMPARE(editor.talk(),
                 "say A\nif has coin\n    choice B\n        say C\n    say D\nelse\n    say E");
        dragAcross(editor.stepList().viewport(), editor.topOf(1), editor.topOf(3));
        QCOMPARE(editor.steps(), 1);

        editor.clickStep(0);
        editor.press(Qt::ALT | Qt::Key_Down);
        QCOMPARE(editor.talk(),
                 "if has coin\n    say A\n    choice B\n        say C\n    say D\nelse\n    say E");
        editor.clickStep(2);
        editor.press(QKeySequence::Cut);
        editor.clickStep(0);
        editor.press(QKeySequence::Paste);
        editor.clickStep(0);
        editor.press(Qt::Key_Delete);
        QCOMPARE(editor.talk(), "choice B\n    say C");
    }

    void rulesAreMadeRenamedAndDeletedByTheirEvent()
    {
        TalkFixture editor("# Mine\nsay Hello.");
        editor.click(u"Change Event"_s,
                     {choosingEvent(u"When the player gives them something"_s, {{"word", "coin"}})});
        QCOMPARE(editor.value(u"miller"_s, u"on.give.coin"_s), "# Mine\nsay Hello.");
        editor.click(u"Delete Rule"_s);
        editor.click(u"New Rule"_s,
                     {choosingEvent(u"When the player uses a new verb of your own"_s, {{"name", "Tickle"}})});
        QCOMPARE(editor.document().definition().statedNames(u"miller"_s, u"on."), QStringList{"on.tickle"});
        QVERIFY(editor.document().definition().vocabulary().verb(u"tickle"_s));
    }

    void anInheritedRuleBecomesTheHeirsOwn()
    {
        StoryFixture editor("id: cat\non.take: say Hiss.\n\nid: tib\nbase: cat\n");
        editor.openRules(u"tib"_s);
        editor.clickStep(0);
        editor.fillBlank(1, u"Purr."_s);
        QCOMPARE(editor.value(u"tib"_s, u"on.take"_s), "say Purr.");
        QCOMPARE(editor.value(u"cat"_s, u"on.take"_s), "say Hiss.");
    }
};

WS_TEST(RuleEditorTest)

} // namespace ws::test

#include "rule_editor_test.moc"
