//! Choosing the jobs that decide a leg's miles: guides, trailblazers, and the scouts who help them.

use super::odds::{BLAZES, NO_TRY, Spread, better_of, led, spread, way};
use crate::planner::Totals;
use crate::rules::expanded::{Activity, Expanded, Job, LegPlan, LegTerms, SCOUT_BONUS, Traits};
use crate::rules::{Aim, Guidance, MemberId, Speed, State};

/// How many of the best candidates for each job are tried in every combination.
const SHORTLIST: usize = 5;

/// A guide or a trailblazer.
#[derive(Clone, Copy)]
struct Lead {
    job: Job,
    alone: Spread,
    helped: Spread,
    /// The chance that a scout's bonus arrives.
    help: f64,
    /// What a level of exhaustion on this member costs, in miles.
    strain: f64,
}

impl Lead {
    fn spread(&self) -> Spread {
        std::array::from_fn(|outcome| {
            self.alone[outcome] + self.help * (self.helped[outcome] - self.alone[outcome])
        })
    }
}

struct Scales<'a> {
    terms: &'a LegTerms,
    /// Miles gained, by guidance and by Trailblaze outcome.
    miles: [[f64; 4]; 4],
    /// What it costs, in miles, to take one member off other work.
    hand: f64,
}

impl Scales<'_> {
    fn weigh(&self, leads: &[Lead]) -> f64 {
        let (mut guided, mut blazed, mut cost) = (None, NO_TRY, 0.0);
        for lead in leads {
            let spread = lead.spread();
            if lead.job.activity == Activity::Trailblaze {
                blazed = better_of(blazed, spread);
                cost += spread[1] * lead.strain;
            } else {
                guided = Some(guided.map_or(spread, |other| better_of(other, spread)));
            }
            cost += self.hand;
        }
        let rows = led(self.terms, guided).into_iter().zip(&self.miles);
        rows.map(|(chance, row)| {
            chance * row.iter().zip(blazed).map(|(miles, chance)| miles * chance).sum::<f64>()
        })
        .sum::<f64>()
            - cost
    }

    /// Sends each scout, best first, to the lead who gains most. Returns the worth of the whole.
    fn add_scouts(
        &self,
        leads: &mut [Lead],
        scouts: &[(MemberId, f64)],
        most: usize,
        sent: &mut Vec<Job>,
    ) -> f64 {
        let mut worth = self.weigh(leads);
        for &(who, chance) in scouts {
            if sent.len() >= most || leads.iter().any(|lead| lead.job.who == who) {
                continue;
            }
            let mut best = None;
            for index in 0..leads.len() {
                if leads[index].help == 0.0 {
                    leads[index].help = chance;
                    let with_help = self.weigh(leads);
                    leads[index].help = 0.0;
                    if with_help > best.map_or(worth + self.hand, |(_, most)| most) {
                        best = Some((index, with_help));
                    }
                }
            }
            let Some((index, with_help)) = best else { break };
            leads[index].help = chance;
            sent.push(Job { helps: Some(leads[index].job.who), ..Job::new(who, Activity::Scout) });
            worth = with_help;
        }
        worth - self.hand * sent.len() as f64
    }
}

/// Keeps the `most` entries with the highest scores, best first.
fn shortlist<T>(entries: impl Iterator<Item = (T, f64)>, most: usize) -> Vec<(T, f64)> {
    let mut list: Vec<(T, f64)> = Vec::new();
    for entry in entries {
        list.insert(list.partition_point(|other| other.1 >= entry.1), entry);
        list.truncate(most);
    }
    list
}

/// Every way to take up to `places` of `count` candidates, as a bit for each.
fn picks(count: usize, places: usize) -> impl Iterator<Item = u32> {
    (0..1u32 << count).filter(move |pick| pick.count_ones() as usize <= places)
}

