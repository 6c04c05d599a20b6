//! The parts that a form is made of. They say what is asked and offered, and leave the looks to the screen.

use super::{NameRow, StageRow, TextBox};
use crate::app::{Intent, Panel, Pick};
use crate::rules::{MemberId, RollKey};
use crate::wording::{Gauge, Line, Phrase, Report};
use std::sync::Arc;

/// Something that can be pressed, ticked or picked.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Action {
    pub words: String,
    /// A smaller line under them; it may be empty.
    pub detail: String,
    /// Its name for a screen reader, where the words do not say enough.
    pub label: Option<String>,
    pub badge: Option<&'static str>,
    pub is_on: bool,
    /// None if it cannot be used just now.
    pub intent: Option<Intent>,
}

impl Action {
    pub fn new(words: &str, intent: Intent) -> Self {
        Self { words: words.to_owned(), intent: Some(intent), ..Self::default() }
    }

    pub fn pick(words: &str, pick: Pick) -> Self {
        Self::new(words, Intent::Pick(pick))
    }

    pub fn open(words: &str, panel: Panel) -> Self {
        Self::new(words, Intent::open(panel))
    }

    pub fn detail(mut self, detail: &str) -> Self {
        self.detail = detail.to_owned();
        self
    }

    pub fn named(mut self, label: String) -> Self {
        self.label = Some(label);
        self
    }

    pub fn on(mut self, is_on: bool) -> Self {
        self.is_on = is_on;
        self
    }

    pub fn only_if(mut self, can_be_used: bool) -> Self {
        self.intent.take_if(|_| !can_be_used);
        self
    }

