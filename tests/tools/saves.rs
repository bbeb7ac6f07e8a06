//! Saved data is never lost.

use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use cairn8::storage::{FileHost, SavedData, Saves, open_cart};
use cairn8::{Console, Input, Options};

use crate::folder::{Folder, Run, fixture};

const SAVE: &str = "home/cdata/game.p8d.txt";

fn play(folder: &Folder, code: &str) -> Run {
    folder.cart("game.p8", code).run("run game.p8 --headless --frames 3 --home home")
}

/// Starts a cart that goes on for ever.
fn start(folder: &Folder, cart: &str) -> Child {
    let mut command = folder.command(&format!("run {cart} --headless --home home"));
    command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap()
}

fn wait_for_file(folder: &Folder, name: &str) {
    let exists = |_| {
        sleep(Duration::from_millis(10));
        folder.path(name).exists()
    };
    assert!((0..3000).any(exists), "{name} never came");
}

#[test]
fn cartdata_moves_both_ways_in_the_consoles_format() {
    let folder = Folder::new();
    play(&folder, "cartdata'game' dset(0,1.5) dset(9,-1) poke4(0x5efc,0xabcd.ef01)").expect(0, &[]);
    let stored = folder.read(SAVE);
    assert!(stored.as_bytes() == fixture("game.p8d.txt"), "{stored}");
    for text in [&stored, &format!("\u{feff}{}", stored.to_uppercase().replace('\n', " \r\n"))] {
        folder.write(SAVE, text);
        let run =
            play(&folder, "printh(cartdata'GAME') printh(dget(0)..dget(9)..tostr(dget(63),1))");
        assert_eq!((&*run.stdout, &*run.stderr), ("true\n1.5-10xabcd.ef01\n", ""));
    }
}

#[test]
fn data_is_saved_however_the_run_ends() {
    for (ending, status) in [("stop()", 0), ("extcmd'shutdown'", 0), ("x()", 1), ("::_::goto _", 0)]
    {
        let folder = Folder::new();
        play(&folder, &format!("cartdata'game' dset(0,7) {ending}")).expect(status, &[]);
        assert!(folder.read(SAVE).starts_with("00070000"), "{ending}");
    }
}

#[test]
fn cstore_writes_a_copy_that_later_runs_see() {
    let folder = Folder::new();
    let code = "printh(@0..' '..@1) poke(0,@0+1) cstore(0,0,1)";
    assert_eq!(play(&folder, code).stdout, "0 0\n");
    let original = folder.read("game.p8");
    assert_eq!(play(&folder, code).stdout, "1 0\n");
    assert_eq!(folder.read("game.p8"), original);
    // An edit to the cart shows, and so does what was stored.
    assert_eq!(play(&folder, &format!("{code}\n__gfx__\n0050")).stdout, "2 5\n");
}

#[test]
#[cfg(target_os = "linux")]
fn a_headless_run_without_a_home_leaves_the_players_data_alone() {
    let folder = Folder::new();
    let code = "cartdata'game' printh(dget(0)..@0) dset(0,dget(0)+1) poke(0,@0+1) cstore() printh(1,'log')";
    let run = |options: &str| {
        let mut command = folder.cart("game.p8", code).command(&format!("game.p8 {options}"));
        Run::of(command.env("XDG_DATA_HOME", folder.path("data"))).expect(0, &[]).stdout
    };
    let (own, none) = ("--headless --home data/cairn8", "--headless");
    assert_eq!([own, none, none, own].map(run), ["00\n", "00\n", "00\n", "11\n"]);
    assert_eq!(folder.read("data/cairn8/logs/log.p8l").lines().count(), 4);
}

#[test]
fn a_run_reads_each_file_once_so_that_its_frames_can_be_played_again() {
    let folder = Folder::new();
    let code =
        "function _update() reload(0,0,1,'data.p8') reload(1,0,1,'late.p8') poke(2,#ls()) end";
    folder.cart("game.p8", code).cart("data.p8", "__gfx__\n10");
    let path = folder.path("game.p8");
    let saves = Saves::in_memory(SavedData::new());
    let host = FileHost::new(saves.clone(), Some(&path), None);
    let cart = open_cart(&path, None).unwrap();
    let mut console = Console::new(cart, Box::new(host), Options::default()).unwrap();
    for _ in 0..2 {
        console.step(&Input::default()).unwrap();
        assert_eq!(console.ram()[..3], [1, 0, 2]);
        folder.cart("data.p8", "__gfx__\n20").cart("late.p8", "__gfx__\n30");
    }
    saves.forget_carts();
    console.step(&Input::default()).unwrap();
    assert_eq!(console.ram()[..3], [2, 3, 3]);
}

