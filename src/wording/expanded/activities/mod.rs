//! The words for each activity in the list in `rules/activities.rs`, a file each.

use crate::rules::expanded::{Activity, Job, LegPlan, LegTerms, Work};
use crate::rules::{Grade, MemberId, Roll, Task, World};
use crate::wording::reference::Topic;
use crate::wording::{Phrase, Voice};

/// What the form of a leg knows about one member's job.
pub struct JobRow<'a> {
    pub world: &'a World,
    pub terms: &'a LegTerms,
    pub who: MemberId,
    /// Their passive Perception while they do it.
    pub passive: i16,
    /// The mean of some value over the grades and totals that they may roll.
    pub mean: Mean<'a>,
}

type Mean<'a> = &'a dyn Fn(&dyn Fn(Grade, i16) -> f64) -> f64;

/// Only the name and the topic are needed.
trait ActivityWords {
    const NAME: &str;
    /// What its roll is called.
    const TASK: &str = Self::NAME;
    /// One word, for a cell of the night's rota.
    const BRIEF: &str = Self::NAME;
    /// The id of the reference's entry that explains it.
    const TOPIC: &str;
    /// Why it was suggested in camp.
    const CHORE_REASON: &str = "guards against surprise";

    /// That entry, unless another activity has it.
    fn entry(_voice: Voice) -> Option<Topic> {
        None
    }

    /// What its row on a leg's form says after the check.
    fn hint(_row: &JobRow) -> Option<Phrase> {
        None
    }

    /// What its row on a result says after the sum, given the number that its outcome explained.
    fn result(_voice: Voice, _roll: &Roll, _earned: i16) -> Option<Phrase> {
        None
    }

    /// Why it was suggested for a leg.
    fn job_reason(_voice: Voice, _plan: &LegPlan, _job: &Job) -> String {
        "guards against surprise, at no cost".to_owned()
    }
}

macro_rules! look_them_up {
    ($(
        $file:ident $(, rolls $task:ident = $number:literal)? $(, travel $job:ident)?
        $(, camp $work:ident $(($($tuple:tt)*))? $({$($named:tt)*})?)?;
    )*) => {
        $(mod $file;)*

        pub(in crate::wording) fn task_and_topic(task: Task) -> (&'static str, &'static str) {
            match task {
                $($(Task::$task => ($file::Words::TASK, $file::Words::TOPIC),)?)*
                _ => Default::default(),
            }
        }

        impl<'a> Voice<'a> {
            pub fn work(&self, work: &Work) -> &'a str {
                match work {
                    $($(Work::$work { .. } => $file::Words::NAME,)?)*
                    Work::Own(own) => self.own_activity(own.id),
                }
            }

            pub fn work_briefly(&self, work: &Work) -> &'a str {
                match work {
                    $($(Work::$work { .. } => $file::Words::BRIEF,)?)*
                    Work::Own(own) => self.own_activity(own.id),
                }
            }
        }

        pub(super) fn chore_reason(work: &Work) -> &'static str {
            match work { $($(Work::$work { .. } => $file::Words::CHORE_REASON,)?)* Work::Own(_) => "", }
        }

        pub(super) fn entries(voice: Voice) -> impl Iterator<Item = Topic> {
            [$($file::Words::entry(voice)),*].into_iter().flatten()
        }

        pub fn job_hint(activity: Activity, row: &JobRow) -> Option<Phrase> {
            match activity {
                Activity::Nothing => Some(Phrase::plain(format!("Passive Perception {}", row.passive))),
                Activity::SitOut => None,
                Activity::Own(own) => super::own::stakes(row.world.rules.activity(own.id)?),
                $($(Activity::$job => $file::Words::hint(row),)?)*
            }
        }

        pub(super) fn result(voice: Voice, roll: &Roll, earned: i16) -> Option<Phrase> {
            match roll.check.key.task {
                $($(Task::$task => $file::Words::result(voice, roll, earned),)?)*
                _ => None,
            }
        }

        pub(super) fn job_reason(voice: Voice, plan: &LegPlan, job: &Job) -> String {
            match job.activity {
                Activity::Nothing | Activity::SitOut | Activity::Own(_) => "has no other job".to_owned(),
                $($(Activity::$job => $file::Words::job_reason(voice, plan, job),)?)*
            }
        }
    };
}

crate::rules::with_activities!(look_them_up);
