//! Encounter tables in the forms that DMs paste.

use wayfare::formats::encounters::{self, Role, write};
use wayfare::rules::EncounterTable;

/// The rows of the one table.
fn read(text: &str) -> Result<Vec<(u16, String)>, String> {
    let reading = encounters::read(text, "", &[])?;
    assert!(reading.tables().count() <= 1, "{reading:?}");
    reading
        .problem()
        .cloned()
        .map_or_else(|| Ok(reading.tables().flat_map(|table| table.rows.clone()).collect()), Err)
}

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
        ("1 ogre\n2 goblins\n3 wolves", 1, "a roll or with a count"),
        ("3\tWolves\n1\tA bear", 1, "a weight"),
        ("1-5 Wolves\n6+ A bear", 2, "Name the die"),
        ("Encounter,Rarity\nWolves,often\nA bear,seldom", 2, "Say what its column holds"),
        ("1-10 wolves\n10-20 bears", 1, "a roll or with a count"),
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

#[test]
fn other_spellings_of_each_shape_are_read() {
    let texts = [
        "d6 Encounter\n1–3 Grey wol-\nves\n47\nCHAPTER 3 | THE WILDS\nd6 Encounter\n4–5 A band of\n2 goblins\n6 A bear\n\n48",
        "d6\nEncounter\n1-3\nGrey wolves\n4-5\nA band of 2 goblins\n6\nA bear",
        "[1-3] Grey wolves\n[4-5] A band of 2 goblins\n[6] A bear",
        "- **1-3:** Grey wolves\n- **4-5:** A band of 2 goblins\n- **6:** A bear",
        "d6 Result\n3 or less Grey wolves\n4 or 5 A band of 2 goblins\n6 or higher A bear",
        "1,2,3 Grey wolves\n4,5 A band of 2 goblins\n6 A bear",
        "Grey wolves 1-3\nA band of 2 goblins 4-5\nA bear 6",
        "d6 Encounter d6 Encounter\n1-3 Grey wolves 6 A bear\n4-5 A band of 2 goblins",
        "d6;Encounter\n01.03.2026;Grey wolves\n2026-04-05;A band of 2 goblins\n6;A bear",
        "From\tTo\tResult\tCR\n1\t3\tGrey wolves\t1\n4\t5\tA band of 2 goblins\t2\n6\t\tA bear\t3",
        "1,3,Grey wolves\n4,5,A band of 2 goblins\n6,6,A bear",
        "1-3\t4-5\t6\nGrey wolves\tA band of 2 goblins\tA bear",
        "| d6 | % | Encounter |\n|-|-|\n| 1-3 | 50% | Grey `wolves` |\n| 4-5 | 33% | A band of |\n| | | 2 goblins |\n| 6 | 17% | A ![[bear]] |",
        "<h2>Wood</h2><table><tr><td>D6<td>Result<tr><td>1&ndash;3<td><a href=x>Grey</a> wolves<tr><td rowspan=2>4-5<td>A band of<tr><td>2 goblins<tr><td>6<td>A&nbsp;bear</table>",
        "Encounter,Odds\nGrey wolves,3\nA band of 2 goblins,2\nA bear,1",
        "3% Grey wolves\nA band of 2 goblins: 2 %\nA bear - 1%",
        r#"[{"text":"Grey wolves","weight":3},{"text":"A band of 2 goblins","weight":2},{"text":"A bear","weight":1}]"#,
        r#"{"table":[{"colLabels":["{@dice d6}","Result"],"rows":[[{"type":"cell","roll":{"min":1,"max":3}},"Grey {@creature wolf|MM|wolves}"],["4-5","A band of 2 goblins"],[6,{"entries":["A bear"]}]]}]}"#,
    ];
    assert_rows(&texts, &[(3, "Grey wolves"), (2, "A band of 2 goblins"), (1, "A bear")]);
    assert_rows(&["2 Troll\n3-12 Wolves", "11 Troll\n12-66 Wolves"], &[(1, "Troll"), (35, "Wolves")]);
}

#[test]
fn several_tables_have_their_names_and_roll_on_each_other() {
    for (text, wanted) in [
        ("Encounter Forest Swamp\nElk 1-3 —\nLeeches 4 1-4", "Forest 3 Elk 1 Leeches Swamp 4 Leeches"),
        ("Day Night Encounter\n1-3 1 Elk\n4 2-4 Owls", "Day 3 Elk 1 Owls Night 1 Elk 3 Owls"),
        ("Name,Forest,Hills\nElk,3,0\nGoats,1,5", "Forest 3 Elk 1 Goats Hills 5 Goats"),
        (
            "# Road\n1. Carts\n2. See the Camps table.\n# Camps\n- Tinkers\n- Soldiers",
            "Road 1 Carts 1 [Camps] Camps 1 Tinkers 1 Soldiers",
        ),
        (
            "Road:\n1. Carts\n2. Ruins (d2)\n    1. A tower\n    2. A well",
            "Road 1 Carts 1 Ruins: [Ruins] Ruins 1 A tower 1 A well",
        ),
    ] {
        let reading = encounters::read(text, "", &[]).unwrap();
        let told = |table: &EncounterTable| {
            table.rows.iter().fold(table.name.clone(), |told, row| format!("{told} {} {}", row.0, row.1))
        };
        assert_eq!(reading.tables().map(told).collect::<Vec<_>>().join(" "), wanted, "{reading:?}");
    }
}

#[test]
fn the_dms_word_settles_a_column_and_what_is_left_out_is_named() {
    for (role, first) in [(Role::Roll, (1, "ogre")), (Role::Text, (1, "1 ogre"))] {
        let reading = encounters::read("1 ogre\n2 goblins\n3 wolves", "", &[(0, 0, role)]).unwrap();
        assert_eq!(reading.tables().next().unwrap().rows[0], (first.0, first.1.to_owned()));
    }
    let reading = encounters::read("Old Wood\n\nWolves\nA bear", "", &[]).unwrap();
    assert_eq!((&reading.left_out[0].text[..], reading.tables().next().unwrap().rows.len()), ("Old Wood", 2));
    assert!(encounters::read(&"x".repeat(encounters::MOST_BYTES + 1), "", &[]).unwrap_err().contains("5 MB"));
}

#[test]
fn a_column_that_was_left_empty_never_turns_the_other_into_rows() {
    for text in ["d6,Encounter\n1-3,\n4-5,\n6,", "Encounter,Chance\n,12.5%\n,37.5%\n,50%"] {
        assert!(read(text).unwrap_err().contains("has no text beside it"), "{text}");
    }
}

#[test]
fn a_title_between_two_runs_of_rolls_parts_two_tables() {
    let text = "The Wood (2d4)\n2-4 Wolves\n5-8 A bear\nThe Fen (2d4)\n2-3 A hag\n4-8 Frogs";
    let names: Vec<_> = wayfare::formats::encounters::read(text, "", &[])
        .unwrap()
        .tables()
        .map(|table| table.rows.clone())
        .collect();
    assert_eq!(
        names,
        [
            [(6, "Wolves".to_owned()), (10, "A bear".to_owned())],
            [(3, "A hag".to_owned()), (13, "Frogs".to_owned())]
        ]
    );
    assert!(read("output\n  You meet [beast]\nbeast\n  wolves\n  a bear").unwrap_err().contains("Perchance"));
}
