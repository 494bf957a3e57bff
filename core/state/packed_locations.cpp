#include "core/state/packed_locations.h"

namespace ws {

PackedLocations::PackedLocations(const State& state) : m_state(state)
{
    qint64 places = 0;
    for (const Id& id : state.ids()) {
        if (isPlace(state.kind(id))) {
            m_numbers.insert(id, ++places);
        } else if (isThing(state.kind(id))) {
            m_things.append(id);
            m_numbers.insert(id, m_things.size());
        }
    }
}

std::optional<qint64> PackedLocations::pack(const Id& id) const
{
    const Placement placement = m_state.placement(id);
    const RelationInfo* relation = m_state.definition().vocabulary().relation(placement.relation);
    if (!relation || !m_numbers.contains(placement.location))
        return std::nullopt;
    if (isPlace(m_state.kind(placement.location)))
        return m_numbers[placement.location];
    if (placement.location == m_state.player() && relation->id == u"carried"_s)
        return 0;
    return -m_numbers[placement.location] - (m_things.size() + 1) * relation->number;
}

} // namespace ws
