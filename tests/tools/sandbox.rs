//! A cart reads only its own folder tree, writes only under the home folder, and its text stays text.

use crate::folder::{Folder, Run};

/// `game` is the cart's folder; `outside` has a cart and a Lua file that it must not reach.
fn world() -> Folder {
    let folder = Folder::new();
    for place in ["outside", "game/inside", "game-too"] {
        folder.write(&format!("{place}/data.lua"), "printh'reached'");
        folder.write(&format!("{place}/data.p8"), "__lua__\nprinth'reached'\n__gfx__\n77");
    }
    #[cfg(unix)]
    for (link, target) in [("out", "../outside"), ("in", "inside"), ("broken", "../absent")] {
        std::os::unix::fs::symlink(target, folder.path("game").join(link)).unwrap();
    }
    folder
}

fn ways_out(folder: &Folder) -> Vec<String> {
    let absolute = folder.path("outside").to_string_lossy().replace('\\', "/");
    let mut ways = vec!["../outside", "inside/../../outside", "../game-too", &absolute];
    if cfg!(unix) {
        ways.extend(["out", "OUT", "in/../out", "broken"]);
    }
    ways.into_iter().map(str::to_owned).collect()
}

fn play(folder: &Folder, code: &str) -> Run {
    folder.cart("game/game.p8", code).run("run game/game.p8 --headless --frames 3 --home home")
}

#[test]
fn includes_stay_in_the_tree() {
    let folder = world();
    for way in ways_out(&folder).into_iter().chain(["..\\outside".to_owned()]) {
        play(&folder, &format!("#include {way}/data.lua"))
            .expect(2, &["outside the cart's folder"]);
    }
    for way in ["inside", "INSIDE", "./inside/../inside", "../game/inside"] {
        play(&folder, &format!("#include {way}\\data.lua")).expect(0, &["reached"]);
    }
    folder.cart("game/game.p8", "#include ../outside/data.lua");
    folder.run("run game/game.p8 --headless --include-root outside").expect(0, &["reached"]);
}

#[test]
fn other_carts_are_read_only_in_the_tree() {
    let folder = world();
    let code = |way: &str| {
        format!("reload(0,0,1,'{way}/data.p8') printh(@0..type(ls'{way}')) load'{way}/data.p8'")
    };
    for way in ways_out(&folder) {
        let run = play(&folder, &code(&way)).expect(0, &["outside the cart's folder"]);
        assert_eq!(run.stdout, "0nil\n", "{way}");
    }
    assert_eq!(play(&folder, &code("inside")).stdout, "119table\nreached\n");
}

#[test]
fn files_are_written_only_under_the_home_folder() {
    let folder = world();
    let watched = || {
        let names =
            ["", "outside", "game", "game/inside", "game-too"].map(|name| folder.list(name));
        (names, ["outside/data.p8", "game/inside/data.p8"].map(|name| folder.read(name)))
    };
    play(&folder, "cstore()").expect(0, &[]);
    let before = watched();
    for way in
        ways_out(&folder).into_iter().chain(["inside", "../..", "../../outside"].map(String::from))
    {
        let code = format!(
            "cstore(0,0,1,'{way}/data.p8') cstore(0,0,1,'{way}/new.p8')
             printh('x','{way}/new.txt') printh('x','{way}/new',true,true)
             extcmd('set_filename','{way}/new') extcmd('screen',1,1) flip()
             cartdata'{way}/new'"
        );
        play(&folder, &code).expect(1, &["an id is up to 64"]);
        assert_eq!(watched(), before, "{way}");
    }
    assert!(folder.list("home/logs").contains(&"inside%2fnew.txt".to_owned()));
}

#[cfg(unix)]
#[test]
fn a_link_in_the_home_folder_is_not_written_through() {
    let folder = world();
    for (place, link) in [("home/logs", "log.txt"), ("home/cdata", "id.p8d.txt")] {
        std::fs::create_dir_all(folder.path(place)).unwrap();
        std::os::unix::fs::symlink("../../outside/data.lua", folder.path(place).join(link))
            .unwrap();
    }
    play(&folder, "printh('x','log.txt',true) cartdata'id' dset(0,1)")
        .expect(0, &["not an ordinary"]);
    assert_eq!(folder.read("outside/data.lua"), "printh'reached'");
}

#[test]
fn a_run_has_a_quota_of_files_and_logs_do_not_use_up_that_of_saves() {
    let folder = Folder::new();
    folder.cart("a.p8", "for i=1,300 do printh(i,'log'..i) end cartdata'id' dset(0,1)");
    folder.run("run a.p8 --headless --home home").expect(0, &["at most 256 files"]);
    assert_eq!(folder.list("home/logs").len(), 256);
    assert_eq!(folder.list("home/cdata"), ["id.p8d.txt"]);
}

#[test]
fn no_control_character_reaches_the_terminal() {
    let folder = world();
    let all = "s='\\27[2j' for i=255,0,-1 do s..=chr(i) poke(i,i) end ";
    for (code, status) in [
        (format!("{all} printh(s) serial(0x805,0,256) poke(0,0xc2,0x9b) serial(0x805,0,2)"), 0),
        (format!("{all} load(s) reload(0,0,1,s) printh(s,sub(s,1,20)) stop(s)"), 0),
        (format!("{all} extcmd('set_title',s) assert(false,s)"), 1),
        ("t={} t['\\27[2j']() -- \x1b[2J \x07".to_owned(), 1),
        ("x=\x1b[2J".to_owned(), 1),
        ("#include \x1b[2J\u{9b}.lua".to_owned(), 2),
        ("__gfx__\n\x1b".to_owned(), 2),
    ] {
        let run = play(&folder, &code).expect(status, &[]);
        run.expect_plain_text();
    }
}
