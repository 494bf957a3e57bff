#include "core/world/schema.h"

namespace ws {

struct PropertyTable {
    Q_DECLARE_TR_FUNCTIONS(ws::PropertyTable)

public:
    using enum ValueType;

    static constexpr unsigned game = 1U << static_cast<int>(Kind::Game);
    static constexpr unsigned map = 1U << static_cast<int>(Kind::Map);
    static constexpr unsigned place = 1U << static_cast<int>(Kind::Room) | map;
    static constexpr unsigned door = 1U << static_cast<int>(Kind::Door);
    static constexpr unsigned portal = 1U << static_cast<int>(Kind::Portal);
    static constexpr unsigned npc = 1U << static_cast<int>(Kind::Npc);
    static constexpr unsigned character = npc | 1U << static_cast<int>(Kind::Player);
    static constexpr unsigned thing = character | door | portal | 1U << static_cast<int>(Kind::Item) |
                                      1U << static_cast<int>(Kind::Scenery) |
                                      1U << static_cast<int>(Kind::Container) |
                                      1U << static_cast<int>(Kind::Surface);
    static constexpr unsigned tileset = 1U << static_cast<int>(Kind::Tileset);
    static constexpr unsigned relation = 1U << static_cast<int>(Kind::Relation);
    static constexpr unsigned verb = 1U << static_cast<int>(Kind::Verb);
    static constexpr unsigned played = game | place | thing;
    static constexpr unsigned any = played | tileset | relation | verb;

    std::vector<PropertyInfo> rows;

    PropertyTable()
    {
        addBasics();
        addGame();
        addPlaces();
        addThings();
        addCharacters();
        addLooks();
        addTiles();
        addWords();
        addRules();
    }

private:
    const char* m_group = "";

    PropertyInfo& add(const char* name, ValueType type, unsigned kinds, const char* help,
                      const char* usual = "")
    {
        const QString defaultValue = type == Flag ? u"no"_s : QString::fromLatin1(usual);
        return rows.emplace_back(
            PropertyInfo{QString::fromLatin1(name), type, kinds, m_group, help, defaultValue});
    }

    void addBasics()
    {
        m_group = QT_TR_NOOP("Basics");
        add("name", Text, played | tileset, QT_TR_NOOP("The name that is shown. By default, the id."));
        add("base", Base, any,
            QT_TR_NOOP("The built-in base, or other sheet, whose properties and rules this one inherits."));
        add("description", Text, place | thing, QT_TR_NOOP("Shown by examine, or by look for a place."));
        add("text", Text, thing, QT_TR_NOOP("Shown by read."));

        m_group = QT_TR_NOOP("Where");
        add("location", Object, place | thing,
            QT_TR_NOOP("The place, thing or character that holds it. With none, it is off stage."));
        add("relation", Relation, thing,
            QT_TR_NOOP("How it is held: in, on, tied, bolted, carried, worn, or a relation of your own."));
        add("x", Number, place | thing, QT_TR_NOOP("Its tile on a map, counted from the left."));
        add("y", Number, place | thing, QT_TR_NOOP("Its tile on a map, counted from the top."));
        add("between", Spots, door,
            QT_TR_NOOP("The two places that the door joins, each with its tile on a map: hall, yard 4 7."));
        add("to", Spot, portal, QT_TR_NOOP("The place that it leads to, with a tile on a map: cave 3 9."));
        add("also", Spots, thing & ~character & ~door, QT_TR_NOOP("More places from which it can be seen."));
    }

    void addGame()
    {
        m_group = QT_TR_NOOP("Game");
        add("author", Word, game, QT_TR_NOOP("Who made the game."));
        add("version", Word, game, QT_TR_NOOP("Your own version number."));
        add("intro", Text, game, QT_TR_NOOP("Told at the start of a new game."));
        add("status", Text, game,
            QT_TR_NOOP("A line that is always on screen, such as: Coins: {player.coins}"));
        add("score", Number, game, QT_TR_NOOP("The player's score."), "0");
        add("icon", Image, game, QT_TR_NOOP("The icon of the game's window."));
        add("uuid", Word, game,
            QT_TR_NOOP("Tells this world's saves from those of others. Keep it the same in every update."));
        add("format", Number, game, QT_TR_NOOP("The version of the world format."), "1");
        add("ended", Word, game, QT_TR_NOOP("Set by play to won or lost.")).readOnly = true;

        m_group = QT_TR_NOOP("Time");
        add("time", Time, game, QT_TR_NOOP("The time of day."), "08:00");
        add("day", Number, game, QT_TR_NOOP("The number of the day."), "1");
        add("clock", Choice, game,
            QT_TR_NOOP("Whether time runs by itself (real) or only with commands (turns). By default it is "
                       "real in a world with a map."))
            .choices = QStringList{u"real"_s, u"turns"_s};
        add("minute", Number, game,
            QT_TR_NOOP("Ticks in a game minute. A second has 15 ticks, and a step takes two."), "15");
    }

