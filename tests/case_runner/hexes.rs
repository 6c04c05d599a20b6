//! A case's hex map, and what can be expected of it.

use super::fields::{Fields, Outcome};
use super::setup::terrain;
use serde_json::{Value, json};
use wayfare::formats::typed;
use wayfare::rules::chart::{Chart, Cover, Grid, Hex, Known, Landmark};
use wayfare::rules::{Setup, State, Way};
use wayfare::wording::hexes::number;

pub fn hex(text: &str) -> Outcome<Hex> {
    typed::hex(text)?.ok_or("a hex needs a number".to_owned())
}

pub fn lay_out(mut map: Fields, setup: &mut Setup) -> Outcome {
    let ([columns, rows], mut chart) = (map.need("size")?, Chart::default());
    chart.regrid(Grid::plain(columns, rows));
    let cover = |name: &str| if name == "water" { Ok(Cover::Water) } else { terrain(name).map(Cover::Land) };
    let usual = cover(&map.take("terrain")?.unwrap_or("Easy".to_owned()))?;
    chart.tiles.iter_mut().for_each(|tile| tile.cover = usual);
    for (place, name) in map.or_default::<std::collections::BTreeMap<String, String>>("paint")? {
        chart.tile_mut(hex(&place)?).ok_or("that hex is off the map")?.cover = cover(&name)?;
    }
    for (key, way) in [("road", Way::Road), ("river", Way::River)] {
        for pair in map.or_default::<Vec<String>>(key)?.windows(2) {
            chart.join(hex(&pair[0])?, hex(&pair[1])?, way).ok_or("those hexes do not touch")?;
        }
    }
    for mut key in map.or_default::<Vec<Fields>>("key")? {
        chart.landmarks.push(Landmark {
            hex: hex(&key.need::<String>("hex")?)?,
            name: key.need("name")?,
            is_town: key.or_default("town")?,
            is_hidden: key.or_default("hidden")?,
            scene: key.or_default("scene")?,
            ..Landmark::default()
        });
        key.finish()?;
    }
    setup
        .start_at((chart, Known::default()), hex(&map.need::<String>("start")?)?)
        .ok_or("nobody can start there")?;
    map.finish()
}

pub fn facts(state: &State) -> Value {
    let (Some(known), believed) = (&state.world.known, state.world.hex()) else { return json!({}) };
    let real =
        state.secrets.adrift.as_ref().map_or(believed, |adrift| known.frame.grid?.holding(adrift.point));
    json!({
        "hex": believed.map(number),
        "real_hex": real.map(number),
        "hexes_seen": known.seen.len(),
        "landmarks": known.landmarks.iter().map(|landmark| &landmark.name).collect::<Vec<_>>(),
    })
}
