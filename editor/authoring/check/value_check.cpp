#include "core/files/limits.h"
#include "editor/authoring/check/passages.h"
#include "editor/authoring/check/stages.h"

#include <limits>

namespace ws::checking {
namespace {

/// Checks that a built-in property's value is of its type, and that what it names exists.
class ValueCheck {
public:
    ValueCheck(Context& context, const Site& site)
        : m_context(context), m_findings(context.findings), m_definition(m_findings.definition), m_site(site),
          m_value(site.value())
    {
    }

    void check(const PropertyInfo& info)
    {
        using enum ValueType;
        switch (info.type) {
        case Text:
            return checkTemplate(m_context, m_site, m_value);
        case Flag:
            return flag();
        case Number:
            return number();
        case Point:
            return point();
        case Time:
            return expect(parseTime(m_value).has_value(), Tr::tr("a time of day such as 06:30"));
        case Choice:
            return choice(info.choices);
        case Object:
            return object();
        case OldIds:
            return eachEntry(&ValueCheck::oldId);
        case Spot:
            return spot(m_value, nameLine);
        case Spots:
            return spots();
        case Exit:
            return exit();
        case Relation:
            return relation(m_value, nameLine);
        case Relations:
            return eachEntry(&ValueCheck::relation);
        case Verb:
            return verb();
        case Schedule:
            return schedule();
        case Rule:
            return checkRuleText(m_context, m_site);
        default:
            return checkFilesAndTiles(info.type);
        }
    }

private:
    void checkFilesAndTiles(ValueType type)
    {
        using enum ValueType;
        FileCheck& files = m_context.files;
        switch (type) {
        case Sprite:
            return files.sprite(m_site, m_value);
        case Image:
            return files.image(m_site, nameLine, m_value);
        case Sound:
            if (isYes(m_value))
                files.find(m_site, nameLine, Tr::tr("sound"), m_value);
            return;
        case Script:
            files.script(files.find(m_site, nameLine, Tr::tr("script"), m_value));
            return;
        case Layers:
            return eachEntry(&ValueCheck::layer);
        case Opacities:
            return eachEntry(&ValueCheck::opacity);
        case Tilesets:
            return eachEntry(&ValueCheck::tileset);
        case TileRanges:
            return expect(ws::TileRanges::parse(m_value).has_value(), Tr::tr("tile numbers such as 3, 5-9"));
        case Animation:
            return expect(parseAnimation(m_value).has_value(),
                          Tr::tr("tiles and milliseconds such as 8 250, 9 250"));
        case Terrain:
            return expect(parseTerrain({}, m_value).has_value(),
                          Tr::tr("corner or blob, then pairs such as 15=3"));
        case Color:
            return expect(QColor::fromString(m_value).isValid(), Tr::tr("a colour such as #ff00ff"));
        default:
            return;
        }
    }

    void reject(const QString& wanted, const QString& found, int line = nameLine)
    {
        m_findings.error(
            m_site, Tr::tr("\"%1\" takes %2, not \"%3\"").arg(m_site.name(), wanted, brief(found)), line);
    }

    void expect(bool isSound, const QString& wanted)
    {
        if (!isSound)
            reject(wanted, m_value);
    }

    void eachEntry(void (ValueCheck::*check)(const QString&, int))
    {
        int line = 0;
        for (const QStringView text : QStringView(m_value).tokenize(u'\n')) {
            for (const QString& entry : splitList(text)) {
                (this->*check)(entry, line);
                ++m_entry;
            }
            ++line;
        }
    }

    void flag()
    {
        static const QStringList meantAsNo{u"n"_s,     u"none"_s,   u"not"_s, u"nope"_s,
                                           u"never"_s, u"closed"_s, u"no."_s};
        const bool hasRemark = m_value.contains(u'#') && !isYes(m_value.section(u'#', 0, 0).trimmed());
        if (m_site.name() == u"lit") {
            m_findings.warning(m_site,
                               Tr::tr("\"lit\" is worked out in play and cannot be set; use \"dark\""));
        } else if (hasRemark || meantAsNo.contains(m_value, Qt::CaseInsensitive)) {
            m_findings
                .warning(
                    m_site,
                    Tr::tr("\"%1\" counts as yes; only no, false, off and 0 mean no").arg(brief(m_value)))
                .fixes.push_back({Tr::tr("Change to \"no\""), m_site.object, m_site.name(), u"no"_s});
        }
    }

