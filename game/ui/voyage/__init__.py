"""The map, the time track and the flight planner, for Plutocracy and Passengers Solo."""
