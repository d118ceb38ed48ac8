//! Numbers from and to text, several digits at a time: for cases that cost less than their text.

use std::io::{self, Write};

/// A 1 in each byte of a machine word.
const EACH: u64 = u64::MAX / 255;

/// The number of up to 18 digits that starts at `start`, and the place past the blank after it.
/// `start` is at most 38, so that three machine words and a blank fit.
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
    // The first byte counts as a 0 here and is checked below, so that the next number's place is
    // known without waiting for this one's sign.
    let head = digits_at(text, start);
    let signless = head & !0xff;
    let mut length = run_of_digits(signless);
    let mut value = value_of(if negative { signless } else { head }, length);
    for full in [8, 16] {
        if length == full {
            let more = digits_at(text, start + full);
            let count = run_of_digits(more);
            value = value
                .wrapping_mul(TENS[count])
                .wrapping_add(value_of(more, count));
            length += count;
        }
    }
    let is_whole = (negative | text[start].is_ascii_digit())
        && (1..=18).contains(&(length - usize::from(negative)))
        && text[start + length] <= b' ';
    let signed = if negative {
        value.wrapping_neg()
    } else {
        value
    };
    is_whole.then_some((signed as i64, start + length + 1))
}

/// Eight bytes as a machine word, in which `0` to `9` have become 0 to 9.
#[inline(always)]
pub(crate) fn digits_at(text: &[u8], start: usize) -> u64 {
    let mut bytes = [0; 8];
    bytes.copy_from_slice(&text[start..start + 8]);
    u64::from_le_bytes(bytes) ^ (EACH * 0x30)
}

/// How many digits a word begins with.
#[inline(always)]
pub(crate) fn run_of_digits(word: u64) -> usize {
    // Any other byte has its top bit set, or gets it by adding 118.
    ((word | word.wrapping_add(EACH * 118)) & (EACH * 128)).trailing_zeros() as usize / 8
}

/// The number that a word's first `count` digits make.
#[inline(always)]
pub(crate) fn value_of(word: u64, count: usize) -> u64 {
    // Each multiplication joins neighbours: digits into pairs, pairs into fours, fours into one.
    let ones = word.checked_shl(64 - 8 * count as u32).unwrap_or(0);
    let pairs = (ones.wrapping_mul((10 << 8) + 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul((100 << 16) + 1) >> 16) & 0x0000_ffff_0000_ffff;
    fours.wrapping_mul((10_000 << 32) + 1) >> 32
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

    #[test]
    fn only_a_digit_or_a_minus_starts_a_number() {
        for first in 0..=u8::MAX {
            for digits in 0..=30 {
                let mut text = [b' '; 64];
                text[0] = first;
                text[1..=digits].fill(b'7');
                let token = String::from_utf8_lossy(&text[..=digits]);
                let expected = (token.parse::<i64>().ok())
                    .filter(|_| first != b'+' && token.trim_start_matches('-').len() <= 18)
                    .map(|value| (value, token.len() + 1));
                assert_eq!(super::parse(&text, 0), expected, "{token:?}");
            }
        }
    }
}
