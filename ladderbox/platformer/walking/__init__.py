"""The gold box as the hero inside a room: its lanes, where it can go, and routes that it has taken."""
