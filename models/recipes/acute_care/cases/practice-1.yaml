# Model-written practice cases. Each condition has one in a patient's words, one clinical line, one
# exam-style vignette and one less typical record in sections.
Spontaneous pneumothorax:
  lay: >-
    I was just sitting playing video games when I got this stab in the right side of my chest and
    now I can't get a full breath. I'm 19, pretty tall and skinny, and I smoke.
  brief: >-
    23M smoker, abrupt L-sided pleuritic CP and SOB. Reduced air entry on the left.
  vignette: >-
    A 27-year-old man comes to the emergency department 2 hours after the onset of right-sided chest
    pain while at his desk. He denies trauma, fever or leg swelling. Pulse 112/min, respirations
    26/min. The right hemithorax is hyperresonant and breath sounds are absent at the apex.
  record:
    patient: {age: 20, sex: male}
    sections:
      chief_complaint: Chest pain
      present_illness: >-
        The patient reports that he was lifting weights at the gym when he experienced pain on the
        left side of his chest, along with trouble taking a full breath. He denies palpitations,
        cough or recent travel.
      past_history: >-
        No significant past medical history. Uses marijuana and smokes 5 cigarettes a day.
      physical_exam: >-
        Temperature: 36.9 C. Blood pressure: 122/78 mmHg. Heart rate: 104 bpm. Respiratory rate: 24
        breaths/min. Percussion: increased resonance over the left lung field. Auscultation: breath
        sounds are markedly quieter on the left.
Cluster headache:
  lay: >-
    Every night around 2am for the past two weeks I get woken by an unbearable pain behind my left
    eye. The eye streams and my nostril blocks up on that side. It goes after 45 minutes.
  brief: >-
    38 yo man, recurrent 30-min attacks of severe unilateral periorbital pain with lacrimation and
    rhinorrhoea; paces during attacks.
  vignette: >-
    A 34-year-old man has had daily headaches for 3 weeks. They are right-sided, centered on the
    eye, and last about an hour. A similar series occurred last autumn. He smokes and says beer sets
    them off. During an attack there is conjunctival injection, ptosis and miosis on the right.
  record:
    patient: {age: 31, sex: male}
    sections:
      chief_complaint: Recurrent headaches
      present_illness: >-
        The patient describes episodes of intense, piercing pain located around his right eye,
        occurring once or twice daily for the last 10 days. Associated symptoms include tearing and
        a stuffy nostril on the same side. Ibuprofen has not helped.
      past_history: Similar episodes two years ago. Drinks socially.
      physical_exam: >-
        Vital signs are normal. Pupils are equal and reactive. No neck stiffness or papilledema.
        Cranial nerves are intact.
Boerhaave:
  lay: >-
    After a big night of drinking I threw up really hard a bunch of times, then felt something rip
    in my chest. The pain is horrendous and it hurts to swallow.
  brief: >-
    55M, severe retrosternal pain following forceful emesis. Crepitus over the neck. Tachycardic.
  vignette: >-
    A 61-year-old man with alcohol use disorder is brought in with excruciating lower chest and
    upper abdominal pain that began after several episodes of retching. Temperature 38.2 C, BP
    94/60. There is a crunching sound with each heartbeat. Chest film shows a left pleural effusion
    and air in the mediastinum.
  record:
    patient: {age: 49, sex: male}
    sections:
      chief_complaint: Severe chest pain
      present_illness: >-
        He attended a party last night where he consumed a large meal and alcohol, and vomited
        multiple times. Immediately afterward he developed pain behind the sternum that goes to his
        left shoulder.
      past_history: Peptic ulcer disease, hypertension.
      physical_exam: >-
        Temperature 38.4 C, heart rate 122, blood pressure 100/62. In acute distress. Palpation of
        the supraclavicular area reveals crackling. Epigastric tenderness. Decreased breath sounds
        at the left base.
Spontaneous rib fracture:
  lay: >-
    I've had a nasty cough for weeks and yesterday during a coughing fit I felt a snap in my side.
    Now there's one spot on my ribs that kills me when I breathe or roll over. I'm 71 with thin
    bones.
  brief: >-
    76F with osteoporosis, sudden focal right lateral chest wall pain after sneezing. Point tender
    over 7th rib. No trauma.
  vignette: >-
    A 68-year-old woman on long-term prednisone reports sharp left-sided chest pain since a bout of
    coughing 2 days ago. The pain is aggravated by deep breaths and by twisting. She is afebrile.
    There is exquisite tenderness over the left sixth rib; lungs are clear.
  record:
    patient: {age: 74, sex: female}
    sections:
      chief_complaint: Right-sided chest pain
      present_illness: >-
        She has had bronchitis with heavy coughing for two weeks. Yesterday she noted a localized
        pain under the right breast, which increases when she turns in bed or inhales. She denies
        any fall, fever or leg swelling.
      past_history: >-
        COPD, vertebral compression fracture, hypothyroidism. Takes alendronate.
      physical_exam: >-
        Afebrile, oxygen saturation 95%. Palpation of the right eighth rib reproduces the pain.
        Breath sounds are equal.
GERD:
  lay: >-
    I keep getting a burning feeling behind my breastbone after dinner, especially if I lie on the
    couch, and there's a sour taste in my mouth.
  brief: >-
    46F, BMI 33, months of postprandial retrosternal burning and regurgitation, eased by antacids.
  vignette: >-
    A 52-year-old man has a 6-month history of nonproductive cough and morning hoarseness. He often
    wakes with chest discomfort after late meals. He drinks four cups of coffee daily. No weight
    loss or dysphagia. Examination shows dental erosions; ECG is normal.
  record:
    patient: {age: 44, sex: female}
    sections:
      chief_complaint: Chest discomfort
      present_illness: >-
        The patient reports several months of discomfort in the lower chest, typically occurring 30
        minutes after eating and when reclining. She also notes frequent belching and a need to
        clear her throat. It is not related to exertion.
      past_history: Obesity, asthma. Drinks two glasses of wine each evening.
      physical_exam: >-
        Vital signs are normal. The heart and lungs are normal. Mild epigastric tenderness without
        guarding.
