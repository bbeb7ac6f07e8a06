-- Coroutines, and how a cart hands control back to the console from inside any number of them.
local P = ...
local H, api, fail, fuel, services, stops = P.helpers, P.api, P.fail, P.fuel, P.services, P.stops
local create, resume, status, yield = coroutine.create, coroutine.resume, coroutine.status, coroutine.yield
local type = type

-- Each level takes C stack. Lua 5.2 stops at about 200 too.
local MAX_DEPTH = 200
local MAX_TRACEBACK = 40
local TRACEBACK_CYCLES = 500
local OUT_OF_MEMORY, STACK_OVERFLOW = "not enough memory", "stack overflow"
P.STACK_OVERFLOW = STACK_OVERFLOW

-- While this is set, every `coresume` passes the yield on, and resumes again afterwards.
local signal
local depth = 0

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
  P.refill()
  if fuel() < 0 then suspend(stops.Slice) end
end

-- A coroutine that has failed has lost its innermost line, which its error message still has.
local error_messages = setmetatable({}, { __mode = "k" })

-- Hands the console the calls that are in progress.
local function capture(thread, levels)
  services.capture(thread, levels or MAX_TRACEBACK, error_messages[thread] or "")
end
P.capture = capture

local DRAWN = stops.Drawn

local function ran(thread, ok, ...)
  P.stop_meter()
  P.release_stacks()
  if not ok then
    error_messages[thread] = ...
    capture(thread)
    return stops.Failed, ...
  end
  -- The usual reason goes without saying, which spares the console an allocation a frame.
  if signal == DRAWN then return end
  if signal then return signal end
  -- A cart's own top-level `yield` ends its frame.
  return status(thread) == "dead" and stops.Done or stops.Flip, ...
end

-- Runs a cart or a script on a new meter, and says why it stopped.
function P.run(thread, ...)
  signal, depth = nil, 0
  P.start_meter()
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
  -- When memory or the stack runs out depends on how the cart was compiled, so none may go on.
  if ... == OUT_OF_MEMORY then fail(OUT_OF_MEMORY) end
  if string.sub(..., -#STACK_OVERFLOW) == STACK_OVERFLOW then fail(STACK_OVERFLOW) end
  error_messages[thread] = ...
  P.spend(TRACEBACK_CYCLES)
  capture(thread)
  return false, services.error_value((...))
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
  suspend(stops.Flip)
end

function api.assert(...)
  local condition, message = ...
  if condition then return ... end
  fail(message == nil and "assertion failed!" or api.tostr(message))
end

function api.trace(thread, message)
  if type(thread) ~= "thread" then thread, message = coroutine.running(), thread end
  P.spend(TRACEBACK_CYCLES)
  message = message == nil and "" or api.tostr(message)
  capture(thread)
  return message .. services.trace()
end

local general, spend, GENERAL_CYCLES = services.general, P.spend, 32
P.GENERAL_CYCLES = GENERAL_CYCLES

local function returned(...)
  local _, _, mark = ...
  if mark == true then suspend(stops.Request) elseif mark then fail(mark) end
  return ...
end

-- Wraps the API function at this position, which takes and gives plain values.
function P.general(position)
  return function(...)
    spend(GENERAL_CYCLES)
    return returned(general(position, ...))
  end
end
