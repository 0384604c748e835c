kind: bn
network: acute-care.yaml
prepare: models.recipes.acute_care.prepare:network_data
train: train.jsonl
test:
  Outside cases, which are the test cases of general-en with a listed diagnosis: outside.jsonl
  Exam cases from AgentClinic: exams.jsonl
  Synthetic test records of acute-care-en, with every finding given: complete.jsonl
  Held-out prose cases, model-written: held-out.jsonl
settings: {read_text: true, smoothing: 0.05, leak: 0.04, damping: 0.1}
card:
  summary: >-
    A differential of 49 acute conditions from age, sex and 223 findings, given in a table or read
    from an English note. It says what counts for and against each, and what to ask next.
  intended_use: >-
    To try out decision support, and as a starting point for a site's own network. It suggests
    conditions for a clinician to consider.
  not_for: >-
    Patient care without local validation, triage, or ruling anything out. It always picks among
    its 49 conditions, which leave out appendicitis, stroke, sepsis, aortic dissection, urinary
    infection and most others.
  training_data: >-
    1,988 synthetic patients from DDXPlus (Fansi Tchango et al. 2022), and 2,147 drawn from a
    model-written table of how each condition usually presents. No real patients.
  terms: DDXPlus is licensed under CC BY.
  limitations: >-
    Findings are taken as independent given the condition, and the posteriors are tempered to make
    up for it. The priors are those of the training mix, not of any clinic: recalibrate them. It
    knows no test results and few signs, and does not tell left from right.
  validation: >-
    Not clinically validated. Of 24 outside cases with a listed diagnosis, it ranked that first in
    12 and among the first three in 19. Its figures on synthetic and model-written cases flatter it.
  examples:
    Chest pain on the stairs:
      patient: {age: 64, sex: male}
      note: >-
        Heavy chest pain that spreads to the left arm when he climbs stairs, and eases with rest.
        No fever or cough. History of hypertension and diabetes.
    In the patient's words:
      note: >-
        I'm 29 and I got back from a long flight on Sunday. Since this morning I can't catch my
        breath, it hurts to breathe in, and my left calf is swollen. I take the pill.
    Findings only:
      patient: {age: 34, sex: female}
      findings: {ptosis: true, double_vision: true, fever: false}
