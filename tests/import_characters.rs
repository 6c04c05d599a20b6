//! Reading characters from each source, and what a wrong file is told.

use wayfare::formats::characters::{Imported, TEMPLATE, read};
use wayfare::rules::Skill::*;
use wayfare::rules::{Feature, HitDice, Kind, Land, Skill};

const FOUNDRY: &str = include_str!("fixtures/characters/foundry.json");
const BEYOND: &str = include_str!("fixtures/characters/beyond.json");
const PARTY: &str = include_str!("fixtures/characters/party.csv");

fn one(text: &str) -> Imported {
    read(text).unwrap().remove(0)
}

#[track_caller]
fn assert_modifiers(read: &Imported, wanted: &[(Skill, i8)]) {
    for &(skill, value) in wanted {
        assert_eq!(read.sheet.entered(skill), Some(value), "{skill:?}");
    }
}

#[track_caller]
fn assert_refused(text: &str, cause: &str) {
    let message = read(text).unwrap_err();
    assert!(message.contains(cause), "{text:?} gave {message:?}");
}

#[test]
fn a_foundry_actor_is_worked_out_from_its_inputs() {
    let maren = one(FOUNDRY);
    assert_modifiers(&maren, &[(Survival, 7), (Perception, 3), (Stealth, 9), (Athletics, -1), (Nature, 2)]);
    assert_modifiers(
        &maren,
        &[(ConstitutionSave, 5), (Constitution, 2), (NavigatorsTools, 4), (CooksUtensils, 2)],
    );
    assert_eq!(maren.sheet.entered(CartographersTools), None);
    assert_eq!(maren.sheet.proficient, [Survival, Stealth, ConstitutionSave, NavigatorsTools, Persuasion]);
    assert_eq!((maren.sheet.passive_perception, maren.sheet.fast_tracker), (Some(18), true));
    assert_eq!((maren.sheet.hit_dice, maren.spent), (HitDice([0, 2, 3, 0]), HitDice([0, 2, 1, 0])));
    assert_eq!((maren.sheet.max_hit_points, maren.damage, maren.exhaustion), (Some(50), 20, 2));
    assert_eq!(
        maren.features,
        [(Feature::Trance, Land::Grassland), (Feature::NaturalExplorer, Land::Forest)]
    );
    assert_eq!(maren.can_cast, [Feature::Goodberry]);
    assert!(
        matches!(&maren.unread[..], [charm, die, _] if charm.contains("Warding charm") && die.contains("1d4")),
        "{:?}",
        maren.unread
    );
}

