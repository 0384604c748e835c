# Model-written practice cases: one message from a patient and one exam question.
Spontaneous pneumothorax:
  message: Out of nowhere while studying I got a really sharp pain on my left side near my ribs and shoulder. It's worse when I inhale and I feel like I'm only getting half a breath. No injury. Male, 20.
  exam: "A 24-year-old man presents with a 3-hour history of right-sided chest pain and mild shortness of breath. The pain started acutely while he was walking to class. He has no history of serious illness. He has smoked one pack of cigarettes daily for 5 years. He is 191 cm tall and weighs 70 kg. Temperature is 37 C, pulse is 104/min. Examination shows decreased fremitus and breath sounds over the right lung."
Cluster headache:
  message: I keep getting these attacks on the left side of my head, right at the temple and eye, so painful I could scream. They wake me about 90 minutes after I fall asleep. My eye gets watery and the lid swells.
  exam: "A 36-year-old man reports a 2-week history of sharp, burning head pain lasting 30 to 60 minutes. The episodes occur nightly and involve the right forehead. During them his right eye tears and he has nasal stuffiness. He had similar episodes 8 months ago. He denies nausea, aura or photophobia. Neurologic examination is normal."
Boerhaave:
  message: I had food poisoning and was heaving for hours, and on the last one I got a searing pain in the middle of my chest that hasn't let up. Swallowing makes it much worse and I feel short of breath.
  exam: "A 49-year-old man is brought in with severe chest pain. He attended a party where he consumed a large amount of food and alcohol, and vomited numerous times. He is in acute distress. Temperature 38.3 C, pulse 122/min, blood pressure 100/62. Palpation of the upper chest reveals a crackling sensation beneath the skin."
Spontaneous rib fracture:
  message: I've had bronchitis and been coughing a ton. Last night during a coughing spell I felt a pop under my right breast and now there's one spot that kills when I press it, move or sneeze.
  exam: "A 71-year-old woman has left-sided chest pain that began 2 days ago after a bout of coughing. It is aggravated by deep inspiration and by rolling onto that side. She denies falls. She takes alendronate. There is marked tenderness along the left sixth rib in the midaxillary line. Lungs are clear."
GERD:
  message: Most nights I get a burning feeling behind my breastbone and sometimes food comes back into my mouth. I've also had a nagging cough and I'm hoarse in the mornings.
  exam: "A 52-year-old woman has had intermittent substernal discomfort for 6 months. It occurs about 30 minutes after meals and when she goes to bed, and is unrelated to exertion. She notes a metallic taste on waking. She drinks 4 cups of coffee daily. BMI is 32. Examination shows erosion of the dental enamel."
HIV (initial infection):
  message: For 10 days I've had fevers, a sore throat, diarrhea and aching muscles, plus a pink rash on my torso. Strep and mono tests were negative. The condom broke with a new guy a few weeks ago.
  exam: "A 29-year-old man has had malaise, fever and headache for one week. He has lost 2 kg. He is sexually active with three male partners and uses condoms inconsistently. Examination shows nontender cervical, axillary and inguinal lymphadenopathy, a shallow oral ulcer and a macular rash on the trunk."
Anemia:
  message: I get tired so easily lately and I'm dizzy whenever I stand. I get out of breath doing simple things and my nails keep breaking. I stopped eating meat last year.
  exam: "A 43-year-old woman reports progressive fatigue and reduced exercise capacity over 4 months. Her menses last 8 days and require frequent pad changes. She denies fever, weight loss and chest pain. Pulse is 102/min. The conjunctivae are pale, and a soft systolic flow murmur is heard."
Viral pharyngitis:
  message: My throat's been really sore for 3 days, especially when I swallow. Mild fever, and the sides of my neck are tender. It looks red but there's no pus.
  exam: "A 15-year-old girl has a 2-day history of throat pain and low-grade fever. She has a mild cough. Several classmates are ill. The posterior pharynx is erythematous without exudates. There is mild anterior cervical adenopathy. A rapid streptococcal antigen test is negative."
Inguinal hernia:
  message: I noticed a soft bump on the lower right of my belly near the pubic bone. It gets bigger when I strain on the toilet and disappears when I lie down. Slight burning ache there.
  exam: "A 66-year-old man has discomfort in the left lower abdomen and scrotum that is worse at the end of the day. He has chronic constipation. On standing, a soft nontender mass is palpable above the inguinal ligament and extends into the scrotum. It does not transilluminate. Bowel sounds are normal."
