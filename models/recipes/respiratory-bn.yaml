kind: bn
network: respiratory.yaml
train: respiratory-en/train.csv
test: respiratory-en/test.csv
card:
  summary: >-
    A Bayesian network for pneumonia and upper respiratory tract infection, from the season and
    three symptoms. It reads no text: it is the baseline for the models that do.
  intended_use: >-
    Trying Workup, testing an integration, and comparing with the paper that it follows
    (Rabaey et al., arXiv 2403.09481).
  not_for: >-
    Decisions about patients. It knows only pneumonia and upper respiratory tract infection, so a
    low probability of both says nothing about any other cause.
  training_data: >-
    4,000 simulated primary care encounters from github.com/prabaey/bn-text, sampled from a network
    that a general practitioner drew up. 34 of them have pneumonia.
    It is trained without the notes and the fever and pain columns.
  terms: The data's authors state none.
  limitations: >-
    Without fever and chest pain it can hardly tell pneumonia from a cold.
    The test split has 14 cases of pneumonia, so its average precision is uncertain by about 0.2.
  validation: Not clinically validated. Measured only on simulated encounters.
  examples:
    Cough and dyspnea in winter:
      findings: {season: cold, cough: "yes", dysp: "yes"}
    A common cold:
      findings: {season: cold, cough: "yes", nasal: "yes", dysp: "no"}
