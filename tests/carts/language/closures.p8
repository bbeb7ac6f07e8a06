pico-8 cartridge // http://www.pico-8.com
version 43
__lua__
-- closures keep their own variables, wherever the compiler puts them
function make(step)
 local total,fixed=0,step*2
 local function countdown(n) return n>0 and step+countdown(n-1) or 0 end
 local function constant() return "same" end
 return function() total+=step return total end,function() return fixed end,countdown,constant
end
add1,fixed1,down1,same1=make(1)
add5,fixed5,down5,same5=make(5)
add1() add5()
printh(add1()..add5()..fixed1()..fixed5()..down1(3)..down5(3)..same1())
function collect()
 local all_of_them={}
 for i=1,3 do
  local square=i*i
  add(all_of_them,function() return function() return i..square end end)
 end
 return all_of_them
end
for f in all(collect()) do printh(f()()) end
