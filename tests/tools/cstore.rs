//! What `cstore` saved follows its cart, and is never mixed with an edit.

use std::fs;

use crate::folder::{Folder, Run, fixture};

/// Prints how often it has run.
const COUNTER: &str =
    "-- counter\n-- by me\npoke(0x2000,@0x2000+1) cstore(0x2000,0x2000,1) printh(@0x2000)";

fn play(folder: &Folder, cart: &str) -> Run {
    folder.run(&format!("{cart} --headless --home home")).expect(0, &[])
}

/// The numbers that these carts print, one run after another.
fn counts(folder: &Folder, carts: &[&str]) -> Vec<u8> {
    carts.iter().map(|cart| play(folder, cart).stdout.trim().parse().unwrap()).collect()
}

fn rename(folder: &Folder, from: &str, to: &str) {
    fs::rename(folder.path(from), folder.path(to)).unwrap();
}

/// As a move to another disk does it: the new folder is another one to the file system.
fn copy_and_delete(folder: &Folder, from: &str, to: &str) {
    for name in folder.list(from) {
        folder.write(&format!("{to}/{name}"), folder.read(&format!("{from}/{name}")));
    }
    fs::remove_dir_all(folder.path(from)).unwrap();
}

fn copy_file(folder: &Folder, name: &str) -> String {
    format!("home/cstore/{}/{name}", folder.list("home/cstore")[0])
}

#[test]
fn it_follows_a_cart_that_is_moved_or_renamed() {
    for relocate in [rename, copy_and_delete] {
        let folder = Folder::new();
        folder.cart("a/game.p8", COUNTER).write("c/other.txt", "");
        let mut seen = counts(&folder, &["a/game.p8"]);
        for (from, to) in [("a", "b"), ("b", "a")] {
            relocate(&folder, from, to);
            seen.extend(counts(&folder, &[&format!("{to}/game.p8")]));
        }
        for (from, to) in [("a/game.p8", "c/game.p8"), ("c/game.p8", "c/new.p8")] {
            rename(&folder, from, to);
            seen.extend(counts(&folder, &[to]));
        }
        assert_eq!(seen, [1, 2, 3, 4, 5]);
    }
}

#[test]
fn a_level_that_one_cart_stores_for_another_moves_with_both() {
    for relocate in [rename, copy_and_delete] {
        let folder = Folder::new();
        folder.cart("a/editor.p8", "poke(0,7) cstore(0,0,1,'level.p8')");
        folder.cart("a/game.p8", "reload(0,0,1,'level.p8') printh(@0)");
        play(&folder, "a/editor.p8");
        relocate(&folder, "a", "b");
        assert_eq!(counts(&folder, &["b/game.p8"]), [7]);
    }
}

#[test]
fn different_games_with_one_file_name_stay_apart() {
    for relocate in [rename, copy_and_delete] {
        let folder = Folder::new();
        let game = |place: &str, title: &str| {
            folder.cart(&format!("{place}/game.p8"), "#include main.lua");
            folder.write(&format!("{place}/main.lua"), format!("-- {title}\n{COUNTER}"));
        };
        game("a", "one");
        game("b", "two");
        assert_eq!(counts(&folder, &["a/game.p8", "a/game.p8", "b/game.p8"]), [1, 2, 1]);
        // The two change places.
        for (from, to) in [("a", "c"), ("b", "a"), ("c", "b")] {
            relocate(&folder, from, to);
        }
        assert_eq!(counts(&folder, &["a/game.p8", "b/game.p8"]), [2, 3]);
        if knows_folders(&folder) {
            // A third comes where the first was, before that has run in its new place.
            relocate(&folder, "b", "c");
            game("b", "three");
            assert_eq!(counts(&folder, &["b/game.p8", "c/game.p8", "b/game.p8"]), [1, 4, 2]);
        }
        fs::remove_dir_all(folder.path("a")).unwrap();
        game("d", "four");
        assert_eq!(counts(&folder, &["d/game.p8"]), [1]);
    }
}

/// Whether the file system tells a folder from another of the same name.
fn knows_folders(folder: &Folder) -> bool {
    cfg!(unix) && fs::metadata(folder.path("")).unwrap().created().is_ok()
}

