character: Pierrot
press: I did not flinch. I had dropped something.
