kind: gman
network: acute-care.yaml
language: en
prepare: models.recipes.acute_care.prepare:prose_data
train: train.jsonl
dev: dev.jsonl
test:
  Outside cases, which are the test cases of general-en with a listed diagnosis: outside.jsonl
  Exam cases from AgentClinic: exams.jsonl
  Held-out prose cases, model-written: held-out.jsonl
  Synthetic test records of acute-care-en, written out in part from the same phrase book: written.jsonl
settings: {epochs: 4, patience: 2, word_dropout: 0.35}
card:
  summary: >-
    A differential of 49 acute conditions from English EMR sections or a note, with age and sex.
    It weighs signs and test results as well as symptoms, and highlights the words it attended to.
  intended_use: >-
    To try out decision support on English text. It suggests conditions for a clinician to
    consider. It is GMAN (Yuan et al., IJCAI 2020) beside a logistic regression on words and
    findings, and not the published model.
  not_for: >-
    Patient care without local validation, triage, or ruling anything out. It always picks among
    its 49 conditions, which leave out appendicitis, stroke, sepsis, aortic dissection, urinary
    infection and most others.
  training_data: >-
    Model-written text only. 1,988 synthetic patients from DDXPlus (Fansi Tchango et al. 2022), and
    9,800 drawn from a model-written table of how each condition usually presents, were
    written out as incomplete sections from a model-written phrase book, and joined by 686
    model-written prose cases. Those count twice, so the 12,474 cases make 13,160 training rows.
    No real patients or notes.
  terms: DDXPlus is licensed under CC BY.
  limitations: >-
    It has seen no real note, and was calibrated on 106 model-written cases that are more typical
    than real ones. The conditions are about equally common in its training data, unlike in any
    clinic: recalibrate the priors.
  validation: >-
    Not clinically validated. Of 24 outside cases with a listed diagnosis, it ranked that first in
    14 and among the first three in 21. Its figures on synthetic and model-written cases flatter it.
  examples:
    Breathless after a flight:
      patient: {age: 41, sex: female}
      sections:
        chief_complaint: Shortness of breath since this morning
        present_illness: >-
          Sudden breathlessness with sharp right-sided chest pain that is worse on inspiration.
          Returned from a long-haul flight two days ago. No fever or cough.
        past_history: Takes an oral contraceptive. Never smoked.
        physical_exam: Pulse 116/min, oxygen saturation 91%. The left calf is swollen and tender.
    A child who barks:
      patient: {age: 2, sex: male}
      sections:
        chief_complaint: Cough and noisy breathing
        present_illness: Runny nose for two days, then a barking cough last night. No drooling.
        physical_exam: Temperature 38.1 C. Hoarse cry, with stridor when upset.
