//! The list of travel and camp activities, and the names that are made from it.

use super::expanded::{CampActivity, OwnJob, TravelActivity, activities, own_activity};
use super::{ItemId, MemberId};
use serde::{Deserialize, Serialize};

/// Hands the list to another macro. A line names the activity's file, in `rules/expanded/activities`
/// and in `wording/expanded/activities`, and says where it can be done. A task's number keeps its
/// dice apart from every other's. Activities are offered and rolled in this order.
macro_rules! with_activities {
    ($then:ident) => {
        $then! {
            scout, rolls Scout = 4, travel Scout;
            navigate, rolls Navigate = 3, travel Navigate;
            follow_quarry, rolls FollowQuarry = 6, travel FollowQuarry;
            trailblaze, rolls Trailblaze = 8, travel Trailblaze;
            draw_map, rolls DrawMap = 0, travel DrawMap;
            forage, rolls Forage = 1, travel Forage, camp Forage;
            cook, rolls Cook = 12, camp Cook;
            camouflage, rolls Camouflage = 11, camp Camouflage;
            fortify, rolls Fortify = 13, camp Fortify;
            set_traps, rolls SetTraps = 15, camp SetTraps;
            tend_animals, rolls TendAnimals = 17, camp TendAnimals { unfamiliar: bool };
            tend_wounded, rolls DressWounds = 16, camp TendWounded(Vec<MemberId>);
            recuperate, camp Recuperate;
            identify, rolls Identify = 14, camp Identify(ItemId);
            attune, camp Attune(ItemId);
            keep_watch, rolls KeepWatch = 2, travel KeepWatch, camp KeepWatch;
            read_tracks, rolls ReadTracks = 7, travel ReadTracks;
            sneak, rolls Sneak = 5, travel Sneak;
        }
    };
}
pub(crate) use with_activities;

macro_rules! name_them {
    ($(
        $file:ident $(, rolls $task:ident = $number:literal)? $(, travel $job:ident)?
        $(, camp $work:ident $(($($tuple:tt)*))? $({$($named:tt)*})?)?;
    )*) => {
        /// What a roll is for.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Task {
            ForcedMarch = 9,
            Search = 10,
            AnimalRest = 18,
            HitDie = 19,
            Thirst = 20,
            Pathfinding = 21,
            Tracking = 22,
            Stealth = 23,
            Foraging = 24,
            Scene = 100,
            Exposure = 101,
            /// One of the table's own activities.
            Own = 102,
            $($($task = $number,)?)*
        }

        /// What a character can do during a leg.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Activity {
            #[default]
            Nothing,
            /// Not with the party for this leg.
            SitOut,
            $($($job,)?)*
            Own(OwnJob),
        }

        /// What a character can do with an hour in camp, and to whom or what.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        pub enum Work {
            $($($work $(($($tuple)*))? $({$($named)*})?,)?)*
            Own(OwnJob),
        }

        enum WorkPlace {
            $($($work,)?)*
        }

        impl Activity {
            /// Those with a check, in the order in which they are rolled.
            pub const ROLLED: [Self; [$($(Self::$job,)?)*].len()] = [$($(Self::$job,)?)*];

            pub fn rule(self) -> Option<&'static TravelActivity> {
                match self {
                    Self::Nothing | Self::SitOut => None,
                    Self::Own(_) => Some(&own_activity::TRAVEL),
                    $($(Self::$job => Some(&activities::$file::TRAVEL),)?)*
                }
            }
        }

        impl Work {
            /// Each camp activity's rule, in the order of the list.
            pub const RULES: &'static [&'static CampActivity] =
                &[$($((WorkPlace::$work, &activities::$file::CAMP).1,)?)*];

            /// Its place in [`Self::RULES`], or for a table's own, the one after.
            pub fn place(&self) -> usize {
                match self {
                    $($(Self::$work { .. } => WorkPlace::$work as usize,)?)*
                    Self::Own(_) => Self::RULES.len(),
                }
            }

            pub fn rule(&self) -> &'static CampActivity {
                Self::RULES.get(self.place()).copied().unwrap_or(&own_activity::CAMP)
            }
        }
    };
}
with_activities!(name_them);
