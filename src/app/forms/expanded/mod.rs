//! The forms of the Expanded Travel Rules.

mod camp;
mod chores;
mod leg;
mod pick;
mod rest;
mod search;

pub use pick::{ExpandedField, ExpandedPick, pick_on_a_leg};

use super::filling::Filling;
use super::part::parts;
use super::sets::{Carrying, Forms, StepBody};
use super::{Action, Part, Viewing, away};
use crate::app::{App, Intent, Pick};
use crate::planner::expanded::{bed_down, is_quiet, leg_odds};
use crate::rules::expanded::{Expanded, ExpandedCommand, Lodging};
use crate::rules::{
    Absence, Command, Input, MemberId, Opening, RollKey, RuleSet, State, StepKind, Switch, Task,
};
use crate::wording::units::{clock, hours, percent};
use crate::wording::{Voice, expanded as words, names};

impl Forms for Expanded {
    fn pick(&self, state: &State, command: &mut Command, pick: &Pick, earlier: &[Pick], rolled: &[RollKey]) {
        if let Command::Expanded(command) = command {
            pick::make(self, state, command, pick, earlier, rolled);
        }
    }

    fn carry(&self, state: &State, command: &mut Command, carrying: Carrying) {
        if let (Command::Expanded(command), Some(fresh)) = (command, self.own(carrying.fresh)) {
            pick::carry(self, state, command, fresh, carrying);
        }
    }

    fn absence(command: &ExpandedCommand) -> Option<Absence> {
        if let ExpandedCommand::Away(absence) = command { Some(*absence) } else { None }
    }

    fn travel_form(&self, filling: &Filling, command: &ExpandedCommand) -> Option<StepBody> {
        if let ExpandedCommand::Leg(plan) = command { Some(leg::form(filling, self, plan)) } else { None }
    }

    fn chance(&self, state: &State, input: &Input, key: RollKey) -> Option<f64> {
        let ExpandedCommand::Leg(plan) = self.own(&input.command)? else { return None };
        let job = plan.job(key.who).filter(|job| job.activity.key(job.who) == Some(key))?;
        Some(plan.terms(&state.world, &state.secrets).chance(&state.world, plan, job, &input.calls))
    }

    fn other_form(&self, filling: &Filling, command: &ExpandedCommand) -> Option<StepBody> {
        let (world, name) = (filling.viewing.voice.world, self.step_name(command));
        Some(match (command, self.night()) {
            (ExpandedCommand::Search(plan), _) => search::form(filling, self, plan),
            (ExpandedCommand::ShortRest(plan), _) => rest::form(filling, name, plan),
            (ExpandedCommand::Camp(plan, lodging), _) => camp::form(filling, self, plan, *lodging),
            (ExpandedCommand::Away(absence), _) => away::form(filling, *absence, !world.on(Switch::NoFood)),
            (ExpandedCommand::GoOn | ExpandedCommand::StopHere, Some(night)) => camp::sleep(filling, night),
            (ExpandedCommand::GoOn, None) if self.awaits_dice() => {
                let searches = filling.rolls().any(|roll| roll.check.key.task == Task::Search);
                let (title, main) = if searches {
                    ("The search for a campsite", "Find a campsite")
                } else {
                    ("The forced march", "Roll the saves")
                };
                StepBody {
                    parts: parts![Part::heading(title, None), filling.all_rolls()],
                    main: main.to_owned(),
                }
            }
            (ExpandedCommand::GoOn | ExpandedCommand::StopHere, None) => {
                let left =
                    self.leg.as_ref().map(|leg| leg.march.length - leg.march.elapsed).unwrap_or_default();
                let ends =
                    format!("The leg’s rolls stand. It has until {} to run.", clock(world.clock + left));
                let hint = (*command == ExpandedCommand::GoOn).then(|| Part::hint(&ends));
                StepBody {
                    parts: parts![Part::heading(name, None), hint, filling.all_rolls()],
                    main: name.to_owned(),
                }
            }
            (ExpandedCommand::Leg(_) | ExpandedCommand::SetSite(_), _) => return None,
        })
    }

