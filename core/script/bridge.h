#pragma once

#include "core/script/value.h"

struct lua_State;

/// Values to and from Lua's stack. None of this raises a Lua error while memory is not being metered.
namespace ws::script {

/// The name in Lua's registry of the objects' metatable.
inline constexpr char objectType[] = "object";

Scalar scalarAt(lua_State* lua, int index);
void pushScalar(lua_State* lua, const Scalar& value);
/// Returns how many values it pushed.
int pushReturned(lua_State* lua, const Returned& returned);
/// Within one call an object is always the same Lua value, so it can be a table's key. This starts afresh.
void forgetObjects(lua_State* lua);
/// The keys of the table at `index`, and `extra` unless it is nil: booleans, numbers, strings, then objects.
List sortedKeys(lua_State* lua, int index, const Scalar& extra = {});

} // namespace ws::script
