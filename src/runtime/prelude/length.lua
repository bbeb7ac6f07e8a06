-- `#`, and the stores that decide it. A plain list has only one length. A table that stops being
-- one gets a layout, which `runtime/length.rs` keeps as Lua 5.2 would.
local P = ...
local ffi = require("ffi")
local H, rust, metamethod, is_index, note_key = P.helpers, P.rust, P.metamethod, P.is_index, P.helpers.key
local rawget, type = rawget, type

local Layout = ffi.typeof("int32_t[$]", P.LAYOUT_SIZE / 4)
local MAX_REDIRECTIONS = 100

-- A first key keeps traces from counting on these being empty.
local layouts = setmetatable({ [P] = false }, { __mode = "k" })
-- The size of a plain list's array, where its length does not tell.
local sizes = setmetatable({ [P] = false }, { __mode = "k" })
P.layouts, P.sizes = layouts, sizes

-- Rust finds the table here. The test of each result makes a trace finish its stores first.
local cell = { false }
local address = ffi.cast("void*", P.services.address(cell))

local function answer(result)
  if result >= 0 then cell[1] = false end
  return result
end

local lay_out_list, lay_out_new, note_store = rust.lay_out_list, rust.lay_out_new, rust.note_store
local length, count_indices = rust.length, rust.count_indices

function P.lay_out_new(t, size, fields)
  local layout = Layout()
  layouts[t], cell[1] = layout, t
  answer(lay_out_new(address, layout, size, fields))
end

function P.count_indices(t)
  cell[1] = t
  return (answer(count_indices(address)))
end

local function follow(t, key, is_new)
  local layout = layouts[t]
  if not layout then
    layout = Layout()
    layouts[t], cell[1] = layout, t
    answer(lay_out_list(address, layout, sizes[t] or 0))
  end
  cell[1] = t
  answer(note_store(address, layout, key, is_new))
end

-- The console knows this parameter's name, and puts the cart's own in its place in an error message.
function H.op_plain_len(operand1)
  local layout = layouts[operand1]
  if not layout then return #operand1 end
  cell[1] = operand1
  return (answer(length(address, layout)))
end

-- The size of an array that has grown to this many items, of which there are at most 32,767.
local function grown_size(count)
  local mask = count - 1 | count - 1 >> 1
  mask = mask | mask >> 2
  mask = mask | mask >> 4
  return (mask | mask >> 8) + 1
end
P.grown_size = grown_size

-- An array keeps its size when its last item goes.
local function shrinking(t, last)
  local size = sizes[t]
  if size and size >= last then return end
  sizes[t] = grown_size(last)
end
P.shrinking = shrinking

-- Comes before a value is stored under a key that has none.
local function adding(t, key)
  if type(key) ~= "number" then return (note_key(key)) end
  if layouts[t] then
    if key == key | 0 then follow(t, key, 1) end
  elseif key > 1 and rawget(t, key - 1) == nil and key == key | 0 then
    follow(t, key, 1)
  end
end
H.adding = adding

local function clearing(t, key, is_there)
  if layouts[t] then
    if key == key | 0 then follow(t, key, is_there and 0 or 1) end
  elseif is_index(key) then
    if is_there and rawget(t, key + 1) == nil then shrinking(t, key) else follow(t, key, is_there and 0 or 1) end
  end
end

-- The table that `__newindex` sends a store to, or nil if it ends elsewhere.
local function destination(t, key)
  for _ = 1, MAX_REDIRECTIONS do
    if type(t) ~= "table" then return nil end
    local handler = rawget(t, key) == nil and metamethod(t, "__newindex")
    if not handler then return t end
    t = handler
  end
end

local function storing_raw(t, key, value)
  if type(key) ~= "number" then
    note_key(key)
  elseif value == nil then
    clearing(t, key, rawget(t, key) ~= nil)
  elseif rawget(t, key) == nil then
    adding(t, key)
  end
end
P.storing_raw = storing_raw

-- Comes before any store.
function H.storing(t, key, value)
  if type(t) ~= "table" or (value ~= nil and rawget(t, key) ~= nil) then return end
  if type(key) == "number" and metamethod(t, "__newindex") then t = destination(t, key) end
  if t then storing_raw(t, key, value) end
end
