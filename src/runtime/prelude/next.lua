-- `next` and `pairs`.
local P = ...
local api, fail, metamethod, is_index, pairable = P.api, P.fail, P.metamethod, P.is_index, P.helpers.pairable
local step, keys_left, sorted_keys = P.step_pairs, P.keys_left, P.sorted_keys
local rawequal, rawget, type = rawequal, rawget, type

local MAX_CURSORS = 64
-- To find the first of so many keys again and again would make emptying the table quadratic.
local MANY_KEYS = 64
local WEAK_KEYS, WEAK_VALUES = { __mode = "k" }, { __mode = "v" }

-- So such a table keeps the order that it had when `next` first saw it, and later keys come last.
-- A record has `keys` from `first` to `count`, their `positions`, and whether it `may_grow`.
local records = setmetatable({}, WEAK_KEYS)

local function new_record(t, keys, count)
  local record = { keys = setmetatable({}, WEAK_VALUES), positions = setmetatable({}, WEAK_KEYS), first = 1 }
  for position = 1, count do record.keys[position], record.positions[keys[position]] = keys[position], position end
  record.count, records[t] = count, record
  return record
end

-- The first key from this position on that the table still has.
local function seek(t, record, from)
  for position = from, record.count do
    local key = record.keys[position]
    if key ~= nil and rawget(t, key) ~= nil then return position, key end
    P.spend_overhead(2)
  end
end

-- Takes in the keys that are new, and gives the first of them.
local function grow(t, record)
  local keys, count, position, key = {}, 0, seek(t, record, record.first)
  while key ~= nil do
    count = count + 1
    keys[count] = key
    position, key = seek(t, record, position + 1)
  end
  local known = count
  for _, candidate in ipairs(keys_left(t, 1)) do
    if (record.positions[candidate] or 0) < record.first then
      count = count + 1
      keys[count] = candidate
    end
  end
  record.may_grow = false
  if count > known then new_record(t, keys, count) end
  return keys[known + 1]
end

local function first_recorded(t)
  local record, position, key = records[t]
  if record and rawget(t, 1) == nil then position, key = seek(t, record, record.first) end
  if position then record.first, record.may_grow = position, true else records[t] = nil end
  return key
end

local function later_recorded(t, record, position)
  local _, key = seek(t, record, position + 1)
  if key == nil and record.may_grow then return (grow(t, record)) end
  return key
end

-- Where `next` has got to in the tables that it is going through. They are held strongly, so that
-- the collector has no say in whether a key that is added on the way gets visited.
local cursors, cursor_count = {}, 0

-- They must not keep the keys of weak tables alive.
function P.forget_cursors() cursors, cursor_count = {}, 0 end

local function position_after(t, key)
  local keys = keys_left(t, 1)
  if rawget(t, key) == nil then keys = sorted_keys(t, 1, key) end
  for position = 1, #keys do
    if rawequal(keys[position], key) then return keys, position + 1 end
  end
end

local function next_in_order(t, key)
  local cursor, keys, position, value = cursors[t]
  if key == nil then
    position = 1
  elseif cursor and rawequal(cursor.key, key) then
    keys, position = cursor.keys, cursor.position
  elseif is_index(key) then
    position = key + 1
  else
    keys, position = position_after(t, key)
  end
  local is_start = key == nil
  keys, position, key, value = step(t, keys, position)
  if keys and is_start and #keys > MANY_KEYS then
    new_record(t, keys, #keys).may_grow = true
  elseif keys then
    if not cursor then
      if cursor_count == MAX_CURSORS then P.forget_cursors() end
      cursor = {}
      cursors[t], cursor_count = cursor, cursor_count + 1
    end
    cursor.keys, cursor.position, cursor.key = keys, position, key
  elseif cursor then
    cursors[t], cursor_count = nil, cursor_count - 1
  end
  if key == nil then return nil end
  return key, value
end

local function ordered_next(t, key)
  if type(t) ~= "table" then fail("bad argument #1 to 'next' (table expected, got " .. type(t) .. ")") end
  local record, found = records[t]
  if key == nil then
    if record then found = first_recorded(t) end
    if found == nil then return next_in_order(t) end
  elseif record and record.positions[key] then
    found = later_recorded(t, record, record.positions[key])
    if found == nil then return nil end
  else
    return next_in_order(t, key)
  end
  return found, rawget(t, found)
end
api.next = ordered_next

local function nothing() end

function api.pairs(t)
  local handler = metamethod(t, "__pairs")
  if handler then
    local iterator, state, first = handler(t)
    return iterator, state, first
  end
  if t == nil then return nothing end
  return ordered_next, pairable(t), nil
end
