#include "tests/editor/story/story_fixture.h"

namespace ws::test {
namespace {

void buildThreeRooms(StoryFixture& editor)
{
    editor.rooms();
    editor.click(u"New Room"_s, {filling({{"name", "Hall"}})});
    editor.drawExit(u"hall"_s, {-1, 0}, {}, filling({{"name", "Cellar"}}));
    editor.clickRoom(u"cellar"_s);
    editor.click(u"Add Thing"_s, {picking({"Chest or Cupboard"}), filling({{"name", "oak chest"}})});
    editor.drawExit(u"hall"_s, {0, -1}, {},
                    filling({{"name", "Tower"},
                             {"has-door", {}},
                             {"door", "iron door"},
                             {"has-key", {}},
                             {"key", "brass key"},
                             {"key-location", "oak chest"}}));
}

void addTheWizard(StoryFixture& editor)
{
    editor.clickRoom(u"tower"_s);
    editor.click(u"Add Thing"_s, {picking({"Character"}), filling({{"name", "Merlin"}})});
    editor.click(u"Rules and Dialogue"_s, {choosingEvent(u"When the player talks to them"_s)});
    editor.addStep(-1, {"Someone Speaks"});
    editor.fillBlank(2, u"Who climbs my stairs?"_s);
    editor.addStep(-1, {"Offer a Choice"});
    editor.fillBlank(1, u"Return the key"_s);
    editor.addStep(-2, {"If"});
    editor.fillBlank(1, u"brass key"_s);
    editor.addStep(-3, {"Win the Game"});
    editor.fillBlank(1, u"You are his apprentice now."_s);
    editor.addStep(-1, {"Offer a Choice"});
    editor.fillBlank(1, u"Leave"_s);
}

} // namespace

class AdventureTest : public QObject {
    Q_OBJECT

private slots:
    void isBuiltThroughWidgetsAloneAndCanBeWon()
    {
        StoryFixture editor("id: game\nname: The Tower\n");
        buildThreeRooms(editor);
        addTheWizard(editor);
        editor.press(Qt::CTRL | Qt::Key_S);
        QTRY_VERIFY(!editor.window().isWindowModified());

        editor.folder().write(u"win.walk"_s, "> north\nexpect here = hall and iron-door.locked\n"
                                             "> west\nexpect not sees brass-key\n"
                                             "> open chest\n> take key\n> east\n"
                                             "> unlock door with key\n> north\n"
                                             "> talk to Merlin\nexpect says Who climbs my stairs?\n"
                                             "> choose Leave\nexpect not game.ended\n"
                                             "> talk to Merlin\n> 1\nexpect says his apprentice\n"
                                             "expect game.ended = won\n");
        QCOMPARE(runProgram(u"worldsheet"_s, {u"check"_s, editor.folder().path()}).output, "");
        const ProgramRun run = runProgram(u"worldsheet"_s, {u"test"_s, editor.folder().path()});
        QVERIFY2(run.output.endsWith(u"1 passed, 0 failed\n"), qPrintable(run.output + run.errors));
    }
};

WS_TEST(AdventureTest)

} // namespace ws::test

#include "adventure_test.moc"
