character: Pierrot
second for: Bastien
