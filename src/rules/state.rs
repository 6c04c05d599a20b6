//! A journey at one moment, and the one way to change it.

use super::limits::{self, require};
use super::{
    Aftermath, Alert, Call, Command, Dice, Edit, Event, Game, Limit, Minutes, Refusal, RuleSet, Secrets,
    Turn, World, with_rules,
};
use serde::{Deserialize, Serialize};

type Play = fn(&mut Game, &mut Turn, &Command) -> Result<(), Refusal>;
/// [`State::after`] or [`State::after_a_leg`].
pub type Foresee = fn(&State, &Input, Dice) -> Result<(State, Vec<Event>), Refusal>;

/// A command, with all that the table said as it gave it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Input {
    pub command: Command,
    pub calls: Vec<Call>,
    /// The moment at which to interrupt.
    pub stop: Option<Minutes>,
    /// The DM allows what the rules forbid.
    pub allowed: bool,
    /// A correction made in Player view, which the journal does not put down to the DM.
    pub by_players: bool,
    /// Played from its form. The watch, the saves and the search are then rolled only when they
    /// matter, and a camp runs on until dawn.
    #[serde(default)]
    pub at_the_table: bool,
}

impl From<Command> for Input {
    fn from(command: Command) -> Self {
        Self {
            command,
            calls: Vec::new(),
            stop: None,
            allowed: false,
            by_players: false,
            at_the_table: false,
        }
    }
}

impl From<Edit> for Input {
    fn from(edit: Edit) -> Self {
        Command::Edit(edit).into()
    }
}

impl Input {
    pub fn is_secret(&self) -> bool {
        matches!(&self.command, Command::Edit(edit) if edit.is_secret())
    }

    /// The input as the players saw it, if they saw it at all.
    pub fn for_players(&self) -> Option<Self> {
        let command = match &self.command {
            _ if self.is_secret() => return None,
            Command::Edit(Edit::Item(item, _)) => Command::Edit(Edit::Item(item.clone(), None)),
            Command::Edit(Edit::Route(route)) => Command::Edit(Edit::Route(route.for_players())),
            Command::Resume(aftermath) => Command::Resume(Aftermath { stealth: None, ..aftermath.clone() }),
            Command::Edit(Edit::Rulings(rulings)) => {
                Command::Edit(Edit::Rulings(super::KeptRuling::for_players(rulings)))
            }
            Command::Edit(Edit::Scene(_)) => Command::Edit(Edit::AnotherScene),
            open => open.clone(),
        };
        let calls = self.calls.iter().filter(|call| !call.key.task.is_blind()).map(|call| {
            let dc = call.ruling.dc.filter(|_| call.key.task.has_open_dc());
            Call { ruling: super::Ruling { dc, ..call.ruling }, ..*call }
        });
        Some(Self { command, calls: calls.collect(), ..*self })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub world: World,
    pub secrets: Secrets,
    pub game: Game,
}

impl State {
    /// Carries out a command. A refusal leaves the state as it was.
    pub fn play(&mut self, input: &Input, dice: Dice) -> Result<Vec<Event>, Refusal> {
        let (state, events) = self.after(input, dice)?;
        *self = state;
        Ok(events)
    }

    /// What a command would lead to.
    pub fn after(&self, input: &Input, dice: Dice) -> Result<(Self, Vec<Event>), Refusal> {
        self.after_by(Game::play, input, dice)
    }

    /// The same for an Expanded leg, and for nothing else. It needs far less of the engine to be loaded.
    pub fn after_a_leg(&self, input: &Input, dice: Dice) -> Result<(Self, Vec<Event>), Refusal> {
        self.after_by(Game::travel, input, dice)
    }

    fn after_by(&self, play: Play, input: &Input, dice: Dice) -> Result<(Self, Vec<Event>), Refusal> {
        let (mut state, mut events) = (self.clone(), Vec::new());
        state.run_by(play, input, dice, &mut events)?;
        events.iter().try_for_each(validate_event)?;
        state.validate()?;
        Ok((state, events))
    }

    /// Carries out a command in place. A refusal may leave it half done, so this suits only a
    /// state that is then thrown away, as in a forecast.
    pub fn run(&mut self, input: &Input, dice: Dice, events: &mut Vec<Event>) -> Result<(), Refusal> {
        self.run_by(Game::play, input, dice, events)
    }

    fn run_by(
        &mut self,
        play: Play,
        input: &Input,
        dice: Dice,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        input.calls.iter().try_for_each(Call::validate)?;
        if !input.command.is_correction() {
            if input.command.kind().is_some_and(super::StepKind::answers_a_stop)
                != self.world.interruption.is_some()
            {
                return Err(Refusal::NotNow);
            }
            if self.is_over() {
                return Err(Refusal::Arrived);
            }
            require(self.world.day <= limits::LAST_DAY, Limit::Days)?;
        }
        let mut turn =
            Turn::new(&mut self.world, &mut self.secrets, input, dice, events, self.game.id().profile());
        for call in input.calls.iter().filter(|call| call.is_past_belief()) {
            turn.forbid(Refusal::NoSuchTotal(call.key))?;
        }
        play(&mut self.game, &mut turn, &input.command)?;
        turn.finish();
        Ok(())
    }

    /// Applies recorded events, and refuses any that lead to a state that cannot be.
    pub fn replay(&mut self, events: &[Event]) -> Result<(), Refusal> {
        for event in events {
            validate_event(event)?;
            match event {
                Event::Table(change) => change.apply(&mut self.world),
                Event::Secret(secret) => secret.apply(&mut self.secrets),
                own => self.game.apply(&mut self.world, own)?,
            }
        }
        self.validate()
    }

    pub fn validate(&self) -> Result<(), Refusal> {
        self.world.validate_progress()?;
        self.secrets.validate_progress(&self.world)?;
        if self.world.interruption.is_some() && !self.game.is_under_way() {
            return Err(Refusal::NotNow);
        }
        require(self.game.is_sound(), Limit::Number)
    }

    pub fn is_over(&self) -> bool {
        self.world.has_arrived() && self.world.interruption.is_none()
    }

    /// The highest level of exhaustion in the party.
    pub fn worst_exhaustion(&self) -> u8 {
        with_rules!(&self.game, rules => rules.worst_exhaustion(&self.world))
    }

    /// The truth about the party's whereabouts, as far as the party does not know it.
    pub fn hidden_truth(&self) -> Option<super::Astray> {
        self.secrets.astray.filter(|&truth| truth != self.world.belief())
    }

    /// The kind of country that the party is really in.
    pub fn land(&self) -> super::Land {
        self.world.ground(self.secrets.stage(&self.world)).land
    }

    /// The journey as the party believes it to be.
    pub fn for_players(&self) -> Self {
        let rulings = super::KeptRuling::for_players(&self.world.rulings);
        let world = World { route: self.world.route.for_players(), rulings, ..self.world.clone() };
        Self { world, secrets: Secrets::default(), game: self.game.clone() }
    }

    pub fn alert(&self) -> Alert {
        self.game.alert(&self.world, &self.secrets)
    }
}

fn validate_event(event: &Event) -> Result<(), Refusal> {
    match event {
        Event::Table(change) => change.validate(),
        Event::Secret(secret) => secret.validate(),
        _ => Ok(()),
    }
}
