# The headers that stand for each field, besides the field's own name. Case, spacing, underscores,
# dashes, dots and brackets make no difference. Of several columns for `id`, the first here wins.
id:
  [encounter id, visit id, case id, record id, row id, encounter number, visit number,
   case number, encounter, csn, hadm id, stay id, note id, 就诊号, 就诊id, 就诊编号, 就诊流水号,
   流水号, 病例编号, 病例号, 门诊号, 住院号, 编号, 病历号, 病案号, patient id, mrn, 患者id,
   患者编号, 序号]
source: [department, ward, clinic, 来源, 科室, 就诊科室]
model: []
explain: []
setting: []
top: []
scores: []
findings: []
patient.age: [age, age (years), age (yrs), age (y), age in years, age at visit, 年龄, 年龄(岁), 年齡]
patient.sex: [sex, gender, patient gender, sex (m/f), 性别, 性別]
note:
  [notes, text, note text, clinical note, clinical notes, clinical text, free text, narrative,
   triage note, progress note, 病历, 病历内容, 病历文本, 门诊病历, 病程记录, 病情描述, 文本, 病歷]
sections.chief_complaint:
  [chief complaint, chief complaints, chief complain, cc, complaint, presenting complaint,
   reason for visit, 主诉, 主訴]
sections.present_illness:
  [present illness, hpi, history of present illness, history of the present illness,
   history of presenting illness, history of presenting complaint, hpc, 现病史, 現病史]
sections.past_history:
  [past history, pmh, pmhx, past medical history, medical history, 既往史, 既往病史, 过去史]
sections.physical_exam:
  [physical exam, physical examination, exam, examination, 体格检查, 查体, 体检, 體格檢查]
sections.supplementary_exam:
  [supplementary exam, supplementary examination, auxiliary exam, auxiliary examination,
   investigations, labs, test results, 辅助检查, 辅检, 輔助檢查]
diagnoses:
  [diagnosis, dx, label, labels, final diagnosis, confirmed diagnosis, discharge diagnosis,
   primary diagnosis, principal diagnosis, main diagnosis, 诊断, 诊断名称, 诊断结果, 最终诊断,
   出院诊断, 门诊诊断, 临床诊断, 主要诊断, 主诊断, 診斷]
# Read together with `diagnoses`, as is any header of these two lists that ends in a number.
other_diagnoses: [other diagnosis, secondary diagnosis, secondary diagnoses, 其他诊断, 次要诊断]
