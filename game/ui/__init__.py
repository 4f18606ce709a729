"""The loop, screens, widgets, layouts and animation."""
