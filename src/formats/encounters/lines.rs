//! Plain lines as grids: lists, and tables that were typed or copied from a PDF.

mod columns;
mod line;

use super::headings::{is_footer, is_header_line, is_title};
use super::roles::IN_DOUBT;
use super::rolls;
use crate::formats::grid::{Cell, Grid, MOST_ROWS, Page, is_title_like, markup};
use line::{Line, weight_before};

/// The heading of weights whose text is taken just as it stands.
pub const AS_WRITTEN: &str = "Weight as written";

fn grid(title: &str, header: &[&str], rows: Vec<Vec<Cell>>) -> Grid {
    let header = header
        .iter()
        .map(|heading| Cell::new(rows.first().map_or(1, |row| row[0].line), heading))
        .collect::<Vec<_>>();
    Grid { title: title.to_owned(), is_headed: true, rows: [header].into_iter().chain(rows).collect() }
}

/// Lines that all begin as "3x Wolves" does, so that any text can be written and read back.
pub fn as_written(text: &str) -> Option<Page> {
    let lines = (1..).zip(text.lines().map(str::trim)).filter(|line| !line.1.is_empty()).take(MOST_ROWS);
    let row = |(line, text)| {
        weight_before(text).map(|(weight, text)| {
            vec![Cell::new(line, &weight.to_string()), Cell { line, text: text.to_owned() }]
        })
    };
    let rows: Vec<_> = lines.map(row).collect::<Option<_>>()?;
    Some(Page {
        grids: Vec::from_iter((!rows.is_empty()).then(|| grid("", &[AS_WRITTEN, "Encounter"], rows))),
        left_out: Vec::new(),
    })
}

/// The lines of one table.
#[derive(Default)]
struct Passage {
    title: String,
    header: String,
    lines: Vec<Line>,
}

fn passages(text: &str, left_out: &mut Vec<Cell>) -> Vec<Passage> {
    let (mut all, mut open, mut is_apart) = (Vec::new(), Passage::default(), false);
    for (number, raw) in (1..).zip(markup::unframed(text)).take(MOST_ROWS) {
        if raw.chars().all(|c| c.is_whitespace() || c.is_control() || "-=|:+*_`,;\"".contains(c)) {
            let is_underline = (raw.contains("--") || raw.contains("=="))
                && open.lines.len() == 1
                && open.lines[0].roll.is_none();
            open.title = open.lines.pop_if(|_| is_underline).map_or(open.title, |line| line.whole);
            is_apart = true;
            continue;
        }
        let line = Line::new(number, raw, std::mem::take(&mut is_apart));
        let is_bare = line.roll.is_none() && line.weight.is_none() && !line.is_bulleted;
        let is_rolled = open.lines.iter().rev().take(8).any(|line| line.roll.is_some());
        let is_heading = raw.trim_start().starts_with('#') && line.roll.is_none()
            || is_bare
                && is_title(&line.whole)
                && (open.lines.is_empty() || line.is_apart)
                && !is_header_line(&line.whole);
        let is_header = is_bare
            && !is_heading
            && is_header_line(&line.whole)
            && line.whole.split_whitespace().count() <= 16
            && (open.lines.is_empty() || line.whole.contains(' ') || line.is_apart);
        let is_titled =
            open.lines.last().is_some_and(|last| last.roll.is_none() && is_title_like(&last.whole));
        let starts_over = is_rolled
            && line.lowest().is_some_and(|low| low <= 2)
            && open
                .lines
                .iter()
                .rev()
                .find(|last| last.indent <= line.indent && last.roll.is_some())
                .is_some_and(|last| {
                    last.indent == line.indent && last.lowest() > Some(2) && !last.text.is_empty()
                })
            && (is_titled
                && (open.lines.last().is_some_and(|last| last.is_apart)
                    || open.lines.iter().find_map(Line::lowest) == line.lowest())
                || line.is_apart && line.is_firm);
        if is_heading || is_header || starts_over {
            let title = open.lines.pop_if(|_| is_titled && !is_heading).map(|line| line.whole);
            if is_rolled || open.lines.len() > 1 && (is_heading || open.lines.len() > 3) {
                all.push(std::mem::take(&mut open));
            }
            left_out.extend(open.lines.drain(..).map(|line| line.cell()));
            open.title = title.unwrap_or(open.title);
        }
        match (is_heading, is_header) {
            (true, _) => open.title = line.whole.trim_start_matches('#').trim().to_owned(),
            // A PDF may give each heading a line of its own.
            (_, true) => open.header = format!("{} {}", open.header, line.whole).trim().to_owned(),
            _ => open.lines.push(line),
        }
    }
    all.extend((!open.lines.is_empty() || all.is_empty() && !open.header.is_empty()).then_some(open));
    all
}

