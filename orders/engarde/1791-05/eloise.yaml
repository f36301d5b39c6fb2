character: Éloïse de Saint-Aubin
weeks: rest, rest, salon, salon
refuse: Léonie Carrel
press: |
  I am asked on all sides for an epitaph. I have written *quite* enough.
