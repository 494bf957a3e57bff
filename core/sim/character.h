#pragma once

#include "core/sim/behaviour.h"

namespace ws {

/// A character on a map: walks to where its schedule says, follows, or wanders.
class CharacterBehaviour : public Behaviour {
public:
    using Behaviour::Behaviour;

    void update(Game& game) override;
    int idleTicks(const State& state) const override;

private:
    void walkTo(Game& game, const Id& place, const Spot& goal);
    void follow(Game& game, const Id& place, const Id& leader);
    void wander(Game& game, const Id& place);
    bool isTimeToWander(qint64 tick) const;
    void advance(Game& game, const Id& place, QPoint next);
};

} // namespace ws
