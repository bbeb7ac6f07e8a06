//! What the recogniser makes of a function or a loop: a routine that Rust can run in its place.
//!
//! A routine only reads. It first loads everything that the cart's code could touch, and declines
//! if any of it is not as expected; the cart's own code then runs, and nothing has happened yet.

use crate::fixed::Fixed;
use crate::syntax::tree::{Arithmetic, FunctionId};

/// Holds one Lua value during a call.
pub type Register = u8;
/// A position in [`super::Catalogue::names`].
pub type Name = u8;
pub const MAX_NAMES: usize = 1 << Name::BITS;

/// Far more than any engine has. It keeps a cart of nothing but such functions quick to start.
pub const MAX_ROUTINES: usize = 100;
pub const MAX_ARGS: usize = 6;
/// The arguments are in the registers below this one.
pub const GLOBALS: Register = MAX_ARGS as Register;
/// A table with a copy of each top-level local that a routine reads.
pub const TOP_LEVEL: Register = GLOBALS + 1;
pub const FIRST_FREE: Register = TOP_LEVEL + 1;

pub const INDEX_EVENT: Name = 0;
pub const EQUAL_EVENT: Name = 1;

#[derive(Debug)]
pub struct Routine {
    pub args: usize,
    pub registers: usize,
    pub inputs: Inputs,
    /// The functions in the cart's variables. They seldom change, unlike methods.
    pub helpers: Functions,
    pub groups: Vec<Group>,
    pub task: Task,
    pub precheck: Option<Precheck>,
}

/// A search for one kind of object in the seeker's own hitbox.
#[derive(Debug)]
pub struct Precheck {
    /// An argument.
    pub seeker: Register,
    pub kind: Operand,
    /// For each axis, the argument that the hitbox is moved by.
    pub shifts: [Option<Register>; 2],
    /// As in a [`Group`] and its [`Probe`].
    pub class: usize,
    pub is_closed: bool,
    /// Those that the seeker must have.
    pub methods: Vec<Callee>,
    /// The cart's code touches the seeker's hitbox even if there is no object of the kind.
    pub always_measures: bool,
    /// What the routine gives if nothing is there.
    pub answer: Answer,
}

#[derive(Clone, Copy, Debug)]
pub enum Operand {
    Argument(Register),
    /// A key in the globals or the top-level locals.
    Variable((Register, Name)),
}

#[derive(Debug)]
pub enum Task {
    Answer(Inquiry),
    Move(Motion),
}

/// Fills registers, and checks that the cart's code would have gone the same way.
#[derive(Debug, Default)]
pub struct Inputs {
    /// The fields that can be read before any operation, which is most of them, table by table.
    pub reads: Vec<(Register, Vec<Read>)>,
    pub operations: Vec<(Register, Operation)>,
    /// Arguments and results of operations that must be numbers.
    pub numbers: Vec<Register>,
    pub methods: Functions,
    /// Tables that must be none of those that the motion writes to.
    pub bystanders: Vec<Register>,
}

/// Functions that must be in the tables in these registers.
#[derive(Debug, Default)]
pub struct Functions {
    pub own: Vec<(Register, Callee)>,
    pub api: Vec<(Register, Name)>,
}

#[derive(Clone, Copy, Debug)]
pub struct Read {
    pub into: Register,
    pub table: Register,
    pub name: Name,
    pub may_inherit: bool,
    pub is_number: bool,
}

/// A function of the cart's whose body has become part of a routine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Callee {
    pub name: Name,
    pub function: FunctionId,
    /// It must have been made for the table that it is found in.
    pub is_method: bool,
}

#[derive(Debug)]
pub enum Operation {
    Nil,
    Boolean(bool),
    Text(Name),
    Read(Read),
    Sum(Sum),
    Floor(Sum),
    Abs(Register),
    /// -1, 0 or 1.
    Sign(Register),
    Median(Box<[Sum; 3]>),
    Arithmetic(Arithmetic, Register, Register),
    Less(Register, Register),
    IsPositive(Register),
    Equal(Register, Register),
    Choose(Register, Register, Register),
}

/// A constant and whole multiples of numbers. Unused parts are multiples of 0, which spares a loop.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sum {
    pub constant: Fixed,
    pub registers: [Register; SUM_PARTS],
    pub factors: [i32; SUM_PARTS],
}

pub const SUM_PARTS: usize = 4;

#[derive(Debug)]
pub struct Inquiry {
    pub question: Question,
    /// What is left of it when no object is near, as is usual.
    pub when_alone: Question,
}