HIV (initial infection):
  lay: >-
    About three weeks ago I had sex without a condom with a guy I met online. Now I've got a fever,
    sore throat, swollen glands and a rash on my chest.
  brief: >-
    26M MSM, 1 wk fever, pharyngitis, diffuse maculopapular rash, oral ulcers, generalized
    lymphadenopathy. Monospot negative.
  vignette: >-
    A 31-year-old woman presents with 10 days of fever, night sweats, muscle aches and loose stools.
    She uses intravenous heroin and has had several new sexual partners. There are enlarged
    nontender cervical and axillary nodes and a faint pink eruption over the trunk.
  record:
    patient: {age: 24, sex: male}
    sections:
      chief_complaint: Fever and fatigue
      present_illness: >-
        The patient reports ten days of feeling unwell with fevers, a sore throat, and achy joints.
        He has lost 3 kg. He is sexually active with men and women and does not consistently use
        condoms.
      past_history: Treated for chlamydia last year.
      physical_exam: >-
        Temperature 38.6 C. Nontender enlarged cervical, axillary and inguinal lymph nodes. Pharynx
        erythematous without exudate. Small pink macules over the upper chest.
Anemia:
  lay: >-
    I'm wiped all the time, get puffed going up the stairs and people say I look white as a ghost.
    My periods have been super heavy.
  brief: >-
    72M on apixaban, 3 wks of tiredness, lightheadedness and dark tarry stools. Conjunctival pallor.
  vignette: >-
    A 29-year-old vegetarian woman reports increasing tiredness and poor concentration for 4 months.
    She craves ice. Pulse is 102/min. The conjunctivae are pale and the nails are spoon-shaped.
    Hemoglobin is 8.4 g/dL and MCV 68 fL.
  record:
    patient: {age: 58, sex: male}
    sections:
      chief_complaint: Fatigue
      present_illness: >-
        The patient has noticed worsening tiredness over three months and now becomes short of
        breath when playing with his grandchildren. He denies chest pain, cough or fever. His stools
        have occasionally been darker than usual.
      past_history: Osteoarthritis, for which he takes naproxen daily. Hypertension.
      physical_exam: >-
        Heart rate 98 bpm. Conjunctivae: pale. A soft systolic flow murmur is heard. The lungs are
        clear. No edema.
Viral pharyngitis:
  lay: >-
    My throat has been really sore for two days and it hurts to swallow. Slight temperature and a
    little cough. My roommate had the same thing.
  brief: >-
    17F, 3 days odynophagia, low-grade fever, coryza. Pharynx injected, no exudate. Rapid strep
    negative.
  vignette: >-
    A 9-year-old boy is brought in for throat pain since yesterday. Several classmates are ill.
    Temperature is 37.9 C. The posterior oropharynx is erythematous without exudates, and there are
    small cervical lymph nodes. He swallows fluids well and has no drooling.
  record:
    patient: {age: 22, sex: female}
    sections:
      chief_complaint: Sore throat
      present_illness: >-
        The patient has had throat pain for three days, with a mild cough and some hoarseness. She
        can eat and drink. She works in a preschool.
      past_history: None. Takes an oral contraceptive.
      physical_exam: >-
        Temperature 37.8 C. Oropharynx: mild erythema, no exudates, uvula midline. No cervical
        lymphadenopathy. Lungs clear.
Inguinal hernia:
  lay: >-
    There's a lump down by my groin that pops out when I lift boxes at work and goes away when I lie
    down. It aches by the end of the day.
  brief: >-
    63M, reducible right inguinal swelling with cough impulse, dragging discomfort.
  vignette: >-
    A 48-year-old warehouse worker has noticed fullness in the left scrotum for 3 months, with a
    dull ache on prolonged standing. On examination a soft mass descends along the inguinal canal
    with Valsalva and does not transilluminate. Bowel sounds are normal.
  record:
    patient: {age: 0.6, sex: male}
    sections:
      chief_complaint: Swelling noticed during a diaper change
      present_illness: >-
        His mother noticed a bulge on the right side above the scrotum that becomes more prominent
        when he cries. He is feeding well and has not vomited.
      past_history: Born at 32 weeks. Immunizations are up to date.
      physical_exam: >-
        Afebrile. A soft, nontender mass is felt in the right inguinal region and can be reduced.
        Both testes are descended.
Myasthenia gravis:
  lay: >-
    By the evening my eyelids droop and I start seeing double. Chewing a steak wears my jaw out. I'm
    fine when I wake up.
  brief: >-
    28F, fluctuating ptosis and diplopia, fatigable proximal weakness, nasal speech.
  vignette: >-
    A 66-year-old man has had 2 months of intermittent blurred and double vision and difficulty
    swallowing toward the end of meals. Symptoms improve after rest. Sustained upgaze produces
    bilateral lid droop. Reflexes and sensation are normal.
  record:
    patient: {age: 42, sex: female}
    sections:
      chief_complaint: Weakness
      present_illness: >-
        The patient reports that for six weeks she has had trouble holding up her arms to dry her
        hair and that her vision blurs when reading for long. Her husband says her voice fades
        during long conversations. She feels strongest on waking.
      past_history: Hashimoto thyroiditis.
      physical_exam: >-
        The left upper eyelid sits lower than the right, more so after looking up for a minute.
        Strength declines with repeated testing. Reflexes and sensation are normal.
Whooping cough:
  lay: >-
    I've been coughing for a month, in fits so bad that I throw up, and then I gasp for air with a
    weird noise. It started out like a cold.
  brief: >-
    Unimmunised 4-month-old, paroxysmal cough with cyanosis and post-tussive vomiting.
    Lymphocytosis.
  vignette: >-
    A 7-year-old girl has had a cough for 3 weeks, preceded by a runny nose. She has bursts of 10 to
    15 coughs followed by a loud inspiration, worse at night. Her parents have declined vaccines.
    She is afebrile, with subconjunctival hemorrhages and clear lungs.
  record:
    patient: {age: 16, sex: male}
    sections:
      chief_complaint: Persistent cough
      present_illness: >-
        He had mild cold symptoms three weeks ago. Since then he has had attacks of coughing that
        leave him struggling for air and have twice made him vomit. He feels well between attacks.
        No fever.
      past_history: Mild asthma. His last vaccines were at age 4.
      physical_exam: >-
        Temperature 36.8 C. Oxygen saturation 99%. The lungs are clear, without wheezes.
