"""The career’s map."""
