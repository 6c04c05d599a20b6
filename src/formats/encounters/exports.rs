//! The tables that Foundry VTT, 5etools and Roll20 export, and plain lists in JSON.

use crate::formats::grid::{Cell, Grid, MOST_COLUMNS, MOST_ROWS, Page, markup};
use crate::formats::json::{self, each, text};
use crate::rules::limits::TABLE_ROWS;
use serde_json::Value;

fn grid(title: &str, header: &[&str], rows: impl Iterator<Item = Vec<String>>) -> Grid {
    let header = (!header.is_empty()).then(|| header.iter().map(|&heading| heading.to_owned()).collect());
    let cells = |row: Vec<String>| {
        row.iter().take(MOST_COLUMNS).map(|text| Cell::new(0, &markup::plain(text))).collect()
    };
    Grid {
        title: markup::plain(title),
        is_headed: header.is_some(),
        rows: header.into_iter().chain(rows).map(cells).collect(),
    }
}

fn range(low: &Value, high: &Value) -> String {
    format!("{}-{}", words(low), words(if high.is_null() { low } else { high }))
}

/// What a value reads as in a cell.
fn words(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Number(number) => number.to_string(),
        Value::Array(list) => list.iter().map(words).collect::<Vec<_>>().join(" "),
        Value::Object(_) if value["roll"].is_object() => {
            range(value["roll"].get("exact").unwrap_or(&value["roll"]["min"]), &value["roll"]["max"])
        }
        Value::Object(all) => ["name", "entry", "entries", "items", "text"]
            .iter()
            .filter_map(|field| all.get(*field))
            .map(words)
            .collect::<Vec<_>>()
            .join(" "),
        _ => String::new(),
    }
}

/// Foundry rolls by each result's range, whatever its weight says.
fn foundry(table: &Value) -> Grid {
    let row = |result: &Value| {
        let mut texts: Vec<_> = ["name", "text", "description"]
            .iter()
            .map(|field| markup::plain(text(&result[field])))
            .filter(|text| !text.is_empty())
            .collect();
        texts.dedup();
        let is_a_table = ["documentCollection", "collection", "documentUuid"]
            .iter()
            .any(|field| text(&result[field]).contains("RollTable"));
        (
            range(&result["range"][0], &result["range"][1]),
            format!("{}{}", if is_a_table { "Roll on " } else { "" }, texts.join(": ")),
        )
    };
    // Results with one range are drawn together.
    let mut rows: Vec<Vec<String>> = Vec::new();
    for (range, text) in each(&table["results"]).take(MOST_ROWS).map(row) {
        match rows.iter_mut().rev().take(TABLE_ROWS).find(|row| row[0] == range) {
            Some(row) => row[1] += &format!("; {text}"),
            None => rows.push(vec![range, if text.is_empty() { "—".to_owned() } else { text }]),
        }
    }
    grid(text(&table["name"]), &[&format!("Roll {}", text(&table["formula"])), "Result"], rows.into_iter())
}

