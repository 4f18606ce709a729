"""Shows and last screens in the round: a centrepiece with no way up, and the words at each person’s edge."""
