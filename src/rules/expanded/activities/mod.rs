//! A file for each activity in the list in `rules/activities.rs`.

macro_rules! files {
    ($($file:ident $(, $word:ident $name:ident $(= $number:literal)? $(($($t:tt)*))? $({$($n:tt)*})?)*;)*) => {
        $(pub(in crate::rules) mod $file;)*
    };
}
crate::rules::with_activities!(files);
