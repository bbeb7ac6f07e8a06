//! Which closures assign to each local.

use crate::syntax::tree::{FunctionId, Program};

pub fn find(program: &Program) -> Vec<Vec<FunctionId>> {
    let mut writers = vec![Vec::new(); program.locals.len()];
    for (id, function) in program.functions.iter().enumerate() {
        function.body.walk(&mut |statement| {
            for local in statement.targets().iter().filter_map(|target| target.local()) {
                if program.locals[local].function != id && writers[local].last() != Some(&id) {
                    writers[local].push(id);
                }
            }
        });
    }
    writers
}
