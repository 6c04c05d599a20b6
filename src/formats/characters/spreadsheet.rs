//! Finding the table in a CSV file or in pasted cells, and reading a bare list of names.

use super::columns::{Column, Meaning, column};
use super::{Imported, key, merge, quoted, row, too_many};
use crate::formats::grid::{self, Cell, Grid, Row, delimited};
use crate::rules::{Skill, limits};

/// Far more than a party needs, so that a large wrong file costs nothing.
const MOST_BYTES: usize = 2_000_000;

fn fault(cell: &Cell, problem: &str) -> String {
    format!("{}: {problem}", cell.place())
}

/// What the DM calls that column.
fn label(cell: &Cell, index: usize) -> String {
    if cell.text.is_empty() { (index + 1).to_string() } else { cell.text.chars().take(40).collect() }
}

/// What the DM has said that the column at that place holds.
fn said(given: &[Meaning], cell: &Cell, index: usize) -> Option<Option<Column>> {
    given.iter().rfind(|meaning| meaning.0 == label(cell, index)).map(|meaning| meaning.1)
}

/// How many headings the likeliest header has, and its row.
fn header(grid: &Grid, given: &[Meaning]) -> (usize, usize) {
    let is_known = |(index, cell): &(usize, &Cell)| {
        !cell.text.is_empty() && said(given, cell, *index).is_some() || column(&cell.text).is_some()
    };
    let known = |row: &Row| row.iter().enumerate().filter(is_known).count();
    grid.rows
        .iter()
        .take(30)
        .map(known)
        .zip(0..)
        .min_by_key(|found| std::cmp::Reverse(found.0))
        .unwrap_or((0, 0))
}

/// `columns` is told what each column is taken to hold.
pub fn read(text: &str, given: &[Meaning], columns: &mut Vec<Meaning>) -> Result<Vec<Imported>, String> {
    if text.len() > MOST_BYTES {
        return Err(too_many());
    }
    let text = grid::tidy(text);
    let parted =
        || delimited::DELIMITERS.map(|mark| delimited::split(&grid::markup::unlinked(&text), mark)).into();
    let mut grids: Vec<Grid> = grid::marked_up(&text).map_or_else(parted, |page| page.grids);
    let is_ruled = |grid: &&Grid| grid.rows.len() > 1 && grid.rows[0].len() > 1;
    let widest = grids.iter().filter(is_ruled).min_by_key(|grid| std::cmp::Reverse(grid.rows[0].len()));
    *columns = widest
        .iter()
        .flat_map(|grid| grid.rows[0].iter().enumerate())
        .map(|(index, cell)| (label(cell, index), None))
        .collect();
    grids.extend(grids.iter().map(Grid::turned).collect::<Vec<_>>());
    let best = grids
        .iter()
        .map(|grid| (header(grid, given), &grid.rows))
        .min_by_key(|found| std::cmp::Reverse(found.0.0));
    let found = match best {
        Some(((known, at), rows)) if known > 0 && rows[at].len() > 1 && is_table(known, &rows[at..]) => {
            table(&rows[at], &rows[at + 1..], given, columns)?
        }
        _ => list(&text).inspect(|_| columns.clear())?,
    };
    for (index, (cell, one)) in found.iter().enumerate() {
        if let Some((other, _)) =
            found[..index].iter().find(|other| merge::same_name(&other.1.sheet.name, &one.sheet.name))
        {
            return Err(fault(
                cell,
                &format!("line {} has the same name. Give each a name of its own.", other.line),
            ));
        }
    }
    if found.is_empty() {
        return Err("It has headings but no characters. Add a row for each.".to_owned());
    }
    Ok(found.into_iter().map(|found| found.1).collect())
}

/// A list of names, turned on its side, is one row that may hold a heading by chance.
fn is_table(known: usize, rows: &[Vec<Cell>]) -> bool {
    known > 1
        || rows.len() > 1
            && rows[0].iter().any(|cell| matches!(column(&cell.text), Some(Column::Name | Column::Player)))
        || rows.len() > 1 && rows[0].iter().all(|cell| cell.line == rows[0][0].line)
}

