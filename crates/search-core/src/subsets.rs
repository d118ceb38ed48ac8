//! Numbers the subsets of twelve things without gaps, each size apart.
//!
//! The table is made by the compiler, so that an easy input does not wait for it.

/// How many subsets there are.
pub const SUBSETS: usize = 1 << 12;
/// How many there are of each size.
pub const OF_SIZE: [u16; 13] = [1, 12, 66, 220, 495, 792, 924, 792, 495, 220, 66, 12, 1];

static RANKS: [u16; SUBSETS] = {
    let (mut ranks, mut so_far, mut set) = ([0; SUBSETS], [0; 13], 0);
    while set < SUBSETS {
        let size = set.count_ones() as usize;
        ranks[set] = so_far[size];
        so_far[size] += 1;
        set += 1;
    }
    ranks
};

/// How many smaller sets have the size of this one. Only the low twelve bits count.
#[inline(always)]
pub fn rank(set: usize) -> usize {
    usize::from(RANKS[set % SUBSETS])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_size_is_numbered_from_zero_without_gaps() {
        for (size, &count) in (0..).zip(&OF_SIZE) {
            let sets = (0..SUBSETS).filter(|set| set.count_ones() == size);
            assert!(sets.map(rank).eq(0..count.into()));
        }
    }
}
