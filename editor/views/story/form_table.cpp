#include "editor/views/story/forms.h"

namespace ws::story {

struct FormTable {
    Q_DECLARE_TR_FUNCTIONS(ws::story::FormTable)

public:
    using enum Blank::Type;

    static std::vector<Form> steps()
    {
        FormTable table;
        table.addTalk();
        table.addLogic();
        table.addChanges();
        table.addTime();
        table.addScenes();
        return table.m_forms;
    }

    static std::vector<Form> tests()
    {
        FormTable table;
        table.addTests();
        return table.m_forms;
    }

private:
    static Blank blank(Blank::Type type, const QString& label, const char* initial = "")
    {
        return {type, label, QString::fromLatin1(initial)};
    }

    void add(const char* key, const char* icon, const QString& title, const QString& sentence,
             const char* pattern, const std::vector<Blank>& blanks = {}, const QString& help = {})
    {
        m_forms.push_back({QString::fromLatin1(key), m_group, QString::fromLatin1(icon), title, sentence,
                           QString::fromLatin1(pattern), blanks, help});
    }

    void deny(const QString& sentence) { m_forms.back().denial = sentence; }

    void addTalk()
    {
        add("say", "card-text", tr("Tell the Player"), tr("Tell %1"), "say %1", {blank(Text, tr("Text"))},
            tr("Shows a text, as the narrator."));
        add("speak", "chat-left-quote", tr("Someone Speaks"), tr("%1 says %2"), "speak %1 %2",
            {blank(Object, tr("Who"), "self"), {Text, tr("Says"), tr("Hello.")}},
            tr("Shows the words with the speaker's name and portrait."));
        add("choice", "list-ol", tr("Offer a Choice"), tr("Choice %1"), "choice %1",
            {{Text, tr("Text"), tr("Goodbye")}},
            tr("The choices form a menu when the rule ends. The steps under a choice run if the player picks "
               "it."));
    }

    void addLogic()
    {
        const Blank condition = blank(Condition, {}, "has self");
        add("if", "signpost-split", tr("If"), tr("If %1"), "if %1", {condition},
            tr("The steps under it run only if this is so."));
        add("else-if", "signpost-2", tr("Otherwise If"), tr("Otherwise, if %1"), "else if %1", {condition},
            tr("Tried only if the conditions above it were not so."));
        add("else", "signpost", tr("Otherwise"), tr("Otherwise"), "else", {},
            tr("The steps under it run if no condition above it was so."));
        add("stop", "sign-stop", tr("Stop the Action"), tr("Stop here, and prevent the action"), "stop", {},
            tr("Ends the rule. In a rule that runs before an action, the action does not happen."));
    }

    void addChanges()
    {
        const Blank owner = blank(Object, tr("Of"), "self");
        add("move", "arrows-move", tr("Move or Give Something"), tr("Move %1 %2 %3"), "move %1 %2 %3",
            {blank(Object, tr("What"), "self"), blank(Placing, tr("How"), "to"),
             blank(Spot, tr("Where"), "player")},
            tr("Moves a thing, a character or the player, whatever locks are in the way."));
        add("remove", "x-circle", tr("Take Something Away"), tr("Take %1 off stage"), "remove %1",
            {blank(Object, tr("What"), "self")}, tr("It leaves the game until a rule moves it back."));
        add("spawn", "stars", tr("Make a New Thing"), tr("Make a new %1 %2 %3"), "spawn %1 %2 %3",
            {blank(Object, tr("Like"), "self"), blank(Placing, tr("How"), "to"),
             blank(Spot, tr("Where"), "here")},
            tr("Makes one more object like this one."));
        add("set", "toggle-on", tr("Set a Property"), tr("Set %2 of %1 to %3"), "set %1.%2 %3",
            {owner, blank(Property, tr("Property"), "done"), blank(Value, tr("To"), "yes")},
            tr("Changes a built-in property such as locked, or remembers something under a name of your "
               "own."));
        add("add", "plus-slash-minus", tr("Add to a Number"), tr("Add %3 to %2 of %1"), "add %1.%2 %3",
            {blank(Object, tr("Of"), "game"), blank(Property, tr("Property"), "score"),
             blank(Number, tr("Amount"), "1")},
            tr("A negative amount subtracts, and 1..6 rolls a die."));
        add("win", "trophy", tr("Win the Game"), tr("Win the game %1"), "win %1",
            {blank(Text, tr("Last words"))});
        add("lose", "emoji-dizzy", tr("Lose the Game"), tr("Lose the game %1"), "lose %1",
            {blank(Text, tr("Last words"))});
    }

