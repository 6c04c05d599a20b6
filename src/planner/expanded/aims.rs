//! Suggesting a whole leg for an aim: its pace as well as its jobs.

use super::{leg_odds, suggest_jobs};
use crate::rules::expanded::{Expanded, Job, LegPlan, Pace};
use crate::rules::{Aim, State};

/// The paces that are tried for an aim. The first wins a tie.
fn paces(aim: Aim) -> &'static [Pace] {
    match aim {
        Aim::Fast => &[Pace::Fast, Pace::Normal, Pace::Slow],
        Aim::Safe => &[Pace::Normal, Pace::Slow],
        Aim::Fed | Aim::Unseen => &[Pace::Slow],
        Aim::Usual => &[],
    }
}

/// Every aim chooses among the plans made for all of them, so none can do better at its measure.
pub fn suggest_leg(state: &State, rules: &Expanded, plan: &LegPlan, aim: Aim) -> LegPlan {
    let world = &state.world;
    let is_open = |plan: &LegPlan| {
        let is_allowed = |job: &Job| {
            world
                .member(job.who)
                .is_none_or(|member| plan.objection(&state.world, member, job.activity).is_none())
        };
        plan.hindrance(world, state.secrets.stage(world)).is_none()
            && plan.jobs.iter().filter(|job| job.fixed).all(is_allowed)
    };
    let others = Aim::ALL.into_iter().filter(|&other| other != aim && aim != Aim::Usual);
    let mut best: Option<(LegPlan, f64)> = None;
    for made_for in [aim].into_iter().chain(others) {
        let blanks = paces(made_for).iter().map(|&pace| LegPlan {
            pace,
            eased_from: None,
            aim: made_for,
            ..plan.clone()
        });
        for filled in blanks.filter(is_open).map(|blank| suggest_jobs(state, rules, blank)) {
            let worth = leg_odds(state, rules, &filled, &[]).worth(aim);
            if best.as_ref().is_none_or(|best| worth > best.1 + 1e-9) {
                best = Some((LegPlan { aim, ..filled }, worth));
            }
        }
    }
    best.map_or_else(|| suggest_jobs(state, rules, LegPlan { aim, ..plan.clone() }), |best| best.0)
}