Anaphylaxis:
  lay: >-
    I ate a cookie that must have had nuts in it and now my lips are blowing up, I'm covered in
    itchy welts and my throat feels tight.
  brief: >-
    34F, urticaria, wheeze and hypotension 10 min after IV ceftriaxone.
  vignette: >-
    A 12-year-old boy is brought from a picnic 20 minutes after being stung by a bee. He is dizzy
    and has vomited. BP is 78/44 and pulse 134. There is swelling of the eyelids and tongue, diffuse
    wheezing, and raised erythematous plaques on the trunk.
  record:
    patient: {age: 28, sex: female}
    sections:
      chief_complaint: Difficulty breathing
      present_illness: >-
        Symptoms started 15 minutes into dinner at a Thai restaurant, with itching of the palms,
        abdominal cramps and a hoarse voice. She feels faint.
      past_history: Asthma and eczema.
      physical_exam: >-
        Blood pressure 84/52 mmHg, heart rate 128 bpm. The lips are edematous. Blanching, raised,
        erythematous lesions on the neck and arms. Bilateral wheezing.
Epiglottitis:
  lay: >-
    My 4 year old suddenly got a high fever and won't swallow, spit is just running out of his
    mouth. He's sitting leaning forward and his breathing is noisy.
  brief: >-
    45M diabetic, rapidly worsening severe sore throat, muffled voice, drooling, stridor. Oropharynx
    looks normal.
  vignette: >-
    A 5-year-old girl who has had no immunizations has a 6-hour history of fever and throat pain.
    She appears toxic and anxious and sits with her neck extended. Temperature 39.8 C. There is
    inspiratory stridor and pooling of secretions. She has no cough.
  record:
    patient: {age: 52, sex: male}
    sections:
      chief_complaint: Throat pain
      present_illness: >-
        The patient reports a rapidly progressive sore throat since this morning, and is now unable
        to swallow liquids. His voice sounds thick. He feels he cannot breathe when lying back.
      past_history: Type 2 diabetes. Smokes one pack a day.
      physical_exam: >-
        Temperature 39.2 C. Sitting upright and spitting into a cup. The oropharynx shows minimal
        erythema. The hyoid area is very tender.
Guillain-Barré syndrome:
  lay: >-
    A couple of weeks after a stomach bug my toes went tingly, and now both legs are so weak I can
    barely get up the stairs. It's creeping up to my hands.
  brief: >-
    41M, 4 days ascending symmetric weakness with areflexia, 2 wks post diarrhoeal illness.
  vignette: >-
    A 30-year-old woman has had progressive difficulty walking for 5 days and pins and needles in
    her feet. She had an upper respiratory infection 3 weeks ago. Strength is 3/5 in the lower
    extremities and 4/5 in the upper. Deep tendon reflexes are absent. There is mild bilateral
    facial weakness.
  record:
    patient: {age: 56, sex: male}
    sections:
      chief_complaint: Difficulty walking
      present_illness: >-
        Three days ago he noticed his feet felt asleep. He has since tripped several times, and
        today could not button his shirt. He also has low back pain. He recalls bloody diarrhea
        after a barbecue three weeks ago.
      past_history: Hypertension, hyperlipidemia.
      physical_exam: >-
        Afebrile. Motor strength is reduced in both lower extremities, distally more than
        proximally. Patellar and Achilles reflexes cannot be elicited.
Acute laryngitis:
  lay: >-
    I had a cold over the weekend and now my voice is gone, I can only whisper. Throat's a bit
    scratchy.
  brief: >-
    35F teacher, 3 days of dysphonia and dry cough after URTI. No stridor.
  vignette: >-
    A 24-year-old man reports a raspy voice for 4 days since shouting at a football game. He has
    mild throat discomfort and clears his throat often. He has no fever, dyspnea or difficulty
    swallowing. Laryngoscopy shows red, swollen vocal folds.
  record:
    patient: {age: 40, sex: female}
    sections:
      chief_complaint: Voice change
      present_illness: >-
        She works in a call center and for five days her voice has been rough and tires by noon. It
        followed a few days of sniffles. She denies trouble swallowing or breathing.
      past_history: Seasonal allergies. Nonsmoker.
      physical_exam: >-
        Temperature 37.2 C. The pharynx is mildly red. No neck masses. No stridor.
Croup:
  lay: >-
    My toddler woke up at midnight with a cough that sounds like a seal and a harsh noise when she
    breathes in. She's had a snotty nose for two days.
  brief: >-
    18-month-old, barky cough, hoarse cry, inspiratory stridor when upset, T 38.1.
  vignette: >-
    A 2-year-old boy is brought in by his mother because of a harsh, brassy cough that began last
    night after 2 days of rhinorrhea. It improved in the cold air. He has mild suprasternal
    retractions and stridor. He is not drooling. Neck film shows subglottic narrowing.
  record:
    patient: {age: 1.5, sex: female}
    sections:
      chief_complaint: Cough and noisy breathing
      present_illness: >-
        The parents report two days of nasal discharge and a low-grade fever. Tonight she woke with
        a loud, harsh cough and a hoarse cry.
      past_history: Born at term. Vaccinations are up to date.
      physical_exam: >-
        Temperature 38.2 C, respiratory rate 36. A high-pitched sound is heard on inspiration when
        she is agitated. Mild retractions. No wheezes.
PSVT:
  lay: >-
    Out of nowhere my heart starts going about 180, really fast but steady, and I get lightheaded.
    Then it just stops like a switch. I drink a lot of Red Bull.
  brief: >-
    27F, sudden-onset regular palpitations, HR 190, narrow complex, terminated with Valsalva.
  vignette: >-
    A 33-year-old woman has had 40 minutes of a pounding heartbeat and mild breathlessness. She has
    had three similar episodes that ended abruptly. Pulse is 176/min and regular, BP 112/70. ECG
    shows a regular rhythm with narrow QRS complexes and no visible P waves.
  record:
    patient: {age: 19, sex: female}
    sections:
      chief_complaint: Racing heart
      present_illness: >-
        The patient was studying for exams when her heart suddenly began to beat very quickly. She
        feels dizzy and has a pounding in her neck. Twice before it has stopped when she coughed
        hard.
      past_history: None. Drinks several coffees a day.
      physical_exam: >-
        Heart rate: 184 bpm, regular. Blood pressure: 108/70 mmHg. Lungs clear. Thyroid is not
        enlarged.
Atrial fibrillation:
  lay: >-
    I'm 74 and since yesterday my heart has been flip-flopping all over the place, with no rhythm to
    it. I'm tired and a bit short of breath. I take pills for blood pressure.
  brief: >-
    80F HTN, palpitations and fatigue, pulse 128 irregularly irregular.
  vignette: >-
    A 59-year-old man presents with fluttering in the chest and dizziness after a weekend of heavy
    drinking. He has sleep apnea and mitral regurgitation. The pulse is rapid and irregular, and the
    first heart sound varies in intensity. ECG shows no discernible P waves.
  record:
    patient: {age: 69, sex: female}
    sections:
      chief_complaint: Shortness of breath and tiredness
      present_illness: >-
        For a week she has tired easily and has been aware of her heart beating oddly. She denies
        chest pain or fainting.
      past_history: Hypertension, Graves disease, obesity.
      physical_exam: >-
        Blood pressure 142/88 mmHg. Pulse: 126 bpm and irregular. No murmurs. The lungs are clear.
        Trace ankle edema.
