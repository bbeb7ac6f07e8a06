-- Operators that the compiler could not inline, and the maths functions.
--
-- Every number is a double that holds an exact 16.16 value. Times 65536 it is the raw value, which
-- LuaJIT's bit operators round to the nearest and wrap. Rare cases go to `fixed` in Rust.
local P = ...
local H, api, metamethod, fail_operand = P.helpers, P.api, P.metamethod, P.fail_operand
local operate, parse, OMITTED, operators = P.rust.operate, P.rust.parse, P.OMITTED, P.operators
local abs, ceil, floor, max, min = math.abs, math.ceil, math.floor, math.max, math.min
local arshift, rol, ror, type = bit.arshift, bit.rol, bit.ror, type

local MUL, DIV, MOD, POW = operators.mul, operators.div, operators.mod, operators.pow
local SHL, SHR, LSHR = operators.shl, operators.shr, operators.lshr

-- Nil for what is neither a number nor a numeral.
local function parsed(value)
  if type(value) == "number" then return value end
  if type(value) ~= "string" then return nil end
  local number = parse(value, #value)
  if number ~= OMITTED then return number end
end

local function numeric(value)
  if type(value) == "string" and #value > 64 then P.spend(2 * #value) end
  return (parsed(value))
end
P.parsed, P.numeric = parsed, numeric

-- An argument of the API.
local function number(value)
  if type(value) == "number" then return value end
  return numeric(value) or 0
end
H.number = number

function H.optional(value)
  if value == nil then return OMITTED end
  return (number(value))
end

function H.loop_bound(value)
  return numeric(value) or P.fail("a 'for' loop's bounds must be numbers")
end

-- An operator on anything but numbers.
local function mixed(operator, event, a, b)
  local handler = metamethod(a, event) or metamethod(b, event)
  if handler then return (handler(a, b)) end
  local x, y = numeric(a), numeric(b)
  if not x then fail_operand("perform arithmetic on", 1, a) end
  if not y then fail_operand("perform arithmetic on", 2, b) end
  return (operator(x, y))
end
P.mixed = mixed

local function add(a, b)
  if type(a) ~= "number" or type(b) ~= "number" then return (mixed(add, "__add", a, b)) end
  return ((a + b) * 65536 | 0) * 0x1p-16
end

local function sub(a, b)
  if type(a) ~= "number" or type(b) ~= "number" then return (mixed(sub, "__sub", a, b)) end
  return ((a - b) * 65536 | 0) * 0x1p-16
end

-- The plain operators take operands that may yet have to be wrapped. The console knows these
-- parameters' names, and puts the cart's own in their place in an error message.
local function plain_mul(operand1, operand2)
  local product = operand1 * operand2
  if operand1 * operand1 + operand2 * operand2 + product * product < 0x1p30 then
    -- The product is exact. The first term makes the other two round it down to 16 bits.
    return product - (0x1p-17 - 0x1p-33) + 0x3p35 - 0x3p35
  end
  return (operate(MUL, operand1 + 0, operand2 + 0))
end

local function plain_div(operand1, operand2)
  local quotient = operand1 / operand2
  if operand1 * operand1 + operand2 * operand2 + quotient * quotient < 0x1p30 then
    -- Rounds toward zero with no branch on the sign, which would split every trace in two.
    quotient = quotient * 65536
    return (floor(max(quotient, 0)) + ceil(min(quotient, 0))) * 0x1p-16
  end
  return (operate(DIV, operand1 + 0, operand2 + 0))
end

local function plain_idiv(a, b)
  return (floor(plain_div(a, b)))
end
H.op_plain_mul, H.op_plain_div, H.op_plain_idiv = plain_mul, plain_div, plain_idiv

local function mul(a, b)
  if type(a) ~= "number" or type(b) ~= "number" then return (mixed(mul, "__mul", a, b)) end
  return (plain_mul(a, b))
end

local function div(a, b)
  if type(a) ~= "number" or type(b) ~= "number" then return (mixed(div, "__div", a, b)) end
  return (plain_div(a, b))
end

local function idiv(a, b)
  if type(a) ~= "number" or type(b) ~= "number" then return (mixed(idiv, "__idiv", a, b)) end
  return (plain_idiv(a, b))
end

local function mod(a, b)
  if type(a) ~= "number" or type(b) ~= "number" then return (mixed(mod, "__mod", a, b)) end
  if b > 0 then return a % b end
  return (operate(MOD, a, b))
end

local function pow(a, b)
  if type(a) ~= "number" or type(b) ~= "number" then return (mixed(pow, "__pow", a, b)) end
  if b == 2 then return (mul(a, a)) end
  return (operate(POW, a, b))
end

local function band(a, b)
  if type(a) ~= "number" or type(b) ~= "number" then return (mixed(band, "__and", a, b)) end
  return (a * 65536 & b * 65536) * 0x1p-16
end

local function bor(a, b)
  if type(a) ~= "number" or type(b) ~= "number" then return (mixed(bor, "__or", a, b)) end
  return (a * 65536 | b * 65536) * 0x1p-16
end

local function bxor(a, b)
  if type(a) ~= "number" or type(b) ~= "number" then return (mixed(bxor, "__xor", a, b)) end
  return (a * 65536 ~ b * 65536) * 0x1p-16
end

local function shl(a, b)
  if type(a) ~= "number" or type(b) ~= "number" then return (mixed(shl, "__shl", a, b)) end
  if b >= 0 and b < 32 then return (a * 65536 << floor(b)) * 0x1p-16 end
  return (operate(SHL, a, b))
end

local function shr(a, b)
  if type(a) ~= "number" or type(b) ~= "number" then return (mixed(shr, "__shr", a, b)) end
  if b >= 0 and b < 32 then return arshift(a * 65536, floor(b)) * 0x1p-16 end
  return (operate(SHR, a, b))
end

local function lshr(a, b)
  if type(a) ~= "number" or type(b) ~= "number" then return (mixed(lshr, "__lshr", a, b)) end
  if b >= 0 and b < 32 then return (a * 65536 >> floor(b)) * 0x1p-16 end
  return (operate(LSHR, a, b))
end

local function rotl(a, b)
  if type(a) ~= "number" or type(b) ~= "number" then return (mixed(rotl, "__rotl", a, b)) end
  return rol(a * 65536, floor(b)) * 0x1p-16
end

local function rotr(a, b)
  if type(a) ~= "number" or type(b) ~= "number" then return (mixed(rotr, "__rotr", a, b)) end
  return ror(a * 65536, floor(b)) * 0x1p-16
end

local function negate(a)
  if type(a) ~= "number" then return (mixed(negate, "__unm", a, a)) end
  return (a * -65536 | 0) * 0x1p-16
end

local function bnot(a)
  if type(a) ~= "number" then return (mixed(bnot, "__not", a, a)) end
  return ~(a * 65536) * 0x1p-16
end

H.op_add, H.op_sub, H.op_mul, H.op_div, H.op_idiv, H.op_mod, H.op_pow = add, sub, mul, div, idiv, mod, pow
H.op_and, H.op_or, H.op_xor, H.op_unm, H.op_not = band, bor, bxor, negate, bnot
H.op_shl, H.op_shr, H.op_lshr, H.op_rotl, H.op_rotr = shl, shr, lshr, rotl, rotr
H.abs, H.min, H.max = abs, min, max

function api.band(a, b) return (band(number(a), number(b))) end
function api.bor(a, b) return (bor(number(a), number(b))) end
function api.bxor(a, b) return (bxor(number(a), number(b))) end
function api.bnot(a) return (bnot(number(a))) end
function api.shl(a, b) return (shl(number(a), number(b))) end
function api.shr(a, b) return (shr(number(a), number(b))) end
function api.lshr(a, b) return (lshr(number(a), number(b))) end
function api.rotl(a, b) return (rotl(number(a), number(b))) end
function api.rotr(a, b) return (rotr(number(a), number(b))) end
function api.flr(a) return (floor(number(a))) end
function api.ceil(a) return (ceil(number(a)) * 65536 | 0) * 0x1p-16 end
function api.abs(a) return (min(abs(number(a)), 32768 - 0x1p-16)) end
function api.min(a, b) return (min(number(a), number(b))) end
function api.max(a, b) return (max(number(a), number(b))) end

-- A branch on the sign would split every trace in two.
function api.sgn(a) return (max(min(number(a) * 0x1p17 + 1, 1), -1)) end

function api.mid(a, b, c)
  a, b = number(a), number(b)
  return (max(min(a, b), min(max(a, b), number(c))))
end

-- From now on, operators tell the console of each place where a result does not fit.
function P.commands.watch_overflow()
  local unbounded = {
    op_add = function(a, b) return a + b end,
    op_sub = function(a, b) return a - b end,
    op_mul = function(a, b) return a * b end,
    op_pow = function(a, b) return b > 0 and a ^ b or 0 end,
    op_unm = function(a) return -a end,
  }
  for name, exact in pairs(unbounded) do
    local operator = H[name]
    H[name] = function(a, b)
      local result = operator(a, b)
      local x, y = parsed(a), parsed(b or a)
      if x and y and abs(exact(x, y) + 0x1p-17) > 32768 then
        P.capture(coroutine.running(), 4)
        P.services.overflow()
      end
      return result
    end
  end
end
