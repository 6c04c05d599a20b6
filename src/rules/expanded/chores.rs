//! Doing the camp activities.

use super::{Chore, Defences, Event, Expanded, RestPlan, Work, fatigue, foraged, passive_perception};
use crate::rules::turn::Outcome;
use crate::rules::{
    Ask, Change, Check, Item, ItemId, MemberId, RollKey, RuleSet, Skill, Source, Task, Turn, Twist,
};

/// What tending animals of a strange kind adds to the DC.
const UNFAMILIAR: i16 = 5;

/// A chore's DC, and what else bears on its check.
type Terms = (Option<i16>, Option<(Source, Twist)>);

impl Turn<'_> {
    pub(super) fn camp_check(&self, key: RollKey, skill: Skill, dc: Option<i16>) -> Check {
        let world = self.world();
        let ask =
            Ask { key, skill, dc, land: world.ground(self.stage()).land, fatigue: fatigue(world, key.who) };
        world.check(ask, self.calls())
    }

    fn chore_check(&self, chore: &Chore, dc: Option<i16>) -> Option<Check> {
        let (task, skill) = chore.work.check()?;
        Some(self.camp_check(RollKey::nth(chore.who, task, chore.hour), skill, dc))
    }

    /// The Navigation DC in camp, where the dark does not count.
    fn camp_dc(&self) -> i16 {
        self.world().ground(self.stage()).dc + self.world().weather.visibility().dc()
    }

    /// Rolls for all who do `work` in that hour, and returns the best attempt.
    pub(super) fn work_together(
        &mut self,
        plan: &RestPlan,
        hour: u8,
        work: &Work,
        shape: &dyn Fn(&Turn, &Chore) -> Terms,
    ) -> Option<Outcome> {
        let mut best = None;
        for chore in plan.chores.iter().filter(|chore| chore.hour == hour && chore.work.is_like(work)) {
            let (dc, factor) = shape(self, chore);
            let check = factor
                .into_iter()
                .fold(self.chore_check(chore, dc)?, |check, (source, twist)| check.with(source, twist));
            best = best.max(Some(self.roll(check)));
        }
        best
    }
}

impl Expanded {
    /// Foraging comes before any cooking: in one hour of a short rest, or over a whole evening.
    pub(super) fn forage_in_camp(&mut self, turn: &mut Turn, plan: &RestPlan, hour: Option<u8>) {
        let due = |chore: &&Chore| chore.work == Work::Forage && hour.is_none_or(|hour| hour == chore.hour);
        for chore in plan.chores.iter().filter(due) {
            let Some(check) = turn.chore_check(chore, None) else { continue };
            let total = turn.roll(check.with(Source::InCamp, Twist::ADVANTAGE)).total;
            let rations = foraged(turn.world(), chore.who, turn.world().ground(turn.stage()), total);
            self.bring_in(turn, chore.who, rations);
        }
    }

    /// Does one hour's chores, foraging apart.
    pub(super) fn work(&mut self, turn: &mut Turn, plan: &RestPlan, hour: u8) {
        self.cook(turn, plan, hour);
        self.build(turn, plan, hour);
        let tended =
            turn.work_together(plan, hour, &Work::TendAnimals { unfamiliar: false }, &|turn, chore| {
                let strange = chore.work == Work::TendAnimals { unfamiliar: true };
                (Some(turn.camp_dc() + if strange { UNFAMILIAR } else { 0 }), None)
            });
        if let Some(roll) = tended {
            self.emit(turn, Event::AnimalsTended(roll.grade.passes()));
        }
        for chore in plan.chores.iter().filter(|chore| chore.hour == hour) {
            match &chore.work {
                Work::Recuperate => self.dress_wounds(turn, plan, chore, &[chore.who]),
                Work::TendWounded(patients) => self.dress_wounds(turn, plan, chore, patients),
                Work::Identify(item) => identify(turn, chore, *item),
                Work::Attune(item) => self.attune(turn, chore.who, *item),
                Work::KeepWatch => self.keep_watch(turn, chore.who, hour),
                _ => {}
            }
        }
    }

    /// A later attempt replaces an earlier one, even when it is worse.
    fn build(&mut self, turn: &mut Turn, plan: &RestPlan, hour: u8) {
        let Some(before) = self.rest.as_ref().map(|rest| rest.defences) else { return };
        let mut attempt = |work, dc, standing| match turn.work_together(plan, hour, &work, &|_, _| (dc, None))
        {
            Some(roll) => (!roll.grade.fails()).then_some(roll.total.max(dc.unwrap_or(i16::MIN))),
            None => standing,
        };
        let defences = Defences {
            camouflage: attempt(Work::Camouflage, Some(Defences::DC), before.camouflage),
            fortified: attempt(Work::Fortify, Some(Defences::DC), before.fortified),
            traps: attempt(Work::SetTraps, None, before.traps),
        };
        if defences != before {
            self.emit(turn, Event::Built(defences));
        }
    }

    fn attune(&mut self, turn: &mut Turn, who: MemberId, id: ItemId) {
        let Some(item) = turn.world().item(id).cloned() else { return };
        if item.rarity.is_some() || turn.forbid(crate::rules::Refusal::NotIdentified(id)).is_ok() {
            turn.change(Change::Item(Item { attuned: Some(who), ..item }));
        } else {
            self.emit(turn, Event::CouldNotAttune(who, id));
        }
    }

    fn keep_watch(&mut self, turn: &mut Turn, who: MemberId, nth: u8) {
        let total = turn
            .roll(turn.camp_check(RollKey::nth(who, Task::KeepWatch, nth), Skill::Perception, None))
            .total;
        let passive =
            passive_perception(turn.world(), who, false, false, turn.world().ground(turn.stage()).land).0;
        self.emit(turn, Event::Watched { who, nth, score: total.max(passive) });
    }

    pub(super) fn post_watches(&mut self, turn: &mut Turn, plan: &RestPlan) {
        for watch in 0..plan.watch_count() {
            for &(who, _) in plan.watches.iter().filter(|entry| entry.1 == watch) {
                if turn.world().person(who).is_ok() {
                    self.keep_watch(turn, who, watch);
                }
            }
        }
    }

    /// Animals that were not well tended must save to get anything from the night.
    pub(super) fn settle_animals(&mut self, turn: &mut Turn) {
        let untended = turn.world().animals().filter(|_| !self.animals_tended);
        for who in untended.map(|animal| animal.id).collect::<Vec<_>>() {
            let save = turn.camp_check(
                RollKey::new(who, Task::AnimalRest),
                Skill::ConstitutionSave,
                Some(turn.camp_dc()),
            );
            if turn.roll(save).grade.fails() {
                self.emit(turn, Event::AnimalRestless(who));
            }
        }
    }
}

fn identify(turn: &mut Turn, chore: &Chore, id: ItemId) {
    let Some(item) = turn.world().item(id).cloned() else { return };
    let rarity = item.rarity.or(turn.secrets().rarity(id)).unwrap_or_default();
    let key = RollKey { about: id.0, ..RollKey::nth(chore.who, Task::Identify, chore.hour) };
    if turn.roll(turn.camp_check(key, Skill::Arcana, Some(rarity.identify_dc()))).grade.passes() {
        turn.change(Change::Item(Item { rarity: Some(rarity), ..item }));
    }
}
