"""The settings, the controls and the devices."""
