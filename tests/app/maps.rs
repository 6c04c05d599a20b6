//! Making a map, and travelling on it.

use crate::table::*;
use wayfare::app::maps::pictures::{Darkroom, Developed};
use wayfare::app::maps::spread::Sign;
use wayfare::app::maps::{Brush, Mapping, Tool};
use wayfare::app::*;
use wayfare::rules::chart::{Cover, Hex, Point};

/// As much of a PNG as gives its size.
fn png(width: u32, height: u32) -> Vec<u8> {
    [b"\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR", &width.to_be_bytes()[..], &height.to_be_bytes(), &[0; 9]].concat()
}

fn pixel(x: i32, y: i32) -> Point {
    Point { x: x * Point::PIXEL, y: y * Point::PIXEL }
}

impl Table {
    fn map(&mut self, mapping: Mapping) {
        self.send(Intent::Map(mapping));
    }

    fn adding_a_map() -> Self {
        let mut table = Self::blank("#/new");
        table.fill("Name 1", "Ada");
        table.send(Intent::open(Panel::Maps));
        table
    }

    fn with_an_image() -> Self {
        let mut table = Self::adding_a_map();
        table.map(Mapping::FromImage("the_vale.png".into(), png(1000, 800)));
        let Some(Darkroom::Take(id, _, 1000)) = table.darkroom.pop() else { panic!("it was not taken") };
        table.hear(News::Developed(Developed::Taken(id, Some((1000, 800)))));
        table
    }

    pub fn hexcrawl() -> Self {
        let mut table = Self::blank("");
        table.map(Mapping::Sample);
        table
    }
}

#[test]
fn a_traced_route_is_measured_played_and_kept_through_a_reload() {
    let mut table = Table::with_an_image();
    table.map(Mapping::Tap(pixel(0, 700)));
    table.map(Mapping::Tap(pixel(100, 700)));
    table.fill("Distance between them (mi)", "12,5");
    table.main();
    for (x, y) in [(100, 100), (500, 100), (500, 100), (500, 900), (600, 300)] {
        table.map(Mapping::Tap(pixel(x, y)));
    }
    table.map(Mapping::Drag(Some(2), pixel(500, 300)));
    table.map(Mapping::Lift);
    table.fill("Town after stretch 3", "Dunmere");
    table.reload();
    table.main();
    table.main();
    let route = table.state().world.route;
    assert_eq!(
        route.stages.iter().map(|stage| stage.length.in_miles()).collect::<Vec<_>>(),
        [50.0, 25.0, 12.5]
    );
    assert_eq!(
        (table.app.spread().unwrap().party(), &*route.stages[2].town),
        (Some(pixel(100, 100)), "Dunmere")
    );
    table.call_all(25);
    table.main();
    let miles = table.state().world.at.in_miles();
    assert!(
        miles > 0.0 && table.app.spread().unwrap().party() == Some(pixel(100 + (8.0 * miles) as i32, 100))
    );
}

#[test]
fn a_broken_or_oversized_image_is_refused_by_its_header() {
    for (file, cause) in [
        (b"GIF89a and so on".to_vec(), "not a PNG"),
        (Vec::new(), "not a PNG"),
        (png(16_001, 9), "16001 pixels"),
    ] {
        let mut table = Table::adding_a_map();
        table.map(Mapping::FromImage("map.png".into(), file));
        assert!(table.app.error.as_ref().unwrap().contains(cause) && table.darkroom.is_empty());
    }
}

#[test]
fn a_grid_fits_a_stretched_scan_and_too_fine_a_one_is_refused() {
    let mut table = Table::with_an_image();
    table.map(Mapping::Tool(Tool::Grid));
    table.map(Mapping::Tap(pixel(40, 30)));
    table.map(Mapping::Tap(pixel(940, 710)));
    table.fill("Second hex’s number", "301, 341");
    table.map(Mapping::Fit);
    assert!(table.app.error.as_ref().unwrap().contains("40000"));
    table.fill("Second hex’s number", "1918");
    table.main();
    let grid = table.app.spread().unwrap().country.frame.grid.unwrap();
    assert_eq!(grid.centre(Hex { column: 10, row: 5 }), pixel(490, 210));
}

#[test]
fn a_stroke_paints_every_hex_on_its_way_and_one_undo_takes_it_back() {
    let mut table = Table::adding_a_map();
    table.press("Blank hexes");
    let grid = table.app.spread().unwrap().country.frame.grid.unwrap();
    let water = |table: &Table| {
        table
            .app
            .spread()
            .unwrap()
            .country
            .whole
            .unwrap()
            .tiles
            .iter()
            .filter(|tile| tile.cover == Cover::Water)
            .count()
    };
    table.map(Mapping::Brush(Brush::Cover(Cover::Water)));
    for column in [2, 4] {
        [1, 6].into_iter().for_each(|row| table.map(Mapping::Drag(None, grid.centre(Hex { column, row }))));
        table.map(Mapping::Lift);
    }
    assert_eq!(water(&table), 12);
    table.map(Mapping::Undo);
    table.reload();
    assert_eq!(water(&table), 6);
}