    fn step_name(&self, command: &ExpandedCommand) -> &'static str {
        match command {
            ExpandedCommand::Leg(_) => "Next leg",
            ExpandedCommand::Search(_) => "Look for a site",
            ExpandedCommand::ShortRest(_) if self.leg.is_none() && self.today.legs == 1 => "Midday break",
            ExpandedCommand::ShortRest(_) => "Short rest",
            ExpandedCommand::Camp(_, Lodging::Inn { .. }) => "Find an inn",
            ExpandedCommand::Camp(_, Lodging::Aboard) => "Turn in",
            ExpandedCommand::Camp(..) => "Make camp",
            ExpandedCommand::GoOn if self.night().is_some() => "Sleep",
            ExpandedCommand::GoOn if self.awaits_dice() => "End the leg",
            ExpandedCommand::GoOn => "Resume the leg",
            ExpandedCommand::StopHere => "Camp here",
            ExpandedCommand::Away(_) | ExpandedCommand::SetSite(_) => "Time off the road",
        }
    }

    fn choices(&self, state: &State) -> Vec<Action> {
        let choice = |title, detail, kind| Action::new(title, Intent::Choose(kind, None)).detail(detail);
        let night = |title, detail, at_an_inn| {
            Action::new(title, Intent::Choose(StepKind::Night, Some(ExpandedPick::Inn(at_an_inn).into())))
                .detail(detail)
        };
        let short_rest =
            choice("Short rest", "An hour or more, for camp activities and hit dice", StepKind::ShortRest);
        if self.rest.is_some() || self.awaits_dice() {
            return Vec::new();
        } else if self.leg.is_some() {
            let resume = choice("Resume the leg", "With the rolls standing", StepKind::GoOn);
            return vec![
                resume,
                short_rest,
                choice("Camp here", "End the leg, and search", StepKind::StopHere),
            ];
        }
        let away = choice("Time off the road", "Hours or days in a dungeon or a town", StepKind::Away);
        if state.world.is_with_a_crew() {
            return vec![
                choice("Travel a leg", "With jobs on deck", StepKind::Travel),
                short_rest,
                choice("Turn in", "The crew sails on until dawn", StepKind::Night),
                away,
            ];
        }
        vec![
            match state.world.is_stalled {
                true => choice("Travel a leg", "Try the way again", StepKind::Travel),
                false => choice(
                    "Travel a leg",
                    "Skip the break, add a leg, or march through the night",
                    StepKind::Travel,
                ),
            },
            short_rest,
            match Self::kind(&bed_down(state, self, None)).filter(|_| self.today.heading.is_none()) {
                Some(kind) => {
                    choice("Spend the day here", "No travel: find a site, and rest until tomorrow", kind)
                }
                None => choice("Search for a campsite", "Another hour along the way", StepKind::Search),
            },
            night("Make camp", "At the site that was found, or wherever the DM allows", false),
            night("Stay at an inn", "Comfortable, and no search", true),
            away,
        ]
    }

    fn quiet_step(&self, state: &State, command: &ExpandedCommand) -> Option<String> {
        let ExpandedCommand::ShortRest(plan) = command else { return None };
        (self.leg.is_none() && is_quiet(&state.world, plan)).then(|| format!("Rest {}", hours(plan.length)))
    }

    fn has_jobs(command: &ExpandedCommand) -> bool {
        matches!(command, ExpandedCommand::Leg(_) | ExpandedCommand::ShortRest(_) | ExpandedCommand::Camp(..))
    }

    fn reasons(&self, voice: Voice, state: &State, command: &ExpandedCommand) -> Vec<String> {
        match command {
            ExpandedCommand::Leg(plan) => {
                let odds = leg_odds(state, self, plan, &[]);
                let (pace, miles) = (names::pace(plan.pace), voice.units.about(odds.miles));
                let (astray, tiring) = (percent(odds.wrong_way), percent(odds.tiring));
                let mut outlook = format!(
                    "{pace} pace: about {miles}, with {astray} to go astray and {tiring} that someone tires."
                );
                if odds.rations > 0.0 {
                    outlook += &format!(" Foraging brings {}.", words::expected_rations(odds.rations));
                }
                odds.sneak.inspect(|result| outlook += &format!(" Sneak comes to about {result}."));
                [outlook]
                    .into_iter()
                    .chain(plan.jobs.iter().map(|job| words::reason(voice, plan, job)))
                    .collect()
            }
            ExpandedCommand::ShortRest(plan) | ExpandedCommand::Camp(plan, _) => {
                let watches = "The watches go to the most alert, and spare the exhausted where they can.";
                let chores = plan.chores.iter().map(|chore| words::chore_reason(voice, chore));
                chores.chain((!plan.watches.is_empty()).then(|| watches.to_owned())).collect()
            }
            _ => Vec::new(),
        }
    }

    fn evening(&self, viewing: Viewing, command: &ExpandedCommand, who: MemberId) -> Option<Vec<Part>> {
        if let ExpandedCommand::Camp(plan, _) = command {
            Some(chores::evening(viewing, plan, who))
        } else {
            None
        }
    }

    fn opening_form(_: &App, _: Opening) -> Vec<Part> {
        vec![Part::hint("Each member’s exhaustion is in their details, above.")]
    }
}
