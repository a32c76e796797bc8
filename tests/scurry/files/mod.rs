//! Reading and writing mazes, and the file commands.
