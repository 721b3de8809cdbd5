"""Input and forms, with no window: actions, key bindings, the gamepad, dialogs and notices."""
