"""Pages as HTML. htpy escapes every text, so names stay text."""
