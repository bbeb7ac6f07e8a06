-- What the other parts build on: the JIT's settings, the functions from Rust, and fuel.
--
-- The prelude never calls a method on a string, since strings get PICO-8's `__index`. It brackets
-- what it returns from a call, since a trace can hold only a few tail calls.
local P = ...
local ffi = require("ffi")
local getmetatable, rawget = debug.getmetatable, rawget

-- What lowered code calls, what carts call, and what the console calls.
P.helpers, P.api, P.commands = {}, {}, {}
local H = P.helpers

if P.jit then
  -- Games have much code that is only warm. Compiling it early costs more than it saves.
  jit.opt.start("hotloop=300", "hotexit=200")
  -- A side trace that has failed to compile twice nearly always goes on failing.
  jit.opt.start("tryside=2")
  jit.opt.start("loopunroll=20", "maxtrace=8000", "maxside=400", "maxsnap=800")
  jit.opt.start("sizemcode=64", "maxmcode=16384")
else
  jit.off()
end

H.untraced = P.services.untraced

P.rust = {}
for name, export in pairs(P.exports) do
  P.rust[name] = ffi.cast(export.type, export.address)
end

local entry_types = {}

-- The entry point of an API function that takes numbers.
function P.entry(position, arity)
  entry_types[arity] = entry_types[arity] or ffi.typeof("double(*)(int" .. string.rep(",double", arity) .. ")")
  return ffi.cast(entry_types[arity], P.entries[position])
end

-- The CPU cycles left until the meter must be asked for more. Lowered code shares this variable.
local fuel = 0

function P.fuel() return fuel end
function P.spend(cycles) fuel = fuel - cycles end

-- A weak table shows when the collector runs. For a cart that has one, it runs by the cycle count.
local COLLECTION_CYCLES = 2 ^ 22
local has_weak_tables, last_ration, cycles_to_collection = false, 0, 0

function P.start_collector(is_visible)
  has_weak_tables, cycles_to_collection = is_visible, COLLECTION_CYCLES
  collectgarbage(is_visible and "stop" or "restart")
end

-- A sweep that is seldom interrupted leaves the free cells in better order.
collectgarbage("setstepmul", 1000)

-- A small heap is collected seldom. A large one may not grow as much, which keeps it in the cache.
local SLACK_KIB = 2000

function P.pace_collector()
  collectgarbage("setpause", math.min(115 + 100 * SLACK_KIB / collectgarbage("count"), 250))
end

function P.collect_weak_tables()
  if not has_weak_tables then return end
  collectgarbage()
  collectgarbage("stop")
  cycles_to_collection = COLLECTION_CYCLES
end

function P.set_fuel(ration)
  if has_weak_tables then
    cycles_to_collection = cycles_to_collection - (last_ration - fuel)
    if cycles_to_collection < 0 then P.collect_weak_tables() end
  end
  fuel, last_ration = ration, ration
end

function P.share_fuel(main)
  for index = 1, debug.getinfo(main, "u").nups do
    if debug.getupvalue(main, index) == P.PREFIX .. "fuel" then
      debug.upvaluejoin(main, index, P.fuel, 1)
    end
  end
end

-- The console finds the cart's line from the stack.
function P.fail(message)
  error(message, 0)
end

-- The console puts the cart's name for operand 1 or 2 in place of this one.
function P.fail_operand(action, position, operand)
  local form = "%sprelude:0: attempt to %s local 'operand%d' (a %s value)"
  P.fail(string.format(form, P.PREFIX, action, position, type(operand)))
end

-- A table that works each entry out when it is first read.
function P.memo(work_out)
  return setmetatable({}, {
    __index = function(known, key)
      known[key] = work_out(key)
      return known[key]
    end,
  })
end

function P.metamethod(value, name)
  if type(value) ~= "table" then return nil end
  local metatable = getmetatable(value)
  return metatable and rawget(metatable, name)
end

local reach, leave = P.rust.reach, P.rust.leave
H.enter = P.rust.enter
function H.reach(caller, id, line) reach(fuel, caller, id, line) end
function H.leave(caller, ...)
  leave(fuel, caller)
  return ...
end
