#pragma once

#include "core/script/budget.h"
#include "core/script/value.h"
#include "core/sim/game.h"

namespace ws::script {

/// One call of a script's function for one object.
struct Call {
    const State& state;
    Id self;
    Game* game = nullptr; ///< Null while drawing, which can change nothing.
    /// Kept until the function has returned, so that one that fails draws nothing.
    std::vector<std::function<void(Canvas&)>> drawing;
};

/// What a script passed to a function of ours. Asking for the wrong kind of value throws Misuse.
class Arguments {
public:
    Arguments(const char* function, List values, Call& call, Budget& budget);

    Call& call;
    const State& state;
    Budget& budget;

    bool has(size_t index) const;
    bool isNumber(size_t index) const;
    /// Any plain value, as a property would hold it.
    QString text(size_t index) const;
    qint64 integer(size_t index) const;
    QPoint point(size_t index) const;
    /// An object, or its id.
    Id object(size_t index) const;
    QString optionalText(size_t index) const { return has(index) ? text(index) : QString(); }

    /// For what changes the game.
    Game& game() const;
    /// For what a cosmetic script may not do, or may do only to its own object.
    Game& gameToAffect(const Id& object = {}) const;
    bool isCosmetic() const { return state.flag(call.self, u"cosmetic"); }
    [[noreturn]] void refuse(const QString& why) const;

private:
    [[noreturn]] void expected(size_t index, const QString& what) const;

    const char* m_function;
    List m_values;
};

struct HostFunction {
    const char* name;
    Returned (*run)(const Arguments&);
    int cost = 20; ///< In instructions.
};

/// `world.NAME`.
const std::vector<HostFunction>& worldFunctions();
/// `canvas:NAME`.
const std::vector<HostFunction>& canvasFunctions();
/// The metamethods of objects.
const std::vector<HostFunction>& objectFunctions();

} // namespace ws::script