#[test]
fn a_second_copy_of_a_game_has_data_of_its_own() {
    let folder = Folder::new();
    folder.cart("a/game.p8", COUNTER).cart("b/game.p8", COUNTER);
    assert_eq!(counts(&folder, &["a/game.p8", "b/game.p8", "a/game.p8"]), [1, 1, 2]);
}

#[test]
fn it_outlasts_an_edit_of_the_code_and_a_new_release() {
    let folder = Folder::new();
    assert_eq!(counts(folder.cart("a/game.p8", COUNTER), &["a/game.p8"]), [1]);
    fs::remove_dir_all(folder.path("a")).unwrap();
    assert_eq!(counts(folder.cart("a/game.p8", &format!("{COUNTER} x=2")), &["a/game.p8"]), [2]);
    if knows_folders(&folder) {
        rename(&folder, "a", "b");
        assert_eq!(counts(folder.cart("b/game.p8", "printh(@0x2000)"), &["b/game.p8"]), [2]);
    }
}

#[test]
fn an_edited_range_is_left_out_whole_and_kept() {
    let folder = Folder::new();
    let code = "printh(@0..@1..@2..@0x2000) poke(0,1,2) poke(0x2000,3) cstore(0,0,2) cstore(0x2000,0x2000,1)";
    let with_sprites =
        |digits| play(folder.cart("game.p8", &format!("{code}\n__gfx__\n{digits}")), "game.p8");
    assert_eq!(with_sprites("00").stdout, "0000\n");
    let beside = with_sprites("000050");
    assert_eq!((&*beside.stdout, &*beside.stderr), ("1253\n", ""));

    let before = folder.read(&copy_file(&folder, "game.p8"));
    let within = with_sprites("009050").expect(0, &["game.p8 has been edited", "0x0000-0x0001"]);
    assert_eq!((&*within.stdout, within.stderr.lines().count()), ("0953\n", 1));
    assert_eq!(folder.read(within.stderr.trim().rsplit_once("kept as ").unwrap().1), before);
    let after = with_sprites("009050");
    assert_eq!((&*after.stdout, &*after.stderr), ("1253\n", ""));
}

#[test]
fn copies_of_version_1_open_also_after_a_move() {
    const CODE: &str = "poke(0,42) cstore()";
    let first_byte = |folder: &Folder, cart: &str| {
        play(folder, &format!("{cart} --frames 0 --dump-ram ram"));
        fs::read(folder.path("ram")).unwrap()[0]
    };
    for place in ["a", "b"] {
        let folder = Folder::new();
        play(folder.cart("a/game.p8", CODE), "a/game.p8");
        folder.write(&copy_file(&folder, "game.p8"), fixture("cstore-1.p8"));
        fs::remove_file(folder.path("home/cstore.json")).unwrap();
        rename(&folder, "a", place);
        assert_eq!(first_byte(folder.cart("other/game.p8", "x=1"), "other/game.p8"), 0);
        let cart = format!("{place}/game.p8");
        assert_eq!(first_byte(&folder, &cart), 42);
        // It does not tell which range was stored, so it holds for the section as a whole.
        assert_eq!(first_byte(folder.cart(&cart, "\n__map__\n05"), &cart), 42);
        assert_eq!(first_byte(folder.cart(&cart, "\n__gfx__\n0050"), &cart), 0);
        assert_eq!(folder.list("home/backup").len(), 1);
    }
}

#[test]
fn a_stored_copy_of_version_2_opens_through_an_index_of_version_1() {
    let folder = Folder::new();
    folder.write("home/cstore/old/game.p8", fixture("cstore-2.p8"));
    folder.write("home/cstore.json", fixture("cstore-index-1.json"));
    assert_eq!(counts(folder.cart("new/game.p8", COUNTER), &["new/game.p8"]), [2]);
}

#[test]
fn a_damaged_index_loses_nothing() {
    let folder = Folder::new();
    play(folder.cart("a/game.p8", COUNTER), "a/game.p8");
    rename(&folder, "a", "b");
    play(&folder, "b/game.p8");
    folder.write("home/cstore.json", "{\"version\":1,\"cop");
    assert_eq!(counts(&folder, &["b/game.p8", "b/game.p8"]), [3, 4]);
}
