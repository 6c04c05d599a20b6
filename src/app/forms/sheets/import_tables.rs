//! What was found in a paste or a file of encounter tables. Nothing is stored until it is accepted.

use super::Sheet;
use crate::app::forms::part::{options, parts};
use crate::app::forms::{Action, Emphasis, Layout, Look, Part};
use crate::app::tables::put_table;
use crate::app::{App, Intent, Sharing};
use crate::formats::encounters::{Block, Fit, Reading, Role, fit};
use crate::rules::{Edit, EncounterTable, World};
use crate::wording::units::{count, decimal, list};
use crate::wording::{Line, Phrase};
use std::sync::Arc;

/// A longer table is folded away.
const ROWS_IN_SIGHT: usize = 20;
const STAGES_NAMED: usize = 4;

/// A table's two boxes. Each is ticked unless the DM has changed it.
#[derive(Clone, Copy)]
enum Tick {
    Import,
    Use,
}

impl Tick {
    fn toggle(self, app: &App, place: usize, title: &str, detail: &str) -> Part {
        let is_on = self.is_on(app, place);
        Part::toggle(
            title,
            detail,
            is_on,
            Intent::Share(Sharing::Flip(2 * place as u32 + self as u32, is_on)),
        )
    }

    fn is_on(self, app: &App, place: usize) -> bool {
        !app.worker.flipped.contains(&(2 * place as u32 + self as u32))
    }
}

/// Of the tables that suit one stage, the first with a name of its own country has it.
fn offers(app: &App, world: &World, tables: &[&EncounterTable]) -> Vec<Option<Fit>> {
    let mut fits: Vec<_> = tables.iter().map(|table| fit(world, table, tables)).collect();
    let mut taken = Vec::new();
    for is_particular in [true, false] {
        for (place, slot) in fits.iter_mut().enumerate() {
            let Some(fit) = slot.as_mut().filter(|fit| fit.is_particular == is_particular) else { continue };
            fit.stages.retain(|&stage| !taken.contains(&(stage, fit.by_night)));
            let is_used = Tick::Import.is_on(app, place) && Tick::Use.is_on(app, place);
            taken.extend(fit.stages.iter().filter(|_| is_used).map(|&stage| (stage, fit.by_night)));
            slot.take_if(|fit| fit.stages.is_empty());
        }
    }
    fits
}

fn roles(place: u8, block: &Block) -> Vec<Part> {
    let words =
        ["Roll", "Weight", "Chance", "Highest roll", "Text", "Text of its own table", "Leave out", "Choose…"];
    let column = |(index, column): (u8, &crate::formats::encounters::Column)| {
        let all: Vec<_> =
            Some(Role::Unknown).filter(|&role| role == column.role).into_iter().chain(Role::ALL).collect();
        let cast =
            |role| Action::new(words[role as usize], Intent::Share(Sharing::Cast((place, index, role))));
        let name = if column.heading.is_empty() { &column.example } else { &column.heading };
        Part::choice(Look::List, &format!("Column {}: {name}", index + 1), options(&all, &column.role, &cast))
    };
    parts![Part::grid(
        (0..u8::MAX).zip(&block.columns).filter(|found| !found.1.example.is_empty()).map(column).collect()
    )]
}

