//! Every sum that is shown adds up, read as a person would read it.

use crate::{Tried, for_journeys};
use wayfare::journey::Audience;
use wayfare::wording::{Line, Units, report, story};

/// The numbers in a text, each with the sign that stands before it.
fn numbers(text: &str) -> Vec<f64> {
    let text = text.replace("− ", "−").replace('−', "-");
    let words = text.split([' ', ':', ',']).map(|word| word.trim_end_matches('.'));
    words.filter_map(|word| word.parse().ok()).collect()
}

fn last_number(text: &str) -> f64 {
    *numbers(text).last().unwrap_or_else(|| panic!("no number in {text}"))
}

/// "d20: 12 + 3 − 5 against DC 10 · …"; none for a roll that is not shown.
fn roll_comes_to(detail: &Line) -> Option<f64> {
    let text = detail.text();
    if let Some(passive) = text.split(" · ").find(|part| part.starts_with("passive ")) {
        return Some(last_number(passive));
    }
    let sum = text.split(" · ").next()?.split(" against ").next()?.split(" (assumed").next()?;
    (sum != "Rolled blind").then(|| numbers(sum).iter().sum())
}

/// What a line of speed says that it comes to, and what its terms do come to.
fn speed_sum(text: &str) -> Option<(f64, f64)> {
    let parts: Vec<&str> = text.split(" · ").flat_map(|part| part.split(", and ")).collect();
    let (said, terms) = match parts[..] {
        [_, only] if only.ends_with(" pace") => return None,
        [first, ..] if first.starts_with("Speed ") => (numbers(first)[0], &parts[1..]),
        [.., last] if last.starts_with("makes ") => (last_number(last), &parts[..parts.len() - 1]),
        _ => return None,
    };
    let apply = |speed: f64, term: &&str| match term.split(' ').next().unwrap() {
        "halved" => speed / 2.0,
        "quartered" => speed / 4.0,
        // What is shown as a whole number may lie just under it.
        "rounded" if speed.fract() < 0.06 && said < speed.floor() => speed.floor() - 1.0,
        "rounded" => (speed + 1e-6).floor(),
        "stopped" => 0.0,
        "never" => speed.max(last_number(term)),
        _ => speed + last_number(term),
    };
    Some((said, terms.iter().fold(0.0, apply)))
}

#[test]
fn every_shown_sum_adds_up_to_its_result() {
    let [rolls, speeds, sneaks] = [(); 3].map(|()| Tried::default());
    for_journeys(300, |journey, _| {
        for audience in [Audience::Dm, Audience::Players] {
            for passage in journey.view(audience).passages(0..u16::MAX) {
                let told = report(&passage, Units::Miles, audience == Audience::Dm);
                for row in &told.rows {
                    rolls.one_more();
                    assert_eq!(roll_comes_to(&row.detail), row.total.map(f64::from), "{}", row.detail.text());
                }
                let lines: Vec<String> = told.changes.iter().map(Line::text).collect();
                for line in &lines {
                    if let Some((said, reckoned)) = speed_sum(line) {
                        speeds.one_more();
                        // Each term is shown to a tenth.
                        assert!((said - reckoned).abs() < 0.151, "{line}");
                    } else if line.starts_with("The party’s Sneak result") {
                        sneaks.one_more();
                        let [result, parts @ .., people] = &numbers(line)[..] else { panic!("{line}") };
                        assert_eq!((parts.iter().sum::<f64>() / people).floor(), *result, "{line}");
                    }
                }
            }
        }
    });
    [rolls, speeds, sneaks].iter().for_each(Tried::assert_enough);
}

#[test]
fn the_closing_totals_are_those_of_the_journal() {
    for_journeys(300, |journey, _| {
        let view = journey.view(Audience::Dm);
        let (days, gauges) =
            (story::days(&view, 0..u16::MAX, Units::Miles), story::closing_gauges(&view, Units::Miles));
        let gauge = |label: &str| {
            gauges
                .iter()
                .find(|gauge| gauge.label.contains(label))
                .map_or(0.0, |gauge| last_number(&gauge.value))
        };
        let reports = || days.iter().flat_map(|day| &day.reports);
        assert_eq!(gauge("roll"), reports().map(|report| report.rows.len()).sum::<usize>() as f64);

        let miles: f64 = days.iter().map(|day| last_number(day.heading.split(" mile").next().unwrap())).sum();
        assert!((gauge("travelled") - miles).abs() <= 0.051 * (days.len() + 1) as f64);

        let found = reports()
            .flat_map(|report| &report.changes)
            .map(Line::text)
            .filter(|line| line.contains(" brings in "));
        assert_eq!(gauge("found"), found.map(|line| last_number(&line)).sum::<f64>());

        let secrets = reports()
            .flat_map(|report| &report.changes)
            .filter(|line| line.0[0].tone == wayfare::wording::Tone::Secret);
        let whereabouts = secrets.map(Line::text).filter(|line| line.starts_with("The party is "));
        let is_lost: Vec<bool> = [false]
            .into_iter()
            .chain(whereabouts.map(|line| line.starts_with("The party is lost")))
            .collect();
        assert_eq!(gauge("lost"), is_lost.windows(2).filter(|pair| pair == &[false, true]).count() as f64);
    });
}
