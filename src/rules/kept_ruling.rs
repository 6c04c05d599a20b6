//! A ruling that stands, rather than being made again each leg.

use super::{Distance, MemberId, RollKey, Ruling, Task, World};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeptRuling {
    /// With the id of a table's own activity.
    pub task: (Task, u8),
    /// Everyone, unless set.
    pub who: Option<MemberId>,
    /// The end of the stage that it is for; the whole journey, unless set.
    pub until: Option<Distance>,
    pub ruling: Ruling,
}

impl KeptRuling {
    pub fn task_of(key: RollKey) -> (Task, u8) {
        (key.task, if key.task == Task::Own { key.about } else { 0 })
    }

    pub fn holds(&self, world: &World) -> bool {
        self.until.is_none_or(|end| world.at < end)
    }

    /// Without what is said of blind rolls' outcomes. The rest is a rule of the table, which its odds need.
    pub fn for_players(all: &Arc<Vec<Self>>) -> Arc<Vec<Self>> {
        let open = |kept: &Self| Self {
            ruling: Ruling {
                outcome: kept.ruling.outcome.filter(|_| !kept.task.0.is_blind()),
                ..kept.ruling
            },
            ..*kept
        };
        if all.is_empty() { all.clone() } else { Arc::new(all.iter().map(open).collect()) }
    }
}

impl World {
    /// What the DM has said of this roll, and for the rest, what is kept: the latest first.
    pub fn ruling(&self, key: RollKey, said: Ruling) -> Ruling {
        let is_for_it = |kept: &&KeptRuling| {
            kept.task == KeptRuling::task_of(key)
                && kept.who.is_none_or(|who| who == key.who)
                && kept.holds(self)
        };
        self.rulings.iter().rev().filter(is_for_it).fold(said, |first, KeptRuling { ruling, .. }| Ruling {
            dc: first.dc.or(ruling.dc),
            skill: first.skill.or(ruling.skill),
            edge: first.edge.or(ruling.edge),
            bonus: if first.bonus == 0 { ruling.bonus } else { first.bonus },
            outcome: first.outcome.or(ruling.outcome),
        })
    }
}
