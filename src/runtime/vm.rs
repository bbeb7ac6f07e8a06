//! The LuaJIT state, with the prelude loaded.

use std::ffi::{CStr, c_int};
use std::rc::Rc;

use mlua::ffi::{self, lua_State};
use mlua::{LightUserData, Lua};

use super::api::Value;
use super::arena::{self, Arena, Image};
use super::context::Context;
use super::{bindings, direct, entries, values};
use crate::compiler::api::OMITTED;
use crate::compiler::lower::PREFIX;
use crate::syntax::tree::Arithmetic;

/// The bytecode that `build.rs` makes of these files in `prelude/`.
macro_rules! parts {
    ($($name:literal),*) => {
        [$(include_bytes!(concat!(env!("OUT_DIR"), "/", $name, ".luac"))),*]
    };
}

/// Each part takes the table that they share, and adds to it.
const BEFORE_WRAPPERS: [&[u8]; 4] = parts!("base", "threads", "numbers", "order");
const AFTER_WRAPPERS: [&[u8]; 6] =
    parts!("tables", "strings", "inspect", "machine", "commands", "objects");

/// Where the main thread's stack keeps two values for good.
const COMMANDS: c_int = 1;
const DISPATCH: c_int = 2;

pub struct Vm {
    state: *mut lua_State,
    arena: Arena,
    /// Tells this state's snapshots from another's.
    identity: Rc<()>,
}

pub struct Snapshot {
    image: Image,
    identity: Rc<()>,
}

impl Snapshot {
    pub fn size(&self) -> usize {
        self.image.size()
    }
}

struct Call<'a> {
    command: &'a CStr,
    args: &'a [Value],
}

impl Vm {
    /// `key_order` picks the order in which `pairs` visits strings; 0 is alphabetical.
    pub fn new(jit: bool, key_order: u32) -> Option<Self> {
        let arena = Arena::new()?;
        // SAFETY: the arena outlives the state, which `drop` closes first, and the state outlives
        // `lua`. The arena has room for the libraries, so no call here can raise an error.
        unsafe {
            let state = ffi::lua_newstate(arena::reallocate, arena.user_data());
            ffi::lua_gc(state, ffi::LUA_GCSTOP, 0);
            ffi::luaL_openlibs(state);
            load_prelude(Lua::get_or_init_from_ptr(state), jit, key_order)
                .expect("the prelude is valid");
            ffi::lua_settop(state, 0);
            ffi::lua_getglobal(state, c"commands".as_ptr());
            ffi::lua_pushcfunction(state, dispatch);
            Some(Self { state, arena, identity: Rc::new(()) })
        }
    }

    /// Runs one of the prelude's commands. It fails only if Lua runs out of memory.
    pub fn command(
        &mut self,
        context: &mut Context,
        command: &CStr,
        args: &[Value],
    ) -> Option<Vec<Value>> {
        let (state, call) = (self.state, Call { command, args });
        // SAFETY: a Lua stack always has room for three more values, and pushing these allocates
        // nothing. All else happens in a protected call, which ends before `call` is dropped.
        context.lend(|| unsafe {
            ffi::lua_pushvalue(state, DISPATCH);
            ffi::lua_pushvalue(state, COMMANDS);
            ffi::lua_pushlightuserdata(state, (&raw const call).cast_mut().cast());
            let status = ffi::lua_pcall(state, 2, ffi::LUA_MULTRET, 0);
            let results = values::read(state, DISPATCH + 1..=ffi::lua_gettop(state));
            ffi::lua_settop(state, DISPATCH);
            debug_assert!(
                matches!(status, ffi::LUA_OK | ffi::LUA_ERRMEM),
                "{:?}",
                results[0].to_text().escape_ascii().to_string()
            );
            (status == ffi::LUA_OK).then_some(results)
        })
    }

    pub fn save(&mut self) -> Snapshot {
        self.flush_traces();
        Snapshot { image: self.arena.save(), identity: self.identity.clone() }
    }

    pub fn restore(&mut self, snapshot: &Snapshot) {
        assert!(
            Rc::ptr_eq(&self.identity, &snapshot.identity),
            "the keyframe is another console's"
        );
        self.flush_traces();
        // SAFETY: the image is this arena's. No Lua code is running, mlua has made no handle since
        // the prelude was loaded, and neither state has machine code, which lies outside the arena.
        unsafe { self.arena.restore(&snapshot.image) };
    }

    fn flush_traces(&mut self) {
        const FLUSH_ENGINE: c_int = 0x200;
        unsafe extern "C" {
            fn luaJIT_setmode(state: *mut lua_State, index: c_int, mode: c_int) -> c_int;
        }
        // SAFETY: the state is live and idle, and a flush raises no error outside a finaliser.
        unsafe { luaJIT_setmode(self.state, 0, FLUSH_ENGINE) };
    }
}

impl Drop for Vm {
    fn drop(&mut self) {
        // SAFETY: the state is idle and is not used again. Its arena is dropped after this.
        unsafe { ffi::lua_close(self.state) };
    }
}

/// Takes the table of commands, and a pointer to a [`Call`].
unsafe extern "C-unwind" fn dispatch(state: *mut lua_State) -> c_int {
    // SAFETY: only `Vm::command` calls this, with those arguments and in a protected call.
    unsafe {
        let call = &*ffi::lua_touserdata(state, 2).cast::<Call>();
        ffi::lua_getfield(state, 1, call.command.as_ptr());
        ffi::lua_call(state, values::push(state, call.args), ffi::LUA_MULTRET);
        ffi::lua_gettop(state) - 2
    }
}

fn load_prelude(lua: &Lua, jit: bool, key_order: u32) -> mlua::Result<()> {
    let (exports, services) = (lua.create_table()?, lua.create_table()?);
    for &(name, c_type, address) in direct::EXPORTS {
        let export = lua.create_table_from([("type", c_type)])?;
        export.set("address", LightUserData(address.cast_mut()))?;
        exports.set(name, export)?;
    }
    for &(name, serve) in values::SERVICES {
        // SAFETY: the services keep to the rules of Lua's C API.
        services.set(name, unsafe { lua.create_c_function(serve) }?)?;
    }
    let shared = lua.create_table_from([("exports", exports), ("services", services)])?;
    shared.set(
        "operators",
        lua.create_table_from(Arithmetic::ALL.map(|op| (op.event(), op as u8)))?,
    )?;
    let entries = entries::ENTRIES.map(|address| LightUserData(address.cast_mut()));
    shared.set("entries", lua.create_table_from(entries.into_iter().enumerate())?)?;
    shared.set("OMITTED", OMITTED)?;
    shared.set("PREFIX", PREFIX)?;
    shared.set("jit", jit)?;
    shared.set("key_order", key_order)?;
    for part in
        BEFORE_WRAPPERS.into_iter().chain([bindings::WRAPPERS.as_bytes()]).chain(AFTER_WRAPPERS)
    {
        lua.load(part).set_name(format!("={PREFIX}prelude")).call::<()>(&shared)?;
    }
    lua.globals().set("commands", shared.get::<mlua::Table>("commands")?)
}
