//! The address of a copy of the browser game. Adding a maze's code to it makes a link to that maze.

use std::{fmt, str::FromStr};

/// The longest address that is accepted, in bytes.
const LONGEST: usize = 400;

/// A web address with no `#` part.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(try_from = "String")]
pub struct Site(String);

/// The error for text that is not a usable web address.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "a site's address begins with https:// or http://, has no spaces, and is at most {LONGEST} bytes long"
)]
#[non_exhaustive]
pub struct BadSite;

impl Site {
    /// The link that opens a maze's code, or a challenge, on this site.
    pub fn link(&self, code: impl fmt::Display) -> String {
        format!("{}#{code}", self.0)
    }
}

impl fmt::Display for Site {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&self.0)
    }
}

/// Anything from a `#` on is left out, so a link to a maze gives its site.
impl FromStr for Site {
    type Err = BadSite;

    fn from_str(text: &str) -> Result<Self, BadSite> {
        let address = text.trim().split('#').next().unwrap_or_default();
        let (scheme, rest) = address.split_once("://").ok_or(BadSite)?;
        let is_web = ["http", "https"].iter().any(|web| scheme.eq_ignore_ascii_case(web));
        let is_plain = !rest.contains(|letter: char| letter.is_whitespace() || letter.is_control());
        let has_host = rest.starts_with(|first: char| first.is_alphanumeric() || first == '[');
        let is_good = is_web && is_plain && has_host && address.len() <= LONGEST;
        is_good.then(|| Self(address.into())).ok_or(BadSite)
    }
}

impl TryFrom<String> for Site {
    type Error = BadSite;

    fn try_from(text: String) -> Result<Self, BadSite> {
        text.parse()
    }
}
