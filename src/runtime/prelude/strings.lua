-- Strings, and conversions between them and other values.
local P = ...
local ffi = require("ffi")
local H, api, metamethod, spend, numeric = P.helpers, P.api, P.metamethod, P.spend, P.numeric
local number, format, from_buffer, new_table = H.number, P.rust.format, ffi.string, require("table.new")
local byte, char, find, sub, concat = string.byte, string.char, string.find, string.sub, table.concat
local floor, max, min, select, type = math.floor, math.max, math.min, select, type

-- All of PICO-8's memory.
local LONGEST = 2 * 1024 * 1024
local MAX_ITEMS = 32767
-- For `tostr`, `chr`, `sub` and `s[i]`. Solved from a reading of PICO-8's meter in akd-io/pico8.
local NEW_STRING_CYCLES = 10
local BUFFER_SIZE = 16
local buffer = ffi.new("char[?]", BUFFER_SIZE)

-- A string, or a whole number that LuaJIT's `..` prints as PICO-8 would.
local function numeral(value)
  if value == value | 0 then return value | 0 end
  return (from_buffer(buffer, format(value, buffer, BUFFER_SIZE)))
end

local function piece(value)
  if type(value) == "number" then return (numeral(value)) end
  if type(value) ~= "string" then P.fail_operand("concatenate", 1, value) end
  return value
end
H.op_piece = piece

