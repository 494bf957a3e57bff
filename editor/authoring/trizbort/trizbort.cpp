#include "editor/authoring/trizbort/trizbort.h"

#include "core/files/limits.h"
#include "editor/authoring/trizbort/diagram.h"
#include "editor/authoring/trizbort/things.h"

#include <QFileInfo>
#include <algorithm>

namespace ws::trizbort {
namespace {

/// The room view's boxes are this much larger than Trizbort's usual ones.
constexpr double diagramScale = 1.6;
constexpr int gapBesideOtherRooms = 400;

/// The ways that a line's end may stand for, best first. Trizbort has sixteen ports to our eight.
QStringList waysFor(const LineEnd& end)
{
    QStringList ways;
    const QString& port = end.port;
    const QStringList spellings{fold(end.label), port.size() == 3 ? port.first(1) : port,
                                port.size() == 3 ? port.sliced(1) : QString()};
    for (const QString& spelling : spellings) {
        if (const Direction* direction = spelling.isEmpty() ? nullptr : findDirection(spelling))
            ways << direction->name;
    }
    return ways;
}

class Converter {
public:
    Converter(const Diagram& diagram, const QString& name, const World& into)
        : m_diagram(diagram), m_name(name), m_into(into), m_names(into),
          m_folder(m_names.newFolder(QFileInfo(name).completeBaseName()))
    {
    }

    Imported convert()
    {
        const QPointF shift = diagramShift();
        for (const Room& room : m_diagram.rooms)
            addRoom(room, (room.centre * diagramScale + shift).toPoint());
        for (const Line& line : m_diagram.lines)
            addLine(line);
        for (size_t index = 0; index < m_places.size(); ++index)
            addThings(m_diagram.rooms[index], m_places[index]);
        for (const Place& place : m_places)
            addFile(place.id, place.notes + writeSheet(place.properties) + place.contents);

        const auto start = std::ranges::find_if(m_diagram.rooms, &Room::isStart);
        m_result.firstPlace =
            m_places[start == m_diagram.rooms.end() ? 0 : start - m_diagram.rooms.begin()].id;
        addSettings();
        return std::move(m_result);
    }

private:
    struct Place {
        Id id;
        PropertyList properties;
        QSet<QString> ways;
        QString notes;
        QString contents;

        void note(const QString& text) { notes += u"# "_s + text.simplified() + u'\n'; }
    };

    /// Puts the new rooms to the right of those that have a position already.
    QPointF diagramShift() const
    {
        QPointF corner = m_diagram.rooms.front().centre;
        for (const Room& room : m_diagram.rooms)
            corner = {std::min(corner.x(), room.centre.x()), std::min(corner.y(), room.centre.y())};
        int left = 0;
        for (const Id& place : m_into.definition().places()) {
            if (const auto position = parsePoint(m_into.definition().value(place, u"diagram")))
                left = std::max(left, position->x() + gapBesideOtherRooms);
        }
        return QPointF(left, 0) - corner * diagramScale;
    }

    void addFile(const QString& stem, const QString& text)
    {
        m_result.files.insert(m_folder + u'/' + stem + u".oi"_s, text.toUtf8());
    }

    void warn(int line, const QString& message)
    {
        m_result.warnings << u"%1:%2: %3"_s.arg(m_name, QString::number(line), message);
    }

    void addRoom(const Room& room, QPoint position)
    {
        const QString name = room.name.isEmpty() ? Tr::tr("Room") : room.name;
        Place place{.id = m_names.newId(name)};
        place.properties = {{u"id"_s, place.id}, {u"base"_s, u"room"_s}, {u"name"_s, literalText(name)}};
        if (!room.description.trimmed().isEmpty())
            place.properties.append({u"description"_s, literalText(room.description)});
        if (room.isDark)
            place.properties.append({u"dark"_s, u"yes"_s});
        if (!room.region.isEmpty() && room.region != u"NoRegion")
            place.properties.append({u"region"_s, literalText(room.region)});
        const auto bounded = [](int value) { return std::min(value, limits::coordinate); };
        place.properties.append({u"diagram"_s, writePoint({bounded(position.x()), bounded(position.y())})});
        if (!room.subtitle.isEmpty())
            place.note(room.subtitle);
        if (m_indexByKey.contains(room.key))
            warn(room.line, Tr::tr("two rooms have the number %1; lines lead to the first").arg(room.key));
        else if (!room.key.isEmpty())
            m_indexByKey.insert(room.key, m_places.size());
        m_places.push_back(std::move(place));
    }

    Place* placeAt(const LineEnd& end)
    {
        const auto found = m_indexByKey.constFind(end.room);
        return found == m_indexByKey.cend() ? nullptr : &m_places[*found];
    }

    void addLine(const Line& line)
    {
        Place* from = placeAt(line.ends[0]);
        Place* to = placeAt(line.ends[1]);
        if (!from || !to) {
            addDanglingLine(line, from ? from : to, line.ends[from ? 0 : 1]);
            return;
        }
        const Id door = line.isDoor && from != to ? addDoor(line, *from, *to) : Id();
        addExit(line, line.ends[0], *from, door.isEmpty() ? to->id : door);
        if (!line.isOneWay && (from != to || waysFor(line.ends[0]) != waysFor(line.ends[1])))
            addExit(line, line.ends[1], *to, door.isEmpty() ? from->id : door);
    }

