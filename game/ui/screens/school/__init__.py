"""The school: a coach beside the first challenges of the career."""
