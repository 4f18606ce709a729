"""The screens of Plutocracy."""
