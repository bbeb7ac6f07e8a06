//! Playing in a terminal.

use crate::desk::{PROGRAM, wait_until};
use crate::support::Folder;

const GREEN: &str = "48;2;0;135;81";
const RED: &str = "48;2;255;0;77";

struct Tmux(Folder);

impl Tmux {
    /// Runs the cart, then notes its status and whether the terminal's settings are as before.
    fn play(code: &str) -> Self {
        Self::play_with(code, "", "")
    }

    fn play_with(code: &str, redirection: &str, typed: &str) -> Self {
        let tmux = Self(Folder::isolated());
        tmux.0.cart("game.p8", code);
        let play =
            format!("sh -c 'echo $$ > pid; exec \"{PROGRAM}\" game.p8 --home home {redirection}'");
        let script = format!(
            "a=$(stty -g); read go; {play}; s=$?; [ $a = $(stty -g) ] && echo status $s; cat"
        );
        tmux.0.write("play.sh", &script);
        tmux.run("-u -f /dev/null new-session -d -x 130 -y 66 sh play.sh");
        tmux.run(&format!("send-keys -l \r{typed}"));
        tmux
    }

    fn run(&self, arguments: &str) -> String {
        let output =
            self.0.command("tmux").args(["-S", "socket"]).args(arguments.split(' ')).output();
        String::from_utf8(output.expect("tmux is installed").stdout).unwrap()
    }

    #[track_caller]
    fn expect(&self, text: &str) -> String {
        wait_until(|| self.run("capture-pane -p -e"), |screen| screen.contains(text))
    }

    #[track_caller]
    fn expect_restored(&self, status: u8) -> String {
        let screen = self.expect(&format!("status {status}"));
        assert_eq!(self.run("display -p #{alternate_on}#{cursor_flag}#{mouse_any_flag}"), "010\n");
        screen
    }
}

impl Drop for Tmux {
    fn drop(&mut self) {
        self.run("kill-server");
    }
}

#[test]
fn with_no_display_it_plays_in_half_blocks_and_holds_printh_until_the_end() {
    let tmux = Tmux::play(
        "c=3 function _draw() if (btnp(5)) c=8 printh'hit'\ncls(c) line(0,0,127,0,7) end",
    );
    tmux.expect(GREEN);
    tmux.run("send-keys x");
    tmux.expect(RED);
    assert!(!tmux.expect(&"▀".repeat(128)).contains("hit"));
    tmux.run("send-keys C-c");
    assert!(tmux.expect_restored(0).contains("hit"));
}

#[test]
fn releases_are_used_where_the_terminal_reports_them() {
    // tmux does not, so the test gives the answer and the keys of a terminal that does.
    let code = "n=0 function _draw() n+=btn(5) and 1 or 0 cls(n==0 and 1 or btn(5) and n>30 and 8 or 3) end";
    let tmux = Tmux::play_with(code, "", "\x1b[?0u");
    tmux.expect("48;2;29;43;83");
    tmux.run("send-keys -l \x1b[120u");
    tmux.expect(RED);
    tmux.run("send-keys -l \x1b[120;1:3u");
    tmux.expect(GREEN);
}

#[test]
fn a_signal_or_a_crash_leaves_the_terminal_as_it_was() {
    let tmux = Tmux::play("poke(0x5f2d,1) function _draw() cls(3) end");
    tmux.expect(GREEN);
    let kill = tmux.0.command("sh").args(["-c", "kill $(cat pid)"]).status();
    assert!(kill.unwrap().success());
    tmux.expect_restored(130);

    let tmux = Tmux::play("oops()");
    tmux.expect(RED);
    tmux.run("send-keys C-q");
    assert!(tmux.expect_restored(1).contains("To repeat this crash"));
}

#[test]
fn a_panic_leaves_the_terminal_as_it_was() {
    // The report that there is no sound cannot be written, which panics.
    Tmux::play_with("cls(3)", "--terminal 2>/dev/full", "").expect_restored(101);
}
