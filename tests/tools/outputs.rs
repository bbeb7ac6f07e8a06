//! No output replaces a user's work.

use std::fs;

use crate::folder::Folder;

/// Each takes the name of a file to write.
const COMMANDS: [&str; 9] = [
    "game.p8 --headless --input keys --record",
    "game.p8 --headless --input keys --screenshot",
    "game.p8 --headless --input keys --gif",
    "game.p8 --headless --input keys --wav",
    "game.p8 --headless --input keys --dump-ram",
    "game.p8 --headless --input keys --stats",
    "profile game.p8 --input keys --svg",
    "test game.p8 --verbose --junit",
    "test game.p8 --verbose --lcov",
];

fn project() -> Folder {
    let folder = Folder::new();
    folder.cart("game.p8", "#include levels.txt\nprinth'ran' function _update() end");
    folder.write("levels.txt", "levels=1").write("keys", "1,2").write("tools/unused.LUA", "x=1");
    folder
        .write("game.test.lua", "#include helper\ntest('ran',function() end)")
        .write("helper", "");
    folder.cart("other.p8", "x=1").cart("cart.bak", "x=1").write("broken.p8.png", "not a picture");
    for name in ["OTHER.PNG", "other.rom"] {
        folder.run(&format!("convert other.p8 {name}")).expect(0, &[]);
    }
    folder
}

#[track_caller]
fn assert_refused(folder: &Folder, command: &str, name: &str) {
    let before = fs::read(folder.path(name)).ok();
    let run = folder.run(&format!("{command} {name}")).expect(2, &["cannot write", name]);
    assert_eq!(run.stdout, "", "{command} {name}");
    assert!(fs::read(folder.path(name)).ok() == before, "{command} {name}");
}

#[test]
fn no_option_replaces_a_cart_or_a_source_file() {
    let folder = project();
    let mut names = vec!["game.p8", "tools/../game.p8", "GAME.P8", "levels.txt", "Levels.TXT"];
    names.extend(["game.test.lua", "tools/unused.LUA", "other.p8", "cart.bak", "broken.p8.png"]);
    names.extend(["OTHER.PNG", "other.rom", "hard", "tools", "absent/file", "keys/file"]);
    fs::hard_link(folder.path("levels.txt"), folder.path("hard")).unwrap();
    #[cfg(unix)]
    for (link, target) in [("to-cart", "other.p8"), ("to-source", "tools/unused.LUA")] {
        std::os::unix::fs::symlink(target, folder.path(link)).unwrap();
        names.push(link);
    }
    for command in COMMANDS {
        let input = if command.starts_with("test") { "helper" } else { "keys" };
        names.iter().chain([&input]).for_each(|name| assert_refused(&folder, command, name));
    }
    assert_refused(&folder, "--headless --frames 1 --record", "game.p8");
    assert_refused(&folder, "fuzz game.p8 --out", "game.p8");
}

#[test]
fn a_report_does_not_replace_a_file_that_a_test_reads() {
    let folder = project();
    folder.write("game.test.lua", "test('plays',function() play_replay'keys' end)");
    folder.run("test game.p8 --junit keys").expect(2, &["cannot write keys"]);
    assert_eq!(folder.read("keys"), "1,2");
}

#[test]
fn an_earlier_output_is_replaced() {
    let folder = project();
    for command in COMMANDS.iter().chain(&COMMANDS) {
        let before = fs::read(folder.path("out")).ok();
        folder.run(&format!("{command} out")).expect(0, &[]);
        assert!(fs::read(folder.path("out")).ok() != before, "{command}");
    }
    for _ in 0..2 {
        folder.run("game.p8 --headless --frames 1 --screenshot game.p8.png").expect(0, &[]);
    }
}

#[test]
fn two_outputs_do_not_share_a_file() {
    let folder = project();
    assert_refused(&folder, "game.p8 --headless --frames 1 --record ./out --stats", "out");
    assert_refused(&folder, "test game.p8 --junit out --lcov", "out");
    #[cfg(unix)]
    folder.run("game.p8 --headless --frames 1 --stats /dev/null --wav /dev/null").expect(0, &[]);
}

#[test]
fn convert_does_not_flatten_a_cart_onto_its_own_sources() {
    let folder = project();
    folder.cart("main.p8", "#include other.p8");
    for name in ["main.p8", "other.p8"] {
        assert_refused(&folder, "convert --force main.p8", name);
    }
}
