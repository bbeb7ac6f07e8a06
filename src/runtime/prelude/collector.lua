-- The garbage collector. A weak table shows when it runs, so from a cart's first `__mode` on it
-- runs by the cycle count.
local P = ...

-- It runs between frames after this many cycles, and within a frame after twice as many.
local PERIOD = 2 ^ 21
-- A small heap is collected seldom. A large one may not grow as much, which keeps it in the cache.
local SLACK_KIB = 2000

local is_visible, cycles = false, 0
-- The chunks of the cart and its scripts.
local chunks = setmetatable({}, { __mode = "k" })

-- A sweep that is seldom interrupted leaves the free cells in better order.
collectgarbage("setstepmul", 1000)

function P.pace_collector()
  collectgarbage("setpause", math.min(115 + 100 * SLACK_KIB / collectgarbage("count"), 250))
end

function P.restart_collector()
  is_visible = false
  collectgarbage("restart")
end

function P.note_chunk(chunk)
  chunks[chunk] = true
  P.services.set_polymorphic(chunk, is_visible)
end

function P.note_weak_mode()
  if is_visible then return end
  is_visible, cycles = true, 0
  collectgarbage("stop")
  for chunk in pairs(chunks) do P.note_chunk(chunk) end
  jit.flush()
end

function P.collect_weak_tables()
  if not is_visible then return end
  P.forget_cursors()
  collectgarbage()
  collectgarbage("stop")
  cycles = 0
end

function P.advance_collector(spent, is_between_frames)
  if not is_visible then return end
  cycles = cycles + spent
  if cycles > (is_between_frames and PERIOD or 2 * PERIOD) then P.collect_weak_tables() end
end
