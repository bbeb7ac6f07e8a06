-- What the console asks for: starting carts, running their frames, and scripts beside them.
local P = ...
local ffi = require("ffi")
local H, commands, run, suspend = P.helpers, P.commands, P.run, P.suspend

-- The values of the glyphs from 128 on: fill patterns, and the six buttons.
local GLYPHS = {
  0x0000.8, 0x5a5a.8, 0x511f.8, 3, 0x7d7d.8, 0xb81d.8, 0xf99f.8, 0x51bf.8, 0xb5bf.8, 0x999f.8,
  0xb11f.8, 0, 0xa0e0.8, 0x9b3f.8, 4, 0xb1bf.8, 0xf5ff.8, 1, 0xb15f.8, 0x1b1f.8, 2, 0xf5bf.8,
  0x7adf.8, 5, 0x0f0f.8, 0x5555.8,
}
-- An estimate of the bytecode that PICO-8 keeps for each character of code.
local CODE_WEIGHT = 2

-- One table serves every cart, so that a script outlives a `run()`.
local globals = {}
H.globals, H.hits = globals, {}
P.frames = 0

local cart, code_size, callbacks, skips_draw
local script, question, answer

-- A cart that starts again keeps its traces, since it is loaded only once.
local loaded = {}

local function load_chunk(number, code)
  local chunk, message = number == 0 and loaded[code]
  if not chunk then chunk, message = loadstring(code, "=" .. P.PREFIX .. "c" .. number) end
  if not chunk then return nil, message end
  if number == 0 then loaded = { [code] = chunk } end
  local main = setfenv(chunk, globals)(H)
  P.share_fuel(main)
  return coroutine.create(main)
end

-- Of the helpers, the top-level locals that are kept there.
local is_carts = P.memo(function(name) return string.sub(name, 1, 5) == "cart_" end)

local function reset_globals()
  debug.setmetatable(globals, nil)
  for name in pairs(globals) do globals[name] = nil end
  for name in pairs(H) do
    if is_carts[name] then H[name] = nil end
  end
  for name, api_function in pairs(P.api) do
    globals[name], H["api_" .. name] = api_function, api_function
  end
  for index, value in ipairs(GLYPHS) do globals[string.char(127 + index)] = H.op_add(value, 0) end
end

-- Gives a message if LuaJIT refuses the code.
function commands.start_cart(code, counters, characters)
  if cart and not loaded[code] then jit.flush() end
  reset_globals()
  for counter = #H.hits + 1, tonumber(counters) do H.hits[counter] = 0 end
  P.menu, P.selected_item, code_size, callbacks = {}, 0, tonumber(characters), nil
  local message
  cart, message = load_chunk(0, code)
  P.start_collector(string.find(code, "__mode", 1, true) ~= nil)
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
  suspend(update60 and "loop60" or "loop")
  while true do
    _, update60, update = current()
    update = update60 or update
    if update then update() end
    _, _, _, draw = current()
    if draw and not skips_draw then draw() end
    suspend("drawn")
  end
end

function P.weigh_cart(roots)
  roots.globals, roots.callbacks = globals, callbacks
  for name, value in pairs(H) do
    if is_carts[name] then roots[name] = value end
  end
  local bytes, visits = P.weigh(roots)
  return bytes + code_size * CODE_WEIGHT, visits
end

function commands.lua_kib()
  return math.min(math.ceil(P.weigh_cart({}) / 1024), 32767)
end

-- The coverage counters as 32-bit words. They start again from 0.
function commands.take_hits()
  local hits = H.hits
  local words = ffi.new("uint32_t[?]", #hits)
  for counter = 1, #hits do words[counter - 1], hits[counter] = math.min(hits[counter], 0xffffffff), 0 end
  return ffi.string(words, 4 * #hits)
end

local function ask(...)
  question = table.pack(...)
  suspend("question")
  return unpack(answer, 1, answer.n)
end

local last_results = { n = 0 }

local function script_ran(reason, ...)
  if reason == "question" then return reason, unpack(question, 1, question.n) end
  if reason == "done" then last_results = table.pack(...) end
  return reason, ...
end

function commands.start_script(number, code)
  local message
  script, message = load_chunk(number, code)
  answer = nil
  return message
end

function commands.resume_script(...)
  local is_new = not answer
  answer = table.pack(...)
  if not is_new then return script_ran(run(script)) end
  return script_ran(run(script, ask, P.describe, unpack(last_results, 1, last_results.n)))
end

function commands.script_stack()
  return P.stack(script)
end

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
