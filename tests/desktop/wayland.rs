//! The window under a headless sway, which has no X server.

use std::fs::{self, File};
use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;

use cairn8::palette::COLOURS;

use crate::desk::{Process, wait_until};
use crate::support::Folder;

const NOBODY: u32 = 65534;
/// Linux's codes for the places of keys.
const KEY_Z: u32 = 44;
const KEY_RIGHT: u32 = 106;

struct Sway {
    _keyboard: Option<Process>,
    _server: Process,
    /// Holds its sockets.
    runtime: Folder,
}

impl Sway {
    fn start() -> Self {
        let runtime = Folder::new();
        let config = "xwayland disable\ndefault_border none\noutput * mode 400x300\n";
        runtime.write("config", config);
        let mut server = runtime.command("sway");
        server.args(["--config", "config"]).stderr(File::create(runtime.path("log")).unwrap());
        server.envs([("WLR_BACKENDS", "headless"), ("WLR_RENDERER", "pixman")]);
        // sway is not for root to run.
        if runtime.path("").metadata().unwrap().uid() == 0 {
            chown(runtime.path(""), Some(NOBODY), Some(NOBODY)).unwrap();
            server.uid(NOBODY).gid(NOBODY);
        }
        let server = Process(server.spawn().expect("sway is installed"));
        let mut sway = Self { _keyboard: None, _server: server, runtime };
        wait_until(|| (sway.socket("sway-ipc"), sway.runtime.read("log")), |seen| seen.0.is_some());
        // A keyboard lasts as long as its wtype. This one is there before the window.
        sway._keyboard =
            Some(Process(sway.client("wtype").args(["-s", "600000"]).spawn().unwrap()));
        wait_until(|| sway.message("-t get_inputs"), |inputs| inputs.contains("keyboard"));
        sway
    }

    fn socket(&self, start: &str) -> Option<PathBuf> {
        let mut entries = fs::read_dir(self.runtime.path("")).unwrap().flatten();
        let entry = entries.find(|entry| entry.file_name().to_string_lossy().starts_with(start))?;
        Some(entry.path())
    }

    fn display(&self) -> PathBuf {
        self.socket("wayland-").unwrap().with_extension("")
    }

    fn client(&self, program: &str) -> Command {
        let mut command = self.runtime.command(program);
        command.env("WAYLAND_DISPLAY", self.display());
        command
    }

    fn message(&self, words: &str) -> String {
        let mut command = self.client("swaymsg");
        command.env("SWAYSOCK", self.socket("sway-ipc").unwrap()).args(words.split(' '));
        String::from_utf8(command.output().unwrap().stdout).unwrap()
    }

    /// wtype numbers keys as they are mentioned, so letting go of others first gives this its code.
    fn tap(&self, name: &str, code: u32) {
        let others = (1..code).flat_map(|other| ["-p".into(), format!("U{:x}", 0x4e00 + other)]);
        assert!(self.client("wtype").args(others).args(["-k", name]).status().unwrap().success());
    }

    #[track_caller]
    fn expect_colour(&self, x: usize, y: usize, colour: usize) {
        let area = format!("{x},{y} 1x1");
        let look = || self.client("grim").args(["-t", "ppm", "-g", &area, "-"]).output().unwrap();
        wait_until(look, |picture| picture.stdout.ends_with(&COLOURS[colour]));
    }
}

#[test]
fn a_cart_is_played_and_closing_its_window_writes_its_saved_data() {
    let (sway, files) = (Sway::start(), Folder::isolated());
    files.cart(
        "game.p8",
        "cartdata'w' function _update() if (btnp(4)) dset(0,dget(0)+1)
         if (btnp(1)) dset(0,dget(0)+2)
         cls(8+dget(0)) end",
    );
    for (has_driver, colour) in [(true, 8), (false, 11)] {
        let mut command = files.player("game.p8", "err", has_driver);
        let mut player = Process(command.env("WAYLAND_DISPLAY", sway.display()).spawn().unwrap());
        // The window fills the output, and the picture is 256 pixels wide in its middle.
        sway.expect_colour(72, 22, colour);
        sway.expect_colour(71, 22, 0);
        assert_eq!(player.has_loaded_a_driver(), has_driver);
        sway.tap("z", KEY_Z);
        sway.expect_colour(327, 277, colour + 1);
        sway.tap("Right", KEY_RIGHT);
        sway.expect_colour(327, 277, colour + 3);
        sway.message("kill");
        assert_eq!(player.status(), Some(0));
    }
    assert!(files.read("home/cdata/w.p8d.txt").starts_with("00060000"));
}
