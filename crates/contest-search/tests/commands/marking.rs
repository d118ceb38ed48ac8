//! `mark`.

use crate::{HOPELESS, Home};

fn c(body: &str) -> String {
    format!("#include <stdio.h>\n#include <stdlib.h>\nint main() {{ {body}; return 0; }}\n")
}

fn shell(script: &str) -> String {
    c(&format!("system({script:?})"))
}

#[test]
fn every_pupil_is_accounted_for() {
    let right = shell(r#""$OURS" solve milkweed"#);
    let one_more = shell(r#"echo $(($("$OURS" solve milkweed) + 1))"#);
    let home = Home::with(&[
        ("class/张三/milkweed/milkweed.c", &right),
        ("class/=1+1/milkweed.c", &one_more),
        ("class/<b>/milkweed.c", &format!("{one_more}// my own")),
        ("class/loops/milkweed.c", &c("for (;;)")),
        ("class/broken/milkweed.c", "</pre><script>"),
        ("class/misnamed/milkweed.cpp.txt", &right),
        ("class/absent/notes.txt", ""),
    ]);
    let mark = || home.run("mark class --out results --time-limit 0.3");
    mark().expect(
        0,
        &[
            "5 different files to mark, 0 marked before",
            "absent: milkweed: missing",
            "misnamed: milkweed: misnamed: there is milkweed.cpp.txt",
            "broken: milkweed: does not compile",
            "TLE   0",
            "2  milkweed  The answers are one too high",
        ],
    );
    let scores = home.read("results/scores.csv");
    assert!(
        scores.starts_with("\u{feff}name,milkweed,total\r\n张三,100,100\r\n"),
        "{scores}"
    );
    assert!(
        scores.contains("\n'=1+1,0,0\r\n") && scores.lines().count() == 8,
        "{scores}"
    );
    let report = home.read("results/report.html");
    for part in [
        "week-one",
        "A failing input",
        "&lt;b&gt;",
        "&lt;script&gt;",
        "张三",
    ] {
        assert!(report.contains(part), "{part}");
    }
    assert!(!report.contains("<script"));

    home.write("class/loops/milkweed.c", right + "// mended");
    mark().expect(0, &["1 different files to mark, 4 marked before"]);
    assert!(home.read("results/scores.csv").contains("loops,100,100"));
}

#[test]
fn ctrl_c_keeps_what_was_marked() {
    let waits = r#"[ -e "$HERE/waited" ] || { echo > "$HERE/waited"; sleep 100; }; echo -1"#;
    let home = Home::with(&[
        ("tests/mayan/1.in", HOPELESS),
        ("class/a/mayan.c", &c(r#"puts("-1")"#)),
        ("class/b/mayan.c", &shell(waits)),
    ]);
    let line = "mark class --tests tests --out results --jobs 1 --time-limit 100";
    home.interrupt(line, "waited")
        .expect(130, &["1 files not marked"]);
    assert!(
        home.read("results/scores.csv")
            .ends_with("a,100,100\r\nb,,\r\n")
    );
    home.run(line)
        .expect(0, &["1 different files to mark, 1 marked before"]);
}

#[test]
fn a_package_gives_the_problems_the_files_and_the_limits() {
    let home = Home::with(&[]);
    home.run(
        "package milkweed --format lemon --seed 5 --file-io weed --time-limit 3 --out contest",
    )
    .expect(0, &[]);
    let opens_files = shell(r#""$OURS" solve milkweed weed.in > weed.out"#);
    home.write("contest/source/a/weed/weed.c", opens_files);
    for folders in [
        "contest",
        "contest/source",
        "contest/source --tests contest",
    ] {
        home.run(&format!("mark {folders} --out results"))
            .expect(0, &["3 s and 256 MB"]);
        assert!(home.read("results/scores.csv").contains("a,100,100"));
    }
}
