# Model-written cases. They were at hand while the model was being designed, so they show that
# a fault is gone, and are not an estimate of how often it occurs.

# Adults' complaints as formal sections, with no age that the rule on ages could use.
formal_adults:
  - {chief_complaint: 全身皮疹伴瘙痒3天。, present_illness: 患者3天前无明显诱因出现躯干及四肢红色斑丘疹，瘙痒明显，无发热。, past_history: 既往体健。, supplementary_exam: 暂无。}
  - {chief_complaint: 双手红斑、脱屑1月, present_illness: 1月前接触洗涤剂后双手出现红斑，伴脱屑、瘙痒。, past_history: 无}
  - {chief_complaint: 皮疹2天, present_illness: 患者2天前进食海鲜后出现风团，瘙痒，可自行消退。}
  - {chief_complaint: 面部丘疹半年。, present_illness: 半年来面部反复起丘疹、脓疱，熬夜后加重。, physical_exam: 面部散在红色丘疹。}
  - {chief_complaint: 皮疹, present_illness: 患者出现皮疹，无其他明显不适症状。精神状态一般，余如常。, past_history: 不详。, supplementary_exam: 无。}
  - {chief_complaint: 颈部发红发痒一周, present_illness: 佩戴金属项链后颈部皮肤发红，起小疙瘩，抓挠后渗液。}
  - {chief_complaint: 上腹痛1周。, present_illness: 患者1周前无明显诱因下出现上腹部疼痛，餐后加重，伴反酸、嗳气，无呕吐。, past_history: 既往体健。, supplementary_exam: 暂无。}
  - {chief_complaint: 胃痛3天, present_illness: 患者3天前饮酒后出现胃痛，伴恶心。, past_history: 无, supplementary_exam: 无}
  - {chief_complaint: 反复剑突下隐痛2月, present_illness: 2月来反复剑突下隐痛，空腹时明显，伴腹胀、食欲下降。, physical_exam: 腹软，上腹部轻压痛，无反跳痛。}
  - {chief_complaint: 胃部不适, present_illness: 患者胃部胀痛，饭后明显，打嗝。}
  - {chief_complaint: 胃胀、烧心半月。, present_illness: 患者半月来胃胀，烧心，平卧时加重。, supplementary_exam: 胃镜未查。}
  - {chief_complaint: 上腹部疼痛伴恶心呕吐1天, present_illness: 患者昨日进食辛辣食物后上腹部疼痛，恶心，呕吐2次，无腹泻，无发热。, past_history: 否认药物过敏史。}

unrelated:
  - 红烧肉的做法：五花肉切块焯水，锅里放冰糖炒出糖色，加生抽、老抽和料酒，小火炖一个小时，大火收汁即可。
  - 西红柿炒鸡蛋：先把鸡蛋打散炒熟盛出，再炒西红柿，加盐和糖，最后倒回鸡蛋翻炒。
  - 先把面粉加水揉成面团，醒半小时，然后包上馅，水开了下锅煮五分钟就可以吃了。
  - 今天天气很好，我们下午去公园散步，晚上一起看电影。
  - 本季度公司营业收入同比增长百分之十二，董事会决定向股东派发现金红利。
  - 摔倒后右手腕肿痛2小时，活动受限，X线示桡骨远端骨折。
  - 昨天打篮球摔了一跤，脚踝肿得很厉害，不能走路，拍片说是骨折了，请问需要做手术吗？
  - 患者因车祸致左小腿疼痛、畸形，不能站立，查体可及骨擦感。
  - 孩子从床上摔下来，胳膊不敢动，一碰就哭，医生说锁骨骨折。
  - 右股骨颈骨折
  - 突发胸骨后压榨性疼痛2小时，向左肩放射，伴大汗，心电图示ST段抬高。
  - 突发左侧肢体无力、言语不清3小时，既往高血压。
  - 停经38周，阴道流液2小时，伴规律宫缩。
  - 尿频、尿急、尿痛3天，伴肉眼血尿。
  - 最近两个月总是失眠，心情低落，对什么都没有兴趣，不想上班。
  - 多饮、多尿、体重下降半年，空腹血糖12。
  - 右眼视力下降一周，眼前有黑影飘动。
  - 开水烫伤左手背1小时。
  - 医生你好，我昨天下午走路的时候不小心摔了一下，现在手一直很疼，还有点肿，晚上也睡不好，今天去医院检查说是骨折，没有发烧，请问需要吃什么药吗？谢谢
  - 患儿3小时前玩耍时跌倒，右前臂肿胀、疼痛，哭闹不止，无呕吐，无发热，X线提示尺骨骨折。
  - 骑电动车摔倒，左肩疼得抬不起来，去医院拍了片子。
  - 腰痛伴右下肢放射痛3个月，弯腰加重，核磁提示腰椎间盘突出。
  - 奶奶在卫生间滑倒后髋部疼痛，站不起来，怀疑骨折。
  - 发现左乳肿块1个月，质硬，无压痛。
  - 月经两个月没来了，验孕棒两条杠，下面有点出血。
  - 牙龈肿了，后槽牙有个洞，吃冷的就疼。
  - 膝盖上下楼梯疼，蹲不下去，有时候咔咔响。
  - 反复心悸、气短2年，双下肢水肿1周，夜间不能平卧。
  - 我的电脑开不了机，按电源键没有反应，请问怎么修？
  - 将鸡胸肉切丁，用淀粉腌制十分钟，热锅下油，放入花生米和干辣椒爆香。

