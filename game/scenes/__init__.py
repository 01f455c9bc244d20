"""The screens and overlays, which turn intents into moves."""
