//! What a table can set on the Expanded forms, and what each pick does to the plan.

use crate::app::field::{count, dc, gone, time_span};
use crate::app::forms::sets::{Carrying, PickFacts};
use crate::app::forms::{OwnField, OwnPick};
use crate::app::{App, Field, Intent, Pick};
use crate::formats::typed::{self, Read};
use crate::planner::Planning;
use crate::planner::expanded::{lodging, refit_rest, send_idle_scouts, suggest_leg};
use crate::rules::expanded::{
    Activity, Band, Chore, Expanded, ExpandedCommand, Job, LegPlan, Lodging, RestPlan, Site, Work,
};
use crate::rules::{Command, Edit, HitDice, MemberId, Minutes, RollKey, RuleSet, Skill, State, limits};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

pub const SHORTEST: Minutes = Minutes(5);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ExpandedPick {
    Job(MemberId, Activity),
    /// The scout, and the companion who gets the bonus.
    Helps(MemberId, Option<MemberId>),
    Skill(MemberId, Skill),
    /// Of a leg or a rest.
    Length(Minutes),
    LastLeg(bool),
    Dark(bool),
    WayIsPlain(bool),
    /// In which hour; none for nothing at all.
    Chore(MemberId, u8, Option<Work>),
    Watch(MemberId, u8, bool),
    /// How many of the size at that place in [`HitDice::SIDES`].
    HitDice(MemberId, u8, u8),
    Band(MemberId, Band),
    Dines(MemberId, bool),
    Pot(Option<u16>),
    EatsLast(MemberId, bool),
    Site(Site),
    Inn(bool),
    /// The inn feeds the party.
    Board(bool),
}

impl From<ExpandedPick> for Pick {
    fn from(pick: ExpandedPick) -> Self {
        Self::Own(OwnPick::Expanded(pick))
    }
}

impl From<ExpandedPick> for Intent {
    fn from(pick: ExpandedPick) -> Self {
        Self::Pick(pick.into())
    }
}

impl ExpandedPick {
    pub(in crate::app::forms) fn facts(&self) -> PickFacts {
        let of = |who, place, fixes_a_row| PickFacts {
            member: Some(who),
            place,
            fixes_a_row,
            ..PickFacts::default()
        };
        match *self {
            Self::Job(who, activity) => PickFacts { task: activity.task(), ..of(who, 0, true) },
            Self::Helps(who, _) | Self::Skill(who, _) => of(who, 0, true),
            Self::Chore(who, place, _) | Self::Watch(who, place, _) => of(who, place, true),
            Self::HitDice(who, size, _) => of(who, size, false),
            Self::Band(who, _) | Self::Dines(who, _) | Self::EatsLast(who, _) => of(who, 0, false),
            _ => PickFacts { is_the_dms: matches!(self, Self::WayIsPlain(_)), ..PickFacts::default() },
        }
    }

    fn on_leg(&self, plan: &mut LegPlan) {
        let mut change_job = |who, change: &dyn Fn(&mut Job)| {
            for job in plan.jobs.iter_mut().filter(|job| job.who == who) {
                change(job);
                job.fixed = true;
            }
        };
        match *self {
            Self::Helps(who, helped) => change_job(who, &|job| job.helps = helped),
            Self::Skill(who, skill) => change_job(who, &|job| job.skill = Some(skill)),

            Self::Job(who, activity) => {
                plan.jobs.retain(|job| job.who != who);
                plan.jobs.push(Job { fixed: true, ..Job::new(who, activity) });
                send_idle_scouts(plan);
            }
            Self::Length(length) => plan.length = length,
            Self::LastLeg(on) => plan.search = on,
            Self::Dark(on) => plan.dark = on,
            Self::WayIsPlain(on) => plan.way_is_plain = on,
            _ => {}
        }
    }

