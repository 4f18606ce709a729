"""Keys, pads, touch and the timer box, turned into intents."""
