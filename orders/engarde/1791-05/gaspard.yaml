character: Gaspard d'Orsay
new character: Victoire d'Orsay
pronouns: she
to the gm: His sister. She has read the poem.
