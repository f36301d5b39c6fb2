adjust:
  - character: Claude Morel
    cash: 45
    reason: Sold two of the widow Aubert's horses
  - character: Fabien Marchand
    sp: 3
    reason: Mentioned in regimental orders