    fn on_rest(&self, plan: &mut RestPlan) {
        fn include<T: PartialEq>(list: &mut Vec<T>, entry: T, on: bool) {
            list.retain(|other| *other != entry);
            list.extend(on.then_some(entry));
        }
        match *self {
            Self::Chore(who, hour, ref work) => {
                plan.chores.retain(|chore| (chore.who, chore.hour) != (who, hour));
                plan.chores.extend(work.clone().map(|work| Chore { who, hour, work, fixed: true }));
                include(&mut plan.idle, (who, hour), work.is_none());
            }
            Self::Watch(who, watch, on) => {
                include(&mut plan.watches, (who, watch), on);
                plan.fixed_watches = true;
            }
            Self::HitDice(who, size, count) => {
                let mut dice = plan
                    .hit_dice
                    .iter()
                    .find(|entry| entry.0 == who)
                    .map_or(HitDice::default(), |entry| entry.1);
                dice.0.get_mut(usize::from(size)).into_iter().for_each(|spent| *spent = count);
                plan.hit_dice.retain(|entry| entry.0 != who);
                plan.hit_dice.extend((dice.total() > 0).then_some((who, dice)));
            }
            Self::Band(who, band) => {
                plan.bands.retain(|entry| entry.0 != who);
                plan.bands.push((who, band));
            }
            Self::Dines(who, on) => include(&mut plan.not_dining, who, !on),
            Self::EatsLast(who, on) => include(&mut plan.eat_last, who, on),
            Self::Pot(rations) => plan.pot = rations,
            Self::Length(length) => plan.length = length,
            _ => {}
        }
    }

    fn on_lodging(&self, rules: &Expanded, lodging: &mut Lodging) {
        *lodging = match (self, *lodging) {
            (Self::Site(site), Lodging::Camp(_)) => Lodging::Camp(*site),
            (Self::Board(board), Lodging::Inn { .. }) => Lodging::Inn { board: *board },
            (Self::Inn(true), Lodging::Camp(_)) => Lodging::Inn { board: false },
            (Self::Inn(false), Lodging::Inn { .. }) => {
                Lodging::Camp(rules.found.map_or(Site::default(), |found| found.site))
            }
            _ => return,
        };
    }
}

fn own(pick: &Pick) -> Option<&ExpandedPick> {
    if let Pick::Own(OwnPick::Expanded(own)) = pick { Some(own) } else { None }
}

/// A pace or a job. It stands apart from the other picks, which need not load with the page.
pub fn pick_on_a_leg(state: &State, command: &mut Command, pick: &Pick, rolled: &[RollKey]) {
    let (Command::Expanded(command), Some(rules)) = (command, Expanded::of(&state.game)) else { return };
    match (pick, own(pick), command) {
        (Pick::Pace(pace), _, command) => {
            rules.at_pace(state, command, *pace, rolled).into_iter().for_each(|paced| *command = paced)
        }
        (_, Some(own), ExpandedCommand::Leg(plan)) => own.on_leg(Arc::make_mut(plan)),
        _ => {}
    }
}

pub fn make(
    rules: &Expanded,
    state: &State,
    command: &mut ExpandedCommand,
    pick: &Pick,
    earlier: &[Pick],
    rolled: &[RollKey],
) {
    match (command, pick, own(pick)) {
        (ExpandedCommand::Away(absence), Pick::Absence(new), _) => *absence = *new,
        (ExpandedCommand::Leg(plan), Pick::Suggest(aim), _) => {
            *plan = Arc::new(suggest_leg(state, rules, plan, *aim))
        }
        (ExpandedCommand::Leg(plan), Pick::Release, _) => {
            Arc::make_mut(plan).jobs.iter_mut().for_each(|job| job.fixed = false)
        }
        (ExpandedCommand::Leg(plan), Pick::StopAtTown(on), _) => Arc::make_mut(plan).stop_at_town = *on,
        (ExpandedCommand::Leg(plan), _, Some(own)) => own.on_leg(Arc::make_mut(plan)),
        (ExpandedCommand::Search(plan), _, Some(&ExpandedPick::Job(who, activity))) => {
            plan.jobs.retain(|job| job.who != who);
            plan.jobs.push(Job::new(who, activity));
        }
        (ExpandedCommand::Search(plan), _, Some(&ExpandedPick::Dark(on))) => plan.night = on,
        (ExpandedCommand::ShortRest(plan), ..) => {
            make_on_rest(state, Arc::make_mut(plan), None, pick, earlier, rolled)
        }
        (ExpandedCommand::Camp(plan, lodging), _, own) => {
            own.inspect(|own| own.on_lodging(rules, lodging));
            make_on_rest(state, Arc::make_mut(plan), Some(*lodging), pick, earlier, rolled);
        }
        _ => {}
    }
}

fn make_on_rest(
    state: &State,
    plan: &mut RestPlan,
    lodging: Option<Lodging>,
    pick: &Pick,
    earlier: &[Pick],
    rolled: &[RollKey],
) {
    own(pick).inspect(|own| own.on_rest(plan));
    match (pick, own(pick)) {
        (Pick::Release, _) => {
            plan.chores.iter_mut().for_each(|chore| chore.fixed = false);
            (plan.fixed_watches, plan.idle) = (false, Vec::new());
        }
        (Pick::Suggest(aim), _) => {
            *plan = refit_rest(state, &RestPlan { aim: *aim, ..plan.clone() }, lodging, &[])
        }
        (_, Some(ExpandedPick::Length(_) | ExpandedPick::Inn(_))) => {
            // What a shorter rest had no hour for comes back with a longer one.
            earlier
                .iter()
                .filter_map(own)
                .filter(|own| own.facts().fixes_a_row)
                .for_each(|own| own.on_rest(plan));
            *plan = refit_rest(state, plan, lodging, rolled);
        }
        _ => {}
    }
}