/// The best jobs for the `free` members, around those that the plan already holds.
pub(super) fn choose(
    state: &State,
    rules: &Expanded,
    plan: &LegPlan,
    terms: &LegTerms,
    free: &[MemberId],
) -> Vec<Job> {
    let world = &state.world;
    let miles = Guidance::ALL.map(|led| {
        BLAZES.map(|grade| {
            let way = way(state, terms, led, grade);
            (way.walked - way.strayed - way.strayed).in_miles()
        })
    });
    let unhindered = miles[3][0].max((Speed::CRAWL * plan.length).in_miles());
    // In shares of an unhindered leg. The safe aim counts risks instead: going astray costs a whole one.
    let (hand, strain) = match plan.aim {
        Aim::Fast => (0.002, 0.1),
        Aim::Safe => (0.01, 1.0),
        Aim::Usual => (0.08, 2.0),
        Aim::Fed | Aim::Unseen => (0.2, 2.0),
    };
    let safety = |led: usize| {
        miles[led].map(|gained| {
            gained / 20.0 - if Guidance::ALL[led] <= Guidance::WrongWay { unhindered } else { 0.0 }
        })
    };
    // Half of the party is kept for what the aim is about.
    let most_hands =
        if matches!(plan.aim, Aim::Fed | Aim::Unseen) { (free.len() / 2).max(1) } else { free.len() };
    let worths = if plan.aim == Aim::Safe { std::array::from_fn(safety) } else { miles };
    let scales = Scales { terms, miles: worths, hand: hand * unhindered };
    let passing =
        |job: &Job| terms.check(world, job, &[]).map_or(0.0, |check| Totals::chance_to_pass(&check, &[]));
    let lead = |job: Job| {
        let check = terms.check(world, &job, &[])?;
        let totals = Totals::of(&check, &[]);
        // A second level halves the whole party's speed.
        let strain = if world.member(job.who)?.exhaustion > 0 { 8.0 } else { strain };
        Some(Lead {
            job,
            alone: spread(terms, &check, &totals, 0),
            helped: spread(terms, &check, &totals, SCOUT_BONUS.into()),
            help: plan.doing(Activity::Scout).find(|scout| scout.helps == Some(job.who)).map_or(0.0, passing),
            strain: strain * unhindered,
        })
    };
    let fresh = || free.iter().copied().filter(|who| !rules.today.exhausting.contains(who));
    let ranked = |activity, members: &mut dyn Iterator<Item = MemberId>| {
        let leads = members.filter_map(|who| lead(Job::new(who, activity)));
        shortlist(leads.map(|lead| (lead, lead.alone[2] + 2.0 * lead.alone[3])), SHORTLIST)
    };
    let guides = ranked(Activity::Navigate, &mut free.iter().copied());
    let blazers = ranked(Activity::Trailblaze, &mut fresh().filter(|_| miles[3][3] > miles[3][0]));
    let scouts = shortlist(fresh().map(|who| (who, passing(&Job::new(who, Activity::Scout)))), 2 * SHORTLIST);
    let is_lead = |job: &&Job| job.activity == Activity::Trailblaze || Some(job.activity) == terms.guide;
    let fixed: Vec<Lead> = plan.jobs.iter().filter(is_lead).filter_map(|job| lead(*job)).collect();
    let places = |activity| Traits::FOCUSED_PLACES.saturating_sub(plan.doing(activity).count());
    let needs_guide = !guides.is_empty() && !plan.anyone_does(Activity::Navigate);

    let (mut best, mut best_worth) = (Vec::new(), f64::MIN);
    let (mut leads, mut jobs) = (Vec::new(), Vec::new());
    for guiding in picks(guides.len(), places(Activity::Navigate)).skip(needs_guide.into()) {
        for blazing in picks(blazers.len(), places(Activity::Trailblaze)) {
            let Some(spare_hands) =
                most_hands.checked_sub((guiding.count_ones() + blazing.count_ones()) as usize)
            else {
                continue;
            };
            leads.clone_from(&fixed);
            for (pick, list) in [(guiding, &guides), (blazing, &blazers)] {
                leads.extend(
                    list.iter().enumerate().filter(|(bit, _)| pick >> bit & 1 == 1).map(|(_, entry)| entry.0),
                );
            }
            if (1..leads.len())
                .any(|index| leads[..index].iter().any(|other| other.job.who == leads[index].job.who))
            {
                continue;
            }
            jobs.clear();
            let worth = scales.add_scouts(&mut leads, &scouts, spare_hands, &mut jobs);
            if worth > best_worth + 1e-9 {
                best = leads[fixed.len()..].iter().map(|lead| lead.job).chain(jobs.iter().copied()).collect();
                best_worth = worth;
            }
        }
    }
    best
}
