character: Dunstan Greave
accept: Tamsin Wick
protest field: the Watch House yard
shots: fire in the air, fire
