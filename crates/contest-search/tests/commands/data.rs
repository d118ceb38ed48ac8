//! Test sets: ours, and those that people have.

use std::io::Write;

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::{HOPELESS, Home};

#[test]
fn a_written_set_keeps_its_groups_and_points() {
    let home = Home::with(&[]);
    home.run("generate milkweed --out set")
        .expect(0, &["tests are in set"]);
    let ours = r#""$OURS" solve milkweed"#;
    let drawn = home.on_script("judge milkweed --json", ours).json();
    let stored = home
        .on_script("judge milkweed --json --data set", ours)
        .json();
    assert!(drawn["score"] == 100 && drawn["groups"] == stored["groups"]);

    let first = stored["tests"][0]["name"].as_str().unwrap();
    home.write(&format!("set/{first}.out"), "-5\n");
    let left = 100 - stored["groups"][0]["points"].as_u64().unwrap();
    let parts = [
        "our solver agrees with your program",
        &format!("Score: {left} of 100"),
    ];
    home.on_script("judge milkweed --data set", ours)
        .expect(1, &parts);
    home.on_script("judge mayan --data set", ours)
        .expect(2, &["its tests are for milkweed"]);
}

#[test]
fn slow_tests_come_only_when_asked_for() {
    let groups = |flags| {
        let home = Home::with(&[]);
        home.run(&format!("generate milkweed --out . {flags}"))
            .expect(0, &[]);
        home.read("groups.json")
    };
    assert!(groups("--slow").contains("\"slow\"") && !groups("").contains("\"slow\""));
}

#[test]
fn a_folder_and_a_zip_of_it_read_alike() {
    let files = [
        ("stick1.in", HOPELESS),
        ("STICK1.OUT", "1\r2\r\x1a"),
        ("._stick1.out", "\0\x05\x16\x07"),
        ("__MACOSX/._2.in", "\0"),
        ("data/secret/2.in", HOPELESS),
        ("data/secret/2.ans", "\u{feff}1\r\n2\r\n"),
        ("input3.txt", HOPELESS),
        ("output3.txt", "1\n2"),
        ("input/4.txt", HOPELESS),
        ("output/4.txt", "1\n2\n"),
        ("5.out", ""),
    ];
    let home = Home::with(&files);
    let mut zip = ZipWriter::new(std::fs::File::create(home.path("all.zip")).unwrap());
    for (name, text) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap();
    for data in [".", "all.zip"] {
        let parts = ["4 of 4 accepted", "no input goes with 5.out"];
        home.run(&format!("judge mayan --data {data} -- seq 2"))
            .expect(0, &parts);
    }
    home.write("output3.txt", b"\xff\xfe1\0");
    home.run("judge mayan --data . -- seq 2")
        .expect(2, &["output3.txt is not UTF-8"]);
}

#[test]
fn long_pieces_are_dropped_on_request() {
    let home = Home::with(&[("1.in", "3\n2 2 60\n0\n")]);
    home.run("judge sticks --data . -- echo 2")
        .expect(1, &["expected `64`"]);
    home.run("judge sticks --data . --ignore-over 50 -- echo 2")
        .expect(0, &["AC"]);
    home.run("judge mayan --ignore-over 50 -- true")
        .expect(2, &["mayan has no --ignore-over"]);
}
