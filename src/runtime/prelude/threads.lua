-- Coroutines, and how a cart hands control back to the console from inside any number of them.
local P = ...
local H, api, fail, fuel, set_fuel = P.helpers, P.api, P.fail, P.fuel, P.set_fuel
local rust_ration, rust_settle, services = P.rust.ration, P.rust.settle, P.services
local create, resume, status, yield = coroutine.create, coroutine.resume, coroutine.status, coroutine.yield
local type = type

-- Each level takes C stack. Lua 5.2 stops at about 200 too.
local MAX_DEPTH = 200
local MAX_TRACEBACK = 40
local TRACEBACK_CYCLES = 500
local OUT_OF_MEMORY = "not enough memory"

-- While this is set, every `coresume` passes the yield on, and resumes again afterwards.
local signal
local depth = 0

-- The interpreter's FFI calls are slow, but these functions get traces of their own.
local function ration(left) return (rust_ration(left)) end
local function settle(left) rust_settle(left) end

-- A trace that began after a yield could run on to the next one, and so begin another in every frame.
local function untraceable() end
jit.off(untraceable)

local function suspend(reason)
  signal = reason
  yield()
  untraceable()
end
P.suspend = suspend

function H.refuel()
  set_fuel(ration(fuel()))
  if fuel() < 0 then suspend("slice") end
end

-- A coroutine that has failed has lost its innermost line, which its error message still has.
local error_messages = setmetatable({}, { __mode = "k" })

-- The calls in progress, as the numbers of chunks and lines of lowered code.
local function stack(thread, most)
  local calls, message = {}, error_messages[thread]
  for level = 0, MAX_TRACEBACK do
    local call = debug.getinfo(thread, level, "Sl")
    if not call or #calls == most then break end
    local chunk = string.match(call.source, "%d+$", #P.PREFIX + 2)
    local line = level == 0 and message and string.match(message, ":(%d+):") or call.currentline
    if chunk then calls[#calls + 1] = chunk .. ":" .. line end
  end
  return table.concat(calls, " ")
end
P.stack = stack

local function ran(thread, ok, ...)
  settle(fuel())
  set_fuel(0)
  if not ok then
    error_messages[thread] = ...
    return "failed", stack(thread), ...
  end
  -- The usual reason goes without saying, which spares the console two allocations a frame.
  if signal == "drawn" then return end
  if signal then return signal end
  -- A cart's own top-level `yield` ends its frame.
  return status(thread) == "dead" and "done" or "frame", ...
end

-- Runs a cart or a script on a new meter, and says why it stopped.
function P.run(thread, ...)
  signal, depth = nil, 0
  set_fuel(ration(0))
  return ran(thread, resume(thread, ...))
end

local function resumed(thread, ok, ...)
  depth = depth - 1
  if signal then
    yield()
    depth = depth + 1
    return resumed(thread, resume(thread))
  end
  if ok then return true, ... end
  -- When memory runs out depends on the collector, so no cart may go on after it.
  if ... == OUT_OF_MEMORY then fail(OUT_OF_MEMORY) end
  error_messages[thread] = ...
  P.spend(TRACEBACK_CYCLES)
  return false, services.error_value(stack(thread, 1), (...))
end

function api.coresume(thread, ...)
  if type(thread) ~= "thread" then fail("bad argument #1 to 'coresume' (coroutine expected)") end
  local state = status(thread)
  if state == "dead" then return false, "corolib: cannot resume dead coroutine" end
  if state ~= "suspended" then return false, "corolib: cannot resume non-suspended coroutine" end
  if depth == MAX_DEPTH then return false, "too many nested coroutines" end
  depth = depth + 1
  return resumed(thread, resume(thread, ...))
end

function api.cocreate(body)
  if type(body) ~= "function" then fail("bad argument #1 to 'cocreate' (function expected)") end
  return create(body)
end

api.costatus, api.yield = status, yield

function api.flip()
  suspend("frame")
end

function api.assert(...)
  local condition, message = ...
  if condition then return ... end
  fail(message == nil and "assertion failed!" or api.tostr(message))
end

function api.trace(thread, message)
  if type(thread) ~= "thread" then thread, message = coroutine.running(), thread end
  P.spend(TRACEBACK_CYCLES)
  return (message == nil and "" or api.tostr(message)) .. services.trace(stack(thread))
end

local general, spend, GENERAL_CYCLES = services.general, P.spend, 32
P.GENERAL_CYCLES = GENERAL_CYCLES

local function returned(...)
  local _, _, mark = ...
  if mark == true then suspend("request") elseif mark then fail(mark) end
  return ...
end

-- Wraps the API function at this position, which takes and gives plain values.
function P.general(position)
  return function(...)
    spend(GENERAL_CYCLES)
    return returned(general(position, ...))
  end
end
