# 49 acute conditions, one of which the patient has, and 223 findings that depend on it.
#
# The conditions, findings and severities are those of DDXPlus (Fansi Tchango et al. 2022, CC BY),
# whose codes are kept as aliases. Ids, names, questions, text rules and the choice of WHO ICD-10
# and SNOMED CT codes are model-written.
language: en
nodes:
  - id: condition
    name_zh: 疾病
    role: diagnosis
    states:
      - {id: Spontaneous pneumothorax, name_zh: 自发性气胸, icd10: J93.1, severity: 2}
      - {id: Cluster headache, name_zh: 丛集性头痛, icd10: G44.0, severity: 3}
      - id: Boerhaave
        name: Boerhaave syndrome (esophageal rupture)
        name_zh: 自发性食管破裂
        icd10: K22.3
        severity: 2
      - {id: Spontaneous rib fracture, name_zh: 自发性肋骨骨折, icd10: S22.3, severity: 3}
      - id: GERD
        name: Gastroesophageal reflux disease
        name_zh: 胃食管反流病
        icd10: K21.9
        severity: 3
      - id: HIV (initial infection)
        name: Acute HIV infection
        name_zh: 急性HIV感染
        icd10: B23.0
        severity: 3
      - {id: Anemia, name_zh: 贫血, icd10: D64.9, severity: 4}
      - {id: Viral pharyngitis, name_zh: 病毒性咽炎, icd10: J02.9, severity: 4}
      - {id: Inguinal hernia, name_zh: 腹股沟疝, icd10: K40.9, severity: 3}
      - {id: Myasthenia gravis, name_zh: 重症肌无力, icd10: G70.0, severity: 3}
      - {id: Whooping cough, name_zh: 百日咳, icd10: A37.9, severity: 4}
      - {id: Anaphylaxis, name_zh: 严重过敏反应, icd10: T78.2, severity: 1}
      - {id: Epiglottitis, name_zh: 急性会厌炎, icd10: J05.1, severity: 2}
      - {id: Guillain-Barré syndrome, name_zh: 吉兰-巴雷综合征, icd10: G61.0, severity: 2}
      - {id: Acute laryngitis, name_zh: 急性喉炎, icd10: J04.0, severity: 4}
      - {id: Croup, name_zh: 哮吼（急性喉气管支气管炎）, icd10: J05.0, severity: 2}
      - id: PSVT
        name: Paroxysmal supraventricular tachycardia
        name_zh: 阵发性室上性心动过速
        icd10: I47.1
        severity: 2
      - {id: Atrial fibrillation, name_zh: 心房颤动, icd10: I48.9, severity: 3}
      - {id: Bronchiectasis, name_zh: 支气管扩张, icd10: J47, severity: 3}
      - id: Allergic sinusitis
        name: Allergic rhinosinusitis
        name_zh: 变应性鼻炎及鼻窦炎
        icd10: J30.4
        severity: 4
      - {id: Chagas, name: Chagas disease, name_zh: 恰加斯病, icd10: B57, severity: 3}
      - {id: Scombroid food poisoning, name_zh: 鲭鱼中毒, icd10: T61.1, severity: 2}
      - {id: Myocarditis, name_zh: 心肌炎, icd10: I51.4, severity: 2}
      - {id: Larygospasm, name: Laryngospasm, name_zh: 喉痉挛, icd10: J38.5, severity: 1}
      - id: Acute dystonic reactions
        name: Acute dystonic reaction
        name_zh: 急性肌张力障碍
        icd10: G24.0
        severity: 2
      - {id: Localized edema, name_zh: 局限性水肿, icd10: R60.0, severity: 4}
      - id: SLE
        name: Systemic lupus erythematosus
        name_zh: 系统性红斑狼疮
        icd10: M32.9
        severity: 4
      - {id: Tuberculosis, name_zh: 肺结核, icd10: A15, severity: 3}
      - {id: Unstable angina, name_zh: 不稳定型心绞痛, icd10: I20.0, severity: 2}
      - {id: Stable angina, name_zh: 稳定型心绞痛, icd10: I20.9, severity: 2}
      - {id: Ebola, name: Ebola virus disease, name_zh: 埃博拉病毒病, icd10: A98.4, severity: 1}
      - {id: Acute otitis media, name_zh: 急性中耳炎, icd10: H66.9, severity: 4}
      - {id: Panic attack, name_zh: 惊恐发作, icd10: F41.0, severity: 5}
      - id: Bronchospasm / acute asthma exacerbation
        name: Acute asthma or bronchospasm
        name_zh: 哮喘急性发作或支气管痉挛
        icd10: J45.9
        severity: 3
      - {id: Bronchitis, name_zh: 支气管炎, icd10: J40, severity: 4}
      - id: Acute COPD exacerbation / infection
        name: Acute exacerbation of COPD
        name_zh: 慢阻肺急性加重
        icd10: J44.1
        severity: 3
      - {id: Pulmonary embolism, name_zh: 肺栓塞, icd10: I26.9, severity: 2}
      - id: URTI
        name: Upper respiratory tract infection
        name_zh: 上呼吸道感染
        icd10: J06.9
        severity: 5
      - {id: Influenza, name_zh: 流行性感冒, icd10: J11.1, severity: 3}
      - {id: Pneumonia, name_zh: 肺炎, icd10: J18.9, severity: 3}
      - {id: Acute rhinosinusitis, name_zh: 急性鼻窦炎, icd10: J01.9, severity: 4}
      - {id: Chronic rhinosinusitis, name_zh: 慢性鼻窦炎, icd10: J32.9, severity: 5}
      - {id: Bronchiolitis, name_zh: 毛细支气管炎, icd10: J21.9, severity: 3}
      - {id: Pulmonary neoplasm, name: Lung cancer, name_zh: 肺癌, icd10: C34.9, severity: 3}
      - id: Possible NSTEMI / STEMI
        name: Possible myocardial infarction (NSTEMI or STEMI)
        name_zh: 疑似急性心肌梗死
        icd10: I21.9
        severity: 1
      - {id: Sarcoidosis, name_zh: 结节病, icd10: D86.9, severity: 4}
      - id: Pancreatic neoplasm
        name: Pancreatic cancer
        name_zh: 胰腺癌
        icd10: C25.9
        severity: 3
      - {id: Acute pulmonary edema, name_zh: 急性肺水肿, icd10: J81, severity: 1}
      - {id: Pericarditis, name_zh: 心包炎, icd10: I30.9, severity: 4}

  # The patient. `patient` in a case wins over what its text says.
  - id: age
    name_zh: 年龄
    role: background
    parents: [condition]
    patient: age
    bands: [2, 6, 18, 40, 60]
    states:
      - {id: under_2, name: Under 2, name_zh: 2岁以下}
      - {id: 2_to_5, name: 2 to 5, name_zh: 2至5岁}
      - {id: 6_to_17, name: 6 to 17, name_zh: 6至17岁}
      - {id: 18_to_39, name: 18 to 39, name_zh: 18至39岁}
      - {id: 40_to_59, name: 40 to 59, name_zh: 40至59岁}
      - {id: 60_and_over, name: 60 and over, name_zh: 60岁及以上}
    reads:
      - {concept: age_under_2, values: [under_2]}
      - {concept: age_2_to_5, values: [2_to_5]}
      - {concept: age_6_to_17, values: [6_to_17]}
      - {concept: age_18_to_39, values: [18_to_39]}
      - {concept: age_40_to_59, values: [40_to_59]}
      - {concept: age_60_and_over, values: [60_and_over]}
  - id: sex
    name_zh: 性别
    role: background
    parents: [condition]
    patient: sex
    states: [{id: female, name_zh: 女}, {id: male, name_zh: 男}]
    reads:
      - {concept: female, values: [female]}
      - {concept: male, values: [male]}

  # General symptoms
  - id: fever
    name: Fever
    name_zh: 发热
    aliases: [E_91]
    codes: {snomed: [386661006], icd10: [R50.9]}
    question: Have you had a fever?
    parents: [condition]
    reads: [fever]
  - id: chills
    name: Chills
    name_zh: 寒战
    aliases: [E_94]
    codes: {snomed: [43724002]}
    question: Have you had chills or shivering?
    parents: [condition]
    reads: [chills]
  - id: sweating
    name: Heavy sweating
    name_zh: 多汗
    aliases: [E_50]
    question: Are you sweating much more than usual?
    parents: [condition]
    reads: [sweating]
  - id: fatigue
    name: Fatigue
    name_zh: 乏力
    aliases: [E_89]
    codes: {snomed: [84229001]}
    question: Are you tired all the time, or unrefreshed by sleep?
    parents: [condition]
    reads: [fatigue]
  - id: prostration
    name: Disabling fatigue
    name_zh: 极度疲乏
    aliases: [E_88]
    question: Are you too tired for your usual activities, or staying in bed?
    parents: [condition]
    reads: [prostration]
  - id: malaise
    name: Malaise
    name_zh: 全身不适
    aliases: [E_175]
    codes: {snomed: [367391008]}
    question: Do you feel generally unwell, in a way that is new?
    parents: [condition]
    reads: [malaise]
  - id: myalgia
    name: Widespread muscle pain
    name_zh: 全身肌肉酸痛
    aliases: [E_144]
    codes: {snomed: [68962001]}
    question: Do your muscles ache all over?
    parents: [condition]
    reads: [myalgia]
  - id: appetite_loss
    name: Loss of appetite or early satiety
    name_zh: 食欲不振或早饱
    aliases: [E_161]
    codes: {snomed: [79890006]}
    question: Have you lost your appetite, or do you fill up quickly?
    parents: [condition]
    reads: [appetite_loss]
  - id: poor_feeding
    name: Eating or feeding less
    name_zh: 进食或吃奶减少
    aliases: [E_32]
    question: Are you eating less, or is the child feeding less?
    parents: [condition]
    reads: [poor_feeding]
  - id: weight_loss
    name: Weight loss
    name_zh: 体重下降
    aliases: [E_162]
    codes: {snomed: [89362005]}
    question: Have you lost weight without trying in the last three months?
    parents: [condition]
    reads: [{concept: weight_loss, statuses: &ever [present, historical]}]
  - id: wasting
    name: Wasting or loss of appetite
    name_zh: 消瘦或厌食
    aliases: [E_174]
    question: Have you been wasting away or gone off your food?
    parents: [condition]
    reads: [wasting]
  - id: weight_gain
    name: Weight gain
    name_zh: 体重增加
    aliases: [E_96]
    question: Have you put on weight lately?
    parents: [condition]
    reads: [weight_gain]
  - id: lymphadenopathy
    name: Swollen or painful lymph nodes
    name_zh: 淋巴结肿痛
    aliases: [E_9]
    codes: {snomed: [30746006]}
    question: Are any of your glands swollen or painful?
    parents: [condition]
    reads: [lymphadenopathy]
  - id: pallor
    name: Pallor
    name_zh: 面色苍白
    aliases: [E_154]
    question: Is your skin much paler than usual?
    parents: [condition]
    reads: [pallor]
  - id: flushing
    name: Facial flushing
    name_zh: 面部潮红
    aliases: [E_92]
    question: Did your face suddenly turn red?
    parents: [condition]
    reads: [flushing]
  - id: unusual_bleeding
    name: Unusual bleeding or bruising
    name_zh: 异常出血或瘀斑
    aliases: [E_178]
    question: Have you had unusual bleeding or bruising?
    parents: [condition]
    reads: [unusual_bleeding]
  - id: irritability
    name: Irritability
    name_zh: 烦躁易怒
    aliases: [E_114]
    question: Have you been more irritable or moody than usual?
    parents: [condition]
    reads: [irritability]
  - id: allergen_exposure
    name: Contact with an allergen
    name_zh: 接触过敏原
    aliases: [E_42]
    question: Did you eat or touch something that you are allergic to?
    parents: [condition]
    reads: [{concept: allergen_exposure, statuses: *ever}]

  # Pain
  - id: pain
    name: Pain
    name_zh: 疼痛
    aliases: [E_53]
    codes: {snomed: [22253000]}
    question: Does anything hurt?
    parents: [condition]
    reads: [pain]
  - id: pain_site
    name: Site of the pain
    name_zh: 疼痛部位
    aliases: [E_55]
    question: Where does it hurt?
    parents: [condition]
    asked_after: pain
    multiple: yes
    absent: nowhere
    states: &sites # Left and right are one site.
      - {id: nowhere, name_zh: 无, aliases: [V_123]}
      - {id: forehead, name_zh: 前额, aliases: [V_89]}
      - {id: temple, name_zh: 颞部, aliases: [V_166, V_167]}
      - {id: top_of_head, name_zh: 头顶, aliases: [V_62]}
      - {id: back_of_head, name_zh: 枕部, aliases: [V_25, V_124]}
      - {id: eye, name_zh: 眼, aliases: [V_125, V_126]}
      - {id: ear, name_zh: 耳, aliases: [V_129, V_130]}
      - {id: cheek, name_zh: 面颊, aliases: [V_108, V_109]}
      - {id: nose, name_zh: 鼻, aliases: [V_122]}
      - {id: lips, name_zh: 唇, aliases: [V_41, V_42, V_116, V_117, V_188, V_189]}
      - {id: mouth, name_zh: 口腔, aliases: [V_32, V_57, V_58, V_59, V_60, V_61, V_90, V_91, V_110,
        V_111, V_162]}
      - {id: palate, name_zh: 腭, aliases: [V_115, V_137]}
      - {id: jaw, name_zh: 下颌, aliases: [V_118, V_121, V_163]}
      - {id: throat, name_zh: 咽喉, aliases: [V_20, V_21, V_148]}
      - {id: front_of_neck, name_zh: 颈前, aliases: [V_33, V_174]}
      - {id: side_of_neck, name_zh: 颈侧, aliases: [V_53, V_54]}
      - {id: back_of_neck, name_zh: 颈后, aliases: [V_26, V_38]}
      - {id: upper_chest, name_zh: 上胸部, aliases: [V_101]}
      - {id: front_of_chest, name_zh: 前胸, aliases: [V_159, V_160]}
      - {id: lower_chest, name_zh: 下胸部, aliases: [V_29]}
      - {id: side_of_chest, name_zh: 胸侧, aliases: [V_55, V_56]}
      - {id: back_of_chest, name_zh: 后胸壁, aliases: [V_170, V_171]}
      - {id: upper_back, name_zh: 上背部, aliases: [V_39, V_127, V_128, V_175, V_176]}
      - {id: lower_back, name_zh: 腰部, aliases: [V_37, V_40, V_113, V_114]}
      - {id: epigastrium, name_zh: 上腹正中, aliases: [V_197]}
      - {id: upper_abdomen, name_zh: 季肋部, aliases: [V_103, V_104]}
      - {id: abdomen, name_zh: 腹部, aliases: [V_187]}
      - {id: flank, name_zh: 侧腹, aliases: [V_84, V_85]}
      - {id: lower_abdomen, name_zh: 下腹部, aliases: [V_87, V_88, V_153]}
      - {id: groin, name_zh: 腹股沟, aliases: [V_16, V_17]}
      - {id: hip, name_zh: 髋部, aliases: [V_14, V_15, V_49, V_50, V_99, V_100]}
      - {id: buttock, name_zh: 臀部及肛门, aliases: [V_22, V_82, V_83]}
      - {id: testicle, name_zh: 睾丸及阴囊, aliases: [V_158, V_168, V_169]}
      - {id: genitals, name_zh: 外生殖器, aliases: [V_36, V_94, V_95, V_96, V_102, V_139, V_140, V_141,
        V_146, V_147, V_155, V_185, V_186, V_190]}
      - {id: shoulder, name_zh: 肩, aliases: [V_194, V_195]}
      - {id: armpit, name_zh: 腋窝, aliases: [V_18, V_19]}
      - {id: upper_arm, name_zh: 上臂, aliases: [V_30, V_31, V_177, V_178]}
      - {id: forearm, name_zh: 肘及前臂, aliases: [V_27, V_28, V_45, V_46, V_78, V_79]}
      - {id: wrist, name_zh: 腕, aliases: [V_74, V_75, V_80, V_81]}
      - {id: hand, name_zh: 手, aliases: [V_63, V_64, V_65, V_66, V_67, V_68, V_69, V_70, V_76, V_77,
        V_142, V_143, V_151, V_152]}
      - {id: thigh, name_zh: 大腿, aliases: [V_51, V_52, V_105, V_106]}
      - {id: knee, name_zh: 膝, aliases: [V_47, V_48, V_92, V_93]}
      - {id: lower_leg, name_zh: 小腿, aliases: [V_119, V_120, V_172, V_173]}
      - {id: ankle, name_zh: 踝, aliases: [V_23, V_24, V_34, V_35]}
      - {id: foot, name_zh: 足, aliases: [V_43, V_44, V_72, V_73, V_97, V_98, V_131, V_132, V_133,
        V_134, V_135, V_136, V_144, V_145, V_149, V_150, V_164, V_165]}
    reads:
      - {concept: frontal_pain, values: [forehead]}
      - {concept: temple_pain, values: [temple]}
      - {concept: headache, values: [forehead, temple, top_of_head, back_of_head]}
      - {concept: eye_pain, values: [eye]}
      - {concept: facial_pain, values: [cheek, nose]}
      - {concept: tooth_pain, values: [mouth]}
      - {concept: ear_pain, values: [ear]}
      - {concept: jaw_pain, values: [jaw]}
      - {concept: sore_throat, values: [throat]}
      - {concept: neck_pain, values: [front_of_neck, side_of_neck, back_of_neck]}
      - {concept: rib_pain, values: [side_of_chest, back_of_chest]}
      - {concept: chest_pain, values: [upper_chest, front_of_chest, lower_chest, side_of_chest]}
      - {concept: upper_back_pain, values: [back_of_chest, upper_back]}
      - {concept: back_pain, values: [back_of_chest, upper_back, lower_back]}
      - {concept: epigastric_pain, values: [epigastrium, upper_abdomen]}
      - {concept: abdominal_pain, values: [epigastrium, upper_abdomen, abdomen, lower_abdomen]}
      - {concept: flank_pain, values: [flank]}
      - {concept: groin_pain, values: [groin]}
      - {concept: testicular_pain, values: [testicle]}
      - {concept: hip_pain, values: [hip]}
      - {concept: shoulder_pain, values: [shoulder]}
      - {concept: arm_pain, values: [upper_arm, forearm]}
      - {concept: calf_pain, values: [lower_leg]}
      - {concept: leg_pain, values: [thigh, lower_leg]}
      - {concept: foot_pain, values: [ankle, foot]}
      - {concept: joint_pain, values: [wrist, hand, knee]}
  - id: pain_radiation
    name: Radiation of the pain
    name_zh: 疼痛放射部位
    aliases: [E_57]
    question: Where does the pain spread to?
    parents: [condition]
    asked_after: pain
    multiple: yes
    absent: nowhere
    states: *sites
    reads:
      - {concept: radiation_to_arm, values: [upper_arm, forearm]}
      - {concept: radiation_to_shoulder, values: [shoulder]}
      - {concept: radiation_to_jaw, values: [jaw, front_of_neck]}
      - {concept: radiation_to_back, values: [back_of_chest, upper_back]}
      - radiating_pain
  - id: pain_character
    name: Character of the pain
    name_zh: 疼痛性质
    aliases: [E_54]
    question: What does the pain feel like?
    parents: [condition]
    asked_after: pain
    multiple: yes
    states:
      - {id: none, name_zh: 无, aliases: [V_11]}
      - {id: sharp, name_zh: 锐痛, aliases: [V_192]}
      - {id: stabbing, name_zh: 刀割样痛, aliases: [V_179]}
      - {id: tearing, name_zh: 撕裂样痛, aliases: [V_71]}
      - {id: shooting, name_zh: 阵阵刺痛, aliases: [V_112]}
      - {id: burning, name_zh: 烧灼样痛, aliases: [V_181]}
      - {id: heavy, name_zh: 压迫或沉重感, aliases: [V_183]}
      - {id: dull, name_zh: 钝痛, aliases: [V_154]}
      - {id: cramping, name_zh: 绞痛, aliases: [V_182]}
      - {id: throbbing, name_zh: 搏动性痛, aliases: [V_184]}
      - {id: pulling, name_zh: 牵拉痛, aliases: [V_180]}
      - {id: tender, name_zh: 触痛, aliases: [V_161]}
      - {id: violent, name_zh: 剧痛, aliases: [V_191]}
      - {id: sickening, name_zh: 痛至恶心, aliases: [V_193]}
      - {id: frightening, name_zh: 痛至恐惧, aliases: [V_196]}
      - {id: exhausting, name_zh: 痛至疲惫, aliases: [V_198]}
    reads:
      - {concept: sharp_pain, values: [sharp, stabbing]}
      - {concept: stabbing_pain, values: [sharp, stabbing, shooting]}
      - {concept: tearing_pain, values: [tearing]}
      - {concept: burning_pain, values: [burning]}
      - {concept: pressing_pain, values: [heavy]}
      - {concept: dull_pain, values: [dull]}
      - {concept: cramping_pain, values: [cramping]}
      - {concept: throbbing_pain, values: [throbbing]}
  - id: pain_intensity
    name: Intensity of the pain
    name_zh: 疼痛程度
    aliases: [E_56]
    question: How bad is the pain, from 0 to 10?
    parents: [condition]
    asked_after: pain
    states: &scale [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
    reads:
      - {concept: severe_pain, values: [7, 8, 9, 10], denies: no}
      - {concept: moderate_pain, values: [4, 5, 6], denies: no}
      - {concept: mild_pain, values: [1, 2, 3], denies: no}
  - id: pain_onset
    name: Suddenness of the pain
    name_zh: 疼痛起病速度
    aliases: [E_59]
    question: How fast did the pain come on, from 0 (slowly) to 10 (at once)?
    parents: [condition]
    asked_after: pain
    states: *scale
    reads:
      - {concept: sudden_pain, values: [7, 8, 9, 10], denies: no}
      - {concept: gradual_pain, values: [0, 1, 2], denies: no}
  - id: pain_localization
    name: How localized the pain is
    name_zh: 疼痛局限程度
    aliases: [E_58]
    question: How well can you point to the pain, from 0 (vaguely) to 10 (exactly)?
    parents: [condition]
    asked_after: pain
    states: *scale
    reads:
      - {concept: pinpoint_pain, values: [8, 9, 10], denies: no}
      - {concept: diffuse_pain, values: [0, 1, 2], denies: no}
  - id: pleuritic_pain
    name: Pain on deep breathing
    name_zh: 深呼吸时疼痛加重
    aliases: [E_220]
    codes: {snomed: [2237002]}
    question: Is the pain worse when you breathe in deeply?
    parents: [condition]
    reads: [pleuritic_pain]
  - id: pain_on_movement
    name: Pain on movement
    name_zh: 活动身体时疼痛加重
    aliases: [E_216]
    question: Is the pain worse when you move?
    parents: [condition]
    reads: [pain_on_movement]
  - id: relief_leaning_forward
    name: Relief on leaning forward
    name_zh: 前倾位缓解
    aliases: [E_33]
    question: Does leaning forward ease the pain?
    parents: [condition]
    reads: [relief_leaning_forward]
  - id: chest_pain_at_rest
    name: Chest pain at rest
    name_zh: 静息时胸痛
    aliases: [E_14]
    question: Does your chest hurt even at rest?
    parents: [condition]
    reads: [chest_pain_at_rest, {concept: pain_at_rest, denies: false}]

  # What makes the symptoms worse
  - id: worse_on_exertion
    name: Worse on exertion, better at rest
    name_zh: 劳累加重、休息缓解
    aliases: [E_218]
    question: Does effort bring the symptoms on, and rest ease them?
    parents: [condition]
    reads: [worse_on_exertion, {concept: exertional_dyspnea, denies: no}]
  - id: crescendo_symptoms
    name: Brought on by less and less effort
    name_zh: 诱发症状的活动量逐渐减少
    aliases: [E_13]
    question: Over the last two weeks, has it taken less and less effort to bring the symptoms on?
    parents: [condition]
    reads: [crescendo_symptoms]
  - id: worse_lying_down
    name: Worse lying down
    name_zh: 平卧时加重
    aliases: [E_217]
    question: Is it worse lying down and better sitting up?
    parents: [condition]
    reads: [worse_lying_down]
  - id: worse_after_eating
    name: Worse after eating
    name_zh: 进食后加重
    aliases: [E_215]
    question: Is it worse after meals?
    parents: [condition]
    reads: [worse_after_eating]
  - id: worse_at_night
    name: Worse at night
    name_zh: 夜间加重
    aliases: [E_219]
    question: Is it worse at night?
    parents: [condition]
    reads: [worse_at_night]
  - id: worse_on_straining
    name: Worse on coughing, lifting or straining
    name_zh: 咳嗽或用力时加重
    aliases: [E_221]
    question: Is it worse when you cough, lift or strain?
    parents: [condition]
    reads: [worse_on_straining]

  # Skin and swelling
  - id: rash
    name: Rash or skin change
    name_zh: 皮疹或皮肤改变
    aliases: [E_129]
    codes: {snomed: [271807003]}
    question: Do you have a rash, sores or a change in your skin?
    parents: [condition]
    reads: [rash]
  - id: rash_site
    name: Site of the rash
    name_zh: 皮疹部位
    aliases: [E_133]
    question: Where is the rash?
    parents: [condition]
    asked_after: rash
    multiple: yes
    absent: nowhere
    states: *sites
    reads:
      - {concept: facial_rash, values: [forehead, cheek, nose]}
      - {concept: genital_sores, values: [genitals]}
      - {concept: trunk_rash, values: [back_of_neck, front_of_chest, upper_back, abdomen]}
      - {concept: limb_rash, values: [upper_arm, forearm, thigh, lower_leg]}
  - id: rash_color
    name: Color of the rash
    name_zh: 皮疹颜色
    aliases: [E_130]
    question: What color is the affected skin?
    parents: [condition]
    asked_after: rash
    states:
      - {id: none, name_zh: 无, aliases: [V_11]}
      - {id: red, name_zh: 红色, aliases: [V_157]}
      - {id: pink, name_zh: 粉红色, aliases: [V_156]}
      - {id: pale, name_zh: 苍白, aliases: [V_138]}
      - {id: yellow, name_zh: 黄色, aliases: [V_107]}
      - {id: dark, name_zh: 深色, aliases: [V_86]}
    reads:
      - {concept: jaundice, values: [yellow], denies: no}
      - {concept: red_rash, values: [red, pink], denies: no}
      - {concept: dark_rash, values: [dark], denies: no}
      - {concept: pale_rash, values: [pale], denies: no}
  - id: rash_peeling
    name: Peeling of the rash
    name_zh: 皮疹脱屑
    aliases: [E_131]
    question: Does the rash peel?
    parents: [condition]
    asked_after: rash
    states: &yes_no [{id: no, aliases: [V_10]}, {id: yes, aliases: [V_12]}]
    reads: [peeling_rash]
  - id: rash_large
    name: Lesions larger than 1 cm
    name_zh: 皮损大于1厘米
    aliases: [E_135]
    question: Is any patch or sore more than 1 cm across?
    parents: [condition]
    asked_after: rash
    states: *yes_no
    reads: [large_rash]
  - id: rash_swelling
    name: How raised the rash is
    name_zh: 皮疹隆起程度
    aliases: [E_132]
    question: How raised is the rash, from 0 to 10?
    parents: [condition]
    asked_after: rash
    states: *scale
    reads:
      - {concept: raised_rash, values: [3, 4, 5, 6, 7, 8, 9, 10], denies: no}
  - id: rash_pain
    name: How painful the rash is
    name_zh: 皮疹疼痛程度
    aliases: [E_134]
    question: How painful is the rash, from 0 to 10?
    parents: [condition]
    asked_after: rash
    states: *scale
    reads:
      - {concept: painful_rash, values: [4, 5, 6, 7, 8, 9, 10], denies: no}
  - id: rash_itching
    name: How itchy the rash is
    name_zh: 皮疹瘙痒程度
    aliases: [E_136]
    question: How itchy is the rash, from 0 to 10?
    parents: [condition]
    asked_after: rash
    states: *scale
    reads:
      - {concept: itchy_skin, values: [4, 5, 6, 7, 8, 9, 10], denies: no}
  - id: swelling
    name: Swelling
    name_zh: 肿胀
    aliases: [E_151]
    codes: {snomed: [65124004]}
    question: Is any part of your body swollen?
    parents: [condition]
    reads: [swelling]
  - id: swelling_site
    name: Site of the swelling
    name_zh: 肿胀部位
    aliases: [E_152]
    question: Where is the swelling?
    parents: [condition]
    asked_after: swelling
    multiple: yes
    absent: nowhere
    states: *sites
    reads:
      - {concept: calf_swelling, values: [lower_leg]}
      - {concept: leg_swelling, values: [thigh, lower_leg, ankle, foot]}
      - {concept: facial_swelling, values: [eye, cheek, lips, mouth]}
      - {concept: arm_swelling, values: [upper_arm, forearm, hand]}
      - {concept: groin_lump, values: [groin, testicle]}

  # Breathing
  - id: cough
    name: Cough
    name_zh: 咳嗽
    aliases: [E_201]
    codes: {snomed: [49727002], icd10: [R05]}
    question: Do you have a cough?
    parents: [condition]
    reads: [cough]
  - id: productive_cough
    name: Colored or increased sputum
    name_zh: 咳脓痰或痰量增多
    aliases: [E_77]
    codes: {snomed: [28743005]}
    question: Are you coughing up colored phlegm, or more than usual?
    parents: [condition]
    reads: [productive_cough]
  - id: hemoptysis
    name: Coughing up blood
    name_zh: 咯血
    aliases: [E_45]
    codes: {snomed: [66857006], icd10: [R04.2]}
    question: Have you coughed up blood?
    parents: [condition]
    reads: [hemoptysis]
  - id: coughing_fits
    name: Coughing fits
    name_zh: 阵发性剧咳
    aliases: [E_203]
    question: Do you have violent fits of coughing?
    parents: [condition]
    reads: [coughing_fits]
  - id: barking_cough
    name: Barking cough
    name_zh: 犬吠样咳嗽
    aliases: [E_202]
    question: Does the cough sound like a bark?
    parents: [condition]
    reads: [barking_cough]
  - id: whoop
    name: Whoop after coughing
    name_zh: 咳后吸气性吼声
    aliases: [E_112]
    question: Is there a noisy breath in after a fit of coughing?
    parents: [condition]
    reads: [whoop]
  - id: vomiting_after_cough
    name: Vomiting after coughing
    name_zh: 咳后呕吐
    aliases: [E_166]
    question: Has coughing made you vomit?
    parents: [condition]
    reads: [vomiting_after_cough]
  - id: dyspnea
    name: Shortness of breath
    name_zh: 呼吸困难
    aliases: [E_66]
    codes: {snomed: [267036007], icd10: [R06.0]}
    question: Are you short of breath?
    parents: [condition]
    reads: [dyspnea]
  - id: dyspnea_on_minimal_effort
    name: Breathless on minimal effort
    name_zh: 轻微活动即气促
    aliases: [E_64]
    question: Does the slightest effort leave you breathless?
    parents: [condition]
    reads: [dyspnea_on_minimal_effort]
  - id: nocturnal_dyspnea
    name: Waking up breathless
    name_zh: 夜间阵发性呼吸困难
    aliases: [E_67]
    codes: {snomed: [55442000]}
    question: Do you wake at night choking or short of breath?
    parents: [condition]
    reads: [nocturnal_dyspnea]
  - id: wheezing
    name: Wheezing
    name_zh: 喘息
    aliases: [E_214]
    codes: {snomed: [56018004], icd10: [R06.2]}
    question: Do you wheeze when you breathe out?
    parents: [condition]
    reads: [wheezing]
  - id: stridor
    name: Stridor
    name_zh: 吸气性喉鸣
    aliases: [E_194]
    codes: {snomed: [70407001], icd10: [R06.1]}
    question: Is there a high-pitched sound when you breathe in?
    parents: [condition]
    reads: [stridor]
  - id: choking
    name: Feeling of choking
    name_zh: 窒息感
    aliases: [E_75]
    question: Have you felt that you were choking or suffocating?
    parents: [condition]
    reads: [choking]
  - id: brief_suffocation
    name: Briefly unable to breathe or speak
    name_zh: 短暂无法呼吸或说话
    aliases: [E_128]
    question: Have you had a brief spell when you could neither breathe nor speak?
    parents: [condition]
    reads: [brief_suffocation]
  - id: sleep_pauses
    name: Pauses in breathing during sleep
    name_zh: 睡眠中呼吸暂停
    aliases: [E_23]
    question: Does your breathing stop for a moment while you sleep?
    parents: [condition]
    reads: [sleep_pauses]

  # Heart and circulation
  - id: palpitations
    name: Palpitations
    name_zh: 心悸
    aliases: [E_155]
    codes: {snomed: [80313002], icd10: [R00.2]}
    question: Is your heart racing, pounding or skipping beats?
    parents: [condition]
    reads: [palpitations]
  - id: irregular_heartbeat
    name: Very irregular heartbeat
    name_zh: 心跳明显不齐
    aliases: [E_164]
    question: Does your heartbeat feel completely irregular?
    parents: [condition]
    reads: [irregular_heartbeat, {concept: regular_palpitations, values: [no], denies: no}]
  - id: dizziness
    name: Dizziness
    name_zh: 头晕
    aliases: [E_76]
    codes: {snomed: [404640003], icd10: [R42]}
    question: Do you feel dizzy or lightheaded?
    parents: [condition]
    reads: [dizziness]
  - id: presyncope
    name: Feeling about to faint
    name_zh: 晕厥先兆
    aliases: [E_82]
    question: Do you feel as if you might faint?
    parents: [condition]
    reads: [presyncope]
  - id: syncope
    name: Loss of consciousness
    name_zh: 晕厥
    aliases: [E_159]
    codes: {snomed: [271594007], icd10: [R55]}
    question: Did you pass out?
    parents: [condition]
    reads: [syncope]

  # Eyes, nose, mouth and throat
  - id: nasal_congestion
    name: Blocked or runny nose
    name_zh: 鼻塞或流清涕
    aliases: [E_181]
    codes: {snomed: [68235000], icd10: [R09.81]}
    question: Is your nose blocked or running?
    parents: [condition]
    reads: [nasal_congestion, runny_nose, {concept: nasal_symptom, denies: no}]
  - id: purulent_nasal_discharge
    name: Green or yellow nasal discharge
    name_zh: 脓涕
    aliases: [E_182]
    question: Is the discharge from your nose green or yellow?
    parents: [condition]
    reads: [purulent_nasal_discharge]
  - id: smell_loss
    name: Loss of smell
    name_zh: 嗅觉减退
    aliases: [E_103]
    codes: {snomed: [44169009]}
    question: Have you lost your sense of smell?
    parents: [condition]
    reads: [smell_loss]
  - id: itchy_nose
    name: Itchy nose or throat
    name_zh: 鼻痒或咽痒
    aliases: [E_169]
    question: Does your nose or throat itch?
    parents: [condition]
    reads: [itchy_nose, {concept: sneezing_fits, denies: false}]
  - id: itchy_eyes
    name: Itchy eyes
    name_zh: 眼痒
    aliases: [E_170]
    question: Are your eyes very itchy?
    parents: [condition]
    reads: [itchy_eyes]
  - id: watery_eyes
    name: Watery eyes
    name_zh: 流泪
    aliases: [E_127]
    question: Are your eyes watering?
    parents: [condition]
    reads: [watery_eyes]
  - id: red_eye
    name: Red eye
    name_zh: 眼红
    aliases: [E_74]
    question: Is either eye red all over?
    parents: [condition]
    reads: [red_eye]
  - id: sore_throat
    name: Sore throat
    name_zh: 咽痛
    aliases: [E_97]
    codes: {snomed: [162397003]}
    question: Is your throat sore?
    parents: [condition]
    reads: [sore_throat]
  - id: hoarseness
    name: Hoarse or changed voice
    name_zh: 声音嘶哑
    aliases: [E_212]
    codes: {snomed: [50219008]}
    question: Has your voice become hoarse, deeper or weaker?
    parents: [condition]
    reads: [hoarseness]
  - id: dysphagia
    name: Difficulty swallowing
    name_zh: 吞咽困难
    aliases: [E_65]
    codes: {snomed: [40739000]}
    question: Is it hard to swallow?
    parents: [condition]
    reads: [dysphagia]
  - id: drooling
    name: Drooling
    name_zh: 流涎
    aliases: [E_190]
    question: Are you drooling, or making more saliva than usual?
    parents: [condition]
    reads: [drooling]
  - id: mouth_ulcers
    name: Mouth ulcers
    name_zh: 口腔溃疡
    aliases: [E_206]
    question: Do you have painful sores in your mouth?
    parents: [condition]
    reads: [mouth_ulcers]

  # Gut and pelvis
  - id: nausea
    name: Nausea
    name_zh: 恶心
    aliases: [E_148]
    codes: {snomed: [422587007]}
    question: Do you feel sick, or as if you might vomit?
    parents: [condition]
    reads: [nausea, {concept: vomiting, denies: no}]
  - id: repeated_vomiting
    name: Repeated vomiting or retching
    name_zh: 反复呕吐或干呕
    aliases: [E_211]
    question: Have you vomited or retched several times?
    parents: [condition]
    reads: [repeated_vomiting]
  - id: hematemesis
    name: Vomiting blood
    name_zh: 呕血
    aliases: [E_210]
    codes: {snomed: [8765009], icd10: [K92.0]}
    question: Have you vomited blood, or something like coffee grounds?
    parents: [condition]
    reads: [hematemesis]
  - id: heartburn
    name: Heartburn or acid regurgitation
    name_zh: 烧心或反酸
    aliases: [E_173]
    codes: {snomed: [16331000], icd10: [R12]}
    question: Does a burning feeling rise from your stomach, perhaps with a bitter taste?
    parents: [condition]
    reads: [{concept: heartburn, statuses: *ever}]
  - id: diarrhea
    name: Diarrhea
    name_zh: 腹泻
    aliases: [E_51]
    codes: {snomed: [62315008]}
    question: Are your stools loose or more frequent?
    parents: [condition]
    reads: [diarrhea]
  - id: bloating
    name: Bloating
    name_zh: 腹胀
    aliases: [E_30]
    question: Is your belly bloated or distended?
    parents: [condition]
    reads: [bloating]
  - id: passing_stool_or_gas
    name: Still passing stool or gas
    name_zh: 仍有排便排气
    aliases: [E_150]
    question: Have you passed stool or gas since this got worse?
    parents: [condition]
    reads: [passing_stool_or_gas]
  - id: melena
    name: Black stools
    name_zh: 黑便
    aliases: [E_140]
    codes: {snomed: [2901004], icd10: [K92.1]}
    question: Have your stools been black?
    parents: [condition]
    reads: [melena]
  - id: blood_in_stool
    name: Blood in the stool
    name_zh: 便血
    aliases: [E_179]
    question: Have you seen red blood or clots in your stool?
    parents: [condition]
    reads: [blood_in_stool]
  - id: pale_stools_dark_urine
    name: Pale stools and dark urine
    name_zh: 大便色浅、尿色深
    aliases: [E_188]
    question: Are your stools pale and your urine dark?
    parents: [condition]
    reads: [pale_stools_dark_urine]
  - id: heavy_periods
    name: Heavy or long periods
    name_zh: 月经过多或经期延长
    aliases: [E_145]
    question: Are your periods very heavy or very long?
    parents: [condition]
    reads: [{concept: heavy_periods, statuses: *ever}]
  - id: vaginal_discharge
    name: Vaginal discharge
    name_zh: 阴道分泌物
    aliases: [E_163]
    question: Have you had a vaginal discharge?
    parents: [condition]
    reads: [vaginal_discharge]

  # Nerves and muscles
  - id: weakness
    name: Weakness of a limb or the face
    name_zh: 肢体或面部无力
    aliases: [E_176]
    question: Has a limb or your face been weak or paralyzed?
    parents: [condition]
    reads: [weakness]
  - id: bilateral_weakness
    name: Weakness of both arms or both legs
    name_zh: 双上肢或双下肢无力
    aliases: [E_84]
    question: Are both arms, or both legs, weak?
    parents: [condition]
    reads: [bilateral_weakness]
  - id: facial_weakness
    name: Weak facial or eye muscles
    name_zh: 面肌或眼肌无力
    aliases: [E_83]
    question: Are the muscles of your face or eyes weak?
    parents: [condition]
    reads: [facial_weakness]
  - id: facial_droop
    name: One-sided facial weakness
    name_zh: 单侧面瘫
    aliases: [E_156]
    question: Has one side of your face been weak or drooping?
    parents: [condition]
    reads: [facial_droop]
  - id: fatigable_weakness
    name: Weakness that worsens with fatigue
    name_zh: 肌无力疲劳后加重
    aliases: [E_90]
    question: Is the weakness worse when you are tired or stressed?
    parents: [condition]
    reads: [fatigable_weakness]
  - id: ptosis
    name: Drooping eyelid
    name_zh: 眼睑下垂
    aliases: [E_172]
    codes: {snomed: [11934000]}
    question: Is it hard to keep an eyelid open?
    parents: [condition]
    reads: [ptosis]
  - id: double_vision
    name: Double vision
    name_zh: 复视
    aliases: [E_52]
    codes: {snomed: [24982008], icd10: [H53.2]}
    question: Are you seeing double?
    parents: [condition]
    reads: [double_vision]
  - id: slurred_speech
    name: Difficulty speaking
    name_zh: 构音困难
    aliases: [E_63]
    question: Is it hard to get your words out clearly?
    parents: [condition]
    reads: [slurred_speech]
  - id: jaw_weakness
    name: Weak or painful jaw
    name_zh: 下颌无力或疼痛
    aliases: [E_38]
    question: Is your jaw weak or painful?
    parents: [condition]
    reads: [jaw_weakness]
  - id: numbness
    name: Numbness or tingling
    name_zh: 麻木或刺麻感
    aliases: [E_177]
    question: Have you had numbness or tingling anywhere?
    parents: [condition]
    reads: [numbness]
  - id: numb_feet
    name: Numb or tingling feet
    name_zh: 足部麻木
    aliases: [E_93]
    question: Are your feet numb or tingling?
    parents: [condition]
    reads: [numb_feet]
  - id: numb_hands_and_mouth
    name: Tingling in the limbs and around the mouth
    name_zh: 四肢及口周麻木
    aliases: [E_157]
    question: Have your arms, legs and mouth been numb or tingling?
    parents: [condition]
    reads: [numb_hands_and_mouth]
  - id: muscle_spasms
    name: Muscle spasms
    name_zh: 肌肉痉挛
    aliases: [E_193]
    question: Do you have spasms in your face, neck or elsewhere?
    parents: [condition]
    reads: [muscle_spasms]
  - id: neck_spasm
    name: Neck spasm
    name_zh: 颈部痉挛
    aliases: [E_192]
    question: Does a spasm stop you from turning your head?
    parents: [condition]
    reads: [neck_spasm]
  - id: trismus
    name: Difficulty opening the mouth
    name_zh: 张口困难
    aliases: [E_205]
    question: Has it suddenly become hard or painful to open your mouth?
    parents: [condition]
    reads: [trismus]
  - id: tongue_protrusion
    name: Protruding tongue
    name_zh: 不自主伸舌
    aliases: [E_168]
    question: Is it hard to keep your tongue in your mouth?
    parents: [condition]
    reads: [tongue_protrusion]
  - id: eye_deviation
    name: Uncontrolled eye movements
    name_zh: 眼球不自主偏转
    aliases: [E_180]
    question: Have you lost control of where your eyes point?
    parents: [condition]
    reads: [eye_deviation]
  - id: seizure
    name: Seizure
    name_zh: 抽搐或失神发作
    aliases: [E_43]
    codes: {snomed: [91175000]}
    question: Have you had a convulsion or an absence?
    parents: [condition]
    reads: [seizure]
  - id: confusion
    name: Confusion
    name_zh: 意识模糊
    aliases: [E_39]
    question: Have you been confused or disoriented?
    parents: [condition]
    reads: [confusion]
  - id: fear_of_dying
    name: Fear of dying
    name_zh: 濒死感
    aliases: [E_111]
    question: Did you feel that you were about to die?
    parents: [condition]
    reads: [fear_of_dying]
  - id: derealization
    name: Feeling detached or unreal
    name_zh: 不真实感
    aliases: [E_171]
    question: Do you feel detached from your body or surroundings?
    parents: [condition]
    reads: [derealization]

  # Recent events
  - id: recent_viral_infection
    name: Recent viral infection
    name_zh: 近期病毒感染
    aliases: [E_0]
    question: Have you had a viral infection lately?
    role: background
    parents: [condition]
    reads: [{concept: recent_viral_infection, statuses: *ever}]
  - id: recent_cold
    name: Cold in the last two weeks
    name_zh: 两周内感冒
    aliases: [E_116]
    question: Have you had a cold in the last two weeks?
    role: background
    parents: [condition]
    reads: [{concept: recent_cold, statuses: *ever}]
  - id: ear_infection_treatment
    name: Recent antibiotic for an ear infection
    name_zh: 近期因耳部感染服用抗生素
    aliases: [E_1]
    question: Have you lately taken an antibiotic for an ear infection?
    role: background
    parents: [condition]
    reads: [{concept: ear_infection_treatment, statuses: *ever}]
  - id: recent_surgery
    name: Surgery in the last month
    name_zh: 一个月内手术
    aliases: [E_196]
    question: Have you had an operation in the last month?
    role: background
    parents: [condition]
    reads: [{concept: recent_surgery, statuses: *ever}]
  - id: immobility
    name: Recent immobility
    name_zh: 近期制动或卧床
    aliases: [E_110]
    question: In the last four weeks, were you unable to get about for more than three days?
    role: background
    parents: [condition]
    reads: [{concept: immobility, statuses: *ever}]
  - id: dark_fish_meal
    name: Ate dark fish or Swiss cheese
    name_zh: 进食青皮红肉鱼或瑞士奶酪
    aliases: [E_187]
    question: Did you eat dark fish, such as tuna, or Swiss cheese just before?
    role: background
    parents: [condition]
    reads: [{concept: dark_fish_meal, statuses: *ever}]
  - id: sick_contact
    name: Contact with similar illness
    name_zh: 接触类似症状者
    aliases: [E_41]
    question: In the last two weeks, were you near anyone with similar symptoms?
    role: background
    parents: [condition]
    reads:
      - {concept: sick_contact, statuses: &anyone [present, historical, other_person]}
      - {concept: respiratory_symptom, statuses: &relative [other_person], denies: no}
      - {concept: fever, statuses: *relative, denies: no}
      - {concept: malaise, statuses: *relative, denies: no}
      - {concept: common_cold, statuses: *relative, denies: no}
      - {concept: influenza, statuses: *relative, denies: no}
  - id: pertussis_contact
    name: Contact with whooping cough
    name_zh: 百日咳接触史
    aliases: [E_40]
    question: Have you been near anyone with whooping cough?
    role: background
    parents: [condition]
    reads:
      - {concept: pertussis_contact, statuses: *anyone}
      - {concept: pertussis, statuses: *relative, denies: no}
      - {concept: chronic_cough, statuses: *relative, denies: no}
  - id: ebola_contact
    name: Contact with Ebola
    name_zh: 埃博拉接触史
    aliases: [E_73]
    question: In the last month, were you in contact with anyone who had Ebola?
    role: background
    parents: [condition]
    reads: [{concept: ebola_contact, statuses: *anyone}]
  - id: travel
    name: Travel abroad
    name_zh: 境外旅行
    aliases: [E_204]
    question: Where abroad have you been in the last four weeks?
    role: background
    parents: [condition]
    multiple: yes
    states:
      - {id: no, name_zh: 无, aliases: [V_10]}
      - {id: north_africa, name: North Africa, name_zh: 北非, aliases: [V_0]}
      - {id: west_africa, name: West Africa, name_zh: 西非, aliases: [V_1]}
      - {id: southern_africa, name: Southern Africa, name_zh: 南部非洲, aliases: [V_2]}
      - {id: north_america, name: North America, name_zh: 北美洲, aliases: [V_4]}
      - {id: central_america, name: Central America, name_zh: 中美洲, aliases: [V_3]}
      - {id: south_america, name: South America, name_zh: 南美洲, aliases: [V_5]}
      - {id: caribbean, name_zh: 加勒比地区, aliases: [V_8]}
      - {id: asia, name_zh: 亚洲, aliases: [V_6]}
      - {id: southeast_asia, name: Southeast Asia, name_zh: 东南亚, aliases: [V_7]}
      - {id: europe, name_zh: 欧洲, aliases: [V_9]}
      - {id: oceania, name_zh: 大洋洲, aliases: [V_13]}
    reads:
      - {concept: travel_north_africa, values: [north_africa], statuses: *ever}
      - {concept: travel_west_africa, values: [west_africa], statuses: *ever}
      - {concept: travel_southern_africa, values: [southern_africa], statuses: *ever}
      - {concept: travel_north_america, values: [north_america], statuses: *ever}
      - {concept: travel_central_america, values: [central_america], statuses: *ever}
      - {concept: travel_south_america, values: [south_america], statuses: *ever}
      - {concept: travel_caribbean, values: [caribbean], statuses: *ever}
      - {concept: travel_asia, values: [asia], statuses: *ever}
      - {concept: travel_southeast_asia, values: [southeast_asia], statuses: *ever}
      - {concept: travel_europe, values: [europe], statuses: *ever}
      - {concept: travel_oceania, values: [oceania], statuses: *ever}
      - {concept: travel, statuses: *ever}
  - id: unprotected_sex
    name: Unprotected sex with several partners
    name_zh: 多性伴无保护性行为
    aliases: [E_115]
    question: In the last six months, have you had unprotected sex with more than one partner?
    role: background
    parents: [condition]
    reads: [{concept: unprotected_sex, statuses: *ever}]
  - id: hiv_positive_partner
    name: HIV-positive partner
    name_zh: 性伴HIV阳性
    aliases: [E_189]
    question: In the last year, have you had sex with someone who has HIV?
    role: background
    parents: [condition]
    reads:
      - {concept: hiv_positive_partner, statuses: *anyone}
      - {concept: hiv, statuses: *relative, denies: no}
  - id: pregnancy
    name: Pregnancy
    name_zh: 妊娠
    aliases: [E_167]
    codes: {snomed: [77386006]}
    question: Are you pregnant, or might you be?
    role: background
    parents: [condition]
    reads: [{concept: pregnancy, statuses: *ever}]

  # History: heart and vessels
  - id: hypertension
    name: Hypertension
    name_zh: 高血压
    aliases: [E_104]
    codes: {snomed: [38341003, 59621000], icd10: [I10]}
    question: Do you have high blood pressure, or take medicine for it?
    role: background
    parents: [condition]
    reads: [{concept: hypertension, statuses: *ever}]
  - id: raised_blood_pressure_visit
    name: Seen for high blood pressure
    name_zh: 因血压升高就诊
    aliases: [E_102]
    question: Is high blood pressure the reason for this visit?
    role: background
    parents: [condition]
    reads: [{concept: raised_blood_pressure_visit, statuses: *ever}]
  - id: high_cholesterol
    name: High cholesterol
    name_zh: 高胆固醇血症
    aliases: [E_71]
    codes: {snomed: [13644009, 55822004], icd10: [E78.0, E78.5]}
    question: Do you have high cholesterol, or take medicine for it?
    role: background
    parents: [condition]
    reads: [{concept: high_cholesterol, statuses: *ever}]
  - id: coronary_disease
    name: Past heart attack or angina
    name_zh: 心肌梗死或心绞痛史
    aliases: [E_105]
    codes: {snomed: [53741008], icd10: [I25.1]}
    question: Have you had a heart attack, or do you have angina?
    role: background
    parents: [condition]
    reads: [{concept: coronary_disease, statuses: *ever}]
  - id: heart_failure
    name: Heart failure
    name_zh: 心力衰竭
    aliases: [E_106]
    codes: {snomed: [84114007], icd10: [I50]}
    question: Do you have heart failure?
    role: background
    parents: [condition]
    reads: [{concept: heart_failure, statuses: *ever}]
  - id: past_pulmonary_edema
    name: Past fluid on the lungs
    name_zh: 肺水肿史
    aliases: [E_5]
    question: Have you ever had fluid on your lungs?
    role: background
    parents: [condition]
    reads: [{concept: pulmonary_edema, statuses: *ever}]
  - id: valve_disease
    name: Heart valve disease
    name_zh: 心脏瓣膜病
    aliases: [E_22]
    question: Do you have a problem with a heart valve?
    role: background
    parents: [condition]
    reads: [{concept: valve_disease, statuses: *ever}]
  - id: heart_defect
    name: Heart defect
    name_zh: 心脏结构缺陷
    aliases: [E_139]
    question: Do you have a heart defect?
    role: background
    parents: [condition]
    reads: [{concept: heart_defect, statuses: *ever}]
  - id: past_pericarditis
    name: Past pericarditis
    name_zh: 心包炎史
    aliases: [E_3]
    question: Have you ever had pericarditis?
    role: background
    parents: [condition]
    reads: [{concept: pericarditis, statuses: *ever}]
  - id: past_stroke
    name: Past stroke
    name_zh: 卒中史
    aliases: [E_107]
    codes: {snomed: [230690007]}
    question: Have you ever had a stroke?
    role: background
    parents: [condition]
    reads: [{concept: stroke, statuses: *ever}]
  - id: poor_circulation
    name: Poor circulation
    name_zh: 外周循环不良
    aliases: [E_108]
    question: Do you have poor circulation?
    role: background
    parents: [condition]
    reads: [{concept: poor_circulation, statuses: *ever}]
  - id: past_deep_vein_thrombosis
    name: Past deep vein thrombosis
    name_zh: 深静脉血栓史
    aliases: [E_109]
    codes: {snomed: [128053003]}
    question: Have you ever had a clot in a deep vein?
    role: background
    parents: [condition]
    reads: [{concept: deep_vein_thrombosis, statuses: *ever}]

  # History: airways
  - id: asthma
    name: Asthma or bronchodilator use
    name_zh: 哮喘或曾用支气管扩张剂
    aliases: [E_124]
    codes: {snomed: [195967001], icd10: [J45]}
    question: Do you have asthma, or have you ever needed an inhaler?
    role: background
    parents: [condition]
    reads: [{concept: asthma, statuses: *ever}]
  - id: asthma_attacks
    name: Two or more asthma attacks in a year
    name_zh: 一年内哮喘发作两次以上
    aliases: [E_46]
    question: Have you had two or more asthma attacks in the last year?
    role: background
    parents: [condition]
    reads: [{concept: asthma_attacks, statuses: *ever}]
  - id: asthma_admission
    name: In hospital for asthma in the last year
    name_zh: 一年内因哮喘住院
    aliases: [E_101]
    question: Has asthma put you in hospital in the last year?
    role: background
    parents: [condition]
    reads: [{concept: asthma_admission, statuses: *ever}]
  - id: copd
    name: COPD
    name_zh: 慢性阻塞性肺疾病
    aliases: [E_123]
    codes: {snomed: [13645005], icd10: [J44]}
    question: Do you have chronic obstructive pulmonary disease?
    role: background
    parents: [condition]
    reads: [{concept: copd, statuses: *ever}]
  - id: severe_copd
    name: Severe COPD
    name_zh: 重度慢阻肺
    aliases: [E_31]
    question: Do you have severe COPD?
    role: background
    parents: [condition]
    reads: [{concept: severe_copd, statuses: *ever}]
  - id: copd_flares
    name: COPD flare in the last year
    name_zh: 一年内慢阻肺急性加重
    aliases: [E_72]
    question: Have you had a flare of COPD in the last year?
    role: background
    parents: [condition]
    reads: [{concept: copd_flares, statuses: *ever}]
  - id: past_pneumonia
    name: Past pneumonia
    name_zh: 肺炎史
    aliases: [E_118]
    question: Have you ever had pneumonia?
    role: background
    parents: [condition]
    reads: [{concept: pneumonia, statuses: *ever}]
  - id: past_pneumothorax
    name: Past pneumothorax
    name_zh: 气胸史
    aliases: [E_21]
    question: Has one of your lungs ever collapsed by itself?
    role: background
    parents: [condition]
    reads: [{concept: pneumothorax, statuses: *ever}]
  - id: cystic_fibrosis
    name: Cystic fibrosis
    name_zh: 囊性纤维化
    aliases: [E_18]
    codes: {snomed: [190905008], icd10: [E84]}
    question: Do you have cystic fibrosis?
    role: background
    parents: [condition]
    reads: [{concept: cystic_fibrosis, statuses: *ever}]
  - id: past_croup
    name: Croup in the patient or family
    name_zh: 本人或家属哮吼史
    aliases: [E_4]
    question: Have you, or has a relative, ever had croup?
    role: background
    parents: [condition]
    reads: [{concept: croup, statuses: *anyone}]
  - id: sleep_apnea
    name: Obstructive sleep apnea
    name_zh: 阻塞性睡眠呼吸暂停
    aliases: [E_186]
    codes: {snomed: [78275009]}
    question: Have you been told that you have sleep apnea?
    role: background
    parents: [condition]
    reads: [{concept: sleep_apnea, statuses: *ever}]
  - id: chronic_sinusitis
    name: Chronic sinusitis
    name_zh: 慢性鼻窦炎史
    aliases: [E_119]
    codes: {snomed: [40055000]}
    question: Have you been told that you have chronic sinusitis?
    role: background
    parents: [condition]
    reads: [{concept: chronic_sinusitis, statuses: *ever}]
  - id: nasal_polyps
    name: Nasal polyps
    name_zh: 鼻息肉
    aliases: [E_120]
    question: Do you have polyps in your nose?
    role: background
    parents: [condition]
    reads: [{concept: nasal_polyps, statuses: *ever}]
  - id: deviated_septum
    name: Deviated nasal septum
    name_zh: 鼻中隔偏曲
    aliases: [E_121]
    question: Is your nasal septum deviated?
    role: background
    parents: [condition]
    reads: [{concept: deviated_septum, statuses: *ever}]
  - id: allergies
    name: Prone to allergies
    name_zh: 过敏体质
    aliases: [E_226]
    question: Are you prone to allergies?
    role: background
    parents: [condition]
    reads: [{concept: allergies, statuses: *ever}]
  - id: food_allergy
    name: Severe food allergy
    name_zh: 严重食物过敏
    aliases: [E_12]
    question: Do you have a severe food allergy?
    role: background
    parents: [condition]
    reads: [{concept: food_allergy, statuses: *ever}]

  # History: other illnesses
  - id: diabetes
    name: Diabetes
    name_zh: 糖尿病
    aliases: [E_69]
    codes: {snomed: [73211009, 44054006], icd10: [E10, E11]}
    question: Do you have diabetes?
    role: background
    parents: [condition]
    reads: [{concept: diabetes, statuses: *ever}]
  - id: obesity
    name: Overweight
    name_zh: 超重或肥胖
    aliases: [E_70]
    codes: {snomed: [414916001], icd10: [E66]}
    question: Are you well overweight for your height?
    role: background
    parents: [condition]
    reads: [{concept: obesity, statuses: *ever}]
  - id: underweight
    name: Underweight
    name_zh: 体重过低
    aliases: [E_208]
    question: Are you underweight, with a BMI below 18.5?
    role: background
    parents: [condition]
    reads: [{concept: underweight, statuses: *ever}]
  - id: hyperthyroidism
    name: Hyperthyroidism
    name_zh: 甲状腺功能亢进
    aliases: [E_19]
    codes: {snomed: [34486009]}
    question: Do you have an overactive thyroid?
    role: background
    parents: [condition]
    reads: [{concept: hyperthyroidism, statuses: *ever}]
  - id: endocrine_disease
    name: Endocrine disease
    name_zh: 内分泌疾病
    aliases: [E_158]
    question: Do you have a hormone disorder?
    role: background
    parents: [condition]
    reads: [{concept: endocrine_disease, statuses: *ever}]
  - id: kidney_failure
    name: Chronic kidney failure
    name_zh: 慢性肾衰竭
    aliases: [E_113]
    codes: {snomed: [709044004], icd10: [N18]}
    question: Do you have chronic kidney failure?
    role: background
    parents: [condition]
    reads: [{concept: kidney_failure, statuses: *ever}]
  - id: dialysis
    name: On dialysis
    name_zh: 透析
    aliases: [E_8]
    question: Are you on dialysis?
    role: background
    parents: [condition]
    reads: [{concept: dialysis, statuses: *ever}]
  - id: nephrotic_syndrome
    name: Protein-losing kidney disease
    name_zh: 肾病综合征
    aliases: [E_197]
    question: Do your kidneys leak protein?
    role: background
    parents: [condition]
    reads: [{concept: nephrotic_syndrome, statuses: *ever}]
  - id: cirrhosis
    name: Cirrhosis
    name_zh: 肝硬化
    aliases: [E_126]
    codes: {snomed: [19943007]}
    question: Do you have cirrhosis of the liver?
    role: background
    parents: [condition]
    reads: [{concept: cirrhosis, statuses: *ever}]
  - id: chronic_pancreatitis
    name: Chronic pancreatitis
    name_zh: 慢性胰腺炎
    aliases: [E_6]
    question: Do you have chronic pancreatitis?
    role: background
    parents: [condition]
    reads: [{concept: chronic_pancreatitis, statuses: *ever}]
  - id: reflux_disease
    name: Known reflux disease
    name_zh: 胃食管反流病史
    aliases: [E_125]
    codes: {snomed: [235595009]}
    question: Have you been told that you have acid reflux?
    role: background
    parents: [condition]
    reads: [{concept: reflux_disease, statuses: *ever}]
  - id: hiatal_hernia
    name: Hiatal hernia
    name_zh: 食管裂孔疝
    aliases: [E_98]
    question: Do you have a hiatal hernia?
    role: background
    parents: [condition]
    reads: [{concept: hiatal_hernia, statuses: *ever}]
  - id: inflammatory_bowel_disease
    name: Inflammatory bowel disease
    name_zh: 炎症性肠病
    aliases: [E_47]
    question: Do you have Crohn's disease or ulcerative colitis?
    role: background
    parents: [condition]
    reads: [{concept: inflammatory_bowel_disease, statuses: *ever}]
  - id: past_anemia
    name: Known anemia
    name_zh: 贫血史
    aliases: [E_24]
    codes: {snomed: [271737000]}
    question: Have you ever been told that you are anemic?
    role: background
    parents: [condition]
    reads: [{concept: anemia, statuses: *ever}]
  - id: active_cancer
    name: Active cancer
    name_zh: 活动期恶性肿瘤
    aliases: [E_34]
    question: Do you have cancer at present?
    role: background
    parents: [condition]
    reads: [{concept: active_cancer, statuses: *ever}]
  - id: metastatic_cancer
    name: Metastatic cancer
    name_zh: 转移性恶性肿瘤
    aliases: [E_37]
    question: Do you have a cancer that has spread?
    role: background
    parents: [condition]
    reads: [{concept: metastatic_cancer, statuses: *ever}]
  - id: lymph_node_surgery
    name: Lymph nodes removed
    name_zh: 淋巴结切除史
    aliases: [E_137]
    question: Have you had lymph nodes removed?
    role: background
    parents: [condition]
    reads: [{concept: lymph_node_surgery, statuses: *ever}]
  - id: hiv
    name: HIV infection
    name_zh: HIV感染
    aliases: [E_2]
    codes: {snomed: [86406008]}
    question: Do you have HIV?
    role: background
    parents: [condition]
    reads: [{concept: hiv, statuses: *ever}]
  - id: immunosuppression
    name: Immunosuppression
    name_zh: 免疫抑制
    aliases: [E_227]
    question: Is your immune system weakened?
    role: background
    parents: [condition]
    reads: [{concept: immunosuppression, statuses: *ever}]
  - id: sexually_transmitted_infection
    name: Past sexually transmitted infection
    name_zh: 性传播感染史
    aliases: [E_27]
    question: Have you ever had a sexually transmitted infection?
    role: background
    parents: [condition]
    reads: [{concept: sexually_transmitted_infection, statuses: *ever}]
  - id: rheumatoid_arthritis
    name: Rheumatoid arthritis
    name_zh: 类风湿关节炎
    aliases: [E_20]
    codes: {snomed: [69896004]}
    question: Do you have rheumatoid arthritis?
    role: background
    parents: [condition]
    reads: [{concept: rheumatoid_arthritis, statuses: *ever}]
  - id: osteoporosis
    name: Osteoporosis
    name_zh: 骨质疏松
    aliases: [E_153]
    codes: {snomed: [64859006]}
    question: Are you treated for osteoporosis?
    role: background
    parents: [condition]
    reads: [{concept: osteoporosis, statuses: *ever}]
  - id: fibromyalgia
    name: Fibromyalgia
    name_zh: 纤维肌痛
    aliases: [E_138]
    question: Do you have fibromyalgia?
    role: background
    parents: [condition]
    reads: [{concept: fibromyalgia, statuses: *ever}]
  - id: parkinsons_disease
    name: Parkinson's disease
    name_zh: 帕金森病
    aliases: [E_95]
    codes: {snomed: [49049000], icd10: [G20]}
    question: Do you have Parkinson's disease?
    role: background
    parents: [condition]
    reads: [{concept: parkinsons_disease, statuses: *ever}]
  - id: migraine
    name: Migraine in the patient or family
    name_zh: 本人或家属偏头痛史
    aliases: [E_99]
    question: Do you, or does a relative, get migraines?
    role: background
    parents: [condition]
    reads: [{concept: migraine, statuses: *anyone}]
  - id: head_injury
    name: Past head injury
    name_zh: 头部外伤史
    aliases: [E_185]
    question: Have you ever had a head injury?
    role: background
    parents: [condition]
    reads: [{concept: head_injury, statuses: *ever}]
  - id: anxiety
    name: Feeling anxious
    name_zh: 焦虑
    aliases: [E_16]
    codes: {snomed: [48694002]}
    question: Do you feel anxious?
    role: background
    parents: [condition]
    reads: [{concept: anxiety, statuses: *ever}]
  - id: anxiety_disorder
    name: Chronic anxiety
    name_zh: 慢性焦虑
    aliases: [E_81]
    question: Do you have long-standing anxiety?
    role: background
    parents: [condition]
    reads: [{concept: anxiety_disorder, statuses: *ever}]
  - id: depression
    name: Depression
    name_zh: 抑郁症
    aliases: [E_80]
    question: Have you ever been diagnosed with depression?
    role: background
    parents: [condition]
    reads: [{concept: depression, statuses: *ever}]
  - id: premature_birth
    name: Premature or complicated birth
    name_zh: 早产或出生并发症
    aliases: [E_160]
    question: Were you born early, or with complications?
    role: background
    parents: [condition]
    reads: [{concept: premature_birth, statuses: *ever}]
  - id: early_menarche
    name: First period before age 12
    name_zh: 12岁前初潮
    aliases: [E_141]
    question: Did your periods start before you were 12?
    role: background
    parents: [condition]
    reads: [{concept: early_menarche, statuses: *ever}]
  - id: long_breastfeeding
    name: Breastfed a child for over nine months
    name_zh: 哺乳超过九个月
    aliases: [E_11]
    question: Have you breastfed a child for more than nine months?
    role: background
    parents: [condition]
    reads: [{concept: long_breastfeeding, statuses: *ever}]
  - id: vaccinated
    name: Vaccinations up to date
    name_zh: 按时接种疫苗
    aliases: [E_209]
    question: Are your vaccinations up to date?
    role: background
    parents: [condition]
    reads: [{concept: vaccinated, statuses: *ever}]

  # Medicines
  - id: nsaid_use
    name: Anti-inflammatory drugs
    name_zh: 非甾体抗炎药
    aliases: [E_10]
    question: Have you lately taken an anti-inflammatory such as ibuprofen?
    role: background
    parents: [condition]
    reads: [{concept: nsaid_use, statuses: *ever}]
  - id: corticosteroid_use
    name: Corticosteroids
    name_zh: 糖皮质激素
    aliases: [E_44]
    question: Do you take corticosteroids?
    role: background
    parents: [condition]
    reads: [{concept: corticosteroid_use, statuses: *ever}]
  - id: hormone_use
    name: Hormones
    name_zh: 激素类药物
    aliases: [E_100]
    question: Do you take hormones, such as the pill?
    role: background
    parents: [condition]
    reads: [{concept: hormone_use, statuses: *ever}]
  - id: anticoagulant_use
    name: Oral anticoagulant
    name_zh: 口服抗凝药
    aliases: [E_146]
    question: Do you take a blood thinner such as apixaban?
    role: background
    parents: [condition]
    reads: [{concept: anticoagulant_use, statuses: *ever}]
  - id: calcium_channel_blocker_use
    name: Calcium channel blocker
    name_zh: 钙通道阻滞剂
    aliases: [E_149]
    question: Do you take a calcium channel blocker such as amlodipine?
    role: background
    parents: [condition]
    reads: [{concept: calcium_channel_blocker_use, statuses: *ever}]
  - id: vasodilator_use
    name: Vasodilator
    name_zh: 血管扩张药
    aliases: [E_184]
    question: Do you take a medicine that widens blood vessels, such as a nitrate?
    role: background
    parents: [condition]
    reads: [{concept: vasodilator_use, statuses: *ever}]
  - id: decongestant_use
    name: Decongestant or similar stimulant
    name_zh: 减充血剂等兴奋性药物
    aliases: [E_213]
    question: Have you lately taken a decongestant or a similar stimulant?
    role: background
    parents: [condition]
    reads: [{concept: decongestant_use, statuses: *ever}]
  - id: antipsychotic_use
    name: Antipsychotic in the last week
    name_zh: 一周内使用抗精神病药
    aliases: [E_15]
    question: Have you taken an antipsychotic in the last week?
    role: background
    parents: [condition]
    reads: [{concept: antipsychotic_use, statuses: *ever}]
  - id: injected_antiemetic
    name: Recent injection for nausea or agitation
    name_zh: 近期注射止吐或镇静药
    aliases: [E_147]
    question: Were you lately given an injection for nausea, agitation or intoxication?
    role: background
    parents: [condition]
    reads: [{concept: injected_antiemetic, statuses: *ever}]

  # Family history
  - id: familial_heart_disease
    name: Early heart disease in the family
    name_zh: 早发心血管病家族史
    aliases: [E_225]
    question: Did a close relative have heart or vessel disease before 50?
    role: background
    parents: [condition]
    reads:
      - {concept: familial_heart_disease, statuses: *anyone}
      - {concept: coronary_disease, statuses: *relative, denies: no}
  - id: familial_asthma
    name: Asthma in the family
    name_zh: 哮喘家族史
    aliases: [E_87]
    question: Does a relative have asthma?
    role: background
    parents: [condition]
    reads: [{concept: asthma, statuses: *relative, denies: no}]
  - id: maternal_asthma
    name: Mother has asthma
    name_zh: 母亲患哮喘
    aliases: [E_142]
    question: Does your mother have asthma?
    role: background
    parents: [condition]
    reads: [{concept: maternal_asthma, statuses: *anyone}]
  - id: familial_allergies
    name: Allergies in the family
    name_zh: 过敏家族史
    aliases: [E_86]
    question: Does a close relative have allergies, hay fever or eczema?
    role: background
    parents: [condition]
    reads: [{concept: allergies, statuses: *relative, denies: no}]
  - id: familial_anemia
    name: Anemia in the family
    name_zh: 贫血家族史
    aliases: [E_26]
    question: Has a relative had anemia?
    role: background
    parents: [condition]
    reads: [{concept: anemia, statuses: *relative, denies: no}]
  - id: familial_cluster_headache
    name: Cluster headache in the family
    name_zh: 丛集性头痛家族史
    aliases: [E_25]
    question: Does a relative get cluster headaches?
    role: background
    parents: [condition]
    reads: [{concept: cluster_headache, statuses: *relative, denies: no}]
  - id: familial_myasthenia
    name: Myasthenia gravis in the family
    name_zh: 重症肌无力家族史
    aliases: [E_28]
    question: Does a relative have myasthenia gravis?
    role: background
    parents: [condition]
    reads: [{concept: myasthenia_gravis, statuses: *relative, denies: no}]
  - id: familial_psychiatric_illness
    name: Psychiatric illness in the family
    name_zh: 精神疾病家族史
    aliases: [E_29]
    question: Does a close relative have a psychiatric illness?
    role: background
    parents: [condition]
    reads:
      - {concept: psychiatric_illness, statuses: *relative, denies: no}
      - {concept: anxiety, statuses: *relative, denies: no}
  - id: familial_pneumothorax
    name: Pneumothorax in the family
    name_zh: 气胸家族史
    aliases: [E_165]
    question: Has a relative had a collapsed lung?
    role: background
    parents: [condition]
    reads: [{concept: pneumothorax, statuses: *relative, denies: no}]
  - id: familial_lung_cancer
    name: Lung cancer in the family
    name_zh: 肺癌家族史
    aliases: [E_224]
    question: Has a relative had lung cancer?
    role: background
    parents: [condition]
    reads: [{concept: lung_cancer, statuses: *relative, denies: no}]
  - id: familial_pancreatic_cancer
    name: Pancreatic cancer in the family
    name_zh: 胰腺癌家族史
    aliases: [E_223]
    question: Has a relative had pancreatic cancer?
    role: background
    parents: [condition]
    reads: [{concept: pancreatic_cancer, statuses: *relative, denies: no}]

  # Habits, work and home
  - id: smoking
    name: Smoking
    name_zh: 吸烟
    aliases: [E_79]
    codes: {snomed: [77176002]}
    question: Do you smoke?
    role: background
    parents: [condition]
    reads: [{concept: smoking, statuses: *ever}]
  - id: former_smoking
    name: Former smoker
    name_zh: 既往吸烟
    aliases: [E_191]
    codes: {snomed: [8517006]}
    question: Did you use to smoke?
    role: background
    parents: [condition]
    reads: [{concept: former_smoking, statuses: *ever}]
  - id: secondhand_smoke
    name: Daily secondhand smoke
    name_zh: 每日接触二手烟
    aliases: [E_222]
    question: Are you around other people's smoke every day?
    role: background
    parents: [condition]
    reads:
      - {concept: secondhand_smoke, statuses: *anyone}
      - {concept: smoking, statuses: *relative, denies: no}
  - id: heavy_drinking
    name: Heavy drinking
    name_zh: 酗酒
    aliases: [E_78]
    question: Do you drink heavily, or depend on alcohol?
    role: background
    parents: [condition]
    reads: [{concept: heavy_drinking, statuses: *ever}]
  - id: injection_drug_use
    name: Injecting drugs
    name_zh: 静脉吸毒
    aliases: [E_61]
    question: Do you inject drugs?
    role: background
    parents: [condition]
    reads: [{concept: injection_drug_use, statuses: *ever}]
  - id: stimulant_use
    name: Stimulant drugs
    name_zh: 使用兴奋剂
    aliases: [E_62]
    question: Do you regularly take stimulant drugs?
    role: background
    parents: [condition]
    reads: [{concept: stimulant_use, statuses: *ever}]
  - id: caffeine
    name: Regular coffee or tea
    name_zh: 常饮咖啡或茶
    aliases: [E_35]
    question: Do you drink coffee or tea regularly?
    role: background
    parents: [condition]
    reads: [{concept: caffeine, statuses: *ever}]
  - id: energy_drinks
    name: Regular energy drinks
    name_zh: 常饮能量饮料
    aliases: [E_60]
    question: Do you have energy drinks regularly?
    role: background
    parents: [condition]
    reads: [{concept: energy_drinks, statuses: *ever}]
  - id: poor_diet
    name: Poor diet
    name_zh: 饮食不良
    aliases: [E_7]
    question: Is your diet poor?
    role: background
    parents: [condition]
    reads: [{concept: poor_diet, statuses: *ever}]
  - id: regular_exercise
    name: Regular exercise
    name_zh: 规律运动
    aliases: [E_143]
    question: Do you exercise four or more times a week?
    role: background
    parents: [condition]
    reads: [{concept: regular_exercise, statuses: *ever}]
  - id: crowded_home
    name: Lives with four or more people
    name_zh: 与四人以上同住
    aliases: [E_48]
    question: Do you live with four or more people?
    role: background
    parents: [condition]
    reads: [{concept: crowded_home, statuses: *ever}]
  - id: daycare
    name: Attends or works in daycare
    name_zh: 入托或在托儿所工作
    aliases: [E_49]
    question: Do you go to, or work in, a daycare?
    role: background
    parents: [condition]
    reads: [{concept: daycare, statuses: *ever}]
  - id: rural_home
    name: Lives in the country
    name_zh: 居住在农村
    aliases: [E_183]
    question: Do you live in a rural area?
    role: background
    parents: [condition]
    reads: [{concept: rural_home, statuses: *ever}]
  - id: suburban_home
    name: Lives in a suburb
    name_zh: 居住在郊区
    aliases: [E_195]
    question: Do you live in a suburb?
    role: background
    parents: [condition]
    reads: [{concept: suburban_home, statuses: *ever}]
  - id: city_home
    name: Lives in a big city
    name_zh: 居住在大城市
    aliases: [E_207]
    question: Do you live in a big city?
    role: background
    parents: [condition]
    reads: [{concept: city_home, statuses: *ever}]
  - id: farm_work
    name: Works in agriculture
    name_zh: 从事农业
    aliases: [E_198]
    question: Do you work on the land?
    role: background
    parents: [condition]
    reads: [{concept: farm_work, statuses: *ever}]
  - id: construction_work
    name: Works in construction
    name_zh: 从事建筑业
    aliases: [E_199]
    question: Do you work in construction?
    role: background
    parents: [condition]
    reads: [{concept: construction_work, statuses: *ever}]
  - id: mining_work
    name: Works in mining
    name_zh: 从事采矿业
    aliases: [E_200]
    question: Do you work in mining?
    role: background
    parents: [condition]
    reads: [{concept: mining_work, statuses: *ever}]
  - id: asian_descent
    name: Asian descent
    name_zh: 亚裔
    aliases: [E_17]
    question: Are you of Asian descent?
    role: background
    parents: [condition]
    reads: [{concept: asian_descent, statuses: *ever}]
