//! Headless runs: their files, replays, the prompt and exit statuses.

use std::fs::{self, File};

use crate::folder::{Folder, fixture};

const COUNTER: &str = "cartdata'count' local n=dget(0)
function _update() n+=btn() dset(0,n) pset(rnd(128),n) end";

fn with_cart(code: &str) -> Folder {
    let folder = Folder::new();
    folder.cart("game.p8", code);
    folder
}

#[test]
fn it_writes_each_file_that_is_asked_for() {
    let folder = with_cart("function _draw() cls(8) poke(0x8000,42) end");
    let files = "--screenshot s.png --gif g.gif --wav w.wav --dump-ram r.bin --stats s.json";
    folder
        .run(&format!("game.p8 --headless --home h --frames 30 --scale 3 {files}"))
        .expect(0, &[]);
    let read = |name| fs::read(folder.path(name)).unwrap();
    assert_eq!(read("s.png")[16..20], 384u32.to_be_bytes());
    assert_eq!(read("g.gif")[6..8], 384u16.to_le_bytes());
    assert_eq!(read("w.wav").len(), 44 + 2 * 22_050);
    assert_eq!((read("r.bin").len(), read("r.bin")[0x8000]), (1 << 16, 42));
    assert!(folder.read("s.json").contains("\"frames\":30"));
}

#[test]
fn the_status_tells_the_carts_faults_from_the_users() {
    let folder = with_cart("function _update() if (t()>1) oops()\nend");
    folder.cart("stops.p8", "stop()").cart("broken.p8", "x=").write("bad.txt", "1,\nx");
    folder.write("bad.toml", "\nscale = 99");
    for (arguments, status, text) in [
        ("stops.p8", 0, ""),
        ("crates --frames 2", 0, ""),
        ("game.p8", 1, "game.p8:4"),
        ("broken.p8", 1, "syntax error"),
        ("missing.p8", 2, "missing.p8"),
        ("game.p8 --input bad.txt", 2, "bad.txt:2"),
        ("game.p8 --config bad.toml", 2, "bad.toml:2"),
        ("game.p8 --wav no/w.wav", 2, "cannot write no/w.wav"),
        ("game.p8 --resume", 2, "no earlier play"),
        ("#game", 2, "download"),
        (".", 2, "is a folder"),
    ] {
        folder.run(&format!("run {arguments} --headless --home h")).expect(status, &[text]);
    }
}

#[test]
fn a_replay_brings_its_seed_and_saved_data_and_leaves_the_players_alone() {
    let folder = with_cart(COUNTER);
    folder.write("in.txt", "1 2 0 4");
    for files in ["", " --record a.replay --dump-ram a.bin"] {
        let arguments =
            format!("game.p8 --headless --home h --input in.txt --seed 5 --frames 9{files}");
        folder.run(&arguments).expect(0, &[]);
    }
    folder.run("game.p8 --headless --home h --input a.replay --dump-ram b.bin").expect(0, &[]);
    assert!(fs::read(folder.path("a.bin")).unwrap() == fs::read(folder.path("b.bin")).unwrap());
    assert!(folder.read("h/cdata/count.p8d.txt").starts_with("000e0000"));

    folder.cart("game.p8", &COUNTER.replace("btn()", "btn()%4"));
    folder.run("game.p8 --headless --home h --input a.replay").expect(1, &["frame 4 is the first"]);
}

#[test]
fn a_mismatch_says_whether_the_cart_or_the_release_has_changed() {
    let folder = with_cart("load'part'");
    folder.cart("part.p8", "function _update() poke(0,btn()) end").write("keys", "0 1 1");
    folder.run("game.p8 --headless --input keys --record a.replay").expect(0, &[]);
    let release = format!("release {}", env!("CARGO_PKG_VERSION"));
    let recorded = folder.read("a.replay");
    let older = recorded.replace(&release, "release 0.0.9");
    let play =
        |replay: &str| folder.write("b.replay", replay).run("game.p8 --headless --input b.replay");
    let derailed = |replay: &str| replay.replace("\n2 1\n", "\n2 2\n");
    assert_eq!(play(&older).expect(0, &[]).stderr, "");
    play(&derailed(&older)).expect(1, &["cart is the same, but cairn8 has changed", "0.0.9"]);
    play(&derailed(&recorded)).expect(1, &["frame 2 ", "the replay may have been edited"]);
    folder.cart("part.p8", "function _update() end");
    play(&recorded).expect(1, &["The cart part, which it reads, has changed since"]);
    folder.cart("game.p8", "function _update() poke(0,9) end");
    play(&recorded).expect(1, &["The cart has changed since"]);
    play(&older).expect(1, &["The cart has changed, and so has cairn8"]);
    play("cairn8 replay 1\n1 0\nchecks 0000").expect(1, &["0.1.0", "does not tell"]);
}