/// Whether the numbers that open `lines` are rolls, and not counts as in "3 goblins". None if it cannot be told.
fn are_rolls(lines: &[Line], is_headed: bool, has_strays: bool) -> Option<bool> {
    let rolled: Vec<&Line> = lines.iter().filter(|line| line.roll.is_some()).collect();
    let (most, firm) = (rolled.len() * 2 > lines.len(), rolled.iter().filter(|line| line.is_firm).count());
    let follows = |two: &[&Line]| two[0].highest().and_then(|high| high.checked_add(1)) == two[1].lowest();
    let runs = rolled.windows(2).filter(|two| follows(two)).count();
    if is_headed && !rolled.is_empty()
        || firm > 1
        || firm == 1 && most && (rolled.len() > 1 || !has_strays)
        || runs > 2 && runs * 2 >= rolled.len()
    {
        return Some(true);
    }
    let is_rising = rolled.len() > 1
        && rolled[0].lowest() == Some(1)
        && rolled.windows(2).all(|two| two[0].lowest() < two[1].lowest());
    let is_unbroken = rolled.windows(2).all(follows);
    if !is_rising || rolled.len() > 3 {
        return Some(is_rising && most);
    } else if !is_unbroken && rolled.iter().all(|line| line.lowest() == line.highest()) {
        return Some(false);
    }
    let agrees = |line: &&Line| {
        line.lowest() == line.highest()
            && (line.text.starts_with(char::is_lowercase)
                || line.text.ends_with('s') == (line.lowest() > Some(1)))
    };
    let after_entries = has_strays && lines[0].text.starts_with(char::is_lowercase);
    let is_in_doubt = !is_unbroken || after_entries || rolled.iter().all(agrees);
    if is_in_doubt && rolled.len() < lines.len() { Some(false) } else { (!is_in_doubt).then_some(true) }
}

fn wrap(text: &mut String, more: &str) {
    if text.ends_with('-') && more.starts_with(char::is_lowercase) && !text.ends_with(" -") {
        text.pop();
    } else if !text.is_empty() {
        text.push(' ');
    }
    *text += more;
}

/// A row for each roll, with its wrapped lines joined and its indented rolls as a table of their own.
fn rolled(lines: &[Line], page: &mut Page, sub_tables: &mut Vec<Grid>) -> Vec<Vec<Cell>> {
    let (mut rows, mut last, mut at): (Vec<Vec<Cell>>, Option<&Line>, _) = (Vec::new(), None, 0);
    while let Some(line) = lines.get(at) {
        let later = &lines[at + 1..lines.len().min(at + 12)];
        let expected = last.and_then(Line::highest).map(|high| high.saturating_add(1));
        let is_next = expected.is_none_or(|next| line.lowest() == Some(next))
            && !(line.text.starts_with(char::is_lowercase)
                && later
                    .iter()
                    .find(|other| other.roll.is_some())
                    .is_some_and(|other| other.lowest() == line.lowest() && !line.is_firm));
        let comes_later = later.iter().any(|other| other.lowest().is_some() && other.lowest() == expected);
        let is_a_page = !is_next
            && is_footer(&line.whole)
            && !line.is_firm
            && (comes_later || later.iter().all(|other| other.roll.is_none() && is_footer(&other.whole)));
        let is_a_row = line.roll.is_some()
            && !is_a_page
            && (is_next
                || line.is_firm
                || !comes_later && !line.text.starts_with(char::is_lowercase)
                || later.first().is_some_and(|other| other.lowest() > line.highest()) && !comes_later);
        let inner = lines[at..]
            .iter()
            .take_while(|other| {
                last.is_some_and(|last| other.indent > last.indent + 1)
                    && (other.roll.is_some() || other.is_bulleted)
            })
            .count();
        match rows.last_mut().map(|row| &mut row[1].text) {
            Some(text) if inner > 1 && !is_next => {
                let name: String =
                    text.split(['(', ':', '.']).next().unwrap_or_default().trim().chars().take(40).collect();
                let own = lines[at..at + inner].iter().zip(1..).map(|(line, nth)| {
                    vec![
                        Cell::new(line.number, line.roll.as_deref().unwrap_or(&nth.to_string())),
                        Cell::new(line.number, &line.text),
                    ]
                });
                sub_tables.push(grid(&name, &["Roll", "Encounter"], own.collect()));
                *text = format!("{name}: [{name}]");
                at += inner - 1;
            }
            _ if is_a_row => {
                rows.push(vec![
                    Cell::new(line.number, line.roll.as_deref().unwrap_or_default()),
                    Cell::new(line.number, &line.text),
                ]);
                last = Some(line);
            }
            Some(text) if text.is_empty() && !is_a_page => wrap(text, &line.whole),
            Some(text)
                if !is_footer(&line.whole)
                    && !line.whole.starts_with(['*', '†'])
                    && (later.iter().any(|other| other.roll.is_some())
                        || !line.is_apart
                            && page.left_out.last().is_none_or(|cell| cell.line + 1 < line.number)) =>
            {
                wrap(text, &line.whole)
            }
            _ => page.left_out.push(line.cell()),
        }
        at += 1;
    }
    rows
}

