//! Breadth-first search from both ends (Pohl, 1969).

use std::hash::Hash;

use super::tree::{Id, Tree};
use super::Path;

/// A path of the fewest moves from `start` to `goal`, or `None` if there is none.
///
/// # Preconditions
/// Every move costs the same. `backwards(b)` gives `a` exactly when `forwards(a)` gives `b`. There
/// is a path, or else one end reaches finitely many states.
///
/// # Cost
/// With b moves from a state and a path of d, about 2 b^(d/2) states are stored, in place of b^d.
///
/// ```
/// use search_core::search::two_ended;
///
/// let halved = |n: u32| (n % 2 == 0).then(|| n / 2);
/// let backwards = |&n: &u32| n.checked_sub(1).into_iter().chain(halved(n));
/// let path = two_ended(1, 1000, |&n| [n + 1, 2 * n], backwards).unwrap();
/// assert_eq!(path.cost, 14);
/// ```
pub fn two_ended<S, I, J>(
    start: S,
    goal: S,
    mut forwards: impl FnMut(&S) -> I,
    mut backwards: impl FnMut(&S) -> J,
) -> Option<Path<S>>
where
    S: Clone + Eq + Hash,
    I: IntoIterator<Item = S>,
    J: IntoIterator<Item = S>,
{
    let mut middle = (start == goal).then(|| start.clone());
    let [mut near, mut far] = [start, goal].map(|root| End {
        tree: Tree::new(root),
        head: 0,
    });
    // An end with an empty layer has seen all that it can reach, and the other end is not among it.
    while middle.is_none() && near.layer() > 0 && far.layer() > 0 {
        middle = if near.layer() <= far.layer() {
            near.advance(&mut forwards, &far.tree)
        } else {
            far.advance(&mut backwards, &near.tree)
        };
    }
    let middle = middle?;
    let mut states = near.tree.path_to(near.tree.find(&middle)?);
    let back = far.tree.path_to(far.tree.find(&middle)?);
    states.extend(back.into_iter().rev().skip(1));
    Some(Path::of_unit_moves(states))
}

struct End<S> {
    tree: Tree<S>,
    /// The states from this one on are the last layer.
    head: Id,
}

impl<S: Clone + Eq + Hash> End<S> {
    fn layer(&self) -> usize {
        self.tree.len() - self.head
    }

    /// Adds a layer, unless it comes to a state that the `other` end has. The ends take turns by
    /// whole layers and have not met, so no path is shorter than the one through that state.
    fn advance<I>(&mut self, moves: &mut impl FnMut(&S) -> I, other: &Tree<S>) -> Option<S>
    where
        I: IntoIterator<Item = S>,
    {
        let (end, tree) = (self.tree.len(), &mut self.tree);
        for parent in std::mem::replace(&mut self.head, end)..end {
            for state in moves(tree.state(parent)) {
                let new = tree.len();
                if tree.add(state, parent) == new && other.find(tree.state(new)).is_some() {
                    return Some(tree.state(new).clone());
                }
            }
        }
        None
    }
}
