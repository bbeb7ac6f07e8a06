-- What follows a table constructor, so that the table has the size that Lua 5.2 would give it.
-- Each takes the number of items, the room that there is for them, and the number of other fields.
local P = ...
local H, lay_out_new, sizes, list = P.helpers, P.lay_out_new, P.sizes, P.services.list
local select = select

-- The key of a field that an item wins over.
local DISCARDED = {}

local function has_later_hole(t, items)
  for index = 5, items do
    if t[index] == nil then return true end
  end
end

-- No field's key is an index. A trace can keep a short list out of memory if no loop looks at it.
local function listed(t, items, size, fields)
  if (items > 0 and t[1] == nil) or (items > 1 and t[2] == nil) or (items > 2 and t[3] == nil)
    or (items > 3 and t[4] == nil) or (items > 4 and has_later_hole(t, items)) then
    lay_out_new(t, size, fields)
  elseif fields > 0 and size & (size - 1) ~= 0 then
    sizes[t] = size
  end
  return t
end
H.listed = listed

function H.unless_item(key, items)
  return P.is_index(key) and key <= items and DISCARDED or key
end

function H.constructed(t, items, size, fields)
  if t[DISCARDED] ~= nil then t[DISCARDED] = nil end
  if P.count_indices(t) == items then return (listed(t, items, size, fields)) end
  lay_out_new(t, size, fields)
  return t
end

-- `{a, b, ...}`
function H.list(...)
  local count, a, b, c, d = select("#", ...), ...
  if count == 0 then return {} end
  if count == 1 then return (listed({ a }, 1, 1, 0)) end
  if count == 2 then return (listed({ a, b }, 2, 2, 0)) end
  if count == 3 then return (listed({ a, b, c }, 3, 3, 0)) end
  if count == 4 then return (listed({ a, b, c, d }, 4, 4, 0)) end
  return (listed(list(...), count, count, 0))
end

-- `{name = value, ...}`
function H.extended(t, items, size, fields, ...)
  local count, rest = select("#", ...), { ... }
  for index = 1, count do t[items + index] = rest[index] end
  size = math.max(size, items + count)
  if size & (size - 1) ~= 0 then sizes[t] = size end
  return (H.constructed(t, items + count, size, fields))
end

function P.api.pack(...)
  local t = table.pack(...)
  return (listed(t, t.n, t.n, 1))
end
