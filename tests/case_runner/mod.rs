//! Reads case files and plays them through the engine.

mod campaign;
mod dice;
mod facts;
mod fields;
mod hexes;
mod setup;
mod steps;

use fields::{Fields, Outcome};
use serde_json::Value;
use std::path::Path;

/// Returns how many cases held, or every failure.
pub fn run_folder(folder: &Path) -> Outcome<usize> {
    let entries = std::fs::read_dir(folder).map_err(|error| format!("{}: {error}", folder.display()))?;
    let mut files: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
    files.retain(|file| file.extension().is_some_and(|extension| extension == "toml"));
    files.sort();
    if files.is_empty() {
        return Err(format!("no case files in {}", folder.display()));
    }
    tally(files.iter().map(|file| {
        let text = std::fs::read_to_string(file).map_err(|error| error.to_string());
        text.and_then(|text| run_file(&text)).map_err(|failure| format!("{}\n{failure}", file.display()))
    }))
}

pub fn run_file(text: &str) -> Outcome<usize> {
    let mut file: Fields = toml::from_str(text).map_err(|error| error.to_string())?;
    let (shared, cases) = (file.or_default("setup")?, file.or_default::<Vec<Fields>>("case")?);
    file.finish()?;
    if cases.is_empty() {
        return Err("no cases in the file".to_owned());
    }
    tally(cases.into_iter().map(|case| run_rows(case, &shared)))
}

fn tally(results: impl Iterator<Item = Outcome<usize>>) -> Outcome<usize> {
    let (mut held, mut failures) = (0, Vec::new());
    for result in results {
        match result {
            Ok(count) => held += count,
            Err(failure) => failures.push(failure),
        }
    }
    if failures.is_empty() { Ok(held) } else { Err(failures.join("\n")) }
}

fn run_rows(mut case: Fields, shared: &Fields) -> Outcome<usize> {
    let name: String = case.need("name")?;
    let columns: Vec<String> = case.or_default("for")?;
    let rows: Vec<Vec<Value>> = case.take("rows")?.unwrap_or(vec![Vec::new()]);
    if rows.is_empty() || rows.iter().any(|row| row.len() != columns.len()) {
        return Err(format!("  {name}: no rows, or a row that does not match `for`"));
    }
    tally(rows.iter().map(|row| {
        let mut case = case.clone();
        for (column, cell) in columns.iter().zip(row) {
            case.0.values_mut().for_each(|value| fill_in(value, &format!("<{column}>"), cell));
        }
        run_case(case, shared)
            .map(|()| 1)
            .map_err(|why| format!("  {name} {}: {why}", Value::from(row.clone())))
    }))
}

fn fill_in(value: &mut Value, gap: &str, cell: &Value) {
    match value {
        Value::String(text) if text == gap => *value = cell.clone(),
        Value::String(text) => {
            *text = text.replace(gap, &cell.as_str().map_or(cell.to_string(), str::to_owned))
        }
        Value::Array(list) => list.iter_mut().for_each(|value| fill_in(value, gap, cell)),
        Value::Object(map) => map.values_mut().for_each(|value| fill_in(value, gap, cell)),
        _ => {}
    }
}

fn run_case(mut case: Fields, shared: &Fields) -> Outcome {
    let mut fields = shared.clone();
    fields.0.extend(case.or_default::<Fields>("setup")?.0);
    let steps: Vec<Fields> = case.or_default("steps")?;
    case.finish()?;
    let mut state = setup::begin(fields)?;
    let (mut events, mut expectations) = (Vec::new(), 0);
    for (number, mut step) in (1..).zip(steps) {
        let mut run = || {
            let (expected, refused) = (step.take::<Value>("expect")?, step.take::<String>("refused")?);
            expectations += usize::from(expected.is_some() || refused.is_some());
            if !step.0.is_empty() || refused.is_some() {
                events.clear();
                match (steps::play(&mut state, step.clone(), &mut events)?, refused) {
                    (None, None) => {}
                    (None, Some(_)) => return Err("it was accepted".to_owned()),
                    (Some(refusal), Some(reason)) if format!("{refusal:?}").starts_with(&reason) => {}
                    (Some(refusal), _) => return Err(format!("refused: {refusal:?}")),
                }
            }
            expected.map_or(Ok(()), |expected| facts::compare("", &expected, &facts::of(&state, &events)))
        };
        run().map_err(|why| format!("step {number}: {why}"))?;
    }
    if expectations == 0 { Err("it expects nothing".to_owned()) } else { Ok(()) }
}
