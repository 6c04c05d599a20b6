//! Imported characters join a party, or bring a member up to date.

use std::sync::Arc;
use wayfare::formats::characters::{existing, merge, read};
use wayfare::rules::{Boon, Edit, HitDice, Kind, MemberId, Ride, RuleSetId, Setup, Skill};

const HEADER: &str = "Name,Class,HP,Survival,Proficient,Features\n";

fn party(text: &str) -> Setup {
    let mut setup = Setup::new(RuleSetId::Expanded);
    merge_into(&mut setup, &read(text).unwrap());
    setup
}

#[test]
fn a_level_up_keeps_the_journeys_state_and_refreshes_features() {
    let mut setup = party(&format!("{HEADER}Ada Vale,Ranger 4,20/30,4,Survival,Natural Explorer (Forest)"));
    let ada = &mut setup.party[0];
    (ada.exhaustion, ada.spent, ada.ride) = (2, HitDice::of(1, 10), Ride::Carried);
    let sheet = Arc::make_mut(&mut ada.sheet);
    (sheet.gives_bare_die, sheet.kind) = (true, Kind::Companion);
    sheet.set_modifier(Skill::Stealth, Some(5));

    let again = format!(
        "{HEADER}adavale,Ranger 6,44,5,Survival,\"Natural Explorer (Forest, Swamp)\"\nBo,Bard 1,,,,Trance"
    );
    let again = read(&again).unwrap();
    let world = setup.world();
    assert_eq!((existing(&world, &again[0]), existing(&world, &again[1])), (Some(MemberId(0)), None));
    let edits = merge(&world, &again);
    merge_into(&mut setup, &again);

    let (ada, bo) = (&setup.party[0], &setup.party[1]);
    assert_eq!((ada.exhaustion, ada.damage, ada.spent, ada.ride), (2, 10, HitDice::of(1, 10), Ride::Carried));
    assert_eq!((ada.sheet.level(), ada.sheet.max_hit_points, ada.sheet.kind), (6, Some(44), Kind::Companion));
    assert_eq!([Skill::Survival, Skill::Stealth].map(|skill| ada.sheet.entered(skill)), [Some(5); 2]);
    assert!(ada.sheet.gives_bare_die);
    let [forest, swamp, trance] = setup.effects.clone().try_into().unwrap();
    assert!([&forest, &swamp].iter().all(|effect| effect.boons.contains(&Boon::Proficiency)));
    let (member, effect) = (Edit::Member, Edit::Effect);
    assert_eq!(edits, [member(ada.clone()), effect(swamp), member(bo.clone()), effect(trance)]);
    assert_eq!(merge(&setup.world(), &again), []);
}

#[test]
fn a_passive_score_that_is_not_given_follows_perception() {
    let mut setup = party("Name,Perception,Passive\nAda,3,18");
    merge_into(&mut setup, &read("Name,Perception\nAda,4").unwrap());
    assert_eq!(setup.party[0].sheet.passive(), 19);
}

#[test]
fn one_who_left_comes_back() {
    let mut setup = party("Ada");
    setup.party[0].left = true;
    merge_into(&mut setup, &read("Ada").unwrap());
    assert!(matches!(&setup.party[..], [ada] if !ada.left));
}

fn merge_into(setup: &mut Setup, imported: &[wayfare::formats::characters::Imported]) {
    for edit in wayfare::formats::characters::merge(&setup.world(), imported) {
        setup.edit(edit).unwrap();
    }
}