pub fn carry(
    rules: &Expanded,
    state: &State,
    command: &mut ExpandedCommand,
    fresh: &ExpandedCommand,
    carrying: Carrying,
) {
    let Carrying { picks, rolled, is_later, .. } = carrying;
    match (command, fresh) {
        (ExpandedCommand::Leg(plan), ExpandedCommand::Leg(fresh)) => {
            let is_rolled = |job: &Job| job.activity.key(job.who).is_some_and(|key| rolled.contains(&key));
            let is_suggested = !is_later || carrying.is_set(&|pick| matches!(pick, Pick::Suggest(_)));
            let jobs =
                plan.jobs.iter().copied().filter(|job| job.fixed || is_suggested || is_rolled(job)).collect();
            let paced = if is_suggested || carrying.is_set(&|pick| matches!(pick, Pick::Pace(_))) {
                &*plan
            } else {
                fresh
            };
            let stop_at_town =
                if carrying.is_set(&|pick| matches!(pick, Pick::StopAtTown(_))) { &*plan } else { fresh }
                    .stop_at_town;
            let mut new = LegPlan {
                jobs,
                stop_at_town,
                pace: paced.pace,
                eased_from: paced.eased_from,
                aim: plan.aim,
                ..(**fresh).clone()
            };
            picks
                .iter()
                .filter_map(own)
                .filter(|own| !own.facts().fixes_a_row)
                .for_each(|own| own.on_leg(&mut new));
            *plan = Arc::new(new);
        }
        (ExpandedCommand::ShortRest(plan), ExpandedCommand::ShortRest(fresh))
            if !carrying.is_set(&|pick| matches!(own(pick), Some(ExpandedPick::Length(_)))) =>
        {
            Arc::make_mut(plan).length = fresh.length
        }
        (ExpandedCommand::Camp(_, chosen), _) if is_later => {
            let found = rules.found.map(|found| found.properties);
            *chosen = lodging(state, rules).unwrap_or(Lodging::Camp(Site::default()));
            // The properties that were picked for one site serve for another only if it has as many.
            let still_holds = |own: &&ExpandedPick| match own {
                ExpandedPick::Site(site) => Some(site.properties()) == found,
                ExpandedPick::Inn(true) => state.world.town().is_some(),
                _ => true,
            };
            picks.iter().filter_map(own).filter(still_holds).for_each(|own| own.on_lodging(rules, chosen));
        }
        _ => {}
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ExpandedField {
    LegLength,
    RestLength,
    NightLength,
    /// Whose, and the place of their size in [`HitDice::SIDES`].
    HitDice(MemberId, u8),
    Pot,
    QuarrySneak,
}

impl From<ExpandedField> for Field {
    fn from(field: ExpandedField) -> Self {
        Self::Own(OwnField::Expanded(field))
    }
}

impl ExpandedField {
    pub(in crate::app::forms) fn read(self, app: &App, text: &str) -> Read<Intent> {
        Ok(Intent::from(match self {
            Self::LegLength | Self::RestLength => ExpandedPick::Length(time_span(text, SHORTEST)?),
            Self::NightLength => ExpandedPick::Length(time_span(text, RestPlan::LONG)?),
            Self::HitDice(who, size) => {
                let (world, draft) = (app.world().ok_or_else(gone)?, app.draft().map_err(|_| gone())?);
                let Command::Expanded(ExpandedCommand::ShortRest(plan) | ExpandedCommand::Camp(plan, _)) =
                    &draft.input.command
                else {
                    return Err(gone());
                };
                let left = world
                    .member(who)
                    .and_then(|member| plan.spendable(member).0.get(usize::from(size)).copied());
                ExpandedPick::HitDice(who, size, count(text, 0..=left.unwrap_or(0).into())? as u8)
            }
            Self::Pot => {
                ExpandedPick::Pot(typed::whole(text, 1..=5 * limits::MEMBERS as i32)?.map(|pot| pot as u16))
            }
            Self::QuarrySneak => return Ok(Intent::correct(Edit::QuarrySneak(dc(text)?.unwrap_or(0)))),
        }))
    }
}