Bronchiectasis:
  lay: >-
    For years I've coughed up about a cup of thick green gunk every day, sometimes with blood in it,
    and I get chest infections over and over.
  brief: >-
    62F, chronic daily purulent sputum, recurrent pneumonias, coarse basal crackles, clubbing.
  vignette: >-
    A 24-year-old man with cystic fibrosis reports a long-standing cough with large amounts of
    foul-smelling sputum and occasional streaks of blood. He has never smoked. There are crackles
    and rhonchi in both upper zones. CT shows dilated, thick-walled airways.
  record:
    patient: {age: 55, sex: female}
    sections:
      chief_complaint: Chronic cough
      present_illness: >-
        She has coughed every day for six years, producing several tablespoons of thick, discolored
        sputum each morning. She needs antibiotics three or four times a year. She has never smoked.
      past_history: Severe pneumonia in childhood. Rheumatoid arthritis.
      physical_exam: >-
        Afebrile. Coarse crackles over both lower lobes, with scattered wheezes. Mild clubbing.
Allergic sinusitis:
  lay: >-
    Every spring I can't stop sneezing, my nose runs like a tap and my eyes itch like crazy.
  brief: >-
    22M atopic, clear rhinorrhoea, sneezing, nasal itch, watery eyes. Afebrile. Boggy turbinates.
  vignette: >-
    A 14-year-old girl has had a stuffy nose and frequent sneezing since the family got a cat. She
    has eczema and her mother has asthma. There are dark circles under the eyes, a transverse nasal
    crease, and pale, swollen nasal mucosa.
  record:
    patient: {age: 11, sex: male}
    sections:
      chief_complaint: Runny nose
      present_illness: >-
        For six weeks he has had clear nasal drainage and rubs his nose constantly. His eyes are
        often red and watery after playing outside. The same happened last April. No fever.
      past_history: Atopic dermatitis. His father has hay fever.
      physical_exam: >-
        The inferior turbinates are enlarged and bluish. Cobblestoning of the pharynx. The lungs are
        clear.
Chagas:
  lay: >-
    I got back from staying in a mud hut in rural Bolivia where bugs bit my face. Now one eyelid is
    all swollen, and I've had a fever and feel run down.
  brief: >-
    19M from rural Brazil, 2 wks fever, malaise, unilateral painless periorbital oedema,
    lymphadenopathy, hepatosplenomegaly.
  vignette: >-
    A 32-year-old woman returned from volunteering in El Salvador 3 weeks ago. She has fever,
    headache, body aches and a poor appetite. There is an indurated nodule at the site of an insect
    bite on her arm, and enlarged axillary nodes. A smear shows flagellated protozoa.
  record:
    patient: {age: 47, sex: male}
    sections:
      chief_complaint: Fatigue and palpitations
      present_illness: >-
        The patient emigrated from rural Argentina ten years ago. He reports months of
        breathlessness on exertion, skipped beats, constipation and food sticking in his chest.
      past_history: None known. Former farm laborer.
      physical_exam: The apex beat is displaced. Frequent ectopic beats. Mild pedal edema.
Scombroid food poisoning:
  lay: >-
    Twenty minutes after eating a tuna steak my face went bright red and hot, my head's pounding and
    my heart is racing. It tasted kind of peppery.
  brief: >-
    40M, flushing, headache, cramps and diarrhoea 30 min after mahi-mahi; dining partner has the
    same.
  vignette: >-
    A 36-year-old woman with no known allergies develops a burning sensation in the mouth, nausea
    and palpitations shortly after a lunch of grilled mackerel. There is diffuse erythema of the
    face, neck and upper chest. BP is 118/72 and the lungs are clear.
  record:
    patient: {age: 33, sex: male}
    sections:
      chief_complaint: Skin redness and headache
      present_illness: >-
        Half an hour after a seafood lunch of seared ahi, he felt hot, with a throbbing headache and
        loose stools. Two colleagues who ordered the same dish feel unwell too. He has eaten fish
        before without problems.
      past_history: No allergies. No medications.
      physical_exam: >-
        Heart rate 108, blood pressure 126/80. Confluent redness of the face and upper torso,
        without wheals. No lip swelling. Lungs clear.
Myocarditis:
  lay: >-
    I'm 24 and had the flu about two weeks ago. Now my chest aches, my heart races, and I get out of
    breath just walking to the kitchen.
  brief: >-
    21M, chest pain, dyspnoea and palpitations 10 days after a viral illness. Troponin raised, EF
    35%, clean coronaries.
  vignette: >-
    A previously healthy 30-year-old woman has 5 days of worsening fatigue and breathlessness. Last
    week she had fever, myalgias and a runny nose. Pulse is 118/min. There is an S3, bibasilar
    crackles and mild ankle edema. Echocardiography shows global hypokinesis.
  record:
    patient: {age: 17, sex: male}
    sections:
      chief_complaint: Chest pain and fatigue
      present_illness: >-
        He had fever, muscle aches and diarrhea ten days ago. For three days he has had a constant
        central chest ache and has had to stop during basketball because of breathlessness and a
        fast heartbeat.
      past_history: Previously healthy.
      physical_exam: >-
        Temperature 37.9 C, heart rate 120, blood pressure 98/64. Gallop rhythm. No rub. The liver
        edge is palpable.
Larygospasm:
  lay: >-
    I woke up and my throat had clamped shut. For thirty seconds I couldn't breathe or talk, just
    made a squeaking noise, and then it let go. I get a lot of reflux.
  brief: >-
    Sudden inspiratory stridor and desaturation immediately after extubation, resolved with positive
    pressure.
  vignette: >-
    A 47-year-old woman with GERD describes abrupt episodes of choking in which she cannot get air
    in and makes a high-pitched sound. Each lasts under a minute. There is no rash or swelling, and
    between attacks the examination is normal.
  record:
    patient: {age: 38, sex: male}
    sections:
      chief_complaint: Episodes of being unable to breathe
      present_illness: >-
        Three times this month, once while drinking water and twice from sleep, he has felt his
        throat close. He made a loud crowing sound and could not speak. Each spell ended within a
        minute.
      past_history: Heartburn. Recent cold.
      physical_exam: >-
        Vital signs are normal. The voice is normal. No stridor, wheeze or rash at present.
