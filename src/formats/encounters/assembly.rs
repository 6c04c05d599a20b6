//! From columns with roles to tables.

use super::headings::{is_a_setting, is_generic};
use super::roles::Role;
use super::rolls::{self, Span};
use super::sections::Section;
use crate::formats::grid::{Cell, Row};
use crate::rules::{EncounterTable, limits};

/// The columns that make one table, or a part of one that is printed in several.
#[derive(Clone)]
struct Part {
    measure: Option<usize>,
    texts: Vec<usize>,
    name: String,
    /// Other tables have the same rows, so a blank says that a row is not in this one.
    shares_rows: bool,
}

fn parts(section: &Section, roles: &[Role]) -> Vec<Part> {
    let having = |wanted: &dyn Fn(Role) -> bool| {
        (0..roles.len()).filter(|&column| wanted(roles[column])).collect::<Vec<_>>()
    };
    let (measures, texts, own) = (
        having(&Role::is_measure),
        having(&|role| role == Role::Text),
        having(&|role| role == Role::OwnText),
    );
    let name = |column: usize| {
        Some(section.heading(column)).filter(|heading| !is_generic(heading)).unwrap_or_default().to_owned()
    };
    let all = having(&|role| matches!(role, Role::Text | Role::OwnText));
    let is_leading = measures.first() < all.first();
    let beside = |(place, &measure): (usize, &usize)| -> Vec<usize> {
        let (before, after) =
            (place.checked_sub(1).map(|place| measures[place]), measures.get(place + 1).copied());
        let is_its = |&&column: &&usize| {
            if is_leading {
                column > measure && after.is_none_or(|after| column < after)
            } else {
                column < measure && before < Some(column)
            }
        };
        all.iter().filter(is_its).copied().collect()
    };
    let groups: Vec<_> = measures.iter().enumerate().map(beside).collect();
    if measures.len() > 1 && groups.iter().all(|group| !group.is_empty()) {
        let part = |(&measure, texts): (&usize, Vec<usize>)| Part {
            measure: Some(measure),
            name: Some(name(measure)).filter(|name| !name.is_empty()).unwrap_or_else(|| name(texts[0])),
            texts,
            shares_rows: false,
        };
        return measures.iter().zip(groups).map(part).collect();
    }
    let measures: Vec<_> =
        if measures.is_empty() { vec![None] } else { measures.into_iter().map(Some).collect() };
    let variants: Vec<_> = if own.is_empty() { vec![None] } else { own.into_iter().map(Some).collect() };
    let mut parts = Vec::new();
    for (&measure, &variant) in measures
        .iter()
        .flat_map(|measure| variants.iter().map(move |variant| (measure, variant)))
        .take(limits::LIST)
    {
        let by_measure =
            measure.filter(|_| measures.len() > 1).map(|column| section.heading(column).to_owned());
        let by_text = variant.or(texts.first().copied().filter(|&column| {
            measures.len() == 1
                && (section.title.is_empty() && texts.len() == 1 || is_a_setting(section.heading(column)))
        }));
        let names: Vec<_> = by_measure.into_iter().chain(by_text.map(name)).collect();
        parts.push(Part {
            measure,
            texts: variant.into_iter().chain(texts.iter().copied()).collect(),
            name: names.join(" ").trim().to_owned(),
            shares_rows: measures.len() > 1,
        });
    }
    parts
}

fn join(text: &mut String, more: &str, mark: &str) {
    let is_a_count = rolls::die(text).is_some() || rolls::spans(text).is_some();
    if !text.is_empty() && !more.is_empty() {
        *text += if is_a_count || text.ends_with(['.', '!', '?', ':', ',']) { " " } else { mark };
    }
    *text += more;
}

