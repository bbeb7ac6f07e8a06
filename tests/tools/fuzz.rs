use crate::folder::{Folder, Run, fixture};

/// The frames bound the search, so that it is the same on every machine.
fn fuzz(folder: &Folder, arguments: &str) -> Run {
    folder.run(&format!("fuzz --jobs 1 --seed 1 --time 10m {arguments}"))
}

#[test]
fn a_bug_six_rooms_deep_is_found_where_plain_random_input_fails() {
    let folder = Folder::new();
    folder.write("vault.p8", fixture("vault.p8"));
    let crash = "vault.p8:26: runtime error: attempt to concatenate";
    let command = "cairn8 run vault.p8 --input crashes/vault_0.replay";
    let run = fuzz(&folder, "vault.p8 --frames 3000000 --fail-fast").expect(1, &[crash, command]);
    let (_, after) = run.stdout.split_once("1 crash in ").unwrap();
    let frames = after.split(' ').next().unwrap().replace(',', "");
    fuzz(&folder, &format!("vault.p8 --frames {frames} --unguided")).expect(0, &["0 crashes"]);
    folder.run(&format!("{} --headless --home home", &command[7..])).expect(1, &[crash]);
}

#[test]
fn each_distinct_crash_is_reported_once_with_only_the_input_that_it_needs() {
    let folder = Folder::new();
    folder.cart(
        "a.p8",
        "menuitem(2,'cheat',function() cheat() end)
         function _update()
          if (btn(2) and btn(5)) assert(false,'at '..t())
         end",
    );
    let run = fuzz(&folder, "a.p8 --frames 20000 --out found").expect(1, &["2 crashes"]);
    assert_eq!(run.stdout.matches("It happens in frame").count(), 2, "{run:?}");
    let replays =
        folder.list("found").into_iter().map(|name| folder.read(&format!("found/{name}")));
    let mut inputs: Vec<_> =
        replays.map(|text| text.lines().skip(5).collect::<Vec<_>>().join(",")).collect();
    inputs.sort();
    assert_eq!(inputs, ["1 0,menu 2 112,1 0", "1 36"]);
}

#[test]
fn a_crash_that_needs_an_order_of_pairs_is_found_and_repeats() {
    let folder = Folder::new();
    folder.cart("a.p8", "function _update() assert(next{a=1,b=2,c=3}=='a') end");
    folder.run("run a.p8 --headless --frames 9 --home home").expect(0, &[]);
    fuzz(&folder, "a.p8 --frames 20000").expect(1, &["in a certain order"]);
    folder
        .run("run a.p8 --headless --input crashes/a_0.replay --home home")
        .expect(1, &["assertion"]);
}

#[test]
fn the_mouse_and_the_keyboard_are_tried_if_the_cart_reads_them() {
    let folder = Folder::new();
    let code = "poke(0x5f2d,1) function _update()
                 if (stat(34)==1 and stat(32)>100) click()
                 if (stat(31)=='q') quit()
                end";
    fuzz(folder.cart("a.p8", code), "a.p8 --frames 50000").expect(1, &["'click'", "'quit'"]);
}

#[test]
fn carts_that_end_or_never_start_do_not_hold_up_the_others() {
    let folder = Folder::new();
    folder
        .cart("ends.p8", "cartdata'x' printh'chatter'")
        .cart("broken.p8", "if x")
        .cart("bad.p8", "x()");
    let run = fuzz(&folder, "ends.p8 broken.p8 bad.p8 --frames 300");
    let run =
        run.expect(1, &["ends.p8: 0 crashes", "broken.p8:4: syntax error", "bad.p8: 1 crash "]);
    assert!(!run.stdout.contains("chatter"));
    folder.run("fuzz ends.p8 --time 0.1").expect(0, &["0 crashes"]);
    fuzz(&folder, "ends.p8 absent.p8").expect(2, &["absent.p8"]);
}
