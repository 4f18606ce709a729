"""How things sound. Everything is synthesised, so there are no sound files."""
