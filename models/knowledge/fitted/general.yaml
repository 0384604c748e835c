# Written by `python -m models.recipes.general.fit`.
regressions:
  general:
    data: 1740 training cases of general-en, general-zh and emergency-en
    coefficients:
      absent_history: 1.196
      absent_sign: 0.3918
      absent_symptom: 0.1324
      absent_test: 0.0
      against: 0.5226
      age: 0.6817
      borrowed: 1.398
      counted: 0.3859
      course: 0.7998
      expected_counted: 0.3454
      expected_history: 0.9247
      expected_sign: 0.5069
      expected_symptom: 0.6213
      expected_test: 0.09828
      family: 0.7795
      history: 0.5063
      leading: 0.1469
      linked: 0.4952
      meaning: 1.372
      meaning_past: 0.619
      named_family: 0.6808
      named_partly: 0.6055
      named_past: 0.448
      named_present: 1.011
      overlap: 0.6636
      overlap_past: 0.1597
      past: 0.5011
      prior: 0.01006
      prior_if_brief: 0.8781
      prior_if_common: 0.1156
      prior_if_rare: 0.1079
      prior_of_setting: 0.3873
      sex: 0.829
      sign: 0.5515
      specific: 0.08581
      subtype: 0.3462
      symptom: 0.5651
      test: 0.3783
      typical_history: 0.818
      typical_past: 0.6264
      typical_sign: 1.27
      typical_symptom: 1.755
      typical_test: 1.802
      visits: 0.8141
      sharpening: 0.269
