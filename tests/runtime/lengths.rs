//! `#`, `next` and the list functions on tables that are not plain lists.

use fastrand::Rng;

use crate::{printed_in_every_way, run, ways};

/// The expected lengths are those of Lua 5.2.
#[test]
fn a_table_with_holes_has_the_length_that_lua_gives_it() {
    for (code, expected) in [
        ("t={1,2,3,4,5,6,7,8,9,10,11,12} t[8]=nil", 12),
        ("t={} for i=1,12 do add(t,i) end t[8]=nil", 7),
        ("t={} for i=1,9 do t[i]=i end for i=9,7,-1 do t[i]=nil end t[4]=nil", 3),
        ("t={} for i=1,100 do t[i]=i end t[30]=nil t[101]=1", 101),
        ("t={1,nil,3}", 3),
        ("t=split'1,2,3' t[2]=nil", 1),
        ("t=split('1;2;3',';') t[2]=nil", 1),
        ("t={} t[1]=1 t[3]=3", 1),
        ("t={} t[3]=3 t[4]=4 t[2]=2 t[0]=0 t[1]=1 t[2]=nil", 4),
        ("t={1,2,3,n=3} t[2]=nil", 3),
        ("t=pack(1,2,3) t[2]=nil", 3),
        ("t={unpack({1,nil,nil,nil,nil,6},1,6)}", 6),
        ("t={a=1,unpack({nil,nil,3},1,3)}", 3),
        ("t={1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17} t[9]=nil", 8),
        ("t={[1]=1,[2]=2,[4]=4}", 4),
        ("t={1,2,3} rawset(t,2,nil)", 3),
        ("t={1,2,3,4,5} u=setmetatable({},{__newindex=t}) u[2]=nil u[4]=nil", 5),
        ("t={gold=5} t.key=nil t[2]=1", 0),
    ] {
        let printed = printed_in_every_way(&format!("{code} printh(#t)"), 1);
        assert_eq!(printed, [expected.to_string()], "{code}");
    }
}

#[test]
fn the_list_functions_use_that_length() {
    let code = "function list() local t={1,2,3,4,5,6} t[3]=nil return t end
        s='' for v in all(list()) do s..=v end foreach(list(),function(v) s..=v end) printh(s)
        printh(count(list())..select('#',unpack(list()))..deli(list()))
        t=list() add(t,7) del(t,5) printh(t[5]..t[6])
        printh(({'item',[1]='field'})[1])";
    assert_eq!(printed_in_every_way(code, 1), ["1245612456", "666", "67", "item"]);
}

/// Each console has string ids and addresses of its own.
#[test]
fn no_string_id_or_address_affects_a_length() {
    let rng = &mut Rng::with_seed(0);
    let keys =
        [".gold", ".key", ".hp", "[o]", "[f]", "[1]", "[2]", "[3]", "[4]", "[6]", "[#t]", "[#t+1]"];
    let mut program = || {
        let start = rng.choice(["{gold=5}", "{1,2,3}", "{1,2,3,hp=1}", "{}"]).unwrap();
        let stores = (0..rng.usize(2..24)).map(|_| {
            format!(
                "t{}={} s..=#t ",
                rng.choice(keys).unwrap(),
                rng.choice(["1", "1", "nil"]).unwrap()
            )
        });
        format!("t,s,o={start},'',{{}} {} printh(s)\n", stores.collect::<String>())
    };
    let code = format!("function f() end {}", (0..300).map(|_| program()).collect::<String>());
    assert_eq!(printed_in_every_way(&code, 9).len(), 300);
}

#[test]
fn next_visits_every_key_of_a_large_table_that_changes_between_visits() {
    let code = "t,n={},0 for i=1,200 do t['m'..i]=i end
        function size() local seen,count={},0
         for k in next,t do assert(not seen[k]) seen[k]=true count+=1 end return count end
        for round=1,40 do
         t[next(t)]=nil t['a'..round]=1 t['m1']=round%2==0 or nil t[round+1]=1
         local expected=0 for k in pairs(t) do expected+=1 end
         assert(size()==expected)
         local outer=0 for k in next,t do outer+=1 if(outer%50==1)size()\n end assert(outer==expected)
        end
        while next(t) do t[next(t)]=nil n+=1 end printh(n..' '..size()) function _draw() end";
    let printed = printed_in_every_way(code, 1);
    assert!(printed[0].ends_with(" 0") && printed[0].len() == 5, "{printed:?}");
}

#[test]
fn next_costs_the_same_for_any_size_of_table() {
    let cycles = |size| {
        let code = format!(
            "t={{}} for i=1,{size} do t['k'..i]=i end function _update() next(t) end flip()"
        );
        run(&code, 2, ways()[0].clone()).frames[1].0
    };
    assert_eq!([cycles(50), cycles(900)], [cycles(1); 2]);
}
