//! Keeping a ruling, and dropping one that was kept.

use crate::app::Intent;
use crate::app::forms::{Action, Layout, Look, Part};
use crate::rules::{Edit, KeptRuling, RollKey, Ruling, Task};
use crate::wording::Voice;
use std::sync::Arc;

/// Those that `wanted` picks out.
pub fn kept(voice: Voice, wanted: &dyn Fn(&KeptRuling) -> bool) -> Option<Part> {
    let all = &voice.world.rulings;
    let row = |kept: &KeptRuling| {
        let (words, others) =
            (voice.kept_ruling(kept), all.iter().copied().filter(|other| other != kept).collect());
        let drop = Action::new("Drop", Intent::correct(Edit::Rulings(Arc::new(others))))
            .named(format!("Drop the ruling on {words}"));
        Part::group(Layout::Banner, vec![Part::para(&format!("Kept: {words}.")), Part::Link(Arc::new(drop))])
    };
    Part::group(
        Layout::Stack,
        all.iter().filter(|kept| kept.holds(voice.world) && wanted(kept)).filter_map(row).collect(),
    )
}

pub fn keep(voice: Voice, key: RollKey, ruling: Ruling) -> Option<Part> {
    let (world, task) = (voice.world, KeptRuling::task_of(key));
    let stage_end = (!world.route.is_a_hexcrawl).then(|| world.route.locate(world.at).1);
    let mut options = Vec::new();
    for who in [Some(key.who), None] {
        for until in stage_end.into_iter().map(Some).chain([None]) {
            let stands = |other: &KeptRuling| {
                other.holds(world) && (other.task, other.who, other.until) != (task, who, until)
            };
            let all =
                world.rulings.iter().copied().filter(stands).chain([KeptRuling { task, who, until, ruling }]);
            let words = format!(
                "For {}, {}",
                who.map_or_else(|| "anyone".to_owned(), |who| voice.name(who)),
                if until.is_some() { "in this stage" } else { "from now on" }
            );
            options.push(Action::new(&words, Intent::save(Edit::Rulings(Arc::new(all.collect())))));
        }
    }
    (ruling != Ruling::default() && key.task != Task::Scene)
        .then(|| Part::choice(Look::Buttons, "Keep this ruling", options))
}
