pico-8 cartridge // http://www.pico-8.com
version 43
__lua__
-- a key that is added during a loop is passed over,
-- whether or not the compiler can tell what pairs is
function inlined(t)
 for k in pairs(t) do
  for _ in pairs(t) do t.z=1 end
  printh(k)
 end
end

function general(t,pairs)
 for k in pairs(t) do
  for _ in pairs(t) do t.z=1 end
  printh(k)
 end
end

inlined{a=1,b=2}
general({a=1,b=2},pairs)
