//! Import of journeys, characters or house rules. Nothing is added before it has been looked over.

use super::{Sheet, import_party, import_tables};
use crate::app::errand::Answer;
use crate::app::forms::part::parts;
use crate::app::forms::{BoxStyle, Emphasis, Layout, Part};
use crate::app::tables::put_table;
use crate::app::{App, Field, Handover, Importing, Intent, PanelField, Reply, Sharing};
use crate::formats::characters::{self};
use crate::formats::delivery::Delivery;
use crate::formats::export::Customs;
use crate::formats::parcel::{Holds, Parcel};
use crate::formats::save::Label;
use crate::rules::Edit;
use crate::wording::units::{ago, count};
use crate::wording::{Phrase, house, names};
use std::sync::Arc;

pub fn sheet(app: &App, what: Importing, pasted: &str) -> Sheet {
    let problems = match &app.worker.reply {
        Reply::Done(Answer::Journeys(delivery)) => return review_journeys(app, delivery),
        Reply::Done(Answer::Characters(read, problems, columns)) if !read.is_empty() => {
            return import_party::review(app, read, problems, columns).unwrap_or_default();
        }
        Reply::Done(Answer::Tables(reading)) => {
            return import_tables::review(app, reading).unwrap_or_default();
        }
        Reply::Done(Answer::Rules(rules)) => return review_rules(app, rules),
        Reply::Done(Answer::Characters(_, problems, _)) => problems.join("\n"),
        Reply::Done(Answer::Refused(problem)) => problem.clone(),
        _ => String::new(),
    };
    let is_characters = what == Importing::Characters;
    let (title, about) = match what {
        Importing::Journeys => {
            ("Import", "A Wayfare export or link. Nothing that you have is replaced unless you say so.")
        }
        Importing::Characters => {
            ("Import characters", "Foundry VTT actors, D&D Beyond character JSON, or a spreadsheet’s rows.")
        }
        Importing::Tables => (
            "Import a table",
            "Encounter tables from a PDF, a web page, notes, a spreadsheet, Foundry, Roll20 or 5etools. You see them before they count.",
        ),
        Importing::Rules => ("Import house rules", "A file of house rules that Wayfare exported."),
    };
    let template = Sharing::HandOver(
        Handover::Download,
        "wayfare-party.csv".to_owned(),
        characters::TEMPLATE.to_owned(),
    );
    let parts = parts![
        Part::para(about),
        Part::group(
            Layout::Buttons,
            parts![
                Part::Files { several: is_characters },
                is_characters.then(|| Part::link("Download the template", Intent::Share(template))),
            ]
        ),
        app.text_box(Field::Panel(PanelField::Text), BoxStyle::Lines, "Or paste it here", pasted),
        matches!(app.worker.reply, Reply::Waiting).then(|| Part::hint("Reading…")),
        Part::text(Emphasis::Alert, &problems),
        if let Reply::Done(Answer::Characters(.., columns)) = &app.worker.reply {
            import_party::meanings(columns)
        } else {
            None
        },
    ];
    Sheet::new(title, parts).main("Read what is pasted", Intent::Share(Sharing::ReadPaste))
}

pub(super) fn warnings(problems: &[String]) -> Vec<Part> {
    problems.iter().map(|problem| Part::line(Phrase::bad(problem))).collect()
}

fn review_journeys(app: &App, delivery: &Delivery) -> Sheet {
    let namesakes = app.namesakes(delivery);
    let row = |(place, parcel): (u32, &Parcel)| {
        let is_binned = delivery
            .belongings
            .get(place as usize)
            .and_then(|own| own.label.as_ref())
            .is_some_and(|label| label.binned);
        let badge = match parcel.holds {
            _ if is_binned => Some("deleted"),
            Holds::PlayersCopy => Some("players’ copy"),
            Holds::Journey => Some("DM’s copy"),
            Holds::Party => None,
        };
        let old = namesakes[place as usize].as_ref().and_then(|id| app.label_of(id));
        let which = |old: &Label| {
            format!(
                "The one on day {}, played {}, goes to Deleted. Otherwise both are kept.",
                old.day,
                ago(app.now().saturating_sub(old.played_at))
            )
        };
        let size =
            if parcel.holds == Holds::Party { "a party".to_owned() } else { count(parcel.cursor, "step") };
        let (rule_set, members) =
            (names::rule_set(parcel.setup.opening.id()), count(parcel.setup.party.len() as i64, "member"));
        let replaces = app.worker.flipped.contains(&place);
        let replace = Intent::Share(Sharing::Flip(place, !replaces));
        Part::group(
            Layout::Item,
            parts![
                Part::Title(parcel.name.clone(), badge),
                Part::text(Emphasis::Detail, &format!("{rule_set} · {members} · {size}")),
                old.map(|old| Part::toggle("Replace the one of that name", &which(old), replaces, replace)),
            ],
        )
    };
    let parts = parts![
        Part::rows((0..).zip(&delivery.parcels).filter_map(row).collect()),
        (!delivery.device.is_empty()).then(|| Part::hint("Its preferences, kept house rules and half-entered journey are taken too, unless this device has its own.")),
        warnings(&delivery.problems)
    ];
    Sheet::new("Add to this device?", parts).main("Add", Intent::Share(Sharing::Accept))
}

fn review_rules(app: &App, Customs { rules: read, tables: theirs }: &Customs) -> Sheet {
    let (current, mut rules) =
        (app.world().map(|world| (*world.rules).clone()).unwrap_or_default(), read.clone());
    // The route may use a terrain of the table's own that the file does not have.
    rules.terrains.extend(current.own_terrains().filter(|own| read.terrain(own.id).is_none()).cloned());
    // Nor does a file take away what else the table has made. An activity replaces its namesake.
    (rules.calendar, rules.activities) =
        (read.calendar.clone().or(current.calendar.clone()), current.activities.clone());
    for mut own in read.activities.iter().cloned() {
        let namesake = rules.activities.iter().find(|other| other.name.eq_ignore_ascii_case(&own.name));
        own.job.id =
            namesake.map_or_else(|| super::free_id(&|id| rules.activity(id).is_some()), |other| other.job.id);
        rules.set_activity(own);
    }
    let words = match house::differences(&rules, &current, app.preferences.units) {
        changes if changes.is_empty() => "These are the house rules that you have.".to_owned(),
        changes => format!("This changes: {}.", changes.join("; ")),
    };
    let (own, mut tables) = (app.tables(), app.tables());
    let news = theirs.iter().filter(|table| app.is_dm() && !own.contains(table)).map(|table| {
        put_table(&mut tables, table.clone());
        let verb = if own.iter().any(|other| other.name == table.name) { "replaces" } else { "adds" };
        Part::para(&format!(
            "It {verb} the table {}, with {}.",
            table.name,
            count(table.rows.len() as i64, "row")
        ))
    });
    let parts = parts![Part::para(&words), news.collect::<Vec<_>>()];
    let date = rules
        .calendar
        .as_ref()
        .filter(|_| rules.calendar != current.calendar)
        .map(|calendar| Arc::new(super::calendar::undated(calendar)));
    let edits = [Edit::Rules(Arc::new(rules))]
        .into_iter()
        .chain((tables != own).then(|| Edit::Tables(Arc::new(tables))));
    Sheet::new("Use these house rules?", parts).main("Use them", Intent::Save(edits.collect(), date))
}
