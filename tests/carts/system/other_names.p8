pico-8 cartridge // http://www.pico-8.com
version 43
__lua__
-- __flip ends a frame, and __trace starts with its message
function _init()
 local start=time()
 __flip()
 printh(flr((time()-start)*30+.5))
 printh(sub(__trace"here",1,4)=="here")
end