#[test]
fn printh_adds_to_a_file_or_overwrites_it_and_does_not_wait_for_the_end() {
    let folder = Folder::new();
    let code =
        "printh('❎','kept') printh(1,'new.txt') printh(2,'new.txt',true) printh(3,'new.txt')";
    for _ in 0..2 {
        play(&folder, code).expect(0, &["printh writes to"]);
    }
    assert_eq!(folder.read("home/logs/kept.p8l"), "❎\n❎\n");
    assert_eq!(folder.read("home/logs/new.txt"), "2\n3\n");
    let mut endless = start(folder.cart("a.p8", "printh(1,'early') ::_:: flip() goto _"), "a.p8");
    wait_for_file(&folder, "home/logs/early.p8l");
    endless.kill().and_then(|()| endless.wait()).unwrap();
}

#[test]
fn a_damaged_file_is_reported_and_kept() {
    let folder = Folder::new();
    folder.write(SAVE, "0001half a fi");
    let run = play(&folder, "printh(cartdata'game') dset(0,2)");
    run.expect(0, &["false", "game.p8d.txt: the file is damaged", "it is kept as"]);
    assert!(folder.read(SAVE).starts_with("00020000"));
    assert_eq!(
        folder.read(&format!("home/backup/{}", folder.list("home/backup")[0])),
        "0001half a fi"
    );
}

#[test]
fn the_game_plays_on_if_the_home_folder_takes_no_files() {
    let folder = Folder::new();
    folder.write("home", "a file, where a folder should be");
    let run =
        play(&folder, "cartdata'game' dset(0,2) cstore() printh('x','log') flip() printh(dget(0))");
    assert_eq!(run.expect(0, &["cannot save", "cannot printh"]).stdout, "2\n");
}

#[test]
fn two_instances_keep_each_others_data() {
    let folder = Folder::new();
    folder.cart("first.p8", "cartdata'game' ::_:: dset(0,1) dset(1,rnd()) flip() goto _");
    let mut first = start(&folder, "first.p8");
    wait_for_file(&folder, SAVE);
    play(&folder, "cartdata'game' dset(0,2)").expect(0, &[]);
    let notice = BufReader::new(first.stderr.take().unwrap()).lines().next();
    first.kill().and_then(|()| first.wait()).unwrap();
    assert!(notice.unwrap().unwrap().contains("it is kept as"));
    let backups = folder.list("home/backup").into_iter();
    assert!(
        backups
            .map(|name| folder.read(&format!("home/backup/{name}")))
            .any(|text| text.starts_with("0002"))
    );
}

#[test]
fn a_kill_leaves_a_whole_file() {
    const KILLS: usize = 100;
    const AT_ONCE: usize = 4;
    let mut random = fastrand::Rng::with_seed(1);
    let folders: [Folder; AT_ONCE] = std::array::from_fn(|_| Folder::new());
    let code = "cartdata'game' n=dget(0)+1 for i=0,63 do dset(i,n) end cstore()";
    let began = Instant::now();
    for folder in &folders {
        play(folder, code).expect(0, &[]);
    }
    let one_run = began.elapsed() / AT_ONCE as u32;
    // The cart is short and saves as it ends, so many of these kills come during a write.
    for _ in 0..KILLS / AT_ONCE {
        for mut child in folders.each_ref().map(|folder| start(folder, "game.p8")) {
            sleep(one_run.mul_f64(random.f64() / 2.0));
            child.kill().and_then(|()| child.wait()).unwrap();
        }
        for folder in &folders {
            let digits = folder.read(SAVE).replace('\n', "");
            assert_eq!(digits, digits[..8].repeat(64));
        }
    }
    for folder in &folders {
        assert_eq!(play(folder, code).expect(0, &[]).stderr, "");
    }
}
