//! A leg: rolled as it begins, marched up to any hour, and paid for at its end.

use super::activities::draw_map::GUIDE_MISSED;
use super::{
    Activity, Expanded, ExpandedEvent, Gait, LegPlan, LegTerms, MapQuality, SCOUT_BONUS, guidance,
    sneak_result, sneak_sum,
};
use crate::rules::pursuit::Stalking;
use crate::rules::turn::Outcome;
use crate::rules::{
    Adjustment, Alert, Cause, Change, Check, Distance, Grade, Guidance, March, MemberId, Minutes, Refusal,
    RuleSet, Scout, Secret, Secrets, Source, Speed, Switch, Turn, Working, World,
};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// A leg under way, with the outcomes of its rolls.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Leg {
    pub plan: Arc<LegPlan>,
    pub gait: Gait,
    pub march: March,
    /// Another hour of looking for a campsite, which is not counted as a leg.
    pub search_only: bool,
    /// Each watcher's roll or passive score, whichever is higher; none after a ruled failure.
    pub watch: Vec<(MemberId, Option<i16>)>,
    pub sneak: Option<i16>,
    /// The rations that each forager brings in at the end.
    pub foraged: Vec<(MemberId, u16)>,
    /// Trailblazers who will be exhausted at the end.
    pub strained: Vec<MemberId>,
    #[serde(default)]
    pub scouts: Vec<Scout>,
    /// Who has a scout's bonus, and from whom.
    #[serde(default)]
    pub helped: Vec<(MemberId, MemberId)>,
    /// Whoever has read the tracks.
    #[serde(default)]
    pub tracker: Option<MemberId>,
    /// The march is over, and waits for its last dice: the search, and the saves since this much was marched.
    #[serde(default)]
    pub unsaved_since: Option<Minutes>,
    /// In a hexcrawl, the Navigation DC that its guide rolled against.
    #[serde(default)]
    pub guided_at: Option<i16>,
}

impl Leg {
    fn ends_under_a_roof(&self, world: &World) -> bool {
        world.is_with_a_crew()
            || (self.plan.stop_at_town || world.awaits_a_heading()) && world.town().is_some()
    }

    /// A leg begun in the dark may end by day, but the table's word on a search hour stands.
    fn searches_by_night(&self, world: &World) -> bool {
        world.is_night(world.clock) || self.plan.dark && (self.search_only || world.on(Switch::NoDaylight))
    }

    pub(super) fn with_help(&self, check: Check) -> Check {
        let (who, bonus) = (check.key.who, Adjustment::Bonus(SCOUT_BONUS));
        self.helped
            .iter()
            .filter(|help| help.0 == who)
            .fold(check, |check, help| check.with(Source::Scout(help.1), bonus))
    }

    pub(super) fn new(plan: Arc<LegPlan>, gait: Gait, march: March, search_only: bool) -> Self {
        Self {
            plan,
            gait,
            march,
            search_only,
            watch: Vec::new(),
            sneak: None,
            foraged: Vec::new(),
            strained: Vec::new(),
            scouts: Vec::new(),
            helped: Vec::new(),
            tracker: None,
            unsaved_since: None,
            guided_at: None,
        }
    }
}

/// A leg whose jobs are being rolled, and what their outcomes have come to so far.
pub(in crate::rules) struct Rolling {
    pub terms: LegTerms,
    pub leg: Leg,
    pub guide: Option<Outcome>,
    /// The best map's value, as the party rates it and as it is.
    pub map: Option<(u8, u8)>,
    pub sneaking: Vec<i16>,
}

