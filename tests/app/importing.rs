//! Tables and characters, from a paste through the review to the journey.

use crate::table::*;
use wayfare::app::{Importing, Intent, Panel};

fn paste(table: &mut Table, what: Importing, text: &str) {
    table.send(Intent::open(Panel::Import(what, String::new())));
    table.fill("Or paste it here", text);
    table.main();
}

fn stored(table: &Table, name: &str) -> Option<Vec<(u16, String)>> {
    table.app.tables().into_iter().find(|own| own.name == name).map(|own| own.rows)
}

#[test]
fn tables_are_stored_only_when_accepted_and_go_to_the_stages_that_they_fit() {
    let mut table = Table::in_the_forest();
    let before = table.state();
    paste(
        &mut table,
        Importing::Tables,
        "Forest,Forest night,Desert,Encounter\n1-3,1,1-6,Wolves\n4-6,2-6,-,An owl",
    );
    table.shows(&["Use Forest on every stage", "Use Forest night by night on every stage", "Desert"]);
    assert!(!table.text().contains("Use Desert"));
    assert_eq!(table.state(), before);

    table.press("Desert");
    assert_eq!(table.main_words(), "Add 2 tables");
    table.main();
    let (tables, danger) = (table.app.tables(), table.state().world.route.stages[0].danger);
    assert_eq!(tables[usize::from(danger.table)].name, "Forest");
    assert_eq!(
        tables[usize::from(danger.night_table.unwrap())].rows,
        [(1, "Wolves".into()), (5, "An owl".into())]
    );
    assert_eq!(stored(&table, "Desert"), None);
    table.undo(1);
    assert_eq!(stored(&table, "Forest"), None);
}

#[test]
fn a_column_in_doubt_is_asked_about_and_nothing_can_be_added_until_it_is_told() {
    let mut table = Table::in_the_forest();
    paste(&mut table, Importing::Tables, "# Moor\n3\tWolves\n1\tA bear");
    table.shows(&["Say what its column holds"]);
    assert!(matches!(table.form().1.unwrap().intent, Some(Intent::Explain(_))));
    table.choose("Column 1: 3", "Weight");
    table.main();
    assert_eq!(table.app.tables().last().unwrap().rows, [(3, "Wolves".into()), (1, "A bear".into())]);
}

#[test]
fn a_level_up_shows_what_changes_and_a_column_takes_its_meaning_by_hand() {
    let mut table = Table::in_the_forest();
    paste(&mut table, Importing::Characters, "Name,Hit dice\nAda,3d12");
    table.main();
    paste(&mut table, Importing::Characters, "Name,Level,Woodcraft\nAda,4,+5");
    table.shows(&["Level 3 (3d12) → 4 (4d12)", "Not used: “Woodcraft”"]);
    table.choose("Column Woodcraft", "Survival");
    table.shows(&["Survival +5"]);
    table.main();
    assert_eq!(table.state().world.party[0].sheet.entered(wayfare::rules::Skill::Survival), Some(5));
}
