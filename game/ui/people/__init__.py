"""People on screen: choosing and entering names, the hall of fame, and achievements."""
