"""A seat on screen: its dock, its drawer and its clock."""
