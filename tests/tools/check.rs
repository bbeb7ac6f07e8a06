use serde_json::{Value, json};

use crate::folder::Folder;

#[test]
fn findings_name_the_included_file_and_only_errors_fail() {
    let folder = Folder::new();
    folder.cart("a.p8", "speed=1\n#include lib.lua").write("lib.lua", "\nprint(sped+❎)");
    let warning = "lib.lua:2: warning: 'sped' is read but never set (did you mean 'speed'?)";
    folder.run("check a.p8").expect(0, &[warning, "8 of 8192"]);
    folder.run("check a.p8 --strict").expect(1, &[warning]);
    for (code, error) in [
        ("\nx=(", "lib.lua:2: error:"),
        ("goto away", "lib.lua:1: error:"),
        ("\n\ndo ?1 end", "lib.lua:3: error: PICO-8 0.2.7 refuses code after"),
    ] {
        folder.write("lib.lua", code).run("check a.p8").expect(1, &[error]);
    }
}

#[test]
fn each_limit_is_checked() {
    let folder = Folder::new();
    let mut random = fastrand::Rng::with_seed(1);
    let noise: String = (0..30_000).map(|_| random.alphanumeric()).collect();
    folder.cart("a.p8", &"t()".repeat(4096)).run("check a.p8").expect(0, &["8192 of 8192"]);
    for (code, error) in [
        ("t()".repeat(4097), "2 tokens over"),
        (" ".repeat(65_537), "2 characters over"),
        (format!("--{noise}"), "compressed bytes over"),
    ] {
        folder.cart("a.p8", &code).run("check a.p8").expect(1, &[error]);
    }
}

#[test]
fn code_that_parses_but_is_too_deep_to_compile_gets_a_whole_message() {
    for (code, error) in [
        (format!("x={}t()", "$".repeat(150)), "expression too complex"),
        ("for i=1,x do ".repeat(60) + &"end ".repeat(60), "has more than 200 local variables"),
    ] {
        Folder::new().cart("a.p8", &code).run("check a.p8").expect(1, &[error]);
    }
}

#[test]
fn json_has_the_counts_and_is_escaped() {
    let folder = Folder::new();
    let run = folder.cart("a.p8", "x=\"\\q\"").run("check a.p8 --json").expect(1, &[]);
    let report: Value = serde_json::from_str(&run.stdout).unwrap();
    let error = json!({"file": "a.p8", "line": 4, "message": "invalid escape sequence '\\q'"});
    assert_eq!((&report["errors"][0], &report["characters"]), (&error, &json!(6)));
    assert!(report["tokens"].is_null() && report["compressed"].is_u64());
}
