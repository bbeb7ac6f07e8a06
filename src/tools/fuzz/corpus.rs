//! The plays that have reached something new, as a tree of moves, and the choice of one to go on from.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use fastrand::Rng;

use super::moves::Move;

/// The cart before its first frame.
pub const ROOT: usize = 0;

/// The group of the goals of code.
const CODE: usize = 0;

/// Beyond this, only new code counts as new. It keeps the corpus to some tens of MiB.
const MAX_GOALS: usize = 200_000;

/// How many goals are looked at to find one that plays seldom reach.
const CANDIDATES: usize = 200;

/// Something that a play can reach.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Feature {
    /// A stretch of code, and the order of magnitude of how often it ran in a frame.
    Code { counter: u32, magnitude: u8 },
    /// A sprite in a cell of a scene.
    Sprite { scene: u32, sprite: [i32; 3] },
}

impl Feature {
    fn scene(&self) -> Option<u32> {
        match self {
            Self::Code { .. } => None,
            Self::Sprite { scene, .. } => Some(*scene),
        }
    }
}

struct Node {
    parent: usize,
    moves: Vec<Move>,
    /// From the start of the cart.
    frames: u64,
}

struct Goal {
    /// A short play that reaches it.
    node: usize,
    /// How often it was reached or chosen.
    visits: u32,
}

pub struct Corpus {
    nodes: Vec<Node>,
    goals: Vec<Goal>,
    by_feature: HashMap<Feature, usize>,
    /// The goals of code, and those of each scene. A busy scene gets no more turns than a bare one.
    groups: Vec<Vec<usize>>,
    by_scene: HashMap<u32, usize>,
    /// The scenes from which no way to a new one has been found, by their groups.
    frontier: Vec<usize>,
}

/// Where a try starts.
#[derive(Clone, Copy)]
pub struct Choice {
    pub node: usize,
    group: usize,
}

impl Corpus {
    pub fn new() -> Self {
        Self {
            nodes: vec![Node { parent: ROOT, moves: Vec::new(), frames: 0 }],
            goals: Vec::new(),
            by_feature: HashMap::new(),
            groups: vec![Vec::new()],
            by_scene: HashMap::new(),
            frontier: Vec::new(),
        }
    }

    /// Takes in moves that were played from a choice, each with what it reached: code, and then the
    /// sprites of one scene.
    pub fn add(
        &mut self,
        Choice { mut node, mut group }: Choice,
        played: Vec<(Move, Vec<Feature>)>,
    ) {
        let (mut moves, mut frames) = (Vec::new(), self.nodes[node].frames);
        for (each, features) in played {
            frames += u64::from(each.frames);
            moves.push(each);
            group = self.enter(features.last().and_then(Feature::scene), group);
            let next = self.nodes.len();
            self.nodes.push(Node { parent: node, moves, frames });
            if features.into_iter().filter(|&feature| self.reach(feature, next)).count() > 0 {
                (node, moves) = (next, Vec::new());
            } else {
                moves = self.nodes.pop().map_or(Vec::new(), |unused| unused.moves);
            }
        }
    }

    /// Gives the group of the scene that a play has come to from that of another.
    fn enter(&mut self, scene: Option<u32>, from: usize) -> usize {
        let Some(scene) = scene.filter(|_| self.goals.len() < MAX_GOALS) else { return from };
        *self.by_scene.entry(scene).or_insert_with(|| {
            self.frontier.retain(|&group| group != from);
            self.frontier.push(self.groups.len());
            self.groups.push(Vec::new());
            self.groups.len() - 1
        })
    }

    /// Tells whether the node is the first, or by far the shortest, to reach the feature.
    fn reach(&mut self, feature: Feature, node: usize) -> bool {
        let is_full = self.goals.len() >= MAX_GOALS;
        match self.by_feature.entry(feature) {
            Entry::Occupied(known) => {
                let goal = &mut self.goals[*known.get()];
                goal.visits = goal.visits.saturating_add(1);
                let is_shorter = self.nodes[node].frames < self.nodes[goal.node].frames * 3 / 4;
                if is_shorter {
                    goal.node = node;
                }
                is_shorter
            }
            Entry::Vacant(_) if is_full && feature.scene().is_some() => false,
            Entry::Vacant(new) => {
                let group = feature.scene().map_or(CODE, |scene| self.by_scene[&scene]);
                self.groups[group].push(*new.insert(self.goals.len()));
                self.goals.push(Goal { node, visits: 0 });
                true
            }
        }
    }

    /// A node at the edge of what is known: mostly in a scene of the frontier, and at a goal that is
    /// seldom reached.
    pub fn choose(&mut self, random: &mut Rng) -> Choice {
        let newest = self.groups.len() - 1;
        let group = match random.u8(..16) {
            0 => CODE,
            1..3 => random.usize(..=newest),
            3..6 => newest.saturating_sub(random.u32(1..).trailing_zeros() as usize),
            _ => random.choice(&self.frontier).map_or(CODE, |group| *group),
        };
        let goals = &self.groups[group];
        let candidates = (0..random.usize(1..=CANDIDATES)).filter_map(|_| random.choice(goals));
        let Some(&rarest) = candidates.min_by_key(|&&goal| self.goals[goal].visits) else {
            return Choice { node: ROOT, group };
        };
        let goal = &mut self.goals[rarest];
        goal.visits = goal.visits.saturating_add(1);
        Choice { node: goal.node, group }
    }

    /// The nearest node on the way to `node` that `is_known`, or else the root, and the moves from there.
    pub fn way_to(&self, mut node: usize, is_known: impl Fn(usize) -> bool) -> (usize, Vec<Move>) {
        let mut moves = Vec::new();
        while node != ROOT && !is_known(node) {
            moves.extend(self.nodes[node].moves.iter().rev().cloned());
            node = self.nodes[node].parent;
        }
        moves.reverse();
        (node, moves)
    }
}
