character: Bastien
week 3: practice
week 4: toady Honorine with mistress and carouse
signed: A Friend to Economy
press: A minister with no portfolio has both hands free. We wonder what she does with them.
