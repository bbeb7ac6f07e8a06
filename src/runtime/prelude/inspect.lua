-- Looking at a cart's values from outside: as text, and as the memory that PICO-8 would use.
local P = ...
local next, rawget, type, new_table = next, rawget, type, require("table.new")

local MAX_DEPTH, MAX_ITEMS = 3, 24

local function quote(text)
  local escaped = string.gsub(text, '[%z\1-\15"\\]', function(character)
    if character == "\n" then return "\\n" end
    return "\\" .. (string.byte(character) < 16 and string.format("%03d", string.byte(character)) or character)
  end)
  return '"' .. escaped .. '"'
end

local function describe(value, depth)
  if type(value) == "string" then return quote(value) end
  if value == nil then return "nil" end
  if type(value) == "number" then
    -- Four decimals do not tell all numbers apart.
    local text = P.tostr(value)
    return P.parsed(text) == value and text or text .. " (" .. P.tostr(value, true) .. ")"
  end
  if type(value) ~= "table" or P.metamethod(value, "__tostring") then return P.tostr(value) end
  if next(value) == nil then return "{}" end
  if depth == MAX_DEPTH then return "{...}" end
  local items = {}
  local keys, position, key, item = P.step_pairs(value, nil, 1)
  while key ~= nil and #items < MAX_ITEMS do
    local is_name = type(key) == "string" and string.find(key, "^[%a_][%w_]*$")
    local label = not keys and "" or is_name and key .. "=" or "[" .. describe(key, MAX_DEPTH) .. "]="
    items[#items + 1] = label .. describe(item, depth + 1)
    keys, position, key, item = P.step_pairs(value, keys, position)
  end
  return "{" .. table.concat(items, ", ") .. (key ~= nil and ", ...}" or "}")
end

function P.describe(value)
  return describe(value, 0)
end

-- Lua 5.2's sizes, in bytes.
local STRING, TABLE, SLOT, NODE, CLOSURE, THREAD = 25, 56, 16, 40, 80, 900

local function capacity(count)
  return count == 0 and 0 or 2 ^ math.ceil(math.log(count, 2))
end

-- Of the compiler's own variables, only spilled and renamed locals are the cart's.
local is_carts = P.memo(function(name)
  return not string.find(name, "^" .. P.PREFIX .. "[^x]") or string.find(name, "^" .. P.SPILLS) ~= nil
end)

-- With this, a cart of just `printh(stat(0))` prints the 23.1797 that was recorded on PICO-8.
local BUILTIN_BYTES = 12172

local last_count, builtins = 0, nil

local function list_builtins()
  builtins = {}
  for name, api_function in next, P.api do builtins[name], builtins[api_function] = true, true end
end

-- Estimates the bytes that are reachable from these tables. Also gives how many values it saw.
function P.weigh(roots)
  if not builtins then list_builtins() end
  local bytes, visits, seen, queue, found = BUILTIN_BYTES, 0, new_table(0, last_count), {}, 0
  local function reach(value)
    local kind = type(value)
    if kind == "number" or kind == "boolean" or kind == "nil" or builtins[value] or seen[value] then return end
    seen[value], last_count, visits = true, last_count + 1, visits + 1
    if kind == "string" then
      bytes = bytes + STRING + #value
    elseif kind == "thread" then
      bytes = bytes + THREAD
    else
      found = found + 1
      queue[found] = value
    end
  end
  last_count = 0
  for _, root in next, roots do reach(root) end
  local done = 0
  while done < found do
    done = done + 1
    local value = queue[done]
    if type(value) == "table" then
      local count, slots, metatable = 0, 0, debug.getmetatable(value)
      while rawget(value, slots + 1) ~= nil do slots = slots + 1 end
      if not (metatable and rawget(metatable, "__mode")) then
        for key, item in next, value do
          count = count + 1
          reach(key)
          reach(item)
        end
        visits, bytes = visits + 2 * count, bytes + SLOT * capacity(slots) + NODE * capacity(count - slots)
      end
      bytes = bytes + TABLE
      reach(metatable)
    elseif getfenv(value) == P.helpers.globals then
      bytes = bytes + CLOSURE
      local index, name, item = 1, debug.getupvalue(value, 1)
      while name do
        if is_carts[name] then reach(item) end
        index = index + 1
        name, item = debug.getupvalue(value, index)
      end
    end
  end
  return bytes, visits
end
