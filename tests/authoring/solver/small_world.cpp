#include "tests/authoring/solver/small_world.h"

#include "tests/support/playing.h"

#include <QRandomGenerator>

namespace ws::test {
namespace {

/// Each feature adds its things, and conditions that the player can make true. The way and the win then ask
/// for some of those. One draw per statement, as compilers order operands differently.
class SmallWorldMaker {
public:
    SmallWorldMaker(Setting setting, quint32 seed) : m_setting(setting), m_random(seed) {}

    SmallWorld make()
    {
        using Feature = void (SmallWorldMaker::*)();
        using Maker = SmallWorldMaker;
        layOutRooms();
        set(u"player"_s, u"base"_s, u"player"_s);
        put(u"player"_s, m_rooms.first());
        QList<Feature> features{&Maker::addLock,   &Maker::addBox,     &Maker::addDarkness, &Maker::addRope,
                                &Maker::addTrader, &Maker::addCounter, &Maker::addChance,   &Maker::addLock,
                                &Maker::addCloak,  &Maker::addBolt,    &Maker::addBag,      &Maker::addMint};
        if (m_setting == Setting::Map)
            features = {&Maker::addGate, &Maker::addGate, &Maker::addBlock, &Maker::addTrap, &Maker::addLock};
        const bool hasHours = m_setting == Setting::Morning || m_setting == Setting::Day;
        const int fewest = m_setting == Setting::Rooms ? 2 : hasHours ? 0 : 1;
        for (int left = fewest + below(2); left > 0; --left)
            (this->*features.takeAt(below(features.size())))();
        if (m_setting == Setting::Race)
            addRace();
        if (hasHours)
            addHours();
        addGoal();
        for (const auto& [id, values] : m_sheets.asKeyValueRange()) {
            m_world.sheets += u"\nid: "_s + id + u'\n';
            for (const auto& [name, value] : values.asKeyValueRange())
                m_world.sheets += name + u": "_s + QString(value).replace(u'\n', u"\n    "_s) + u'\n';
        }
        return m_world;
    }

private:
    int below(qsizetype limit) { return m_random.bounded(static_cast<int>(limit)); }
    bool chance(int percent) { return below(100) < percent; }
    QString pick(const QStringList& list) { return list[below(list.size())]; }
    void set(const Id& id, const QString& name, const QString& value) { m_sheets[id][name] = value; }
    void uses(const QString& feature) { m_world.features.insert(feature); }

    /// Sets "name: value; name: value".
    void state(const Id& id, const QString& properties)
    {
        for (const QString& property : properties.split(u"; "_s))
            set(id, property.section(u": "_s, 0, 0), property.section(u": "_s, 1));
    }

    void put(const Id& id, const Id& holder, std::optional<QPoint> tile = {})
    {
        set(id, u"location"_s, holder);
        if (m_sheets[holder].value(u"base"_s) != u"map")
            return;
        if (!tile)
            tile =
                m_freeTiles.size() > 1 ? m_freeTiles.takeAt(below(m_freeTiles.size())) : m_freeTiles.first();
        state(id, u"x: %1; y: %2"_s.arg(tile->x()).arg(tile->y()));
    }

    Id add(const Id& id, const QString& properties)
    {
        state(id, properties);
        put(id, pick(m_rooms));
        return id;
    }

    /// Things serve several purposes, and lie in what there is to hold them.
    Id item(const Id& id)
    {
        if (m_items.size() >= (m_setting == Setting::Rooms ? 2 : 1) && chance(m_items.size() > 2 ? 100 : 85))
            return pick(m_items);
        m_items << id;
        put(id, pick(m_rooms + m_holders + m_holders + QStringList{u"player"_s}));
        return id;
    }