    void number()
    {
        const QString& name = m_site.name();
        const bool isCoordinate = name == u"x" || name == u"y";
        qint64 lowest = name == u"tile-size" || name == u"minute" || name == u"format" ? 1 : 0;
        qint64 highest = name == u"tile-size" ? limits::imageSide : std::numeric_limits<qint64>::max();
        if (isCoordinate)
            highest = limits::coordinate;
        if (isCoordinate || name == u"score")
            lowest = -highest;

        bool isNumber = false;
        const qint64 number = m_value.toLongLong(&isNumber);
        if (!isNumber && (isYes(m_value) || isCoordinate))
            reject(Tr::tr("a whole number"), m_value);
        else if (number < lowest)
            reject(Tr::tr("a number of at least %1").arg(lowest), m_value);
        else if (number > highest)
            reject(Tr::tr("a number up to the limit of %1").arg(highest), m_value);
    }

    void point()
    {
        const auto tile = parsePoint(m_value);
        expect(tile.has_value(), Tr::tr("two whole numbers, such as 4 7"));
        if (tile && m_site.name() == u"entry")
            checkArrival(m_findings, m_site, nameLine, {m_site.object, tile});
    }

    void choice(const QStringList& choices)
    {
        if (choices.contains(fold(m_value)))
            return;
        reject(Tr::tr("one of %1").arg(choices.join(u", ")), m_value);
        offerWord(m_findings.problems.back(), m_site, nameLine, m_value, closestWord(fold(m_value), choices));
    }

    void offerRemoval(Problem& problem) const
    {
        problem.fixes.push_back({Tr::tr("Remove \"%1\"").arg(m_site.name()), m_site.object, m_site.name()});
    }

    void object()
    {
        if (m_site.name() == u"location")
            return; // The definition reports these.
        const Id id = m_definition.currentId(fold(m_value));
        if (id.isEmpty() && isYes(m_value))
            offerRemoval(m_findings.unknownId(m_site, nameLine, Tr::tr("object"), m_value));
        else if (!id.isEmpty() && !isThing(m_definition.kind(id)))
            reject(Tr::tr("a thing or a character"), m_value);
        m_context.usage.mentioned.insert(id);
    }

    void oldId(const QString& entry, int line)
    {
        const Id holder = m_definition.currentId(fold(entry));
        if (!isValidId(entry))
            reject(Tr::tr("ids, with commas between them"), entry, line);
        else if (holder != m_site.object && !holder.isEmpty())
            m_findings.warning(
                m_site,
                Tr::tr("the old id \"%1\" now stands for \"%2\", so old saves do not find this object by it")
                    .arg(entry, holder),
                line);
    }

    void spot(const QString& text, int line)
    {
        if (const std::optional<Spot> parsed = parseSpot(text)) {
            place(*parsed, line);
            return;
        }
        const bool isExit = m_site.name().startsWith(u"exit.");
        reject(isExit ? Tr::tr("a place, a place and tile, a door or a refusal in quotes")
                      : Tr::tr("a place, or a place and tile such as cave 3 9"),
               text, line);
        Problem& problem = m_findings.problems.back();
        if (const Id named = idFromName(text); m_definition.places().contains(named)) {
            problem.diagnostic.message += didYouMean(named);
            offerWord(problem, m_site, line, text, named);
        } else if (isExit) {
            problem.fixes.push_back(
                {Tr::tr("Make it a refusal"), m_site.object, m_site.name(), u'"' + m_value + u'"'});
        }
    }

    void place(const Spot& spot, int line)
    {
        const Id id = m_definition.currentId(spot.place);
        if (id.isEmpty()) {
            Problem& problem = m_findings.unknownId(m_site, line, Tr::tr("place"), spot.place);
            if (m_site.name().startsWith(u"exit."))
                offerRemoval(problem);
        } else if (isPlace(m_definition.kind(id))) {
            if (m_site.name() != u"also")
                checkArrival(m_findings, m_site, line, {id, spot.tile});
        } else if (!m_findings.hasUnknownBase(id)) {
            m_findings.error(
                m_site, Tr::tr("\"%1\" is not a place: its base is %2").arg(id, m_definition.base(id)), line);
        }
    }

    void spots()
    {
        eachEntry(&ValueCheck::spot);
        if (m_site.name() == u"between" && m_entry != 2)
            reject(Tr::tr("two places with a comma between them"), m_value);
    }

