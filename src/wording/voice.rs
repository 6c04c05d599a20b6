//! What it takes to speak about a journey, and the plain rows that screens are drawn from.

use super::{Units, names};
use crate::rules::chart::Course;
use crate::rules::{EffectId, EffectName, ItemId, MemberId, Stage, Way, World};

#[derive(Clone, Copy)]
pub struct Voice<'a> {
    pub world: &'a World,
    pub units: Units,
    /// Whether the DM is the one reading.
    pub dm: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    Good,
    Bad,
    /// For the DM's eyes only.
    Secret,
    /// A die that did not count.
    Struck,
}

/// A run of text in one tone. Users' text stays text: nothing here is markup.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Phrase {
    pub text: String,
    pub tone: Tone,
    /// The entry of the rules reference that explains it.
    pub topic: Option<&'static str>,
    /// The chronicle tells it, although it does nobody good or harm.
    pub is_news: bool,
}

impl Phrase {
    pub fn new(tone: Tone, text: impl Into<String>) -> Self {
        Self { text: text.into(), tone, topic: None, is_news: false }
    }

    pub fn plain(text: impl Into<String>) -> Self {
        Self::new(Tone::Plain, text)
    }

    pub fn news(text: impl Into<String>) -> Self {
        Self { is_news: true, ..Self::plain(text) }
    }

    pub fn good(text: impl Into<String>) -> Self {
        Self::new(Tone::Good, text)
    }

    pub fn bad(text: impl Into<String>) -> Self {
        Self::new(Tone::Bad, text)
    }

    pub fn secret(text: impl Into<String>) -> Self {
        Self::new(Tone::Secret, text)
    }

    pub fn about(self, topic: &'static str) -> Self {
        Self { topic: Some(topic), ..self }
    }
}

/// Phrases that are read as one line.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Line(pub Vec<Phrase>);

impl Line {
    /// Adds a phrase after a dividing dot.
    pub fn add(&mut self, phrase: Phrase) {
        if !self.0.is_empty() {
            self.0.push(Phrase::plain(" · "));
        }
        self.0.push(phrase);
    }

    pub fn say(&mut self, text: &str) {
        self.add(Phrase::plain(text));
    }

    pub fn text(&self) -> String {
        let kept = self.0.iter().filter(|phrase| phrase.tone != Tone::Struck);
        kept.map(|phrase| phrase.text.as_str()).collect()
    }
}

impl From<Phrase> for Line {
    fn from(phrase: Phrase) -> Self {
        Self(vec![phrase])
    }
}

/// Keeps a right-to-left name from reordering the sentence around it.
pub fn isolated(name: &str) -> String {
    let right_to_left = |c| matches!(c, '\u{590}'..='\u{8ff}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}');
    if name.contains(right_to_left) { format!("\u{2068}{name}\u{2069}") } else { name.to_owned() }
}

impl Voice<'_> {
    pub fn name(&self, who: MemberId) -> String {
        isolated(self.world.member(who).map_or("Someone", |member| &member.sheet.name))
    }

    pub fn names(&self, members: &[MemberId]) -> String {
        super::units::list(&members.iter().map(|&who| self.name(who)).collect::<Vec<_>>())
    }

    pub fn item(&self, id: ItemId) -> String {
        isolated(self.world.item(id).map_or("The item", |item| &item.name))
    }

    pub fn effect(&self, id: EffectId) -> String {
        self.world.effect(id).map_or_else(|| "an effect".to_owned(), |effect| effect_name(&effect.name))
    }

    /// A stage's own name, or else its terrain's.
    pub fn stage_name(&self, stage: &Stage) -> String {
        match stage.way {
            _ if !stage.name.is_empty() => isolated(&stage.name),
            Way::Wild | Way::Trail if stage.ship.is_some() => {
                if stage.ship.is_some_and(|ship| ship.is_at_sea) { "Open sea" } else { "Coast" }.to_owned()
            }
            Way::Road | Way::River => names::way(stage.way).to_owned(),
            _ => isolated(names::terrain(&self.world.rules, stage.terrain)),
        }
    }

    /// "through Greywood", "along the road"
    pub fn by_way_of(&self, stage: usize) -> String {
        let Some(stage) = self.world.stage(stage) else { return String::new() };
        let preposition = match stage.ship {
            Some(ship) if ship.is_at_sea => "over",
            None if !stage.way.is_plain() => "through",
            _ => "along",
        };
        match self.stage_name(stage) {
            name if stage.name.is_empty() => format!("{preposition} the {}", name.to_ascii_lowercase()),
            name => format!("{preposition} {name}"),
        }
    }

    /// Where the party believes it is.
    pub fn place(&self) -> String {
        let stage =
            || self.world.stage(self.world.route.locate(self.world.at).0).map(|stage| self.stage_name(stage));
        let place = self.world.town().map(isolated).or_else(stage).unwrap_or_default();
        self.world.hex().map_or(place.clone(), |hex| format!("{place}, hex {}", super::hexes::number(hex)))
    }

    pub fn destination(&self) -> String {
        match self.world.route.stages.last() {
            Some(last) if !last.town.is_empty() => isolated(&last.town),
            Some(&Stage { course: Some(Course { hex: Some(hex), .. }), .. }) => self.hex_name(hex),
            Some(last) if !last.name.is_empty() => format!("the end of {}", isolated(&last.name)),
            _ => "the journey’s end".to_owned(),
        }
    }

    /// A name for a journey that has none.
    pub fn title(&self) -> String {
        let route = &self.world.route;
        if let Some(known) =
            self.world.known.as_ref().filter(|known| route.is_a_hexcrawl && !known.frame.name.is_empty())
        {
            return known.frame.name.clone();
        }
        let goal = route.stages.last().filter(|last| !last.town.is_empty() && !route.open_ended);
        match goal {
            Some(last) if route.origin.is_empty() => format!("To {}", last.town),
            Some(last) => format!("{} to {}", route.origin, last.town),
            None => format!("A journey {}", self.by_way_of(0)),
        }
    }
}

pub fn effect_name(name: &EffectName) -> String {
    match name {
        EffectName::Ready(feature) => names::feature(*feature).to_owned(),
        EffectName::Own(name) => isolated(name),
    }
}
