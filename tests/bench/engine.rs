//! Measures the planner and the saves: `cargo bench --profile worker --no-default-features`.
//!
//! With `-- dump MEMBERS DAYS FILE [middle-earth]` it writes the storage of a long journey instead.

mod quality;
#[path = "../support/setups.rs"]
mod setups;

use setups::{Lots, long_journey};
use std::hint::black_box;
use std::time::{Duration, Instant};
use wayfare::formats::parcel::Holds;
use wayfare::formats::save::Save;
use wayfare::formats::shelf::{self, MemoryShelf, PREFIX};
use wayfare::journey::{Audience, Journey};
use wayfare::planner::{self, Forecast, Goal, Orders, Planner, Stops, travel_on};
use wayfare::rules::{Aim, Distance, Game, RuleSetId, Setup, Stage, TerrainId};
use wayfare::wording::samples::sample;

const ID: &str = "00000000000000b1";

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["dump", members, days, file] => dump(RuleSetId::Expanded, members, days, file),
        ["dump", members, days, file, "middle-earth"] => dump(RuleSetId::MiddleEarth, members, days, file),
        ["speed"] => speed(),
        ["quality"] => quality::report(),
        [] => {
            quality::report();
            speed();
        }
        _ => {
            eprintln!("Arguments: none, `quality`, `speed`, or `dump MEMBERS DAYS FILE [middle-earth]`");
            std::process::exit(2);
        }
    }
}

fn party_of(rule_set: RuleSetId, members: u8) -> Setup {
    Lots::new(1).plain_setup(rule_set, members)
}

fn stored(journey: Journey) -> MemoryShelf {
    let shelf = MemoryShelf::default();
    Save::new(ID.to_owned(), "The long road".to_owned(), Holds::Journey, journey).write(&shelf, 1).unwrap();
    shelf
}

fn dump(rule_set: RuleSetId, members: &str, days: &str, file: &str) {
    let mut setup = party_of(rule_set, members.parse().expect("a number of members"));
    setup.supplies.packed = wayfare::rules::limits::STOCK;
    let journey = long_journey(setup, days.parse().expect("a number of days"));
    assert!(journey.state().world.party.iter().all(|member| member.travels()), "somebody died");
    let (steps, text) = (journey.cursor(), shelf::dump(&[&stored(journey)], PREFIX));
    std::fs::write(file, &text).expect("a file that can be written");
    println!("{file}: save {ID}, {steps} steps, {} characters", text.len());
}

/// The best of several batches, since other work on the machine can only slow one down.
fn time<T>(mut work: impl FnMut() -> T) -> Duration {
    let batch = |_| {
        let (start, mut runs) = (Instant::now(), 0);
        while start.elapsed() < Duration::from_millis(40) {
            black_box(work());
            runs += 1;
        }
        start.elapsed() / runs
    };
    (0..15).map(batch).min().unwrap()
}

fn speed() {
    let setups = [
        ("Expanded, the sample", sample(RuleSetId::Expanded)),
        ("Expanded, a random five", party_of(RuleSetId::Expanded, 5)),
        ("Middle-earth, a random five", party_of(RuleSetId::MiddleEarth, 5)),
    ];
    for (name, setup) in setups {
        let mut days = 0;
        // Each starts afresh, so that working out the first suggestions is paid for.
        let took = time(|| {
            let mut forecast = Forecast::new(setup.begin().unwrap(), None, None, 1);
            (0..1000).for_each(|_| forecast.refine());
            days = forecast.outlooks.iter().map(|outlook| outlook.days_played).sum();
        });
        println!("Forecast, {name}: {:.0} days a second", days as f64 / took.as_secs_f64());
    }

    let mut setup = party_of(RuleSetId::Expanded, 5);
    setup.route.stages = vec![Stage::new(Distance::miles(5000), TerrainId::DENSE_FOREST)];
    let start = Journey::begin(setup, 1).unwrap();
    let state = start.state();
    let Game::Expanded(rules) = &state.game else { unreachable!() };
    let plan = planner::expanded::leg(state, rules, &mut Planner::default());
    println!("suggest_leg: {:.1?}", time(|| planner::expanded::suggest_leg(state, rules, &plan, Aim::Fast)));
    println!("leg_odds: {:.1?}", time(|| planner::expanded::leg_odds(state, rules, &plan, &[])));
    let month =
        || travel_on(&mut start.clone(), Audience::Dm, Orders::default(), Goal::Days(30), Stops::default());
    println!("Travelling on for 30 days: {:.1?}", time(month));

    for rule_set in RuleSetId::ALL {
        let year = stored(long_journey(party_of(rule_set, 5), 365));
        let (took, size) = (time(|| Save::load(&year, ID).unwrap()), shelf::dump(&[&year], PREFIX).len());
        println!("Loading 365 days, {rule_set:?}: {took:.1?}; {} characters a day", size / 365);
    }
}