Myasthenia gravis:
  message: My arms get so tired drying my hair that I have to take breaks, and after reading a while the words go blurry and double. One eyelid hangs lower in photos. Sleep fixes it for a bit.
  exam: "A 32-year-old woman reports one month of blurred vision and difficulty climbing stairs. Her symptoms are worse after work and improve after several hours of rest. She denies numbness or headache. There is drooping of both upper lids that increases when she looks upward for 60 seconds. Reflexes are 2+."
Whooping cough:
  message: I've had a cough for nearly a month. It comes in violent bursts where I can't get my breath, and I've thrown up twice from it. No fever. My last booster was as a kid.
  exam: "A 5-year-old boy has had a cough for 2 weeks, preceded by a runny nose. He has spells of rapid consecutive coughs followed by a deep, loud inspiration, and occasionally vomits. His parents have declined immunizations. Temperature 37.4 C. There are petechiae on the face. Lungs are clear."
Anaphylaxis:
  message: Help, I just took an antibiotic and my whole body is itching, my throat feels swollen and I'm dizzy and short of breath.
  exam: "A 12-year-old girl is brought from a birthday party with difficulty breathing that began 15 minutes after eating cake. She has vomited once. Blood pressure is 78/45, pulse 138/min. There is swelling of the lips and diffuse erythematous, raised plaques. Wheezes are heard bilaterally."
Epiglottitis:
  message: Worst sore throat of my life, came on in hours. I can't even swallow my own spit, my voice sounds muffled and it's harder to breathe if I lie back. Temp 103.
  exam: "A 4-year-old boy who recently immigrated has had fever and trouble breathing since this morning. He refuses to eat or drink. He has no cough. Temperature is 39.8 C. He appears anxious and sits leaning forward with his neck extended and mouth open. There is inspiratory stridor and saliva dripping from his mouth."
Guillain-Barré syndrome:
  message: Started with pins and needles in both feet four days ago. Now my legs feel heavy and I've fallen twice, and my fingertips are going numb too. I had a bad stomach flu 2 weeks back.
  exam: "A 38-year-old man has had difficulty walking for 3 days. Three weeks ago he had a self-limited episode of bloody diarrhea. Muscle strength is 3/5 in the lower extremities and 4/5 in the upper extremities. Deep tendon reflexes cannot be elicited at the ankles. Sensation is mildly reduced distally."
Acute laryngitis:
  message: Went to a football game Saturday and yelled a lot, now I can barely talk. Throat is a bit dry and I keep needing to clear it.
  exam: "A 41-year-old lawyer has had a change in the quality of her voice for 5 days, following a runny nose. She has a mild nonproductive cough. She denies dyspnea, dysphagia and weight loss. She does not smoke. She is afebrile. Laryngoscopy shows erythema and edema of the vocal folds."
Croup:
  message: Our 2 year old woke up with a loud harsh cough that sounds like a dog and his voice is raspy. He makes a squeaky sound breathing in. Slight fever.
  exam: "A 20-month-old girl has had nasal congestion for 2 days and now has a harsh, brassy cough, worse at night. She is fully immunized. Temperature 38.2 C. She has a hoarse cry and a high-pitched sound on inspiration when agitated. There are mild suprasternal retractions."
PSVT:
  message: A few times a month my heart jumps to like 180 while I'm doing nothing. It's very fast but even. I get a bit dizzy. If I hold my breath and push it snaps back to normal.
  exam: "A 26-year-old woman has a sensation of her heart beating rapidly that started abruptly one hour ago. She has had two similar episodes that resolved spontaneously. She drinks several energy drinks daily. Pulse is 176/min and regular, blood pressure 112/74. Lungs are clear."
Atrial fibrillation:
  message: I'm 70. My heart's been fluttering and skipping for two days, and the blood pressure machine keeps flashing an irregular beat sign. I'm more tired than usual.
  exam: "A 68-year-old man has had lightheadedness and decreased stamina for a week. He has hypertension and sleep apnea and drinks 3 beers nightly. Pulse is 124/min with varying intervals between beats. The first heart sound varies in intensity. There is no edema."
