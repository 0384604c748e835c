classes:
  痛: 痛; 疼; 疼痛; 隐痛; 胀痛; 刺痛; 绞痛; 酸痛; 钝痛; 闷痛; 剧痛; 灼痛; 肿痛
  咽: 咽; 咽部; 咽喉; 咽喉部; 喉咙; 嗓子
  不: "[也|并] 不 [怎么|太]"
  很: 有点; 有些; 有点儿; 很; 好; 特别; 非常; 一直; 总是; 也; 还; 又; 持续 [性]; 阵发 [性]; 间断 [性]; 剧烈; 轻微
  便: 大便; 便便; 粑粑; 粪便

ignore: |
  (止|镇) 咳; (化|祛|排|吸|去) 痰; 咳喘 (灵|宁|口服液|颗粒); 咳嗽 (药|糖浆); 痰 (培养|涂片); 发 (热|烧) 门诊; (退|止) (疼痛|痛); 腹泻 (奶粉|贴|药)
  黄疸 (值|指数|仪); 出血 (时间|量); 百日咳; 咳 (出|不出); 炎症状; 多尿尿

concepts:
  pain: {name_zh: 疼痛, terms: "疼痛; 痛; 疼"}
  fever: {name_zh: 发热, terms: "发热; 发烧; 热; 烧; 發熱; 發燒; 体温 (升高|增高|偏高|上升); 中 [等] 度 [发] 热; 身上 (发烫|很烫)", mild: "低烧; 低热", severe: "高烧; 高热", absent: "体温 [是|都|已|恢复] 正常"}
  chills: {name_zh: 寒战, terms: "寒战; 寒颤; 畏寒; 恶寒; 怕冷; 发冷; 打冷战"}
  cough: {name_zh: 咳嗽, terms: "[过敏性] 咳嗽; 咳; 咳嗦; 呛咳; 咳漱"}
  productive_cough: {name_zh: 咳痰, terms: "咳痰; 咯痰; 吐痰; 痰 [液]; 湿咳"}
  purulent_sputum: {name_zh: 脓痰, terms: "(黄|脓|黄脓|绿|黄绿|黄粘|黄黏|铁锈) [色] 痰"}
  dry_cough: {name_zh: 干咳, terms: "干咳; 刺激性 (咳嗽|干咳)"}
  barking_cough: {name_zh: 犬吠样咳嗽, terms: "犬吠 [样] (咳嗽|咳)"}
  hemoptysis: {name_zh: 咯血, terms: "咯血; 咳血; 痰中带血; 血痰"}
  dyspnea: {name_zh: 呼吸困难, terms: "呼吸 (困难|困難|费力|不畅|窘迫); 气短; 气促; 气急; 憋气; 气紧; 喘不 (上|过) [来] 气; 上不来气"}
  exertional_dyspnea: {name_zh: 劳力性呼吸困难, terms: "劳力性呼吸困难"}
  orthopnea: {name_zh: 端坐呼吸, terms: "端坐呼吸; 不能平卧"}
  nocturnal_dyspnea: {name_zh: 夜间阵发性呼吸困难, terms: "夜间阵发性呼吸困难; 夜间憋醒"}
  tachypnea: {name_zh: 呼吸急促, terms: "呼吸 (急促|增快|加快|深快|快)"}
  wheezing: {name_zh: 喘息, terms: "喘息; 喘; 气喘; 喘憋; 憋喘; 喘鸣 [音]; 哮鸣音"}
  stridor: {name_zh: 喉鸣, terms: "喉鸣; 喉喘鸣"}
  crackles: {name_zh: 啰音, terms: "[湿|湿性|干湿|干湿性|细湿|干、湿|干、湿性] (啰|罗) 音; 水泡音"}
  rhonchi: {name_zh: 痰鸣音, terms: "痰鸣 [音]; 痰音; 干 [性] (啰|罗) 音"}
  harsh_breath_sounds: {name_zh: 呼吸音粗, terms: "呼吸音 [稍|略|较|增] 粗 [糙]"}
  reduced_breath_sounds: {name_zh: 呼吸音减弱, terms: "呼吸音 (减弱|减低|低|消失)"}
  retractions: {name_zh: 三凹征, terms: "三凹征"}
  chest_pain: {name_zh: 胸痛, terms: "胸 (痛|疼); (胸部|胸口|心前区|胸骨后|前胸) [{很}] {痛}", absent: "(胸部|胸口|心前区|胸骨后|前胸) {不} {痛}"}
  chest_tightness: {name_zh: 胸闷, terms: "胸闷; 胸口 (闷|发闷); 胸部 (压迫|紧缩) 感"}
  palpitations: {name_zh: 心悸, terms: "心悸; 心慌"}
  tachycardia: {name_zh: 心动过速, terms: "心动过速; (心率|心跳) (增快|加快|过快|快)"}
  cyanosis: {name_zh: 发绀, terms: "发绀; 紫绀; 青紫; (口周|口唇|嘴唇) 发 (青|紫)"}
  nasal_congestion: {name_zh: 鼻塞, terms: "鼻塞; 鼻堵; 鼻 [子] (不通 [气]|堵 [塞]|塞)", absent: "鼻 [子] {不} (塞|堵)"}
  runny_nose: {name_zh: 流涕, terms: "[流] [清|清水] 鼻涕; 流 [清] 涕; 清涕; 流鼻 (子|水)"}
  purulent_nasal_discharge: {name_zh: 脓涕, terms: "[流] (黄|脓|黄脓) [鼻] 涕"}
  sneezing: {name_zh: 打喷嚏, terms: "[打] 喷嚏; 打噴嚏"}
  itchy_nose: {name_zh: 鼻痒, terms: "鼻 [子] [发] 痒"}
  nosebleed: {name_zh: 鼻出血, terms: "鼻出血; 流鼻血; 鼻衄"}
  smell_loss: {name_zh: 嗅觉减退, terms: "嗅觉 (减退|下降|丧失)"}
  sore_throat: {name_zh: 咽痛, terms: "{咽} [{很}] {痛}", absent: "{咽} {不} {痛}"}
  throat_discomfort: {name_zh: 咽部不适, terms: "{咽} [有点] (不适|不舒服|痒|发痒|干|异物感)"}
  red_throat: {name_zh: 咽部充血, terms: "{咽} [稍|略|有点|轻度] (充血|红肿|发红|红)", absent: "{咽} (无|未见|不) [明显] (充血|红肿|红)"}
  enlarged_tonsils: {name_zh: 扁桃体肿大, terms: "扁桃体 [Ⅰ|Ⅱ|Ⅲ|I|II|III|#] [度|°] (肿大|肥大|红肿)", absent: "扁桃体 (无|未见|不) [明显] [肿] 大"}
  hoarseness: {name_zh: 声音嘶哑, terms: "(声音|嗓子|喉咙) [有点] (嘶哑|沙哑|哑); 声嘶; 嘶哑; 沙哑"}
  snoring: {name_zh: 打鼾, terms: "打鼾; 打呼噜"}
  drooling: {name_zh: 流涎, terms: "流涎; 流口水"}
  choking: {name_zh: 呛奶, terms: "呛奶; 呛; 饮水呛咳"}
  bad_breath: {name_zh: 口臭, terms: "口臭; 口气重"}
  dry_mouth: {name_zh: 口干, terms: "口干; 嘴干"}
  bitter_taste: {name_zh: 口苦, terms: "口苦; 嘴苦"}
  mouth_ulcers: {name_zh: 口腔溃疡, terms: "口腔溃疡; 口疮"}
  tooth_pain: {name_zh: 牙痛, terms: "牙 [齿] {痛}", absent: "牙 [齿] {不} {痛}"}
  ear_pain: {name_zh: 耳痛, terms: "耳 [朵|部] {痛}", absent: "耳 [朵|部] {不} {痛}"}
  tinnitus: {name_zh: 耳鸣, terms: "耳鸣"}
  reduced_hearing: {name_zh: 听力下降, terms: "听力 (下降|减退); 耳聋"}
  red_eye: {name_zh: 眼红, terms: "(眼睛|眼|结膜) (发红|红|充血)"}
  itchy_eyes: {name_zh: 眼痒, terms: "眼 [睛] [发] 痒"}
  watery_eyes: {name_zh: 流泪, terms: "流 [眼] 泪"}
  eye_pain: {name_zh: 眼痛, terms: "眼 [睛|部] {痛}", absent: "眼 [睛|部] {不} {痛}"}
  blurred_vision: {name_zh: 视物模糊, terms: "视物 (模糊|不清); 视力 (下降|减退|模糊)"}
  double_vision: {name_zh: 复视, terms: "复视; 视物 (成双|重影)"}
  ptosis: {name_zh: 眼睑下垂, terms: "(眼睑|上睑) 下垂"}
  headache: {name_zh: 头痛, terms: "头 [部] [{很}] {痛}; 頭痛", absent: "头 [部] {不} {痛}"}
  dizziness: {name_zh: 头晕, terms: "头晕; 头昏; 眩晕; 頭暈; 视物旋转"}
  syncope: {name_zh: 晕厥, terms: "晕厥; 昏厥; 晕倒; 昏倒; 意识丧失"}
  presyncope: {name_zh: 黑朦, terms: "黑朦; 黑蒙; 黑矇; 眼前发黑"}
  confusion: {name_zh: 意识障碍, terms: "意识 (障碍|模糊|不清); 神志不清; 谵妄"}
  coma: {name_zh: 昏迷, terms: "昏迷"}
  drowsiness: {name_zh: 嗜睡, terms: "嗜睡; 昏睡; 爱睡觉"}
  seizure: {name_zh: 抽搐, terms: "抽搐; 惊厥; 抽风"}
  tremor: {name_zh: 震颤, terms: "震颤; 手抖"}
  numbness: {name_zh: 麻木, terms: "麻木; 发麻; 感觉 (减退|异常)"}
  weakness: {name_zh: 肢体无力, terms: "(肢体|四肢|上肢|下肢|双下肢) (无力|乏力); 肌力 (下降|减退); 肌无力"}
  paralysis: {name_zh: 瘫痪, terms: "瘫痪; 偏瘫; 截瘫"}
  slurred_speech: {name_zh: 言语不清, terms: "(言语|口齿|吐字) (不清|不利|含糊); 构音障碍"}
  facial_droop: {name_zh: 口角歪斜, terms: "口角 (歪斜|㖞斜); 面瘫"}
  unsteady_gait: {name_zh: 行走不稳, terms: "(行走|步态|走路) 不稳; 共济失调"}
  memory_loss: {name_zh: 记忆力减退, terms: "记忆力 (减退|下降); 健忘"}
  neck_stiffness: {name_zh: 颈强直, terms: "颈 [项|部] (强直|抵抗|僵硬)"}
  insomnia: {name_zh: 失眠, terms: "失眠; 入睡困难; 睡眠 (不好|差|欠佳|障碍|不安); 睡不 (着|好|踏实|安稳)"}
  anxiety: {name_zh: 焦虑, terms: "焦虑"}
  irritability: {name_zh: 烦躁, terms: "烦躁 [不安]; 易激惹; 易怒"}
  crying: {name_zh: 哭闹, terms: "哭; 闹; 哭闹 [不安]; 哭吵"}
  fatigue: {name_zh: 乏力, terms: "乏力; 无力; 疲 (劳|乏|倦|惫) [无力]; 没 [有] (力气|劲)"}
  listlessness: {name_zh: 精神差, terms: "精神 [状态] (不太好|差|不好|欠佳|不佳|萎靡|不振|软|较差|稍差); 没 [有] 精神"}
  sweating: {name_zh: 出汗, terms: "出汗; 汗; 多汗; 大汗 [淋漓]; [出] (冷|虚) 汗; 汗多; 自汗"}
  night_sweats: {name_zh: 盗汗, terms: "盗汗"}
  cold_extremities: {name_zh: 手脚凉, terms: "(手脚|手足|四肢) [有点] (冰凉|发凉|凉|冰冷|厥冷|冷)"}
  weight_loss: {name_zh: 体重下降, terms: "体重 [明显] (下降|减轻); 消瘦", absent: "体重 (无|未见) [明显] (下降|减轻)"}
  weight_gain: {name_zh: 体重增加, terms: "体重 [明显] 增加"}
  appetite_loss: {name_zh: 食欲不振, terms: "(食欲|胃口|胃纳) (不振|不好|差|下降|减退|欠佳|不佳); 纳差; 厌食; 不 (爱|想) 吃 (饭|东西); 没 [有] (食欲|胃口)"}
  poor_feeding: {name_zh: 吃奶差, terms: "吃奶 (减少|差|不好); 拒奶; 拒食; 不 [爱] 吃奶"}
  excessive_thirst: {name_zh: 多饮, terms: "多饮; 口渴; 烦渴"}
  dehydration: {name_zh: 脱水, terms: "脱水"}
  nausea: {name_zh: 恶心, terms: "恶心; 噁心; 想吐; 反胃"}
  retching: {name_zh: 干呕, terms: "干呕"}
  vomiting: {name_zh: 呕吐, terms: "呕吐; 吐; 嘔吐; 吐奶; 喷射性呕吐"}
  hematemesis: {name_zh: 呕血, terms: "呕血; 吐血"}
  heartburn: {name_zh: 烧心, terms: "反酸; 返酸; 泛酸; 烧心; 胃灼热; 吐酸水"}
  belching: {name_zh: 嗳气, terms: "嗳气"}
  hiccups: {name_zh: 呃逆, terms: "呃逆; 打嗝"}
  dysphagia: {name_zh: 吞咽困难, terms: "吞咽 (困难|不畅|梗阻); 进食 (哽噎|梗阻)"}
  painful_swallowing: {name_zh: 吞咽痛, terms: "吞咽 [时] {痛}", absent: "吞咽 [时] {不} {痛}"}
  abdominal_pain: {name_zh: 腹痛, terms: "[下|左下|右下|小|全] 腹 [部] [{很}] {痛}; (肚子|脐周|肚脐周围) [{很}] {痛}", absent: "[下|左下|右下|小|全] 腹 [部] {不} {痛}; (肚子|脐周|肚脐周围) {不} {痛}"}
  epigastric_pain: {name_zh: 上腹痛, terms: "([左|右|中] 上腹|胃|剑突下|胃脘) [部] [{很}] {痛}", absent: "([左|右|中] 上腹|胃|剑突下|胃脘) [部] {不} {痛}"}
  abdominal_discomfort: {name_zh: 腹部不适, terms: "(腹部|上腹 [部]|肚子|胃 [部]) (不适|不舒服|难受)"}
  tenderness: {name_zh: 压痛, terms: "压痛; 触痛; 叩 [击] 痛"}
  rebound_tenderness: {name_zh: 反跳痛, terms: "反跳痛"}
  guarding: {name_zh: 腹肌紧张, terms: "[腹] 肌紧张"}
  bloating: {name_zh: 腹胀, terms: "(腹 [部]|肚子|胃) [有点] (胀 [气]|饱胀|胀满); 胀气"}
  flatulence: {name_zh: 排气多, terms: "放屁; 屁; 屁多; 排气 (多|增多)"}
  diarrhea: {name_zh: 腹泻, terms: "腹泻; 泻; 拉; 腹瀉; 拉肚 [子]; 拉稀; 大便次数 [比较] (增多|多|增加)"}
  loose_stools: {name_zh: 稀便, terms: "[拉] 稀 [糊|烂] 便; {便} [有点|很|比较|偏|较] (稀|不成形); (糊状|粥样) [大] 便; 便溏"}
  watery_stools: {name_zh: 水样便, terms: "[稀] 水 [样] [大] 便; 蛋花 [汤] [样] [大] 便; 拉水"}
  green_stools: {name_zh: 绿便, terms: "绿 [色] [大] 便; {便} [有点] (发绿|绿色|绿)"}
  mucus_in_stool: {name_zh: 黏液便, terms: "(粘|黏) 液 [大] 便; {便} [中|里] (有|带) (粘|黏) 液"}
  milk_curds_in_stool: {name_zh: 奶瓣, terms: "奶瓣"}
  blood_in_stool: {name_zh: 便血, terms: "便血; [脓|粘液脓|黏液脓] 血便; {便} [中|里] (带|有) 血 [丝]"}
  melena: {name_zh: 黑便, terms: "黑便; 柏油 [样] 便; {便} (发黑|黑色)"}
  constipation: {name_zh: 便秘, terms: "便秘; 排便 (困难|费力); {便} [有点|很|比较] (干燥|干结|干硬|干|硬)"}
  tenesmus: {name_zh: 里急后重, terms: "里急后重"}
  jaundice: {name_zh: 黄疸, terms: "黄疸; 黃疸; [皮肤|巩膜] 黄染; (皮肤|眼睛|巩膜|脸) 发黄"}
  hepatomegaly: {name_zh: 肝大, terms: "肝 [脏|脾] [肿] 大", absent: "肝 [脏|脾] (不大|无肿大)"}
  splenomegaly: {name_zh: 脾大, terms: "脾 [脏] [肿] 大"}
  ascites: {name_zh: 腹水, terms: "腹水; 腹腔积液; 移动性浊音"}
  urinary_frequency: {name_zh: 尿频, terms: "尿频; 夜尿 (增多|多)"}
  urinary_urgency: {name_zh: 尿急, terms: "尿急"}
  dysuria: {name_zh: 尿痛, terms: "尿痛; (排尿|小便) [时] {痛}", absent: "(排尿|小便) [时] {不} {痛}"}
  urinary_retention: {name_zh: 排尿困难, terms: "排尿 (困难|不畅|费力); 尿潴留"}
  incontinence: {name_zh: 失禁, terms: "[尿|大小便|二便|大便|小便] 失禁"}
  hematuria: {name_zh: 血尿, terms: "[肉眼] 血尿; 尿血"}
  proteinuria: {name_zh: 蛋白尿, terms: "蛋白尿; 泡沫尿"}
  oliguria: {name_zh: 尿量减少, terms: "(尿量|小便量|小便|尿) (减少|少); 少尿; 无尿"}
  polyuria: {name_zh: 多尿, terms: "多尿; 尿量 (增多|多)"}
  vaginal_bleeding: {name_zh: 阴道出血, terms: "阴道 [不规则|少量] (出血|流血)"}
  vaginal_discharge: {name_zh: 白带异常, terms: "白带 [量] (增多|异常|多); 阴道分泌物增多"}
  amenorrhea: {name_zh: 停经, terms: "停经; 闭经"}
  dysmenorrhea: {name_zh: 痛经, terms: "痛经"}
  back_pain: {name_zh: 腰背痛, terms: "(腰|背|腰背|后背) [部] {痛}; 腰酸", absent: "(腰|背|腰背|后背) [部] {不} {痛}"}
  neck_pain: {name_zh: 颈痛, terms: "(颈 [部]|脖子) {痛}", absent: "(颈 [部]|脖子) {不} {痛}"}
  shoulder_pain: {name_zh: 肩痛, terms: "肩 [部|膀|关节] {痛}", absent: "肩 [部|膀|关节] {不} {痛}"}
  leg_pain: {name_zh: 腿痛, terms: "(腿|下肢) [部] {痛}", absent: "(腿|下肢) [部] {不} {痛}"}
  joint_pain: {name_zh: 关节痛, terms: "[膝|踝|腕|肘|髋] 关节 {痛}", absent: "[膝|踝|腕|肘|髋] 关节 {不} {痛}"}
  myalgia: {name_zh: 肌肉酸痛, terms: "(肌肉|全身|浑身|周身|四肢) {痛}; 肌痛", absent: "(肌肉|全身|浑身|周身|四肢) {不} {痛}"}
  limited_movement: {name_zh: 活动受限, terms: "活动 (受限|障碍|不利)"}
  swelling: {name_zh: 肿胀, terms: "肿胀; 水肿; 浮肿; 红肿"}
  leg_swelling: {name_zh: 下肢水肿, terms: "[双] (下肢|腿|脚) [凹陷性|轻度] (水肿|浮肿|肿胀|肿)"}
  lymphadenopathy: {name_zh: 淋巴结肿大, terms: "淋巴结 [肿|增] 大; 肿大 [的] 淋巴结", absent: "淋巴结 (无|未见|未及|未触及|未扪及) [明显] 肿大"}
  mass: {name_zh: 肿块, terms: "肿块; 包块; 肿物; 占位 [性病变]"}
  nodule: {name_zh: 结节, terms: "结节"}
  rash: {name_zh: 皮疹, terms: "皮疹; (红|斑丘|丘|斑) 疹 [子]; 疹子; 疹; [小] 红 (点|疙瘩)"}
  erythema: {name_zh: 红斑, terms: "红斑"}
  blisters: {name_zh: 疱疹, terms: "疱疹; 水疱; 水泡"}
  itching: {name_zh: 瘙痒, terms: "[皮肤] (瘙|搔) 痒; 发痒; 痒 [痒]"}
  hives: {name_zh: 荨麻疹, terms: "荨麻疹; 风团"}
  skin_scaling: {name_zh: 脱屑, terms: "脱屑; 脱皮; 鳞屑; 头皮屑; 起皮"}
  purpura: {name_zh: 瘀斑, terms: "瘀斑; 瘀点; 紫癜; 出血点"}
  pallor: {name_zh: 面色苍白, terms: "[面色|脸色] 苍白; 脸色发白"}
  flushing: {name_zh: 潮红, terms: "[面色|面部] 潮红"}
  hair_loss: {name_zh: 脱发, terms: "脱发; 掉头发"}
  ulcer: {name_zh: 溃疡, terms: "溃疡"}
  bleeding: {name_zh: 出血, terms: "出血; 流血"}
  heart_murmur: {name_zh: 心脏杂音, terms: "[心脏|病理性] 杂音"}
  hypotension: {name_zh: 低血压, terms: "低血压; 血压 (下降|偏低|低)"}
  hypoxia: {name_zh: 缺氧, terms: "缺氧; 低氧血症"}
  raised_white_count: {name_zh: 白细胞升高, terms: "白细胞 [计数|总数] (升高|增高|增多|偏高|高)"}
