"""The career: authored challenges, their goals, and which of them are open. No pygame."""
