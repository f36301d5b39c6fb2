character: Raoul Destouches
week 1: toady to Gaston, carouse otherwise carouse
week 2: Toady Kerdrel and carouse otherwise practice
week 3: visit mistress
week 4: Guest of Isaure de Kerdrel and carouse otherwise carouse
press: The Cardinal's Guard has lost a mule. The King's Musketeers are asked to count their officers.
