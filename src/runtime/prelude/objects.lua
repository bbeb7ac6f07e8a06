-- The native object core's mailbox, and the reports of stores that keep its index up to date.
--
-- The mailbox is a list that Rust reads in place: six arguments, the globals, the copies of
-- top-level locals, the API, the cart's chunk name, three counters, and the strings that are keys.
local P = ...
local ffi = require("ffi")
local H, api, new_table = P.helpers, P.api, require("table.new")
local getmetatable, rawequal, rawget, type = debug.getmetatable, rawequal, rawget, type

local GLOBALS, TOP_LEVEL, API, CHUNK, MEMBERSHIP, FORM, GROWTH = 7, 8, 9, 10, 11, 12, 13

local plain = { add = api.add, del = api.del, deli = api.deli, rawset = api.rawset, setmetatable = api.setmetatable }

-- Makes every change to the list in `holder[list]`, or to a watched field, move a counter on.
local function watch(box, counters, checked, holder, list)
  local function stored_anything()
    box[MEMBERSHIP], box[FORM] = box[MEMBERSHIP] + 1, box[FORM] + 1
  end

  local function stored_field(name)
    local counter = counters[name]
    if counter == "membership" then stored_anything() elseif counter then box[FORM] = box[FORM] + 1 end
  end

  local function stored(t, key)
    if rawequal(t, rawget(holder, list)) then
      box[MEMBERSHIP], box[GROWTH] = box[MEMBERSHIP] + 1, box[GROWTH] + 1
    elseif key then
      stored_field(key)
    end
  end
  H.stored, H.stored_field, H.stored_anything = stored, stored_field, stored_anything

  function H.stored_part(t)
    checked[t], box[GROWTH] = nil, box[GROWTH] + 1
  end

  -- What was no number has never been taken for one.
  function H.storing_measure(t, name, value)
    if type(value) ~= "number" and type(t) == "table" and (type(rawget(t, name)) == "number" or getmetatable(t)) then
      box[FORM] = box[FORM] + 1
    end
    return value
  end

  -- The objects that are left are as well formed as before.
  local function removing(t)
    if rawequal(t, rawget(holder, list)) then box[MEMBERSHIP] = box[MEMBERSHIP] + 1 end
  end

  local add, del, deli, rawset, setmetatable = plain.add, plain.del, plain.deli, plain.rawset, plain.setmetatable

  function api.add(t, value, index)
    stored(t)
    return add(t, value, index)
  end

  function api.del(t, value)
    removing(t)
    return del(t, value)
  end

  function api.deli(t, ...)
    removing(t)
    return deli(t, ...)
  end

  function api.rawset(t, key, value)
    stored(t, key)
    return rawset(t, key, value)
  end

  function api.setmetatable(...)
    stored_anything()
    return setmetatable(...)
  end
end

local function is_set(t, name)
  return type(t) == "table" and rawget(t, name)
end

-- Takes each key with the counter that stores to it move, and the variable that holds the objects.
-- Gives the mailbox, its address, and the functions that the shims use.
local function open(keys, list, is_global)
  local box, top_level, counters = new_table(GROWTH + #keys, 0), {}, {}
  box[GLOBALS], box[TOP_LEVEL], box[API], box[CHUNK] = H.globals, top_level, api, P.CART_CHUNK
  box[MEMBERSHIP], box[FORM], box[GROWTH] = 0, 0, 0
  for index, key in ipairs(keys) do
    box[GROWTH + index], counters[key[1]] = key[1], key[2]
  end
  local holder = is_global and H.globals or top_level
  -- For each object at rest: when it was last checked, and by which routine.
  local checked = setmetatable({}, { __mode = "k" })
  if list then watch(box, counters, checked, holder, list) end

  -- Its shims, too, then leave objects at rest to the cart's code.
  function P.stop_core() box[FORM] = box[FORM] + 1 end

  function H.mirror(name, value)
    top_level[name] = value
    if counters[name] then H.stored_anything() end
  end

  -- The position counts from 0.
  local function object(position)
    return rawget(holder, list)[position + 1]
  end
  return box, ffi.cast("void*", P.services.address(box)), object, is_set, checked, getmetatable
end

-- Comes before `start_cart`. The code defines a shim for each routine.
function P.commands.start_core(code)
  for name, api_function in pairs(plain) do api[name] = api_function end
  assert(loadstring(code, "=" .. P.PREFIX .. "prelude"))(H, open, P.rust.run_routine, ffi.new("double[6]"))
end