Acute dystonic reactions:
  lay: >-
    They gave me a shot for nausea in the ER this morning and now my neck is twisted to one side and
    stuck, and my eyes keep rolling upward.
  brief: >-
    22M, torticollis, tongue protrusion and jaw spasm 1 day after starting haloperidol.
  vignette: >-
    A 19-year-old man recently diagnosed with schizophrenia is brought in with painful stiffness of
    the neck for 3 hours. He is alert and afebrile. His head is rotated to the left and his gaze is
    fixed upward. He has difficulty opening his mouth.
  record:
    patient: {age: 26, sex: female}
    sections:
      chief_complaint: Abnormal movements
      present_illness: >-
        She was treated yesterday for migraine with an intravenous medicine. This morning her jaw
        pulled to one side and her tongue felt thick, and she cannot keep her head from arching
        backward.
      past_history: Migraine.
      physical_exam: >-
        Alert and anxious. Afebrile. Sustained contraction of the neck and facial muscles. Strength
        and reflexes are normal.
Localized edema:
  lay: >-
    Both my ankles have been puffing up since the doctor put me on amlodipine. My shoes don't fit by
    evening. Breathing is fine.
  brief: >-
    67F, left arm swelling for months after axillary node dissection. No erythema, no fever.
  vignette: >-
    A 58-year-old man with cirrhosis has noticed increasing heaviness and swelling of the legs and
    has gained 4 kg. He denies chest pain, dyspnea and orthopnea. There is 2+ pitting edema to the
    mid-shin. The lungs are clear and the neck veins are flat.
  record:
    patient: {age: 71, sex: female}
    sections:
      chief_complaint: Swollen legs
      present_illness: >-
        For two months her lower legs have swelled during the day and gone down overnight. They feel
        heavy. She denies shortness of breath, chest pain and fever.
      past_history: Varicose veins, hypertension treated with nifedipine.
      physical_exam: >-
        Vital signs are normal. Symmetric pitting edema to the knees, with brown discoloration. No
        calf tenderness. Jugular venous pressure is normal.
SLE:
  lay: >-
    I'm a 27 year old woman and for months my fingers and wrists have ached, I'm exhausted, my hair
    is falling out, and I get a red rash across my cheeks and nose in the sun.
  brief: >-
    31F, polyarthralgia, malar rash, oral ulcers, proteinuria. ANA positive.
  vignette: >-
    A 24-year-old woman has 2 months of fatigue, low-grade fevers and pain in both hands and knees.
    This week she has chest pain on inspiration. There is facial erythema sparing the nasolabial
    folds and a painless ulcer on the hard palate. Platelets are 96,000.
  record:
    patient: {age: 33, sex: female}
    sections:
      chief_complaint: Joint pain and fatigue
      present_illness: >-
        She has had migrating pain and stiffness in her hands and knees for four months,
        intermittent fevers, and thinning hair. Her face became red after a beach trip.
      past_history: Two miscarriages.
      physical_exam: >-
        Temperature 37.9 C, blood pressure 146/92. Erythema over both cheeks and the nasal bridge.
        Swelling of the finger joints. Mild ankle edema.
Tuberculosis:
  lay: >-
    I've been coughing for two months, lately with some blood. I soak the sheets at night and my
    clothes are hanging off me. I moved here from India last year.
  brief: >-
    44M, HIV+, homeless, 6 wks productive cough, fevers, night sweats, 8 kg wt loss. RUL cavity.
  vignette: >-
    A 35-year-old man recently released from prison has a 3-month history of cough, evening fevers
    and loss of appetite. He has lost 15 lb. He is thin, with a temperature of 38.1 C and crackles
    at the right apex. Radiograph shows an upper lobe infiltrate.
  record:
    patient: {age: 61, sex: male}
    sections:
      chief_complaint: Cough and weight loss
      present_illness: >-
        He has had a productive cough for ten weeks, with fevers in the afternoon and sweating that
        soaks his bedclothes. He came from Vietnam four years ago.
      past_history: Type 2 diabetes. Started infliximab six months ago. Former smoker.
      physical_exam: Temperature 38.0 C. Cachectic. Crackles below the right clavicle.
Unstable angina:
  lay: >-
    I used to get chest tightness only on hills, but this week it's coming on when I'm just sitting
    watching TV, and my spray isn't helping as much.
  brief: >-
    68M known CAD, crescendo chest pain now at rest, ST depression, serial troponins negative.
  vignette: >-
    A 63-year-old woman with diabetes and hypertension has had three episodes of substernal pressure
    in the last 2 days, each lasting 15 minutes, one of which woke her from sleep. Previously it
    occurred only after climbing two flights. ECG shows T-wave inversion. Troponin is normal.
  record:
    patient: {age: 70, sex: male}
    sections:
      chief_complaint: Chest pain
      present_illness: >-
        For two years he had chest heaviness only with brisk walking. Over the past week it has
        occurred while showering and twice while reading, lasting up to 20 minutes. He is pain-free
        now.
      past_history: Hypertension, diabetes, a coronary stent.
      physical_exam: >-
        Blood pressure 150/90, heart rate 84. An S4 is present. The lungs are clear. No chest wall
        tenderness.
Stable angina:
  lay: >-
    When I walk uphill I get a squeezing in the middle of my chest. If I stop for a few minutes it
    goes away. It's been the same for about six months.
  brief: >-
    61M HTN, HLD, predictable exertional chest tightness relieved by rest or GTN.
  vignette: >-
    A 57-year-old man reports substernal discomfort that radiates to the left arm after walking four
    blocks and resolves within 5 minutes of resting. He has no symptoms at rest. He has smoked for
    30 years. Resting ECG is normal.
  record:
    patient: {age: 60, sex: female}
    sections:
      chief_complaint: Chest discomfort
      present_illness: >-
        She notes a tightness in the center of her chest when she carries groceries up the stairs or
        walks in cold weather. It lasts about three minutes and subsides once she sits. The pattern
        has not changed in a year.
      past_history: Hyperlipidemia. Her father had a myocardial infarction at 52.
      physical_exam: BMI 31. Blood pressure 138/84. The heart and lungs are normal.
