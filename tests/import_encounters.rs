//! Encounter tables in the forms that DMs paste.

use wayfare::formats::encounters::{read, write};
use wayfare::rules::EncounterTable;

#[track_caller]
fn assert_rows(texts: &[&str], wanted: &[(u16, &str)]) {
    let wanted: Vec<_> = wanted.iter().map(|&(weight, text)| (weight, text.to_owned())).collect();
    for text in texts {
        assert_eq!(read(text).as_ref(), Ok(&wanted), "{text:?}");
    }
}

#[test]
fn lists_are_read_without_their_titles_and_marks() {
    let texts = [
        "Wolves\nA lost pedlar",
        "Forest encounters\r\n\r\nWolves\r\n\r\nA lost pedlar\r\n",
        "Old Wood\n- Wolves\n• A lost pedlar",
        "Old Wood\n====\nWolves\nA lost pedlar",
        "Old Wood\n1. Wolves\n2) A lost pedlar",
        "1 Wolves\n2 A lost pedlar",
        "1. Wolves\n1. A lost pedlar",
        "# Old Wood\nEncounter\nWolves\nA lost pedlar",
    ];
    assert_rows(&texts, &[(1, "Wolves"), (1, "A lost pedlar")]);
    assert_rows(&["", " \n"], &[]);
}

#[test]
fn counts_stay_in_the_text() {
    for text in [
        "2d4 wolves\n3 goblins\n1 ogre",
        "3 goblins\n4 orcs",
        "1-4 goblins\nA bear\n1,000 bats",
        "Wolves\nA bear\n2-8 goblins\n3 orcs",
        "No encounter\nA fox\nA 10x10 pit",
        "1 ogre",
        "The party encounters a bear\nWolves",
    ] {
        assert_rows(&[text], &text.lines().map(|line| (1, line)).collect::<Vec<_>>());
    }
}

#[test]
fn weights_go_before_or_after() {
    let texts = [
        "3x Wolves\nA bear",
        "3 × Wolves\n1X A bear",
        "Wolves x3\nA bear",
        "Wolves (x3)\nA bear",
        "Encounter\tWeight\nWolves\t3\nA bear\t1",
        "Weight,Encounter\n3,Wolves\n1,A bear",
    ];
    assert_rows(&texts, &[(3, "Wolves"), (1, "A bear")]);
}

#[test]
fn ranges_become_weights() {
    let texts = [
        "01–15 Wolves\n16–95 2d4 goblins\n96–00 A bear",
        "Old Wood\nd100\tEncounter\n1-15\tWolves\n\t\n16-95\t2d4 goblins\n96-100\tA bear",
        "| d% | Result |\n|:-:|---|\n| 01-15 | Wolves |\n| 16-95 | 2d4 goblins |\n| **96-00** | A bear |",
        "\"1-15\",\"Wolves\"\n\"16-95\",\"2d4 goblins\"\n\"96-00\",\"A bear\"",
        "Encounter;d100;\nWolves;1-15;\n2d4 goblins;16-95;\nA bear;96-00;",
        "1 to 15: Wolves\n16 - 95: 2d4 goblins\n96—100: A bear",
        "Roll,Encounter\n1-15,Wolves\n16-95,\"2d4 goblins\"\n96-00,A bear",
    ];
    assert_rows(&texts, &[(15, "Wolves"), (80, "2d4 goblins"), (5, "A bear")]);
    assert_rows(&["01-99 —\n00 3 trolls"], &[(99, ""), (1, "3 trolls")]);
}

#[test]
fn several_dice_keep_their_curve() {
    assert_rows(
        &["2d6 Encounter\n2 Troll\n3-7 Wolves\n8-12 Pedlar"],
        &[(1, "Troll"), (20, "Wolves"), (15, "Pedlar")],
    );
    assert_rows(&["d12 + d8\tEncounter\n2-3\tTroll\n4-20\tWolves"], &[(3, "Troll"), (93, "Wolves")]);
}

#[test]
fn doubt_names_the_line() {
    for (text, line, cause) in [
        ("1-5 Wolves\n5-8 A bear", 2, "overlaps line 1"),
        ("1-5 Wolves\n\n7-8 A bear", 3, "nothing is rolled on 6"),
        ("2. Wolves\n3. A bear", 1, "2d6"),
        ("d8\n1-5 Wolves\n6-7 A bear", 3, "can roll 8"),
        ("1-5 Wolves that\nhowl\n6-8 A bear", 2, "has no roll"),
        ("1 ogre\n2 goblins\n3 wolves", 1, "a roll or with a count"),
        ("Old Wood\n\nWolves\nA bear", 1, "a title or an encounter"),
        ("3\tWolves\n1\tA bear", 1, "3x Wolves"),
        ("1-5\t1-2\tWolves\n6\t3-6\tA bear", 1, "two columns"),
        ("1-10 wolves\n10-20 bears", 1, "a roll or with a count"),
        ("70% Wolves\n30% A bear", 1, "percentage"),
    ] {
        let message = read(text).unwrap_err();
        assert!(message.starts_with(&format!("Line {line},")) && message.contains(cause), "{message}");
    }
    assert!(read(&"Wolves\n".repeat(501)).unwrap_err().contains("500 rows"));
}

#[test]
fn the_tables_that_ship_are_written_plainly() {
    let released: Vec<EncounterTable> =
        serde_json::from_str(include_str!("../src/formats/schemas/format-1-tables.json")).unwrap();
    for table in released.into_iter().chain([EncounterTable::ready_made()]) {
        let text = write(&table.rows);
        assert!(!text.contains("1x "), "{text}");
        assert_eq!(read(&text), Ok(table.rows));
    }
}
