//! All that format 1 stored opens whole. The fixtures were written by that release.

use crate::table::{Phone, Table};
use serde_json::Value;
use serde_reflection::{ContainerFormat, Format, Registry, VariantFormat};
use std::collections::BTreeSet;
use wayfare::app::errand::Answer;
use wayfare::app::{Address, Intent, News, Panel, Reply, Shelving, Tab};
use wayfare::formats::parcel::{Holds, Parcel};
use wayfare::formats::save::Save;
use wayfare::formats::shelf::{self, MemoryShelf, Shelf};
use wayfare::formats::upgrade::{self, Root};
use wayfare::formats::{export, link};
use wayfare::rules::*;
use wayfare::wording::Units;

fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/fixtures/saves/format-1-{name}", env!("CARGO_MANIFEST_DIR")))
        .unwrap()
}

fn stored(name: &str) -> MemoryShelf {
    shelf::undump(&fixture(name)).unwrap()
}

fn id_of(table: &Table, name: &str) -> String {
    table.app.listing().iter().find(|listed| listed.1.as_ref().unwrap().name == name).unwrap().0.clone()
}

fn open(table: &mut Table, name: &str) {
    table.send(Intent::Go(Address::Home));
    table.send(Intent::Go(Address::Journey(id_of(table, name), Tab::Travel)));
}

/// Every text, by the order of the keys.
fn contents(shelf: &MemoryShelf) -> BTreeSet<(String, String)> {
    shelf
        .keys()
        .into_iter()
        .map(|key| (shelf.get(&key).unwrap(), key))
        .map(|(text, key)| (key, text))
        .collect()
}

fn in_format_1(shelf: &MemoryShelf) -> usize {
    contents(shelf).iter().filter(|(_, text)| text.starts_with("1.")).count()
}

#[test]
fn a_whole_browser_is_upgraded_to_the_journeys_that_it_exported() {
    let table = Table::at(&Phone::with(stored("browser.txt")), "");
    assert_eq!((in_format_1(&table.phone.shelf), table.app.notice.as_deref()), (0, None));
    let exported = export::read(&fixture("browser.json")).unwrap();
    let dumped = export::read(&fixture("browser.txt")).unwrap();
    assert!(exported.parcels.len() >= 5 && exported.problems.is_empty() && dumped.problems.is_empty());
    assert_eq!(dumped.parcels.len(), table.app.listing().len());
    for parcel in &exported.parcels {
        assert_eq!(&Save::load(&*table.phone, &id_of(&table, &parcel.name)).unwrap().parcel(), parcel);
        assert!(dumped.parcels.contains(parcel));
    }
    let binned = Save::load(&*table.phone, &id_of(&table, "Journey 2")).unwrap();
    assert_eq!((binned.label.binned, binned.journey.steps().len() - binned.journey.cursor()), (true, 2));
    assert_eq!(
        table.app.label_of(&id_of(&table, "The party of Millbrook to Highwatch")).unwrap().holds,
        Holds::Party
    );
}

#[test]
fn preferences_the_new_journey_forms_and_panels_come_along() {
    let mut table = Table::at(&Phone::with(stored("browser.txt")), "#/new");
    let preferences = table.app.preferences.clone();
    assert!(preferences.keep_awake && preferences.kept_rules.on(Switch::Water));
    assert_eq!(preferences.kept_rules.time(Figure::Leg), Minutes::hours(3));
    assert!(matches!(table.app.panel(), Some(Panel::Member(_))));
    table.send(Intent::Close);
    assert_eq!(table.text_box("Name of the journey").text, "The long way");
    assert!(table.boxes().iter().any(|text_box| text_box.text == "thirty" && text_box.mistake.is_some()));

    let mut mistakes = Vec::new();
    for number in 1..=17 {
        open(&mut table, &format!("Form {number}"));
        assert!(table.app.panel().is_some() || number == 1, "form {number} has its panel");
        loop {
            mistakes.extend(
                table
                    .boxes()
                    .into_iter()
                    .filter(|text_box| text_box.is_unreadable)
                    .map(|text_box| text_box.text),
            );
            if table.app.panel().is_none() {
                break;
            }
            table.send(Intent::Close);
        }
        match number {
            4 => assert_eq!(table.text_box("The threat’s Stealth").text, "13"),
            14 => assert_eq!(table.input().command.kind(), Some(StepKind::Night)),
            _ => {
                assert_eq!(
                    (table.chosen("Pace"), table.text_box("Length of the leg").text),
                    ("Slow".into(), "5 h".into())
                );
                assert_eq!(
                    (table.input().calls[0].entry, table.input().calls[0].ruling.dc),
                    (Some(Entry::Total(17)), Some(12))
                );
            }
        }
    }
    assert_eq!(mistakes, ["twelve", "five", "nine"]);

    let table = Table::at(&Phone::with(stored("halts.txt")), "#/journey/b000");
    assert_eq!((table.app.preferences.units, table.app.is_dm()), (Units::Kilometres, false));
    assert!(table.app.desk.halted.is_some());
}

