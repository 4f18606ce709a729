"""The window and everything in it. docs/architecture.md says which folder may import which."""
