//! Breadth-first search on a map, a thousand squares and several moves at a time.
//!
//! A problem says how one move spreads over a [`Window`] of 32 × 32 squares, in shifts and masks.
//! [`Moves`] then carries such windows along the front of the search.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod map;
mod moves;
mod tile;
mod view;
mod wave;
mod window;

pub use self::map::{Map, Square};
pub use self::moves::{Moves, State};
pub use self::window::Window;

#[cfg(test)]
mod tests;
