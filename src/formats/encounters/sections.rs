//! Cutting grids into sections, each with one row of headings at most.

use super::headings::{self, is_heading};
use super::rolls::{self, Span};
use crate::formats::grid::{Cell, Grid, Row, is_title_like};

#[derive(Clone, Default)]
pub struct Section {
    pub title: String,
    pub header: Row,
    pub rows: Vec<Row>,
}

fn filled(row: &[Cell]) -> impl Iterator<Item = &Cell> {
    row.iter().filter(|cell| !cell.text.is_empty())
}

fn is_measure(cell: &Cell) -> bool {
    rolls::spans(&cell.text).is_some() || rolls::chance(&cell.text).is_some()
}

fn is_header(row: &[Cell]) -> bool {
    let is_plain = filled(row).count() > 1 && !filled(row).any(is_measure);
    // A die alone may as well be the number of creatures in a row.
    let heads = |cell: &Cell| {
        is_heading(&cell.text)
            && (rolls::die(&cell.text).is_none()
                || row[0].text == cell.text
                || cell.text.starts_with(['d', 'D']))
    };
    is_plain && filled(row).any(heads) && filled(row).all(|cell| cell.text.len() < 60)
}

impl Section {
    pub fn width(&self) -> usize {
        self.rows.iter().chain([&self.header]).map(Vec::len).max().unwrap_or(0)
    }

    pub fn heading(&self, column: usize) -> &str {
        self.header.get(column).map_or("", |cell| &cell.text)
    }

    /// Its cells that hold anything, but for those of rows that are a remark.
    pub fn column(&self, column: usize) -> impl Iterator<Item = &Cell> + Clone {
        let is_wide = self.rows.iter().filter(|row| filled(row).count() > 1).count() * 2 > self.rows.len();
        let rows = self.rows.iter().filter(move |row| !is_wide || filled(row).count() > 1);
        rows.filter_map(move |row| row.get(column)).filter(|cell| !rolls::is_blank(&cell.text))
    }

    /// Whether each roll of that column follows on from the one above.
    pub fn runs_on(&self, column: usize) -> bool {
        let spans: Option<Vec<Vec<Span>>> =
            self.column(column).map(|cell| rolls::spans(&cell.text)).collect();
        let follows = |two: &[Span]| match (two[0].1, two[1].0) {
            (Some(high), Some(low)) => {
                low == high.wrapping_add(1)
                    || low == 0
                    || low > high && low % 10 == 1 && high % 10 % 2 == 0 && low - high < 8
            }
            _ => false,
        };
        spans.is_some_and(|spans| !spans.is_empty() && spans.concat().windows(2).all(follows))
    }

    /// Whether its first two columns are lowest and highest rolls: each row starts where the one above ended.
    pub fn begins_with_bounds(&self) -> bool {
        let numbers = |column| self.column(column).map(|cell| cell.text.parse::<u32>().ok());
        numbers(0)
            .skip(1)
            .zip(numbers(1))
            .all(|(low, high)| low.is_some() && low == high.map(|high| high.wrapping_add(1)))
    }

    fn first_roll(&self) -> Option<u16> {
        (0..self.width()).find_map(|column| rolls::spans(&self.column(column).next()?.text)?.first()?.0)
    }
}

