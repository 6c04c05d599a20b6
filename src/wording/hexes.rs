//! Hexes and ways across them, in words.

use super::reference::Topic;
use super::units::{count, duration, list};
use super::{Phrase, Voice, isolated, names};
use crate::rules::chart::{Cover, Grid, Hex, Landmark, Wayfinder};
use crate::rules::{Secrets, Stage, Way};

/// "0505", or "105.007" on a map that needs three digits.
pub fn number(Hex { column, row }: Hex) -> String {
    if column.max(row) < 100 { format!("{column:02}{row:02}") } else { format!("{column:03}.{row:03}") }
}

/// Of a side, as [`Grid::neighbours`] counts them.
pub fn direction(grid: Grid, side: usize) -> &'static str {
    let flat = ["South-east", "South", "South-west", "North-west", "North", "North-east"];
    (if grid.is_pointy {
        ["East", "South-east", "South-west", "West", "North-west", "North-east"]
    } else {
        flat
    })[side % 6]
}

impl Voice<'_> {
    pub fn cover(&self, cover: Cover) -> String {
        cover.terrain().map_or_else(
            || "Open water".to_owned(),
            |terrain| isolated(names::terrain(&self.world.rules, terrain)),
        )
    }

    /// A hex by its name if the party knows one, or else by its number.
    pub fn hex_name(&self, hex: Hex) -> String {
        let landmark = self.world.known.as_ref().and_then(|known| known.landmark(hex));
        landmark.map_or_else(|| format!("hex {}", number(hex)), |landmark| isolated(&landmark.name))
    }

    pub fn in_sight(&self, landmarks: &[Landmark]) -> Option<Phrase> {
        let names: Vec<_> =
            landmarks.iter().map(|new| format!("{} ({})", isolated(&new.name), number(new.hex))).collect();
        (!names.is_empty()).then(|| Phrase::news(format!("New on the map: {}.", list(&names))))
    }

    /// Where a lost party really is, for the DM.
    pub fn adrift(&self, secrets: &Secrets) -> Option<Phrase> {
        let point = secrets.adrift.as_ref().filter(|adrift| adrift.is_lost)?.point;
        let hex = self.world.known.as_ref()?.frame.grid?.holding(point)?;
        Some(
            Phrase::secret(format!(
                "The party has veered, {} in hex {}.",
                if self.world.hex() == Some(hex) { "but is still" } else { "and is really" },
                number(hex)
            ))
            .about("hexes"),
        )
    }

    /// The hours and the risks of a way.
    pub fn way_ahead(&self, finder: &Wayfinder, stages: &[Stage]) -> String {
        let hexes = |wanted: &dyn Fn(&Stage) -> bool| {
            let mut hexes: Vec<_> =
                stages.iter().filter(|stage| wanted(stage)).filter_map(|stage| stage.course?.hex).collect();
            hexes.retain(|&hex| hex != finder.start);
            hexes.dedup();
            hexes.len() as i64
        };
        let is_unseen = |stage: &Stage| {
            stage.course.and_then(|course| self.world.known.as_ref()?.sighting(course.hex?)).is_none()
        };
        let wild = stages.iter().filter(|stage| !stage.way.is_plain() && !is_unseen(stage));
        let hardest = wild.map(|stage| self.world.rules.ground(stage.terrain).difficulty).max();
        let by_road = || {
            if stages.iter().all(|stage| stage.way == Way::River) { "along the river" } else { "an easy way" }
        };
        let (all, unseen) = (hexes(&|_| true), hexes(&is_unseen));
        let facts = [
            (all > 1).then(|| format!("{all} hexes")),
            Some(format!("{}{}", if unseen > 0 { "perhaps " } else { "" }, duration(finder.time(stages)))),
            hardest
                .map(|hardest| format!("{} to navigate", names::difficulty(hardest)))
                .or((unseen == 0).then(|| by_road().to_owned())),
            (unseen > 0 && all > 1)
                .then(|| format!("{} unseen", count(unseen, "hex").replace("hexs", "hexes"))),
        ];
        facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }
}

pub(super) fn topic() -> Topic {
    Topic::new("hexes", "Hexes",
        "R A move runs from centre to centre, half in each hex’s terrain. A road or a river joins two hexes. Nobody enters open water, and an unpainted hex is grassland.
         R The party sees the hexes around it: 2 deep from hills, 3 from mountains, 1 more for a scout’s success, and only its own in fog, storm or the dark. A way through unseen hexes is a guess, which is put right as they come into sight.
         R Where the rules let a party go the wrong way, it veers one hex side for that stretch and believes that it went straight. It keeps the speed and the DC of the country that it believes in. After any failure nothing is drawn, until a success, a road or a known place shows where it is.
         R Under the Expanded rules, travel that reaches its hex early goes on with its rolls standing, unless the next way is harder to find. It is then rolled again for the hours that are left.
         R A hex crossed with a Detailed or a Simple map roll counts as that kind of map from then on.
         R A keyed place is plain, and seen with its hex, or hidden, and a find. Its scene comes once.")
}
