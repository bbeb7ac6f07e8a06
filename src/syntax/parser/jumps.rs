//! Lua 5.2's rules for `goto`, labels and `break`.

use foldhash::HashMap;

use super::Parsed;
use crate::p8scii;
use crate::syntax::SyntaxError;
use crate::syntax::symbols::Symbol;
use crate::syntax::tree::{Block, Program, Statement, StatementKind};

pub fn check(program: &Program) -> Parsed<()> {
    for function in &program.functions {
        if let Some(jump) = jumps_out_of(program, &function.body, false)?.first() {
            return error(
                jump,
                match jump.kind {
                    StatementKind::Goto(label) => {
                        format!("undefined label '{}'", text(program, label))
                    }
                    _ => "no loop to break".into(),
                },
            );
        }
    }
    Ok(())
}

/// The `goto`s and `break`s that leave the block. The condition of a `repeat` sees its locals.
fn jumps_out_of<'a>(
    program: &Program,
    block: &'a Block,
    has_condition: bool,
) -> Parsed<Vec<&'a Statement>> {
    let mut labels = HashMap::default();
    for (position, statement) in block.statements.iter().enumerate() {
        if let StatementKind::Label(label) = statement.kind
            && labels.insert(label, position).is_some()
        {
            let message = format!("duplicate label '{}'", text(program, label));
            return error(statement, message);
        }
    }
    // A label with nothing but labels after it is outside the scope of the block's locals.
    let is_label = |statement: &&Statement| matches!(statement.kind, StatementKind::Label(_));
    let trailing = block.statements.iter().rev().take_while(is_label).count();
    let scope_end = block.statements.len() - if has_condition { 0 } else { trailing };

    let first_declared =
        |(at, statement): (usize, &Statement)| Some((at, *statement.declared().first()?));
    let locals: Vec<_> = block.statements.iter().enumerate().filter_map(first_declared).collect();

    let mut leaving = Vec::new();
    for (position, statement) in block.statements.iter().enumerate() {
        let next_local = locals.get(locals.partition_point(|&(at, _)| at < position));
        for jump in jumps_of(program, statement)? {
            let target = match jump.kind {
                StatementKind::Goto(label) => labels.get(&label).map(|&target| (label, target)),
                _ => None,
            };
            let Some((label, target)) = target else {
                leaving.push(jump);
                continue;
            };
            if let Some(&(_, local)) =
                next_local.filter(|&&(at, _)| at < target && target < scope_end)
            {
                let local = &program.locals[local];
                let (label, name) = (text(program, label), text(program, local.name));
                let message = format!("'goto {label}' jumps into the scope of local '{name}'");
                return error(jump, message);
            }
        }
    }
    Ok(leaving)
}

/// The jumps that leave the statement, which may be one itself.
fn jumps_of<'a>(program: &Program, statement: &'a Statement) -> Parsed<Vec<&'a Statement>> {
    if matches!(statement.kind, StatementKind::Goto(_) | StatementKind::Break) {
        return Ok(vec![statement]);
    }
    let (mut blocks, mut jumps) = (Vec::new(), Vec::new());
    statement.each_block(&mut |block| blocks.push(block));
    for block in blocks {
        let has_condition = matches!(statement.kind, StatementKind::Repeat { .. });
        jumps.extend(jumps_out_of(program, block, has_condition)?);
    }
    if statement.is_loop() {
        jumps.retain(|jump| !matches!(jump.kind, StatementKind::Break));
    }
    Ok(jumps)
}

fn text(program: &Program, name: Symbol) -> String {
    p8scii::to_unicode(program.symbols.text(name))
}

fn error<T>(statement: &Statement, message: String) -> Parsed<T> {
    Err(SyntaxError { line: statement.line, offset: statement.span.start as usize, message })
}

#[cfg(test)]
mod tests {
    use crate::syntax::parse_script;

    fn verdict(code: &str) -> String {
        parse_script(code.as_bytes(), &[]).map_or_else(|error| error.message, |_| "ok".into())
    }

    #[test]
    fn jumps_follow_the_rules_of_lua() {
        for (code, expected) in [
            ("::a:: do goto a end", "ok"),
            ("goto a local x ::a:: ::b::", "ok"),
            ("do ::a:: end do ::a:: end ::a::", "ok"),
            ("while x do if y then break end end", "ok"),
            ("goto a do ::a:: end", "undefined label 'a'"),
            ("::a:: f(function() goto a end)", "undefined label 'a'"),
            ("::a:: ::a::", "duplicate label 'a'"),
            ("goto a local x ::a:: f()", "'goto a' jumps into the scope of local 'x'"),
            ("repeat goto a local x ::a:: until x", "'goto a' jumps into the scope of local 'x'"),
            ("while x do f(function() break end) end", "no loop to break"),
        ] {
            assert_eq!(verdict(code), expected, "{code}");
        }
    }
}