    void addTime()
    {
        m_group = tr("Time and Other Rules");
        const Blank owner = blank(Object, tr("Of"), "self");
        const Blank rule = blank(Rule, tr("Rule"), "later");
        const QString replaces = tr("Running it again replaces the timer.");
        add("run", "play", tr("Run a Rule"), tr("Run the rule %2 of %1"), "run %1.%2", {owner, rule},
            tr("Runs a named rule now."));
        add("run-in", "hourglass-split", tr("Run a Rule Later"), tr("In %3 minutes, run the rule %2 of %1"),
            "run %1.%2 in %3", {owner, rule, blank(Number, tr("In minutes"), "5")}, replaces);
        add("run-at", "alarm", tr("Run a Rule at a Time"), tr("At %3, run the rule %2 of %1"),
            "run %1.%2 at %3", {owner, rule, blank(Time, tr("At"), "12:00")}, replaces);
        add("cancel", "x-octagon", tr("Cancel a Timer"), tr("Cancel the timer of the rule %2 of %1"),
            "cancel %1.%2", {owner, rule});
        add("pass", "clock", tr("Let Minutes Pass"), tr("Let %1 minutes pass"), "pass %1",
            {blank(Number, tr("Minutes"), "10")});
        add("pass-until", "moon-stars", tr("Let Time Pass Until"), tr("Let time pass until %1"),
            "pass until %1", {blank(Time, tr("Until"), "06:00")});
        add("call", "code-slash", tr("Call a Script's Function"), tr("Call the function %2 of %1"),
            "call %1.%2", {owner, blank(Function, tr("Function"), "hit")},
            tr("Calls a function of the object's Lua script."));
    }

    void addScenes()
    {
        m_group = tr("Scenes and Maps");
        add("walk", "person", tr("Someone Walks"), tr("%1 walks to the tile %2"), "walk %1 to %2",
            {blank(Object, tr("Who"), "self"), blank(Tile, tr("Tile"), "0 0")});
        add("pause", "pause", tr("Pause"), tr("Pause for %1 seconds"), "pause %1",
            {blank(Plain, tr("Seconds"), "1")});
        add("sound", "volume-up", tr("Play a Sound"), tr("Play the sound %1"), "sound %1",
            {blank(Sound, tr("File"), "sound.ogg")});
        add("tile", "grid-3x3", tr("Change a Tile"), tr("Change the tile at %1 to number %2"), "tile %1 %2",
            {blank(Spot, tr("Map and tile"), "here 0 0"), blank(Number, tr("New tile"), "0")},
            tr("Changes a cell of the lowest layer."));
        m_group.clear();
        add("comment", "sticky", tr("Note"), tr("%1"), "# %1", {blank(Plain, tr("Note"))},
            tr("For you; the player never sees it."));
        add("invalid", "exclamation-triangle", {}, tr("%1"), "%1", {blank(Plain, tr("Line"))},
            tr("This line cannot be read. It is kept as it is written."));
    }

    void addTests()
    {
        const Blank self = blank(Object, tr("What"), "self");
        const Blank owner = blank(Object, tr("Of"), "self");
        const Blank sign = blank(Sign, tr("Comparison"), "=");
        add("has", "", tr("The player has"), tr("the player has %1"), "has %1", {self});
        deny(tr("the player does not have %1"));
        add("sees", "", tr("The player sees"), tr("the player sees %1"), "sees %1", {self});
        deny(tr("the player does not see %1"));
        add("related", "", tr("Something is in or on"), tr("%1 is %2 %3"), "%1 %2 %3",
            {self, blank(Relation, tr("Relation"), "in"), blank(Object, tr("Where"), "here")});
        deny(tr("%1 is not %2 %3"));
        add("flag", "", tr("A property is yes"), tr("%2 of %1 is yes"), "%1.%2",
            {owner, blank(Property, tr("Property"), "done")});
        deny(tr("%2 of %1 is no"));
        add("property", "", tr("A property compares"), tr("%2 of %1 %3 %4"), "%1.%2 %3 %4",
            {blank(Object, tr("Of"), "game"), blank(Property, tr("Property"), "score"),
             blank(Sign, tr("Comparison"), ">="), blank(Value, tr("Value"), "1")});
        add("compare", "", tr("Two values compare"), tr("%1 %2 %3"), "%1 %2 %3",
            {blank(Value, tr("Value"), "noun"), sign, blank(Value, tr("Value"), "self")});
        add("count", "", tr("The number of"), tr("the number of %1 %2 %3 %4 %5"), "count %1 %2 %3 %4 %5",
            {blank(Base, tr("Kind"), "thing"), blank(Relation, tr("Relation"), "within"),
             blank(Object, tr("Where"), "player"), blank(Sign, tr("Comparison"), ">="),
             blank(Value, tr("Value"), "1")});
        add("is", "", tr("Something is of a kind"), tr("%1 is a kind of %2"), "%1 is %2",
            {blank(Object, tr("What"), "noun"), blank(Base, tr("Kind"), "item")});
        deny(tr("%1 is not a kind of %2"));
        add("time", "", tr("The time is between"), tr("the time is from %1 to %2"), "time %1-%2",
            {blank(Time, tr("From"), "22:00"), blank(Time, tr("Until"), "06:00")});
        deny(tr("the time is not from %1 to %2"));
        add("chance", "", tr("By chance, in 100"), tr("a chance of %1 in 100 comes up"), "chance %1",
            {blank(Number, tr("Chance"), "50")});
    }

    std::vector<Form> m_forms;
    QString m_group;
};

const std::vector<Form>& stepForms()
{
    static const std::vector<Form> forms = FormTable::steps();
    return forms;
}

const std::vector<Form>& testForms()
{
    static const std::vector<Form> forms = FormTable::tests();
    return forms;
}

} // namespace ws::story
