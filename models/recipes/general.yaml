kind: general
card:
  summary: >-
    A differential for any patient, from an English or Chinese note, vital signs and laboratory
    values. It says what counts for and against each condition, and what to check next.
  intended_use: >-
    To suggest conditions for a clinician to consider, in primary, emergency and hospital care. It
    also gives every other model's answer its triage level, scores and `also_consider`.
  not_for: >-
    Patient care without local validation, self-diagnosis, or ruling anything out. It gives no
    treatment advice.
  training_data: >-
    The conditions, their findings and the frequencies are model-written, and no clinician has
    reviewed them. A few dozen weights were fitted on published vignettes, exam questions, Chinese
    hospital records and NHAMCS emergency visits. The emergency priors of common conditions are
    counted from NHAMCS; every other prior is an estimate.
  terms: >-
    The knowledge has Workup's licence. NHAMCS is US government data, of which only aggregate counts
    are shipped. The cases have their authors' terms.
  limitations: >-
    It assumes one diagnosis, and names it less often in real hospital records than in textbook
    cases. It reads words only: no images or tracings. Its priors are of no particular clinic, so
    give `setting`, or recalibrate it.
  validation: >-
    Not clinically validated. The knowledge is model-written and no clinician has reviewed it.
    Measured on published cases that others wrote.
  examples:
    Breathless after a flight:
      note: >-
        58-year-old woman, suddenly short of breath since this morning, with right-sided chest pain
        that is worse on breathing in. Flew home from Sydney on Sunday. Left calf swollen. No fever.
        BP 104/68, pulse 118, resps 26, sats 90%.
    Diarrhoea and vomiting:
      setting: primary_care
      patient: {age: 27, sex: male}
      note: 3/7 watery diarrhoea and vomiting. Fever on first day. Drinking well.
    With laboratory values:
      patient: {age: 19, sex: female}
      note: Two weeks of thirst, passing a lot of urine and losing weight. Vomiting since last night.
      findings: {glucose: 28 mmol/L, bicarbonate: 11, sodium: 133, chloride: 96, heart_rate: 122}
    突发胸痛:
      note: 男，62岁。突发胸痛2小时，伴大汗、恶心。既往高血压病史10年。
