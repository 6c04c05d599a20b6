//! The form of a new journey. A name is enough for a member, and a distance for a route.

use super::part::{options, parts};
use super::sheets::{
    Editing, directions_choice, effect_entries, own_scenes, season_choice, stage_detail, style,
    terrain_choice, units_toggle, way_choice,
};
use super::{Action, Forms, Layout, Look, Part, TextBox, stage_action};
use crate::app::maps::Mapping;
use crate::app::{Address, App, Field, Importing, Intent, NewJourney, Panel, Preparation, SetupField};
use crate::journey::Audience;
use crate::rules::{
    Detail, Distance, Kind, Member, MemberId, RuleSetId, Sheet, Stage, Switch, limits, with_rule_set,
};
use crate::wording::units::clock;
use crate::wording::{Phrase, Voice, house, isolated, names};
use std::sync::Arc;

/// On a longer route only the last stages are open for typing, which keeps each keystroke quick.
const OPEN_STAGES: usize = 6;

/// A member of a new journey's party.
#[derive(Clone, Debug, PartialEq)]
pub struct NameRow {
    pub name: TextBox,
    /// For anyone but a character.
    pub kind: Option<&'static str>,
    pub details: Action,
}

/// A stage that is open for typing.
#[derive(Clone, Debug, PartialEq)]
pub struct StageRow {
    /// With the stage's title and facts.
    pub details: Action,
    pub fields: Vec<Part>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SetupForm {
    pub parts: Vec<Part>,
    pub main: Action,
    pub has_content: bool,
}

pub fn setup_form(app: &App) -> Option<SetupForm> {
    let new = app.being_entered()?;
    let world = new.setup.world();
    let voice = app.voice(&world);
    let editing = Editing { app, voice, profile: new.setup.opening.id().profile() };
    let rule_sets = options(&RuleSetId::ALL, &new.setup.opening.id(), &|id| {
        Action::new(names::rule_set(id), Intent::Prepare(Preparation::RuleSet(id)))
            .detail(names::rule_set_blurb(id))
    });
    let parts = parts![
        Part::choice(Look::WordySegments, "Rule set", rule_sets),
        Part::subheading("The party"),
        party(app, voice),
        Part::subheading("The route"),
        route(app, voice, new.setup.opening.id()),
        Part::subheading("How to play"),
        style(editing),
        (app.preferences.audience == Audience::Dm)
            .then(|| Part::fold("Scenes of your own", own_scenes(editing))),
        Part::subheading("Setting out"),
        details(app, voice, new),
    ];
    let main = Action::new("Set out", Intent::Prepare(Preparation::SetOut)).once_readable(&parts);
    Some(SetupForm { parts, main, has_content: new.has_content() })
}

/// A row for each name, and always an empty one below.
fn party(app: &App, voice: Voice) -> Vec<Part> {
    let party = &voice.world.party;
    let newcomer = |kind| Member::new(MemberId(party.len() as u8), Sheet::named("", kind));
    let has_room = party.len() < limits::MEMBERS;
    let blank = (has_room && party.last().is_none_or(|last| !last.sheet.name.is_empty()))
        .then(|| newcomer(Kind::Character));
    let row = |member: &Member| {
        let (number, sheet) = (usize::from(member.id.0) + 1, &member.sheet);
        let name =
            app.words_box(Field::Setup(SetupField::Name(member.id)), &format!("Name {number}"), &sheet.name);
        Part::Name(Arc::new(NameRow {
            name: name.or(if number == 1 { "A name is enough" } else { "Another name" }),
            kind: (sheet.kind != Kind::Character).then(|| names::kind(sheet.kind)),
            details: Action::open("", Panel::Member(member.clone()))
                .named(format!("Details of member {number}")),
        }))
    };
    parts![
        Part::group(Layout::Names, party.iter().chain(&blank).map(row).collect()),
        (!has_room).then(|| Part::hint(&format!("A party holds at most {} members.", limits::MEMBERS))),
        effect_entries(voice),
        Part::group(
            Layout::Links,
            parts![
                Part::link("Add an animal", Intent::open(Panel::Member(newcomer(Kind::Animal)))),
                Part::link(
                    "Import characters",
                    Intent::open(Panel::Import(Importing::Characters, String::new()))
                ),
                (!party.is_empty()).then(|| Part::link("Add a feature", Intent::open(Panel::Features))),
            ]
        ),
    ]
}

fn route(app: &App, voice: Voice, rule_set: RuleSetId) -> Vec<Part> {
    let (route, profile) = (&voice.world.route, rule_set.profile());
    let row = |(index, stage): (usize, &Stage)| {
        if index + OPEN_STAGES < route.stages.len() {
            return Part::Entry(Arc::new(stage_action(voice, profile, index, stage)));
        }
        let (place, number) = (index as u16, index + 1);
        let title = if stage.name.is_empty() {
            format!("Stage {number}")
        } else {
            format!("Stage {number}: {}", voice.stage_name(stage))
        };
        let details = Action::open(&title, Panel::Stage(place, false, stage.clone()))
            .detail(&stage_detail(voice, profile, index, stage));
        let fields = parts![
            app.distance_box(
                Field::Setup(SetupField::Length(place)),
                "Distance",
                Some(stage.length).filter(|&length| length > Distance::ZERO)
            ),
            terrain_choice(voice, stage.terrain, &|terrain| Intent::Prepare(Preparation::Terrain(
                place, terrain
            ))),
            way_choice(stage.way, &|way| Intent::Prepare(Preparation::Way(place, way))),
        ];
        Part::Stage(Arc::new(StageRow {
            details: details.named(format!("Details of stage {number}")),
            fields,
        }))
    };
    let map = voice.world.known.as_ref().map(|known| {
        let edit = Intent::Go(Address::Map(known.frame.id.clone(), None));
        vec![Part::link("Edit the map", edit), Part::link("Remove the map", Intent::Map(Mapping::Detach))]
    });
    let map = map.unwrap_or_else(|| vec![Part::link("Add a map", Intent::open(Panel::Maps))]);
    if route.is_a_hexcrawl {
        let start = format!("A hexcrawl on {}, from {}.", isolated(&voice.title()), voice.place());
        return parts![Part::para(&start), Part::group(Layout::Links, map)];
    }
    let goal = route.stages.last().map_or("", |stage| &stage.town);
    parts![
        Part::grid(parts![
            app.words_box(Field::Setup(SetupField::From), "From", &route.origin).or("A town, if any"),
            app.words_box(Field::Setup(SetupField::To), "To", goal).or("The destination"),
        ]),
        Part::rows(route.stages.iter().enumerate().map(row).collect()),
        match route.stages.len() < limits::STAGES {
            true => Part::group(
                Layout::Links,
                parts![Part::link("Add a stage", Intent::Prepare(Preparation::AddStage)), map]
            ),
            false => Some(Part::hint(&format!("A route holds at most {} stages.", limits::STAGES))),
        },
    ]
}

/// When and with what it starts.
fn details(app: &App, voice: Voice, new: &NewJourney) -> Vec<Part> {
    let (setup, finished, field) = (&new.setup, new.finished(), Field::Setup);
    let (profile, packed, is_open) =
        (setup.opening.id().profile(), finished.supplies.packed, setup.route.open_ended);
    let rations = app.number_box(
        field(SetupField::Rations),
        "Rations",
        new.rations_given.then_some(packed.into()),
        packed.into(),
    );
    let provision = new.provision().filter(|_| !new.rations_given);
    let usual = provision.map_or_else(
        || "enough".to_owned(),
        |provision| format!("{packed}{}", if provision.is_hopeless { "" } else { ", enough" }),
    );
    let hopeless = "No amount of rations will do: this party is too likely never to arrive. A better guide, a map or an easier route would help.";
    let differences = house::own_differences(&finished.rules, voice.units);
    let supplies = Panel::Supplies(finished.supplies.clone(), false);
    parts![
        Part::card(parts![
            Part::grid(parts![
                season_choice(voice.world),
                directions_choice(profile, setup.directions),
                (profile.uses(Detail::Supplies) && !setup.rules.on(Switch::NoFood))
                    .then(|| rations.or(&usual)),
            ]),
            (profile.uses(Detail::Supplies)
                && setup.rules.on(Switch::Water)
                && finished.supplies.half_gallons > 0)
                .then(|| Part::hint(&format!(
                    "The party carries {} gallons of water, and refills at towns and rivers.",
                    finished.supplies.half_gallons / 2
                ))),
            provision.filter(|provision| provision.is_hopeless).map(|_| Part::line(Phrase::bad(hopeless))),
        ]),
        Part::fold(
            "A calendar, a deadline or a chase",
            parts![super::sheets::campaign(Editing { app, voice, profile })]
        ),
        Part::fold(
            "Already on the road, and other details",
            parts![Part::card(parts![
                app.words_box(field(SetupField::Title), "Name of the journey", &new.name).or(&voice.title()),
                Part::grid(parts![
                    app.count_box(field(SetupField::Day), "Day", setup.day.into()),
                    app.words_box(
                        field(SetupField::Hour),
                        "Hour",
                        &setup.hour.map(clock).unwrap_or_default()
                    )
                    .or(&clock(voice.world.clock)),
                ]),
                with_rule_set!(setup.opening.id(), Set => Set::opening_form(app, setup.opening)),
                (!setup.route.is_a_hexcrawl).then(|| Part::toggle(
                    "Open-ended",
                    "The last stage goes on until you end the journey",
                    is_open,
                    Intent::Prepare(Preparation::OpenEnded(!is_open))
                )),
            ])]
        ),
        Part::group(
            Layout::Links,
            parts![
                Part::link("House rules", Intent::open(Panel::HouseRules)),
                profile.uses(Detail::Supplies).then(|| Part::link("Other supplies", Intent::open(supplies))),
                units_toggle(app),
            ]
        ),
        (!differences.is_empty()).then(|| Part::hint(&format!("House rules: {}.", differences.join("; ")))),
    ]
}
