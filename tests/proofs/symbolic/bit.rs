//! Boolean functions of the input variables, as reduced ordered binary decision diagrams (ROBDDs).
//!
//! A diagram tests the variables in a fixed order, has no redundant test, and shares equal
//! subgraphs. This form is canonical, so two functions agree on every input if and only if their
//! handles are equal.

extern crate std;

use std::cell::RefCell;
use std::ops::{BitAnd, BitOr, BitXor, Not};
use std::vec::Vec;
use std::{thread_local, vec};

use rustc_hash::FxHashMap;

/// A handle to a diagram in this thread's table. It is invalid on another thread.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Bit(u32);

/// The function that is `if_set` where `variable` is 1, and `if_clear` where it is 0.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Node {
    variable: u32,
    if_set: Bit,
    if_clear: Bit,
}

struct NodeTable {
    nodes: Vec<Node>,
    /// The handle of each node, so that no node is stored twice.
    unique_table: FxHashMap<Node, Bit>,
    /// The memoized results of `select`.
    computed_table: FxHashMap<[Bit; 3], Bit>,
}

thread_local! {
    static NODE_TABLE: RefCell<NodeTable> = RefCell::new(NodeTable::new());
}

impl Bit {
    pub const FALSE: Self = Self(0);
    pub const TRUE: Self = Self(1);

    pub fn from_bool(value: bool) -> Self {
        if value { Self::TRUE } else { Self::FALSE }
    }

    /// The function that equals input `variable`. Diagrams test the lowest-numbered variable first.
    pub fn from_variable(variable: u32) -> Self {
        let node = Node { variable, if_set: Self::TRUE, if_clear: Self::FALSE };
        NODE_TABLE.with_borrow_mut(|table| table.intern_node(node))
    }

    /// The ITE operator, `if self { then } else { otherwise }`. All other operations use it.
    pub fn select(self, then: Self, otherwise: Self) -> Self {
        self.select_terminal_case(then, otherwise).unwrap_or_else(|| {
            NODE_TABLE.with_borrow_mut(|table| table.select([self, then, otherwise]))
        })
    }

    /// Returns the result of `select` if it follows from the handles alone.
    fn select_terminal_case(self, then: Self, otherwise: Self) -> Option<Self> {
        match (self, then, otherwise) {
            (Self::TRUE, ..) => Some(then),
            (Self::FALSE, ..) => Some(otherwise),
            (_, Self::TRUE, Self::FALSE) => Some(self),
            _ => (then == otherwise).then_some(then),
        }
    }
}

impl NodeTable {
    fn new() -> Self {
        // A terminal node is ordered after every variable, and is its own cofactor.
        let create_terminal = |bit| Node { variable: u32::MAX, if_set: bit, if_clear: bit };
        let nodes = vec![create_terminal(Bit::FALSE), create_terminal(Bit::TRUE)];
        Self { nodes, unique_table: FxHashMap::default(), computed_table: FxHashMap::default() }
    }

    fn intern_node(&mut self, node: Node) -> Bit {
        if node.if_set == node.if_clear {
            return node.if_set;
        }
        *self.unique_table.entry(node).or_insert_with(|| {
            self.nodes.push(node);
            Bit(u32::try_from(self.nodes.len() - 1).unwrap())
        })
    }

    /// Computes ITE by Shannon expansion on the first variable of the operands.
    fn select(&mut self, operands: [Bit; 3]) -> Bit {
        let [condition, then, otherwise] = operands;
        if let Some(result) = condition.select_terminal_case(then, otherwise) {
            return result;
        }
        if let Some(&result) = self.computed_table.get(&operands) {
            return result;
        }
        let [a, b, c] = operands.map(|bit| self.nodes[bit.0 as usize].variable);
        let variable = a.min(b).min(c);
        let if_set = self.select(operands.map(|bit| self.get_cofactor(bit, variable, true)));
        let if_clear = self.select(operands.map(|bit| self.get_cofactor(bit, variable, false)));
        let result = self.intern_node(Node { variable, if_set, if_clear });
        self.computed_table.insert(operands, result);
        result
    }

    /// Returns `bit` with `variable` fixed to `value`. `bit` must not test an earlier variable.
    fn get_cofactor(&self, bit: Bit, variable: u32, value: bool) -> Bit {
        match self.nodes[bit.0 as usize] {
            node if node.variable != variable => bit,
            node if value => node.if_set,
            node => node.if_clear,
        }
    }
}

impl Not for Bit {
    type Output = Self;

    fn not(self) -> Self {
        self.select(Self::FALSE, Self::TRUE)
    }
}

impl BitAnd for Bit {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.select(other, Self::FALSE)
    }
}

impl BitOr for Bit {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.select(Self::TRUE, other)
    }
}

impl BitXor for Bit {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        if self == other { Self::FALSE } else { self.select(!other, other) }
    }
}
