#pragma once

// The C++ example of docs/new-kinds.md, which quotes it. It may include only public headers.

#include "core/sim/game.h"

namespace ws::test {

class Bat : public Behaviour {
public:
    using Behaviour::Behaviour;

    void update(Game& game) override
    {
        State& state = game.state();
        if (!tile || !isNight(state) || absoluteTick(state) % 4 != 0)
            return;
        const Id prey = state.reference(id(), u"prey");
        const auto goal = state.tileIn(prey, state.location(id()));
        if (!goal) {
            constexpr QPoint ways[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
            game.step(id(), ways[game.random(id(), 1, 4) - 1]);
        } else if ((*goal - *tile).manhattanLength() <= 1) {
            game.move(prey, {});
            game.tell({.text = u"The bat snaps up its prey."_s});
        } else if (const auto path = game.path(id(), prey)) {
            game.step(id(), path->first() - *tile);
        }
    }

    void draw(const State& state, Canvas& canvas) const override
    {
        canvas.sprite();
        if (!isNight(state))
            canvas.text(u"z"_s, {10, -4}, Qt::white);
    }

    Status call(Game& game, const QString& function) override
    {
        if (function != u"hit")
            return Behaviour::call(game, function);
        game.state().set(id(), u"hits"_s, QString::number(game.state().number(id(), u"hits") + 1));
        return {};
    }

private:
    static bool isNight(const State& state)
    {
        return minuteOfDay(state) >= 20 * 60 || minuteOfDay(state) < 6 * 60;
    }
};

inline void addBats(BehaviourRegistry& registry)
{
    registry.add({.name = u"bat"_s, .parent = u"item"_s},
                 [](const Id& id) { return std::make_unique<Bat>(id); });
}

} // namespace ws::test
