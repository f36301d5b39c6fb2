character: Henri de Chavagne
guests: all
week 1: My club and carouse
week 2: visit my wife
week 3: Go to my club, carouse
week 4: practice rapier
conspicuous: yes
press: The Musketeers have counted, and have no mule. We have seen one in a red coat, giving orders.