#[test]
fn a_run_ends_with_its_input_and_a_recording_with_its_run() {
    let folder = with_cart("n=0 function _update() n+=1 printh(n) if (btn(5)) stop()\nend");
    let frames = |options: &str| {
        folder.run(&format!("game.p8 --headless {options}")).expect(0, &[]).stdout.lines().count()
    };
    for (input, options, expected) in [
        ("1,0,1", "", 3),
        ("", "", 0),
        ("1,0,1", " --frames 5", 5),
        ("1,0,1", " --frames 2", 2),
        ("0,32,0,0", "", 2),
        ("cairn8 replay 1\n4 0\nreset\n4 0", " --frames 3", 3),
    ] {
        folder.write("keys", input);
        assert_eq!(frames(&format!("--input keys --record r{options}")), expected, "{input}");
        let lines = folder.read("r");
        let counts = lines.lines().filter_map(|line| line.split(' ').next()?.parse::<usize>().ok());
        assert!(counts.sum::<usize>() == expected && !lines.contains("reset"), "{lines}");
        assert_eq!(frames("--input r"), expected, "{input}");
    }
}

#[test]
fn a_cart_that_pico8_would_refuse_is_warned_of_once() {
    // `x={}` is three tokens.
    let tokens = |count: usize| format!("x={{{}}}", "1,".repeat(count - 3));
    let folder = with_cart(&tokens(8192));
    let warnings =
        |cart: &str| folder.run(&format!("{cart} --headless --frames 9")).expect(0, &[]).stderr;
    assert_eq!(warnings("game.p8"), "");
    folder.cart("big.p8", &(tokens(8191) + " load'new'"));
    folder.write("new.p8", "pico-8 cartridge\nversion 44\n__lua__\nload'big'");
    let lines = warnings("big.p8");
    let [big, new] = lines.lines().collect::<Vec<_>>()[..] else { panic!("{lines}") };
    assert!(
        big.contains("big.p8 has 8193 tokens") && new.contains("new.p8 is from a newer"),
        "{lines}"
    );
}

#[test]
fn an_endless_run_ends_with_its_reader() {
    let folder = with_cart("function _update() printh(1) end");
    let mut command = folder.command("game.p8 --headless --home h");
    let mut child = command.stdout(std::process::Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    assert_eq!(child.wait().unwrap().code(), Some(130));
}

#[test]
fn a_replay_of_version_1_still_plays() {
    let folder = with_cart(COUNTER);
    folder.write("old.replay", fixture("counter.replay"));
    folder.run("game.p8 --headless --home h --input old.replay --dump-ram r.bin").expect(0, &[]);
    assert_eq!(fs::read(folder.path("r.bin")).unwrap()[0x5e02], 14);
}

#[test]
fn the_prompt_sees_locals_after_an_error() {
    let folder = with_cart("local n=41 function _update() oops() end");
    folder.write("lines", "n+=1\n\nn,n>1\nnope()\n");
    let mut command = folder.command("game.p8 --headless --home h --inspect");
    let output = command.stdin(File::open(folder.path("lines")).unwrap()).output().unwrap();
    assert_eq!((output.status.code(), &*output.stdout), (Some(1), &b"42\ttrue\n"[..]));
    assert!(String::from_utf8(output.stderr).unwrap().contains("nope"));
}

#[test]
fn each_line_that_overflows_is_named_once() {
    let folder = with_cart("x=30000\nfunction _update() y=x+x end");
    let run = folder.run("game.p8 --headless --home h --frames 9 --warn-overflow");
    assert_eq!(run.expect(0, &["game.p8:5"]).stderr.lines().count(), 1);
}

#[test]
fn a_carts_captures_go_to_the_home_folder() {
    let code = "extcmd'screen' extcmd'screen' extcmd('set_filename','../clip') extcmd'rec' extcmd'audio_rec'
    flip() flip() extcmd'video' extcmd'audio_end'";
    let folder = with_cart(code);
    folder.run("game.p8 --headless --home h").expect(0, &[]);
    assert_eq!(
        folder.list("h/captures"),
        ["___clip_0.gif", "___clip_0.wav", "game_0.png", "game_1.png"]
    );
}

#[cfg(all(target_os = "linux", feature = "player"))]
#[test]
fn with_no_display_the_message_gives_a_command_that_works() {
    let folder = Folder::new();
    folder.cart("my game.p8", "function _draw() end");
    let mut command = folder.command("my~game.p8 --home h");
    let output = command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    let message = String::from_utf8(output.stderr).unwrap();
    let mut shell = std::process::Command::new("sh");
    shell.current_dir(folder.path("")).args(["-c", message.lines().last().unwrap()]);
    assert!(shell.status().unwrap().success() && folder.path("screen.png").exists());
}

#[test]
fn completions_know_the_options() {
    Folder::new().run("completions bash").expect(0, &["--warn-overflow"]);
}

#[test]
#[cfg(unix)]
fn a_file_written_to_standard_output_joins_the_log_that_it_leads_to() {
    let folder = Folder::new();
    folder.cart("a.p8", "printh'hello'").write("log", "earlier\n");
    let log = File::options().append(true).open(folder.path("log")).unwrap();
    let mut command = folder.command("a.p8 --headless --home home --stats /dev/stdout");
    assert!(command.stdout(log).status().unwrap().success());
    assert!(folder.read("log").starts_with("earlier\nhello\n{"), "{}", folder.read("log"));
}
