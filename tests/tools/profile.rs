use crate::folder::{Folder, xml_texts};

const CART: &str = "\
function spin(n)
 for i=1,n do x=i*i end
end
function _init() spin(30000) end
function _update()
 spin(1000)
 if (btn(0)) stutter()
end
function stutter() for i=1,4 do for j=1,15000 do y=j*j end end end";

/// The numbers in the first line that has this text.
fn figures(report: &str, text: &str) -> Vec<f64> {
    let line =
        report.lines().find(|line| line.contains(text)).unwrap_or_else(|| panic!("{report}"));
    line.split([' ', '%']).filter_map(|word| word.parse().ok()).collect()
}

#[test]
fn costs_go_to_their_functions_lines_and_frames() {
    let folder = Folder::new();
    folder.cart("a.p8", CART).write("input", "0 0 0 0 0 0 1 0 0 0");
    let run =
        folder.run("profile a.p8 --input input").expect(0, &["10 frames", "1 frames over 100%"]);
    let report = &run.stdout;
    let [spin, update] = ["spin (a.p8:4)", "_update (a.p8:8)"].map(|name| figures(report, name));
    let (mean, start_up) = (figures(report, "mean")[0], figures(report, "start-up")[0]);
    assert!((start_up / spin[0] - 30.0).abs() < 2.0, "{report}");
    assert!(update[0] < 0.1 && (update[1] - mean).abs() < 0.2, "{report}");
    assert_eq!(figures(report, "a.p8:5 ")[0], spin[0], "{report}");
    assert_eq!(figures(report, "%, spin")[1], 7.0, "{report}");
    let in_start_up = figures(report.split_once("and _init").unwrap().1, "spin (")[0];
    assert!((in_start_up - start_up).abs() < 1.0, "{report}");
}

#[test]
fn the_flame_graph_is_xml_whatever_the_names() {
    let folder = Folder::new();
    folder.cart("a&b'.p8", CART).run("profile a&b'.p8 --frames 3 --svg a.svg").expect(0, &[]);
    let texts = xml_texts(&folder.read("a.svg"));
    assert!(texts.contains("spin (a&b'.p8:4): 99."), "{texts}");
}

#[test]
fn a_crash_and_too_much_memory_are_reported_with_the_profile() {
    let folder = Folder::new();
    let code = "big={} for i=1,30000 do big[i]={i} end function _update() if (t()>1) x() end";
    folder.cart("a.p8", code).run("profile a.p8").expect(1, &["mean", "2 MiB", "global 'x'"]);
}

#[test]
fn recursion_is_folded_and_keeps_its_totals() {
    let folder = Folder::new();
    let code = "function grow(n) if n>0 then left(n-1) right(n-1) end end
function left(n) grow(n) end
function right(n) grow(n) end
function _update() grow(12) end";
    let report =
        folder.cart("a.p8", code).run("profile a.p8 --frames 2 --svg a.svg").expect(0, &[]).stdout;
    let [grow, left, right] = ["grow (", "left (", "right ("].map(|name| figures(&report, name));
    assert!((grow[0] + left[0] + right[0] - grow[1]).abs() < 0.2, "{report}");
    // All but the calls down the far edge of the tree have `left` somewhere above them.
    assert!(left[0] == right[0] && left[1] > 0.99 * grow[1], "{report}");
    assert!(folder.read("a.svg").matches("<rect").count() < 30 && !report.contains("too many"));
}

#[test]
fn too_many_chains_of_calls_are_abridged() {
    let folder = Folder::new();
    let level = |n: usize| {
        let next = n + 1;
        format!("function a{n}() a{next}() b{next}() end function b{n}() a{next}() b{next}() end\n")
    };
    let levels: String = (0..16).map(level).collect();
    let code = format!(
        "function a16() x=1 end function b16() x=1 end\n{levels}function _update() a0() end"
    );
    let run = folder.cart("a.p8", &code).run("profile a.p8 --frames 1 --top 99");
    let report = run.expect(0, &["too many chains"]).stdout;
    assert_eq!(figures(&report, "a16 (")[0], figures(&report, "b16 (")[0], "{report}");
    assert!(
        (figures(&report, "_update (")[1] - figures(&report, "mean")[0]).abs() < 0.2,
        "{report}"
    );
}
