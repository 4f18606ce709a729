"""Playing on the map that Plutocracy and Passengers Solo share."""
