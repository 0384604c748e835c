# Written by `python -m models.recipes.triage.risk`.
regressions:
  risk_critical_illness:
    data: 'emergency-en/train (NHAMCS): every critical visit, and a weighted sample of the rest'
    coefficients:
      '1': -5.193
      (age - 40) / 10: 0.2406
      age < 0.25: 2.056
      male: 0.157
      fast_pulse: 0.391
      age >= 12 and heart_rate > 120: 0.4214
      age >= 12 and heart_rate < 50: 0.9791
      fast_breathing: 0.5632
      age >= 12 and respiratory_rate > 18: 0.07765
      age >= 12 and respiratory_rate > 28: 0.5148
      age >= 12 and systolic_bp < 110: 0.3933
      age >= 12 and systolic_bp < 95: 0.3091
      hypotension: 0.6049
      systolic_bp >= 200: 0.1403
      oxygen_saturation < 95: 0.4793
      oxygen_saturation < 90: 0.2338
      temperature < 36.1: 0.623
      true_fever: 0.5635
      cardiac_arrest: 3.476
      altered_mind or drowsiness: 0.9046
      stroke or stroke_signs: 0.9479
      seizure: 0.6161
      syncope: 0.455
      dyspnea: 0.854
      pneumonia or covid_19: 0.4801
      vomiting: 0.4354
      fatigue or weakness: 0.5063
      hematemesis or melena or blood_in_stool: 0.5466
      overdose or toxic_ingestion: 0.9652
      gunshot_wound or stab_wound: 1.611
      history(diabetes): 0.463
      history(type_1_diabetes): 0.617
      history(heart_failure): 0.3778
      history(coronary_disease): 0.3832
      history(stroke): 0.5994
      history(tumor) or history(active_cancer): 0.5563
      history(chronic_kidney_disease) or history(kidney_failure): 0.4729
      history(heavy_drinking): 0.5721
      laceration: -1.091
      joint_pain or arm_pain or leg_pain: -0.7543
      back_pain: -0.4229
      headache: -0.4369
      cough or sore_throat or runny_nose or nasal_congestion: -0.5086
      ear_pain or tooth_pain or rash: -0.8426
      anxiety or low_mood: -0.9401
