use search_core::study::{check, Page, Probe, Rng, Study};

use super::inputs::{unrelated, walked};
use crate::{solve, Puzzle, StringTransform};

search_core::study_tests!(crate::StringTransform);

/// The scouts settle up to six steps by themselves, so only longer chains put the cuts to work.
#[test]
fn solvers_agree_on_long_chains() {
    let mut rng = Rng::with_seed(1);
    let (mut long, mut unsolvable) = (0, 0);
    while long < 80 || unsolvable < 20 {
        let (length, rules) = (rng.usize(6..=40), rng.usize(2..=6));
        let (last, longest_rule, steps) =
            (rng.char('b'..='f'), rng.usize(2..=4), rng.usize(8..=13));
        let puzzle = unrelated(&mut rng, last, length, rules, 1..=longest_rule);
        let puzzle = walked(&mut rng, puzzle, steps, 64);
        let mut probe = Probe::new::<StringTransform>(2500);
        if let Ok(classic) = StringTransform::classic(&puzzle, &mut probe) {
            let tuned = solve(&puzzle).unwrap();
            assert_eq!(tuned.to_string(), classic.to_string(), "{puzzle:?}");
            StringTransform::explain(&puzzle, &tuned, &mut Page::new(false)).unwrap();
            long += usize::from(tuned.rewrites().is_some_and(|chain| chain.len() > 6));
            unsolvable += usize::from(tuned.rewrites().is_none());
        }
    }
}

#[test]
fn the_limit_counts_characters_not_bytes() {
    let input = |letters: usize| format!("{0}甲 {0}乙\n甲 乙\n", "字".repeat(letters - 1));
    assert_eq!(check::output::<StringTransform>(&input(64)), "1\n");
    let refusal = "line 1: expected a word of 1 to 64 characters, found one of 65";
    assert_eq!(check::output::<StringTransform>(&input(65)), refusal);
}

#[test]
fn the_last_character_of_unicode_is_a_letter_like_any_other() {
    let rules = [
        ("\u{10ffff}", "a\u{10ffff}"),
        ("a\u{10ffff}", "\u{10ffff}\u{10ffff}"),
    ];
    let puzzle = Puzzle::new("\u{10ffff}", &"\u{10ffff}".repeat(5), &rules).unwrap();
    assert_eq!(solve(&puzzle).unwrap().to_string(), "8");
}

/// Five steps make a word of 316 letters, and five more take it away again.
#[test]
fn words_on_the_way_may_be_long() {
    let filler = "x".repeat(63);
    let letters = ["a", "b", "c", "d", "e", "f"];
    let grown = letters[1..]
        .iter()
        .map(|letter| format!("{filler}{letter}"))
        .collect::<Vec<_>>();
    let mut rules: Vec<(&str, &str)> = letters
        .into_iter()
        .zip(grown.iter().map(String::as_str))
        .collect();
    rules.push((&grown[4], "f"));
    let puzzle = Puzzle::new("a", "f", &rules).unwrap();
    let answer = solve(&puzzle).unwrap();
    assert_eq!(answer.to_string(), "10");
    StringTransform::explain(&puzzle, &answer, &mut Page::new(false)).unwrap();
}

#[test]
fn the_library_refuses_what_the_reader_could_not_give() {
    assert!(Puzzle::new("a", "b", &[("a", "b"); 20]).is_ok());
    assert!(Puzzle::new("a", "b", &[("a", "b"); 21]).is_err());
    assert!(Puzzle::new("a", "b", &[("", "b")]).is_err());
    assert!(Puzzle::new("a b", "b", &[]).is_err());
}
