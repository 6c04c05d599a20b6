//! A sentence on the country and the weather.

use crate::rules::{Land, Mode, Way, Weather, World};

/// One of several ways to say a thing, which changes from turn to turn.
pub(super) fn pick(ways: &[&'static str], turn: u32) -> &'static str {
    ways.get((turn + turn / 4) as usize % ways.len().max(1)).copied().unwrap_or_default()
}

pub(super) fn of_a_leg(world: &World, stage: usize, turn: u32) -> &'static str {
    let ways: &[&str] = match world.weather {
        _ if world.is_night(world.clock) => {
            &["The party feels its way through the dark.", "Every sound carries further by night."]
        }
        Weather::Fog => &[
            "Fog closes in, and the world shrinks to a few paces.",
            "Shapes loom out of the fog and sink back.",
        ],
        Weather::Rain => &["Rain finds its way into every boot and collar.", "The rain never quite stops."],
        Weather::Storm => {
            &["The party leans into the storm.", "Thunder rolls, and the wind tears at cloaks."]
        }
        Weather::Snow => &["Snow fills each footprint as it is made.", "Snow falls, thick and silent."],
        Weather::Heat => {
            &["The air shimmers with heat.", "The sun beats down, and the waterskins grow light."]
        }
        _ => return country(world, stage, turn),
    };
    pick(ways, turn)
}

pub(super) fn country(world: &World, stage: usize, turn: u32) -> &'static str {
    let (way, mode) = world.stage(stage).map(|stage| (stage.way, stage.mode)).unwrap_or_default();
    let ways: &[&str] = match world.ground(stage).land {
        _ if world.ship(stage).is_some_and(|ship| ship.is_at_sea || ship.is_crewed && way != Way::River) => {
            &[
                "The wake runs straight to the edge of the sky.",
                "The deck lifts and falls, lifts and falls.",
                "Spray dries white on the rail.",
            ]
        }
        _ if mode == Mode::Boat => {
            &["The banks slide by.", "Water chuckles along the hull.", "A heron lifts off ahead of the bow."]
        }
        _ if way == Way::River => &["The river keeps the party company.", "The path bends with the water."],
        _ if way == Way::Road => &[
            "The milestones go by one after another.",
            "Weeds grow tall between the ruts.",
            "Old cart tracks show the way.",
        ],
        Land::Grassland => &[
            "Wind runs through the long grass.",
            "The land lies open to the sky.",
            "Larks rise ahead of the party.",
        ],
        Land::Forest => &[
            "The trees close overhead.",
            "Leaf mould deadens every step.",
            "Light falls in thin shafts between the trunks.",
        ],
        Land::Hills => &[
            "Each ridge only shows the next.",
            "The way climbs, dips and climbs again.",
            "Cloud shadows cross the slopes.",
        ],
        Land::Mountain => &[
            "Scree shifts underfoot.",
            "The peaks stand cold and close.",
            "The air thins as the way climbs.",
        ],
        Land::Desert => &[
            "Dust gets into everything.",
            "The horizon never seems to move.",
            "Nothing stirs but the grit on the wind.",
        ],
        Land::Swamp => &[
            "The ground sucks at every step.",
            "Black pools lie between the tussocks.",
            "Midges hang in the still air.",
        ],
        Land::Arctic => &[
            "Breath freezes on scarves.",
            "The cold light comes from everywhere at once.",
            "Frozen ground rings underfoot.",
        ],
        Land::Coast => &["Gulls wheel over the surf.", "Salt wind blows in off the water."],
    };
    pick(ways, turn)
}
