"""The board that Plutocracy and Passengers Solo share: the map, the ships and the time track."""