fn gather(value: &Value, title: &str, grids: &mut Vec<Grid>) {
    let own =
        ["caption", "name", "title"].iter().map(|field| text(&value[field])).find(|name| !name.is_empty());
    let title = own.unwrap_or(title);
    let list = value.as_array().map_or(&[][..], Vec::as_slice);
    let is_a_row = |entry: &Value| {
        entry.as_object().is_some_and(|all| {
            all.values().all(|value| !value.is_object() && each(value).all(Value::is_number))
        })
    };
    if value["results"][0]["range"].is_array() {
        grids.push(foundry(value));
    } else if value["rows"][0].is_array() || value["colLabels"].is_array() {
        let (header, cells) = (each(&value["colLabels"]).map(text).collect::<Vec<_>>(), |row: &Value| {
            each(row.get("row").unwrap_or(row)).map(words).collect()
        });
        grids.push(grid(title, &header, each(&value["rows"]).map(cells)));
    } else if value["table"][0].get("min").is_some() {
        let levels = value
            .get("minlvl")
            .map(|least| format!(", levels {}", range(least, &value["maxlvl"])))
            .unwrap_or_default();
        let die = value
            .get("diceType")
            .map_or_else(|| words(&value["diceExpression"]), |sides| format!("d{}", words(sides)));
        let rows = each(&value["table"]).map(|row| {
            vec![range(&row["min"], &row["max"]), words(row.get("result").unwrap_or(&row["enc"]))]
        });
        grids.push(grid(&format!("{title}{levels}"), &[&format!("Roll {die}"), "Result"], rows));
    } else if let Some(first) =
        list.first().and_then(Value::as_object).filter(|_| list.len() > 1 && list.iter().all(is_a_row))
    {
        // The fields come in the order of the alphabet, so the ends of a range are put right.
        let mut header: Vec<_> = first.keys().map(String::as_str).collect();
        header.sort_by_key(|field| {
            ["min", "from", "low", "max", "to", "high", "name", "title"]
                .iter()
                .position(|known| known == field)
                .unwrap_or(usize::MAX)
        });
        let cell = |value: &Value| if value.is_array() { range(&value[0], &value[1]) } else { words(value) };
        grids.push(grid(
            title,
            &header,
            list.iter().map(|row| header.iter().map(|field| cell(&row[field])).collect()),
        ));
    } else if list.len() > 1 && list.iter().all(|row| row.is_array()) {
        grids.push(grid(title, &[], list.iter().map(|row| each(row).map(words).collect())));
    } else if list.len() > 1 && list.iter().all(Value::is_string) {
        grids.push(grid(title, &[], list.iter().map(|row| vec![words(row)])));
    } else {
        list.iter().for_each(|entry| gather(entry, title, grids));
        let holders = value.as_object().into_iter().flatten().filter(|(field, _)| {
            !field.starts_with('_') && !["flags", "tags", "colStyles", "aliases"].contains(&field.as_str())
        });
        // Beside real tables, a list of strings is only prose.
        let is_prose = |field: &str, inner: &Value| {
            field == "entries" && inner[0].is_string() && value.get("source").or(value.get("type")).is_some()
        };
        for (field, inner) in holders {
            match is_prose(field, inner) {
                true => each(inner).for_each(|entry| gather(entry, title, grids)),
                false => gather(
                    inner,
                    if title.is_empty() && inner[0].get("name").is_none() { field } else { title },
                    grids,
                ),
            }
        }
    }
}

/// The chat commands of Roll20's TableExport.
fn roll20(source: &str) -> Page {
    let mut page = Page::default();
    for (line, command) in (1..).zip(source.lines().map(str::trim)).filter(|line| !line.1.is_empty()) {
        let mut fields = command.split(" --").map(str::trim);
        let (Some(verb @ ("!import-table" | "!import-table-item")), Some(name)) =
            (fields.next(), fields.next())
        else {
            page.left_out.push(Cell::new(line, command));
            continue;
        };
        let title = name.replace(['-', '_'], " ");
        if page.grids.last().is_none_or(|grid| grid.title != title) {
            page.grids.push(grid(&title, &["Entry", "Weight"], std::iter::empty()));
        }
        if let Some((grid, entry)) =
            page.grids.last_mut().zip(fields.next()).filter(|_| verb.ends_with("item"))
        {
            // It writes brackets and dashes as <%%91%%>.
            let entry = [("91", "["), ("93", "]"), ("-", "-")]
                .iter()
                .fold(entry.to_owned(), |entry, (code, mark)| entry.replace(&format!("<%%{code}%%>"), mark));
            grid.rows.push(vec![
                Cell::new(line, &markup::plain(&entry)),
                Cell::new(line, fields.next().filter(|weight| !weight.is_empty()).unwrap_or("1")),
            ]);
        }
    }
    page
}

/// None if the text is no export.
pub fn read(source: &str) -> Option<Result<Page, String>> {
    if source.lines().any(|line| line.trim_start().starts_with("!import-table")) {
        return Some(Ok(roll20(source)));
    }
    // The Homebrewery's frames, a wiki link and a 5etools tag open as JSON does.
    let (found, skipped) =
        json::find(source).filter(|found| !["{{", "{@"].iter().any(|mark| found.0.starts_with(mark)))?;
    let values = match json::values(found, skipped).collect::<Result<Vec<_>, _>>() {
        Err(_) if found.starts_with("[[") || !found.contains('"') => return None,
        Err(fault) => return Some(Err(fault)),
        Ok(values) => values,
    };
    if values.iter().any(|value| text(&value["format"]).starts_with("wayfare")) {
        return Some(Err(
            "It is Wayfare’s own export. Import it under House rules, or from the first screen.".to_owned(),
        ));
    }
    let mut grids = Vec::new();
    let is_a_character =
        |value: &&Value| value["system"]["abilities"].is_object() || value["data"]["stats"].is_array();
    values.iter().filter(|value| !is_a_character(value)).for_each(|value| gather(value, "", &mut grids));
    Some(if grids.is_empty() {
        Err("It is JSON, but holds no table that Wayfare knows.".to_owned())
    } else {
        Ok(Page { grids, left_out: Vec::new() })
    })
}
