-- The forms of the machine's functions that take tables, text or many values.
local P = ...
local ffi = require("ffi")
local H, api, rust, suspend, tostr = P.helpers, P.api, P.rust, P.suspend, P.tostr
local number, mixed, new_table = H.number, P.mixed, require("table.new")
local floor, select, type = math.floor, select, type

local print, resume_print, extent = rust.print, rust.resume_print, ffi.new("int[2]")

local function wait_for_text(frames)
  while frames > 0 do
    for _ = 1, frames do suspend(P.stops.Flip) end
    frames = resume_print(extent)
  end
end

function api.print(...)
  local count, text, a, b, c = select("#", ...), ...
  if count == 0 then return end
  text = tostr(text)
  -- The meter hears of the machine's cycles only now and then, which is too late for a long text.
  if #text > 1000 then P.spend(#text) end
  local frames = print(text, #text, count - 1, number(a), number(b), number(c), extent)
  if frames == 0 then return extent[0], extent[1] end
  -- Recorded by pico8pocket: once it has waited, it returns nothing.
  wait_for_text(frames)
end

local printh = api.printh

function api.printh(...)
  if type((...)) == "table" then return printh(tostr((...)), select(2, ...)) end
  return printh(...)
end

local pal, pairable, step_pairs = api.pal, H.pairable, H.step_pairs

function api.pal(...)
  local colours, palette = ...
  if type(colours) ~= "table" then
    -- Recorded by pico8pocket: a lone argument that is no number, even "1", resets every palette.
    if type(colours) ~= "number" and select("#", ...) == 1 then return pal() end
    return pal(...)
  end
  local keys, position, from, to = step_pairs(pairable(colours), nil, 1)
  while from ~= nil do
    P.spend(2)
    if type(from) == "number" then pal(from, to, palette) end
    keys, position, from, to = step_pairs(colours, keys, position)
  end
end

local rnd, random_index = api.rnd, rust.random_index

function api.rnd(...)
  local list = ...
  if type(list) ~= "table" then return (rnd(...)) end
  return list[random_index(api.count(list)) + 1]
end

-- For each value after the first. Solved from a reading of PICO-8's meter in akd-io/pico8.
local EXTRA_VALUE_CYCLES = 2

for suffix, width in pairs({ [""] = 1, ["2"] = 2, ["4"] = 4 }) do
  local peek, poke, event = api["peek" .. suffix], api["poke" .. suffix], "__peek" .. suffix

  local function peek_many(address, count)
    local values = new_table(count, 0)
    for index = 1, count do values[index] = peek(address + (index - 1) * width) end
    P.spend(EXTRA_VALUE_CYCLES * (count - 1))
    return P.spread(values, 1, count)
  end

  local function poke_many(address, values, count)
    for index = 1, count do poke(address + (index - 1) * width, values[index]) end
    P.spend(EXTRA_VALUE_CYCLES * (count - 1))
  end

  api["peek" .. suffix] = function(address, ...)
    if select("#", ...) == 0 then return (peek(address)) end
    local count = floor(number((...)))
    if count > 0 then return peek_many(number(address), count) end
  end

  api["poke" .. suffix] = function(address, ...)
    local count = select("#", ...)
    if count < 2 then poke(address, (...)) else poke_many(number(address), { ... }, count) end
  end

  H["op_peek" .. suffix] = function(address)
    if type(address) == "number" then return (peek(address)) end
    if P.metamethod(address, event) then return (mixed(peek, event, address, address)) end
    return (peek(address))
  end
end

-- Weighing the heap takes time, so a cart that keeps asking gets the last answer for some frames.
local FREE_VISITS, VISITS_PER_FRAME = 100000, 50
local stat_text, plain_stat, OMITTED = rust.stat_text, rust.stat, P.OMITTED
local publish_cpu, publish_memory = rust.publish_cpu, rust.publish_memory
local lua_bytes, visits_so_far, text_length = 0, 0, ffi.new("int[1]")

-- The locals of a function that is about to call `stat(0)`.
local held

function H.holding(...)
  held = { ... }
  return 0
end

function api.stat(index, scancode)
  index = floor(number(index))
  if (index == 0 or index == 99) and visits_so_far <= FREE_VISITS + VISITS_PER_FRAME * P.frames then
    local visits
    lua_bytes, visits = P.weigh_cart(held or {})
    visits_so_far, held = visits_so_far + visits, nil
    P.collect_weak_tables()
  end
  held = nil
  if index == 1 or index == 2 then
    P.settle()
    publish_cpu()
  elseif index == 0 or index == 99 then
    publish_memory(lua_bytes)
  end
  local value = plain_stat(index, scancode == nil and -1 or floor(number(scancode)))
  P.spend(P.GENERAL_CYCLES)
  if value == OMITTED then
    local text = stat_text(index, text_length)
    return text_length[0] >= 0 and ffi.string(text, text_length[0]) or nil
  end
  if value <= -OMITTED then return value < -OMITTED end
  return value
end

local MENU_SIZE = 5

function api.menuitem(index, label, callback)
  local code = floor(number(index))
  local slot = index == nil and P.selected_item or code & 0xff
  if slot < 1 or slot > MENU_SIZE then return end
  local old = P.menu[slot] or {}
  P.menu[slot] = label ~= nil and {
    label = string.sub(tostr(label), 1, 16),
    callback = callback or old.callback,
    ignored_buttons = index == nil and old.ignored_buttons or code >> 8 & 0xff,
  } or nil
end

-- Only `__type` is recorded to be the function that it is named after.
api.__type, api.__flip, api.__trace, api._menuitem = api.type, api.flip, api.trace, api.menuitem

function P.commands.menu_labels()
  local labels = {}
  for slot = 1, MENU_SIZE do labels[slot] = P.menu[slot] and P.menu[slot].label or false end
  return unpack(labels)
end
