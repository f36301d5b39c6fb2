character: Bastien
second for: Pierrot