-- What a chain of `..` gives, which is no string if a metamethod has had its say.
local function joined(text)
  if type(text) == "string" and #text > 256 then
    if #text > LONGEST then P.fail("not enough memory") end
    spend(#text >> 4)
  end
  return text
end
H.joined = joined

-- Nil for what is neither a string nor a number.
local function textual(value)
  if type(value) == "string" then return value end
  if type(value) == "number" then return numeral(value) .. "" end
end

local function op_concat(a, b)
  local left, right = textual(a), textual(b)
  if left and right then return left .. right end
  local handler = metamethod(a, "__concat") or metamethod(b, "__concat")
  if handler then return (handler(a, b)) end
  if left then P.fail_operand("concatenate", 2, b) end
  P.fail_operand("concatenate", 1, a)
end
H.op_concat = op_concat

function H.concat_all(...)
  local pieces, count = { ... }, select("#", ...)
  local text = pieces[count]
  for index = count - 1, 1, -1 do
    text = op_concat(pieces[index], text)
    if type(text) == "string" and #text > LONGEST then P.fail("not enough memory") end
  end
  return text
end

local HEX, RAW, ZERO_ON_FAILURE = 1, 2, 4

local function identity(object)
  return type(object) .. ": 0x" .. bit.tohex(P.serial(object) << 4)
end

local function tostr(value, flags)
  local kind = type(value)
  if kind == "string" then return value end
  flags = flags == true and HEX or floor(number(flags))
  if kind == "number" then
    if flags & (HEX | RAW) == 0 then return numeral(value) .. "" end
    local raw = value * 65536 | 0
    if flags & HEX == 0 then return raw .. "" end
    return "0x" .. bit.tohex(raw >> 16, 4) .. (flags & RAW == 0 and "." or "") .. bit.tohex(raw, 4)
  end
  if kind == "boolean" then return value and "true" or "false" end
  local handler = metamethod(value, "__tostring")
  if handler then return textual((handler(value))) or "[table]" end
  if flags & HEX ~= 0 and value ~= nil then return (identity(value)) end
  return "[" .. kind .. "]"
end
P.tostr = tostr

function api.tostr(...)
  if select("#", ...) == 0 then return "" end
  spend(NEW_STRING_CYCLES)
  return (tostr(...))
end

function api.tostring(value)
  if value == nil then return "nil" end
  return (tostr(value, type(value) ~= "number"))
end

-- Any character that is no digit counts as 0.
local function hex_digits(text)
  local sum = 0
  for at = 1, #text do sum = sum << 4 | (tonumber(sub(text, at, at), 16) or 0) end
  return sum
end

local function raw_decimal(text)
  local sign, digits = string.match(text, "^%s*([+-]?)(%d*)")
  local sum = 0
  for at = 1, #digits do sum = sum * 10 + byte(digits, at) - 48 | 0 end
  return sign == "-" and -sum | 0 or sum
end

function api.tonum(value, flags)
  if type(value) == "number" then return value end
  flags = floor(number(flags))
  if type(value) == "boolean" then return (value and 1 or 0) * (flags & RAW == 0 and 1 or 0x1p-16) end
  if type(value) ~= "string" then return end
  if flags & (HEX | RAW) ~= 0 then spend(8 * #value) end
  if flags & HEX ~= 0 then return (hex_digits(value) << (flags & RAW == 0 and 16 or 0)) * 0x1p-16 end
  if flags & RAW ~= 0 then return raw_decimal(value) * 0x1p-16 end
  local parsed = numeric(value)
  if parsed or flags & ZERO_ON_FAILURE ~= 0 then return parsed or 0 end
end

function api.chr(...)
  local count = select("#", ...)
  spend(NEW_STRING_CYCLES)
  if count == 1 then return (char(floor(number((...))) & 255)) end
  local characters = { ... }
  for index = 1, count do characters[index] = char(floor(number(characters[index])) & 255) end
  spend(count)
  return (concat(characters, "", 1, count))
end

function api.ord(text, first, count)
  text, first = textual(text), first == nil and 1 or floor(number(first))
  if not text then return end
  -- Recorded by pico-c: one character past the end is nil, and not nothing.
  if count == nil then return first >= 1 and byte(text, first) or nil end
  if first < 1 then return end
  count = min(floor(number(count)), #text - first + 1)
  if count < 1 then return end
  spend(count)
  if count < 256 then return byte(text, first, first + count - 1) end
  local codes = new_table(count, 0)
  for index = 1, count do codes[index] = byte(text, first + index - 1) end
  return P.spread(codes, 1, count)
end

function api.sub(text, first, last)
  text, first = textual(text), first == nil and 1 or floor(number(first))
  if not text then return end
  spend(NEW_STRING_CYCLES)
  -- An end that is no number asks for one character.
  return (joined(sub(text, first, last == nil and -1 or floor(numeric(last) or first))))
end

local function split(text, separator, converts)
  local items, count, from = {}, 0, 1
  local width = type(separator) == "number" and max(floor(separator), 1) or separator == "" and 1
  separator = type(separator) == "string" and sub(separator, 1, 1) or ","
  while from <= #text + (width and 0 or 1) and count < MAX_ITEMS do
    local stop = width and from + width or find(text, separator, from, true) or #text + 1
    local item = sub(text, from, stop - 1)
    count, from = count + 1, width and stop or stop + 1
    items[count] = converts and P.parsed(item) or item
  end
  return items
end

-- Carts save tokens by splitting the same short list in every frame.
local splits = setmetatable({}, { __mode = "v" })

function api.split(text, separator, converts)
  text = textual(text)
  if not text then return end
  if #text > P.FREE_SPLIT_LENGTH then spend(2 * #text) end
  if (separator ~= nil and separator ~= ",") or converts == false then
    return (split(text, separator, converts ~= false))
  end
  local items = splits[text] or split(text, ",", true)
  splits[text] = items
  -- The size that the list grew to, which decides its length if it gets a hole.
  local copy = new_table(P.grown_size(#items), 0)
  for index = 1, #items do copy[index] = items[index] end
  return copy
end

function api.type(...)
  if select("#", ...) > 0 then return (type((...))) end
end

debug.setmetatable("", {
  __index = function(text, position)
    position = numeric(position)
    if not position then return nil end
    spend(NEW_STRING_CYCLES)
    position = floor(position)
    if position < 0 then position = position + #text + 1 end
    if position >= 1 and position <= #text then return (sub(text, position, position)) end
  end,
})
