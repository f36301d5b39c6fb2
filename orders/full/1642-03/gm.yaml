articles:
  - headline: The army gathers for Roussillon
    text: Officers who wish to be shot at in a warmer climate should apply to the Minister.
monthly:
  - character: Zacharie
    name: A share in a printing press
    cash: 8
