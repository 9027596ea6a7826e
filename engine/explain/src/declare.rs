//! The one form in which Sudoku and Straights both list their sentences.

/// Declares the enum `Reason` from lines of `"code" Variant { fact: Kind, … }`.
///
/// The caller has in scope its `Fact` type and a module `kind`. That holds a module for each `Kind`, with the type
/// `Content` and a function `fact` that makes a `Fact` of it.
#[doc(hidden)]
#[macro_export]
macro_rules! reasons {
    ($($(#[$doc:meta])* $code:literal $name:ident { $($fact:ident: $kind:ident),* })*) => {
        /// One sentence, without its words.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum Reason {
            $($(#[$doc])* $name { $($fact: kind::$kind::Content),* },)*
        }

        impl Reason {
            /// Each code with the names of its facts, by which a test finds any that lacks its words.
            #[doc(hidden)]
            pub const SHAPES: &[(&str, &[&str])] = &[$(($code, &[$(stringify!($fact)),*])),*];

            pub const fn code(&self) -> &'static str {
                match self {
                    $(Self::$name { .. } => $code,)*
                }
            }

            /// What fills the sentence's gaps, by name.
            pub fn facts(&self) -> Vec<(&'static str, Fact)> {
                match self.clone() {
                    $(Self::$name { $($fact),* } => vec![$((stringify!($fact), kind::$kind::fact($fact))),*],)*
                }
            }
        }
    };
}
