use std::collections::{BTreeSet, HashSet};

use super::{Keyed, RadixHeap, BASE, BLOCK, DIGITS};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Item {
    key: u64,
    serial: usize,
}

impl Keyed for Item {
    fn key(self) -> u64 {
        self.key
    }
}

#[test]
fn it_gives_out_what_a_sorted_set_does() {
    let mut rng = fastrand::Rng::with_seed(1);
    for key_bits in 0..=64 {
        let widest_step = ((1_u128 << key_bits) - 1) as u64;
        let (mut queue, mut model) = (RadixHeap::with_capacity(0), BTreeSet::new());
        let mut last = 0_u64;
        for serial in 0..6000 {
            // The queue swells, holds steady and runs dry, twice over.
            if rng.usize(..10) < [9, 5, 0][serial / 1000 % 3] {
                let key = last.saturating_add(rng.u64(..=widest_step));
                queue.push(Item { key, serial });
                model.insert(Item { key, serial });
                continue;
            }
            let taken = queue.pop(|soon| assert!(soon.iter().all(|item| model.contains(item))));
            assert_eq!(taken.map(Item::key), model.first().map(|item| item.key));
            if let Some(item) = taken {
                assert!(model.remove(&item), "{item:?} came out twice");
                last = item.key;
            }
        }
    }
}

#[test]
fn most_items_are_announced_before_they_leave() {
    let mut rng = fastrand::Rng::with_seed(2);
    for keys in [10, 10_000, 1 << 40] {
        let mut queue = RadixHeap::with_capacity(0);
        for serial in 0..20_000 {
            let key = rng.u64(..keys);
            queue.push(Item { key, serial });
        }
        let (mut announced, mut expected) = (HashSet::<Item>::new(), 0);
        while let Some(item) = queue.pop(|soon| announced.extend(soon)) {
            expected += usize::from(announced.remove(&item));
            assert!(announced.len() <= super::NEAR, "announced too early");
        }
        assert!(expected > 19_000, "{expected} with keys below {keys}");
    }
}

#[test]
fn blocks_are_used_again() {
    let mut rng = fastrand::Rng::with_seed(3);
    let mut queue = RadixHeap::with_capacity(0);
    (0..1000).for_each(|serial| queue.push(Item { key: 0, serial }));
    for serial in 1000..100_000 {
        let key = queue.pop(|_| {}).unwrap().key + rng.u64(..1 << 20);
        queue.push(Item { key, serial });
    }
    assert!(queue.pool.len() <= 1000 + DIGITS * BASE * BLOCK);
}
