//! The LuaJIT state, with the prelude loaded.

use std::ffi::{CStr, c_int};
use std::rc::Rc;

use mlua::ffi::{self, lua_State};
use mlua::{LightUserData, Lua};

use super::arena::{self, Arena, Image};
use super::{heap, messages, values};
use crate::compiler::api::{FREE_SPLIT_LENGTH, OMITTED};
use crate::compiler::{FOREACH_STEP, PREFIX, names};
use crate::runtime::api::Value;
use crate::runtime::context::Context;
use crate::runtime::length::Layout;
use crate::runtime::{bindings, direct, entries};
use crate::syntax::tree::Arithmetic;

/// The bytecode that `build.rs` makes of these files in `prelude/`.
macro_rules! parts {
    ($($name:literal),*) => {
        [$(include_bytes!(concat!(env!("OUT_DIR"), "/", $name, ".luac"))),*]
    };
}

/// Each part takes the table that they share, and adds to it.
const BEFORE_WRAPPERS: [&[u8]; 7] =
    parts!("base", "collector", "threads", "stack", "numbers", "order", "length");
const AFTER_WRAPPERS: [&[u8]; 8] = parts!(
    "next",
    "constructors",
    "tables",
    "strings",
    "inspect",
    "machine",
    "commands",
    "objects"
);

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
    args: &'a [Argument<'a>],
}

/// What a command can be given.
#[derive(Clone, Copy)]
pub enum Argument<'a> {
    Flag(bool),
    /// It may be beyond PICO-8's numbers.
    Count(usize),
    Code(&'a [u8]),
    /// The name for the chunk at this index of [`Context::chunks`].
    ChunkName(usize),
    Values(&'a [Value]),
}

/// Why a coroutine has handed control back. The prelude knows these by their names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// `_init` is over, and the game loop starts at 30 or at 60 frames a second.
    Loop30,
    Loop60,
    /// The game loop has run a frame.
    Drawn,
    Flip,
    Slice,
    /// There is a request in the session.
    Request,
    /// A script waits for the answer to the values that come with this.
    Question,
    /// It has returned the values that come with this.
    Done,
    /// An error's message comes with this, and the context has its frames.
    Failed,
}

impl Stop {
    /// In the order of their discriminants.
    pub const ALL: [Self; 9] = {
        use Stop::*;
        [Loop30, Loop60, Drawn, Flip, Slice, Request, Question, Done, Failed]
    };
}

impl Vm {
    /// `key_order` picks the order in which `pairs` visits strings; 0 is alphabetical.
    pub fn new(jit: bool, key_order: u32) -> Option<Self> {
        let arena = Arena::new()?;
        // SAFETY: the arena outlives the state, which `drop` closes first, and the state outlives
        // `lua`. The arena has room for the libraries, so no call here can raise an error.
        unsafe {
            let state = ffi::lua_newstate(arena::reallocate, arena.user_data());
            (!state.is_null()).then_some(())?;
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
        args: &[Argument],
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
        for &argument in call.args {
            let push_bytes =
                |text: &[u8]| _ = ffi::lua_pushlstring(state, text.as_ptr().cast(), text.len());
            match argument {
                Argument::Flag(flag) => ffi::lua_pushboolean(state, flag.into()),
                Argument::Count(count) => ffi::lua_pushnumber(state, count as f64),
                Argument::Code(code) => push_bytes(code),
                Argument::ChunkName(number) => push_bytes(messages::chunk_name(number).as_bytes()),
                Argument::Values(values) => _ = values::push(state, values),
            }
        }
        ffi::lua_call(state, ffi::lua_gettop(state) - 3, ffi::LUA_MULTRET);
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
    let stops = Stop::ALL.map(|stop| (format!("{stop:?}"), stop as u8));
    shared.set("stops", lua.create_table_from(stops)?)?;
    shared.set("OMITTED", OMITTED)?;
    shared.set("FOREACH_STEP", FOREACH_STEP)?;
    shared.set("FREE_SPLIT_LENGTH", FREE_SPLIT_LENGTH)?;
    shared.set("LAYOUT_SIZE", size_of::<Layout>())?;
    shared.set("API_PREFIX", names::API)?;
    shared.set("SPILLS", [PREFIX, names::SPILLS].concat())?;
    shared.set("CART_CHUNK", messages::chunk_name(0))?;
    shared.set("PREFIX", PREFIX)?;
    shared.set("jit", jit)?;
    shared.set("key_order", key_order)?;
    for part in
        BEFORE_WRAPPERS.into_iter().chain([bindings::WRAPPERS.as_bytes()]).chain(AFTER_WRAPPERS)
    {
        let part = lua.load(part).set_name(format!("={PREFIX}prelude")).into_function()?;
        // SAFETY: the part is a live function, and is written in Lua.
        unsafe { heap::set_polymorphic(part.to_pointer().cast(), false) };
        part.call::<()>(&shared)?;
    }
    lua.globals().set("commands", shared.get::<mlua::Table>("commands")?)
}
