character: Henri de Chavagne
guests: all
treat guests: yes
week 1: club with Diane and carouse
week 2: practice
week 3: Hunter's with Diane, carouse
week 4: Go to my club, carouse
conspicuous: yes
press: The Musketeers have counted, and have no mule. We have seen one in a red coat, giving orders.
