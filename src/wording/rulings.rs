//! Kept rulings in words.

use super::units::{list, signed};
use super::{Voice, effects, names};
use crate::rules::{Distance, KeptRuling, MemberId, RollKey, Task};

impl Voice<'_> {
    /// "Navigate, for Pip: with History"
    pub fn kept_ruling(&self, KeptRuling { task, who, until, ruling }: &KeptRuling) -> String {
        let terms = [
            ruling.dc.map(|dc| format!("DC {dc}")),
            ruling.skill.map(|skill| format!("with {}", skill.name())),
            ruling.edge.map(|edge| effects::edge(edge).to_ascii_lowercase()),
            (ruling.bonus != 0).then(|| signed(ruling.bonus)),
            ruling.outcome.map(|grade| names::outcome(grade).to_ascii_lowercase()),
        ];
        let terms = list(&terms.into_iter().flatten().collect::<Vec<_>>());
        let job = if task.1 == 0 && task.0 != Task::Own {
            names::task(task.0).to_owned()
        } else {
            self.job(RollKey { about: task.1, ..RollKey::new(MemberId(0), task.0) })
        };
        let stage = until.and_then(|end| self.world.stage(self.world.route.locate(end - Distance(1)).0));
        format!(
            "{job}{}{}: {}",
            who.map(|who| format!(", for {}", self.name(who))).unwrap_or_default(),
            stage.map(|stage| format!(", to the end of {}", self.stage_name(stage))).unwrap_or_default(),
            if terms.is_empty() { "the DM’s ruling" } else { &terms },
        )
    }
}
