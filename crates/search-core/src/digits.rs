//! A line of small digits with single spaces between them, read four digits at a time.

/// For each of the low `PLANES` bits of a digit, the set of digits that have it. `line` holds up to
/// 32 digits, a multiple of four. `None` unless each is that small and has one space after it, or
/// for the last a line break.
///
/// ```
/// use search_core::digits::bit_planes;
/// assert_eq!(bit_planes(b"1 2 3 0\n"), Some([0b0101, 0b0110]));
/// assert_eq!(bit_planes::<1>(b"1 2 3 0\n"), None);
/// ```
#[inline(always)]
pub fn bit_planes<const PLANES: usize>(line: &[u8]) -> Option<[u32; PLANES]> {
    const ZEROS: u64 = u64::from_le_bytes(*b"0 0 0 0 ");
    const EACH: u64 = 0x0001_0001_0001_0001;
    let last = line.len() / 8 - 1;
    let line_break = u64::from(line[line.len() - 1] == b'\n') * (u64::from(b'\n' ^ b' ') << 56);
    // Each word gets four bits of its own in every quarter of a sum.
    let (mut sums, mut seen) = ([0; 2], 0);
    for word in 0..line.len() / 8 {
        let mut bytes = [0; 8];
        bytes.copy_from_slice(&line[8 * word..8 * word + 8]);
        let digits = u64::from_le_bytes(bytes) ^ ZEROS ^ if word == last { line_break } else { 0 };
        seen |= digits;
        sums[word / 4] |= digits << (word % 4 * 4);
    }
    // The product lays the quarters over each other, each one bit further along.
    let gather =
        |sum: u64| ((sum & (EACH * 0x1111)).wrapping_mul(0x0001_0002_0004_0008) >> 48) as u32;
    let plane = |bit: usize| gather(sums[0] >> bit) | gather(sums[1] >> bit) << 16;
    let tidy = seen & !((EACH << PLANES) - EACH) == 0;
    tidy.then(|| std::array::from_fn(plane))
}

#[cfg(test)]
mod tests {
    use super::bit_planes;

    #[test]
    fn planes_hold_the_digits_and_any_other_byte_is_refused() {
        let mut rng = fastrand::Rng::with_seed(1);
        for count in (4..=32).step_by(4).cycle().take(2000) {
            let digits: Vec<u8> = (0..count).map(|_| rng.u8(..4)).collect();
            let mut line: Vec<u8> = digits
                .iter()
                .flat_map(|digit| [b'0' + digit, b' '])
                .collect();
            line[2 * count - 1] = b" \n"[rng.usize(..2)];
            let plane = |bit: u8| {
                (0..count)
                    .map(|at| u32::from(digits[at] >> bit & 1) << at)
                    .sum()
            };
            assert_eq!(bit_planes(&line), Some([plane(0), plane(1)]));

            let (at, byte) = (rng.usize(..2 * count), rng.u8(..));
            line[at] = byte;
            let fits = match byte {
                b'0'..=b'3' => at % 2 == 0,
                b' ' => at % 2 == 1,
                _ => byte == b'\n' && at == 2 * count - 1,
            };
            assert_eq!(bit_planes::<2>(&line).is_some(), fits);
        }
    }
}
