ignore: |
  感冒 (药|颗粒|灵|冲剂|胶囊); 抗 (感染|过敏); 过敏 (原|源|药); 感染科; 肿瘤 (科|标志物|医院); 乙肝 (两对半|五项|表面抗体); 肺炎 [链] 球菌

diseases: true
concepts:
  common_cold: {name_zh: 感冒, terms: "[病毒性|胃肠型|肠胃型] 感冒; 伤风"}
  influenza: {name_zh: 流感, terms: "流感; 流行性感冒; 甲流; 乙流"}
  covid_19: {name_zh: 新冠病毒感染, terms: "新冠 [肺炎|病毒感染|感染]"}
  infection: {name_zh: 感染, terms: "感染"}
  viral_infection: {name_zh: 病毒感染, terms: "[轮状|呼吸道] 病毒 [性] [的] 感染"}
  bacterial_infection: {name_zh: 细菌感染, terms: "细菌 [性] [的] 感染"}
  mycoplasma_infection: {name_zh: 支原体感染, terms: "[肺炎] 支原体感染"}
  respiratory_infection: {name_zh: 呼吸道感染, terms: "[急性] [上|下] 呼吸道 [的] 感染"}
  inflammation: {name_zh: 炎症, terms: "炎症; 发炎"}
  sepsis: {name_zh: 脓毒症, terms: "脓毒 [血] 症; 败血症"}
  abscess: {name_zh: 脓肿, terms: "脓肿"}
  pharyngitis: {name_zh: 咽炎, terms: "[急性|慢性] (咽|咽喉|咽峡) 炎; 疱疹性咽峡炎; {咽} 发炎"}
  tonsillitis: {name_zh: 扁桃体炎, terms: "[急性|化脓性] 扁桃体 [发] 炎"}
  laryngitis: {name_zh: 喉炎, terms: "[急性] 喉炎"}
  rhinitis: {name_zh: 鼻炎, terms: "[慢性|急性] 鼻炎"}
  allergic_rhinitis: {name_zh: 过敏性鼻炎, terms: "(过敏|变应) 性鼻炎; 花粉症"}
  chronic_sinusitis: {name_zh: 慢性鼻窦炎, terms: "慢性鼻窦炎"}
  sinusitis: {name_zh: 鼻窦炎, terms: "[急性] 鼻窦炎"}
  otitis_media: {name_zh: 中耳炎, terms: "中耳炎"}
  conjunctivitis: {name_zh: 结膜炎, terms: "结膜炎"}
  bronchitis: {name_zh: 支气管炎, terms: "[急性|慢性|小儿|喘息性|毛细] [支] 气管炎 [症]"}
  pneumonia: {name_zh: 肺炎, terms: "[支气管|支原体|病毒性|细菌性|大叶性|吸入性|重症] 肺炎; 肺部 (感染|炎症)"}
  asthma: {name_zh: 哮喘, terms: "[支气管] 哮喘"}
  copd: {name_zh: 慢性阻塞性肺疾病, terms: "慢性阻塞性肺 [疾] 病; 慢阻肺; 肺气肿"}
  tuberculosis: {name_zh: 结核, terms: "[肺] 结核"}
  pneumothorax: {name_zh: 气胸, terms: "气胸"}
  pleural_effusion: {name_zh: 胸腔积液, terms: "胸腔积液; 胸水"}
  pulmonary_embolism: {name_zh: 肺栓塞, terms: "肺 [动脉] 栓塞"}
  respiratory_failure: {name_zh: 呼吸衰竭, terms: "呼吸衰竭"}
  hypertension: {name_zh: 高血压, terms: "高血压; 血压 (升高|增高|偏高|高)"}
  coronary_disease: {name_zh: 冠心病, terms: "冠心病; 冠状动脉粥样硬化性心脏病; 心绞痛; [急性] 心肌梗 (死|塞); 心梗"}
  heart_failure: {name_zh: 心力衰竭, terms: "心力衰竭; 心衰; 心功能不全"}
  heart_disease: {name_zh: 心脏病, terms: "心脏病"}
  heart_defect: {name_zh: 先天性心脏病, terms: "先天性心脏病; 先心病"}
  irregular_heartbeat: {name_zh: 心律失常, terms: "心律 (失常|不齐); 房颤; 心房颤动; 早搏"}
  myocarditis: {name_zh: 心肌炎, terms: "心肌炎"}
  thrombosis: {name_zh: 血栓, terms: "血栓 [形成]"}
  aneurysm: {name_zh: 动脉瘤, terms: "动脉瘤"}
  shock: {name_zh: 休克, terms: "休克"}
  stroke: {name_zh: 脑卒中, terms: "[脑] 卒中; 中风; 脑梗 [死|塞]; 脑出血; 脑血管 (病|疾病|意外)"}
  epilepsy: {name_zh: 癫痫, terms: "癫痫"}
  encephalitis: {name_zh: 脑炎, terms: "脑炎"}
  meningitis: {name_zh: 脑膜炎, terms: "脑膜炎"}
  kernicterus: {name_zh: 胆红素脑病, terms: "胆红素脑病; 核黄疸"}
  dementia: {name_zh: 痴呆, terms: "痴呆; 阿尔茨海默病"}
  parkinsons_disease: {name_zh: 帕金森病, terms: "帕金森 [病]"}
  migraine: {name_zh: 偏头痛, terms: "偏头 (痛|疼)"}
  depression: {name_zh: 抑郁, terms: "抑郁 [症]"}
  diabetes: {name_zh: 糖尿病, terms: "[# 型] 糖尿病; 血糖 (升高|增高|偏高|高)"}
  high_cholesterol: {name_zh: 高脂血症, terms: "高脂血症; 高血脂; 血脂 (升高|异常|高)"}
  hyperthyroidism: {name_zh: 甲状腺功能亢进, terms: "甲状腺功能亢进 [症]; 甲亢"}
  hypothyroidism: {name_zh: 甲状腺功能减退, terms: "甲状腺功能减退 [症]; 甲减"}
  gout: {name_zh: 痛风, terms: "痛风; 高尿酸血症"}
  obesity: {name_zh: 肥胖, terms: "肥胖"}
  anemia: {name_zh: 贫血, terms: "[缺铁性|地中海] 贫血"}
  thrombocytopenia: {name_zh: 血小板减少, terms: "血小板 (减少|降低)"}
  calcium_deficiency: {name_zh: 缺钙, terms: "缺钙; 低钙血症; 佝偻病"}
  electrolyte_imbalance: {name_zh: 电解质紊乱, terms: "电解质紊乱; 低 (钾|钠) 血症"}
  indigestion: {name_zh: 消化不良, terms: "消化 [功能] (不良|不好); 积食; 不消化; (胃肠|肠胃) 功能 (紊乱|不好|弱)"}
  lactose_intolerance: {name_zh: 乳糖不耐受, terms: "乳糖不耐 [受]"}
  gastritis: {name_zh: 胃炎, terms: "[急性|慢性] [浅表性|萎缩性|非萎缩性|糜烂性] 胃炎"}
  gastroenteritis: {name_zh: 胃肠炎, terms: "[急性] (胃肠|肠胃) 炎"}
  enteritis: {name_zh: 肠炎, terms: "[急性|慢性|病毒性|细菌性|轮状病毒] [结] 肠炎; 肠道感染; 痢疾"}
  esophagitis: {name_zh: 食管炎, terms: "[反流性] (食管|食道) 炎"}
  reflux_disease: {name_zh: 胃食管反流, terms: "胃食 (管|道) 反流 [病]"}
  peptic_ulcer: {name_zh: 消化性溃疡, terms: "(消化性|胃|十二指肠 [球部]) 溃疡"}
  helicobacter_infection: {name_zh: 幽门螺杆菌感染, terms: "幽门螺 [旋] 杆菌 [感染]"}
  bowel_obstruction: {name_zh: 肠梗阻, terms: "肠梗阻; 肠套叠"}
  appendicitis: {name_zh: 阑尾炎, terms: "[急性] 阑尾炎"}
  peritonitis: {name_zh: 腹膜炎, terms: "腹膜炎"}
  hemorrhoids: {name_zh: 痔疮, terms: "痔疮; (内|外|混合) 痔"}
  anal_fissure: {name_zh: 肛裂, terms: "肛裂"}
  hernia: {name_zh: 疝气, terms: "疝气; (腹股沟 [斜]|脐) 疝"}
  hepatitis: {name_zh: 肝炎, terms: "[病毒性|慢性] 肝炎"}
  hepatitis_b: {name_zh: 乙型肝炎, terms: "乙肝; 乙型 [病毒性] 肝炎; (大|小) 三阳"}
  hepatitis_c: {name_zh: 丙型肝炎, terms: "丙肝; 丙型 [病毒性] 肝炎"}
  abnormal_liver_tests: {name_zh: 肝功能异常, terms: "肝功 [能] (异常|损害|不全); 转氨酶 (升高|偏高|高)"}
  fatty_liver: {name_zh: 脂肪肝, terms: "脂肪肝"}
  cirrhosis: {name_zh: 肝硬化, terms: "肝硬化"}
  gallstones: {name_zh: 胆结石, terms: "胆 [囊|管|总管] 结石"}
  cholecystitis: {name_zh: 胆囊炎, terms: "胆囊炎"}
  pancreatitis: {name_zh: 胰腺炎, terms: "[急性] 胰腺炎"}
  urinary_infection: {name_zh: 尿路感染, terms: "(尿路|泌尿系|泌尿道) 感染; 膀胱炎; 肾盂肾炎"}
  high_bilirubin: {name_zh: 胆红素升高, terms: "胆红素 (升高|增高|偏高|高); 高胆红素血症"}
  kidney_stones: {name_zh: 泌尿系结石, terms: "(肾|输尿管|膀胱|泌尿系) 结石"}
  kidney_failure: {name_zh: 肾功能不全, terms: "肾功能 (不全|衰竭); 肾衰 [竭]; 尿毒症; 慢性肾 [脏] 病"}
  hydronephrosis: {name_zh: 肾积水, terms: "肾积水"}
  prostate_enlargement: {name_zh: 前列腺增生, terms: "前列腺 (增生|肥大)"}
  uterine_fibroids: {name_zh: 子宫肌瘤, terms: "子宫 [平滑] 肌瘤"}
  premature_birth: {name_zh: 早产, terms: "早产"}
  tumor: {name_zh: 肿瘤, terms: "肿瘤"}
  active_cancer: {name_zh: 恶性肿瘤, terms: "恶性肿瘤; 癌症; [胃|肝|肠|结肠|直肠|食管|乳腺|宫颈|甲状腺|前列腺|腺|鳞] 癌; 白血病; 淋巴瘤"}
  lung_cancer: {name_zh: 肺癌, terms: "肺 [腺|鳞] 癌"}
  cyst: {name_zh: 囊肿, terms: "囊肿"}
  polyp: {name_zh: 息肉, terms: "息肉"}
  fracture: {name_zh: 骨折, terms: "骨折; 骨裂"}
  dislocation: {name_zh: 脱位, terms: "脱位; 脱臼"}
  sprain: {name_zh: 扭伤, terms: "扭伤; 崴 [了] 脚"}
  injury: {name_zh: 外伤, terms: "外伤; 摔伤; 撞伤; 挫伤; 砸伤; 裂伤; 车祸"}
  burn_injury: {name_zh: 烧烫伤, terms: "烧 [烫] 伤; 烫伤"}
  disc_herniation: {name_zh: 椎间盘突出, terms: "[腰|颈] 椎间盘突出 [症]"}
  arthritis: {name_zh: 关节炎, terms: "[骨] 关节炎"}
  rheumatoid_arthritis: {name_zh: 类风湿关节炎, terms: "类风湿 [性] [关节炎]"}
  osteoporosis: {name_zh: 骨质疏松, terms: "骨质疏松 [症]"}
  allergies: {name_zh: 过敏, terms: "过敏 [体质]"}
  eczema: {name_zh: 湿疹, terms: "湿疹"}
  dermatitis: {name_zh: 皮炎, terms: "[过敏性|脂溢性|接触性|神经性] 皮炎"}
  psoriasis: {name_zh: 银屑病, terms: "银屑病; 牛皮癣"}
  acne: {name_zh: 痤疮, terms: "痤疮; 痘痘; 粉刺"}
  shingles: {name_zh: 带状疱疹, terms: "带状疱疹"}
  chickenpox: {name_zh: 水痘, terms: "水痘"}
  roseola: {name_zh: 幼儿急疹, terms: "幼儿急疹"}
  hand_foot_mouth_disease: {name_zh: 手足口病, terms: "手足口 [病]"}
  oral_thrush: {name_zh: 鹅口疮, terms: "鹅口疮"}
  cytomegalovirus: {name_zh: 巨细胞病毒感染, terms: "巨细胞病毒 [感染]"}
  hiv: {name_zh: 艾滋病, terms: "艾滋 [病]"}
  necrosis: {name_zh: 坏死, terms: "坏死; 坏疽"}
  fibrosis: {name_zh: 纤维化, terms: "纤维化; 瘢痕; 疤痕"}
  smoking: {name_zh: 吸烟, terms: "吸烟; 抽烟"}
  heavy_drinking: {name_zh: 酗酒, terms: "酗酒; 嗜酒; (长期|大量) 饮酒"}