Ebola:
  lay: >-
    I came home from Guinea last week, where I helped at my uncle's funeral. I have a high fever,
    awful diarrhea and vomiting, and my gums have started bleeding.
  brief: >-
    Nurse back from DRC outbreak zone 9 days ago with fever, myalgia, profuse diarrhoea, bleeding
    from IV sites.
  vignette: >-
    A 38-year-old aid worker returned from Sierra Leone 8 days ago. He has had fever, severe
    headache and weakness for 4 days, and now vomiting and bloody stools. He is confused, with
    conjunctival injection and scattered petechiae. Malaria smear is negative.
  record:
    patient: {age: 29, sex: female}
    sections:
      chief_complaint: Fever and vomiting
      present_illness: >-
        She returned six days ago from Liberia, where she worked in a clinic. She has had three days
        of high fever, weakness and muscle pain, followed by copious diarrhea. She took malaria
        prophylaxis.
      past_history: None.
      physical_exam: >-
        Temperature 39.7 C, blood pressure 88/54. Red eyes. Diffuse abdominal tenderness. Blood is
        oozing from a venipuncture site.
Acute otitis media:
  lay: >-
    My baby had a cold all week and now she's got a fever, is screaming at night and keeps tugging
    at her right ear.
  brief: >-
    3yo, otalgia and fever x 2 days, bulging red left TM.
  vignette: >-
    A 6-year-old boy is brought in because his ear has hurt since last night and he cannot hear
    well. He had nasal congestion for 5 days. Temperature is 38.9 C. The right tympanic membrane is
    opaque and does not move with insufflation.
  record:
    patient: {age: 1.2, sex: male}
    sections:
      chief_complaint: Fever and fussiness
      present_illness: >-
        He has been irritable and sleeping poorly for two days, after a week of runny nose. He is
        eating less. He goes to daycare.
      past_history: Immunizations are up to date. Both parents smoke.
      physical_exam: >-
        Temperature 39.0 C. Otoscopy: the right tympanic membrane is erythematous and bulging. The
        lungs are clear.
Panic attack:
  lay: >-
    I was in the supermarket and suddenly my heart was pounding, I couldn't breathe, my hands went
    tingly and I was sure I was going to die. It passed in 15 minutes.
  brief: >-
    25F, recurrent 10-min episodes of palpitations, tremor, sweating, derealisation and intense
    fear. ECG and TSH normal.
  vignette: >-
    A 29-year-old graduate student comes in after a third episode of chest tightness, dizziness and
    a choking feeling that peaked within minutes. She has been under stress and now avoids the
    subway. She is hyperventilating and has perioral numbness. Saturation is 100%.
  record:
    patient: {age: 35, sex: male}
    sections:
      chief_complaint: Chest pain and shortness of breath
      present_illness: >-
        While driving he was overcome by a feeling that something terrible would happen, with a
        rapid heartbeat, sweating and numb fingers. It resolved in 20 minutes. He has had four such
        spells and two normal cardiac evaluations.
      past_history: Recently divorced. No medications.
      physical_exam: Heart rate 96, oxygen saturation 99%. The heart and lungs are normal.
Bronchospasm / acute asthma exacerbation:
  lay: >-
    My chest is tight and whistling and I've used my blue inhaler six times today with no luck. It
    started after I cleaned the dusty attic.
  brief: >-
    16M known asthmatic, 2 days increasing SOB and nocturnal cough, diffuse expiratory wheeze, PEF
    55%.
  vignette: >-
    An 8-year-old girl with eczema has had difficulty breathing since soccer practice. She caught a
    cold 3 days ago. She is afebrile and speaks in short phrases. There are intercostal retractions,
    a prolonged expiratory phase and wheezes throughout.
  record:
    patient: {age: 23, sex: female}
    sections:
      chief_complaint: Shortness of breath
      present_illness: >-
        She has had increasing difficulty breathing and a dry cough since visiting a friend with
        cats last night. She has had similar spells with exercise and cold air.
      past_history: Allergic rhinitis. Nonsmoker.
      physical_exam: >-
        Respiratory rate 26, oxygen saturation 93%. High-pitched expiratory sounds over both lung
        fields.
Bronchitis:
  lay: >-
    My cold went to my chest. I've been hacking up yellowish phlegm for ten days and my chest is
    sore from coughing, but no real fever.
  brief: >-
    42F, 2 wks productive cough post-URTI, afebrile, scattered rhonchi, CXR clear.
  vignette: >-
    A 37-year-old man has had a persistent cough with white sputum for 8 days. It began with a sore
    throat and keeps him up at night. He smokes half a pack daily. Temperature 37.4 C, saturation
    98%. There are a few wheezes that clear with coughing and no signs of consolidation.
  record:
    patient: {age: 45, sex: male}
    sections:
      chief_complaint: Cough
      present_illness: >-
        He has had a cough for twelve days that now produces clear to yellow mucus, with a raw
        feeling behind the breastbone when he coughs. The initial runny nose has resolved. He denies
        fever or shortness of breath.
      past_history: Hypertension.
      physical_exam: >-
        Temperature 37.1 C, oxygen saturation 98%. Coarse sounds that clear with coughing. No
        crackles.
Acute COPD exacerbation / infection:
  lay: >-
    I have emphysema and the last three days I'm much more winded than usual and bringing up more
    phlegm, and it's turned green.
  brief: >-
    71M, 50 pack-years, COPD on tiotropium, increased dyspnoea, sputum volume and purulence. Sats
    86%.
  vignette: >-
    A 66-year-old woman who has smoked two packs a day for 40 years has 4 days of worsening
    breathlessness and cough with yellow sputum. She uses home oxygen at night. She is
    barrel-chested and breathes through pursed lips, with diffuse wheezes and distant breath sounds.
  record:
    patient: {age: 73, sex: male}
    sections:
      chief_complaint: Worsening shortness of breath
      present_illness: >-
        He normally gets breathless after one block, but for three days has been breathless at rest.
        His usual morning cough has increased and the sputum is now yellow. He denies chest pain or
        leg swelling.
      past_history: Smoked two packs a day for 45 years. Uses inhalers. Hypertension.
      physical_exam: >-
        Respiratory rate 28, oxygen saturation 87%. Increased anteroposterior chest diameter.
        Diffusely diminished breath sounds and expiratory wheezes.
