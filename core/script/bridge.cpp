#include "core/script/bridge.h"

#include <algorithm>
#include <lua.hpp>

namespace ws::script {
namespace {

constexpr char knownObjects[] = "objects";

QByteArray bytesAt(lua_State* lua, int index)
{
    size_t size = 0;
    const char* bytes = lua_tolstring(lua, index, &size);
    return {bytes, static_cast<qsizetype>(size)};
}

void pushObject(lua_State* lua, const QByteArray& id)
{
    lua_getfield(lua, LUA_REGISTRYINDEX, knownObjects);
    if (lua_getfield(lua, -1, id.constData()) == LUA_TNIL) {
        lua_pop(lua, 1);
        lua_newuserdatauv(lua, 0, 1);
        lua_pushstring(lua, id.constData());
        lua_setiuservalue(lua, -2, 1);
        luaL_setmetatable(lua, objectType);
        lua_pushvalue(lua, -1);
        lua_setfield(lua, -3, id.constData());
    }
    lua_remove(lua, -2);
}

} // namespace

Scalar scalarAt(lua_State* lua, int index)
{
    switch (lua_type(lua, index)) {
    case LUA_TNONE:
    case LUA_TNIL:
        return {};
    case LUA_TBOOLEAN:
        return lua_toboolean(lua, index) != 0;
    case LUA_TNUMBER:
        return lua_isinteger(lua, index) ? Scalar(qint64{lua_tointeger(lua, index)})
                                         : Scalar(lua_tonumber(lua, index));
    case LUA_TSTRING:
        return bytesAt(lua, index);
    default:
        break;
    }
    if (!luaL_testudata(lua, index, objectType))
        return Opaque();
    lua_getiuservalue(lua, index, 1);
    Object object{QString::fromUtf8(bytesAt(lua, -1))};
    lua_pop(lua, 1);
    return object;
}

void pushScalar(lua_State* lua, const Scalar& value)
{
    if (const auto* flag = std::get_if<bool>(&value))
        lua_pushboolean(lua, *flag);
    else if (const auto* whole = std::get_if<qint64>(&value))
        lua_pushinteger(lua, *whole);
    else if (const auto* number = std::get_if<double>(&value))
        lua_pushnumber(lua, *number);
    else if (const auto* bytes = std::get_if<QByteArray>(&value))
        lua_pushlstring(lua, bytes->constData(), bytes->size());
    else if (const auto* object = std::get_if<Object>(&value))
        pushObject(lua, object->id.toUtf8());
    else
        lua_pushnil(lua);
}

int pushReturned(lua_State* lua, const Returned& returned)
{
    const int count = static_cast<int>(returned.values.size());
    if (returned.asTable)
        lua_createtable(lua, count, 0);
    for (int i = 0; i < count; ++i) {
        pushScalar(lua, returned.values[i]);
        if (returned.asTable)
            lua_rawseti(lua, -2, i + 1);
    }
    return returned.asTable ? 1 : count;
}

void forgetObjects(lua_State* lua)
{
    lua_newtable(lua);
    lua_setfield(lua, LUA_REGISTRYINDEX, knownObjects);
}

List sortedKeys(lua_State* lua, int index, const Scalar& extra)
{
    if (!lua_istable(lua, index))
        throw Misuse{Tr::tr("only a table has keys to go through")};
    List keys;
    const int table = lua_absindex(lua, index);
    for (lua_pushnil(lua); lua_next(lua, table); lua_pop(lua, 1))
        keys.push_back(scalarAt(lua, -2));
    if (!std::holds_alternative<std::monostate>(extra) &&
        std::find(keys.begin(), keys.end(), extra) == keys.end())
        keys.push_back(extra);
    std::sort(keys.begin(), keys.end());
    if (!keys.empty() && std::holds_alternative<Opaque>(keys.back()))
        throw Misuse{Tr::tr("keys that are tables or functions have no order to go through them in")};
    return keys;
}

} // namespace ws::script
