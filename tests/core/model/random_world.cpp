#include "tests/core/model/random_world.h"

#include "core/sim/scope.h"
#include "core/sim/suggestions.h"
#include "tests/support/playing.h"

#include <QRegularExpression>

namespace ws::test {
namespace {

constexpr int thingCount = 10;

std::shared_ptr<World> withPlaces(const QStringList& sheets, bool isWalled = false)
{
    const QByteArray places =
        "id: game\nminute: 4\nid: coin\nid: under\nbase: relation\nhidden: yes\n"
        "id: hall\nbase: room\nexit.n: door\nexit.e: land\nexit.d: cave\n"
        "id: cave\nbase: room\ndark: yes\nexit.u: hall\n"
        "id: land\nbase: map\nmap: land.csv\ntiles: ground\nexit.w: hall\n"
        "id: town\nbase: map\nmap: land.csv\ntiles: ground\nlocation: land\nx: 4\ny: 0\n"
        "id: door\nbase: door\nbetween: hall, town 4 3\n";
    const QByteArrayList open{".....", "..#..", ".....", "....."};
    const QByteArrayList walled{"##.#.", "#####", "#.###", "#####"};
    return worldWithMaps(places + sheets.join(u'\n').toUtf8(), {{u"land"_s, isWalled ? walled : open}});
}

} // namespace

RandomWorld::RandomWorld(quint32 seed) : m_random(seed)
{
    for (int number = 0; number < thingCount; ++number)
        m_things.append(u"t%1"_s.arg(number));
    for (int number = 0; number < thingCount; ++number)
        m_sheets.append(thingSheet(number));
}

QString RandomWorld::pick(const QStringList& from)
{
    return from[m_random.bounded(static_cast<int>(from.size()))];
}

QString RandomWorld::spot()
{
    const QString place = pick({"hall", "hall", "cave", "land", "land", "town"});
    const int x = m_random.bounded(4);
    return place == u"hall" || place == u"cave" ? place
                                                : u"%1 %2 %3"_s.arg(place).arg(x).arg(m_random.bounded(4));
}

QString RandomWorld::thingSheet(int number)
{
    const QString base = pick({"item", "item", "container", "container", "surface", "npc"});
    QStringList lines{u"id: "_s + m_things[number], u"base: "_s + base};
    if (number > 0 && base != u"npc" && m_random.bounded(3) == 0) {
        lines << u"location: "_s + pick(m_things.first(number));
        lines << u"relation: "_s + pick({"in", "on", "tied", "bolted", "under"});
    } else {
        lines << spot()
                     .replace(QRegularExpression(u"(\\w+) (.) (.)"_s), u"\\1\nx: \\2\ny: \\3"_s)
                     .prepend(u"location: "_s);
    }
    if (base == u"npc") {
        const QString first = spot();
        lines << pick(
            {"wander: 2", "follow: player", u"schedule:\n  08:03 %1\n  08:12 %2"_s.arg(first, spot())});
    }
    for (int count = 0; count < 3; ++count) {
        lines << pick({"openable: yes", "transparent: yes", "light: yes", "switchable: yes", "wearable: yes",
                       "tieable: yes", "pushable: yes", "holds: in, on, under", "tool: t0", "key: t1",
                       "capacity: 1"});
    }
    const QString other = pick(m_things);
    const QStringList actions{"add self.count 1..6",
                              "move self to " + spot(),
                              "move self on " + other,
                              "move player to " + spot(),
                              "spawn coin to here",
                              "run later in 2",
                              "pass 3",
                              "tile land 1 1 1",
                              "set game.last self",
                              "choice Go on\n    add game.score 1",
                              "if chance 50\n    say {self.count} {1..9}\n    stop"};
    lines << pick(
        {"on.take:", "after.put:", "on.any:", "after.open:", "when.step:", "on.talk:", "when.start:"});
    const QString action = pick(actions);
    // What is spawned underfoot would set that rule off again, which is caught but slow.
    lines << u"  "_s +
                 (lines.last() == u"when.step:" && action.startsWith(u"spawn") ? actions.first() : action);
    lines << u"rule.later:\n  "_s + pick(actions.first(5));
    return lines.join(u'\n');
}

std::shared_ptr<World> RandomWorld::load() const
{
    return withPlaces(m_sheets);
}

std::pair<std::shared_ptr<World>, bool> RandomWorld::loadEdited()
{
    QStringList sheets = m_sheets;
    const int number = m_random.bounded(thingCount);
    const QString& id = m_things[number];
    const int edit = m_random.bounded(6);
    if (edit == 0)
        sheets[number].replace(u"id: "_s + id, u"id: renamed\nwas: "_s + id);
    else if (edit == 1)
        sheets.removeAt(number);
    else if (edit == 2)
        sheets[number] = thingSheet(number);
    else if (edit == 3)
        sheets[number] += u"\nlocation: "_s + pick(m_things);
    else if (edit == 4)
        sheets.append(u"id: new\nlocation: "_s + id);
    return {withPlaces(sheets, edit == 5), edit == 0};
}

Action RandomWorld::action(const Game& game)
{
    const State& state = game.state();
    const QStringList seen = scope(state) << state.player();
    const int kind = m_random.bounded(10);
    if (!game.menu().isEmpty() && kind < 7)
        return {.verb = u"choose"_s};
    if (kind < 2)
        return {.verb = pick({"go", "step"}),
                .way = pick({"north", "east", "south", "west", "up", "down", "out"})};
    if (kind < 5)
        return {pick({"put", "tie", "bolt", "give", "take", "drop", "untie", "wear"}), pick(seen), pick(seen),
                pick({"in", "on", "under"})};
    const std::vector<Action> sensible = sensibleActions(state, pick(seen));
    return sensible[m_random.bounded(static_cast<int>(sensible.size()))];
}

} // namespace ws::test
