"""Reading what each week is to be spent on."""
