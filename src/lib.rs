//! Overland travel for fifth-edition tabletop games.