#[test]
fn links_and_house_rule_files_open() {
    for line in fixture("links.txt").lines() {
        let table = Table::at(&Phone::with(MemoryShelf::default()), &line[line.find(link::MARK).unwrap()..]);
        let Reply::Done(Answer::Journeys(delivery)) = &table.app.worker.reply else {
            panic!("the link did not open")
        };
        let [Parcel { setup, .. }] = &delivery.parcels[..] else { panic!() };
        assert!(setup.tables.iter().all(|table| table.rows.len() >= 6));
    }
    assert_eq!(upgrade::link(fixture("links.txt").lines().next().unwrap()).unwrap().setup.tables.len(), 4);
    assert!(export::read_rules(&fixture("house-rules.json")).unwrap().rules.on(Switch::Water));
}

#[test]
fn a_tab_that_is_closed_at_any_point_of_an_upgrade_loses_nothing() {
    let some = stored("browser.txt");
    let named = Table::at(&Phone::with(some.clone()), "");
    let kept = [id_of(&named, "Form 1"), id_of(&named, "Journey 2")];
    some.keys()
        .iter()
        .filter(|key| key.matches(':').count() == 2 && !kept.iter().any(|id| key.contains(id)))
        .for_each(|key| some.remove(key));
    let whole = Table::at(&Phone::with(some.clone()), "");
    let changes = usize::MAX - whole.phone.changes_left.get();
    assert!(changes > 15);
    for changes in 0..changes {
        let phone = Phone::with(some.clone());
        phone.changes_left.set(changes);
        Table::at(&phone, "");
        phone.changes_left.set(usize::MAX);
        Table::at(&phone, "");
        assert_eq!(contents(&phone.shelf), contents(&whole.phone.shelf), "closed after {changes} changes");
    }
}

#[test]
fn with_no_room_the_old_copy_stays_and_still_opens() {
    let phone = Phone::with(stored("browser.txt"));
    phone.room.set(phone.used());
    let mut table = Table::at(&phone, "");
    let old_heads = contents(&phone.shelf)
        .into_iter()
        .filter(|entry| entry.0.ends_with(":head") && entry.1.starts_with("1."));
    assert!(old_heads.count() > 25 && table.app.listing().iter().all(|listed| listed.1.is_ok()));
    assert!(table.app.preferences.keep_awake && !table.app.is_unsaved());
    open(&mut table, "Form 3");
    table.send(Intent::Close);
    assert_eq!(table.input().calls[0].entry, Some(Entry::Total(17)));

    table.send(Intent::Go(Address::Home));
    table.send(Intent::Shelve(id_of(&table, "Journey 2"), Shelving::Erase));
    phone.room.set(phone.room.get() + 14_000);
    table.reload();
    assert_eq!(in_format_1(&phone.shelf), 0, "room for one journey at a time is enough");
    open(&mut table, "Form 3");
    assert_eq!(table.input().calls[0].entry, Some(Entry::Total(17)));
}

#[test]
fn what_an_old_tab_writes_after_the_upgrade_is_taken_too() {
    let mut table = Table::at(&Phone::with(stored("browser.txt")), "");
    let (before, old) = (table.app.listing().len(), stored("halts.txt"));
    for key in old.keys().iter().filter(|key| key.contains(":b000:") || key.ends_with(":prefs")) {
        table.phone.set(key, &old.get(key).unwrap()).unwrap();
        table.hear(News::Stored(key.clone()));
    }
    assert_eq!((table.app.listing().len(), in_format_1(&table.phone.shelf)), (before + 1, 0));
    assert!(table.app.listing().iter().all(|listed| listed.1.is_ok()));
    assert!(
        table.app.preferences.units == Units::Kilometres
            && table.app.preferences.kept_rules.on(Switch::Water)
    );
}

