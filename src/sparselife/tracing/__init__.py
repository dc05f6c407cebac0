"""`trace`: the five stages of the tally, as data and as figures."""