fn preview(app: &App, world: &World, place: usize, table: &EncounterTable, fit: Option<&Fit>) -> Vec<Part> {
    let total: i64 = table.rows.iter().map(|row| i64::from(row.0)).sum();
    let row = |(weight, text): &(u16, String)| {
        let tenths = (i64::from(*weight) * 2000 / total.max(1) + 1) / 2;
        let mut line = Line::from(Phrase::good(format!("{}%", decimal(tenths.max(1) * 10))));
        line.say(if text.is_empty() { "Nothing" } else { text });
        line
    };
    let (size, rows) = (
        count(table.rows.len() as i64, "row"),
        parts![Part::lines(Layout::Notes, table.rows.iter().map(row).collect())],
    );
    let replaces = if app.tables().iter().any(|own| own.name == table.name) {
        ", in the place of your table of that name"
    } else {
        ""
    };
    let offer = fit.filter(|_| Tick::Import.is_on(app, place)).map(|fit| {
        let names: Vec<_> = fit
            .stages
            .iter()
            .take(STAGES_NAMED)
            .map(|&stage| app.voice(world).stage_name(&world.route.stages[stage]))
            .collect();
        let stages = match fit.stages.len() {
            all if all == world.route.stages.len() => "every stage".to_owned(),
            ..=STAGES_NAMED => list(&names),
            many => count(many as i64, "stage"),
        };
        Tick::Use.toggle(
            app,
            place,
            &format!("Use {} {}on {stages}", table.name, if fit.by_night { "by night " } else { "" }),
            "",
        )
    });
    let rows = if table.rows.len() > ROWS_IN_SIGHT {
        vec![Part::fold(&format!("The rows of {}", table.name), rows)]
    } else {
        rows
    };
    parts![Tick::Import.toggle(app, place, &table.name, &format!("{size}{replaces}")), rows, offer]
}

fn accepting(app: &App, world: &World, found: &[&EncounterTable], fits: &[Option<Fit>]) -> Intent {
    let (mut tables, mut route) = (app.tables(), (*world.route).clone());
    let wanted: Vec<_> =
        found.iter().zip(fits).enumerate().filter(|(place, _)| Tick::Import.is_on(app, *place)).collect();
    for &(place, (&table, fit)) in &wanted {
        let index = put_table(&mut tables, table.clone()) as u8;
        for (fit, &stage) in fit
            .iter()
            .filter(|_| Tick::Use.is_on(app, place))
            .flat_map(|fit| fit.stages.iter().map(move |stage| (fit, stage)))
        {
            let danger = &mut route.stages[stage].danger;
            if fit.by_night { danger.night_table = Some(index) } else { danger.table = index }
        }
    }
    let reroute = (route != *world.route).then(|| Edit::Route(Arc::new(route)));
    match wanted.is_empty() {
        true => Intent::Explain("There is no table to add yet.".to_owned()),
        false => Intent::Save([Edit::Tables(Arc::new(tables))].into_iter().chain(reroute).collect(), None),
    }
}

pub fn review(app: &App, reading: &Reading) -> Option<Sheet> {
    let (world, found): (_, Vec<_>) = (app.world()?, reading.tables().collect());
    let (fits, mut places) = (offers(app, &world, &found), 0..);
    let block = |(nth, block): (u8, &Block)| {
        let roles = roles(nth, block);
        Part::group(
            Layout::Stack,
            match &block.tables {
                Err(problem) => parts![
                    (!block.title.is_empty()).then(|| Part::Title(block.title.clone(), None)),
                    Part::text(Emphasis::Alert, problem),
                    roles
                ],
                Ok(tables) => {
                    let previews = tables
                        .iter()
                        .zip(&mut places)
                        .flat_map(|(table, place)| preview(app, &world, place, table, fits[place].as_ref()));
                    parts![previews.collect::<Vec<_>>(), Part::fold("What each column holds", roles)]
                }
            },
        )
    };
    let left_out = Part::lines(
        Layout::Asides,
        reading.left_out.iter().map(|cell| Phrase::plain(cell.place()).into()).collect(),
    );
    let left_out = left_out.map(|lines| match reading.left_out.len() {
        ..=5 => vec![Part::subheading("Left out"), lines],
        many => vec![Part::fold(&format!("Left out: {many} lines"), vec![lines])],
    });
    let parts = parts![
        (0..).zip(&reading.blocks).filter_map(block).collect::<Vec<_>>(),
        left_out,
        (!world.has_scenes()).then(|| Part::hint(
            "This journey has no scenes. Choose few or many for a table to be rolled on."
        )),
        Part::link("Back to the text", Intent::Share(Sharing::Reconsider)),
    ];
    let chosen = (0..found.len()).filter(|&place| Tick::Import.is_on(app, place)).count();
    Some(
        Sheet::new("Look these over", parts)
            .main(&format!("Add {}", count(chosen as i64, "table")), accepting(app, &world, &found, &fits)),
    )
}