Bronchiectasis:
  message: For years I've coughed up loads of smelly yellow mucus daily, more when I lie on one side. I've had pneumonia four times. Lately there are streaks of blood.
  exam: "A 34-year-old woman has had a cough productive of large amounts of foul-smelling sputum for several years. She has been treated for multiple episodes of sinusitis and pneumonia since childhood. She has never smoked. Coarse crackles and rhonchi are heard at both bases. There is digital clubbing."
Allergic sinusitis:
  message: Every April I'm stuffed up with watery, itchy eyes and I sneeze all morning. The mucus is clear. No fever.
  exam: "A 14-year-old boy has had nasal congestion and clear discharge for 6 weeks, worse outdoors. He frequently rubs his nose. He had eczema as an infant and his mother has asthma. There are dark circles under the eyes, and the nasal mucosa is pale and edematous."
Chagas:
  message: Back from volunteering in rural Peru, slept in a mud house with lots of bugs. There's a hard red swelling where I was bitten, and I've had fever, headache and tiredness for 2 weeks.
  exam: "A 9-year-old boy who recently arrived from Brazil has had fever and poor appetite for 10 days. His family lived in a house with a thatched roof. There is painless swelling of the right upper and lower eyelids, preauricular lymphadenopathy and mild hepatosplenomegaly."
Scombroid food poisoning:
  message: Had a tuna steak half an hour ago and now my face and chest are hot and red, I've got a headache and stomach cramps. I've never been allergic to fish.
  exam: "A 45-year-old man develops warmth of the face, dizziness and palpitations while dining at a seafood restaurant. He says the fish had a bitter, peppery taste. Another diner has similar symptoms. Pulse 110/min, blood pressure 128/80. There is blanching erythema of the face and upper torso."
Myocarditis:
  message: I had COVID two weeks ago. Now I've got chest pain, my heart races when I just walk around, and I'm winded and exhausted. I'm 24 and normally run marathons.
  exam: "A 21-year-old woman has had progressive dyspnea and chest discomfort for 4 days. Two weeks ago she had fever, myalgias and a runny nose. Pulse is 120/min, blood pressure 98/64. There is an S3, and bibasilar crackles. Troponin I is 2.4 ng/mL."
Larygospasm:
  message: A sip of water went down wrong and my airway just shut. I was making a horrible high noise trying to get air and couldn't speak. It passed in under a minute. Third time now.
  exam: "A 50-year-old woman with reflux describes episodes of waking suddenly unable to inhale or call for help. Her husband hears a loud, high-pitched noise as she recovers. Each lasts 30 to 60 seconds. Between episodes she feels well. Examination and spirometry are normal."
Acute dystonic reactions:
  message: I got a shot for my migraine nausea at urgent care and now my neck is cramping to one side, my jaw is tight and I can't get my eyes to come down.
  exam: "A 23-year-old man has had painful neck stiffness for 3 hours. Yesterday he was started on a new medication for auditory hallucinations. He is afebrile and alert. His head is rotated to the right and the sternocleidomastoid is contracted. He has intermittent facial grimacing."
Localized edema:
  message: My left arm has been puffy and heavy ever since they took out my lymph nodes. My rings don't fit. No pain or redness.
  exam: "A 58-year-old woman has had swelling of both feet for a month, worse after standing at work and better in the morning. She denies dyspnea, orthopnea and chest pain. She takes nifedipine and ibuprofen. There is 2+ pitting edema to the ankles. Lungs are clear and neck veins are flat."
SLE:
  message: 28F. Months of fatigue, low fevers and achy swollen fingers. My cheeks get a red rash after any sun, my hair's thinning and my fingers turn white when cold.
  exam: "A 25-year-old woman has had pain in her wrists and knees for 3 months and now has chest pain on inspiration. She has had two miscarriages. There is a painless ulcer on the hard palate and an erythematous rash over the nose and cheeks. Platelets are 98,000 and urinalysis shows protein."
Tuberculosis:
  message: I've been coughing for 6 weeks, sometimes with blood. I get fevers in the evening, sweat a lot at night and I've lost 12 lbs. My uncle who lives with us had the same.
  exam: "A 47-year-old man has a 3-month history of productive cough, fatigue and a 6-kg weight loss. He was released from prison 6 months ago. He often wakes with his clothes damp. Temperature is 38.1 C. He is thin. Crackles are heard over the right apex."
