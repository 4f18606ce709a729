"""Everything kept on disk: records, saves, settings and scores."""
