"""What a pattern is, and what its ash is made of."""
