"""The table: a place at the edge for each person, with their dock, their drawer and their language."""
