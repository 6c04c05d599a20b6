//! Adding a map, or picking one that this device keeps.

use super::Sheet;
use crate::app::forms::part::parts;
use crate::app::forms::{Emphasis, Layout, Part};
use crate::app::maps::Mapping;
use crate::app::maps::atlas::MapLabel;
use crate::app::{Address, App, Intent};

pub fn maps(app: &App) -> Sheet {
    let (kept, name) =
        (
            app.kept_maps(),
            |label: &MapLabel| if label.name.is_empty() { "A map".to_owned() } else { label.name.clone() },
        );
    let open = |label: &MapLabel| {
        Part::entry(
            &name(label),
            "",
            Intent::Go(Address::Map(label.id.clone(), app.address.journey().map(str::to_owned))),
        )
    };
    let restore = |label: &MapLabel| {
        Part::link(&format!("Restore {}", name(label)), Intent::Map(Mapping::Restore(label.id.clone())))
    };
    let (own, binned) = (
        Part::rows(kept.iter().filter(|label| !label.is_binned).map(open).collect()),
        kept.iter().filter(|label| label.is_binned),
    );
    let parts = parts![
        Part::para(
            "Trace a route on your own map, or lay hexes over it for a hexcrawl. It takes a PNG, JPEG or WebP, which stays on this device."
        ),
        Part::group(Layout::Buttons, vec![Part::Files { several: false }]),
        Part::text(Emphasis::Status, if app.maps.taking.is_some() { "Reading the image…" } else { "" }),
        Part::text(Emphasis::Label, "Or with no image"),
        Part::group(
            Layout::Buttons,
            vec![
                Part::button("Generate a land", Intent::Map(Mapping::Generated)),
                Part::button("Blank hexes", Intent::Map(Mapping::Blank))
            ]
        ),
        own.map(|own| vec![Part::subheading("Your maps"), own]),
        Part::group(Layout::Links, binned.map(restore).collect())
            .map(|links| Part::fold("Deleted", vec![links])),
    ];
    Sheet::new("Add a map", parts)
}
