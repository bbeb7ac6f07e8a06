-- The order of `pairs`, which no address or hash seed affects: the whole numbers from 1
-- up, other numbers, strings, booleans, and then objects in the order that they first became keys.
local P = ...
local H, fail, spend_overhead = P.helpers, P.fail, P.spend_overhead
local next, rawget, sort, type = next, rawget, table.sort, type

local EMPTY = {}
-- Tables with up to this many names share their sorted keys with all others of that shape.
local SMALL = 40
-- Each key is this much overhead, unless it is then visited. In a large table it is more.
local DEPOSIT, LARGE = 8, 500
local MAX_SHAPES = 20000

local serials, last_serial = setmetatable({}, { __mode = "k" }), 0

local function serial(object)
  local known = serials[object]
  if known then return known end
  last_serial = last_serial + 1
  serials[object] = last_serial
  return last_serial
end
P.serial = serial

-- Comes before a store under a key that may be an object, or the name that makes tables weak.
function H.key(key)
  local kind = type(key)
  if kind == "table" or kind == "function" or kind == "thread" then serial(key) end
  if key == "__mode" then P.note_weak_mode() end
  return key
end

local function is_index(key)
  return type(key) == "number" and key >= 1 and key == key | 0
end
P.is_index = is_index

-- Whether the key comes after the indices below `from`.
local function is_left(key, from)
  return type(key) ~= "number" or key >= from or not is_index(key)
end

local function by_serial(a, b)
  return serials[a] < serials[b]
end

local by_rank
if P.key_order ~= 0 then
  local rank, order = P.rust.rank, P.key_order
  by_rank = function(a, b)
    local first, second = rank(order, a, #a), rank(order, b, #b)
    return first < second or (first == second and a < b)
  end
end

local INDICES, STRINGS, OBJECTS = 1, 3, 5
local GROUPS = { number = 2, string = STRINGS, boolean = 4 }
local COMPARATORS = { nil, nil, by_rank, function(a, b) return b and not a end, by_serial }

local function include(groups, key)
  local number = is_index(key) and INDICES or GROUPS[type(key)] or OBJECTS
  if number == OBJECTS then serial(key) end
  local group = groups[number]
  if group then group[#group + 1] = key else groups[number] = { key } end
end

-- `extra` is a key to include although the table no longer has it. Also says if all are strings.
local function sorted_keys(t, from, extra)
  local groups, keys = { false, false, false, false, false }, nil
  for key in next, t do
    if is_left(key, from) then include(groups, key) end
  end
  if extra ~= nil and rawget(t, extra) == nil then include(groups, extra) end
  for number = INDICES, OBJECTS do
    local group = groups[number]
    if group then
      sort(group, COMPARATORS[number])
      keys = keys and table.move(group, 1, #group, #keys + 1, keys) or group
    end
  end
  return keys, type(keys[1]) == "string" and type(keys[#keys]) == "string"
end

-- A tree with a branch for each key, in LuaJIT's order. A node keeps its sorted keys under EMPTY.
local shapes, shape_count = {}, 0
local last_keys = setmetatable({}, { __mode = "kv" })

local function learn_shape(t, from, keys)
  if shape_count > MAX_SHAPES then shapes, shape_count = {}, 0 end
  local shape = shapes
  for key in next, t do
    if is_left(key, from) then
      if not shape[key] then shape[key], shape_count = {}, shape_count + 1 end
      shape = shape[key]
    end
  end
  shape[EMPTY] = keys
end

local function still_fit(t, from, keys)
  for index = 1, #keys do
    local key = keys[index]
    if rawget(t, key) == nil or not is_left(key, from) then return false end
  end
  return true
end

-- The keys that come after the indices below `from`, in order.
local function keys_left(t, from)
  local shape, count = shapes, 0
  for key in next, t do
    if is_left(key, from) then shape, count = shape[key] or EMPTY, count + 1 end
  end
  if count == 0 then return EMPTY end
  spend_overhead((count > LARGE and 4 or 1) * DEPOSIT * count)
  local keys = shape[EMPTY]
  if keys then return keys end
  keys = last_keys[t]
  if keys and #keys == count and still_fit(t, from, keys) then return keys end
  local are_names
  keys, are_names = sorted_keys(t, from)
  if count <= SMALL and are_names then learn_shape(t, from, keys) else last_keys[t] = keys end
  return keys
end

-- Until there are `keys`, the position is an index of the table itself. Gives the next state first.
local function step(t, keys, position)
  if not keys then
    local value = rawget(t, position)
    if value ~= nil then return nil, position + 1, position, value end
    keys, position = keys_left(t, position), 1
  end
  local key = keys[position]
  if key == nil then return end
  spend_overhead(-DEPOSIT)
  local value = rawget(t, key)
  if value ~= nil then return keys, position + 1, key, value end
  return step(t, keys, position + 1)
end
H.step_pairs, P.step_pairs, P.keys_left, P.sorted_keys = step, step, keys_left, sorted_keys

local function pairable(t)
  if type(t) == "table" then return t end
  if t == nil then return EMPTY end
  fail("bad argument #1 to 'pairs' (table expected, got " .. type(t) .. ")")
end
H.pairable = pairable