#[test]
fn the_sample_is_played_from_its_list_and_the_next_journey_knows_what_was_explored() {
    let mut table = Table::hexcrawl();
    let seen = |table: &Table| table.state().world.known.unwrap().seen.len();
    assert_eq!(seen(&table), 7);
    table.press("South: 0304 · Farmland");
    table.main();
    assert_eq!((table.state().world.hex(), seen(&table)), (Some(Hex { column: 3, row: 4 }), 10));

    let has_secrets =
        |table: &Table| table.app.spread().unwrap().signs.iter().any(|sign| sign.0 == Sign::Secret);
    assert!(has_secrets(&table));
    table.send(Intent::Prefer(Preference::Audience(wayfare::journey::Audience::Players)));
    assert!(!has_secrets(&table) && table.app.spread().unwrap().country.whole.is_none());
    table.send(Intent::Prefer(Preference::Audience(wayfare::journey::Audience::Dm)));

    table.send(Intent::Go(Address::New));
    table.fill("Name 1", "Ada");
    table.send(Intent::Go(Address::Map("sample".into(), None)));
    table.fill("Hex", "1106");
    table.main();
    table.main();
    assert!(
        seen(&table) > 10 && table.state().world.known.unwrap().sighting(Hex { column: 3, row: 5 }).is_some()
    );
}

#[test]
fn a_scale_can_be_corrected_and_tracing_keeps_the_names_that_were_typed() {
    let mut table = Table::blank("#/new");
    for (label, text) in [("Name 1", "Ada"), ("From", "Harrow"), ("To", "Dunmere")] {
        table.fill(label, text);
    }
    table.send(Intent::open(Panel::Maps));
    table.map(Mapping::FromImage("vale.png".into(), png(1000, 800)));
    let Some(Darkroom::Take(id, ..)) = table.darkroom.pop() else { panic!("it was not taken") };
    table.hear(News::Developed(Developed::Taken(id, Some((1000, 800)))));
    [0, 100].into_iter().for_each(|x| table.map(Mapping::Tap(pixel(x, 700))));
    table.fill("Distance between them (mi)", "100");
    table.main();
    [100, 500].into_iter().for_each(|x| table.map(Mapping::Tap(pixel(x, 100))));
    table.map(Mapping::Tool(Tool::Scale));
    table.fill("Distance between them (mi)", "10");
    (0..3).for_each(|_| table.main());
    let route = table.state().world.route;
    assert_eq!(
        (&*route.origin, route.stages[0].length.in_miles(), &*route.stages[0].town),
        ("Harrow", 40.0, "Dunmere")
    );
}

#[test]
fn a_party_that_continues_sets_out_from_the_hex_where_it_stopped() {
    let mut table = Table::hexcrawl();
    table.press("South: 0304 · Farmland");
    table.main();
    let id = table.app.address.journey().unwrap().to_owned();
    table.send(Intent::Shelve(id.clone(), wayfare::app::Shelving::Continue(None)));
    table.main();
    assert_ne!(table.app.address.journey(), Some(&*id));
    assert_eq!(table.state().world.hex(), Some(Hex { column: 3, row: 4 }));
}

#[test]
fn the_dm_lets_the_party_find_the_hidden_place_where_it_stands() {
    let (mut table, chapel) = (Table::hexcrawl(), Hex { column: 9, row: 5 });
    table.send(Intent::correct(wayfare::rules::Edit::PutAt(chapel)));
    let is_known = |table: &Table| table.state().world.known.unwrap().landmark(chapel).is_some();
    table.send(Intent::Prefer(Preference::Audience(wayfare::journey::Audience::Players)));
    assert!(!is_known(&table) && !table.text().contains("chapel"));
    table.send(Intent::Prefer(Preference::Audience(wayfare::journey::Audience::Dm)));
    table.press("Let the party find The drowned chapel");
    table.reload();
    assert!(is_known(&table) && !table.text().contains("Let the party find"));
    table.shows(&["Found: The drowned chapel."]);

    let at = table.state().world.clock;
    table.send(Intent::correct(wayfare::rules::Edit::Head(Hex { column: 9, row: 4 })));
    table.main();
    table.shows(&["The drowned chapel"]);
    assert!(table.state().world.interruption.is_some() && table.state().world.clock == at);
}

#[test]
fn travelling_on_tells_of_each_place_that_came_into_sight() {
    let mut table = Table::hexcrawl();
    let places = |table: &Table| table.state().world.known.unwrap().landmarks.to_vec();
    let before = places(&table);
    table.send(Intent::correct(wayfare::rules::Edit::Head(Hex { column: 6, row: 3 })));
    table.press("Travel on");
    table.main();
    let new: Vec<_> = places(&table).into_iter().filter(|place| !before.contains(place)).collect();
    assert!(!new.is_empty());
    assert_eq!(table.main_words(), "Choose a heading");
    assert!(!table.text().contains("Travel on"), "{}", table.text());
    new.iter().for_each(|place| table.shows(&["New on the map", &place.name]));
}