    void layOutRooms()
    {
        const QStringList names{u"hall"_s, u"cellar"_s, u"attic"_s, u"yard"_s};
        m_rooms = names.first(m_setting == Setting::Rooms  ? 2 + below(3)
                              : m_setting == Setting::Race ? 2 + below(2)
                                                           : 2);
        for (qsizetype index = 0; index < m_rooms.size(); ++index) {
            set(m_rooms[index], u"base"_s, u"room"_s);
            if (index == 0)
                continue;
            set(m_rooms[index - 1], u"exit.east"_s, m_rooms[index]);
            if (chance(80))
                set(m_rooms[index], u"exit.west"_s, m_rooms[index - 1]);
            else
                uses(u"one-way exit"_s);
        }
        if (m_rooms.size() > 2 && chance(30))
            set(m_rooms.last(), u"exit.down"_s, pick(m_rooms.first(m_rooms.size() - 1)));
        if (m_setting != Setting::Map)
            return;
        m_world.drawing = {"..#..", ".....", "..#.."};
        m_world.drawing.resize(2 + below(2));
        for (int y = 0; y < m_world.drawing.size(); ++y)
            m_freeTiles << QPoint(0, y) << QPoint(1, y) << QPoint(3, y);
        state(m_rooms.first(), u"base: map; map: hall.csv; tiles: ground; entry: 4 0"_s);
    }

    void addLock()
    {
        if (m_sheets.contains(u"door"_s))
            return addBox();
        uses(u"lock"_s);
        const int index = below(m_rooms.size() - 1);
        const QString tile = m_setting == Setting::Map ? u" 4 1"_s : QString();
        state(u"door"_s, u"base: door; between: %1%2, %3"_s.arg(m_rooms[index], tile, m_rooms[index + 1]));
        set(u"door"_s, u"key"_s, item(u"key"_s));
        set(u"door"_s, u"locked"_s, yesNo(chance(85)));
        set(m_rooms[index], u"exit.east"_s, u"door"_s);
        if (m_sheets[m_rooms[index + 1]].contains(u"exit.west"_s))
            set(m_rooms[index + 1], u"exit.west"_s, u"door"_s);
        if (chance(15))
            set(m_rooms[index + 1], u"when.arrive"_s, u"\nset door.open no\nset door.locked yes"_s);
    }

    void addBox()
    {
        if (m_sheets.contains(u"box"_s))
            return;
        uses(u"container"_s);
        m_holders << add(u"box"_s, u"base: container; openable: yes"_s);
        set(u"box"_s, u"portable"_s, yesNo(chance(25)));
        if (chance(40)) {
            set(u"box"_s, u"key"_s, item(u"hasp"_s));
            set(u"box"_s, u"locked"_s, yesNo(chance(70)));
        }
        if (chance(20))
            set(u"box"_s, u"capacity"_s, u"1"_s);
        m_conditions << pick({u"has %1"_s, u"%1 in box"_s, u"%1 in box and not box.open"_s})
                            .arg(m_items.isEmpty() ? item(u"gem"_s) : pick(m_items));
    }

    void addBag()
    {
        uses(u"container"_s);
        m_holders << add(u"bag"_s, u"base: container"_s);
        if (chance(50))
            set(u"player"_s, u"capacity"_s, u"1"_s);
        m_conditions << u"has "_s + item(u"apple"_s);
    }

    void addDarkness()
    {
        uses(u"darkness"_s);
        set(pick(m_rooms.sliced(1)), u"dark"_s, u"yes"_s);
        const Id lamp = item(u"lamp"_s);
        set(lamp, u"light"_s, u"yes"_s);
        if (chance(50))
            set(lamp, u"switchable"_s, u"yes"_s);
    }

    /// Taking it is not harmless.
    void addCloak()
    {
        const Id cloak = item(u"cloak"_s);
        const Id room = pick(m_rooms);
        set(cloak, u"wearable"_s, u"yes"_s);
        if (chance(50)) {
            m_conditions << pick({u"not has %1"_s, u"%1 worn player"_s, u"%1 in "_s + room, u"not sees %1"_s})
                                .arg(cloak);
            return;
        }
        uses(u"darkness"_s);
        state(cloak, u"after.take: set %1.dark yes; after.drop: set %1.dark no"_s.arg(room));
    }

