character: Marin Daguerre
join club: Frog & Peach
week 1: Apply to the GDMD as a subaltern
week 2: Court Mathilde Orvain with a gift
week 3: practice
week 4: if no company then bawdyhouse otherwise practice
