-- Recursion and argument lists that are beyond LuaJIT's stack, but within PICO-8's memory.
local P = ...
local H, services, fail = P.helpers, P.services, P.fail
local unpack = unpack

-- In slots. LuaJIT's own limit is 65,500, and PICO-8's memory has room for 131,072.
local ORDINARY_SIZE, CROWDED, LARGEST_SIZE = 64000, 52000, 2 ^ 20
-- LuaJIT's own `unpack` refuses more than 8,000 values.
local FEW_VALUES, MAX_VALUES = 7000, 32767

-- The coroutines that need an oversized stack. The JIT is paused while there are any.
local oversized, is_paused = setmetatable({}, { __mode = "k" }), false

local function reserve(slots)
  if slots > LARGEST_SIZE then fail(P.STACK_OVERFLOW) end
  if P.jit and not is_paused then
    jit.off()
    jit.flush()
  end
  is_paused, oversized[coroutine.running()] = true, true
  services.reserve_stack(2 ^ math.ceil(math.log(slots, 2)))
end

-- Compiled code only estimates its frames, so it gets half of the room that there is.
function H.check_stack()
  local used = services.stack_size(coroutine.running())
  if used > CROWDED then reserve(used + ORDINARY_SIZE) end
  P.set_stack_room((used > CROWDED and ORDINARY_SIZE or ORDINARY_SIZE - used) / 2)
end

-- Comes between frames.
function P.release_stacks()
  if not is_paused then return end
  for thread in pairs(oversized) do
    if coroutine.status(thread) ~= "dead" and services.stack_size(thread) > MAX_VALUES / 2 then return end
    oversized[thread] = nil
  end
  is_paused = false
  if P.jit then jit.on() end
end

-- The values from `first` to `last`. Each function that passes them on makes a copy.
function P.spread(t, first, last)
  local count = last - first + 1
  if count <= FEW_VALUES then return unpack(t, first, last) end
  if count > MAX_VALUES then fail("too many results") end
  local used = services.stack_size(coroutine.running())
  if used + 3 * count > ORDINARY_SIZE then reserve(used + 12 * count) end
  return services.unpack(t, first, last)
end
