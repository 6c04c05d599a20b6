//! A scene, once its text has been read.

use crate::rules::{Land, Minutes, Mode, Skill, Way, World};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SceneKind {
    Threat,
    Obstacle,
    Find,
    #[default]
    Meeting,
    Quiet,
}

impl SceneKind {
    pub const ALL: [Self; 5] = [Self::Threat, Self::Obstacle, Self::Find, Self::Meeting, Self::Quiet];

    /// Whether a tracker can tell that it is coming.
    pub fn leaves_tracks(self) -> bool {
        matches!(self, Self::Threat | Self::Meeting)
    }
}

/// Where a ready-made scene can come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Land(Land),
    Road,
    Water,
    /// Out of sight of land.
    Sea,
    /// On any land.
    Anywhere,
}

impl Place {
    pub fn holds(self, world: &World, stage: usize) -> bool {
        let (way, mode) = world.stage(stage).map(|stage| (stage.way, stage.mode)).unwrap_or_default();
        match self {
            _ if world.ship(stage).is_some_and(|ship| ship.is_at_sea) => self == Self::Sea,
            Self::Sea => false,
            Self::Water => mode == Mode::Boat,
            _ if mode == Mode::Boat => false,
            Self::Anywhere => true,
            Self::Road => way == Way::Road,
            Self::Land(land) => world.ground(stage).land == land,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Threat {
    pub stealth: i16,
    /// Its passive score.
    pub perception: i16,
    /// The total of each check that it makes against a camp; rolled, unless set.
    pub rolls: Option<i16>,
}

impl Threat {
    pub const USUAL: Self = Self { stealth: 12, perception: 12, rolls: None };
}

/// Who makes a scene's check.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rollers {
    /// A volunteer.
    #[default]
    One,
    /// Each for themselves.
    Everyone,
    /// Half must pass.
    Group,
    Watch,
    Away,
}

impl Rollers {
    pub const ALL: [Self; 5] = [Self::One, Self::Everyone, Self::Group, Self::Watch, Self::Away];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Test {
    pub skill: Skill,
    /// None in what the players know.
    pub dc: Option<i16>,
    pub rollers: Rollers,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outcome {
    /// To be read aloud.
    pub words: String,
    /// A list that [`Consequence`](super::Consequence) reads.
    pub consequences: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Choice {
    pub label: String,
    pub test: Option<Test>,
    /// A choice without a check always comes to this.
    pub success: Outcome,
    pub failure: Outcome,
}

impl Choice {
    pub fn outcome_mut(&mut self, fails: bool) -> &mut Outcome {
        if fails { &mut self.failure } else { &mut self.success }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    pub title: String,
    pub kind: SceneKind,
    pub places: Vec<Place>,
    pub by_night: bool,
    /// To be read aloud.
    pub read: String,
    /// For the DM alone.
    pub note: String,
    /// What a tracker finds beforehand.
    pub sign: String,
    pub threat: Option<Threat>,
    /// The DC to see it first, or to find it; the Navigation DC, unless set.
    pub spot: Option<i16>,
    /// The time that it takes to go round; an hour, unless set.
    pub detour: Option<Minutes>,
    pub choices: Vec<Choice>,
}

impl Scene {
    pub const MOST_CHOICES: usize = 3;

    /// In a scene's words, this stands for the member whom they are about.
    pub const NAME: &str = "{name}";

    pub fn line(text: &str) -> Self {
        Self { read: text.to_owned(), ..Self::default() }
    }

    pub fn is_a_line(&self) -> bool {
        *self == Self::line(&self.read)
    }

    pub fn threat(&self) -> Option<Threat> {
        (self.kind == SceneKind::Threat).then(|| self.threat.unwrap_or(Threat::USUAL))
    }

    pub fn detour(&self) -> Minutes {
        self.detour.unwrap_or(Minutes::HOUR)
    }

    /// What is read aloud, and what is the players' to choose or roll.
    pub fn for_players(&self) -> Self {
        let choice = |choice: &Choice| Choice {
            label: choice.label.clone(),
            test: choice.test.map(|test| Test { dc: None, ..test }),
            ..Choice::default()
        };
        Self {
            title: self.title.clone(),
            read: self.read.clone(),
            detour: self.detour,
            choices: self.choices.iter().map(choice).collect(),
            ..Self::default()
        }
    }
}