    /// While a field among `parts` cannot be read, it points to that field instead.
    pub(super) fn once_readable(mut self, parts: &[Part]) -> Self {
        if controls(parts).1.iter().any(|text_box| text_box.is_unreadable) {
            self.intent = self.intent.map(|_| Intent::ShowMistake);
        }
        self
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// A few options, all in sight.
    Segments,
    /// The same, for options with a sentence each.
    WordySegments,
    List,
    /// A list that reads as the words of its chosen option.
    Inline,
    /// Options that are each on or off, under their label.
    Chips,
    UnlabelledChips,
    /// So many of the first options as chips, and one more chip that lists them all.
    FirstChips(usize),
    /// Options that each act at once, under their label.
    Buttons,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub label: String,
    pub look: Look,
    pub options: Vec<Action>,
}

/// A row that ends in a number: who, what, why, and the box to type it in.
#[derive(Clone, Debug, PartialEq)]
pub struct RollRow {
    pub who: String,
    /// The job: a choice, or its name.
    pub job: Option<Part>,
    pub detail: Line,
    /// What else the job needs to know.
    pub within: Vec<Part>,
    pub end: RollEnd,
    /// Whose row it is, its roll, and how their player stands at a table with seats.
    pub member: Option<MemberId>,
    pub key: Option<RollKey>,
    pub seat: Option<Presence>,
}

impl RollRow {
    pub(super) fn of(who: String, member: MemberId) -> Self {
        Self {
            who,
            job: None,
            detail: Line::default(),
            within: Vec::new(),
            end: RollEnd::Nothing,
            member: Some(member),
            key: None,
            seat: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    Ready,
    Choosing,
    Away,
}

#[derive(Clone, Debug, PartialEq)]
pub enum RollEnd {
    Nothing,
    /// The players may not see this roll.
    Blind,
    /// The box, and the DM's way to a ruling.
    Call(Box<TextBox>, Option<Action>),
    Score(Phrase),
}

/// Who does what in the evening, and who keeps which watch.
#[derive(Clone, Debug, PartialEq)]
pub struct Rota {
    pub watches: Vec<String>,
    pub rows: Vec<RotaRow>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RotaRow {
    pub member: MemberId,
    pub evening: Action,
    pub is_overworked: bool,
    pub watches: Vec<Action>,
}

/// A level from 0 to 6, and what it does.
#[derive(Clone, Debug, PartialEq)]
pub struct Meter {
    pub title: Phrase,
    pub label: &'static str,
    pub level: u8,
    pub effects: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    Plain,
    Soft,
    Detail,
    /// Names the parts that follow.
    Label,
    /// A screen reader is told when it changes.
    Status,
    Alert,
    /// To be read aloud.
    Quote,
}

/// How parts belong together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Stack,
    Card,
    /// A card with a line between each of its parts.
    Rows,
    /// Fields in as many columns as fit.
    Grid,
    /// A card of short lines.
    Notes,
    /// Short lines that matter less.
    Asides,
    /// One of several rows, with more than a line in it.
    Item,
    Names,
    Banner,
    Buttons,
    Links,
    /// The ways out of a step, which stay in sight with its main button.
    Onward,
    /// Short lines that the players do not get.
    ForTheDm,
    /// Many rolls of one check, side by side.
    Dice,
}

/// How much of a step's result is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Telling {
    Full,
    /// With its rolls folded away.
    Brief,
    /// The same, and cut to a few lines until it is unfolded.
    Strip,
    /// These two are all but its rolls, and only those.
    Opening,
    Sums,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Part {
    /// The screen's heading, and what stands beside it.
    Heading(String, Option<Phrase>),
    Subheading(String, Option<String>),
    /// A user's own name for something, and a badge.
    Title(String, Option<&'static str>),
    Text(Emphasis, Line),
    TextBox(Arc<TextBox>),
    Choice(Arc<Choice>),
    Toggle(Arc<Action>),
    Button(Arc<Action>),
    /// A button for what is one tap deeper.
    Link(Arc<Action>),
    /// A whole row to tap.
    Entry(Arc<Action>),
    Roll(Arc<RollRow>),
    Rota(Arc<Rota>),
    Meter(Arc<Meter>),
    Gauges(Arc<[Gauge]>),
    Name(Arc<NameRow>),
    Stage(Arc<StageRow>),
    /// The way to pick files to import.
    Files {
        several: bool,
    },
    /// The journey's map.
    Map,
    /// With its QR code.
    SharedLink(String),
    Report(Arc<Report>, Telling),
    Group(Layout, Arc<[Part]>),
    /// Parts that are out of the way until they are wanted.
    Fold(String, Arc<[Part]>),
}

/// Every action and every text box among those parts, however deep.
pub fn controls(parts: &[Part]) -> (Vec<&Action>, Vec<&TextBox>) {
    fn gather<'a>(parts: &'a [Part], found: &mut (Vec<&'a Action>, Vec<&'a TextBox>)) {
        for part in parts {
            match part {
                Part::TextBox(text_box) => found.1.push(text_box),
                Part::Choice(choice) => found.0.extend(&choice.options),
                Part::Toggle(action) | Part::Button(action) | Part::Link(action) | Part::Entry(action) => {
                    found.0.push(action)
                }
                Part::Roll(row) => {
                    gather(row.job.as_slice(), found);
                    gather(&row.within, found);
                    if let RollEnd::Call(text_box, ruling) = &row.end {
                        found.0.extend(ruling);
                        found.1.push(text_box);
                    }
                }
                Part::Rota(rota) => {
                    for row in &rota.rows {
                        found.0.push(&row.evening);
                        found.0.extend(&row.watches);
                    }
                }
                Part::Group(_, inside) | Part::Fold(_, inside) => gather(inside, found),
                Part::Name(row) => {
                    found.0.push(&row.details);
                    found.1.push(&row.name);
                }
                Part::Stage(row) => {
                    found.0.push(&row.details);
                    gather(&row.fields, found);
                }
                _ => {}
            }
        }
    }
    let mut found = Default::default();
    gather(parts, &mut found);
    found
}

impl Part {
    pub fn heading(title: &str, beside: Option<Phrase>) -> Self {
        Self::Heading(title.to_owned(), beside)
    }

    pub fn subheading(title: &str) -> Self {
        Self::Subheading(title.to_owned(), None)
    }

    pub fn line(line: impl Into<Line>) -> Self {
        Self::Text(Emphasis::Plain, line.into())
    }

    pub fn text(emphasis: Emphasis, text: &str) -> Self {
        Self::Text(emphasis, Phrase::plain(text).into())
    }

    pub fn para(text: &str) -> Self {
        Self::text(Emphasis::Plain, text)
    }

    pub fn hint(text: &str) -> Self {
        Self::text(Emphasis::Soft, text)
    }

    pub fn choice(look: Look, label: &str, options: Vec<Action>) -> Self {
        Self::Choice(Arc::new(Choice { label: label.to_owned(), look, options }))
    }

    /// `intent` is what ticking or unticking it does.
    pub fn toggle(title: &str, detail: &str, is_on: bool, intent: Intent) -> Self {
        Self::Toggle(Arc::new(Action::new(title, intent).detail(detail).on(is_on)))
    }

    pub fn button(words: &str, intent: Intent) -> Self {
        Self::Button(Arc::new(Action::new(words, intent)))
    }

    pub fn link(words: &str, intent: Intent) -> Self {
        Self::Link(Arc::new(Action::new(words, intent)))
    }

    pub fn entry(title: &str, detail: &str, intent: Intent) -> Self {
        Self::Entry(Arc::new(Action::new(title, intent).detail(detail)))
    }

    /// Nothing, if it would be empty.
    pub fn group(layout: Layout, parts: Vec<Self>) -> Option<Self> {
        (!parts.is_empty()).then(|| Self::Group(layout, parts.into()))
    }

    pub fn card(parts: Vec<Self>) -> Option<Self> {
        Self::group(Layout::Card, parts)
    }

    pub fn grid(parts: Vec<Self>) -> Option<Self> {
        Self::group(Layout::Grid, parts)
    }

    pub fn rows(parts: Vec<Self>) -> Option<Self> {
        Self::group(Layout::Rows, parts)
    }

    pub fn lines(layout: Layout, lines: Vec<Line>) -> Option<Self> {
        Self::group(layout, lines.into_iter().map(Self::line).collect())
    }

    pub fn fold(title: &str, parts: Vec<Self>) -> Self {
        Self::Fold(title.to_owned(), parts.into())
    }
}

/// An option for each value, of which the `chosen` one is on.
pub(super) fn options<T: Clone + PartialEq>(
    values: &[T],
    chosen: &T,
    option: &dyn Fn(T) -> Action,
) -> Vec<Action> {
    values.iter().map(|value| option(value.clone()).on(value == chosen)).collect()
}

/// One part, none or many, to go into a list.
pub(super) trait AddTo {
    fn add_to(self, list: &mut Vec<Part>);
}

impl AddTo for Part {
    fn add_to(self, list: &mut Vec<Part>) {
        list.push(self);
    }
}

impl AddTo for TextBox {
    fn add_to(self, list: &mut Vec<Part>) {
        list.push(self.into());
    }
}

impl<T: AddTo> AddTo for Option<T> {
    fn add_to(self, list: &mut Vec<Part>) {
        if let Some(parts) = self {
            parts.add_to(list);
        }
    }
}

impl AddTo for Vec<Part> {
    fn add_to(mut self, list: &mut Vec<Part>) {
        list.append(&mut self);
    }
}

/// A list of parts, from items that may each be one, none or many.
macro_rules! parts {
    ($($item:expr),* $(,)?) => {{
        let mut list = Vec::new();
        $($crate::app::forms::part::AddTo::add_to($item, &mut list);)*
        list
    }};
}

pub(super) use parts;
