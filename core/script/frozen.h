#pragma once

#include "core/files/result.h"

#include <vector>

struct lua_State;

namespace ws::script {

/// All that a script can reach once it has loaded, to tell whether a call has kept something there.
class Frozen {
public:
    /// Records what can be reached from the table on top of the stack, which it pops.
    Status record(lua_State* lua);
    /// The name of a variable or field that no longer is as it was recorded.
    std::optional<QString> firstChange(lua_State* lua) const;
    int size() const { return m_size; }

private:
    std::optional<QString> changeIn(lua_State* lua, int holder, int copy, int count) const;

    int m_record = 0;          ///< Refers to a list of each table or function, then a copy of its contents.
    std::vector<int> m_counts; ///< Of the entries in each copy.
    std::vector<const void*> m_metatables;
    int m_size = 0;
};

} // namespace ws::script
