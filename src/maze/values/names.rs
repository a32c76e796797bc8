//! Enums whose variants have names on the command line and in files.

/// A name that is not one of the allowed ones.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown name \"{given}\": use one of {}", allowed.join(", "))]
pub struct UnknownName {
    pub(crate) given: String,
    pub(crate) allowed: Vec<&'static str>,
}

/// Declares an enum with `ALL`, `name`, `Display`, `FromStr` and serde support, from one list.
///
/// Maze codes store a variant by its place in the list, so new variants go at the end.
macro_rules! named_enum {
    (
        $(#[$meta:meta])*
        $visibility:vis enum $type:ident { $($(#[$variant_meta:meta])* $variant:ident = $name:literal,)+ }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
        #[non_exhaustive]
        $visibility enum $type {
            $($(#[$variant_meta])* #[serde(rename = $name)] $variant,)+
        }

        impl $type {
            /// Every variant.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// The name used on the command line and in files.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)+
                }
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.pad(self.name())
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::maze::UnknownName;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let variants = Self::ALL.iter().copied();
                variants.clone().find(|variant| variant.name().eq_ignore_ascii_case(text)).ok_or_else(|| {
                    $crate::maze::UnknownName { given: text.to_owned(), allowed: variants.map(Self::name).collect() }
                })
            }
        }
    };
}
pub(crate) use named_enum;