/// What each column holds, and the place of the names.
fn layout(
    header: &[Cell],
    rows: &[Vec<Cell>],
    given: &[Meaning],
    columns: &mut [Option<Column>],
) -> Result<usize, String> {
    let by_hand: Vec<_> = header.iter().enumerate().map(|(index, cell)| said(given, cell, index)).collect();
    for (index, cell) in header.iter().enumerate() {
        // A guess gives way to the DM's word.
        columns[index] = by_hand[index]
            .unwrap_or_else(|| column(&cell.text).filter(|&guess| !by_hand.contains(&Some(Some(guess)))));
    }
    let place = |wanted| columns.iter().position(|&column| column == Some(wanted));
    let used = |index: &usize| {
        rows.iter().any(|row| row.get(*index).is_some_and(|cell| cell.text.contains(char::is_alphabetic)))
    };
    let corner = (0..header.len()).find(used).filter(|&index| header[index].text.is_empty());
    let name = place(Column::Name).or(corner).or(place(Column::Player)).ok_or_else(|| {
        format!("Line {} has no “Name” heading. Put one above the characters’ names.", header[0].line.max(1))
    })?;
    columns[name] = Some(Column::Name);
    let has_max = columns.contains(&Some(Column::MaxHitPoints));
    let has_passive = columns.contains(&Some(Column::Passive));
    for index in 0..columns.len() {
        let cells = || rows.iter().filter_map(|row| row.get(index));
        let unsigned = |cell: &Cell| {
            row::number(&cell.text, 0..=99)
                .ok()
                .flatten()
                .filter(|_| !row::is_signed(&cell.text) && !cell.text.contains('('))
        };
        let heading = &header[index].text;
        columns[index] = match columns[index] {
            Some(Column::Player) => None,
            // "Type" is as often a species.
            Some(Column::Kind) if cells().all(|cell| row::kind(&cell.text).is_none()) => None,
            Some(Column::HitPoints) if has_max => Some(Column::CurrentHitPoints),
            Some(Column::HitPoints) => Some(Column::MaxHitPoints),
            // Nobody's Constitution modifier is +8, and hardly anybody's score is under 6.
            Some(Column::Bare(Skill::Constitution)) if cells().any(|cell| unsigned(cell) >= Some(8)) => {
                if let Some(cell) = cells().find(|cell| unsigned(cell).is_some_and(|n| n < 6)) {
                    return Err(fault(
                        cell,
                        "a score or a modifier? Head the column “Con score” or “Con modifier”.",
                    ));
                }
                Some(Column::ConstitutionScore)
            }
            Some(Column::Bare(skill)) => {
                let mut numbers = cells().filter(|cell| cell.text.contains(|c: char| c.is_ascii_digit()));
                let passive = matches!(skill, Skill::Perception | Skill::Insight | Skill::Investigation)
                    && !(skill == Skill::Perception && has_passive)
                    && numbers.clone().all(|cell| unsigned(cell) >= Some(8));
                if let Some(cell) = numbers.find(|cell| passive && unsigned(cell) >= Some(10)) {
                    let fix = format!("Head the column “{heading} modifier” or “Passive {heading}”.");
                    return Err(fault(cell, &format!("a modifier or a passive score? {fix}")));
                }
                Some(Column::Modifier(skill))
            }
            other => other,
        };
        let lists = matches!(columns[index], None | Some(Column::Features | Column::Proficient));
        if let Some(twin) = columns[..index].iter().position(|&other| !lists && other == columns[index]) {
            let twin = quoted(&header[twin].text);
            return Err(fault(
                &header[index],
                &format!("it means the same as the heading {twin}. Rename or remove one."),
            ));
        }
    }
    Ok(name)
}

/// Rows that are about the table: its header again, a comment or a sum.
fn is_aside(header: &[Cell], row: &[Cell]) -> bool {
    let first = row.iter().find(|cell| !cell.text.is_empty()).map_or("", |cell| &cell.text);
    let sum = matches!(key(first).as_str(), "total" | "totals" | "grandtotal" | "sum" | "average" | "avg");
    let comment = first.starts_with("# ") || first.starts_with("//");
    sum || comment || header.iter().zip(row).all(|(heading, cell)| heading.text == cell.text)
}

