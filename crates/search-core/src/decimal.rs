//! Numbers from and to text, several digits at a time: for cases that cost less than their text.

use std::io::{self, Write};

/// The number of up to 18 digits that starts at `start`, and the place past the blank after it.
/// `start` is at most 38, so that three machine words follow the sign.
#[inline(always)]
pub fn parse(text: &[u8; 64], start: usize) -> Option<(i64, usize)> {
    const TENS: [u64; 9] = [
        1,
        10,
        100,
        1000,
        10_000,
        100_000,
        1_000_000,
        10_000_000,
        100_000_000,
    ];
    let negative = text[start] == b'-';
    let first = start + usize::from(negative);
    let (mut value, mut digits) = up_to_eight(text, first);
    for full in [8, 16] {
        if digits == full {
            let (more, count) = up_to_eight(text, first + full);
            (value, digits) = (
                value.wrapping_mul(TENS[count]).wrapping_add(more),
                full + count,
            );
        }
    }
    let is_whole = (1..=18).contains(&digits) && text[first + digits] <= b' ';
    let signed = if negative {
        value.wrapping_neg()
    } else {
        value
    };
    is_whole.then_some((signed as i64, first + digits + 1))
}

/// The value and the count of the leading digits in one machine word.
#[inline(always)]
fn up_to_eight(text: &[u8; 64], start: usize) -> (u64, usize) {
    const EACH: u64 = u64::MAX / 255;
    let mut bytes = [0; 8];
    bytes.copy_from_slice(&text[start..start + 8]);
    // Digits become 0 to 9. Any other byte has its top bit set, or gets it by adding 118.
    let word = u64::from_le_bytes(bytes) ^ (EACH * 0x30);
    let count = ((word | word.wrapping_add(EACH * 118)) & (EACH * 128)).trailing_zeros() / 8;
    // Each multiplication joins neighbours: digits into pairs, pairs into fours, fours into one.
    let ones = word.checked_shl(64 - 8 * count).unwrap_or(0);
    let pairs = (ones.wrapping_mul((10 << 8) + 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul((100 << 16) + 1) >> 16) & 0x0000_ffff_0000_ffff;
    (fours.wrapping_mul((10_000 << 32) + 1) >> 32, count as usize)
}

/// `0000` to `9999`.
static FOURS: [[u8; 4]; 10_000] = {
    let (mut fours, mut value) = ([[0; 4]; 10_000], 0);
    while value < 10_000 {
        let digits =
            (value / 1000) | (value / 100 % 10) << 8 | (value / 10 % 10) << 16 | (value % 10) << 24;
        fours[value as usize] = u32::to_le_bytes(digits + 0x3030_3030);
        value += 1;
    }
    fours
};

/// Writes the number and a line break.
///
/// # Errors
/// If the write fails.
#[inline(always)]
pub fn write_line(mut value: u64, output: &mut impl Write) -> io::Result<()> {
    // The digits go out straight from the table: to copy a line that has only just been put
    // together in memory would stall the processor.
    let (mut later, mut count) = ([0; 4], 0);
    while value >= 10_000 {
        later[count] = (value % 10_000) as usize;
        (value, count) = (value / 10_000, count + 1);
    }
    let zeros = usize::from(value < 10) + usize::from(value < 100) + usize::from(value < 1000);
    output.write_all(&FOURS[value as usize][zeros..])?;
    for &four in later[..count].iter().rev() {
        output.write_all(&FOURS[four])?;
    }
    output.write_all(b"\n")
}

#[cfg(test)]
mod tests {
    #[test]
    fn numbers_are_read_and_written_as_std_does() {
        let mut rng = fastrand::Rng::with_seed(1);
        let random = (0..20_000).map(|_| rng.i64(..) >> rng.u32(..64));
        for value in
            random.chain((0..19).flat_map(|digits| [-1, 0].map(|less| 10_i64.pow(digits) + less)))
        {
            let mut written = Vec::new();
            super::write_line(value.unsigned_abs(), &mut written).unwrap();
            assert_eq!(written, format!("{}\n", value.unsigned_abs()).as_bytes());
            let expected =
                (value.abs() < 10_i64.pow(18)).then(|| (value, value.to_string().len() + 1));
            let parsed =
                |text: String| super::parse(format!("{text:64}").as_bytes().try_into().unwrap(), 0);
            assert_eq!(parsed(format!("{value} 12345678")), expected);
            assert_eq!(parsed(format!("{value}:")), None);
        }
    }
}