    void addPlaces()
    {
        m_group = QT_TR_NOOP("Place");
        add("exit.", Exit, place,
            QT_TR_NOOP("Where a direction or word leads: a place, a place and tile, a door, or a refusal in "
                       "quotes."));
        add("dark", Flag, place, QT_TR_NOOP("Nothing can be seen here without a light."));
        add("indoors", Flag, map, QT_TR_NOOP("Day and night do not change its light."));
        add("entry", Point, map,
            QT_TR_NOOP("The tile on which the player arrives, unless the way in gives another."));
        add("picture", Image, place | game,
            QT_TR_NOOP("Shown for a room without tiles, or on the game's title screen."));
        add("music", Sound, place | game,
            QT_TR_NOOP("Played while the player is here, or on the game's title screen."));
        add("visited", Flag, place, QT_TR_NOOP("Set by play once the player has been here."));
        add("lit", Flag, place, QT_TR_NOOP("Whether one can see here now.")).readOnly = true;
        add("diagram", Point, place, QT_TR_NOOP("Where its box stands in the editor's room view."));
    }

    void addThings()
    {
        m_group = QT_TR_NOOP("Handling");
        add("portable", Flag, thing, QT_TR_NOOP("It can be carried."));
        add("wearable", Flag, thing, QT_TR_NOOP("It can be worn."));
        add("tieable", Flag, thing, QT_TR_NOOP("It can be tied to any other thing."));
        add("pushable", Flag, thing, QT_TR_NOOP("Walking into it pushes it one tile."));
        add("tool", Object, thing, QT_TR_NOOP("What the player must hold to bolt or unbolt it."));
        add("action", Verb, thing,
            QT_TR_NOOP("The verb that the action key sends. By default, the obvious one."));

        m_group = QT_TR_NOOP("Holding and opening");
        add("holds", Relations, thing,
            QT_TR_NOOP("The ways in which the player may put things here, such as: in, on"));
        add("capacity", Number, thing,
            QT_TR_NOOP(
                "How many things it holds in each way, or a character carries. With none, any number."));
        add("openable", Flag, thing, QT_TR_NOOP("It can be opened and closed."));
        add("open", Flag, thing, QT_TR_NOOP("It is open."));
        add("transparent", Flag, thing, QT_TR_NOOP("What is in it can be seen while it is closed."));
        add("locked", Flag, thing, QT_TR_NOOP("It does not open until it is unlocked."));
        add("key", Object, thing, QT_TR_NOOP("What locks and unlocks it."));

        m_group = QT_TR_NOOP("Light and switches");
        add("light", Flag, thing,
            QT_TR_NOOP("It gives light; if it is switchable, only while it is active."));
        add("switchable", Flag, thing, QT_TR_NOOP("It can be switched on and off."));
        add("active", Flag, thing, QT_TR_NOOP("It is switched on."));
        add("glow", Number, thing, QT_TR_NOOP("How many tiles its light reaches."), "4");
    }

    void addCharacters()
    {
        m_group = QT_TR_NOOP("Character");
        add("wander", Number, npc, QT_TR_NOOP("Roams within this many tiles while the player is there."));
        add("schedule", Schedule, npc, QT_TR_NOOP("Where to be, a line for each time of day: 18:30 inn 4 7"));
        add("follow", Object, npc, QT_TR_NOOP("Whom to follow."));
        add("portrait", Sprite, thing, QT_TR_NOOP("Shown beside what it says."));
        add("facing", Choice, character, QT_TR_NOOP("The way that it looks. Play sets this."), "south")
            .choices = QStringList{u"north"_s, u"east"_s, u"south"_s, u"west"_s};
    }

    void addLooks()
    {
        m_group = QT_TR_NOOP("Look");
        add("img", Sprite, thing | place,
            QT_TR_NOOP("Its look on a map: an image, or a tileset and a tile's number."));
        add("img.open", Sprite, thing, QT_TR_NOOP("Its look while it is open."));
        add("img.active", Sprite, thing, QT_TR_NOOP("Its look while it is switched on."));
        add("frames", Number, thing,
            QT_TR_NOOP("The image has this many walk frames across, the first standing, in four rows: south, "
                       "west, east, north."));
        add("solid", Flag, thing, QT_TR_NOOP("It blocks its tile."));
    }

