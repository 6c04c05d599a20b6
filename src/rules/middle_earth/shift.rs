//! A travelling shift and its four checks.

use super::{MiddleEarth, MiddleEarthEvent, Tracks};
use crate::rules::pursuit::Stalking;
use crate::rules::{
    Ask, Boon, Call, Cause, Change, Check, Distance, Fatigue, Figure, Guidance, HouseRules, March, MemberId,
    Minutes, Mode, Position, Refusal, RollKey, RuleSet, Scout, Skill, Speed, SpeedTerm, Switch, Task, Turn,
    World,
};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

pub const SHIFT: Minutes = Minutes::hours(8);
pub const TRAVEL_A_DAY: Minutes = Minutes::hours(16);
/// The failed checks in a day that cost a level of morale.
pub const FAILURES_A_DAY: u8 = 3;
/// The columns of the distance table.
pub const MODES: [Mode; 3] = [Mode::Foot, Mode::Horse, Mode::Boat];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum ShiftPace {
    Careful,
    #[default]
    Normal,
    Rushed,
}

impl ShiftPace {
    pub const ALL: [Self; 3] = [Self::Careful, Self::Normal, Self::Rushed];

    pub fn figure(self, mode: Mode) -> Figure {
        Figure::DailyDistance(self as u8, MODES.iter().position(|&other| other == mode).unwrap_or(0) as u8)
    }

    pub fn speed(self, mode: Mode, rules: &HouseRules) -> Speed {
        self.daily_distance(mode, rules).per(TRAVEL_A_DAY)
    }

    /// What two shifts cover.
    pub fn daily_distance(self, mode: Mode, rules: &HouseRules) -> Distance {
        Distance(rules.figure(self.figure(mode)))
    }
}

/// One of a shift's checks. Everyone rolls for Stealth, whoever is named.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Duty {
    pub task: Task,
    pub who: MemberId,
    pub skill: Skill,
    /// Neither a success nor a failure.
    pub waived: bool,
    /// The table chose who, so suggestions leave it alone.
    pub fixed: bool,
}

impl Duty {
    pub const TASKS: [Task; 4] = [Task::Pathfinding, Task::Tracking, Task::Stealth, Task::Foraging];

    pub fn new(task: Task, who: MemberId) -> Self {
        let skill = if task == Task::Stealth { Skill::Stealth } else { Skill::Survival };
        Self { task, who, skill, waived: false, fixed: false }
    }
}

pub fn group_passes(successes: usize, rollers: usize) -> bool {
    2 * successes >= rollers
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ShiftPlan {
    pub pace: ShiftPace,
    /// Replaces the mode of the stage in which the shift begins.
    pub mode: Option<Mode>,
    /// In the order of [`Duty::TASKS`].
    pub duties: [Duty; 4],
    pub sitting_out: Vec<MemberId>,
    pub stop_at_town: bool,
}

impl ShiftPlan {
    pub fn dc(&self, world: &World, stage: usize) -> i16 {
        let haste = if world.on(Switch::PaceShiftsDc) { 2 * self.pace as i16 - 2 } else { 0 };
        world.navigation_dc(stage) + haste
    }

    /// The rolls that a duty calls for.
    pub fn checks(
        &self,
        world: &World,
        tracks: Tracks,
        duty: &Duty,
        stage: usize,
        calls: &[Call],
    ) -> Vec<Check> {
        let rolls = |who: &MemberId| match duty.task {
            Task::Stealth => !self.sitting_out.contains(who),
            _ => *who == duty.who,
        };
        let (dc, land) = (Some(self.dc(world, stage)), world.ground(stage).land);
        let check = |who| {
            let key = RollKey::new(who, duty.task);
            world.check(
                Ask { key, skill: duty.skill, dc, land, fatigue: Fatigue::Classic(tracks.level()) },
                calls,
            )
        };
        world.hands().map(|member| member.id).filter(|who| !duty.waived && rolls(who)).map(check).collect()
    }
}

/// A shift under way.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shift {
    pub plan: Arc<ShiftPlan>,
    pub march: March,
    /// The stage in which it began.
    pub stage: u16,
    /// The exhaustion in force as it began.
    pub tired: u8,
    pub lost_the_way: bool,
    pub unseen: Option<bool>,
    #[serde(default)]
    pub tracker: Option<Scout>,
}

impl Shift {
    /// The shift before any roll.
    pub fn planned(world: &World, rules: &MiddleEarth, plan: Arc<ShiftPlan>) -> Self {
        let march = March::new(world, rules.next_shift(), plan.stop_at_town);
        let stage = world.route.locate(world.at).0 as u16;
        Self {
            plan,
            march,
            stage,
            tired: rules.tracks.level(),
            lost_the_way: false,
            unseen: None,
            tracker: None,
        }
    }

    pub fn mode(&self, world: &World, stage: usize) -> Mode {
        let chosen = self.plan.mode.filter(|_| stage == usize::from(self.stage));
        chosen.or(world.stage(stage).map(|stage| stage.mode)).unwrap_or_default()
    }

    /// Whether failed Pathfinding costs speed in that stage.
    pub fn is_slowed(&self, world: &World, stage: usize) -> bool {
        let spared = world.on(Switch::PathfindingCostsNothing)
            || world.party_boon(Boon::NeverLost, world.ground(stage).land).is_some();
        self.lost_the_way && !spared
    }

