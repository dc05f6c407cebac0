[M2] (sparselife)
#R B3/S2-i34q
#N block
#C Four cells that never change.
$$$$$$$**$
**$
4 0 1 0 2
