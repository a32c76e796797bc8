//! The small, checked values that the rest of `maze` is described in.

mod names;
mod numbers;
mod setting;

pub use self::{
    names::UnknownName,
    numbers::{
        BadValue, Bounded, CatCount, CrateCount, CrumbCount, FlapCount, FloorCount, HoleCount,
        KeyCount, Level, Percent, Position, Size, SwitchCount,
    },
    setting::Setting,
};
pub(crate) use self::{names::named_enum, numbers::Levels};
