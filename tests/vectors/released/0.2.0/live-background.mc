[M2] (sparselife)
#R B0123478/S01234678
#N block
#C Four cells that never change.
$$$$$$$**$
**$
4 0 1 0 2
