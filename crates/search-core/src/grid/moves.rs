//! The two questions that a search answers: how deep it goes, and how far a goal is.
//!
//! A stride of eight moves cannot tell in which of them something happened. So a search strides
//! until it has overshot, takes the last stride back, and finishes one move at a time: a depth of
//! 21 is found as 8, 16, 24, back to 16, and then 17, 18, 19, 20, 21.

use super::growth::{Rule, HALO};
use super::map::Map;
use super::square::State;
use super::wave::Wave;
use super::window::{Plain, Window};
#[cfg(target_arch = "x86_64")]
use {super::avx2::Avx2, crate::cpu};

/// How a piece moves. It can be in `PLANES` states on each square, and can take any move back.
///
/// ```
/// use search_core::grid::{Map, Moves, Square, Window};
///
/// struct Wazir;
///
/// impl Moves<1> for Wazir {
///     const REACH: u32 = 1;
///
///     #[inline(always)]
///     fn spread<W: Window>([at]: [W; 1], open: W) -> [W; 1] {
///         [(at | at.up() | at.down() | at.left() | at.right()) & open]
///     }
/// }
///
/// let map = Map::from_fn(3, 3, |square| square != Square::new(1, 1));
/// let (top, bottom) = (Square::new(0, 1).into(), Square::new(2, 1).into());
/// assert_eq!(Wazir::distance(&map, &[top], &[bottom]), Some(4));
/// ```
pub trait Moves<const PLANES: usize>: Sized {
    /// No move depends on a square more than this many rows or columns away. From 1 to 4.
    const REACH: u32;

    /// `reached`, and all that is one move from it. Mark it `#[inline(always)]`.
    fn spread<W: Window>(reached: [W; PLANES], open: W) -> [W; PLANES];

    /// How many moves it takes to reach all that can be reached from `starts`.
    fn depth(map: &Map, starts: &[State]) -> u32 {
        #[cfg(target_arch = "x86_64")]
        if cpu::has_avx2() {
            return cpu::fastest(
                #[inline(always)]
                || depth::<Self, Avx2, PLANES>(map, starts),
            );
        }
        depth::<Self, Plain, PLANES>(map, starts)
    }

    /// The fewest moves from any of `starts` to any of `goals`, if there is a way.
    fn distance(map: &Map, starts: &[State], goals: &[State]) -> Option<u32> {
        if goals.iter().any(|goal| starts.contains(goal)) {
            return Some(0);
        }
        #[cfg(target_arch = "x86_64")]
        if cpu::has_avx2() {
            return cpu::fastest(
                #[inline(always)]
                || distance::<Self, Avx2, PLANES>(map, starts, goals),
            );
        }
        distance::<Self, Plain, PLANES>(map, starts, goals)
    }
}

impl<M: Moves<P>, const P: usize> Rule<P> for M {
    const STRIDE: u32 = HALO / M::REACH;

    #[inline(always)]
    fn apply<W: Window>(reached: [W; P], open: W) -> [W; P] {
        M::spread(reached, open)
    }
}

#[inline(always)]
fn depth<M: Moves<P>, W: Window, const P: usize>(map: &Map, starts: &[State]) -> u32 {
    let mut wave = Wave::<W, P>::new(map, starts);
    while wave.stride::<M>() {}
    wave.undo();
    while wave.step::<M>() {}
    wave.radius
}

/// Bidirectional search: waves from the two ends first share a state when their radii add up to the distance.
#[inline(always)]
fn distance<M: Moves<P>, W: Window, const P: usize>(
    map: &Map,
    starts: &[State],
    goals: &[State],
) -> Option<u32> {
    let (mut moving, mut waiting) = (
        &mut Wave::<W, P>::new(map, starts),
        &mut Wave::<W, P>::new(map, goals),
    );
    loop {
        // The shorter frontier is the cheaper to move, and the likelier to be walled in.
        if waiting.length() <= moving.length() {
            std::mem::swap(&mut moving, &mut waiting);
        }
        if !moving.stride::<M>() {
            return None;
        }
        if moving.has_met(waiting) {
            break;
        }
    }
    moving.undo();
    while moving.step::<M>() && !moving.has_met(waiting) {}
    Some(moving.radius + waiting.radius)
}
