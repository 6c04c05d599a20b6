//! Plays the case files of `tests/cases/`, or of the folder that `CASES` names. See `docs/cases.md`.

mod case_runner;

use case_runner::{run_file, run_folder};
use std::path::{Path, PathBuf};
use wayfare::rules::{Feature, RuleSetId};

#[test]
fn every_case_holds() {
    let usual = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases");
    match run_folder(&std::env::var_os("CASES").map_or(usual, PathBuf::from)) {
        Ok(count) => println!("{count} cases hold"),
        Err(failures) => panic!("\n{failures}"),
    }
}

#[test]
fn each_switch_and_each_feature_has_a_case_file() {
    let switches = RuleSetId::ALL
        .iter()
        .flat_map(|set| set.profile().switches)
        .map(|switch| format!("switch{switch:?}"));
    let folder = std::fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases")).unwrap();
    let files: Vec<_> =
        folder.flatten().map(|file| file.file_name().to_string_lossy().replace('-', "")).collect();
    for name in switches.chain(Feature::ALL.map(|feature| format!("feature{feature:?}"))) {
        assert!(files.contains(&format!("{}.toml", name.to_lowercase())), "{name}");
    }
}

fn one_case(body: &str) -> Result<usize, String> {
    run_file(&format!("[[case]]\nname = 'A guard'\n{body}"))
}

#[track_caller]
fn assert_fails(body: &str, reason: &str) {
    let failure = one_case(body).expect_err(body);
    assert!(failure.contains(reason), "{failure}");
}

#[test]
fn a_folder_without_cases_fails() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("no-cases");
    std::fs::create_dir_all(&folder).unwrap();
    assert!(run_folder(&folder).unwrap_err().contains("no case files"));
    assert!(run_folder(&folder.join("missing")).is_err());
    assert!(run_file("# Only a remark").unwrap_err().contains("no cases"));
}

#[test]
fn a_case_holds_only_with_the_right_value() {
    assert_eq!(one_case("steps = [{ do = 'leg', expect = { miles = 12 } }]"), Ok(1));
    assert_fails("steps = [{ do = 'leg', expect = { miles = 13 } }]", "miles is 12");
    assert_fails("steps = [{ do = 'leg', refused = 'Crowded' }]", "was accepted");
    assert_fails("steps = [{ do = 'sleep', refused = 'Crowded' }]", "NotNow");
}

#[test]
fn an_unknown_field_fails_at_any_depth() {
    let steps = "steps = [{ expect = { miles = 0 } }]";
    assert!(run_file("colour = 1").unwrap_err().contains("unknown field"));
    for body in [
        format!("colour = 1\n{steps}"),
        format!("setup.colour = 1\n{steps}"),
        format!("setup.sheets.Ada.colour = 1\n{steps}"),
        format!("setup.route = [{{ colour = 1 }}]\n{steps}"),
        "steps = [{ do = 'leg', colour = 1, expect = { miles = 12 } }]".to_owned(),
        "steps = [{ do = 'leg', expect = { colour = 1 } }]".to_owned(),
        "steps = [{ do = 'leg', expect.exhaustion.colour = 1 }]".to_owned(),
        "steps = [{ do = 'leg', jobs = ['Ada Scout 9 colour 1'], expect.miles = 12 }]".to_owned(),
    ] {
        assert_fails(&body, "unknown field `colour`");
    }
}

#[test]
fn a_case_that_expects_nothing_fails() {
    assert_fails("steps = [{ do = 'leg' }]", "expects nothing");
    assert_fails("steps = [{ do = 'leg', expect = {} }]", "expects nothing");
    assert_fails("steps = [{ do = 'leg', expect.exhaustion = {} }]", "expects nothing");
    assert_fails("for = ['x']\nrows = []\nsteps = [{ expect.miles = 0 }]", "no rows");
}

#[test]
fn a_die_that_is_never_rolled_fails() {
    assert_fails("steps = [{ do = 'leg', dice = ['Ada Cook 9'], expect.miles = 12 }]", "never rolled");
}