#[test]
fn the_oldest_foundry_actors_keep_their_fields_elsewhere() {
    let tools = r#""tools": { "navg": { "value": 1 }, "card": { "value": 1 } }"#;
    let old = FOUNDRY.replace(tools, r#""traits": { "toolProf": { "value": ["navg", "card"] } }"#);
    assert_eq!(one(&old.replace("\"system\"", "\"data\"").replace("system.", "data.")), one(FOUNDRY));
}

#[test]
fn a_beyond_character_is_worked_out_from_its_modifiers() {
    let odo = one(BEYOND);
    assert_modifiers(
        &odo,
        &[(Survival, 6), (Perception, 2), (Stealth, 9), (ConstitutionSave, 3), (CartographersTools, 6)],
    );
    assert_eq!((odo.sheet.entered(NavigatorsTools), odo.sheet.passive_perception), (None, Some(17)));
    assert_eq!((odo.sheet.hit_dice, odo.spent), (HitDice([2, 3, 1, 0]), HitDice([0, 0, 1, 0])));
    assert_eq!((odo.sheet.max_hit_points, odo.damage, odo.exhaustion), (Some(54), 7, 1));
    assert_eq!(
        odo.features,
        [(Feature::HalflingLucky, Land::Grassland), (Feature::NaturalExplorer, Land::Mountain)]
    );
    assert_eq!((odo.can_cast, odo.unread), (vec![Feature::TinyHut], vec![]));
}

#[test]
fn several_characters_come_as_a_list_or_one_after_another() {
    let both = vec![one(FOUNDRY), one(BEYOND)];
    for text in [
        format!("[{FOUNDRY},{BEYOND}]"),
        format!("\u{feff}{FOUNDRY}{BEYOND}"),
        format!("Pretty-print\n{FOUNDRY}{BEYOND}"),
        format!("```json\n{FOUNDRY}{BEYOND}```"),
    ] {
        assert_eq!(read(&text).as_ref(), Ok(&both));
    }
    assert_eq!(postcard::from_bytes(&postcard::to_vec(&both).unwrap()), Ok(both));
}

#[test]
fn the_template_imports_in_full() {
    let party = read(TEMPLATE).unwrap();
    assert!(party.iter().all(|member| member.unread.is_empty()));
    assert_modifiers(&party[0], &[(Survival, 6), (Insight, 3), (CooksUtensils, 3)]);
    assert_eq!((party[0].sheet.hit_dice, party[1].sheet.kind), (HitDice::of(5, 10), Kind::Animal));
}

#[test]
fn a_spreadsheet_reads_the_same_however_it_is_saved() {
    let party = read(PARTY).unwrap();
    assert_modifiers(&party[1], &[(Survival, -1), (Perception, 1), (Stealth, 2), (ConstitutionSave, 0)]);
    assert_eq!(party[0].features, [Land::Forest, Land::Swamp].map(|land| (Feature::NaturalExplorer, land)));
    for text in [
        PARTY.replace(',', ";"),
        format!("```csv\n{}```", PARTY.replace(",5,", ",5E+00,")),
        PARTY.replace(',', "\t").replace('\n', "\r"),
        format!("Our party, spring\n\n{}Total,,20\n", PARTY.replace('\n', ",,\r\n,,,\r\n")),
        PARTY.replace("-1", "−1").replace(",6,", ", +6 ,").replace(",7,", ",'+7,"),
        PARTY
            .replace("Name", "CHARACTER")
            .replace("Max HP", "hit_points")
            .replace("Survival", "Survival (Wis)"),
    ] {
        assert_eq!(read(&text).as_ref(), Ok(&party), "{text}");
    }
}

#[test]
fn characters_may_stand_in_columns_or_in_a_markdown_table() {
    let rows = read("Name,Survival,Stealth\nAda,3,1\nBo,0,2");
    assert_eq!(read("\tAda\tBo\nSurvival\t3\t0\nStealth\t1\t2"), rows);
    assert_eq!(read("| Name | Survival | Stealth |\n|---|:-:|---|\n| Ada | 3 | 1 |\n| Bo | 0 | 2 |"), rows);
}

#[test]
fn cells_are_read_as_tables_write_them() {
    let ada = one("Player,Name,Class,HP,Con,Cartographer\nSam,Ada,Ranger 3 / Rogue 2,18/24,14,0");
    assert_eq!(
        (ada.sheet.hit_dice, ada.sheet.max_hit_points, ada.damage),
        (HitDice([0, 2, 3, 0]), Some(24), 6)
    );
    assert_eq!(
        (ada.sheet.modifiers, ada.unread),
        (vec![(Constitution, 2)], vec!["Not used: “Player”.".to_owned()])
    );
    assert_eq!(one("Name,Level,Hit die\nAda,4,d12").sheet.hit_dice, HitDice::of(4, 12));
    assert!(one("Name,Level\nAda,4").has_guessed_dice);
}

#[test]
fn a_list_of_names_is_enough() {
    for text in [
        "Ada\nBo Reed",
        "Party:\n\n- Ada\n- Bo Reed\n",
        "Name\nAda\nBo Reed",
        "1. Ada\n2) Bo  Reed",
        "Character\nAda\nBo Reed",
    ] {
        let names: Vec<_> = read(text).unwrap().into_iter().map(|one| one.sheet.name).collect();
        assert_eq!(names, ["Ada", "Bo Reed"], "{text}");
    }
}

#[test]
fn doubtful_cells_are_named_with_their_line() {
    assert_refused("Name,Survival\n\n\nAda,lots", "Line 4, “lots” under “Survival”");
    assert_refused("Name,Perception\nAda,14\nBo,9", "passive score?");
    assert_refused("Name,Con\nAda,14\nBo,2", "Line 3, “2”: a score or a modifier?");
    assert_refused("Name,Level,Hit dice\nAda,4,3d8", "The level is 4");
    assert_refused("Name,Stealth\nAda,1\nADA,2", "line 2 has the same name");
    assert_refused("Name,Stealth,Stealth\nAda,1,2", "means the same");
    assert_refused("Name,Stealth\nAda,1,5", "no heading");
    assert_refused("Name,Stealth\nAda,1 2", "one number");
    assert_refused("Name,Stealth\nAda,1\n,2", "no name");
    assert_refused("Ada\t3\t1\nBo\t0\t2", "no headings");
    assert_refused("Name,Stealth", "no characters");
}

#[test]
fn a_wrong_file_is_told_what_it_is() {
    let utf16: String = "Name,Survival".chars().flat_map(|c| [c, '\0']).collect();
    let crowd: String = (0..41).map(|n| format!("Guard {n}\n")).collect();
    for (text, cause) in [
        (" \n", "nothing"),
        ("%PDF-1.7\n", "PDF"),
        ("\u{fffd}PNG\r\n\u{1a}\n\0\0", "image"),
        ("PK\u{3}\u{4}\0", "workbook"),
        (&format!("\u{fffd}\u{fffd}{utf16}"), "UTF-16"),
        ("<!doctype html>", "web page"),
        ("https://www.dndbeyond.com/characters/123456/abc", "character/123456 "),
        (r#"{"success":false,"data":{}}"#, "private"),
        (&FOUNDRY.replace("\"character\"", "\"npc\""), "monster"),
        (r#"{"name":"Wolf","challenge_rating":0.25}"#, "monster"),
        (r#"{"name":"Rope","type":"loot","system":{}}"#, "Foundry item"),
        (r#"{"format":"wayfare","version":1}"#, "first screen"),
        (&BEYOND[..400], "cut short"),
        ("{\n\"name\" 1}", "line 2"),
        (&format!("[{FOUNDRY},3]"), "Entry 2"),
        (&crowd, "more than 40"),
    ] {
        assert_refused(text, cause);
    }
}

#[test]
fn a_modifier_in_brackets_needs_its_sign() {
    assert!(wayfare::formats::characters::read("Name,Survival\nAda,(1)").unwrap_err().contains("+1 or −1"));
    assert_eq!(one("Name,Survival\nAda,(−1)").sheet.modifiers, [(Survival, -1)]);
}
