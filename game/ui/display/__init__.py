"""The window, the graphics card and the pace of frames."""