    void addRope()
    {
        uses(u"tie"_s);
        add(u"post"_s, u"base: scenery"_s);
        const Id rope = item(u"rope"_s);
        set(rope, u"tieable"_s, u"yes"_s);
        if (chance(30))
            state(rope, u"location: post; relation: tied"_s);
        m_conditions << pick({u"%1 tied post"_s, u"%1 tied post"_s, u"has %1"_s}).arg(rope);
    }

    void addBolt()
    {
        add(u"frame"_s, u"base: scenery"_s);
        state(u"plaque"_s, u"location: frame; relation: bolted; tool: "_s + item(u"spanner"_s));
        m_conditions << u"has plaque"_s;
    }

    void addTrader()
    {
        uses(u"menu"_s);
        const Id coin = item(u"coin"_s);
        add(u"trader"_s, u"base: npc"_s);
        QString talk =
            u"\nif has %1\n    choice Pay\n        remove %1\n        set self.paid yes\n"_s.arg(coin);
        talk += pick(
            {u"choice Chat"_s, u"choice Insult\n    choice Mean it\n        remove self\n    choice Joke"_s});
        set(u"trader"_s, u"on.talk"_s, talk);
        if (chance(40))
            set(u"trader"_s, u"on.give"_s, u"\nmove noun to self\nstop"_s);
        m_conditions << u"trader.paid"_s;
    }

    void addCounter()
    {
        uses(u"counter"_s);
        add(u"crank"_s, u"base: scenery; turns: 0"_s);
        const QString overflow = pick({QString(), u"\nelse\n    set self.turns 0"_s, u"\nelse\n    lose"_s});
        set(u"crank"_s, u"on.pull"_s, u"\nif self.turns < 2\n    add self.turns 1"_s + overflow);
        m_conditions << u"crank.turns "_s + pick({u"= 1"_s, u">= 2"_s, u"= 2"_s, u"< 1"_s, u"> 2"_s});
    }

    void addChance()
    {
        uses(u"chance"_s);
        add(u"wheel"_s, u"base: scenery"_s);
        const QString rule =
            pick({u"\nset self.face 1..3"_s, u"\nif not self.face\n    set self.face 1..3"_s,
                  u"\nif chance 30\n    set self.face 2"_s,
                  u"\nif chance 60\n    set self.face 2\nelse\n    move player to "_s + m_rooms.last()});
        set(u"wheel"_s, u"on.pull"_s, rule);
        m_conditions << u"wheel.face = "_s + pick({u"2"_s, u"2"_s, u"3"_s});
    }

    void addMint()
    {
        add(u"mint"_s,
            u"base: scenery; on.pull: \nif not self.used\n    set self.used yes\n    spawn token to here"_s);
        set(u"token"_s, u"base"_s, u"item"_s);
        m_conditions << u"count token within player > 0"_s;
    }

    void addRace()
    {
        uses(u"timer"_s);
        const int minutes = 2 + below(4);
        const int kind = below(4);
        if (kind == 0) {
            state(u"game"_s, u"base: game; when.start: run end in %1; rule.end: "_s.arg(minutes + 3) +
                                 pick({u"lose"_s, u"set game.late yes"_s}));
            m_conditions << u"not game.late"_s;
        } else if (kind == 1) {
            state(m_rooms.last(),
                  u"air: %1; when.minute: \nadd self.air -1\nif self.air < 1\n    lose"_s.arg(minutes + 1));
        } else {
            const QString once = kind == 2 ? u"\nif self.used\n    stop\nset self.used yes"_s : QString();
            add(u"lever"_s,
                u"base: scenery; rule.reset: set self.down no; on.pull: %1\nset self.down yes\nrun reset in %2"_s
                    .arg(once)
                    .arg(minutes));
            m_conditions << u"lever.down"_s;
        }
    }

