//! Coming upon what a hex is keyed with.

use super::crossing::real_path;
use super::{Hex, Landmark, look_around};
use crate::rules::scenes::{Scene, SceneKind};
use crate::rules::{Distance, Pin, Refusal, Secret, Secrets, Trigger, Turn};

impl Landmark {
    /// None for a place that needs no stop.
    fn scene_text(&self) -> Option<String> {
        if !self.is_hidden && self.scene.trim().is_empty() && self.note.trim().is_empty() {
            return None;
        }
        let mut scene = Scene::read(self.scene.trim());
        if scene.read.is_empty() {
            scene.read = format!(
                "The party comes upon {}.",
                if self.name.is_empty() { "something" } else { &self.name }
            );
        }
        scene.title = if scene.title.is_empty() { self.name.clone() } else { scene.title };
        scene.note = format!("{}\n{}", self.note, scene.note).trim().to_owned();
        scene.kind = if self.is_hidden { SceneKind::Find } else { scene.kind };
        Some(scene.in_full())
    }
}

/// The first keyed hex on the party's real way, and the place on the route at which it gets there.
fn next_keyed<'a>(turn: &'a Turn) -> Option<(Distance, &'a Landmark, String)> {
    let (world, secrets) = (turn.world(), turn.secrets());
    let (chart, grid) = secrets.chart.as_deref().and_then(|chart| Some((chart, chart.frame.grid?)))?;
    real_path(world, secrets, world.route.end()).into_iter().find_map(|(at, point)| {
        let hex = grid.holding(point).filter(|&hex| {
            secrets.adrift.as_ref().is_some_and(|adrift| adrift.veers_left.is_some() || adrift.is_lost)
                || point == grid.middle(hex)
        })?;
        let landmark = chart.landmark(hex).filter(|landmark| !landmark.was_visited)?;
        (!secrets.visited.contains(&hex) && !secrets.passed.contains(&hex))
            .then(|| Some((at, landmark, landmark.scene_text()?)))?
    })
}

pub(in crate::rules) fn pin_keyed(turn: &mut Turn) {
    let wanted =
        next_keyed(turn).map(|(at, _, text)| Pin { id: Pin::KEYED, trigger: Trigger::Place(at), text });
    if wanted.as_ref() != turn.secrets().pins.iter().find(|pin| pin.id == Pin::KEYED) {
        turn.hide(wanted.map_or(Secret::Unpinned(Pin::KEYED), Secret::Pinned));
    }
}

/// After its pin has sprung. A find that was missed waits for another heading.
pub(in crate::rules) fn come_upon(turn: &mut Turn, is_found: bool) {
    if let Some(hex) = next_keyed(turn).map(|keyed| keyed.1.hex) {
        turn.hide(if is_found {
            Secret::Visited(hex)
        } else {
            Secret::Passed([&turn.secrets().passed[..], &[hex]].concat())
        });
    }
}

/// Puts it on the party's map. Its scene needs a step to stop, and so opens as the next one begins.
pub(in crate::rules) fn discover(turn: &mut Turn, hex: Hex) -> Result<(), Refusal> {
    let landmark = turn.secrets().hidden_at(hex).ok_or(Refusal::NoSuchThing)?;
    let text = landmark.scene_text().filter(|_| !landmark.scene.trim().is_empty());
    turn.hide(Secret::Visited(hex));
    let trigger = Trigger::At(turn.world().clock);
    text.into_iter().for_each(|text| turn.hide(Secret::Pinned(Pin { id: Pin::DISCOVERED, trigger, text })));
    look_around(turn);
    Ok(())
}

impl Secrets {
    /// The place in that hex, if the party has yet to find it.
    pub fn hidden_at(&self, hex: Hex) -> Option<&Landmark> {
        let landmark = self.chart.as_ref()?.landmark(hex)?;
        (landmark.is_hidden && !landmark.was_visited && !self.visited.contains(&hex)).then_some(landmark)
    }
}