/// Each row's roll, weight or chance, and its text.
fn entries(
    section: &Section,
    roles: &[Role],
    part: &Part,
    left_out: &mut Vec<Cell>,
) -> Result<Vec<(Cell, String)>, String> {
    let mut entries: Vec<(Cell, String)> = Vec::new();
    let is_readable = |text: &str| {
        if part.measure.is_some_and(|column| roles[column] == Role::Roll) {
            rolls::spans(text).is_some()
        } else {
            rolls::weight(text).is_some()
        }
    };
    for row in &section.rows {
        let cell = |row: &Row, column: usize| row.get(column).cloned().unwrap_or(Cell::new(row[0].line, ""));
        let (mut text, mut cells) = (
            String::new(),
            part.texts.iter().map(|&column| (column, cell(row, column).text)).collect::<Vec<_>>(),
        );
        // A number of creatures reads best before their name.
        if let Some(at) = cells.iter().position(|(column, text)| {
            super::headings::has_word(section.heading(*column), super::headings::COUNT)
                && rolls::number(text.trim_start_matches('d')).is_some()
        }) {
            cells[..=at].rotate_right(1);
        }
        let is_literal = cells.len() == 1 && section.heading(0) == super::lines::AS_WRITTEN;
        cells
            .iter()
            .filter(|cell| is_literal || !rolls::is_blank(&cell.1))
            .for_each(|cell| join(&mut text, &cell.1, ", "));
        let Some(column) = part.measure else {
            entries.extend((!text.is_empty()).then(|| (Cell::new(row[0].line, &text), text)));
            continue;
        };
        let mut measure = cell(row, column);
        if roles.get(column + 1) == Some(&Role::HighestRoll) && !rolls::is_blank(&cell(row, column + 1).text)
        {
            measure.text += &format!("-{}", cell(row, column + 1).text);
        }
        let is_alone = row.iter().filter(|cell| !cell.text.is_empty()).count() == 1;
        match entries.last_mut() {
            _ if is_readable(&measure.text) && (!text.is_empty() || !is_alone || is_literal) => {
                entries.push((measure, text))
            }
            _ if is_readable(&measure.text) && !super::headings::is_footer(&measure.text) => {
                return Err(format!(
                    "{}, has a roll but no encounter. Put a dash for nothing.",
                    measure.place()
                ));
            }
            _ if rolls::is_blank(&measure.text) && (part.shares_rows || text.is_empty()) => {}
            // A row without a roll goes on with the one above.
            Some(last) if measure.text.is_empty() && roles[column] == Role::Roll => {
                join(&mut last.1, &text, " ")
            }
            _ if is_alone && !measure.text.is_empty()
                || rolls::is_blank(&measure.text) && !measure.text.is_empty()
                || super::headings::has_word(&Cell::of_row(row).text, "total") =>
            {
                left_out.push(Cell::of_row(row))
            }
            _ => {
                let what = ["roll", "weight", "chance"][roles[column] as usize];
                return Err(format!(
                    "{}, has no {what} that can be read. Give it one, or take it out.",
                    Cell::of_row(row).place()
                ));
            }
        }
    }
    Ok(entries)
}

/// Whole numbers in the same proportions, as near as fits.
fn whole_weights(weights: &[f64]) -> Vec<u16> {
    let most = weights.iter().copied().fold(0.0, f64::max);
    let is_whole =
        |scale: &f64| weights.iter().all(|weight| ((weight * scale).round() - weight * scale).abs() < 1e-6);
    let scale = [1.0, 2.0, 3.0, 4.0, 6.0, 10.0, 100.0, 1000.0]
        .into_iter()
        .find(is_whole)
        .unwrap_or(100.0)
        .min(f64::from(u16::MAX) / most);
    weights
        .iter()
        .map(|weight| if *weight > 0.0 { (weight * scale).round().max(1.0) as u16 } else { 0 })
        .collect()
}