# Illnesses that the model does know, written up more fully than any of its training records.
full_records:
  - {chief_complaint: 咳嗽、咳痰5天，发热2天。, present_illness: 患儿5天前受凉后出现咳嗽，呈阵发性，有痰不易咳出，2天前出现发热，体温最高39.2℃，无抽搐，无喘息。, past_history: 既往体健，按时接种疫苗。, physical_exam: 咽部充血，双肺呼吸音粗，右下肺可闻及细湿啰音。, supplementary_exam: 胸片示右下肺斑片状阴影。}
  - {chief_complaint: 腹泻2天, present_illness: 患儿2天前出现腹泻，每日7至8次，蛋花汤样便，伴呕吐，尿量减少。, physical_exam: 前囟稍凹陷，皮肤弹性可，腹软，肠鸣音活跃。, supplementary_exam: 大便轮状病毒抗原阳性。}
  - {chief_complaint: 皮肤黄染5天, present_illness: 患儿生后第3天出现颜面部皮肤黄染，逐渐波及躯干，吃奶可，大便色黄。, past_history: 足月顺产。, supplementary_exam: 经皮胆红素15mg/dl。}
  - {chief_complaint: 阵发性喷嚏、流清涕3年, present_illness: 患者每年春季出现鼻痒、连续打喷嚏、流清水样鼻涕，伴鼻塞、眼痒。, physical_exam: 鼻黏膜苍白水肿，双下鼻甲肿大。}
  - {chief_complaint: 咽痛、鼻塞2天, present_illness: 患者2天前淋雨后出现咽痛、鼻塞、流涕，伴低热、乏力，无胸闷气促。, past_history: 高血压病史5年，规律服用氨氯地平。, physical_exam: T 37.8℃，咽充血，扁桃体不大，双肺未闻及干湿啰音。}
  - {chief_complaint: 乏力、纳差半月, present_illness: 患者半月来乏力、食欲减退、厌油，尿色加深。, past_history: 乙肝表面抗原阳性10年。, supplementary_exam: 谷丙转氨酶 320 U/L，乙肝病毒DNA阳性。}
  - {chief_complaint: 发热伴手足皮疹2天, present_illness: 患儿2天前发热，随后手掌、足底及臀部出现疱疹，流涎，拒食。, physical_exam: 口腔黏膜散在疱疹及溃疡。}
  - {chief_complaint: 腹痛、腹泻1天, present_illness: 患者昨晚进食烧烤后出现脐周绞痛，解水样便6次，伴恶心、呕吐。, past_history: 否认糖尿病、高血压病史。, physical_exam: 腹平软，脐周轻压痛，无反跳痛。}

# Illnesses that it knows, in a few words.
terse: [皮疹, 宝宝黄疸, 孩子便秘三天, 咳嗽, 胃痛, 拉肚子两天, 鼻塞打喷嚏, 乙肝]
