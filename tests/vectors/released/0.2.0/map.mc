[M2] (sparselife)
#R MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgABWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA
#N block
#C Four cells that never change.
$$$$$$$**$
**$
4 0 1 0 2
