"""What passes between the player and the game, as plain values: actions, notices and dialogs."""
