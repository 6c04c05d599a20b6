//! No input makes an importer panic, and what one accepts is fit for the engine.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};
use wayfare::formats::{characters, encounters};
use wayfare::rules::{RuleSetId, Setup};

const JSON: [&str; 2] =
    [include_str!("fixtures/characters/foundry.json"), include_str!("fixtures/characters/beyond.json")];
const TEXTS: [&str; 6] = [
    include_str!("fixtures/characters/party.csv"),
    characters::TEMPLATE,
    "\tAda\tBo\nCon\t14\t9\nHP\t3/9\t7\nHit dice\t2d8\td6",
    "d100 | Encounter\n01–15 | Wolves\n16-95 | 2d4 goblins\n96-00 | A bear",
    "2d6\n2. Troll\n3-12: Wolves",
    "3x Wolves\n- Bear x2\n3 goblins",
];
const PIECES: [&str; 30] = [
    "",
    "\n",
    "\r",
    "\t",
    ",",
    ";",
    "|",
    "\"",
    "-",
    "–",
    "x",
    "×",
    "0",
    "00",
    "1",
    "255",
    "65535",
    "99999999999",
    "d100",
    "é",
    " ",
    "{",
    "#",
    "(",
    "[[",
    "]]",
    "<td>",
    "+",
    "%",
    "İ",
];

fn read_back(rows: &[(u16, String)]) -> Vec<(u16, String)> {
    encounters::read(&encounters::write(rows), "", &[])
        .unwrap()
        .tables()
        .flat_map(|table| table.rows.clone())
        .collect()
}

/// Those above, and the project's own file of each shape.
fn texts() -> Vec<String> {
    let files = ["tables", "parties", "characters"]
        .into_iter()
        .flat_map(|kind| std::fs::read_dir(format!("tests/inputs/{kind}")).unwrap());
    let mut texts: Vec<_> =
        files.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    texts.extend(TEXTS.into_iter().chain(JSON).map(str::to_owned));
    texts.sort();
    texts
}

fn check(text: &str) {
    for table in encounters::read(text, "", &[]).iter().flat_map(|reading| reading.tables()) {
        assert!(table.validate().is_ok() && !table.rows.is_empty());
        assert_eq!(read_back(&table.rows), table.rows);
    }
    let Ok(party) = characters::read(text) else { return };
    for one in &party {
        assert_eq!(one.sheet.validate(), Ok(()));
        assert!(one.damage <= one.sheet.max_hit_points.unwrap_or(0) && one.exhaustion <= 6);
        assert!(one.sheet.hit_dice.covers(one.spent));
    }
    let mut setup = Setup::new(RuleSetId::Expanded);
    merge_into(&mut setup, &party);
    assert_eq!((setup.party.len(), characters::merge(&setup.world(), &party)), (party.len(), vec![]));
}

fn pointers(value: &Value, here: &str, all: &mut Vec<String>) {
    all.push(here.to_owned());
    match value {
        Value::Array(list) => {
            list.iter().enumerate().for_each(|(n, entry)| pointers(entry, &format!("{here}/{n}"), all))
        }
        Value::Object(map) => {
            map.iter().for_each(|(key, entry)| pointers(entry, &format!("{here}/{key}"), all))
        }
        _ => {}
    }
}

proptest! {
    #![proptest_config(Config { cases: 4000, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() })]

    #[test]
    fn text_with_pieces_changed(
        text in select(texts()),
        edits in prop::collection::vec((any::<Index>(), 0..4usize, select(&PIECES[..])), 1..6),
    ) {
        let mut text: Vec<char> = text.chars().collect();
        for (at, length, piece) in edits {
            let at = at.index(text.len() + 1);
            text.splice(at..(at + length).min(text.len()), piece.chars());
        }
        check(&text.into_iter().collect::<String>());
    }

    #[test]
    fn json_with_values_changed(text in select(&JSON[..]), edits in prop::collection::vec(any::<(Index, Index)>(), 1..5)) {
        let odd = json!([null, true, -1, 0, 39, 255, 1e300, i64::MIN, "", "é", "-", "@prof", [], {}]);
        let mut root: Value = serde_json::from_str(text).unwrap();
        for (place, value) in edits {
            let mut all = Vec::new();
            pointers(&root, "", &mut all);
            *root.pointer_mut(place.get::<String>(&all)).unwrap() = value.get(odd.as_array().unwrap()).clone();
        }
        check(&root.to_string());
    }

    #[test]
    fn any_table_is_read_back(
        rows in prop::collection::vec((prop_oneof![Just(1), any::<u16>()], prop::collection::vec(select(&PIECES[3..]), 0..5)), 0..6),
    ) {
        let rows: Vec<_> = rows.iter().map(|(weight, pieces)| (*weight, pieces.concat().trim().to_owned())).collect();
        prop_assume!(rows.iter().any(|row| row.0 > 0));
        prop_assert_eq!(read_back(&rows), rows);
    }
}

fn merge_into(setup: &mut Setup, imported: &[wayfare::formats::characters::Imported]) {
    for edit in wayfare::formats::characters::merge(&setup.world(), imported) {
        setup.edit(edit).unwrap();
    }
}
