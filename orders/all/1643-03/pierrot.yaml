character: Pierrot
insult: Armand
press: |
  A captain fired at thirty paces,
  And then went round the usual places
  To tell us how. I've heard it twice.
  The second time was just as nice.
