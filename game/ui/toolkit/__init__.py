"""What every screen is made of: panels, layout, widgets, viewers, focus, the timeline and the camera."""
