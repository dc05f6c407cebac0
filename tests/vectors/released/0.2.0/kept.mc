[M2] (sparselife)
#R B36/S23:T40,30
#G 4
#N Homework
#O Richard K. Guy
#C Five cells that travel one cell diagonally every 4 generations.
$$$$$$$.*$
..*$***$
.......*$
4 2 0 0 0
4 0 0 1 0
4 0 0 3 0
5 6 5 0 4
