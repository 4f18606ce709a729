"""What every screen is made of: geometry, sheets, focus and widgets."""
