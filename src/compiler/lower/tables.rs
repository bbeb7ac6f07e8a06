//! Table constructors and keys, made to behave as Lua 5.2's do.

use foldhash::HashSet;

use super::Lowering;
use super::output::{field, plain_name, quote};
use crate::compiler::flow::Kinds;
use crate::fixed::Fixed;
use crate::syntax::symbols::Symbol;
use crate::syntax::tree::{Expr, ExprKind, Field, Statement, StatementKind};

/// How many statements after a constructor are searched for more of its fields.
const FORESIGHT: usize = 48;

impl Lowering<'_> {
    pub(super) fn table(&mut self, constructor: &Expr, fields: &[Field]) -> String {
        let items = || fields.iter().filter(|field| field.key.is_none()).map(|field| &field.value);
        let is_open_ended = fields
            .last()
            .is_some_and(|last| last.key.is_none() && !self.gives_one_value(&last.value));
        if is_open_ended && items().count() == fields.len() && fields.len() < 100 {
            // LuaJIT would size the array differently, and so give another length when it has holes.
            let items: Vec<String> = items().map(|item| self.expr(item)).collect();
            return self.help("list", &items.join(","));
        }
        // So would its template of constants, which also goes in before any other field.
        let has_holes = items().any(|item| self.flow.kinds(item).may_be(Kinds::NIL));
        let may_overwrite = self.may_repeat_key(fields);
        let mut code = String::from("{");
        for name in self.foreseen_fields.remove(&constructor.id).unwrap_or_default() {
            code += &format!("[{}]=nil,", quote(self.program.symbols.text(name)));
        }
        for (index, Field { key, value }) in fields.iter().enumerate() {
            if let Some(key) = key {
                let name = self.constant_key(key).and_then(plain_name);
                code += &name.unwrap_or_else(|| format!("[{}]", self.stored_key(key)));
                code += "=";
            }
            let item = self.expr(value);
            let may_be_constant = !value.is_multiple()
                && !matches!(
                    value.kind,
                    ExprKind::Table(_) | ExprKind::Global { .. } | ExprKind::Index { .. }
                );
            code += &match key {
                _ if may_be_constant && (may_overwrite || (has_holes && key.is_none())) => {
                    format!("{} or {item}", self.output.helper("none"))
                }
                None if index + 1 == fields.len() && !is_open_ended => format!("({item})"),
                _ => item,
            };
            code += ",";
        }
        code + "}"
    }

    /// If the first statement makes a table and the next ones fill it, its constructor reserves
    /// those fields. Growing it one field at a time costs several times as much.
    pub(super) fn foresee_fields(&mut self, statements: &[Statement]) {
        let (name, value) = match &statements[0].kind {
            StatementKind::Local { names, values } if !values.is_empty() => {
                (Some(self.program.local_name(names[0])), &values[0])
            }
            StatementKind::Assign { targets, values } => {
                (self.program.variable_name(&targets[0]), &values[0])
            }
            _ => return,
        };
        let (Some(_), ExprKind::Table(fields)) = (name, &value.kind) else { return };
        // Items and computed keys are left alone, since a table's layout decides its length.
        let names = fields.iter().map(|field| field.key.as_ref()?.text());
        let Some(mut names) = names.collect::<Option<Vec<Symbol>>>() else { return };
        let own = names.len();
        for statement in statements[1..].iter().take(FORESIGHT) {
            let StatementKind::Assign { targets, .. } = &statement.kind else { continue };
            for target in targets {
                if let ExprKind::Index { table, key } = &target.kind
                    && self.program.variable_name(table) == name
                {
                    names.extend(key.text().filter(|key| !names.contains(key)));
                }
            }
        }
        self.foreseen_fields.insert(value.id, names.split_off(own));
    }

    fn may_repeat_key(&self, fields: &[Field]) -> bool {
        let (mut names, mut numbers, mut items) = (HashSet::default(), HashSet::default(), 0);
        !fields.iter().all(|field| match field.key.as_ref().map(|key| &key.kind) {
            Some(ExprKind::Text(name)) => names.insert(name),
            Some(ExprKind::Number(number)) => numbers.insert(*number),
            Some(_) => false,
            None => {
                items += 1;
                numbers.insert(Fixed::from_int(items))
            }
        })
    }

    fn constant_key(&self, key: &Expr) -> Option<&[u8]> {
        key.text().map(|name| self.program.symbols.text(name))
    }

    /// `pairs` visits objects in the order that they were first used as keys.
    pub(super) fn stored_key(&mut self, key: &Expr) -> String {
        let code = self.expr(key);
        if self.flow.kinds(key).may_be(Kinds::OBJECT) { self.help("key", &code) } else { code }
    }

    /// The `.name` or `[key]` after a table.
    pub(super) fn subscript(&mut self, key: &Expr, is_stored: bool) -> String {
        match self.constant_key(key) {
            Some(name) => field(name),
            None if is_stored => format!("[{}]", self.stored_key(key)),
            None => format!("[{}]", self.expr(key)),
        }
    }
}