Unstable angina:
  message: For the last week I'm getting chest pressure with almost no effort, and twice it woke me up. It used to only happen on long walks. Lasts about 15 minutes. I'm 66 with diabetes.
  exam: "A 63-year-old man with known coronary disease has had three episodes of substernal pain today, the last while he was lying in bed. Previously pain occurred only after climbing three flights. He needed two nitroglycerin tablets. He is now pain free. Troponin is not elevated."
Stable angina:
  message: Whenever I mow the lawn or take the stairs fast I get a squeezing in my chest. Five minutes of sitting and it's gone. Been the same for a year. 59, high cholesterol.
  exam: "A 60-year-old woman has had episodic chest discomfort for 8 months. It is reliably provoked by walking briskly for ten minutes and abates promptly when she stops. She denies pain at rest. She has hypertension and hyperlipidemia. Examination and resting ECG are normal."
Ebola:
  message: I was in Uganda for my aunt's funeral and helped care for her. Now a week later I have a high fever, bad diarrhea, vomiting and I'm very weak. There's blood in my stool.
  exam: "A 35-year-old physician returns from Liberia with 4 days of fever, severe headache, myalgia and profuse watery diarrhea. She took malaria prophylaxis. Temperature 39.6 C, blood pressure 88/54. There is conjunctival injection, a maculopapular rash, and bleeding at venipuncture sites."
Acute otitis media:
  message: My daughter is 14 months, has a temp of 102 and keeps grabbing her left ear and crying, especially lying down. She had a cold last week.
  exam: "A 2-year-old boy has been irritable and sleeping poorly for 2 days. He attends day care and his father smokes. Temperature is 38.8 C. On otoscopy the right tympanic membrane is opaque and does not move with insufflation."
Panic attack:
  message: Out of nowhere on the train my heart was pounding, I was sweating and trembling, my hands went numb and I was sure I'd pass out or go crazy. It peaked in ten minutes.
  exam: "A 27-year-old woman has had five episodes of chest tightness, dizziness and shortness of breath in the past month. They come without warning and subside in 20 minutes. She now avoids crowded places for fear of another. Examination, ECG and thyroid tests are normal."
Bronchospasm / acute asthma exacerbation:
  message: Cold air set me off and now I'm coughing, my chest is tight and I can hear a whistle when I exhale. Had this as a kid.
  exam: "An 11-year-old boy has had worsening cough and difficulty breathing since a cold 2 days ago. He has eczema and has had several similar episodes. Respirations are 32/min. He uses accessory muscles. There are diffuse end-expiratory wheezes and a prolonged expiratory phase."
Bronchitis:
  message: Been coughing for two weeks since a head cold, with some clear to yellow mucus. My chest is sore from coughing. No fever and I can breathe OK.
  exam: "A 37-year-old woman has had a cough for 12 days. It began with a sore throat and rhinorrhea, which have resolved. She produces small amounts of yellow sputum. Temperature 37.2 C, respirations 14/min, saturation 98%. There are scattered wheezes and no crackles. Chest radiograph is normal."
Acute COPD exacerbation / infection:
  message: I'm 70, smoked for 45 years and use two inhalers. The last 3 days I'm much more short of breath and coughing more, and the mucus turned from white to green.
  exam: "A 67-year-old man has had increasing dyspnea and sputum for 4 days. He has had a morning cough for years and has a 60 pack-year history. He uses tiotropium. Saturation is 87%. He breathes through pursed lips. Breath sounds are distant, with expiratory wheezing."
Pulmonary embolism:
  message: Drove 14 hours over the weekend. My right leg's been sore and tight, and today I suddenly got breathless with a stabbing pain when I breathe in. Heart's racing.
  exam: "A 62-year-old woman develops acute shortness of breath 5 days after a hip operation. She has breast cancer. Pulse is 118/min, respirations 26/min, and saturation 89% on room air. Lungs are clear. The left lower leg is warm and 3 cm larger than the right."
URTI:
  message: Stuffy nose, mild sore throat, sneezing and a little cough for 3 days. A bit tired but still working.
  exam: "A 6-year-old girl has had 3 days of rhinorrhea, cough and a mild sore throat. She is active and eating well. Temperature 37.8 C. The nasal mucosa is swollen with clear discharge. Tympanic membranes are normal and the lungs are clear."
Influenza:
  message: Came down suddenly with a 102.5 fever, chills, aching everywhere, headache and cough. Can barely get off the couch.
  exam: "A 33-year-old teacher presents in January with 2 days of fever, diffuse muscle pain, headache and nonproductive cough. Several students have been absent. She has not had her yearly vaccine. Temperature 39.2 C. The pharynx is mildly injected and the lungs are clear."
