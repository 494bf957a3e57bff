#include "editor/authoring/solver/moves/recall.h"

namespace ws::solver {

void Trace::note(std::vector<int>& numbers, int number)
{
    if (const auto at = std::ranges::lower_bound(numbers, number); at == numbers.end() || *at != number) {
        numbers.insert(at, number);
        m_hasGrown = true;
    }
}

void Trace::readValue(const Id& id, QStringView name)
{
    if (!name.isEmpty()) {
        if (const int slot = id.isEmpty() ? -1 : m_codec.slotOf(id, name.toString()); slot >= 0)
            note(m_slots, slot);
    } else if (id != m_lastOwner) {
        m_lastOwner = id;
        note(m_owners, m_codec.objectNumber(id));
    }
}

void Trace::readContents(const Id& holder)
{
    if (holder == m_lastHolder)
        return;
    m_lastHolder = holder;
    note(m_holders, m_codec.objectNumber(holder));
}

Facts Trace::partOf(const Facts& facts) const
{
    const auto has = [](const std::vector<int>& numbers, int number) {
        return std::binary_search(numbers.begin(), numbers.end(), number);
    };
    Facts part;
    auto read = m_slots.begin();
    for (const auto& [slot, value] : facts) {
        while (read != m_slots.end() && *read < slot)
            ++read;
        const Codec::SlotInfo& info = m_codec.info(slot);
        if ((read != m_slots.end() && *read == slot) || info.isAlwaysRead ||
            (info.statedHolder < 0
                 ? has(m_owners, info.owner)
                 : has(m_holders, info.statedHolder) || has(m_holders, m_codec.holderIn(value))))
            part.append({slot, value});
    }
    return part;
}

} // namespace ws::solver
