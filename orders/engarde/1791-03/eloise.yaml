character: Éloïse de Saint-Aubin
weeks: salon, salon, practice, salon
conspicuous: yes
pay: 60 to Honorine Vasseur
insult: Gaspard d'Orsay
press: |
  **To a Captain of the Guard**

  He has a horse, he has a hat,
  He has a tailor, unpaid.
  I looked for something more than that,
  But nothing more was made.