fn listed(passage: &Passage, left_out: &mut Vec<Cell>) -> Grid {
    let (mut lines, mut title) = (&passage.lines[..], &passage.title);
    if let [first, rest @ ..] = lines
        && rest.len() > 1
        && !first.is_bulleted
        && first.weight.is_none()
    {
        let is_apart = rest[0].is_apart
            && rest[1..].iter().all(|line| !line.is_apart)
            && title.is_empty()
            && passage.header.is_empty();
        if is_apart || rest.iter().all(|line| line.is_bulleted || line.weight.is_some_and(|weight| weight.1))
        {
            // It may as well be an encounter, so the DM is shown that it is not among them.
            left_out.extend((is_apart && !rest[0].is_bulleted).then(|| first.cell()));
            (lines, title) = (rest, &first.whole);
        }
    }
    let has_chances =
        lines.iter().filter(|line| line.weight.is_some_and(|weight| weight.1)).count() * 2 > lines.len();
    let is_a_list = lines.iter().filter(|line| line.is_bulleted).count() * 4 > lines.len() * 3;
    left_out.extend(lines.iter().filter(|line| is_a_list && !line.is_bulleted).map(Line::cell));
    let row = |line: &Line| {
        let (weight, text) = match line.weight {
            Some((weight, is_a_chance)) if is_a_chance == has_chances => (weight.to_string(), &line.text),
            _ => (if has_chances { "" } else { "1" }.to_owned(), &line.whole),
        };
        vec![Cell::new(line.number, &weight), Cell::new(line.number, text)]
    };
    grid(
        title,
        &[if has_chances { "Chance" } else { "Weight" }, "Encounter"],
        lines.iter().filter(|line| !is_a_list || line.is_bulleted).map(row).collect(),
    )
}

pub fn read(text: &str) -> Page {
    let mut page = Page::default();
    for mut passage in passages(text, &mut page.left_out) {
        let first = passage
            .lines
            .iter()
            .position(|line| line.roll.is_some())
            .filter(|_| passage.lines.iter().all(|line| line.weight.is_none_or(|weight| weight.1)));
        let heading = format!("{} {}", passage.header, passage.title);
        let is_weighted = super::headings::has_word(&passage.header, super::headings::WEIGHT);
        let is_headed = !rolls::dice_in(&heading).is_empty()
            && first.is_some_and(|first| passage.lines[first].lowest() <= Some(11))
            || is_weighted
            || super::headings::has_word(&passage.header, "roll range");
        if let Some(grid) =
            columns::aligned(&passage.title, &passage.header, &passage.lines, &mut page.left_out)
        {
            page.grids.push(grid);
            continue;
        }
        let Some((first, verdict)) = first
            .map(|first| (first, are_rolls(&passage.lines[first..], is_headed, first > 0)))
            .filter(|found| found.1 != Some(false))
        else {
            let grid = listed(&passage, &mut page.left_out);
            page.grids.push(grid);
            continue;
        };
        let mut above: Vec<_> = passage.lines.drain(..first).collect();
        let dice = above
            .iter()
            .map(|line| &line.whole)
            .find(|text| !rolls::dice_in(text).is_empty() && text.len() < 40)
            .filter(|_| rolls::dice_in(&heading).is_empty());
        let header = format!("Roll {}", dice.unwrap_or(&passage.header));
        let title = above
            .iter()
            .position(|line| passage.title.is_empty() && is_title_like(&line.whole))
            .map_or(passage.title, |at| above.remove(at).whole);
        page.left_out.extend(above.iter().map(Line::cell));
        let mut sub_tables = Vec::new();
        let rows = match verdict.is_some() && !is_weighted {
            true => rolled(&passage.lines, &mut page, &mut sub_tables),
            false => passage
                .lines
                .iter()
                .map(|line| {
                    vec![
                        Cell::new(line.number, line.roll.as_deref().unwrap_or_default()),
                        Cell::new(line.number, &line.text),
                    ]
                })
                .collect(),
        };
        let header = if verdict.is_none() {
            IN_DOUBT
        } else if is_weighted {
            "Weight"
        } else {
            header.trim()
        };
        // "d8 Forest" names its table.
        let own: Vec<_> =
            passage.header.split(' ').filter(|word| !super::headings::is_generic(word)).collect();
        page.grids.push(grid(
            &if title.is_empty() { own.join(" ") } else { title },
            &[header, "Encounter"],
            rows,
        ));
        page.grids.extend(sub_tables);
    }
    page
}