    void addTiles()
    {
        m_group = QT_TR_NOOP("Tiles");
        add("map", Layers, map, QT_TR_NOOP("The layers under the objects, lowest first."));
        add("overlay", Layers, map, QT_TR_NOOP("The layers above the objects, lowest first."));
        add("tiles", Tilesets, map,
            QT_TR_NOOP("Its tilesets. Each after the first says where its numbers start: town, props@10000"));
        add("origin", Point, map, QT_TR_NOOP("The tile of the top left cell."), "0 0");
        add("hidden-layers", Layers, map, QT_TR_NOOP("Layers that are not drawn."));
        add("locked-layers", Layers, map, QT_TR_NOOP("Layers that the editor does not paint on."));
        add("opacity", Opacities, map,
            QT_TR_NOOP("Layers that show through, each with a percentage: mist.csv 40"));
        add("tile-size", Number, game, QT_TR_NOOP("The side of a tile, in pixels."), "16");
        add("tile-size", Number, map | tileset,
            QT_TR_NOOP("The side of a tile in pixels, if it is not the game's."));
        add("img", Image, tileset, QT_TR_NOOP("The image that holds the tiles."));
        add("solid", TileRanges, tileset, QT_TR_NOOP("The tiles that block the way: 3, 5-9"));
        add("columns", Number, tileset,
            QT_TR_NOOP("Tile numbers in each row. By default, the image's width in tiles."));
        add("margin", Number, tileset, QT_TR_NOOP("Pixels around the image's edge."), "0");
        add("spacing", Number, tileset, QT_TR_NOOP("Pixels between tiles."), "0");
        add("color-key", Color, tileset, QT_TR_NOOP("A colour that is drawn as transparent: #ff00ff"));
        add("animate.", Animation, tileset,
            QT_TR_NOOP(
                "The frames of the tile with this number, each a tile and its milliseconds: 8 250, 9 250"));
        add("terrain.", Terrain, tileset,
            QT_TR_NOOP("A set for the terrain brush: corner or blob, then each mask and its tile."));
    }

    void addWords()
    {
        m_group = QT_TR_NOOP("Words");
        add("short", Word, thing | place,
            QT_TR_NOOP("The single word that the player types. By default, the name's last word."));
        add("aliases", Words, thing | place, QT_TR_NOOP("More words that the player may type."));
        add("article", Choice, thing | place,
            QT_TR_NOOP("What goes before its name, if \"a\" or \"an\" by its first letter is wrong."))
            .choices = QStringList{u"a"_s, u"an"_s, u"some"_s, u"the"_s, u"none"_s};
        add("proper", Flag, thing | place,
            QT_TR_NOOP("Its name takes no article. By default, so for a character whose name starts with a "
                       "capital."));
        add("plural", Flag, thing,
            QT_TR_NOOP(
                "Its name is plural, as \"shears\" is. By default, so for a thing whose name looks it."));
        add("plural-name", Word, thing,
            QT_TR_NOOP("What several of them are called, if adding an s is wrong."));
        add("pronoun", Choice, thing, QT_TR_NOOP("The word that stands for it in replies.")).choices =
            QStringList{u"it"_s, u"he"_s, u"she"_s, u"they"_s};
        add("listed", Flag, thing, QT_TR_NOOP("It is named in its place's text."));
        add("initial", Text, thing, QT_TR_NOOP("Its own paragraph in its place's text, until it is moved."));
        add("reply.", Text, game | thing,
            QT_TR_NOOP("Your words in place of the stock reply with this name."));
        add("was", OldIds, played | tileset,
            QT_TR_NOOP("Ids that it had before, so that old saves find it."));
        add("words", Words, relation | verb, QT_TR_NOOP("The words that the player may type for it."));
        add("reply", Text, verb, QT_TR_NOOP("What the verb says if no rule acts."));
        add("fixed", Flag, relation, QT_TR_NOOP("What is held this way cannot be taken."));
        add("hidden", Flag, relation,
            QT_TR_NOOP("What is held this way is unseen until the player has looked there."));
    }

    void addRules()
    {
        m_group = QT_TR_NOOP("Rules");
        add("on.", Rule, played, QT_TR_NOOP("Runs before this verb does anything."));
        add("after.", Rule, played, QT_TR_NOOP("Runs once this verb has succeeded."));
        add("when.", Rule, played,
            QT_TR_NOOP("Runs on an event: start, arrive, leave, step, unstep or minute."));
        add("rule.", Rule, played, QT_TR_NOOP("Runs when another rule runs it."));
        add("script", Script, played, QT_TR_NOOP("A Lua file that gives it behaviour beyond rules."));
        add("cosmetic", Flag, played,
            QT_TR_NOOP(
                "Its script is only for show and cannot affect the story, so the solver leaves it out."));
    }
};

QString PropertyInfo::group() const
{
    return PropertyTable::tr(groupSource);
}

QString PropertyInfo::help() const
{
    return PropertyTable::tr(helpSource);
}

const std::vector<PropertyInfo>& allProperties()
{
    static const PropertyTable table;
    return table.rows;
}

} // namespace ws
