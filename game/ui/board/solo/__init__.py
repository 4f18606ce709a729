"""What Passengers Solo adds to the board: the queues, the cabin and the pile."""