    void addHours()
    {
        m_world.readsClock = true;
        uses(u"schedule"_s);
        set(u"den"_s, u"base"_s, u"room"_s);
        const Id early = pick(m_rooms + QStringList{u"den"_s});
        const Id late = pick(m_rooms + QStringList{u"den"_s});
        const QString leaving = pick({u"08:03"_s, u"08:05"_s, u"18:00"_s});
        state(u"guard"_s, u"base: npc; schedule: \n08:02 %1\n%2 %3"_s.arg(early, leaving, late));
        const QString hours = u"time "_s + pick({u"08:03-08:04"_s, u"22:00-06:00"_s, u"08:00-08:03"_s});
        const int kind = below(3);
        if (kind == 0)
            set(u"guard"_s, u"on.talk"_s, u"\nif %1\n    set self.told yes"_s.arg(hours));
        m_conditions << (kind == 0   ? u"guard.told"_s
                         : kind == 1 ? u"not sees guard"_s
                                     : u"sees guard and "_s + hours);
        if (m_setting == Setting::Morning)
            state(u"game"_s,
                  u"base: game; when.start: run end at 08:%1; rule.end: lose"_s.arg(10 + below(4)));
    }

    void addGate()
    {
        state(u"gate"_s, u"base: door; locked: yes; key: "_s + item(u"key"_s));
        put(u"gate"_s, m_rooms.first(), QPoint(2, 1));
    }

    void addBlock()
    {
        state(u"block"_s, u"base: scenery; pushable: yes"_s);
        put(u"block"_s, m_rooms.first(), QPoint(1 + below(3), 1));
        state(u"plate"_s, u"base: scenery; solid: no; when.step: \nif noun = block\n    set self.down yes"_s);
        put(u"plate"_s, m_rooms.first(), QPoint(3 + below(2), 1));
        m_conditions << u"plate.down"_s;
    }

    void addTrap()
    {
        if (chance(50))
            m_conditions << u"has "_s + item(u"stone"_s);
        state(u"trap"_s, u"base: scenery; solid: no; when.step: "_s +
                             pick({u"set self.sprung yes"_s, u"tile hall 2 1 1"_s,
                                   u"\nif noun = stone\n    set self.sprung yes"_s,
                                   u"\nif noun = player\n    set self.sprung yes"_s}));
        put(u"trap"_s, m_rooms.first());
        m_conditions << pick({u"trap.sprung"_s, u"not trap.sprung"_s});
    }

    void addGoal()
    {
        if (!m_conditions.isEmpty() && m_setting != Setting::Map && chance(35)) {
            const Id room = pick(m_rooms.first(m_rooms.size() - 1));
            set(room, u"on.go.east"_s,
                u"\nif not (%1)\n    stop"_s.arg(m_conditions.takeAt(below(m_conditions.size()))));
        }
        state(u"bell"_s, u"base: scenery; solid: no"_s);
        put(u"bell"_s, chance(65) ? m_rooms.last() : pick(m_rooms));
        set(u"bell"_s, u"on.pull"_s,
            m_conditions.isEmpty() ? u"win"_s : u"\nif %1\n    win"_s.arg(m_conditions.join(u" and ")));
    }

    const Setting m_setting;
    QRandomGenerator m_random;
    SmallWorld m_world;
    QMap<Id, QMap<QString, QString>> m_sheets;
    QStringList m_rooms;
    QStringList m_items;
    QStringList m_holders;
    QStringList m_conditions;
    QList<QPoint> m_freeTiles;
};

} // namespace

std::shared_ptr<World> SmallWorld::load() const
{
    return drawing.isEmpty() ? worldOf(sheets.toUtf8().constData())
                             : worldWithMaps(sheets.toUtf8(), {{u"hall"_s, drawing}});
}

SmallWorld smallWorld(Setting setting, quint32 seed)
{
    return SmallWorldMaker(setting, seed).make();
}

} // namespace ws::test
