//! A scratch folder with a display of its own, and the program running on it.

use std::fmt::Debug;
use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use cairn8::palette::COLOURS;

use crate::support::Folder;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_cairn8");
const SCREEN_WIDTH: usize = 400;

/// Polls until `look` gives what is wanted. No test depends on how fast the machine is.
#[track_caller]
pub fn wait_until<T: Debug>(mut look: impl FnMut() -> T, is_wanted: impl Fn(&T) -> bool) -> T {
    let started = Instant::now();
    loop {
        let seen = look();
        if is_wanted(&seen) {
            return seen;
        }
        assert!(started.elapsed() < Duration::from_secs(40), "gave up at: {seen:?}");
        sleep(Duration::from_millis(20));
    }
}

/// Killed when dropped.
pub struct Process(pub Child);

impl Process {
    /// Waits for it to end.
    #[track_caller]
    pub fn status(&mut self) -> Option<i32> {
        wait_until(|| self.0.try_wait().unwrap(), Option::is_some).unwrap().code()
    }

    pub fn has_loaded_a_driver(&self) -> bool {
        fs::read_to_string(format!("/proc/{}/maps", self.0.id())).unwrap().contains("libvulkan_")
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

impl Folder {
    /// No download leaves the machine, and no sound reaches its speakers.
    pub fn isolated() -> Self {
        let folder = Self::new();
        folder.write("home/config.toml", "bbs = 'http://127.0.0.1:0'").write("alsa.conf", "");
        folder
    }

    /// Empty if there is no such file yet.
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    #[track_caller]
    pub fn expect(&self, file: &str, text: &str) -> String {
        wait_until(|| self.read(file), |all| all.contains(text))
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.path("")).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command
            .env("XDG_RUNTIME_DIR", self.path(""))
            .env("ALSA_CONFIG_PATH", self.path("alsa.conf"));
        command
    }

    /// What the program prints goes to the file `out`.
    pub fn player(&self, arguments: &str, errors: &str, has_driver: bool) -> Command {
        let file = |name| File::create(self.path(name)).unwrap();
        let mut command = self.command(PROGRAM);
        command.args(arguments.split(' ')).args(["--home", "home", "--scale", "2"]);
        command.stdin(Stdio::piped()).stdout(file("out")).stderr(file(errors));
        if !has_driver {
            let lists = ["VK_DRIVER_FILES", "VK_ICD_FILENAMES", "__EGL_VENDOR_LIBRARY_FILENAMES"];
            command.envs(lists.map(|list| (list, self.path("no driver"))));
        }
        command
    }
}

pub struct Desk {
    pub player: Option<Process>,
    _server: Process,
    display: String,
    window: String,
    pub files: Folder,
    pub has_driver: bool,
}

impl Desk {
    pub fn with_cart(code: &str) -> Self {
        let files = Folder::isolated();
        files.cart("game.p8", code);
        let options = format!(
            "-displayfd 1 -screen 0 {SCREEN_WIDTH}x300x24 -fbdir . -nolisten tcp -noreset -nocursor"
        );
        let mut server = files.command("Xvfb");
        server.args(options.split(' ')).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut server = Process(server.spawn().expect("Xvfb is installed"));
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self {
            player: None,
            _server: server,
            display: format!(":{number}"),
            window: String::new(),
            files,
            has_driver: true,
        }
    }

    /// Opens a window of 256x256. The program's output goes to the files `out` and `err`.
    pub fn start(&mut self, arguments: &str) {
        self.start_with_errors_to("err", arguments);
    }

    pub fn start_with_errors_to(&mut self, errors: &str, arguments: &str) {
        let mut command = self.files.player(arguments, errors, self.has_driver);
        self.player = Some(Process(command.env("DISPLAY", &self.display).spawn().unwrap()));
        let search =
            || (self.xdotool("search --onlyvisible --name cairn8"), self.files.read("err"));
        self.window = wait_until(search, |(window, _)| !window.is_empty()).0;
        self.on_window("windowfocus --sync", "");
    }

    pub fn xdotool(&self, arguments: &str) -> String {
        let mut command = self.files.command("xdotool");
        let output =
            command.env("DISPLAY", &self.display).args(arguments.split_whitespace()).output();
        String::from_utf8(output.expect("xdotool is installed").stdout).unwrap().trim().to_owned()
    }

    pub fn on_window(&self, command: &str, arguments: &str) -> String {
        self.xdotool(&format!("{command} {} {arguments}", self.window))
    }

    /// Taps a key, and waits for the picture to change.
    #[track_caller]
    pub fn press_for_change(&self, key: &str) {
        let picture = || self.frame_buffer();
        let before = picture();
        self.xdotool(&format!("key {key}"));
        wait_until(|| picture() != before, |changed| *changed);
    }

    /// Chooses the pause menu's entry that is this far from its end.
    #[track_caller]
    pub fn choose_from_end(&self, steps: usize) {
        self.press_for_change("Escape");
        (0..steps).for_each(|_| self.press_for_change("Up"));
        self.press_for_change("z");
    }

    pub fn type_line(&mut self, line: &str) {
        writeln!(self.player.as_ref().unwrap().0.stdin.as_ref().unwrap(), "{line}").unwrap();
    }

    /// The pixels of the XWD file that Xvfb draws in.
    fn frame_buffer(&self) -> Vec<u8> {
        let file = fs::read(self.files.path("Xvfb_screen0")).unwrap();
        file[file.len() - 4 * SCREEN_WIDTH * 300..].to_vec()
    }

    /// The palette's index of a pixel of the display, if it is in the palette.
    pub fn colour(&self, x: usize, y: usize) -> Option<usize> {
        let pixel = &self.frame_buffer()[4 * (y * SCREEN_WIDTH + x)..][..3];
        COLOURS.iter().position(|colour| colour.iter().rev().eq(pixel))
    }

    #[track_caller]
    pub fn expect_colour(&self, x: usize, y: usize, colour: usize) {
        wait_until(|| self.colour(x, y), |seen| *seen == Some(colour));
    }

    /// Waits for the program to end.
    #[track_caller]
    pub fn status(&mut self) -> Option<i32> {
        self.player.as_mut().unwrap().status()
    }

    #[track_caller]
    pub fn quit(&mut self) -> Option<i32> {
        self.xdotool("key ctrl+q");
        self.status()
    }
}