/// A value that depends on what lies around an object.
#[derive(Clone, Debug)]
pub enum Question {
    Fixed(Answer),
    Input(Register),
    Tiles(Box<TileScan>),
    /// The first member of a group that passes a test.
    Search(usize, Test),
    IsNil(Box<Question>),
    And(Box<[Question; 2]>),
    Or(Box<[Question; 2]>),
    If(Box<[Question; 3]>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// No value at all, which a cart can tell from nil.
    Nothing,
    Nil,
    False,
    True,
    /// The one at this position in the list, from 0.
    Object(u16),
    /// Any other value. It counts as true, but cannot be handed back.
    Other,
}

impl Answer {
    #[inline(always)]
    pub fn is_true(self) -> bool {
        !matches!(self, Self::Nothing | Self::Nil | Self::False)
    }
}

impl From<bool> for Answer {
    fn from(flag: bool) -> Self {
        if flag { Self::True } else { Self::False }
    }
}

/// Looks at the tiles in a rectangle.
#[derive(Clone, Debug)]
pub struct TileScan {
    /// The columns, and then the rows.
    pub ranges: [TileRange; 2],
    pub wanted: Wanted,
}

#[derive(Clone, Debug)]
pub enum Wanted {
    /// The answer is whether any tile has it.
    Flag(Sum),
    /// A 1 for each such tile. With none there the answer is false; else the cart's code decides.
    Listed(Box<[u8; 256]>),
}

#[derive(Clone, Debug)]
pub struct TileRange {
    pub first: TileEdge,
    pub last: TileEdge,
    /// Where the room starts on the map.
    pub origin: Sum,
}

/// The median of a pixel's tile and two limits.
#[derive(Clone, Debug)]
pub struct TileEdge {
    pub pixel: Sum,
    pub is_floored: bool,
    pub limits: [Sum; 2],
}

/// The objects that one or more of a routine's searches can find.
#[derive(Debug)]
pub struct Group {
    /// A position in [`super::Catalogue::classes`].
    pub class: usize,
    pub list: Register,
    /// What a [`Filter::Kind`] looks for.
    pub kind: Option<Register>,
    /// The rectangles that its members are tested against.
    pub probes: Vec<Probe>,
}

/// Which objects a search looks at, and what it reads of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Class {
    pub filter: Filter,
    pub hitbox: Name,
    pub spans: [Span; 2],
    /// Fields that count only as true or false.
    pub flags: Vec<Name>,
    pub methods: Vec<Callee>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Filter {
    /// Those with a given value in this field.
    Kind(Name),
    /// Those with any of these fields set.
    Flagged(Vec<Name>),
}

/// Along one axis: an object's position, and its hitbox's offset and size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    pub position: Name,
    pub offset: Name,
    pub size: Name,
    /// Added to the far edge. It is -1 where that edge is the last pixel inside.
    pub far_shift: Fixed,
}

/// A rectangle, by its edges along each axis.
#[derive(Debug, PartialEq, Eq)]
pub struct Probe {
    pub near: [Sum; 2],
    pub far: [Sum; 2],
    /// Equal edges overlap.
    pub is_closed: bool,
}

#[derive(Clone, Debug)]
pub enum Test {
    Fixed(bool),
    Input(Register),
    /// A position in [`Class::flags`].
    Flag(usize),
    Is(Register),
    /// A position in [`Group::probes`].
    Overlaps(usize),
    Not(Box<Test>),
    All(Vec<Test>),
}

/// Moves an object along one axis, or along one and then the other.
#[derive(Debug)]
pub struct Motion {
    /// Whether anything can stop the object. If not, there are no steps, and the routine declines.
    pub gate: Option<Register>,
    pub legs: Vec<Leg>,
    /// The tables that it writes to: the object, and up to two more.
    pub tables: Vec<Register>,
    /// The fields that it may change, by their values at the start.
    pub outputs: Vec<Register>,
    /// It stands for a loop only, and leaves the step that is blocked to the cart's code.
    pub hands_back: bool,
}

/// A position in [`Motion::outputs`].
pub type Output = usize;
/// A position, a remainder and a speed, for each axis.
pub const MAX_OUTPUTS: usize = 6;

#[derive(Debug)]
pub struct Leg {
    /// What is stored before the first step.
    pub stores: Vec<(Output, Sum)>,
    pub position: Output,
    /// Holds the position as it changes.
    pub moving: Register,
    /// The bounds of the loop that counts the steps.
    pub bounds: [Sum; 2],
    pub step: Sum,
    pub is_blocked: Inquiry,
    /// What a blocked step sets to 0.
    pub stops: Vec<Output>,
}