fn table(
    section: &Section,
    roles: &[Role],
    part: &Part,
    entries: Vec<(Cell, String)>,
) -> Result<EncounterTable, String> {
    let weights: Vec<f64> = match part.measure.map(|column| (roles[column], section.heading(column))) {
        None => vec![1.0; entries.len()],
        Some((Role::Roll, heading)) => {
            let rows: Vec<(&Cell, Vec<Span>)> = entries
                .iter()
                .map(|entry| (&entry.0, rolls::spans(&entry.0.text).unwrap_or_default()))
                .collect();
            let weights = match (rolls::dice_in(heading), rolls::dice_in(&section.title)) {
                // A title's dice may be about something else.
                (own, titled) if own.is_empty() && !titled.is_empty() => rolls::weights(&rows, &titled)
                    .or_else(|fault| if part.shares_rows { rolls::weights(&rows, &[]) } else { Err(fault) }),
                (own, _) => rolls::weights(&rows, &own),
            };
            weights?.into_iter().map(f64::from).collect()
        }
        Some(_) => entries.iter().map(|entry| rolls::weight(&entry.0.text).unwrap_or(0.0)).collect(),
    };
    if let Some((cell, _)) = entries.iter().find(|entry| entry.1.chars().count() > limits::NOTE_CHARACTERS) {
        return Err(format!("{}, is over {} characters. Shorten it.", cell.place(), limits::NOTE_CHARACTERS));
    }
    let is_literal = section.heading(0) == super::lines::AS_WRITTEN;
    let rows = whole_weights(&weights)
        .into_iter()
        .zip(entries)
        .filter(|row| row.0 > 0 || is_literal)
        .map(|(weight, entry)| (weight, entry.1));
    let title = section.title.trim_matches(['#', ':', ' ']);
    let name = match &part.name {
        name if name.is_empty() => title.to_owned(),
        name if is_generic(title) || title.contains(name.as_str()) => name.clone(),
        name => format!("{title}: {name}"),
    };
    Ok(EncounterTable { name, rows: rows.collect() })
}

pub fn tables(
    section: &Section,
    roles: &[Role],
    left_out: &mut Vec<Cell>,
) -> Result<Vec<EncounterTable>, String> {
    let first_of = |column| section.column(column).next().map(Cell::place).unwrap_or_default();
    if section.rows.is_empty() {
        return Err(format!(
            "{}, has headings but no rows under them.",
            Cell::of_row(&section.header).place()
        ));
    } else if let Some(column) = roles.iter().position(|&role| role == Role::Unknown) {
        return Err(format!(
            "{}, could begin with a roll or with a count, or be a weight. Say what its column holds.",
            first_of(column)
        ));
    } else if !roles.iter().any(|role| matches!(role, Role::Text | Role::OwnText)) {
        return Err(format!(
            "{}, has no text beside it. Say which column holds the encounters.",
            first_of(0)
        ));
    }
    let mut gathered: Vec<(Part, Vec<(Cell, String)>)> = Vec::new();
    for part in parts(section, roles) {
        let entries = entries(section, roles, &part, left_out)?;
        let lowest = |entries: &[(Cell, String)]| rolls::spans(&entries.first()?.0.text)?.first()?.0;
        let is_rolled = part.measure.is_some_and(|column| roles[column] == Role::Roll) && !part.shares_rows;
        // One table, printed in two halves.
        let goes_on = |last: &&mut (Part, Vec<_>)| {
            is_rolled
                && last.0.measure != part.measure
                && last.0.name == part.name
                && lowest(&entries) != lowest(&last.1)
        };
        match gathered.last_mut().filter(goes_on) {
            Some(last) => last.1.extend(entries),
            None => gathered.push((part, entries)),
        }
    }
    if gathered.iter().any(|part| part.1.len() > limits::TABLE_ROWS) {
        return Err(format!("A table holds up to {} rows. Split this one.", limits::TABLE_ROWS));
    }
    let tables = gathered
        .into_iter()
        .filter(|part| !part.1.is_empty())
        .map(|(part, entries)| table(section, roles, &part, entries));
    let mut tables = tables.collect::<Result<Vec<_>, _>>()?;
    tables.retain(|table| !table.rows.is_empty());
    if tables.is_empty() {
        Err(format!("{}, is in a table with no row that can come up.", first_of(0)))
    } else {
        Ok(tables)
    }
}
