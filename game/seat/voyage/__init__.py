"""A seat on the map that Plutocracy and Passengers Solo share: the flight planner and the sketch."""