Pulmonary embolism:
  lay: >-
    I flew back from Australia two days ago. My right calf is sore and swollen and this morning I
    suddenly got short of breath with a sharp pain when I breathe in.
  brief: >-
    58F POD 6 after hip replacement, acute dyspnoea, pleuritic pain, HR 118, SpO2 89%.
  vignette: >-
    A 32-year-old woman taking oral contraceptives has had shortness of breath for 3 hours and
    coughed up a small amount of blood. She nearly fainted. Pulse 120/min, respirations 28/min. The
    lungs are clear. The left leg is larger than the right and tender.
  record:
    patient: {age: 66, sex: female}
    sections:
      chief_complaint: Shortness of breath
      present_illness: >-
        She became breathless this morning on getting up, and felt lightheaded. She has been mostly
        in bed since fracturing her ankle three weeks ago. She denies cough, fever and wheeze.
      past_history: Ovarian cancer. Obesity.
      physical_exam: >-
        Heart rate 118, respiratory rate 26, oxygen saturation 90%. The lungs are clear. Loud P2.
        The right calf is 3 cm larger than the left.
URTI:
  lay: >-
    Stuffy nose, sneezing, scratchy throat and a bit of a cough since Tuesday. The kids had it
    first.
  brief: >-
    30M, 3 days coryza, mild sore throat, cough. Afebrile, chest clear.
  vignette: >-
    A 21-year-old student has had nasal discharge, congestion, mild headache and cough for 4 days.
    Temperature is 37.6 C. The nasal mucosa is swollen, the pharynx mildly red, and there is no
    sinus tenderness. The lungs are clear.
  record:
    patient: {age: 4, sex: female}
    sections:
      chief_complaint: Runny nose and cough
      present_illness: >-
        She has had three days of a drippy nose, sneezing and an occasional cough. She is playful
        and eating normally. Her brother has the same symptoms.
      past_history: Vaccinations are up to date.
      physical_exam: >-
        Temperature 37.7 C. Clear nasal discharge. Both tympanic membranes are normal. The lungs are
        clear.
Influenza:
  lay: >-
    It hit me like a truck yesterday. Fever of 103, chills, every muscle hurts, dry cough, and I
    can't get out of bed.
  brief: >-
    45F, abrupt fever 39.5, myalgia, headache, dry cough in January. Unvaccinated.
  vignette: >-
    A 33-year-old teacher presents with 2 days of high fever, severe body aches, exhaustion, sore
    throat and nonproductive cough. Many of her students have been out sick. She is flushed and
    ill-appearing. The lungs are clear and saturation is 98%.
  record:
    patient: {age: 52, sex: male}
    sections:
      chief_complaint: Fever and body aches
      present_illness: >-
        He felt well until yesterday noon, when he developed chills, headache and pain in his back
        and legs. He has a hacking cough and stayed home in bed. Several coworkers are sick. It is
        February.
      past_history: Diabetes. Declined this year's vaccines.
      physical_exam: >-
        Temperature 39.4 C, heart rate 104, oxygen saturation 97%. Mild pharyngeal erythema. The
        lungs are clear.
Pneumonia:
  lay: >-
    I've had a fever and the shakes for four days, I'm coughing up rusty stuff and it hurts on the
    right when I take a deep breath.
  brief: >-
    78M, fever, productive cough, confusion, RR 28, right basal crackles.
  vignette: >-
    A 54-year-old woman has 3 days of cough with green sputum, chills and shortness of breath.
    Temperature is 39.1 C and saturation 91%. There is dullness to percussion with bronchial breath
    sounds at the left base. WBC is 16,000.
  record:
    patient: {age: 83, sex: female}
    sections:
      chief_complaint: Confusion
      present_illness: >-
        Nursing home staff report two days of lethargy, poor intake and a wet cough.
      past_history: Dementia, a stroke with dysphagia, atrial fibrillation.
      physical_exam: >-
        Temperature 38.5 C, respiratory rate 30, oxygen saturation 89%. Crackles and increased
        fremitus over the right lower lung field.
Acute rhinosinusitis:
  lay: >-
    My cold seemed to be getting better and then got worse. Now my cheeks and top teeth ache, it's
    worse bending over, and I'm blowing out thick green snot.
  brief: >-
    36F, 12 days purulent nasal discharge, maxillary pain and fever after URTI.
  vignette: >-
    A 41-year-old man has had nasal obstruction and pressure over the forehead for 10 days, with
    yellow postnasal drainage and reduced smell. Temperature is 38.3 C. There is tenderness to
    percussion over the right maxillary sinus.
  record:
    patient: {age: 29, sex: male}
    sections:
      chief_complaint: Facial pain
      present_illness: >-
        He had cold symptoms for a week that improved, then returned with pain below the left eye,
        foul-tasting drainage and fever.
      past_history: Seasonal allergies.
      physical_exam: >-
        Temperature 38.4 C. The left cheek is tender to palpation. Pus is seen in the left nasal
        cavity. Eye movements are normal.
Chronic rhinosinusitis:
  lay: >-
    My nose has been blocked for about six months, with stuff dripping down my throat and a dull
    pressure in my face. I can hardly smell anything.
  brief: >-
    48M asthmatic, over 12 weeks nasal obstruction, hyposmia and PND. Bilateral polyps.
  vignette: >-
    A 39-year-old woman has had nasal congestion, thick drainage and facial fullness for the past
    year despite three courses of antibiotics. She has no fever. The septum is deviated. CT shows
    mucosal thickening of the maxillary and ethmoid sinuses.
  record:
    patient: {age: 51, sex: male}
    sections:
      chief_complaint: Nasal obstruction
      present_illness: >-
        For eight months he has breathed mainly through his mouth, with constant drainage into the
        throat and a heavy feeling between the eyes. Food has lost its flavor. No fever.
      past_history: Asthma, aspirin sensitivity.
      physical_exam: Afebrile. Glistening gray masses in both nasal passages.
Bronchiolitis:
  lay: >-
    My 5 month old started with a runny nose and now he's wheezy, breathing fast and only taking
    half his bottles.
  brief: >-
    3-month-old ex-34-weeker, coryza, cough, poor feeding, subcostal recession, wheeze and fine
    crackles.
  vignette: >-
    A 7-month-old girl is brought in in January with 3 days of congestion, cough and low-grade
    fever. She attends daycare. Respirations are 58/min with nasal flaring. There are diffuse
    expiratory wheezes. She has never wheezed before.
  record:
    patient: {age: 0.3, sex: male}
    sections:
      chief_complaint: Difficulty breathing
      present_illness: >-
        He has had nasal congestion for three days and today is working harder to breathe and tires
        during feeds. His sister has a cold.
      past_history: Born at 36 weeks.
      physical_exam: >-
        Temperature 38.1 C, respiratory rate 64, oxygen saturation 92%. Subcostal retractions.
        Scattered wheezes and crackles.
