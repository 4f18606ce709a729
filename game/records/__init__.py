"""Everything kept on disk: records, saves, settings, scores, people and the cardboard clock."""
