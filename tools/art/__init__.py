"""Builds the game's lit art as models, and renders it into `sprites/rendered` with Blender."""
