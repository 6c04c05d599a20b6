//! Any source of rows and columns, as grids of plain cells. Encounter tables and parties start here.

pub mod delimited;
mod html;
mod markdown;
pub mod markup;

use serde::{Deserialize, Serialize};

/// Far more than a table or a party needs, so that a large wrong file costs nothing.
pub const MOST_ROWS: usize = 20_000;
pub const MOST_COLUMNS: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Cell {
    /// Counted from 1; 0 where the source has no lines.
    pub line: usize,
    pub text: String,
}

/// A piece of the input, short enough for a message.
pub fn quoted(text: &str) -> String {
    let text = text.trim();
    let shown: String = text.chars().take(40).collect();
    format!("“{shown}{}”", if shown.len() < text.len() { "…" } else { "" })
}

impl Cell {
    pub fn new(line: usize, text: &str) -> Self {
        Self {
            line,
            text: text.trim_matches(|c: char| c.is_whitespace() || c == '\u{200b}').replace('\u{a0}', " "),
        }
    }

    /// A row's cells as one.
    pub fn of_row(row: &[Self]) -> Self {
        let texts: Vec<_> =
            row.iter().map(|cell| cell.text.as_str()).filter(|text| !text.is_empty()).collect();
        Self::new(row.first().map_or(0, |cell| cell.line), &texts.join(" · "))
    }

    /// "Line 3, “Wolves”"
    pub fn place(&self) -> String {
        if self.line == 0 {
            quoted(&self.text)
        } else {
            format!("Line {}, {}", self.line, quoted(&self.text))
        }
    }
}

pub type Row = Vec<Cell>;

#[derive(Clone, Debug, Default)]
pub struct Grid {
    pub title: String,
    /// The source marks its first row as the headings.
    pub is_headed: bool,
    pub rows: Vec<Row>,
}

impl Grid {
    /// With a row for each column.
    pub fn turned(&self) -> Self {
        let width = self.rows.iter().map(Vec::len).max().unwrap_or(0);
        let column = |index| {
            self.rows
                .iter()
                .take(MOST_COLUMNS)
                .map(|row| row.get(index).cloned().unwrap_or_default())
                .collect()
        };
        let rows = (0..width).map(column).filter(|row: &Row| row.iter().any(|cell| !cell.text.is_empty()));
        Self { title: self.title.clone(), is_headed: false, rows: rows.collect() }
    }
}

/// A source's grids, and the text that is in none of them.
#[derive(Default)]
pub struct Page {
    pub grids: Vec<Grid>,
    pub left_out: Vec<Cell>,
}

impl Page {
    /// Takes text that stands outside any grid. A heading names the next grid, and so does a short line right above one.
    fn aside(&mut self, title: &mut String, cell: Cell, is_heading: bool) {
        if is_heading {
            *title = cell.text;
        } else if cell.text.contains(char::is_alphanumeric) {
            self.left_out.push(cell);
        }
    }

    fn open_grid(&mut self, title: &mut String, line: usize, is_headed: bool) {
        let last_end =
            self.grids.last().and_then(|grid| grid.rows.last()?.first()).map_or(0, |cell| cell.line);
        let is_a_title = |cell: &mut Cell| {
            title.is_empty() && cell.line >= last_end && cell.line + 3 >= line && is_title_like(&cell.text)
        };
        let above = self.left_out.pop_if(is_a_title).map(|cell| cell.text);
        self.grids.push(Grid { title: above.unwrap_or(std::mem::take(title)), is_headed, rows: Vec::new() });
    }

    fn last_row(&mut self) -> Option<&mut Row> {
        self.grids.last_mut()?.rows.last_mut().filter(|row| row.len() < MOST_COLUMNS)
    }
}

/// Whether it is short, starts as a title does, and is no sentence.
pub fn is_title_like(text: &str) -> bool {
    text.starts_with(char::is_uppercase)
        && text.split_whitespace().count() <= 8
        && !text.ends_with(['.', ',', '!', '?'])
}

/// Tells the line of each place in a text.
struct LineNumbers(Vec<usize>);

impl LineNumbers {
    fn of(text: &str) -> Self {
        Self(text.match_indices('\n').map(|found| found.0).collect())
    }

    fn at(&self, offset: usize) -> usize {
        1 + self.0.partition_point(|&end| end < offset)
    }
}

/// With one kind of line break.
pub fn tidy(text: &str) -> String {
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace(['\r', '\u{2028}', '\u{c}'], "\n")
}

/// The tables of an HTML or a Markdown text; none if it is neither, or has none.
pub fn marked_up(text: &str) -> Option<Page> {
    let lower = text.to_ascii_lowercase();
    let is_html = ["<table", "<tr>", "<li>", "<li "].iter().any(|tag| lower.contains(tag));
    let page = if is_html { html::read(text) } else { Page::default() };
    Some(if page.grids.is_empty() { markdown::read(text) } else { page })
        .filter(|page| !page.grids.is_empty())
}