fn table(
    header: &[Cell],
    rows: &[Vec<Cell>],
    given: &[Meaning],
    meanings: &mut Vec<Meaning>,
) -> Result<Vec<(Cell, Imported)>, String> {
    let rows: Vec<Row> = rows.iter().filter(|row| !is_aside(header, row)).cloned().collect();
    if rows.len() > limits::MEMBERS {
        return Err(too_many());
    }
    let mut columns = vec![None; header.len()];
    let name = layout(header, &rows, given, &mut columns);
    let is_filled =
        |index: &usize| rows.iter().any(|row| row.get(*index).is_some_and(|cell| !cell.text.is_empty()));
    *meanings = (0..header.len())
        .filter(is_filled)
        .map(|index| (label(&header[index], index), columns[index]))
        .collect();
    let name = name?;
    let mut found = Vec::new();
    for cells in &rows {
        let filled = || cells.iter().enumerate().filter(|found| !found.1.text.is_empty());
        let Some((_, first)) = filled().next() else { continue };
        let Some(named) = cells.get(name).filter(|cell| !key(&cell.text).is_empty()) else {
            return Err(fault(first, "this row has no name. Give it one, or remove it."));
        };
        if let Some((_, extra)) = filled().find(|found| found.0 >= header.len()) {
            return Err(fault(
                extra,
                "this cell has no heading. Add one, or put quotes around a cell with a comma.",
            ));
        }
        // A quote that is never closed swallows the rows after it.
        if filled().count() == 1 || named.text.contains('\n') && named.text.contains([',', ';', '\t']) {
            check_name(named)?;
        }
        let mut out = Imported::new(&named.text, "Spreadsheet");
        let fields: Vec<_> =
            filled().filter_map(|(index, cell)| Some((columns[index]?, &header[index], cell))).collect();
        row::read(&fields, &mut out)?;
        let skipped = filled().filter(|found| columns[found.0].is_none());
        let skipped: Vec<String> = skipped
            .map(|(index, cell)| match header[index].text.as_str() {
                "" => quoted(&cell.text),
                heading => quoted(heading),
            })
            .collect();
        if !skipped.is_empty() {
            out.note(format!("Not used: {}.", skipped.join(", ")));
        }
        if filled().count() == 1 && header.len() > 1 {
            out.note(format!("Line {} holds only a name.", named.line));
        }
        found.push((named.clone(), out));
    }
    Ok(found)
}

/// Refuses prose, a stat block or a footnote where a name stands alone.
fn check_name(cell: &Cell) -> Result<(), String> {
    let text = &cell.text;
    let signed = text
        .split_whitespace()
        .any(|word| word.starts_with(['+', '−']) || word.starts_with('-') && word.len() > 1);
    let prose = text.split_whitespace().count() > 7 || text.chars().count() > limits::NAME_CHARACTERS;
    if signed || prose || text.contains([':', '=', '{', '}', '\n']) || !text.contains(char::is_alphabetic) {
        return Err(fault(cell, "this is not a name. Remove it, or use the template’s columns for numbers."));
    }
    Ok(())
}

fn list(text: &str) -> Result<Vec<(Cell, Imported)>, String> {
    let mut found = Vec::new();
    for (index, line) in grid::markup::unframed(&grid::markup::unlinked(text)).enumerate() {
        let line = line.trim_matches(|c: char| c.is_whitespace() || ",;|".contains(c));
        let unnumbered = line.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix(['.', ')']);
        let bare = unnumbered.or(line.strip_prefix(['-', '*', '•'])).unwrap_or(line).trim();
        let inner = bare
            .strip_prefix('"')
            .and_then(|rest| rest.strip_suffix('"'))
            .filter(|inner| !inner.contains('"'));
        let cell = Cell { line: index + 1, text: inner.unwrap_or(bare).to_owned() };
        if matches!(column(bare), Some(Column::Name | Column::Player))
            && found.len() < 3
            && key(bare).contains("name")
        {
            // What stood above the heading was a title.
            found.clear();
            continue;
        }
        let title = bare.ends_with(':')
            || column(bare).is_some()
            || matches!(key(bare).as_str(), "party" | "theparty");
        if key(bare).is_empty() || bare.starts_with(['#', '`']) || found.is_empty() && title {
            continue;
        }
        if inner.is_none() && bare.contains(['\t', ',', ';', '|']) {
            return Err(fault(
                &cell,
                "there are no headings to say what these cells are. Put a row such as “Name, Survival, Perception” above them, or one name on each line.",
            ));
        }
        check_name(&cell)?;
        if found.len() == limits::MEMBERS {
            return Err(too_many());
        }
        let out = Imported::new(&cell.text, "List of names");
        found.push((cell, out));
    }
    Ok(found)
}
