//! A maze's code as people pass it on: in a link, among other words, or in a list. It may be part
//! of a challenge, which adds a recorded run to race.

use std::str::FromStr;

use super::{Challenge, ChallengeError, Code, CodeError, symbols::HYPHENS};
use crate::maze::Maze;

/// A code, with the run that came with it if it was a challenge.
#[derive(Clone, Debug, PartialEq)]
pub struct Shared {
    pub code: Code,
    pub challenge: Option<Challenge>,
    /// Whether the text went on to the codes of other mazes, which the reader should be told.
    pub is_first_of_several: bool,
}

impl Shared {
    /// Rebuilds the maze, and checks that the challenge's run wins it.
    pub fn build(&self) -> Result<Maze, ChallengeError> {
        let maze = self.code.build().map_err(CodeError::from)?;
        if let Some(challenge) = &self.challenge {
            challenge.check(&maze)?;
        }
        Ok(maze)
    }

    fn parse_one(text: &str) -> Result<Self, ChallengeError> {
        let challenge = Challenge::if_meant(text).transpose()?;
        let code = match &challenge {
            Some(challenge) => challenge.code().clone(),
            None => text.parse()?,
        };
        Ok(Self { code, challenge, is_first_of_several: false })
    }
}

impl FromStr for Shared {
    type Err = ChallengeError;

    fn from_str(text: &str) -> Result<Self, ChallengeError> {
        let mut meant =
            words(text).into_iter().filter_map(|word| Some((Code::if_meant(&word)?, word)));
        if let Some((first, first_word)) = meant.next()
            && meant.any(|(other, _)| other.is_ok() && other != first)
        {
            // A mistake in the first code is an error. Going on to the second would open another
            // maze.
            return Ok(Self { is_first_of_several: true, ..Self::parse_one(&first_word)? });
        }
        Self::parse_one(text)
    }
}

/// The words of `text`. A long code may be broken after a hyphen, and is then still one word.
fn words(text: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    for word in text.split(|letter: char| letter.is_whitespace() || ",;，；、".contains(letter))
    {
        match words.last_mut() {
            Some(last) if last.ends_with(|letter| HYPHENS.contains(letter)) => last.push_str(word),
            _ => words.push(word.to_owned()),
        }
    }
    words
}