impl Expanded {
    pub(in crate::rules) fn begin_leg(
        &mut self,
        turn: &mut Turn,
        plan: &Arc<LegPlan>,
    ) -> Result<(), Refusal> {
        if turn.world().awaits_a_heading() {
            return Err(Refusal::NoHeading);
        }
        plan.validate(turn.world(), turn.stage(), &|refusal| turn.forbid(refusal))?;
        let terms = plan.terms(turn.world(), turn.secrets());
        let mut leg = Leg::new(plan.clone(), terms.gait, terms.march, false);
        if leg.gait.speed(turn.world(), turn.stage()) == Speed::ZERO {
            // The DM has let the party move, so the one who cannot walk is carried.
            leg.gait.slowest = None;
        }
        turn.change(Change::TurnBegun);
        let rolled = roll_jobs(turn, terms, leg);
        let (skewed, mut leg) = (rolled.map_is_skewed(), rolled.leg);

        let guided = match (terms.guide, rolled.guide) {
            (None, _) => Guidance::True,
            (_, Some(roll)) => guidance(roll.grade, roll.total, roll.ruled, terms.never_lost),
            (_, None) => terms.unguided(),
        };
        leg.gait.guide_failed = guided != Guidance::True;
        if turn.world().route.is_a_hexcrawl {
            leg.guided_at = terms.guide.map(|_| terms.navigation_dc);
            leg.march.mapping =
                rolled.map.and_then(|(believed, _)| MapQuality::ALL.get(usize::from(believed))?.directions());
        }
        if !rolled.sneaking.is_empty() {
            let (parts, people) = sneak_sum(turn.world(), plan, terms.ground.land, rolled.sneaking);
            leg.sneak = Some(sneak_result(&parts, people));
            turn.explain(Working::Sneak(parts, people));
        }
        turn.set_guidance(guided);
        let is_tracked = leg.tracker.is_some() || terms.gait.follows_quarry && guided == Guidance::True;
        let dc = Some(terms.navigation_dc.max(leg.sneak.unwrap_or(0)));
        turn.stalk(Stalking { dc, is_unseen: false, is_tracked, length: plan.length });
        self.set_saves_in(turn, terms.stage, plan.length);
        self.emit(turn, ExpandedEvent::LegBegun(Box::new(leg)));
        self.add_to_map(turn, rolled.map, skewed || guided == Guidance::True);
        let night = turn.world().is_night(turn.world().clock) || plan.dark;
        turn.roll_encounter(terms.stage, night, turn.world().clock, plan.length);
        self.march(turn);
        Ok(())
    }

    /// The party rates its map as if the guide had made no mistake; the error stays a secret.
    fn add_to_map(&mut self, turn: &mut Turn, map: Option<(u8, u8)>, shows_the_way: bool) {
        self.emit(turn, ExpandedEvent::Mapped(map.map(|(believed, _)| believed)));
        let error =
            map.map_or(0, |(believed, real)| believed.saturating_sub(if shows_the_way { real } else { 0 }));
        if error > 0 {
            turn.hide(Secret::MapError(turn.secrets().map_error.saturating_add(error.into())));
        }
    }

    pub(super) fn march(&mut self, turn: &mut Turn) {
        let Some(leg) = &self.leg else { return };
        if turn.world().hands().next().is_none() || leg.unsaved_since.is_some() {
            return self.end_leg(turn, false);
        }
        let (plan, gait, before) = (leg.plan.clone(), leg.gait, self.marched);
        // Counted as the party believes, so that the credit gives no secret away.
        let (world, stage) = (turn.world(), turn.world().route.locate(turn.world().at).0);
        let [speed, unaided] =
            [gait, Gait { cleared: Speed::ZERO, ..gait }].map(|gait| i64::from(gait.speed(world, stage).0));
        let (took, counted, is_stopped) = turn.advance(
            leg.march,
            &|world, stage| gait.speed(world, stage),
            &|world, sum| gait.reckon(world, sum.stage.into(), &mut |term| sum.add(term)),
            &|world, secrets| self.alert_on_the_way(world, secrets),
        );
        if speed > unaided {
            turn.explain(Working::TrailSaved(Distance(counted.0.saturating_mul(speed - unaided) / speed)));
        }
        self.emit(turn, ExpandedEvent::Marched(took));
        let has_time =
            self.leg.as_ref().is_some_and(|leg| leg.march.elapsed < leg.march.length && !leg.search_only);
        if !is_stopped && has_time && turn.world().awaits_a_heading() && turn.world().town().is_none() {
            // The leg waits for the next heading.
            return self.force_march(turn, &plan, before);
        }
        if !is_stopped && self.has_dice_due(turn, before) {
            self.bring_in_forage(turn);
            return self.emit(turn, ExpandedEvent::DiceDue(before));
        }
        self.force_march(turn, &plan, before);
        match is_stopped {
            true => turn.interrupt(&|world, secrets| self.alert_on_the_way(world, secrets)),
            false => self.end_leg(turn, false),
        }
    }

    fn alert_on_the_way(&self, world: &World, secrets: &Secrets) -> Alert {
        self.leg.as_ref().map(|leg| super::alert::on_a_leg(leg, world, secrets, &[])).unwrap_or_default()
    }

