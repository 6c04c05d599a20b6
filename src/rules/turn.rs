//! One command being carried out. A rule reads the state here, and changes it only by events.

use super::{
    Call, Cause, Change, Check, Dice, Event, Input, Member, MemberId, Minutes, Pin, Position, Profile,
    Refusal, Roll, Secret, Secrets, Source, Switch, When, Working, World,
};
use rand::RngExt;
use std::cell::RefCell;

pub struct Turn<'a> {
    world: &'a mut World,
    secrets: &'a mut Secrets,
    input: &'a Input,
    dice: Dice<'a>,
    events: &'a mut Vec<Event>,
    /// What the DM has let pass so far.
    allowed: RefCell<Vec<Refusal>>,
    /// None in a preview, where nothing springs.
    pub(super) director: Option<&'static super::scenes::Director>,
    pub(super) profile: &'static Profile,
}

impl<'a> Turn<'a> {
    pub(super) fn new(
        world: &'a mut World,
        secrets: &'a mut Secrets,
        input: &'a Input,
        dice: Dice<'a>,
        events: &'a mut Vec<Event>,
        profile: &'static Profile,
    ) -> Self {
        Self { world, secrets, input, dice, events, allowed: RefCell::default(), director: None, profile }
    }

    pub(super) fn finish(&mut self) {
        self.allowed.take().into_iter().for_each(|refusal| self.explain(Working::Allowed(refusal)));
    }

    pub(super) fn world(&self) -> &World {
        self.world
    }

    pub(super) fn secrets(&self) -> &Secrets {
        self.secrets
    }

