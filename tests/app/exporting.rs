//! Exports, links and what Import makes of them.

use crate::table::*;
use std::sync::Arc;
use wayfare::app::errand::Answer;
use wayfare::app::*;
use wayfare::formats::delivery::Delivery;
use wayfare::formats::parcel::{Holds, Parcel};
use wayfare::formats::save::{self, Save};
use wayfare::formats::shelf::Shelf;
use wayfare::formats::{export, link};
use wayfare::journey::{Audience, Journey};
use wayfare::planner::{Orders, Planner};
use wayfare::rules::*;

impl Table {
    pub fn export(&mut self, what: Exporting) -> (String, String) {
        self.send(Intent::Share(Sharing::Export(what)));
        let (name, text) = self.app.exported_file().unwrap();
        let file = (name, text.to_owned());
        self.send(Intent::Close);
        file
    }

    pub fn review(&mut self, file: &[u8]) {
        self.send(Intent::Go(Address::Home));
        self.send(Intent::open(Panel::Import(Importing::Journeys, String::new())));
        self.hear(News::Picked(Ok(vec![("file".into(), file.to_vec())])));
    }

    fn replace_all(&mut self) {
        for place in 0..self.app.listing().len() as u32 {
            self.send(Intent::Share(Sharing::Flip(place, true)));
        }
        self.main();
    }

    /// How many journeys storage holds in the library, and under Deleted.
    fn shelves(&self) -> (usize, usize) {
        let labels = save::list(&*self.phone);
        let binned = labels.iter().filter(|(_, label)| label.as_ref().unwrap().binned).count();
        (labels.len() - binned, binned)
    }

    fn another_sample(&mut self) {
        self.send(Intent::Go(Address::Home));
        self.send(Intent::Prepare(Preparation::Sample(RuleSetId::Expanded)));
    }
}

#[test]
fn a_journey_is_replaced_only_once_the_new_one_is_stored() {
    let mut table = Table::sample(RuleSetId::Expanded);
    let (_, file) = table.export(Exporting::Everything);
    table.review(file.as_bytes());
    table.phone.room.set(table.phone.used() + 100);
    table.replace_all();
    assert!(table.app.is_unsaved());
    assert_eq!(table.shelves(), (1, 0));
}

#[test]
fn journeys_of_one_name_each_replace_their_own() {
    let mut table = Table::sample(RuleSetId::Expanded);
    table.another_sample();
    table.play_until("Sleep until dawn", 15);
    let (_, file) = table.export(Exporting::Everything);
    table.review(file.as_bytes());
    table.shows(&["The one on day 1, played"]);
    table.replace_all();
    assert_eq!(table.shelves(), (2, 2));
}

/// What a browser holds, apart from the ids that it gave its saves.
fn holdings(phone: &Phone) -> Vec<String> {
    let of_save = |(id, _): (String, _)| {
        let save = Save::load(phone, &id).unwrap();
        format!("{:?} {:?} {:?}", save.label.binned, save.parcel(), phone.get(&format!("wayfare:{id}:desk")))
    };
    let mut all: Vec<_> = save::list(phone).into_iter().map(of_save).collect();
    all.sort();
    all.extend(["wayfare:preferences", "wayfare:new-journey"].map(|key| phone.get(key).unwrap()));
    all
}

#[test]
fn an_export_of_everything_gives_an_empty_browser_the_same_holdings() {
    let mut table = Table::sample(RuleSetId::MiddleEarth);
    table.main();
    table.send(Intent::Shelve(table.app.address.journey().unwrap().into(), Shelving::Delete));
    table.another_sample();
    table.call_all(17);
    let rules = HouseRules { switches: vec![Switch::Water], ..HouseRules::default() };
    table.send(Intent::Prefer(Preference::KeptRules(Box::new(rules))));
    table.send(Intent::Go(Address::New));
    table.send(Intent::Type(Field::Setup(SetupField::Name(ADA)), "Ada".into()));
    table.send(Intent::Go(Address::Home));
    let (_, file) = table.export(Exporting::Everything);

    let mut other = Table::blank("");
    other.review(file.as_bytes());
    other.main();

    assert_eq!(other.shelves(), (1, 1));
    assert_eq!(holdings(&other.phone), holdings(&table.phone));
}

