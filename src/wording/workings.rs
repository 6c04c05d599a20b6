//! Telling the workings that the engine wrote down.

use super::report::Reporter;
use super::{Phrase, Tone, alert, sets, sums};
use crate::rules::expanded::sneak_result;
use crate::rules::{Distance, Refusal, Task, Working};

impl Reporter<'_> {
    pub fn working(&mut self, working: &Working) {
        let voice = self.voice;
        match working {
            Working::Earned(earned) => {
                let Some(roll) = self.last_roll else { return };
                let (key, phrase) = (roll.check.key, sets::earned(self, roll, *earned));
                phrase.into_iter().for_each(|phrase| self.outcome(key.who, key.task, phrase));
            }
            Working::Speeds(_) if self.counted == Distance::ZERO => {}
            Working::Speeds(sums) => {
                let line = |sum| voice.speed_sum(self.passage.before.game.id(), sum, sums.len() > 1);
                for line in sums.iter().map(line).collect::<Vec<_>>() {
                    if !self.report.changes.contains(&line) {
                        self.report.changes.push(line);
                    }
                }
            }
            Working::TrailSaved(saved) => {
                if let Some(roll) = self.best(Task::Trailblaze).filter(|_| *saved > Distance::ZERO) {
                    let (who, miles) = (voice.name(roll.check.key.who), voice.units.distance(*saved));
                    self.note(Phrase::good(format!("{who}’s trail saved {miles}.")));
                }
            }
            Working::Sneak(parts, people) => {
                let (result, sum) =
                    (super::units::plain(sneak_result(parts, *people)), sums::shared(parts, *people));
                self.note(
                    Phrase::plain(format!("The party’s Sneak result is {result}: {sum}.")).about("sneak"),
                );
            }
            Working::Defences(find, enter) => {
                alert::defences(*find, *enter, None)
                    .for_each(|phrase| self.note(Phrase { tone: Tone::Plain, ..phrase }));
            }
            Working::Befell(who, consequence) => self.befell(who, consequence),
            Working::Allowed(Refusal::NoSite) => {
                self.note(Phrase::plain("With no site found, the DM allows a camp here."))
            }
            Working::Allowed(refusal) => self.note(Phrase::plain(format!(
                "The DM allowed what the rules do not. {}",
                voice.refusal(*refusal)
            ))),
        }
    }
}
