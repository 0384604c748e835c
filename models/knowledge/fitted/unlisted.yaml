# Written by `python -m models.recipes.general.fit`.
regressions:
  unlisted:
    data: 1740 training cases of general-en, general-zh and emergency-en
    coefficients:
      intercept: -1.806
      brevity: -0.6921
      leader: -0.6791
      support: -0.03571
