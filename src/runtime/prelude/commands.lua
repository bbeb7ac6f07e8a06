-- What the console asks for: starting carts, running their frames, and scripts beside them.
local P = ...
local ffi = require("ffi")
local H, commands, run, suspend, stops = P.helpers, P.commands, P.run, P.suspend, P.stops

-- The values of the glyphs from 128 on: fill patterns, and the six buttons.
local GLYPHS = {
  0x0000.8, 0x5a5a.8, 0x511f.8, 3, 0x7d7d.8, 0xb81d.8, 0xf99f.8, 0x51bf.8, 0xb5bf.8, 0x999f.8,
  0xb11f.8, 0, 0xa0e0.8, 0x9b3f.8, 4, 0xb1bf.8, 0xf5ff.8, 1, 0xb15f.8, 0x1b1f.8, 2, 0xf5bf.8,
  0x7adf.8, 5, 0x0f0f.8, 0x5555.8,
}

-- One table serves every cart, so that a script outlives a `run()`.
local globals = {}
H.globals, H.hits = globals, {}
P.frames = 0

local cart, code_weight, callbacks, skips_draw
local script, question, answer

-- A cart that starts again keeps its traces, since it is loaded only once.
local loaded = {}

local function load_chunk(name, code)
  local chunk, message = name == P.CART_CHUNK and loaded[code]
  if not chunk then chunk, message = loadstring(code, name) end
  if not chunk then return nil, message end
  if name == P.CART_CHUNK then loaded = { [code] = chunk } end
  P.note_chunk(chunk)
  local main = setfenv(chunk, globals)(H)
  P.share_counters(main)
  return coroutine.create(main)
end

-- Closures over the top-level locals, which keep them alive: see `compiler/passes/exposure.rs`.
local kept, getters, setters

function H.keep(getter) kept[#kept + 1] = getter end
function H.expose(name, getter, setter) getters[name], setters[name] = getter, setter end

-- What scripts see of those locals. One that has yet to be declared is nil.
H.cart_locals = setmetatable({}, {
  __index = function(_, name) return getters[name] and getters[name]() end,
  __newindex = function(_, name, value) return setters[name] and setters[name](value) end,
})
H.api_locals = {}

local function reset_globals()
  debug.setmetatable(globals, nil)
  for name in pairs(globals) do globals[name] = nil end
  P.layouts[globals], P.sizes[globals], kept, getters, setters = nil, nil, {}, {}, {}
  for name, api_function in pairs(P.api) do
    globals[name], H.api_locals[name], H[P.API_PREFIX .. name] = api_function, api_function, api_function
  end
  for index, value in ipairs(GLYPHS) do globals[string.char(127 + index)] = H.op_add(value, 0) end
  globals._pausemenu, H.api_locals._ENV = {}, globals
end

-- Gives a message if LuaJIT refuses the code.
function commands.start_cart(code, counters, weight)
  if cart and not loaded[code] then jit.flush() end
  reset_globals()
  for counter = #H.hits + 1, counters do H.hits[counter] = 0 end
  P.menu, P.selected_item, code_weight, callbacks = {}, 0, weight, nil
  P.restart_collector()
  local message
  cart, message = load_chunk(P.CART_CHUNK, code)
  return message
end

function commands.resume_cart(is_catching_up)
  P.frames, skips_draw = P.frames + 1, is_catching_up
  if P.frames % 16 == 1 then P.pace_collector() end
  return run(cart)
end

-- `current` gives `_init`, `_update60`, `_update` and `_draw`, which the cart may replace at any time.
function H.game_loop(current)
  callbacks = current
  local init = current()
  if init then init() end
  local _, update60, update, draw = current()
  if not (update60 or update or draw) then return end
  local is_fast = update60 and true
  suspend(is_fast and stops.Loop60 or stops.Loop30)
  local DRAWN = stops.Drawn
  while true do
    _, update60, update = current()
    update = update60 or update
    if update then update() end
    -- The frame rate stays as it began, so an `_update60` that comes later runs twice a frame.
    if update60 and not is_fast then
      P.rust.forget_presses()
      _, update60 = current()
      if update60 then update60() end
    end
    _, _, _, draw = current()
    if draw and not skips_draw then draw() end
    suspend(DRAWN)
  end
end

function P.weigh_cart(roots)
  roots.globals, roots.callbacks, roots.kept = globals, callbacks, kept
  for name, value in pairs(H.api_locals) do
    if value ~= P.api[name] then roots["local " .. name] = value end
  end
  local bytes, visits = P.weigh(roots)
  return bytes + code_weight, visits
end

function commands.lua_kib()
  return math.min(math.ceil(P.weigh_cart({}) / 1024), 32767)
end

-- Hands the coverage counters over. They start again from 0.
function commands.take_hits()
  local hits = H.hits
  local words = ffi.new("uint32_t[?]", #hits)
  for counter = 1, #hits do words[counter - 1], hits[counter] = math.min(hits[counter], 0xffffffff), 0 end
  P.rust.take_hits(words, #hits)
end

local function ask(...)
  question = table.pack(...)
  suspend(stops.Question)
  return unpack(answer, 1, answer.n)
end

local last_results = { n = 0 }

local function script_ran(reason, ...)
  if reason == stops.Question then return reason, unpack(question, 1, question.n) end
  if reason == stops.Done then last_results = table.pack(...) end
  return reason, ...
end

function commands.start_script(name, code)
  local message
  script, message = load_chunk(name, code)
  answer = nil
  return message
end

function commands.resume_script(...)
  local is_new = not answer
  answer = table.pack(...)
  if not is_new then return script_ran(run(script)) end
  return script_ran(run(script, ask, P.describe, unpack(last_results, 1, last_results.n)))
end

function commands.capture_script() P.capture(script) end
function commands.capture_cart() P.capture(cart, coroutine.status(cart) == "dead" and 0) end

local task

local function start_task(body)
  task = coroutine.create(body)
end

-- The task gives the last script's results as text.
function commands.start_describing()
  start_task(function()
    local texts = {}
    for index = 1, last_results.n do texts[index] = P.describe(last_results[index]) end
    return unpack(texts)
  end)
end

-- The task says whether the menu stays open.
function commands.start_menu_item(slot, buttons)
  local item = P.menu[slot]
  start_task(function()
    if not item or (buttons ~= 0 and buttons & ~item.ignored_buttons == 0) then return true end
    P.selected_item = slot
    return item.callback and item.callback(buttons) and true
  end)
end

function commands.resume_task()
  return run(task)
end
