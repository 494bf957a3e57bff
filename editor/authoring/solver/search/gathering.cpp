#include "editor/authoring/solver/search/gathering.h"

namespace ws::solver {

namespace {

class Gatherer {
public:
    Gatherer(Surveyor& surveyor, Facts& facts, Gathering& gathering)
        : m_surveyor(surveyor), m_model(surveyor.model()), m_facts(facts), m_gathering(gathering)
    {
    }

    Zone run(int area)
    {
        for (m_area = area;;) {
            m_zone = m_surveyor.zoneOf(m_facts, m_area);
            m_factsBefore = m_facts;
            m_regionsChanged = false;
            for (const int next : std::as_const(m_zone.areas)) {
                while (!m_regionsChanged && !m_model.budget.isSpent() && gainAt(next)) {
                }
            }
            if (m_facts == m_factsBefore || m_model.budget.isSpent())
                return std::move(m_zone);
        }
    }

private:
    bool gainAt(int area)
    {
        bool hasGained = false;
        const auto list = m_surveyor.gains(m_facts, area);
        for (const int move : list->moves) {
            const auto found = m_surveyor.turnouts(m_facts, move, Pace::Calm);
            const Id noun = m_surveyor.move(move).action().noun;
            if (m_regionsChanged || found->all.size() != 1 || found->doubt ||
                !isGain(found->all.front(), noun, area))
                continue;
            adopt(found->all.front(), noun, area);
            hasGained = true;
        }
        return hasGained;
    }

    bool isGain(const Turnout& turnout, const Id& noun, int area) const
    {
        const Codec& codec = m_model.codec;
        return turnout.ending == Ending::None && !turnout.changes.isEmpty() &&
               codec.unpack(turnout.area).location == codec.unpack(area).location &&
               std::ranges::all_of(turnout.changes,
                                   [&](const auto& fact) { return codec.slot(fact.first).first == noun; });
    }

    void adopt(const Turnout& turnout, const Id& noun, int area)
    {
        for (const Id& thing : m_surveyor.things(turnout.needs))
            rely(thing);
        const QString verb = m_surveyor.move(turnout.step).action().verb;
        if (verb == u"take" || verb == u"untie")
            noteOrigin(noun, area);
        m_gathering.steps.append(turnout.step);
        m_facts = Codec::changed(m_facts, turnout.changes);
        // An open gate joins the regions on its two sides.
        m_regionsChanged = m_model.codec.unpack(area).tile && m_model.sheets.kind(noun) == Kind::Door;
        m_area = turnout.area;
    }

    void rely(const Id& thing)
    {
        const auto& reliances = m_gathering.reliances;
        if (m_model.slice.isCareless() &&
            std::ranges::find(reliances, thing, &Gathering::Reliance::thing) == reliances.end())
            m_gathering.reliances.push_back({thing, m_factsBefore, m_zone.areas});
    }

    void noteOrigin(const Id& thing, int area)
    {
        if (!m_model.slice.isCareless())
            return;
        Codec& codec = m_model.codec;
        Placement origin = codec.placementIn(m_facts, thing);
        // What is in a bag lies where the bag does.
        while (isThing(m_model.sheets.kind(sheetOf(origin.location))) &&
               m_model.traits.mayMove(m_model.sheets, sheetOf(origin.location))) {
            origin = origin.location == m_model.sheets.player() ? codec.unpack(area)
                                                                : codec.placementIn(m_facts, origin.location);
        }
        m_gathering.origins.emplace_back(thing, codec.pack(origin));
    }

    Surveyor& m_surveyor;
    Model& m_model;
    Facts& m_facts;
    Gathering& m_gathering;
    Facts m_factsBefore;
    Zone m_zone;
    int m_area = 0;
    bool m_regionsChanged = false;
};

} // namespace

Zone gather(Surveyor& surveyor, Facts& facts, int area, Gathering& gathering)
{
    return Gatherer(surveyor, facts, gathering).run(area);
}

} // namespace ws::solver
