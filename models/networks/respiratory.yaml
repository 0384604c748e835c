# The network of Rabaey et al. (arXiv 2403.09481). Fever and pain have no column: only notes
# speak of them.
language: en
nodes:
  - id: season
    role: background
    name_zh: 季节
    states:
      - {id: warm, name_zh: 暖季, aliases: [summer], codes: {month: [4, 5, 6, 7, 8, 9, 10]}}
      - {id: cold, name_zh: 冷季, aliases: [winter], codes: {month: [11, 12, 1, 2, 3]}}

  - id: pneu
    role: diagnosis
    name: Pneumonia
    name_zh: 肺炎
    icd10: J18.9
    codes: {snomed: [233604007], icd10: [J18.9]}
    parents: [season]

  - id: inf
    role: diagnosis
    name: Upper respiratory tract infection
    name_zh: 上呼吸道感染
    aliases: [upper respiratory infection, URTI]
    icd10: J06.9
    codes: {snomed: [54150009], icd10: [J06.9]}
    parents: [season]

  - id: dysp
    name: Dyspnea
    name_zh: 呼吸困难
    aliases: [dyspnoea, shortness of breath]
    question: Are you short of breath?
    codes: {snomed: [267036007], icd10: [R06.0]}
    parents: [pneu]
    reads: [dyspnea]

  - id: cough
    name_zh: 咳嗽
    question: Do you have a cough?
    codes: {snomed: [49727002], icd10: [R05]}
    parents: [pneu, inf]
    reads: [cough]

  - id: nasal
    name: Nasal congestion
    name_zh: 鼻塞
    aliases: [blocked nose, sneezing]
    question: Is your nose blocked or running, or are you sneezing?
    codes: {snomed: [68235000, 76067001], icd10: [R09.81, R06.7]}
    parents: [inf]
    reads: [nasal_congestion, sneezing, runny_nose, nasal_symptom]

text_findings:
  - id: fever
    name_zh: 发热
    parents: [pneu, inf]
    states:
      - {id: none, name_zh: 无}
      - {id: low, name_zh: 低热, aliases: [low-grade, mild]}
      - {id: high, name_zh: 高热, aliases: [high-grade]}
    reads:
      - {concept: fever, at_least: 38.5, values: [high]}
      - {concept: fever, below: 38.5, values: [low]}
      - {concept: fever, grade: severe, values: [high]}
      - {concept: fever, grade: mild, values: [low]}
      - fever

  - id: pain
    name: Chest pain
    name_zh: 胸痛
    parents: [pneu, inf]
    reads: [chest_pain, {concept: airway_pain, denies: false}]
