-- Lists and the rest of the table functions.
local P = ...
local H, api, fail, metamethod, spend = P.helpers, P.api, P.fail, P.metamethod, P.spend
local number, storing, plain_len, layouts, shrinking = H.number, H.storing, H.op_plain_len, P.layouts, P.shrinking
local arshift, floor, rawget, rawset, raw_metatable = bit.arshift, math.floor, rawget, rawset, debug.getmetatable
local select, type, spread, FOREACH_STEP = select, type, P.spread, P.FOREACH_STEP

local EMPTY = {}

local function wrap(whole)
  return (arshift(whole << 16, 16))
end

local function length(t)
  local handler = metamethod(t, "__len")
  if handler then return (floor(number((handler(t, t))))) end
  return (wrap(plain_len(t)))
end

function H.op_len(value)
  local handler = metamethod(value, "__len")
  if handler then return (handler(value, value)) end
  if type(value) ~= "table" and type(value) ~= "string" then P.fail_operand("get length of", 1, value) end
  return (wrap(plain_len(value)))
end

function H.invoke(object, name, ...)
  return object[name](object, ...)
end

local function is_plain(t)
  return not (layouts[t] or raw_metatable(t))
end

local function store(t, key, value)
  storing(t, key, value)
  t[key] = value
end

function api.add(t, value, index)
  if type(t) ~= "table" then return end
  if index == nil then
    if value ~= nil and is_plain(t) then t[wrap(#t + 1)] = value else store(t, wrap(length(t) + 1), value) end
    return value
  end
  local last = length(t)
  index = floor(number(index))
  if index < 1 or index > last + 1 then fail("bad argument #3 to 'add' (position out of bounds)") end
  spend(2 * (last - index + 1))
  if is_plain(t) then
    for from = last, index, -1 do t[wrap(from + 1)] = t[from] end
  else
    for from = last, index, -1 do store(t, wrap(from + 1), t[from]) end
  end
  store(t, index, value)
  return value
end

local function remove(t, index, last)
  local value = t[index]
  spend(2 * (last - index))
  if is_plain(t) then
    for to = index, last - 1 do t[to] = t[to + 1] end
    shrinking(t, last)
    t[last] = nil
  else
    for to = index, last - 1 do store(t, to, t[to + 1]) end
    store(t, last, nil)
  end
  return value
end

function api.del(t, value)
  if type(t) ~= "table" then return end
  local last = length(t)
  for index = 1, last do
    if t[index] == value then
      spend(2 * index)
      return (remove(t, index, last))
    end
  end
  spend(2 * math.max(last, 0))
end

function api.deli(t, ...)
  if type(t) ~= "table" then return end
  local last = length(t)
  local index = select("#", ...) == 0 and last or floor(number((...)))
  if index >= 1 and index <= last then return (remove(t, index, last)) end
end

function api.count(t, value)
  if type(t) ~= "table" then return end
  local last = length(t)
  if value == nil then return last end
  local found = 0
  for index = 1, last do
    if t[index] == value then found = found + 1 end
  end
  spend(2 * math.max(last, 0))
  return found
end

local function walkable(t)
  if type(t) == "table" or type(t) == "string" then return t end
  if t ~= nil then fail("attempt to loop over a " .. type(t) .. " value") end
  return EMPTY
end

-- Gives the first index from this one on that holds an item, and the item.
local function skip_holes(t, index)
  local last = length(t)
  if index >= last then return index end
  for later = index + 1, last do
    local value = t[later]
    spend(2)
    if value ~= nil then return later, value end
  end
  return last + 1
end
H.walkable, H.skip_holes = walkable, skip_holes

-- The rule of `all`: move on only if the slot still holds the last item, and skip holes.
local function advance(t, index, value)
  if index == 0 or t[index] == value then index = index + 1 end
  value = t[index]
  if value == nil then return skip_holes(t, index) end
  return index, value
end

local function all(t)
  local list, index, value = walkable(t), 0, nil
  return function()
    index, value = advance(list, index, value)
    return value
  end
end
api.all = all

local function step_all(walk)
  local index, value = advance(walk[1], walk[2], walk[3])
  walk[2], walk[3] = index, value
  return value
end

local pairs, pairable, step_pairs = api.pairs, H.pairable, H.step_pairs

-- Each loop keeps its own keys, as a compiled one does, so both pass over a key that is added meanwhile.
local function step_keys(walk)
  local name, value
  walk[2], walk[3], name, value = step_pairs(walk[1], walk[2], walk[3])
  return name, value
end

-- Starts a loop over `all` or `pairs` when the cart might have replaced them. It makes no closure.
function H.iterate(start, ...)
  local t = ...
  if start == all then return step_all, { walkable(t), 0, nil } end
  if start == pairs and not metamethod(t, "__pairs") then return step_keys, { pairable(t), false, 1 } end
  return start(...)
end

function api.foreach(t, callback)
  local list, index, value = walkable(t), 0, nil
  while true do
    index, value = advance(list, index, value)
    if value == nil then return end
    spend(FOREACH_STEP)
    if P.fuel() < 0 then H.refuel() end
    callback(value)
  end
end

local function inext(t, index)
  if type(t) ~= "table" then fail("bad argument #1 to 'inext' (table expected, got " .. type(t) .. ")") end
  index = wrap(floor(number(index)) + 1)
  local value = rawget(t, index)
  if value == nil then return nil end
  return index, value
end
api.inext = inext

function api.ipairs(t)
  local handler = metamethod(t, "__ipairs")
  if not handler then return inext, t, 0 end
  local iterator, state, first = handler(t)
  return iterator, state, first
end

function api.unpack(t, first, last)
  if type(t) ~= "table" then fail("bad argument #1 to 'unpack' (table expected, got " .. type(t) .. ")") end
  first, last = first == nil and 1 or floor(number(first)), last == nil and length(t) or floor(number(last))
  spend(math.max(last - first, 0))
  return spread(t, first, last)
end

function api.select(index, ...)
  if index == "#" then return (wrap(select("#", ...))) end
  return select(floor(number(index)), ...)
end

function api.getmetatable(t)
  if type(t) ~= "table" then return nil end
  return (getmetatable(t))
end

function api.rawset(t, index, value)
  if type(t) == "table" then P.storing_raw(t, index, value) end
  return (rawset(t, index, value))
end

function api.rawlen(value)
  return (wrap(type(value) == "table" and plain_len(value) or rawlen(value)))
end

api.setmetatable, api.rawget, api.rawequal = setmetatable, rawget, rawequal
