"""`play`: the menu, and the prompt loop."""
