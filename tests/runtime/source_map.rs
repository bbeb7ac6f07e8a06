//! The map from compiled code back to the cart.

use cairn8::{Cart, Console, Input, Options};

use crate::{all_ways, run};

#[test]
fn a_waiting_cart_shows_its_calls_and_the_variables_in_scope() {
    let code = "local top
        function outer(list)
         do local gone end
         foreach(list,function(item)
          local twice=item*2
          for i=1,2 do flip() end
          local later
         end)
        end
        outer{1}";
    for options in all_ways() {
        let mut console = Console::new(Cart::from_code(code), Box::new(()), options).unwrap();
        console.step(&Input::default()).unwrap();
        let calls: Vec<String> = (console.call_stack().iter())
            .map(|call| {
                format!("{}:{} {:?}", call.frame.function, call.frame.location.line, call.variables)
            })
            .collect();
        assert_eq!(
            calls,
            [
                r#"(anonymous):6 [("item", 4), ("twice", 5), ("i", 6)]"#,
                r#"outer:4 [("list", 2)]"#,
                r#"(top level):10 [("top", 1)]"#,
            ]
        );
    }
}

#[test]
fn an_error_in_a_long_line_shows_the_part_at_fault() {
    let filler = "x=1 ".repeat(200);
    let error =
        run(&format!("{filler}missing() {filler}"), 1, Options::default()).ending.unwrap_err();
    assert!(error.excerpt.len() < 200 && error.excerpt.contains("x=1 missing() x=1"), "{error}");
}
