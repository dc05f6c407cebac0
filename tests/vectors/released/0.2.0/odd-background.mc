[M2] (sparselife)
#R B3/S23
#N block
#C Four cells that never change.
#C sparselife background=live
$$$$$$$**$
**$
4 0 1 0 2