#[test]
fn a_preference_that_cannot_be_read_is_kept_and_reported() {
    for (key, text, stays_at) in [
        ("wayfare:prefs", "1.nonsense", "wayfare:unread:prefs"),
        ("wayfare:preferences", "2.nonsense", "wayfare:unread:preferences"),
        ("wayfare:preferences", "3.AAAA", "wayfare:preferences"),
    ] {
        let phone = Phone::with(MemoryShelf::default());
        phone.set(key, text).unwrap();
        let mut table = Table::at(&phone, "");
        assert!(table.app.notice.as_ref().unwrap().starts_with("Some preferences"));
        table.send(Intent::Prefer(wayfare::app::Preference::Units(Units::Kilometres)));
        assert_eq!(phone.get(stays_at).as_deref(), Some(text));
    }
}

/// Notes each variant that a value of that format holds.
fn note_variants(registry: &Registry, format: &Format, value: &Value, seen: &mut BTreeSet<String>) {
    let mut each = |formats: &mut dyn Iterator<Item = &Format>, value: &Value| {
        formats
            .zip(value.as_array().unwrap())
            .for_each(|(format, value)| note_variants(registry, format, value, seen));
    };
    match format {
        Format::Option(inner) if !value.is_null() => note_variants(registry, inner, value, seen),
        Format::Seq(inner) | Format::TupleArray { content: inner, .. } => {
            each(&mut std::iter::repeat(&**inner), value)
        }
        Format::Tuple(formats) => each(&mut formats.iter(), value),
        Format::TypeName(name) => match &registry[name] {
            ContainerFormat::UnitStruct => {}
            ContainerFormat::NewTypeStruct(inner) => note_variants(registry, inner, value, seen),
            ContainerFormat::TupleStruct(formats) => each(&mut formats.iter(), value),
            ContainerFormat::Struct(fields) => fields
                .iter()
                .for_each(|field| note_variants(registry, &field.value, &value[&field.name], seen)),
            ContainerFormat::Enum(variants, ..) => {
                let (tag, inside) = value.as_object().unwrap().iter().next().unwrap();
                match &variants.values().find(|variant| variant.name == *tag).unwrap().value {
                    VariantFormat::NewType(inner) => note_variants(registry, inner, inside, seen),
                    VariantFormat::Tuple(formats) => each(&mut formats.iter(), inside),
                    VariantFormat::Struct(fields) => fields
                        .iter()
                        .for_each(|field| note_variants(registry, &field.value, &inside[&field.name], seen)),
                    _ => {}
                }
                seen.insert(format!("{name}::{tag}"));
            }
        },
        _ => {}
    }
}

#[test]
fn the_fixtures_use_every_variant_that_format_1_could_write() {
    let (registry, mut seen) = (crate::schema::recorded(1), BTreeSet::new());
    for (key, text) in ["browser.txt", "halts.txt", "expanded.txt", "middle-earth.txt"]
        .into_iter()
        .flat_map(|name| contents(&stored(name)))
    {
        let root = match key.rsplit(':').next().unwrap() {
            "head" => Root::Head,
            "form" => Root::Form,
            "panels" | "draft-panels" => Root::Panels,
            "draft" => Root::NewJourney,
            "prefs" => Root::Preferences,
            "storage" | "wayfare" => continue,
            part if part.starts_with("0-") => Root::Setup,
            _ => Root::Steps,
        };
        note_variants(&registry, &root.format(), &upgrade::as_json(&text, root).unwrap(), &mut seen);
    }
    let all = registry.iter().flat_map(|(name, shape)| match shape {
        ContainerFormat::Enum(variants, ..) => {
            variants.values().map(|variant| format!("{name}::{}", variant.name)).collect()
        }
        _ => Vec::new(),
    });
    // Those of panels that were not stored, and three that never reached an event.
    let unwritten = "Due::Camp Exporting::Journeys Exporting::PlayersCopy Exporting::Rules Importing::Characters \
        Importing::Journeys Importing::Rules Panel::About Panel::Export Panel::Forecast Panel::Import Panel::Interrupt \
        Panel::Manage Panel::Menu Panel::OtherSteps Panel::Replace Panel::Send Panel::Suggest Panel::Topic \
        Source::Distracted Thrown::Pending";
    assert_eq!(
        &all.collect::<BTreeSet<_>>() - &seen,
        unwritten.split_whitespace().map(str::to_owned).collect()
    );
}
