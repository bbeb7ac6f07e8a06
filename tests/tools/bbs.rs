//! Downloads, from a server of the test's own on the loopback interface.

use std::fs::File;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpListener;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant, SystemTime};

use cairn8::Cart;
use cairn8::cart::Format;
use cairn8::storage::{Bbs, open_cart};

use crate::folder::{Folder, Run};

fn picture(code: &str) -> Vec<u8> {
    Cart::from_code(code).to_bytes(Format::Picture).unwrap()
}

fn reply(status: &str, body: &[u8]) -> Vec<u8> {
    [format!("HTTP/1.1 {status}\r\nContent-Length: {}\r\n\r\n", body.len()).as_bytes(), body]
        .concat()
}

/// Gives each reply once, in order. The thread ends with the first line of each request.
fn serve(replies: Vec<Vec<u8>>) -> (String, JoinHandle<Vec<String>>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}", listener.local_addr().unwrap());
    let answer = move |reply: Vec<u8>| {
        let (mut stream, _) = listener.accept().unwrap();
        let lines = BufReader::new(&stream).lines().map(Result::unwrap);
        let request: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
        // The client hangs up on a reply that it refuses.
        let _ = stream.write_all(&reply).and_then(|()| stream.read(&mut [0]));
        request[0].clone()
    };
    (address, thread::spawn(move || replies.into_iter().map(answer).collect()))
}

fn bbs(folder: &Folder, address: Option<String>) -> Bbs {
    let mut bbs = Bbs::new(&folder.path("home"));
    bbs.address = address;
    bbs
}

fn code(bbs: &Bbs, id: &str) -> String {
    String::from_utf8(open_cart(&bbs.fetch(id).unwrap(), None).unwrap().code).unwrap()
}

#[test]
fn the_latest_is_asked_for_again_but_a_revision_only_once() {
    let folder = Folder::new();
    let carts = ["a=1", "a=2", "b=1"].map(|code| reply("200 OK", &picture(code)));
    let (address, server) = serve([&carts[..], &[reply("503 Busy", b"")]].concat());
    let online = bbs(&folder, Some(address));
    let codes = ["game", "Game", "game-0", "game-0", "game"].map(|id| code(&online, id));
    assert_eq!(codes, ["a=1", "a=2", "b=1", "b=1", "a=2"]);
    let requests = server.join().unwrap();
    assert_eq!(requests[2], "GET /bbs/get_cart.php?cat=7&lid=game-0 HTTP/1.1");
    assert_eq!(code(&bbs(&folder, None), "game"), "a=2");
}

#[test]
fn a_reply_that_is_no_cart_is_not_kept() {
    let good = picture("a=1");
    for (reply, cause) in [
        (reply("200 OK", b"<html>no such cart</html>"), "not a cart"),
        (reply("200 OK", b"__lua__\n#include secret.lua"), "not a cart"),
        (reply("200 OK", &good[..good.len() / 2]), "damaged PNG"),
        (reply("404 Not Found", &good), "404"),
        (reply("200 OK", &[good.clone(), vec![0; 1 << 20]].concat()), "limit"),
        (reply("200 OK", &good)[..200].to_vec(), "timeout"),
    ] {
        let folder = Folder::new();
        let mut bbs = bbs(&folder, Some(serve(vec![reply]).0));
        if cause == "timeout" {
            bbs.time_limit = Duration::from_millis(200);
        }
        let message = bbs.fetch("game").unwrap_err().to_string();
        assert!(message.contains(cause) && message.contains("game.p8.png"), "{message}");
        assert_eq!(folder.list("home/bbs"), [""; 0]);
    }
}

#[test]
fn an_id_is_checked_first() {
    let bbs = bbs(&Folder::new(), None);
    for id in ["", "../x", "a&cat=1", "a b", "é", &"a".repeat(65)] {
        assert!(bbs.fetch(id).unwrap_err().to_string().contains("is not a BBS ID"), "{id}");
    }
}