    void exit()
    {
        const QString word = m_site.name().section(u'.', 1);
        if (const QString meant = meantDirection(word);
            !meant.isEmpty() && !m_definition.stated(m_site.object, QString(u"exit."_s + meant))) {
            const QString message =
                Tr::tr("\"%1\" is no direction, so the player must type it just so").arg(word);
            offerName(m_findings.warning(m_site, message + didYouMean(u"exit."_s + meant)), m_site,
                      u"exit."_s + meant);
        } else if (!isValidId(word)) {
            m_findings.warning(m_site, Tr::tr("an exit's name is one word, as in \"exit.north\""));
        }
        const std::optional<Spot> target = parseSpot(m_value);
        const Id door = target ? m_definition.currentId(target->place) : Id();
        if (const std::optional<QString> refusal = parseRefusal(m_value)) {
            checkTemplate(m_context, m_site, *refusal);
        } else if (m_definition.kind(door) != Kind::Door) {
            spot(m_value, nameLine);
        } else if (const QStringList sides = sidesOf(m_definition, door);
                   !sides.contains(m_site.object) && !sides.contains(Id()) &&
                   m_definition.heirs(m_site.object).empty()) {
            m_findings.error(
                m_site,
                Tr::tr("the door \"%1\" leads nowhere from here: its \"between\" does not name \"%2\"")
                    .arg(door, m_site.object));
        }
    }

    void relation(const QString& word, int line)
    {
        if (!m_definition.vocabulary().relation(fold(word.simplified())))
            m_findings.unknown(m_site, line, Tr::tr("relation"), word, m_findings.relationWords());
    }

    void verb()
    {
        if (!m_definition.vocabulary().verb(fold(m_value)) && isYes(m_value))
            m_findings.unknown(m_site, nameLine, Tr::tr("verb"), m_value, m_findings.verbNames());
    }

    void schedule()
    {
        const Schedule parsed = parseSchedule(m_value);
        const QStringList lines = m_value.split(u'\n');
        for (const int line : parsed.badLines)
            reject(Tr::tr("a time and a place on each line, such as 18:30 inn 4 7"), lines.value(line), line);
        for (size_t index = 0; index < parsed.entries.size(); ++index) {
            const ScheduleEntry& entry = parsed.entries[index];
            place(entry.spot, entry.line);
            m_context.usage.entered.insert(m_definition.currentId(entry.spot.place));
            if (index > 0 && parsed.entries[index - 1].minuteOfDay == entry.minuteOfDay)
                m_findings.warning(
                    m_site,
                    Tr::tr("%1 is in this schedule twice; the last counts").arg(writeTime(entry.minuteOfDay)),
                    entry.line);
        }
    }

    void layer(const QString& name, int line)
    {
        if (m_site.name() == u"map" || m_site.name() == u"overlay")
            m_context.files.layer(m_site, line, name, m_entry == 0 && m_site.name() == u"map");
        else if (m_findings.world.findFile(*m_site.path, name).isEmpty())
            m_findings.warning(m_site, Tr::tr("there is no layer \"%1\"").arg(brief(name)), line);
    }

    void opacity(const QString& entry, int line)
    {
        bool isNumber = false;
        if (entry.section(u' ', -1).remove(u'%').toDouble(&isNumber) < 0 || !isNumber)
            reject(Tr::tr("a layer and a percentage, such as mist.csv 40"), entry, line);
        else
            layer(entry.section(u' ', 0, -2).trimmed(), line);
    }

    void tileset(const QString& entry, int line)
    {
        bool isNumber = false;
        const bool statesFirst =
            entry.contains(u'@') && entry.section(u'@', -1).toInt(&isNumber) >= 0 && isNumber;
        const QString name = statesFirst ? entry.section(u'@', 0, -2).trimmed() : entry;
        const std::set<Id>& known = m_definition.tilesets();
        if (!statesFirst && m_entry > 0)
            m_findings.error(
                m_site,
                Tr::tr("each tileset after the first says where its numbers start, as in \"%1@10000\"")
                    .arg(brief(name)),
                line);
        else if (!isValidId(name))
            m_context.files.image(m_site, line, name);
        else if (!known.contains(m_definition.currentId(fold(name))))
            m_findings.unknown(m_site, line, Tr::tr("tileset"), name, {known.begin(), known.end()});
    }

    Context& m_context;
    Findings& m_findings;
    const Definition& m_definition;
    const Site& m_site;
    const QString& m_value;
    int m_entry = 0; ///< Within a list.
};

} // namespace

void checkValue(Context& context, const Site& site, const PropertyInfo& info)
{
    if (info.type == ValueType::Rule)
        checkRuleName(context, site);
    else if (info.name == u"reply.")
        checkReplyName(context.findings, site);
    if (!site.value().isEmpty())
        ValueCheck(context, site).check(info);
}

} // namespace ws::checking