    pub(super) fn calls(&self) -> &'a [Call] {
        &self.input.calls
    }

    pub(super) fn asked_stop(&self) -> Option<Minutes> {
        self.input.stop
    }

    pub(super) fn is_by_players(&self) -> bool {
        self.input.by_players
    }

    pub(super) fn is_at_the_table(&self) -> bool {
        self.input.at_the_table
    }

    pub(super) fn is_preview(&self) -> bool {
        self.dice.is_preview()
    }

    pub(super) fn position(&self) -> Position {
        self.secrets.position(self.world)
    }

    pub(super) fn stage(&self) -> usize {
        self.secrets.stage(self.world)
    }

    /// Refuses, unless the DM has allowed what the rules forbid.
    pub(super) fn forbid(&self, refusal: Refusal) -> Result<(), Refusal> {
        if !(self.input.allowed && refusal.can_be_allowed()) {
            return Err(refusal);
        }
        self.allow(refusal);
        Ok(())
    }

    pub(super) fn allow(&self, refusal: Refusal) {
        let mut allowed = self.allowed.borrow_mut();
        if !allowed.contains(&refusal) {
            allowed.push(refusal);
        }
    }

    pub(super) fn explain(&mut self, working: Working) {
        self.change(Change::Working(working));
    }

    /// Gives the working as the party has it, and as it really is if that differs.
    pub(super) fn explain_both(&mut self, believed: Working, real: Working) {
        let real = (real != believed).then_some(real);
        self.explain(believed);
        real.into_iter().for_each(|real| self.hide(Secret::Working(real)));
    }

    pub(super) fn change(&mut self, change: Change) {
        change.apply(self.world);
        self.events.push(Event::Table(change));
    }

    pub(super) fn hide(&mut self, secret: Secret) {
        secret.apply(self.secrets);
        self.events.push(Event::Secret(secret));
    }

    /// Records a rule set's own event, once `apply` has made it so.
    pub(super) fn record(&mut self, apply: impl FnOnce(&mut World) -> Event) {
        let event = apply(self.world);
        self.events.push(event);
    }

    pub(super) fn roll(&mut self, check: Check) -> Outcome {
        let entry = Call::find(self.calls(), check.key).and_then(|call| call.entry);
        let roll = self.dice.roll(self.world.turn, check, entry);
        let mut used_up = Vec::new();
        for factor in &roll.check.factors {
            if let Source::Effect(id) = factor.source
                && self.world.effect(id).is_some_and(|effect| effect.when == When::NextCheck)
                && !used_up.contains(&id)
            {
                used_up.push(id);
            }
        }
        let outcome = Outcome::of(&roll);
        self.change(Change::Rolled(roll));
        for id in used_up {
            self.change(Change::EffectEnded(id));
        }
        outcome
    }

    /// The total that the app would roll for a check, of which nothing is written down.
    pub(super) fn roll_unseen(&self, check: Check) -> i16 {
        self.dice.roll(self.world.turn, check, None).total
    }

    /// Dice for what is not a check, such as the weather. `label` keeps each use apart.
    pub(super) fn lots(&self, label: u8) -> impl RngExt + use<> {
        self.nth_lots(label, self.world.day)
    }

    pub(super) fn nth_lots(&self, label: u8, nth: u16) -> impl RngExt + use<> {
        let [low, high] = nth.to_le_bytes();
        self.dice.stream(self.world.turn, [u8::MAX, label, low, high])
    }

    /// Follows a move of the party, which by itself leaves it on course.
    pub(super) fn know_off_course(&mut self, miles: super::Distance) {
        if miles != self.world.off_course {
            self.change(Change::OffCourse(miles));
        }
    }

    pub(super) fn set_clock(&mut self, clock: Minutes) {
        if clock != self.world.clock {
            self.change(Change::Clock(clock));
        }
    }

    pub(super) fn tire(&mut self, who: MemberId, levels: i8, cause: Cause) {
        let Some(from) = self.world.member(who).map(|member| member.exhaustion) else { return };
        let to = from.saturating_add_signed(levels).min(Member::FATAL_EXHAUSTION);
        if to != from {
            self.change(Change::Exhaustion { who, from, to, cause });
        }
    }

    /// Heals or wounds, within the bounds of the moment. Does nothing where they are not tracked.
    pub(super) fn change_hit_points(&mut self, who: MemberId, by: i32) {
        let Some(member) = self.world.member(who) else { return };
        let Some(((now, max), full)) = self.world.hit_points(member).zip(member.sheet.max_hit_points) else {
            return;
        };
        let damage = full.saturating_sub((i32::from(now) + by).clamp(0, max.into()) as u16);
        if damage != member.damage {
            self.change(Change::Damage(who, damage));
        }
    }

    fn end_effects(&mut self, is_over: &dyn Fn(When) -> bool) {
        while let Some(effect) = self.world.effects.iter().find(|effect| is_over(effect.when)) {
            self.change(Change::EffectEnded(effect.id));
        }
    }

    /// Clears what lasted for the leg, shift or rest that has just ended.
    pub(super) fn end_step(&mut self) {
        self.end_effects(&|when| when == When::ThisLeg);
        if self.secrets.pins.iter().any(|pin| pin.id == Pin::ENCOUNTER) {
            self.hide(Secret::Unpinned(Pin::ENCOUNTER));
        }
    }

    /// `tried`: the party meant to get on during the day that has ended.
    pub(super) fn dawn(&mut self, tried: bool) {
        self.measure_headway(tried);
        let today = self.world.day;
        self.end_effects(&|when| when == When::Today || matches!(when, When::Through(last) if last <= today));
        self.settle_rival(&Some);
        self.change(Change::Dawn(self.world.day.saturating_add(1)));
        self.turn_the_season(true);
        if self.world.on(Switch::RolledWeather) && !self.is_preview() {
            let rolled = self.world.weather.tomorrow(self.world.season, &mut self.lots(b'W'));
            let weather = self
                .world
                .stage(self.world.route.locate(self.world.at).0)
                .map_or(rolled, |stage| rolled.over(stage));
            if weather != self.world.weather {
                self.change(Change::Weather(weather));
            }
        }
        if let Some(director) = self.director.filter(|_| self.world.route.is_a_hexcrawl) {
            (director.look_around)(self);
        }
    }
}

/// What a rule needs to know of a roll. The better attempt compares as greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Outcome {
    pub grade: super::Grade,
    pub total: i16,
    pub ruled: bool,
}

impl Outcome {
    fn of(roll: &Roll) -> Self {
        Self { grade: roll.grade, total: roll.total, ruled: roll.check.ruled.is_some() }
    }
}