    void addDanglingLine(const Line& line, Place* place, const LineEnd& end)
    {
        if (!place) {
            warn(line.line, Tr::tr("a line that touches no room is left out"));
            return;
        }
        const QString way = waysFor(end).value(0, end.port);
        place->note(
            Tr::tr("Unexplored: %1 %2 %3 %4").arg(way, line.ends[0].label, line.label, line.ends[1].label));
        warn(line.line,
             Tr::tr("the line %1 from %2 leads to no room, so it is kept as a comment").arg(way, place->id));
    }

    void addExit(const Line& line, const LineEnd& end, Place& place, const Id& target)
    {
        const QStringList wanted = waysFor(end);
        const auto free =
            std::ranges::find_if(wanted, [&](const QString& way) { return !place.ways.contains(way); });
        QString way = free == wanted.end() ? target : *free;
        while (place.ways.contains(way))
            way = target + u'-' + QString::number(++m_spareWays);
        if (free == wanted.end())
            warn(line.line, Tr::tr("%1 has no free direction for this line, so its exit is the word \"%2\"")
                                .arg(place.id, way));
        place.ways.insert(way);
        place.properties.append({u"exit."_s + way, target});

        QStringList remarks{findDirection(fold(end.label)) ? QString() : end.label, line.label};
        if (!line.isDoor)
            remarks << line.name << line.description;
        if (line.isDashed)
            remarks << Tr::tr("conditional");
        remarks.removeAll(QString());
        if (!remarks.isEmpty())
            place.note(u"exit.%1: %2"_s.arg(way, remarks.join(u"; ")));
    }

    Id addDoor(const Line& line, Place& from, const Place& to)
    {
        const QString name = line.name.isEmpty() ? Tr::tr("door") : line.name;
        Id id = m_names.newId(line.name.isEmpty() ? to.id + u"-door"_s : name);
        PropertyList door{{u"id"_s, id},
                          {u"base"_s, u"door"_s},
                          {u"name"_s, literalText(name)},
                          {u"between"_s, from.id + u", "_s + to.id}};
        if (!line.description.trimmed().isEmpty())
            door.append({u"description"_s, literalText(line.description)});
        if (line.isLocked || line.isOpen)
            door.append({line.isLocked ? u"locked"_s : u"open"_s, u"yes"_s});
        from.contents += u'\n' + writeSheet(door);
        return id;
    }

    void addThings(const Room& room, Place& place)
    {
        std::vector<std::pair<int, Id>> holders;
        for (const QString& entry : room.objects) {
            const Thing thing = readThing(entry);
            if (thing.isNote)
                place.note(thing.name);
            if (thing.isNote || thing.name.isEmpty())
                continue;
            while (!holders.empty() &&
                   (holders.back().first >= thing.indent || holders.size() >= limits::baseDepth))
                holders.pop_back();
            const Id id = m_names.newId(thing.name);
            PropertyList sheet{{u"id"_s, id},
                               {u"base"_s, thing.base},
                               {u"name"_s, literalText(thing.name)},
                               {u"location"_s, holders.empty() ? place.id : holders.back().second}};
            if (!holders.empty() && (thing.isWorn || thing.isPart))
                sheet.append({u"relation"_s, thing.isWorn ? u"worn"_s : u"bolted"_s});
            place.contents += u'\n' + writeSheet(sheet + thing.properties);
            holders.emplace_back(thing.indent, id);
        }
    }

    /// Only a world without places takes its start and its title from the map.
    void addSettings()
    {
        const Definition& definition = m_into.definition();
        if (!definition.places().empty())
            return;
        const auto add = [&](const Id& id, const QString& base, PropertyList properties) {
            properties.removeIf(
                [&](const auto& each) { return each.second.isEmpty() || definition.stated(id, each.first); });
            if (properties.isEmpty())
                return;
            const bool isImplied = definition.sheetsOf(id).empty();
            const PropertyList head =
                isImplied ? PropertyList{{u"id"_s, id}, {u"base"_s, base}} : PropertyList{{u"patch"_s, id}};
            addFile(base, writeSheet(head + properties));
        };
        add(definition.player(), u"player"_s, {{u"location"_s, m_result.firstPlace}});
        add(u"game"_s, u"game"_s,
            {{u"name"_s, literalText(m_diagram.title)},
             {u"author"_s, m_diagram.author},
             {u"intro"_s, literalText(m_diagram.description)}});
    }

    const Diagram& m_diagram;
    QString m_name;
    const World& m_into;
    ImportNames m_names;
    QString m_folder;
    std::vector<Place> m_places;
    QHash<QString, size_t> m_indexByKey;
    int m_spareWays = 1;
    Imported m_result;
};

} // namespace
} // namespace ws::trizbort

namespace ws {

Result<Imported> importTrizbort(const QByteArray& bytes, const QString& name, const World& into)
{
    if (bytes.size() > limits::textBytes)
        return Failure{Tr::tr("the map is larger than the limit of %1 MB").arg(limits::textBytes >> 20)};
    const Result<trizbort::Diagram> diagram = trizbort::readDiagram(bytes);
    if (!diagram)
        return diagram.failure();
    if (diagram->rooms.empty())
        return Failure{Tr::tr("this Trizbort map has no rooms")};
    return trizbort::Converter(*diagram, name, into).convert();
}

} // namespace ws
