#include "core/script/frozen.h"

#include <QSet>
#include <cmath>
#include <lua.hpp>

namespace ws::script {
namespace {

constexpr int mostFrozenValues = 50'000;

bool isSameValue(lua_State* lua, int a, int b)
{
    const auto isNan = [&](int at) {
        return lua_type(lua, at) == LUA_TNUMBER && std::isnan(lua_tonumber(lua, at));
    };
    return lua_rawequal(lua, a, b) || (isNan(a) && isNan(b));
}

QString keyName(lua_State* lua, int key)
{
    if (lua_type(lua, key) == LUA_TSTRING)
        return QString::fromUtf8(lua_tostring(lua, key));
    return lua_isinteger(lua, key) ? u"[%1]"_s.arg(lua_tointeger(lua, key)) : Tr::tr("a table");
}

const void* metatableOf(lua_State* lua, int table)
{
    if (!lua_getmetatable(lua, table))
        return nullptr;
    const void* metatable = lua_topointer(lua, -1);
    lua_pop(lua, 1);
    return metatable;
}

} // namespace

Status Frozen::record(lua_State* lua)
{
    const int root = lua_gettop(lua);
    lua_newtable(lua);
    const int list = root + 1;
    const int holder = root + 2;
    const int copy = root + 3;
    QSet<const void*> seen;
    bool hasHiddenState = false;
    const auto reach = [&](int at) {
        const int type = lua_type(lua, at);
        hasHiddenState = hasHiddenState || type == LUA_TUSERDATA;
        if ((type != LUA_TTABLE && type != LUA_TFUNCTION) || seen.contains(lua_topointer(lua, at)))
            return;
        seen.insert(lua_topointer(lua, at));
        lua_pushvalue(lua, at);
        lua_rawseti(lua, list, 2 * seen.size() - 1);
    };

    reach(root);
    for (int index = 0; index < seen.size() && m_size <= mostFrozenValues; ++index) {
        const bool isTable = lua_rawgeti(lua, list, 2 * index + 1) == LUA_TTABLE;
        lua_newtable(lua);
        int count = 0;
        if (isTable) {
            for (lua_pushnil(lua); lua_next(lua, holder); ++count) {
                reach(-2);
                reach(-1);
                lua_pushvalue(lua, -2);
                lua_insert(lua, -2);
                lua_rawset(lua, copy);
            }
            if (lua_getmetatable(lua, holder))
                reach(-1);
        } else {
            while (lua_getupvalue(lua, holder, count + 1)) {
                reach(-1);
                lua_rawseti(lua, copy, ++count);
            }
        }
        m_counts.push_back(count);
        m_metatables.push_back(metatableOf(lua, holder));
        m_size += count + 1;
        lua_settop(lua, copy);
        lua_rawseti(lua, list, 2 * index + 2);
        lua_settop(lua, list);
    }
    m_record = luaL_ref(lua, LUA_REGISTRYINDEX);
    lua_settop(lua, root - 1);
    if (hasHiddenState)
        return Failure{Tr::tr("a script cannot keep an iterator between calls")};
    if (m_size > mostFrozenValues)
        return Failure{
            Tr::tr("this script's tables hold more than the limit of %1 values").arg(mostFrozenValues)};
    return {};
}

std::optional<QString> Frozen::changeIn(lua_State* lua, int holder, int copy, int count) const
{
    if (lua_type(lua, holder) == LUA_TFUNCTION) {
        for (int upvalue = 1; upvalue <= count; ++upvalue) {
            const char* name = lua_getupvalue(lua, holder, upvalue);
            lua_rawgeti(lua, copy, upvalue);
            if (!isSameValue(lua, -1, -2))
                return QString::fromUtf8(name);
            lua_pop(lua, 2);
        }
        return {};
    }
    // The least name, so that the message does not depend on the table's order.
    std::optional<QString> changed;
    const auto compare = [&](int from, int with) {
        int entries = 0;
        for (lua_pushnil(lua); lua_next(lua, from); ++entries) {
            lua_pushvalue(lua, -2);
            lua_rawget(lua, with);
            if (!isSameValue(lua, -1, -2))
                changed = changed ? std::min(*changed, keyName(lua, -3)) : keyName(lua, -3);
            lua_pop(lua, 2);
        }
        return entries;
    };
    if (compare(holder, copy) != count)
        compare(copy, holder);
    return changed;
}

std::optional<QString> Frozen::firstChange(lua_State* lua) const
{
    const int top = lua_gettop(lua);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, m_record);
    std::optional<QString> changed;
    for (int index = 0; index < std::ssize(m_counts) && !changed; ++index) {
        lua_rawgeti(lua, top + 1, 2 * index + 1);
        lua_rawgeti(lua, top + 1, 2 * index + 2);
        changed = metatableOf(lua, top + 2) == m_metatables[index]
                      ? changeIn(lua, top + 2, top + 3, m_counts[index])
                      : Tr::tr("a metatable");
        lua_settop(lua, top + 1);
    }
    lua_settop(lua, top);
    return changed;
}

} // namespace ws::script
