//! What a report says of each event that the rule sets share.

use super::report::{Reporter, cause, too_soon, turn_of_events};
use super::{Phrase, Tone};
use crate::rules::{Adjustment, Call, Cause, Change, Command, Edit, Factor, Member, Secret, Source};

impl Reporter<'_> {
    pub fn change(&mut self, change: &Change) {
        let voice = self.afterwards();
        match change {
            Change::Rolled(roll) => {
                let mut detail = self.voice.sum(roll);
                let ruling =
                    Call::find(&self.passage.step.input.calls, roll.check.key).map(|call| call.ruling);
                let overruled =
                    self.voice.factor(Factor { source: Source::Dm, adjustment: Adjustment::Overruled });
                for phrase in detail.0.iter_mut().filter(|phrase| **phrase == overruled) {
                    phrase.text += &super::sums::ruled(&roll.check, ruling.unwrap_or_default());
                }
                let tone = if roll.grade.fails() {
                    Tone::Bad
                } else if roll.grade.passes() {
                    Tone::Good
                } else {
                    Tone::Plain
                };
                match roll.check.dc.map(|dc| dc.saturating_sub(roll.total)) {
                    _ if roll.check.ruled.is_some() => {}
                    Some(short @ 1..) if roll.grade.fails() => {
                        detail.add(Phrase::bad(format!("missed by {short}")))
                    }
                    _ if roll.grade.fails() => detail.add(Phrase::bad("fails")),
                    None if roll.grade.passes() => detail.add(Phrase::good("succeeds")),
                    _ => {}
                }
                self.add_row(roll.check.key, detail, Some(roll.total), tone);
                if let (crate::rules::Task::Scene, Some(row)) =
                    (roll.check.key.task, self.report.rows.last_mut())
                {
                    row.job.text = roll.check.skill.name().to_owned();
                }
            }
            Change::RolledBlind(key) => {
                self.add_row(*key, Phrase::plain("Rolled blind").into(), None, Tone::Plain)
            }
            Change::Working(working) => self.working(working),
            Change::SceneEnded(ending) => self.scene_ended(ending),
            Change::Foretold(tracker, sign) => self.foretold(*tracker, sign.as_deref()),
            Change::Sailed(_, miles) => self.sailed += *miles,
            Change::Season(_) | Change::Met(..) => {
                turn_of_events(change).into_iter().for_each(|news| self.note(news))
            }
            Change::Spoor(Some(spoor)) => {
                self.note(Phrase::news(format!("{}.", voice.gap(&spoor.rival, spoor.gap))).about("pursuit"))
            }
            Change::NoHaven => self
                .note(Phrase::plain("This is no haven, so the night is only a short rest.").about("checks")),
            Change::Refilled => self.note(Phrase::plain("The water is refilled.").about("food")),
            Change::Stalled => {
                self.note(Phrase::bad("For three days the party has come no nearer to its goal."))
            }
            Change::RestTooSoon(last) => self.note(too_soon(*last, "counted")),
            Change::Walked { walked, .. } => {
                (self.counted, self.walked) = (self.counted + *walked, self.counted + *walked)
            }
            Change::Seen(_, landmarks) => {
                voice.in_sight(landmarks).into_iter().for_each(|news| self.note(news))
            }
            Change::Located(hex) => self.note(
                Phrase::bad(format!(
                    "The party finds that it has strayed, into hex {}.",
                    super::hexes::number(*hex)
                ))
                .about("hexes"),
            ),
            Change::Route(_) | Change::Placed(_)
                if voice.world.route.is_a_hexcrawl
                    && !matches!(
                        self.passage.step.input.command,
                        Command::Edit(Edit::Route(_) | Edit::Place(_))
                    ) => {}
            Change::Interrupted(interruption) if !interruption.event.is_empty() => {
                self.note(Phrase::bad(format!("Event: {}", interruption.event)));
            }
            // The dawn's list says what a rest gave back.
            Change::Exhaustion { cause: Cause::Rest, .. } => {}
            Change::Exhaustion { who, from, to, cause: why } => {
                let (name, why) = (voice.name(*who), cause(*why));
                let death = if *to >= Member::FATAL_EXHAUSTION {
                    format!(" {name} dies of it.")
                } else {
                    String::new()
                };
                let text = format!("{name}: exhaustion {to}, from {why}.{death}");
                self.note(
                    Phrase::new(if to > from { Tone::Bad } else { Tone::Good }, text).about("exhaustion"),
                );
            }
            Change::Weather(weather) => self.note(
                Phrase::plain(format!("Weather: {}.", super::names::weather(*weather))).about("weather"),
            ),
            other if self.report.is_correction => self.correction(other),
            Change::EffectEnded(id) => self.note(Phrase::plain(format!("{} ends.", self.voice.effect(*id)))),
            Change::OffCourse(_) => voice.known_astray().into_iter().for_each(|known| self.note(known)),
            // A step's heading, its rule set or its aftermath speaks for the others.
            _ => {}
        }
    }

    pub fn secret(&mut self, secret: &Secret) {
        match secret {
            Secret::Working(working) => self.working(working),
            Secret::Walked(walked) => self.walked = *walked,
            Secret::Pursued(total, dc, led) => self.note(super::pursuit::pursued(*total, *dc, *led)),
            Secret::Missed(drawn) => self.missed(drawn),
            Secret::Astray(Some(astray)) if *astray == self.passage.after.world.belief() => {}
            Secret::Astray(Some(astray)) => self.note(self.afterwards().astray(*astray)),
            Secret::Astray(None)
                if !self.report.is_correction && self.afterwards().known_astray().is_none() =>
            {
                self.note(Phrase::secret("The party is back on course."))
            }
            Secret::Astray(None) if !self.report.is_correction && self.passage.before.secrets.is_lost() => {
                self.note(Phrase::secret("The party is no longer lost."))
            }
            other if self.report.is_correction => self.secret_correction(other),
            _ => {}
        }
    }
}
