//! The panel's page of options, and the list in which keys are looked up and rebound.

pub mod key_list;
pub mod page;