#[test]
fn a_journey_at_the_limits_is_read_back() {
    let mut setup = two_on(RuleSetId::Expanded, 100, TerrainId::FARMLAND, Way::Road);
    let member = |id| Member::new(MemberId(id), Sheet::named(&format!("Guard {id}"), Kind::Character));
    setup.party = (0..limits::MEMBERS as u8).map(member).collect();
    setup.route.open_ended = true;
    setup.rules.set_switch(Switch::NoFood, true);
    let (mut journey, mut planner) = (Journey::begin(setup, 3).unwrap(), Planner::dogged(Orders::default()));
    while let Ok(input) = planner.offer(journey.state()) {
        journey.play(input).unwrap();
    }
    assert!(journey.state().world.day > limits::LAST_DAY);
    let parcel = Parcel::of("The long road", Holds::Journey, &journey);

    let file = export::write(&Delivery::of(parcel.clone()));

    assert!(file.len() < 20_000_000, "{} characters", file.len());
    assert!(export::read(&file).unwrap().parcels == [parcel]);
}

#[test]
fn a_file_that_is_not_utf_8_is_refused_and_stops_no_other() {
    let mut table = Table::on_the_road();
    table.note("Éowa’s café");
    let (_, file) = table.export(Exporting::Everything);
    let windows_1252 =
        |text: &str| text.chars().map(|c| if c == '’' { 0x92 } else { c as u8 }).collect::<Vec<u8>>();

    table.send(Intent::open(Panel::Import(Importing::Characters, String::new())));
    let files = [
        ("old.csv", windows_1252("Name\nÉowa\n")),
        ("new.csv", "\u{feff}Name\nÉomer\n".into()),
        ("face.png", b"\x89PNG\r\n\x1a\n\0\0".to_vec()),
    ];
    table.hear(News::Picked(Ok(files.map(|(name, bytes)| (name.to_owned(), bytes)).to_vec())));
    table.shows(&["Éomer", "old.csv: It is not saved as UTF-8", "face.png: It is an image"]);

    table.review(&windows_1252(&file));
    table.shows(&["Save it again as UTF-8"]);
    assert!(!table.text().contains('\u{fffd}'));
}

#[test]
fn send_keeps_its_link_and_its_code() {
    let mut table = Table::sample(RuleSetId::Expanded);
    (0..8).for_each(|_| table.main());
    table.send(Intent::Share(Sharing::Send { for_dm: true }));
    let link = table.app.link.clone().unwrap();
    table.export(Exporting::PlayersCopy);
    assert_eq!(table.app.link.as_ref(), Some(&link));
    assert!(matches!(table.app.worker.reply, Reply::Done(Answer::QrCode(..))));

    let parcel = link::read(&link).unwrap();
    for tail in ["!", "?", "\"", "]", ";", "?utm_source=chat", " see you Friday", ".", ")", "%22", "&amp;x=1"]
    {
        assert_eq!(link::read(&format!("{link}{tail}")).as_ref(), Ok(&parcel), "{tail}");
    }
    assert!(link::read(&format!("{} see you Friday", &link[..link.len() - 9])).is_err());
}

#[test]
fn a_players_copy_is_one_wherever_it_goes() {
    let mut table = Table::sample(RuleSetId::Expanded);
    let mut route = (*table.state().world.route).clone();
    route.stages[1].danger.by_day = 37;
    table.send(Intent::correct(Edit::Route(Arc::new(route))));
    table.send(Intent::correct(Edit::Place(Distance::miles(30))));
    let own = table.export(Exporting::One(table.app.address.journey().unwrap().into()));
    let copy = table.export(Exporting::PlayersCopy);
    assert_ne!(own.0, copy.0);
    assert!(own.1.contains("\"by_day\":37") && !copy.1.contains("\"by_day\":37"));

    let mut other = Table::blank("");
    other.review(copy.1.as_bytes());
    assert!(format!("{:?}", other.form().0).contains("players’ copy"));
    other.main();
    other.send(Intent::Prefer(Preference::Audience(Audience::Dm)));
    assert_eq!(other.app.audience(), Audience::Players);
    assert!(table.text().contains("DC 10") && !other.text().contains("DC 10"));
}

#[test]
fn a_new_journey_takes_a_name_of_200_characters() {
    let mut table = Table::blank("#/new");
    for (length, is_taken) in [(200, true), (201, false)] {
        table.fill("Name of the journey", &"a".repeat(length));
        assert_eq!(table.text_box("Name of the journey").mistake.is_none(), is_taken);
    }
}

#[test]
fn the_example_in_the_manual_is_a_true_export() {
    let (_, example) = include_str!("../../docs/saves.md").split_once("```json").unwrap();
    let example = example.split_once("```").unwrap().0;
    let delivery = wayfare::formats::export::read(example).unwrap();
    assert_eq!(delivery.parcels[0].open().unwrap().state().world.season, Season::Autumn);
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(json(&wayfare::formats::export::write(&delivery)), json(example));
}