Pulmonary neoplasm:
  lay: >-
    I'm 67 and smoked for forty years. I've had a cough that won't go away, there's been blood in
    it, and I've dropped 20 pounds without trying.
  brief: >-
    70M ex-smoker, 3 months haemoptysis, weight loss, hoarseness, clubbing.
  vignette: >-
    A 64-year-old woman with a 45-pack-year history has had worsening cough, fatigue and a dull
    right chest ache for 4 months. She has lost 7 kg. She is afebrile. There is a firm
    supraclavicular node. Radiograph shows a 4-cm spiculated opacity in the right upper lobe.
  record:
    patient: {age: 72, sex: male}
    sections:
      chief_complaint: Coughing up blood
      present_illness: >-
        For two months he has noticed streaks of blood in his morning sputum. He has less appetite
        and his trousers are loose. He denies fever and night sweats.
      past_history: >-
        50 pack-years. Worked in a shipyard. Two pneumonias in the same lobe this year.
      physical_exam: Afebrile. Clubbing. A localized wheeze over the left upper lobe.
Possible NSTEMI / STEMI:
  lay: >-
    It feels like an elephant is sitting on my chest, it's going down my left arm and I'm in a cold
    sweat and want to throw up. It's been 45 minutes.
  brief: >-
    62M DM, HTN, 1 h crushing central CP to jaw, diaphoretic, inferior STE.
  vignette: >-
    A 71-year-old woman with diabetes has had epigastric and chest pressure, nausea and shortness of
    breath for 2 hours. She is pale and clammy. Nitroglycerin gave no relief. ECG shows ST
    depression in V4 to V6 and troponin I is elevated.
  record:
    patient: {age: 54, sex: male}
    sections:
      chief_complaint: Chest pain
      present_illness: >-
        The pain began an hour ago while he was shoveling snow, and has persisted despite rest. He
        describes a heavy weight, with aching in both arms and nausea.
      past_history: Hypertension, hyperlipidemia. Smokes. Has not seen a doctor in years.
      physical_exam: >-
        Heart rate 102, blood pressure 156/94. Diaphoretic and uncomfortable. The lungs are clear.
        Pulses are equal.
Sarcoidosis:
  lay: >-
    For months I've had a dry cough and been short of breath, and now I've got tender red lumps on
    my shins, achy ankles and red, sore eyes.
  brief: >-
    34F, erythema nodosum, ankle arthritis, bilateral hilar lymphadenopathy.
  vignette: >-
    A 38-year-old African American woman has a 5-month history of fatigue, exertional dyspnea and
    nonproductive cough. She was treated for uveitis last year. There are violaceous plaques on the
    nose and enlarged cervical nodes. Serum calcium is 11.4 mg/dL.
  record:
    patient: {age: 41, sex: female}
    sections:
      chief_complaint: Cough and skin lesions
      present_illness: >-
        She has had four months of dry cough and gets winded easily. She has recently noticed
        painful bumps on her lower legs, and blurred vision with light sensitivity. No travel or
        sick contacts.
      past_history: None. Nonsmoker.
      physical_exam: >-
        Temperature 37.6 C. Tender erythematous nodules over both tibias. The parotid glands are
        enlarged. The lungs are clear.
Pancreatic neoplasm:
  lay: >-
    My wife says my eyes have gone yellow. I've lost two stone, my pee is dark, and there's a
    gnawing ache in my upper belly that goes through to my back.
  brief: >-
    73M, painless jaundice, pale stools, 10 kg weight loss, palpable gallbladder.
  vignette: >-
    A 66-year-old smoker has 3 months of dull epigastric pain, anorexia and itching. Diabetes was
    diagnosed 6 months ago. He has lost 9 kg. The sclerae are icteric. Bilirubin and alkaline
    phosphatase are raised.
  record:
    patient: {age: 69, sex: female}
    sections:
      chief_complaint: Abdominal pain
      present_illness: >-
        She has had a constant, boring pain in the upper abdomen and mid back for three months,
        worse at night. She eats little and is 12 kg lighter. Her stools are bulky and hard to
        flush.
      past_history: Smoker. Recently diagnosed with diabetes. A leg clot two months ago.
      physical_exam: >-
        Thin. Sclerae: slightly yellow. Epigastric fullness. Excoriations on the arms.
Acute pulmonary edema:
  lay: >-
    I woke up feeling like I was drowning and had to sit on the edge of the bed. I'm coughing up
    pink foam and my ankles are huge. I ran out of my water pills.
  brief: >-
    79F HFrEF, acute severe dyspnoea, orthopnoea, bilateral crackles, raised JVP, BP 190/110.
  vignette: >-
    A 69-year-old man with a prior myocardial infarction has had rapidly worsening breathlessness
    for 4 hours. He has been sleeping on three pillows. He is diaphoretic, with a saturation of 84%,
    an S3 and rales to the mid-lung fields.
  record:
    patient: {age: 77, sex: male}
    sections:
      chief_complaint: Severe shortness of breath
      present_illness: >-
        He awoke at 3 am unable to breathe. Over the last week he has gained 4 kg and has slept in
        an armchair. He ate salty food over the holidays.
      past_history: Two myocardial infarctions, chronic kidney disease.
      physical_exam: >-
        Blood pressure 182/104, respiratory rate 32, oxygen saturation 85%. Neck veins are
        distended. Crackles throughout both lungs. Edema of both legs.
Pericarditis:
  lay: >-
    I have a sharp pain in the middle of my chest that's way worse when I lie flat or breathe in,
    and eases off if I sit forward. I had a bug last week.
  brief: >-
    28M, pleuritic positional CP after viral illness, friction rub, diffuse ST elevation.
  vignette: >-
    A 35-year-old woman has 2 days of stabbing retrosternal pain that radiates to the left trapezius
    ridge. She prefers to sit up and lean forward. Temperature is 38.0 C. A scratchy sound is heard
    at the left sternal border in systole and diastole.
  record:
    patient: {age: 48, sex: male}
    sections:
      chief_complaint: Chest pain
      present_illness: >-
        He has had two days of constant, sharp pain in the left chest. It intensifies with coughing,
        swallowing and lying on his back. He is most comfortable bent over a table.
      past_history: End-stage renal disease; he missed two dialysis sessions.
      physical_exam: >-
        Temperature 37.9 C, heart rate 100. A three-component grating sound over the precordium. The
        lungs are clear.
