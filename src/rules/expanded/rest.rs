//! A short rest or a night in camp, from its start to its end.

use super::{Defences, Expanded, ExpandedEvent, Lodging, RestPlan, Site};
use crate::rules::{
    Aftermath, Boon, Change, Figure, Land, Limit, Member, MemberId, Minutes, Refusal, RuleSet, Turn, Working,
    World, limits,
};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// Being awake for longer than this breaks a sleep.
const BRIEF_WAKING: Minutes = Minutes(10);

/// The people that a conjured shelter has room for.
pub const HUT_HOLDS: usize = 10;

/// Those whom the party's conjured shelter has no room for: animals, and the least exhausted people.
/// None if it has no such shelter.
pub fn left_outside(world: &World, land: Land) -> Option<Vec<MemberId>> {
    let huts = world.boons(land).filter(|(_, boon)| *boon == Boon::ComfortableCamp).count();
    let levels = (0..Member::FATAL_EXHAUSTION).rev();
    let people = levels.flat_map(|level| world.people().filter(move |member| member.exhaustion == level));
    (huts > 0).then(|| people.skip(huts * HUT_HOLDS).chain(world.animals()).map(|member| member.id).collect())
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rest {
    pub plan: Arc<RestPlan>,
    /// None for a short rest.
    pub lodging: Option<Lodging>,
    /// When the chores begin.
    pub settled: Minutes,
    /// When the rest itself begins. Before that, a night has free time.
    pub starts: Minutes,
    pub hours_worked: u8,
    pub defences: Defences,
    /// Each Keep Watch result: who, in which hour or watch, and the score.
    pub watch: Vec<(MemberId, u8, Option<i16>)>,
    pub dressed: Vec<MemberId>,
    pub restless_animals: Vec<MemberId>,
    /// How far into the rest everyone was woken, each time.
    pub woken: Vec<Minutes>,
}

impl Rest {
    pub(super) fn new(
        plan: Arc<RestPlan>,
        lodging: Option<Lodging>,
        settled: Minutes,
        starts: Minutes,
    ) -> Self {
        Self {
            plan,
            lodging,
            settled,
            starts,
            hours_worked: 0,
            defences: Defences::default(),
            watch: Vec::new(),
            dressed: Vec::new(),
            restless_animals: Vec::new(),
            woken: Vec::new(),
        }
    }

    pub fn is_long(&self) -> bool {
        self.lodging.is_some()
    }

    pub fn ends(&self) -> Minutes {
        self.starts + self.plan.length
    }

    /// The site's own properties, with the defence that an effect grants.
    pub fn site(&self, world: &World, land: Land) -> Site {
        let site = match self.lodging {
            Some(Lodging::Camp(site)) => site,
            Some(Lodging::Inn { .. } | Lodging::Aboard) => Site { comfortable: true, ..Site::default() },
            None => Site::default(),
        };
        let granted = |boon| world.party_boon(boon, land).is_some();
        Site { defendable: if granted(Boon::DefendableCamp) { 2 } else { site.defendable }, ..site }
    }

    pub fn is_comfortable_for(&self, world: &World, who: MemberId, land: Land) -> bool {
        self.site(world, land).comfortable
            || left_outside(world, land).is_some_and(|outside| !outside.contains(&who))
    }

    /// The DCs to find the camp and to enter it. Work never makes a site worse.
    pub fn dcs(&self, world: &World, land: Land) -> (Option<i16>, Option<i16>) {
        let site = self.site(world, land);
        (
            Site::dc(site.hidden).max(self.defences.camouflage),
            Site::dc(site.defendable).max(self.defences.fortified),
        )
    }

    /// For a camp begun now: when it is set up, and when a long rest of `length` starts.
    pub fn night_times(world: &World, length: Minutes, lodging: Lodging) -> (Minutes, Minutes) {
        let setting_up = if matches!(lodging, Lodging::Camp(_)) {
            world.rules.time(Figure::SetUpCamp)
        } else {
            Minutes::ZERO
        };
        let settled = world.clock + setting_up;
        (settled, world.waking(world.sunrise(world.day.saturating_add(1)).max(settled + length)) - length)
    }

    pub(super) fn is_sound(&self) -> bool {
        let last = Minutes::on_day(limits::LAST_DAY + 10, Minutes::ZERO);
        (Minutes(1)..=limits::STEP_LENGTH).contains(&self.plan.length)
            && (Minutes::ZERO..=last).contains(&self.starts)
            && !matches!(self.lodging, Some(Lodging::Camp(site)) if !site.is_sound())
    }
}

impl Expanded {
    fn begin_rest(&mut self, turn: &mut Turn, rest: Rest) -> Result<(), Refusal> {
        let land = turn.world().ground(turn.stage()).land;
        rest.plan.validate(turn.world(), rest.is_long(), land, &|refusal| turn.forbid(refusal))?;
        turn.change(Change::TurnBegun);
        turn.set_clock(rest.settled);
        self.emit(turn, ExpandedEvent::RestBegun(Box::new(rest)));
        Ok(())
    }

    pub(super) fn begin_short_rest(&mut self, turn: &mut Turn, plan: &Arc<RestPlan>) -> Result<(), Refusal> {
        let now = turn.world().clock;
        self.begin_rest(turn, Rest::new(plan.clone(), None, now, now))?;
        self.pass_short_rest(turn);
        Ok(())
    }

    /// Each hour's chores are done as that hour begins, so an interruption finds the later ones undone.
    pub(super) fn pass_short_rest(&mut self, turn: &mut Turn) {
        while let Some(rest) = &self.rest {
            let (plan, hour, ends) = (rest.plan.clone(), rest.hours_worked, rest.ends());
            let more = hour < u8::MAX && plan.chores.iter().any(|chore| chore.hour >= hour);
            let next = if more { ends.min(rest.starts + Minutes::hours(hour.into())) } else { ends };
            let end = next.max(turn.world().clock);
            if (end > turn.world().clock || !more)
                && !turn.wait(None, end, &|world, secrets| self.alert(world, secrets))
            {
                return;
            }
            if more {
                for first in [true, false] {
                    self.work(turn, &plan, hour, first);
                }
                self.emit(turn, ExpandedEvent::HourWorked);
            } else {
                self.spend_hit_dice(turn, &plan);
                if plan.length >= Minutes::HOUR {
                    super::sleep::shed_exhaustion(turn);
                }
                self.end_rest(turn, true);
            }
        }
    }

    /// Whether the party can camp without a site. After an extra hour's search, the DM's leave is taken as given.
    pub fn can_camp_anywhere(&self, world: &World, stage: usize) -> bool {
        self.today.searched_on || self.needs_no_site(world, stage)
    }

    /// An effect shelters the party, or it has searched where it must stay.
    pub fn needs_no_site(&self, world: &World, stage: usize) -> bool {
        self.today.searched_in_place
            || world.party_boon(Boon::ComfortableCamp, world.ground(stage).land).is_some()
    }

    pub(super) fn make_camp(
        &mut self,
        turn: &mut Turn,
        plan: &Arc<RestPlan>,
        lodging: Lodging,
    ) -> Result<(), Refusal> {
        match (lodging, self.found) {
            (Lodging::Inn { .. }, _) if turn.world().town().is_none() => turn.forbid(Refusal::NotAtTown)?,
            (Lodging::Aboard, _) if !turn.world().is_with_a_crew() => return Err(Refusal::NotNow),
            (Lodging::Inn { .. } | Lodging::Aboard, _) => {}
            (Lodging::Camp(site), _) if !site.is_sound() => {
                return Err(Refusal::Beyond(Limit::Number));
            }
            (Lodging::Camp(_), None) if !self.can_camp_anywhere(turn.world(), turn.stage()) => {
                turn.forbid(Refusal::NoSite)?
            }
            (Lodging::Camp(site), found) if site.properties() > found.map_or(0, |found| found.properties) => {
                turn.forbid(Refusal::TooManyProperties)?;
            }
            (Lodging::Camp(_), None) if !self.needs_no_site(turn.world(), turn.stage()) => {
                turn.allow(Refusal::NoSite)
            }
            (Lodging::Camp(_), _) => {}
        }
        let (settled, starts) = Rest::night_times(turn.world(), plan.length, lodging);
        self.begin_rest(turn, Rest::new(plan.clone(), Some(lodging), settled, starts))?;
        turn.change(Change::Camped);
        let last_hour = plan.chores.iter().map(|chore| chore.hour).max().unwrap_or(0);
        for first in [true, false] {
            (0..=last_hour).for_each(|hour| self.work(turn, plan, hour, first));
        }
        self.spend_hit_dice(turn, plan);
        self.eat(turn, lodging == Lodging::Inn { board: true }, &plan.eat_last);
        self.settle_animals(turn);
        self.post_watches(turn, plan);
        // By where the party believes it is, so that an effect bound to a terrain gives nothing away.
        let land = turn.world().ground(turn.world().route.locate(turn.world().at).0).land;
        if let Some((find, enter)) =
            self.rest.as_ref().map(|rest| rest.dcs(turn.world(), land)).filter(|dcs| *dcs != (None, None))
        {
            turn.explain(Working::Defences(find, enter));
        }
        if matches!(lodging, Lodging::Camp(_)) {
            turn.roll_encounter(turn.stage(), true, starts, plan.length);
        } else {
            turn.go_indoors();
        }
        if turn.is_at_the_table() {
            self.sleep(turn);
        }
        Ok(())
    }

    /// Time lost within a rest puts off its end. Time lost in the free evening is simply gone.
    pub(super) fn disturb_rest(&mut self, turn: &mut Turn, aftermath: &Aftermath) {
        let Some(rest) = &self.rest else { return };
        let now = turn.world().clock;
        let into = now - aftermath.lost_time - rest.starts;
        let starts =
            if into >= Minutes::ZERO { rest.starts + aftermath.lost_time } else { rest.starts.max(now) };
        let roused = aftermath.fought || aftermath.lost_time > BRIEF_WAKING;
        let woken = (roused && rest.is_long() && into > Minutes::ZERO).then_some(into);
        if woken.is_some() || starts != rest.starts {
            self.emit(turn, ExpandedEvent::Disturbed { starts, woken });
        }
    }

    pub(super) fn end_rest(&mut self, turn: &mut Turn, finished: bool) {
        self.emit(turn, ExpandedEvent::RestEnded { finished });
        // A rest within a paused leg leaves that leg's effects and its encounter waiting.
        if self.leg.is_none() {
            turn.end_step();
        }
    }
}