Pneumonia:
  message: Five days of fever and shaking chills, coughing up thick green stuff, and a pain in my right side when I breathe. I get breathless walking to the kitchen.
  exam: "A 74-year-old man has had cough and fever for 3 days and is now confused. He has diabetes. Temperature 39 C, respirations 28/min, saturation 91%. There is dullness to percussion and crackles at the left base."
Acute rhinosinusitis:
  message: I've had a cold for 11 days and now my forehead and cheeks hurt, my nose is plugged with thick yellow mucus and my upper teeth ache.
  exam: "A 30-year-old woman had a cold that improved after 5 days, then developed fever, headache and worsening congestion. The headache increases on bending forward. There is tenderness on percussion of the right cheek and purulent material in the nasal cavity."
Chronic rhinosinusitis:
  message: My sinuses have been congested for about 5 months despite two rounds of antibiotics. Constant drip in my throat, pressure around my eyes and I can hardly taste food.
  exam: "A 46-year-old man has had nasal obstruction, thick drainage and a dull facial ache since last winter. His sense of smell has declined. He has asthma and aspirin sensitivity. He is afebrile. Rhinoscopy shows smooth gray masses in both nostrils."
Bronchiolitis:
  message: My 6 month old has had a runny nose for 3 days, now he's coughing, breathing really fast with a wheezy sound and only taking half his bottle.
  exam: "A 7-month-old girl is brought in December with 4 days of congestion and cough. She has had fewer wet diapers. Temperature 38.1 C, respirations 58/min. There is nasal flaring, intercostal retraction, and diffuse wheezes and crackles."
Pulmonary neoplasm:
  message: 66, pack a day since I was 18. I've had a cough that won't quit for 4 months, a dull ache in my chest, no appetite, and this week I coughed up blood.
  exam: "A 69-year-old man has had fatigue, a worsening cough and a 9-kg weight loss over 5 months. He had two episodes of right upper lobe pneumonia this year. He smoked 2 packs daily for 40 years. He is afebrile. There is a firm supraclavicular node and a localized wheeze."
Possible NSTEMI / STEMI:
  message: Heavy pressure in the center of my chest for 40 minutes, spreading to my neck and arm. I'm clammy and nauseous and it's not going away.
  exam: "A 71-year-old woman with diabetes has had epigastric and chest discomfort, nausea and dyspnea for 2 hours. It began while she was gardening and has persisted. She is pale and diaphoretic. Pulse 56/min, blood pressure 96/60. ECG shows ST elevations in II, III and aVF."
Sarcoidosis:
  message: For three months I've had a dry cough, shortness of breath and fatigue. Now I've tender red bumps on my legs, swollen ankles and blurry red eyes. Female, 36.
  exam: "A 33-year-old African American woman has had a nonproductive cough and exertional dyspnea for 4 months, with ankle pain. She does not smoke. There are violaceous plaques on the nose and enlarged cervical nodes. Chest radiograph shows enlargement of both hila."
Pancreatic neoplasm:
  message: I'm 69 and have lost 25 pounds in 3 months. There's a gnawing pain in my upper belly through to my back, my stools are pale and greasy and my skin itches.
  exam: "A 73-year-old man has had anorexia and vague abdominal discomfort for 2 months. His wife noticed a yellow discoloration of his eyes. He was recently diagnosed with diabetes. He has smoked for 40 years. A nontender mass is palpable in the right upper quadrant."
Acute pulmonary edema:
  message: I have heart failure and I've gained 9 pounds this week. Tonight I woke up feeling like I was drowning, I can't lie down and I'm coughing foamy stuff.
  exam: "A 76-year-old woman has had severe dyspnea for 2 hours. She has hypertension and had an infarction 3 years ago. She has been sleeping in a recliner. Blood pressure 188/104, saturation 84%. There are diffuse crackles, jugular venous distention and ankle edema."
Pericarditis:
  message: Stabbing pain in the middle of my chest since yesterday, goes to my left shoulder. Can't lie on my back, it's only bearable leaning over. Had a cold last week.
  exam: "A 35-year-old man has had constant retrosternal pain for 2 days. It increases with inspiration and lessens when he sits up. He had a febrile illness 10 days ago. Temperature 37.9 C. A high-pitched scratching is heard at the left sternal border."