    /// A leg's rolls do not stand for a new heading that is harder to find.
    pub(super) fn face_new_heading(&mut self, turn: &mut Turn) {
        let is_paused = turn.world().interruption.is_none() && self.rest.is_none() && !self.awaits_dice();
        let Some(leg) = self.leg.as_ref().filter(|leg| is_paused && !leg.search_only) else { return };
        let left = leg.march.length - leg.march.elapsed;
        let terms = LegPlan { length: left, ..(*leg.plan).clone() }.terms(turn.world(), turn.secrets());
        if left > Minutes::ZERO && terms.guide.is_some() && leg.guided_at < Some(terms.navigation_dc) {
            self.emit(turn, ExpandedEvent::LegBroken(left));
            turn.end_step();
        }
    }

    /// Whether the table is to be asked for saves or a search, now that the march is over.
    fn has_dice_due(&self, turn: &Turn, before: Minutes) -> bool {
        let (world, Some(leg)) = (turn.world(), &self.leg) else { return false };
        let saves = self.marched.whole_hours() > before.whole_hours().max(super::FREE_HOURS)
            && leg.plan.marchers(world).any(|member| super::saves_for(world, member, turn.stage()));
        let can_search =
            |job| super::search_check(world, job, leg.searches_by_night(world), 0, &[]).is_some();
        let searches =
            leg.plan.search && !leg.ends_under_a_roof(world) && leg.plan.jobs.iter().any(can_search);
        turn.is_at_the_table() && !leg.search_only && !world.has_arrived() && (saves || searches)
    }

    fn bring_in_forage(&mut self, turn: &mut Turn) {
        for (who, rations) in self.leg.as_ref().map(|leg| leg.foraged.clone()).unwrap_or_default() {
            if turn.world().member(who).is_some_and(|forager| !forager.is_down()) {
                self.bring_in(turn, who, rations);
            }
        }
    }

    /// `to_camp` ends a leg early, with a search whether or not one was planned.
    pub(super) fn end_leg(&mut self, turn: &mut Turn, to_camp: bool) {
        let Some(leg) = self.leg.clone() else { return };
        leg.unsaved_since.inspect(|&before| self.force_march(turn, &leg.plan, before));
        if !leg.search_only {
            turn.expose(leg.plan.exposure(turn.world(), turn.stage(), leg.march.elapsed));
        }
        self.bring_in_forage(turn);
        turn.foretell(&|world, secrets| self.alert_on_the_way(world, secrets));
        for &who in &leg.strained {
            turn.tire(who, 1, Cause::Trailblaze);
        }
        for job in leg.plan.jobs.iter().filter(|job| !leg.search_only && job.activity.traits().exhausting) {
            if self.today.exhausting.contains(&job.who) {
                turn.tire(job.who, 1, Cause::ExhaustingWork);
            }
        }
        let camps = to_camp || leg.plan.search;
        self.emit(turn, ExpandedEvent::LegEnded { camps });
        let world = turn.world();
        if world.has_arrived() {
            self.correct_map(turn);
        } else if camps && !leg.ends_under_a_roof(world) {
            self.search(turn, &leg.plan.jobs, leg.searches_by_night(world), false);
        }
        turn.end_step();
    }
}

impl Rolling {
    /// Whether the guide missed by less than 5, which costs a mapper 5.
    pub fn map_is_skewed(&self) -> bool {
        self.guide.is_some_and(|roll| {
            roll.grade != Grade::Failure
                && guidance(roll.grade, roll.total, roll.ruled, self.terms.never_lost) != Guidance::True
        })
    }
}

fn roll_jobs(turn: &mut Turn, terms: LegTerms, leg: Leg) -> Rolling {
    let plan = leg.plan.clone();
    let mut rolling = Rolling { terms, leg, guide: None, map: None, sneaking: Vec::new() };
    let rules = turn.world().rules.clone();
    for job in rules.jobs().flat_map(|activity| plan.doing(activity)) {
        let waits = job.activity == Activity::KeepWatch && turn.is_at_the_table();
        let Some((rule, check)) =
            job.activity.rule().zip(terms.check(turn.world(), job, turn.calls())).filter(|_| !waits)
        else {
            continue;
        };
        let check = rolling.leg.with_help(check);
        let skewed = job.activity == Activity::DrawMap && rolling.map_is_skewed();
        let roll = turn.roll(check.with_if(skewed, Source::GuideMissed, Adjustment::Bonus(GUIDE_MISSED)));
        (rule.outcome)(turn, &mut rolling, job, roll);
    }
    rolling
}