/// Whether the marks that it was split at really part its cells. A comma needs more proof than a tab.
pub fn is_tabular(grid: &Grid, is_rare_mark: bool) -> bool {
    let wide: Vec<Row> = grid.rows.iter().filter(|row| filled(row).count() > 1).cloned().collect();
    let section = Section {
        rows: wide.iter().skip_while(|row| !filled(row).any(is_measure)).cloned().collect(),
        ..Section::default()
    };
    let is_of_measures = |column| {
        section.column(column).count() == section.rows.len()
            && section.column(column).all(|cell| {
                cell.text.ends_with('%') && is_measure(cell)
                    || is_measure(cell) && column + 1 == section.width()
            })
    };
    let has_measure = section.rows.len() > 1
        && (0..section.width()).any(|column| {
            section.runs_on(column) && section.column(column).count() > 1 || is_of_measures(column)
        })
        || section.rows.len() > 1 && section.width() > 2 && section.begins_with_bounds();
    let has_header = wide.iter().take(3).any(|row| is_header(row));
    let is_listed_rolls = section.rows.iter().any(|row| {
        row[1..].iter().any(|cell| {
            rolls::number(&cell.text).is_some_and(|(next, rest)| {
                rest.starts_with(' ') && rolls::number(&row[0].text) == Some((next.wrapping_sub(1), ""))
            })
        })
    });
    has_header && grid.rows.iter().filter(|row| row.len() > 1).count() * 3 >= grid.rows.len()
        || wide.len() * 2 > grid.rows.len() && (is_rare_mark || has_measure && !is_listed_rolls)
}

fn cut(mut grid: Grid, sections: &mut Vec<Section>, left_out: &mut Vec<Cell>) {
    let is_across = |row: &Row| filled(row).filter(|cell| rolls::spans(&cell.text).is_some()).count() > 2;
    if grid.rows.len() == 2 && is_across(&grid.rows[0]) && !is_across(&grid.rows[1]) {
        grid = grid.turned();
    }
    grid.rows.retain(|row| filled(row).next().is_some());
    let first_wide = grid.rows.iter().position(|row| filled(row).count() > 1);
    let has_measures =
        grid.rows.iter().filter(|row| filled(row).any(is_measure)).count() * 2 > grid.rows.len();
    let mut section = Section { title: grid.title, ..Section::default() };
    for (place, row) in grid.rows.into_iter().enumerate() {
        let is_first = Some(place) == first_wide.or(Some(0)) && !filled(&row).any(is_measure);
        let is_marked = is_first
            && (grid.is_headed
                || has_measures && first_wide.is_some()
                || filled(&row).all(|cell| is_heading(&cell.text)));
        // Among rows without rolls, only the first can be told from an entry.
        if !is_marked && !(is_header(&row) && (has_measures || is_first)) {
            section.rows.push(row);
            continue;
        }
        let is_title = |row: &mut Row| {
            filled(row).count() == 1
                && filled(row).all(|cell| is_title_like(cell.text.trim_start_matches(['#', ' '])))
        };
        let title = section.rows.pop_if(is_title).map(|row| Cell::of_row(&row).text);
        if section.rows.iter().any(|row| filled(row).count() > 1) {
            sections.push(std::mem::take(&mut section));
        }
        left_out.extend(section.rows.drain(..).map(|row| Cell::of_row(&row)));
        // Of two rows of headings, the upper names the table.
        let upper = filled(&section.header).next().map(|cell| cell.text.clone());
        (section.title, section.header) = (title.or(upper).unwrap_or(section.title), row);
    }
    if !section.rows.is_empty() || !section.header.is_empty() {
        sections.push(section);
    }
}

pub fn of(grids: Vec<Grid>, left_out: &mut Vec<Cell>) -> Vec<Section> {
    let mut cuts = Vec::new();
    grids.into_iter().for_each(|grid| cut(grid, &mut cuts, left_out));
    let mut sections: Vec<Section> = Vec::new();
    for section in cuts {
        let last_roll =
            |last: &Section| rolls::spans(&last.column(0).last()?.text)?.last()?.1.filter(|&high| high > 0);
        // A table that goes on over a page or a column has its headings again.
        let goes_on = |last: &&mut Section| {
            last.width() == section.width()
                && last_roll(last).zip(section.first_roll()).is_some_and(|(high, low)| low > high)
        };
        match sections.last_mut().filter(goes_on) {
            Some(last) => {
                left_out.extend(
                    Some(Cell::new(section.header.first().map_or(0, |cell| cell.line), &section.title))
                        .filter(|title| !headings::is_generic(&title.text)),
                );
                last.rows.extend(section.rows);
            }
            None => sections.push(section),
        }
    }
    sections
}
