//! With the carries known: constraint propagation on the digits that each letter may still be.
//!
//! A column is now a + b + offset = c, where the offset is carry in - N × carry out. A digit
//! leaves a letter only when no solution has it there:
//!
//! - **No partners.** If A + B = C with B in {2, 3} and C in {4, 7}, A is in {1, 2, 4, 5}.
//! - **Taken.** A letter that is down to one digit takes it from all others.
//! - **Needed.** N letters use all N digits, so a digit that one letter alone can be is that letter.
//!
//! The search guesses at a letter with few digits, in columns that have often failed
//! (the dom/wdeg order of Boussemart, Hemery, Lecoutre and Sais).

use search_core::bits::ones;

use crate::digits::{slide, Digits, Outcome, Values, Wanted};
use crate::puzzle::{Column, MAX_BASE};

/// The digits left to each letter.
type Sets = [Digits; MAX_BASE];

pub struct Domains<'a> {
    wanted: Wanted<'a>,
    base: usize,
    /// Each different column once.
    columns: Vec<Column>,
    /// For each of those: its offset, and 1 more than the dead ends that it has shown.
    offsets: Vec<i32>,
    failures: Vec<u64>,
    /// The columns that each letter is in.
    columns_of: [u64; MAX_BASE],
    budget: u64,
}

impl<'a> Domains<'a> {
    pub fn new(sum: &[Column], wanted: Wanted<'a>) -> Self {
        let (mut columns, mut columns_of) = (Vec::new(), [0; MAX_BASE]);
        for column in sum {
            // A + B = A says nothing of A, and the carries have settled B.
            let idle = column.sum == column.first || column.sum == column.second;
            if !idle && !columns.contains(column) {
                for &letter in &column.letters() {
                    columns_of[letter] |= 1 << columns.len();
                }
                columns.push(*column);
            }
        }
        let failures = vec![1; columns.len()];
        Self {
            wanted,
            base: sum.len(),
            columns,
            offsets: Vec::new(),
            failures,
            columns_of,
            budget: 0,
        }
    }

    /// Searches the carries of `start`, which has the right digits for the `settled` letters.
    pub fn search(&mut self, start: &Values, settled: &[usize], budget: u64) -> Outcome {
        let offset =
            |column: &Column| start[column.sum] - start[column.first] - start[column.second];
        self.offsets = self.columns.iter().map(offset).collect();
        self.budget = budget;
        let mut sets = [(1 << self.base) - 1; MAX_BASE];
        for &letter in settled {
            sets[letter] = 1 << start[letter];
        }
        self.descend(sets, (1 << self.columns.len()) - 1)
    }

    /// `stale` are the columns with a letter that changed since they were last looked at.
    fn descend(&mut self, mut sets: Sets, mut stale: u64) -> Outcome {
        while self.budget > 0 {
            self.budget -= 1;
            if self.narrow(&mut sets, stale).is_none() {
                return Outcome::Impossible;
            }
            let open = (0..self.base).filter(|&letter| !sets[letter].is_power_of_two());
            let letter = match open.max_by_key(|&letter| self.urgency(letter, sets[letter])) {
                Some(letter) => letter,
                None => return Outcome::at(&only_digits(&sets), self.wanted),
            };
            // Guess its highest digit. If that fails, go on here without it.
            let mut guess = sets;
            guess[letter] = 1 << (31 - sets[letter].leading_zeros());
            stale = self.columns_of[letter];
            match self.descend(guess, stale) {
                Outcome::Impossible => sets[letter] ^= guess[letter],
                outcome => return outcome,
            }
        }
        Outcome::OutOfBudget
    }

    /// Failures for each digit left: the higher, the sooner a wrong guess shows.
    fn urgency(&self, letter: usize, digits: Digits) -> u64 {
        let failures: u64 = ones(self.columns_of[letter])
            .map(|index| self.failures[index])
            .sum();
        failures * 1024 / u64::from(digits.count_ones())
    }

    /// Applies the three rules until none removes a digit. `None` at a dead end.
    fn narrow(&mut self, sets: &mut Sets, mut stale: u64) -> Option<()> {
        loop {
            let before = *sets;
            for index in ones(stale) {
                if keep_partners(self.columns[index], self.offsets[index], sets).is_none() {
                    self.failures[index] += 1;
                    return None;
                }
            }
            share_out(&mut sets[..self.base])?;
            if *sets == before {
                return Some(());
            }
            let changed = (0..self.base).filter(|&letter| sets[letter] != before[letter]);
            stale = changed.fold(0, |stale, letter| stale | self.columns_of[letter]);
        }
    }
}

/// The values, once each letter is down to one digit.
fn only_digits(sets: &Sets) -> Values {
    let mut values = [0; 32];
    for (value, set) in values.iter_mut().zip(sets) {
        *value = set.trailing_zeros() as i32;
    }
    values
}

/// Keeps the digits that take part in some way to fill the column.
fn keep_partners(column: Column, offset: i32, sets: &mut Sets) -> Option<()> {
    let [mut few, mut many, sum] = column.letters();
    if sets[few].count_ones() > sets[many].count_ones() {
        std::mem::swap(&mut few, &mut many);
    }
    // An addend that cancels the offset would make the other addend equal to the sum.
    let cancelling = slide(1, offset);
    let (mut firsts, mut seconds, mut sums) = (0, 0, 0);
    for digit in ones(sets[few] & !cancelling) {
        let (bit, rise) = (1 << digit, digit as i32 + offset);
        // The other addend is this digit if it is the same letter, and any other if not.
        let allowed = if few == many { bit } else { !bit & !cancelling };
        let partners = sets[many] & allowed & slide(sets[sum], rise);
        firsts |= if partners == 0 { 0 } else { bit };
        seconds |= partners;
        sums |= slide(partners, -rise);
    }
    (sets[few], sets[many], sets[sum]) = (firsts, seconds, sums);
    (sums != 0).then_some(())
}

/// Each digit goes to exactly one letter.
fn share_out(sets: &mut [Digits]) -> Option<()> {
    // The digits that are some letter's last, that some letter has, and that two or more have.
    let (mut taken, mut once, mut twice, mut clash) = (0, 0, 0, false);
    for &set in sets.iter() {
        let single = if set.is_power_of_two() { set } else { 0 };
        clash |= (set == 0) || (taken & single != 0);
        taken |= single;
        twice |= once & set;
        once |= set;
    }
    if clash || once.count_ones() as usize != sets.len() {
        return None;
    }
    for set in sets.iter_mut().filter(|set| !set.is_power_of_two()) {
        // A letter that alone can be two different digits is a dead end.
        *set = match *set & !twice {
            0 => *set & !taken,
            needed if needed.is_power_of_two() => needed,
            _ => 0,
        };
    }
    sets.iter().all(|&set| set != 0).then_some(())
}
