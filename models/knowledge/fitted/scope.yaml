# Written by `python -m models.recipes.general.scope`.
regressions:
  scope:
    data: Each model's own training cases
    coefficients:
      paper-bn-discr-text screening: 2.365e-08
      paper-bn-gen-text screening: 2.365e-08
      respiratory-bn screening: 2.365e-08
      respiratory-discr screening: 2.365e-08
      respiratory-fused screening: 2.365e-08
      respiratory-gen screening: 2.365e-08
      paper-bn-discr-text: 0.01397
      paper-bn-gen-text: 0.01397
      respiratory-bn: 0.01397
      respiratory-discr: 0.01397
      respiratory-fused: 0.01397
      respiratory-gen: 0.01397
      acute-care-bn: 0.01763
      acute-care-gman: 0.01763
      paper-gman: 0.001874
      primary-care-zh: 0.001874
