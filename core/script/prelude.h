#pragma once

namespace ws::script {

/// Runs before each script. It takes from Lua's library what reaches outside, and replaces what could
/// outrun the budget or depend on an address, a hash or the time.
inline constexpr char prelude[] = R"lua(
local charge, keys = ...
local error, rawget, rawlen, select, tonumber, type = error, rawget, rawlen, select, tonumber, type
local pack, random, say = table.pack, world.random, world.say

-- xpcall's handler could run where the budget is not counted.
collectgarbage, dofile, getmetatable, load, loadfile, warn, xpcall = nil
string.dump, string.pack, string.packsize, string.unpack, math.randomseed = nil

-- Catching an error takes as long as the stack is deep.
local pcall = pcall
local function caught(ok, ...)
  if not ok then charge(1000) end
  return ok, ...
end
function _G.pcall(...) return caught(pcall(...)) end

function pairs(t)
  local order, i = keys(t), 0
  return function()
    for j = i + 1, #order do
      local value = rawget(t, order[j])
      if value ~= nil then i = j return order[j], value end
    end
  end
end

function next(t, after)
  local order, found = keys(t, after), after == nil
  for i = 1, #order do
    if found then return order[i], rawget(t, order[i]) end
    found = order[i] == after
  end
  return nil
end

local pairs, tostring, setmetatable = pairs, tostring, setmetatable
local function shown(value)
  local kind = type(value)
  return (kind == "table" or kind == "function") and kind or tostring(value)
end
_G.tostring = shown

local banned = {__gc = true, __mode = true, __close = true, __len = true}
function _G.setmetatable(t, meta)
  local copy = meta and {}
  for name, value in pairs(meta or {}) do
    if banned[name] then error("a metatable cannot have " .. name) end
    copy[name] = value
  end
  return setmetatable(t, copy)
end

function math.random(low, high)
  if not low then return random(0, (1 << 30) - 1) / (1 << 30) end
  return high and random(low, high) or random(1, low)
end

local concat, insert, move, remove, unpack = table.concat, table.insert, table.move, table.remove, table.unpack
local function length(t) return type(t) == "table" and rawlen(t) or 0 end
local function span(first, last) charge(((tonumber(last) or 0) + 0.0 - (tonumber(first) or 1)) / 4) end
function table.concat(t, joint, i, j) span(i, j or length(t)) return concat(t, joint, i, j) end
function table.unpack(t, i, j) span(i, j or length(t)) return unpack(t, i, j) end
function table.move(t, i, j, to, other) span(i, j) return move(t, i, j, to, other) end
function table.remove(t, at) span(at or length(t), length(t)) return remove(t, at) end
function table.insert(t, ...)
  if select("#", ...) > 1 then span((...), length(t)) end
  return insert(t, ...)
end

-- Lua's own sort picks its pivots by the clock, and so orders equal items differently from run to run.
function table.sort(t, before)
  before = before or function(a, b) return a < b end
  local count, width = #t, 1
  while width < count do
    local from = table.move(t, 1, count, 1, {})
    for low = 1, count, 2 * width do
      local a, b, middle = low, low + width, low + width
      local high = middle + width <= count and middle + width or count + 1
      for i = low, high - 1 do
        if a < middle and (b >= high or not before(from[b], from[a])) then
          t[i], a = from[a], a + 1
        else
          t[i], b = from[b], b + 1
        end
      end
    end
    width = 2 * width
  end
end

local find, format, gmatch, gsub, match, rep =
  string.find, string.format, string.gmatch, string.gsub, string.match, string.rep

-- A match cannot be interrupted, so its worst case is paid for first.
local function search(text, pattern, plain)
  local size, cost = #shown(text) + 1, 1 + #shown(pattern) / 16
  local bare = plain and "" or gsub(shown(pattern), "%%(.)", function(c) return find(c, "[b%d]") and "*" or "." end)
  local repeats = 0
  cost = cost * size
  for mark in gmatch(bare, "[*+?-]") do
    if mark == "?" then
      cost = cost * 2
    else
      repeats = repeats + 1
      cost = cost * (size + repeats) / (repeats + 1)
    end
  end
  charge(cost / 200)
end
function string.find(s, p, at, plain) search(s, p, plain) return find(s, p, at, plain) end
function string.match(s, p, at) search(s, p) return match(s, p, at) end
function string.gmatch(s, p, at) search(s, p) return gmatch(s, p, at) end
function string.gsub(s, p, with, most) search(s, p) return gsub(s, p, with, most) end
function string.rep(s, times, joint) span(1, times) return rep(s, times, joint) end

local function shownAll(...)
  local values = pack(...)
  for i = 1, values.n do
    if type(values[i]) ~= "number" then values[i] = shown(values[i]) end
  end
  return values
end
function string.format(form, ...)
  for letter in gmatch(shown(form), "%%[-+ #%d.]*(.?)") do
    if letter == "p" then error("a script cannot see addresses") end
  end
  local values = shownAll(...)
  return format(form, unpack(values, 1, values.n))
end
function print(...) say(concat(shownAll(...), " ")) end
)lua";

} // namespace ws::script
