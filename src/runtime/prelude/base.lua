-- What the other parts build on: the JIT's settings, the functions from Rust, and the counters.
--
-- The prelude never calls a method on a string, since strings get PICO-8's `__index`. It brackets
-- what it returns from a call, since a trace can hold only a few tail calls.
local P = ...
local ffi = require("ffi")
local getmetatable, rawget = debug.getmetatable, rawget

-- What compiled code calls, what carts call, and what the console calls.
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

local entry_types, call_entry = {}, P.services.call_entry

-- The entry point of an API function that takes numbers.
function P.entry(position, arity)
  if not P.jit then return function(...) return call_entry(position, ...) end end
  entry_types[arity] = entry_types[arity] or ffi.typeof("double(*)(int" .. string.rep(",double", arity) .. ")")
  return ffi.cast(entry_types[arity], P.entries[position])
end

-- Compiled code shares the first three: see `Counter` in `compiler/ir`.
local fuel, core_fuel, stack_room = 0, 0, 0
local overhead, last_fuel = 0, 0

function P.fuel() return fuel end
function P.spend(cycles) fuel = fuel - cycles end
function P.set_stack_room(slots) stack_room = slots end

-- For work that PICO-8 does not do. No cart pays for it, but a loop of it is cut off in the end.
function P.spend_overhead(cycles) fuel, overhead = fuel - cycles, overhead + cycles end

local function counters() return fuel, core_fuel, stack_room end

function P.share_counters(main)
  local positions = { [P.PREFIX .. "fuel"] = 1, [P.PREFIX .. "core_fuel"] = 2, [P.PREFIX .. "stack_room"] = 3 }
  for index = 1, debug.getinfo(main, "u").nups do
    local position = positions[debug.getupvalue(main, index)]
    if position then debug.upvaluejoin(main, index, counters, position) end
  end
end

local rust_settle, rust_refill, rust_core_fuel = P.rust.settle, P.rust.refill, P.rust.core_fuel

-- Tells the meter. The interpreter's FFI calls are slow, but such functions get traces of their own.
function P.settle()
  rust_settle(fuel, core_fuel, overhead)
  overhead = 0
end

-- The native object core may run only while the meter is lenient.
function P.stop_core() end

local function refill()
  fuel = rust_refill()
  core_fuel, last_fuel = rust_core_fuel(), fuel
  if core_fuel == fuel then P.stop_core() end
end
P.start_meter = refill

function P.stop_meter()
  P.settle()
  P.advance_collector(last_fuel - fuel, true)
  fuel, core_fuel = 0, 0
end

function P.refill()
  P.settle()
  P.advance_collector(last_fuel - fuel, false)
  refill()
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

-- See `compiler/passes/evaluation_order.rs`.
local held

function H.hold(value)
  held = value
  return true
end

function H.held()
  local value = held
  held = nil
  return value
end

local reach, defer, leave, settle = P.rust.reach, P.rust.defer, P.rust.leave, P.settle
H.enter = P.rust.enter

function H.defer(cycles) defer(cycles) end

function H.reach(caller, id, line, cycles)
  settle()
  reach(caller, id, line, cycles)
end

function H.leave(caller, ...)
  settle()
  leave(caller)
  return ...
end
