//! HTML's tables, or else its lists.

use super::{Cell, LineNumbers, MOST_COLUMNS, Page, markup};
use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

const BLOCKS: &str = "p div br li tr td th ul ol table caption section h1 h2 h3 h4 h5 h6";
const UNSEEN: &str = "script style title nav noscript svg";

fn is_among(tags: &str, tag: &str) -> bool {
    tags.split(' ').any(|other| other == tag)
}

fn tokens(text: &str) -> impl Iterator<Item = Token<usize>> {
    let mut emitter = DefaultEmitter::<usize>::new_with_span();
    emitter.naively_switch_states(true);
    Tokenizer::new_with_emitter(text, emitter).flatten()
}

fn spaced(words: &str) -> String {
    markup::unlinked(&words.split_whitespace().collect::<Vec<_>>().join(" "))
}

/// The words of a piece of HTML.
pub(super) fn words(text: &str) -> String {
    let word = |token| match token {
        Token::String(words) => String::from_utf8_lossy(&words).into_owned(),
        Token::StartTag(StartTag { name, .. }) if is_among(BLOCKS, &String::from_utf8_lossy(&name)) => {
            " ".to_owned()
        }
        _ => String::new(),
    };
    spaced(&tokens(text).map(word).collect::<String>())
}

#[derive(Default)]
struct Reader {
    page: Page,
    title: String,
    words: String,
    line: usize,
    /// How many tables or lists are open. Only the outermost has cells.
    depth: usize,
    is_in_a_cell: bool,
    /// The columns that the open cell spans, and the rows that each column's last cell still does.
    span: usize,
    spanned: Vec<usize>,
}

impl Reader {
    fn take(&mut self) -> Cell {
        Cell::new(self.line, &spaced(&std::mem::take(&mut self.words)))
    }

    fn push(&mut self, cell: Cell) {
        self.page.last_row().into_iter().for_each(|row| row.push(cell.clone()));
    }

    fn close_cell(&mut self) {
        let cell = self.take();
        if std::mem::take(&mut self.is_in_a_cell) {
            self.push(cell);
            (1..self.span).for_each(|_| self.push(Cell::new(self.line, "")));
        } else {
            self.page.aside(&mut self.title, cell, false);
        }
    }

    fn open_row(&mut self) {
        self.close_cell();
        self.page.grids.last_mut().into_iter().for_each(|grid| grid.rows.push(Vec::new()));
    }

    fn open_cell(&mut self, tag: &StartTag<usize>) {
        self.close_cell();
        let span = |name: &str| {
            let value = tag
                .attributes
                .get(name.as_bytes())
                .and_then(|value| String::from_utf8_lossy(value).parse().ok());
            value.unwrap_or(1).clamp(1, MOST_COLUMNS)
        };
        self.spanned.resize(MOST_COLUMNS, 0);
        while let Some(column) = self.page.last_row().map(|row| row.len()) {
            if self.spanned[column] == 0 {
                self.spanned[column] = span("rowspan") - 1;
                break;
            }
            self.spanned[column] -= 1;
            self.push(Cell::new(self.line, ""));
        }
        (self.is_in_a_cell, self.span) = (true, span("colspan"));
    }

    fn open_grid(&mut self) {
        self.close_cell();
        self.page.open_grid(&mut self.title, self.line, false);
        (self.depth, self.spanned) = (1, Vec::new());
    }
}

pub(super) fn read(text: &str) -> Page {
    let lower = text.to_ascii_lowercase();
    let frames = if lower.contains("<table") || lower.contains("<tr") { "table" } else { "ol ul" };
    let (lines, mut reader, mut unseen) = (LineNumbers::of(text), Reader::default(), None);
    for token in tokens(text) {
        let (name, start) = match &token {
            Token::StartTag(tag) => (String::from_utf8_lossy(&tag.name), Some(tag)),
            Token::EndTag(tag) => (String::from_utf8_lossy(&tag.name), None),
            Token::String(words) if unseen.is_none() => {
                reader.words += &String::from_utf8_lossy(words);
                continue;
            }
            _ => continue,
        };
        match (&*name, start, reader.depth) {
            (name, None, _) if unseen.as_deref() == Some(name) => unseen = None,
            _ if unseen.is_some() => {}
            (name, Some(tag), _) if is_among(UNSEEN, name) && !tag.self_closing => {
                unseen = Some(name.to_owned())
            }
            (name, Some(_), 0) if is_among(frames, name) => reader.open_grid(),
            (name, Some(_), _) if is_among(frames, name) => reader.depth += 1,
            (name, None, 1..) if is_among(frames, name) => {
                (reader.depth == 1).then(|| reader.close_cell());
                reader.depth -= 1;
            }
            ("tr", Some(_), 0 | 1) => {
                (reader.depth == 0).then(|| reader.open_grid());
                reader.open_row();
            }
            ("td" | "th", Some(tag), 1) => reader.open_cell(tag),
            ("li", Some(tag), 1) if frames != "table" => {
                reader.open_row();
                reader.open_cell(tag);
            }
            ("td" | "th", None, 1) => reader.close_cell(),
            ("caption", None, 1) => {
                let title = reader.take().text;
                reader.page.grids.last_mut().into_iter().for_each(|grid| grid.title.clone_from(&title));
            }
            (name, None, 0) if name.len() == 2 && name.starts_with('h') && name != "hr" => {
                reader.title = reader.take().text
            }
            (name, _, 0) if is_among(BLOCKS, name) => reader.close_cell(),
            (name, ..) if is_among(BLOCKS, name) => reader.words.push(' '),
            _ => {}
        }
        reader.line = start.map_or(reader.line, |tag| lines.at(tag.span.start));
    }
    reader.close_cell();
    reader.page
}
