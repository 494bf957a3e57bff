// Running a script's functions within the budget.

#include "core/script/sandbox.h"

#include "core/script/advice.h"
#include "core/script/bridge.h"
#include "core/script/c_locale.h"

#include <QRegularExpression>
#include <QScopedValueRollback>
#include <cstdlib>
#include <lua.hpp>

namespace ws::script {
namespace {

constexpr int instructionsPerCheck = 1000;
constexpr int deepestCalls = 16;
constexpr qint64 valuesComparedInTrace = 5'000'000;

QString errorText(lua_State* lua)
{
    static const QRegularExpression position(uR"(^.{1,80}?:\d+: )"_s);
    if (!lua_isstring(lua, -1))
        return Tr::tr("the script raised an error that is not a string");
    constexpr int longest = 500;
    return withAdvice(QString::fromUtf8(lua_tostring(lua, -1)).left(longest).remove(position));
}

} // namespace

Sandbox& Sandbox::of(lua_State* lua)
{
    void* sandbox = nullptr;
    lua_getallocf(lua, &sandbox);
    return *static_cast<Sandbox*>(sandbox);
}

void* Sandbox::allocate(void* sandbox, void* block, size_t oldSize, size_t newSize)
{
    auto& self = *static_cast<Sandbox*>(sandbox);
    if (newSize == 0) {
        std::free(block);
        return nullptr;
    }
    // For a new block, Lua passes the kind of value in place of a size.
    const size_t had = block ? oldSize : 0;
    if (self.m_isMetered && newSize > had) {
        Budget& budget = self.m_budget;
        constexpr size_t header = 64;
        budget.bytes -= static_cast<qint64>(std::min<size_t>(newSize - had, Budget::mostBytes + 1));
        if (!block && oldSize == LUA_TSTRING && newSize > Budget::longestString + header)
            budget.exceed(Tr::tr("this script makes a string longer than the limit of %1 bytes")
                              .arg(Budget::longestString));
        else if (budget.bytes < 0)
            budget.exceed(Tr::tr("this script uses more than the limit of %1 MB of memory")
                              .arg(Budget::mostBytes >> 20));
        if (!budget.overrun.isEmpty()) {
            // A traced run knows the line that it was on.
            if (!self.m_running.faultLine)
                self.m_running.faultLine = self.m_running.lastLine.value_or(SourceLocation());
            self.setHook();
            return nullptr;
        }
    }
    return std::realloc(block, newSize);
}

/// After an overrun the hook raises at every instruction, so catching its error gains nothing.
void Sandbox::setHook()
{
    lua_sethook(m_lua, onHook, LUA_MASKCOUNT | (m_running.traced ? LUA_MASKLINE | LUA_MASKRET : 0),
                m_budget.overrun.isEmpty() ? instructionsPerCheck : 1);
}

void Sandbox::onHook(lua_State* lua, lua_Debug* event)
{
    Sandbox& self = of(lua);
    self.noteProgress(*event);
    if (!self.m_budget.overrun.isEmpty() && event->event == LUA_HOOKCOUNT) {
        lua_pushnil(lua);
        lua_error(lua);
    }
}

void Sandbox::noteProgress(const lua_Debug& event)
{
    const QScopedValueRollback unmetered(m_isMetered, false);
    if (event.event == LUA_HOOKCOUNT) {
        m_budget.charge(instructionsPerCheck);
        const std::clock_t now = std::clock();
        if (m_budget.firstChecked == 0)
            m_budget.firstChecked = now;
        else if ((now - m_budget.firstChecked) / CLOCKS_PER_SEC >= Budget::mostSeconds)
            m_budget.charge(Budget::mostInstructions);
        if (!m_budget.overrun.isEmpty()) {
            if (!m_running.faultLine)
                m_running.faultLine = scriptLine();
            setHook();
        }
        return;
    }
    m_running.checksLeft -= m_frozen.size();
    if (m_isLoaded && !m_running.changeLine && m_running.checksLeft > 0 && m_frozen.firstChange(m_lua))
        m_running.changeLine = m_running.lastLine;
    if (auto line = scriptLine(event.event == LUA_HOOKRET ? 1 : 0))
        m_running.lastLine = std::move(line);
}

std::optional<SourceLocation> Sandbox::scriptLine(int fromLevel) const
{
    constexpr int deepestPrelude = 12;
    lua_Debug frame;
    for (int level = fromLevel; level < deepestPrelude && lua_getstack(m_lua, level, &frame); ++level) {
        lua_getinfo(m_lua, "Sl", &frame);
        if (frame.source[0] == '@' && frame.currentline > 0)
            return SourceLocation{QString::fromUtf8(frame.source + 1), frame.currentline};
    }
    return {};
}

int Sandbox::onError(lua_State* lua)
{
    Sandbox& self = of(lua);
    if (!self.m_running.faultLine)
        self.m_running.faultLine = self.scriptLine();
    return 1;
}

int Sandbox::hosted(const std::function<int()>& work)
{
    const QScopedValueRollback unmetered(m_isMetered, false);
    int results = -1;
    try {
        results = work();
    } catch (const Misuse& misuse) {
        pushScalar(m_lua, misuse.message.toUtf8());
    }
    if (m_budget.overrun.isEmpty())
        return results;
    if (!m_running.faultLine)
        m_running.faultLine = scriptLine();
    setHook();
    lua_pushnil(m_lua);
    return -1;
}

int Sandbox::returnOrRaise(lua_State* lua, int results)
{
    return results < 0 ? lua_error(lua) : results;
}

int Sandbox::callHost(lua_State* lua)
{
    const int results = of(lua).hosted([lua] {
        Sandbox& self = of(lua);
        const auto& function = *static_cast<const HostFunction*>(lua_touserdata(lua, lua_upvalueindex(1)));
        if (!self.m_running.call)
            throw Misuse{
                Tr::tr("the world can be reached only from inside a function, not as the script loads")};
        constexpr int mostArguments = 8;
        List values;
        // The table before a colon, as in canvas:text(…), is no argument.
        for (int index = lua_istable(lua, 1) ? 2 : 1; index <= std::min(lua_gettop(lua), mostArguments);
             ++index)
            values.push_back(scalarAt(lua, index));
        self.m_budget.charge(function.cost);
        if (!self.m_budget.overrun.isEmpty())
            return 0;
        return pushReturned(
            lua, function.run({function.name, std::move(values), *self.m_running.call, self.m_budget}));
    });
    return returnOrRaise(lua, results);
}

int Sandbox::chargeBudget(lua_State* lua)
{
    const int results = of(lua).hosted([lua] {
        const double cost = lua_tonumber(lua, 1);
        of(lua).m_budget.charge(cost > 0 ? static_cast<qint64>(std::min(cost, 2.0 * Budget::mostInstructions))
                                         : 0);
        return 0;
    });
    return returnOrRaise(lua, results);
}

int Sandbox::listKeys(lua_State* lua)
{
    const int results = of(lua).hosted([lua] {
        const List keys = sortedKeys(lua, 1, scalarAt(lua, 2));
        for (const Scalar& key : keys) {
            const auto* bytes = std::get_if<QByteArray>(&key);
            of(lua).m_budget.charge(5 + (bytes ? bytes->size() / 16 : 0));
        }
        return pushReturned(lua, {keys, true});
    });
    return returnOrRaise(lua, results);
}

std::optional<Fault> Sandbox::protect(int arguments, int results, bool traced)
{
    if (m_budget.depth == 0)
        m_budget = {};
    const QScopedValueRollback deeper(m_budget.depth, m_budget.depth + 1);
    if (m_budget.depth > deepestCalls)
        m_budget.exceed(Tr::tr("this script calls itself, or scripts nest deeper than the limit of %1")
                            .arg(deepestCalls));

    const int handler = lua_gettop(m_lua) - arguments;
    lua_pushcfunction(m_lua, onError);
    lua_insert(m_lua, handler);
    m_running.traced = traced;
    m_running.checksLeft = valuesComparedInTrace;
    setHook();
    int status = LUA_OK;
    {
        const CLocale locale;
        const QScopedValueRollback metered(m_isMetered, true);
        status = lua_pcall(m_lua, arguments, results, handler);
    }
    lua_remove(m_lua, handler);
    const bool isOverrun = !m_budget.overrun.isEmpty();
    if (status == LUA_OK && !isOverrun)
        return {};
    const SourceLocation where = m_running.faultLine.value_or(SourceLocation());
    return Fault{{Severity::Error, where, isOverrun ? m_budget.overrun : errorText(m_lua)},
                 isOverrun,
                 where.path.isEmpty()};
}

std::optional<Fault> Sandbox::run(const QString& function, Call& call, bool traced)
{
    const QScopedValueRollback unmetered(m_isMetered, false);
    const bool isOutermost = !m_running.call;
    const Running outer = std::exchange(m_running, {.call = &call});
    const int top = lua_gettop(m_lua);
    lua_checkstack(m_lua, LUA_MINSTACK);
    if (isOutermost)
        forgetObjects(m_lua);

    lua_getfield(m_lua, LUA_REGISTRYINDEX, "script");
    pushScalar(m_lua, function.toUtf8());
    lua_rawget(m_lua, -2);
    lua_Debug about = {};
    if (lua_isfunction(m_lua, -1)) {
        lua_pushvalue(m_lua, -1);
        lua_getinfo(m_lua, ">S", &about);
    }
    const bool isOurs = about.source && about.source[0] == '@';
    const SourceLocation start{isOurs ? QString::fromUtf8(about.source + 1) : m_path,
                               isOurs ? about.linedefined : 1};
    pushScalar(m_lua, Object{call.self});
    if (!call.game)
        lua_getfield(m_lua, LUA_REGISTRYINDEX, "canvas");
    std::optional<Fault> fault = protect(call.game ? 1 : 2, 0, traced);

    if (const auto changed = m_frozen.firstChange(m_lua)) {
        m_isSpoilt = true;
        if (!fault) {
            const QString why =
                Tr::tr("a script cannot remember anything in \"%1\"; use a local variable, or a "
                       "property such as self.count")
                    .arg(changed->left(80));
            fault = Fault{
                {Severity::Error, m_running.changeLine.value_or(start), why}, false, !m_running.changeLine};
        }
    }
    if (fault && fault->diagnostic.where.path.isEmpty())
        fault->diagnostic.where = start;
    lua_settop(m_lua, top);
    m_running = outer;
    setHook();
    return fault;
}

} // namespace ws::script
