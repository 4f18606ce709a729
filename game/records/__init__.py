"""Everything kept on disk: records, saves, settings, the book of results and the cardboard clock."""
