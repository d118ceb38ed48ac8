//! Programs that are right, but were written for another judge: they pass once we run them its way.

use anyhow::Result;
use itertools::Itertools;

use super::{Examination, Hint, SEVERAL};
use crate::solver::{Dialect, Rules};
use crate::trial::{FileNames, Trial, Verdict};

/// It opens files by other names than the contest's.
pub fn other_files(examination: &Examination) -> Result<Option<Hint>> {
    let (trial, panel) = (examination.trial, examination.panel);
    let proper = &trial.desk.names;
    let source = trial
        .program
        .source
        .as_ref()
        .map_or("", |source| &source.text);
    let quoted = source
        .split(['"', '\''])
        .map(|word| word.trim_start_matches("./").to_string());
    let written = trial.desk.strays();
    let twins = written
        .iter()
        .map(|name| name.replace("out", "in"))
        .collect_vec();
    let names = quoted.chain(written).chain(twins).collect_vec();
    let among = |word: &str, proper: &String| {
        let is_plain = |c: char| c.is_alphanumeric() || "._-".contains(c);
        let is_for = |name: &&String| match name.to_lowercase().rsplit_once('.') {
            Some((stem, "txt")) => stem.contains(word),
            Some((stem, extension)) => !stem.is_empty() && extension == word,
            None => false,
        };
        let mut names = names
            .iter()
            .filter(|name| name.chars().all(is_plain) && *name != proper);
        names.find(is_for).unwrap_or(proper).clone()
    };
    let used = FileNames {
        input: among("in", &proper.input),
        output: among("out", &proper.output),
    };
    if used == *proper || used.input == used.output {
        return Ok(None);
    }
    let remedied = Trial::new(trial.solver, trial.program, used.clone(), trial.limits)?;
    let mut shown = 0;
    for sample in panel.plain(panel.rules.dialect)?.iter().take(2 * SEVERAL) {
        if remedied.judge(&sample.input, &sample.expected)?.verdict != Verdict::Accepted {
            return Ok(None);
        }
        shown += usize::from(!examination.passes(sample)?);
    }
    let (input, output) = (&used.input, &used.output);
    let stem = input
        .strip_suffix(".in")
        .filter(|stem| used == FileNames::of(stem));
    let advice = |words: &str| {
        stem.map(|stem| format!("{words} --file-io {stem}"))
            .unwrap_or_default()
    };
    Ok((shown >= SEVERAL).then(|| Hint {
        name: "other-files".into(),
        text: format!(
            "The program works with {input} and {output}, but the files are {} and {}{}",
            proper.input,
            proper.output,
            advice("; to judge it as it is, add")
        ),
        chinese: Some(format!(
            "程序读写的是 {input} 和 {output}，而题目要求 {} 和 {}{}",
            proper.input,
            proper.output,
            advice("；要按原样评测，请加上")
        )),
    }))
}

/// It passes puzzles in the other dialect that it fails in this one.
pub fn other_dialect(examination: &Examination) -> Result<Option<Hint>> {
    let panel = examination.panel;
    if !panel.solver.differs_on_luogu {
        return Ok(None);
    }
    let on_luogu = panel.rules.dialect == Dialect::Luogu;
    let original = Rules::default();
    let (mut shown, mut failed_there) = (0, 0);
    // What Luogu could give, the contest could too.
    for luogu in panel.plain(Dialect::Luogu)? {
        let twin = panel.sample(panel.solver.cases(&luogu.input, original)?.concat())?;
        let (here, there) = if on_luogu {
            (luogu, &twin)
        } else {
            (&twin, luogu)
        };
        let Some(there) = examination.run(there)? else {
            break;
        };
        match (
            there.verdict == Verdict::Accepted,
            examination.passes(here)?,
        ) {
            (true, passes_here) => shown += usize::from(!passes_here),
            (false, false) if failed_there < SEVERAL => failed_there += 1,
            (false, _) => return Ok(None),
        }
    }
    // Where the two differ only in the number of cases, a program for Luogu answers the first.
    if !on_luogu && failed_there == 0 {
        for sample in panel.plain(Dialect::Original)? {
            let first = sample.expected.lines().next().unwrap_or_default();
            match examination.finished(sample)? {
                Some(judged) if judged.output.trim() == first => shown += 1,
                Some(judged) if judged.output.trim().contains('\n') => return Ok(None),
                _ => {}
            }
        }
    }
    let (text, chinese) = if on_luogu {
        (
            "The program reads the contest's own form of the input, not Luogu's; to judge it as it is, leave out --dialect luogu",
            "程序读的是原题的输入格式，不是洛谷的；要按原样评测，请去掉 --dialect luogu",
        )
    } else {
        (
            "The program reads Luogu's form of the input, with one case; to judge it as it is, add --dialect luogu",
            "程序读的是洛谷的输入格式，只有一组数据；要按原样评测，请加上 --dialect luogu",
        )
    };
    Ok((shown >= SEVERAL).then(|| Hint {
        name: "other-dialect".into(),
        text: text.into(),
        chinese: Some(chinese.into()),
    }))
}
