"""Text, buttons, cards and the HUDs that are laid over a level."""
