[M2] (sparselife)
#R B3/S23:K12*,9
#N glider
#O Richard K. Guy
#C Five cells that travel one cell diagonally every 4 generations.
$$$$$..*$...*$.***$
4 0 1 0 0
