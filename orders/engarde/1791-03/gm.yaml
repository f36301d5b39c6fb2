causes:
  - for: Armand de Valcourt
    against: Bertrand Lefèvre
    why: wife
  - for: Fabien Marchand
    against: Gaspard d'Orsay
    why: regiment
notice: The Lieutenant of Police reminds the public that duelling is forbidden, and that he does not rise before nine.
