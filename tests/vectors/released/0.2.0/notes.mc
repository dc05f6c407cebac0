[M2] (sparselife)
#R B3/S23
#G 12
#N Café ☕
#O Zoë
#C One line
#C
#C Another
$$$$$$...*$....*$
..***$
4 0 1 0 2
5 0 0 0 3
6 0 0 0 4
7 0 0 5 0
8 6 0 0 0