#[test]
fn a_headless_run_downloads_only_when_told_and_then_has_the_cache() {
    let folder = Folder::new();
    let carts =
        ["printh(stat(101)) load('#second-1',nil,'two')", "printh(stat(6)..' '..stat(101))"];
    let (address, server) = serve(carts.map(|code| reply("200 OK", &picture(code))).to_vec());
    folder.write("home/config.toml", format!("bbs = {address:?}"));
    let run = "run #first --headless --home home --config home/config.toml";
    folder.run(run).expect(2, &["needs --download", "first.p8.png"]);
    assert_eq!(folder.run(&format!("{run} --download")).stdout, "first\ntwo second-1\n");
    assert_eq!(server.join().unwrap().len(), 2);
    assert_eq!(folder.run(run).stdout, "first\ntwo second-1\n");
}

fn refusal(retry_after: &str) -> Vec<u8> {
    reply(&format!("429 Too Many Requests\r\nRetry-After: {retry_after}"), b"slow down")
}

fn run_with(folder: &Folder, cart: &str, replies: Vec<Vec<u8>>) -> (Run, Vec<String>) {
    let (address, server) = serve(replies);
    folder.write("home/config.toml", format!("bbs = {address:?}"));
    let run = folder.run(&format!("run {cart} --headless --home home --download"));
    let id = |request: &String| request.split(['=', ' ']).nth(3).unwrap().to_owned();
    (run, server.join().unwrap().iter().map(id).collect())
}

#[test]
fn a_refusal_is_waited_out() {
    let cart = reply("200 OK", &picture("printh'ran'"));
    let (began, past) = (Instant::now(), "Sun, 06 Nov 1994 08:49:37 GMT");
    let (run, _) = run_with(&Folder::new(), "#game", vec![refusal(past), refusal("1"), cart]);
    run.expect(0, &["ran", "waiting to download #game", "429", "1 s"]);
    assert!(began.elapsed() >= Duration::from_secs(1));
}

#[test]
fn a_refusal_that_cannot_be_waited_out_is_explained() {
    for (replies, text) in [
        (vec![refusal("3600")], "3600 s"),
        (vec![refusal("Fri, 01 Jan 2100 00:00:00 GMT")], "takes more in"),
        (vec![reply("429 Too Many Requests", b"")], "about a minute"),
        (vec![refusal("0"); 4], "0 s"),
    ] {
        run_with(&Folder::new(), "#game", replies).0.expect(2, &["too many requests", text]);
    }
}

#[test]
fn after_a_refusal_the_cache_serves_and_nothing_more_is_asked() {
    let folder = Folder::new();
    folder.write("home/bbs/game.p8.png", picture("printh'cached' load'#part'"));
    let (run, _) = run_with(&folder, "#game", vec![refusal("600")]);
    let texts =
        ["cached", "#game comes from the cache", "cannot download #part: the BBS has had too many"];
    run.expect(0, &texts);
}

#[test]
fn parts_come_from_the_cache_until_they_may_be_out_of_date() {
    let folder = Folder::new();
    folder.cart("local.p8", "load'#part'");
    let play = |cart: &str, codes: &[&str]| {
        let replies = codes.iter().map(|code| reply("200 OK", &picture(code))).collect();
        let (run, ids) = run_with(&folder, cart, replies);
        assert_eq!(run.stderr, "");
        format!("{} {}", ids.join(" "), run.stdout.trim())
    };
    let age = |name: &str, hours| {
        let file = File::options().write(true).open(folder.path("home/bbs").join(name)).unwrap();
        file.set_modified(SystemTime::now() - Duration::from_hours(hours)).unwrap();
    };
    assert_eq!(play("#game", &["load'#part'", "printh(1)"]), "game part 1");
    age("game.p8.png", 2);
    age("part.p8.png", 1);
    assert_eq!(play("#game", &["load'#part'"]), "game 1");
    assert_eq!(play("#game", &["x=2 load'#part'", "printh(2)"]), "game part 2");
    assert_eq!(play("local.p8", &[]), " 2");
    age("part.p8.png", 25);
    assert_eq!(play("local.p8", &["printh(3)"]), "part 3");
}
