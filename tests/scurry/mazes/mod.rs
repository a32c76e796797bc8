//! Generating, solving and measuring mazes.