    fn reckon(&self, world: &World, stage: usize, add: &mut impl FnMut(SpeedTerm)) {
        let (pace, mode) = (self.plan.pace, self.mode(world, stage));
        add(SpeedTerm::PaceBy(pace as u8, mode, pace.speed(mode, &world.rules)));
        add(SpeedTerm::Effects(world.haste(stage)));
        add(SpeedTerm::AtLeast(Speed(1)));
        add(SpeedTerm::Tired(self.tired, Tracks::slows_by(self.tired)));
        if self.is_slowed(world, stage) {
            add(SpeedTerm::HalvedForGuide);
        }
    }

    pub fn speed(&self, world: &World, stage: usize) -> Speed {
        let mut speed = Speed::ZERO;
        self.reckon(world, stage, &mut |term| speed = term.after(speed));
        speed
    }

    /// The stage whose DC counts: the one in which the shift would spend the most time.
    pub fn main_stage(&self, world: &World, from: Position) -> usize {
        self.march.main_stage(world, from, &|stage| self.speed(world, stage))
    }
}

impl MiddleEarth {
    pub(super) fn begin_shift(&mut self, turn: &mut Turn, plan: &Arc<ShiftPlan>) -> Result<(), Refusal> {
        let world = turn.world();
        if self.tracks.is_unconscious() {
            return Err(Refusal::Unconscious);
        }
        if world.awaits_a_heading() {
            return Err(Refusal::NoHeading);
        }
        if self.next_shift() <= Minutes::ZERO {
            return Err(Refusal::NotNow);
        }
        if world.hands().all(|member| plan.sitting_out.contains(&member.id)) {
            return Err(Refusal::NobodyLeft);
        }
        for (duty, task) in plan.duties.iter().zip(Duty::TASKS) {
            let named = !duty.waived && task != Task::Stealth;
            if duty.task != task {
                return Err(Refusal::NoSuchThing);
            } else if named && (world.person(duty.who).is_err() || plan.sitting_out.contains(&duty.who)) {
                return Err(Refusal::CannotAct(duty.who));
            }
        }
        let (mut shift, tracks) = (Shift::planned(world, self, plan.clone()), self.tracks);
        let stage = shift.main_stage(world, turn.position());
        turn.change(Change::TurnBegun);
        for duty in plan.duties.iter().filter(|duty| !duty.waived) {
            let checks = plan.checks(turn.world(), tracks, duty, stage, turn.calls());
            let rolls: Vec<_> = checks.into_iter().map(|check| turn.roll(check)).collect();
            let passed = group_passes(rolls.iter().filter(|roll| roll.grade.passes()).count(), rolls.len());
            let tracking = rolls.first().filter(|_| duty.task == Task::Tracking);
            shift.tracker = shift.tracker.or(tracking.map(|&roll| Scout::of(duty.who, roll, false)));
            shift.lost_the_way |= duty.task == Task::Pathfinding && !passed;
            shift.unseen = shift.unseen.or((duty.task == Task::Stealth).then_some(passed));
            self.count_check(turn, duty.task, passed);
        }
        turn.set_guidance(Guidance::True);
        let (is_unseen, is_tracked) =
            (shift.unseen == Some(true), shift.tracker.is_some_and(|tracker| tracker.passed));
        turn.stalk(Stalking { dc: None, is_unseen, is_tracked, length: shift.march.length });
        self.emit(turn, MiddleEarthEvent::ShiftBegun(shift));
        turn.roll_encounter(stage, self.is_rest_due(), turn.world().clock, self.next_shift());
        self.march(turn);
        Ok(())
    }

    /// Whether the day's `failures`th failed check costs morale.
    pub fn costs_morale(world: &World, failures: u8) -> bool {
        failures == FAILURES_A_DAY
            || world.on(Switch::EveryThirdFailure) && failures > 0 && failures.is_multiple_of(FAILURES_A_DAY)
    }

    fn count_check(&mut self, turn: &mut Turn, task: Task, passed: bool) {
        self.emit(turn, MiddleEarthEvent::Checked { task, passed });
        if !passed && Self::costs_morale(turn.world(), self.today.failures) {
            self.lose_morale(turn, 1, Cause::FailedChecks);
        }
    }

    pub(super) fn march(&mut self, turn: &mut Turn) {
        let Some(shift) = &self.shift else { return };
        if turn.world().hands().next().is_none() {
            return self.end_shift(turn);
        }
        let (took, _, is_stopped) = turn.advance(
            shift.march,
            &|world, stage| shift.speed(world, stage),
            &|world, sum| shift.reckon(world, sum.stage.into(), &mut |term| sum.add(term)),
            &|world, secrets| self.alert(world, secrets),
        );
        self.emit(turn, MiddleEarthEvent::Marched(took));
        match is_stopped {
            true => turn.interrupt(&|world, secrets| self.alert(world, secrets)),
            false => self.end_shift(turn),
        }
    }

    pub(super) fn end_shift(&mut self, turn: &mut Turn) {
        turn.foretell(&|world, secrets| self.alert(world, secrets));
        self.emit(turn, MiddleEarthEvent::ShiftEnded);
        turn.end_step();
        let world = turn.world();
        // With some of the night left, a party at a town can lodge, and one that has arrived skipped no rest.
        let is_early = world.clock < Self::first_step(world, world.day + 1);
        let in_town = world.town().is_some();
        if self.has_skipped_rest() && !(is_early && (in_town || world.has_arrived())) {
            self.end_day(turn, in_town);
        }
    }
}
