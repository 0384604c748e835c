# Model-written cases for the reported figures, written after the wordings were final.
# Tune nothing on them. Each condition has a few lay words, a patient's message and EMR sections.
Spontaneous pneumothorax:
  short: Chest started hurting on one side out of the blue and I'm short of breath
  lay: I'm 22, tall and thin. I was in a lecture when I got this awful pain on the right, round by
    my shoulder blade and chest. I can only take small breaths and it hasn't eased in three hours.
  sections:
    patient:
      age: 26
      sex: male
    sections:
      chief_complaint: Shortness of breath
      present_illness: The patient was driving home when he noticed discomfort in the left chest,
        which increases with each breath. He has become more breathless over two hours. He denies
        fever, cough or injury.
      past_history: Smokes half a pack a day. No medications.
      physical_exam: Temperature 36.8 C, blood pressure 124/80, heart rate 108, respiratory rate 25.
        Breath sounds are diminished on the left, with hyperresonance.
Cluster headache:
  short: Really intense one sided headaches, my eye waters and my nose runs
  lay: I'm a 35 year old man. Every day for three weeks I've had a piercing pain in my left eye and
    temple that lasts under an hour. I have to get up and walk around. My wife says the eyelid droops.
  sections:
    patient:
      age: 42
      sex: male
    sections:
      chief_complaint: Headache
      present_illness: Attacks of extreme pain around the right orbit have occurred twice a day for
        nine days, often waking him. He reports redness of the eye and a blocked nostril. He denies
        visual loss, vomiting or weakness.
      past_history: Smoker. Drinks beer at weekends.
      physical_exam: Vital signs are within normal limits. Between attacks the neurological examination
        is normal.
Boerhaave:
  short: Vomited over and over, then got horrible pain in my chest and back
  lay: After a huge meal and a lot of wine I was violently sick. Right after, I had the worst pain
    I've ever felt low in my chest. It hurts to swallow and I'm sweating.
  sections:
    patient:
      age: 57
      sex: male
    sections:
      chief_complaint: Chest pain
      present_illness: Intense lower chest pain began immediately after forceful vomiting three hours
        ago and radiates to the left shoulder. He feels short of breath.
      past_history: Alcohol use disorder. Gastritis.
      physical_exam: Temperature 38.0 C, blood pressure 98/60, heart rate 124. He is distressed. Crackling
        is felt under the skin of the neck. The epigastrium is tender.
Spontaneous rib fracture:
  short: Stabbing pain in one rib since a coughing fit
  lay: I'm 70 and have had a chest cold. On Tuesday I coughed and felt something snap on my right
    side. Now it hurts to laugh, breathe deeply or get out of a chair.
  sections:
    patient:
      age: 76
      sex: female
    sections:
      chief_complaint: Pain in the left side of the chest
      present_illness: The pain began abruptly while she was coughing four days ago. It is sharp and
        is worse when she moves or inhales. She has not fallen. She denies fever and breathlessness.
      past_history: Osteoporosis. Polymyalgia on prednisone.
      physical_exam: Temperature 36.7 C, heart rate 84, oxygen saturation 97%. There is localized
        tenderness over the left eighth rib.
GERD:
  short: Acid coming up my throat and chest burning at night
  lay: For a few months I've had a burning under my breastbone after big meals and coffee. If I go
    to bed soon after eating I wake with a bitter taste.
  sections:
    patient:
      age: 48
      sex: female
    sections:
      chief_complaint: Chest discomfort
      present_illness: She describes a burning sensation rising from the upper abdomen, three or four
        times a week, mainly after dinner. Antacids help. She denies weight loss, difficulty swallowing
        and exertional symptoms.
      past_history: Obesity. Smokes five cigarettes a day.
      physical_exam: Blood pressure 130/82, heart rate 76. Heart and lungs are normal. The abdomen
        is soft.
HIV (initial infection):
  short: Fever, rash and sore throat a few weeks after risky sex
  lay: I'm 27. I've felt fluey for nearly two weeks, with night sweats, lumps in my neck and groin,
    diarrhea and a rash. Last month I slept with a couple of new people and wasn't careful.
  sections:
    patient:
      age: 24
      sex: male
    sections:
      chief_complaint: Fever and fatigue
      present_illness: He has had nine days of fever, sore throat, muscle aches and nausea. He reports
        unprotected intercourse with a new partner three weeks ago. He denies cough.
      past_history: Treated for chlamydia last year.
      physical_exam: Temperature 38.6 C, heart rate 96. There is generalized lymphadenopathy and a
        maculopapular rash on the chest.
Anemia:
  short: No energy, short of breath on stairs and I look pale
  lay: I'm 38 and for months I've been exhausted and cold, with headaches and dizzy spells. My periods
    have got much heavier since last year.
  sections:
    patient:
      age: 67
      sex: male
    sections:
      chief_complaint: Tiredness
      present_illness: He has had increasing fatigue for two months and becomes breathless on walking
        up hills. His stools have been dark. He denies chest pain, fever and cough.
      past_history: Osteoarthritis, for which he takes naproxen daily.
      physical_exam: Blood pressure 118/70, heart rate 100. The conjunctivae and nail beds are pale.
        Lungs are clear.
Viral pharyngitis:
  short: Throat is red and sore, small fever
  lay: My throat started hurting the day before yesterday and now it's painful to eat. I have a slight
    cough and feel a bit off. A few people at school have it.
  sections:
    patient:
      age: 19
      sex: female
    sections:
      chief_complaint: Sore throat
      present_illness: She has had throat pain for three days, worse with swallowing, and a mild fever.
        She denies difficulty breathing, drooling and rash.
      past_history: No significant history. Lives in a dormitory.
      physical_exam: Temperature 37.9 C, heart rate 82. The pharynx is erythematous without exudate.
        The uvula is midline.
Inguinal hernia:
  short: Swelling in my groin that goes away when I lie down
  lay: I lifted a washing machine last month and since then there's been a bulge low down on my left
    side by the groin. It's achy and gets bigger if I cough.
  sections:
    patient:
      age: 59
      sex: male
    sections:
      chief_complaint: Lump in the right groin
      present_illness: He first noticed it three months ago. It appears when he stands or strains
        and causes a heavy sensation. He denies vomiting, constipation and fever.
      past_history: Chronic cough. Works as a mason.
      physical_exam: Vital signs are normal. A soft swelling in the right inguinal region enlarges
        with coughing and is easily reduced.
Myasthenia gravis:
  short: Double vision and heavy eyelids when I'm tired
  lay: I'm 30. Lately my muscles just run out. I can't keep my arms up to do my hair, my speech slurs
    after a long call, and one eyelid drops by dinner time. Resting brings it all back.
  sections:
    patient:
      age: 63
      sex: male
    sections:
      chief_complaint: Difficulty chewing
      present_illness: For six weeks his jaw has tired during meals, and he sees double while reading
        in the evening. He feels normal on waking. He denies pain and numbness.
      past_history: Hypothyroidism.
      physical_exam: Vital signs are normal. There is left ptosis, which worsens after a minute of
        upward gaze. Reflexes and sensation are intact.
Whooping cough:
  short: Violent coughing spells that make me throw up
  lay: My daughter is 4 and has been coughing for over two weeks. She has fits where she can't stop,
    goes red, and then makes a whooping sound. We're behind on her shots.
  sections:
    patient:
      age: 10
      sex: male
    sections:
      chief_complaint: Persistent cough
      present_illness: A mild cold three weeks ago was followed by attacks of repeated coughing, often
        ending in vomiting. They are worse at night. He is well between attacks.
      past_history: Not vaccinated.
      physical_exam: Temperature 37.1 C, respiratory rate 18. There is a subconjunctival hemorrhage.
        Lungs are clear.
Anaphylaxis:
  short: Itchy rash everywhere, swollen face and wheezing after shrimp
  lay: I got stung while gardening fifteen minutes ago. My skin is on fire with bumps, my throat is
    getting tight and I feel like I'm going to faint.
  sections:
    patient:
      age: 17
      sex: female
    sections:
      chief_complaint: Difficulty breathing
      present_illness: Symptoms began ten minutes into a meal at a restaurant, with itching, abdominal
        cramps and a feeling of throat closure.
      past_history: Peanut allergy. Eczema.
      physical_exam: Blood pressure 82/48, heart rate 132, respiratory rate 30. The lips are swollen.
        There is widespread urticaria and bilateral wheezing.
Epiglottitis:
  short: Terrible sore throat, can't swallow my saliva, voice is muffled
  lay: My son is 3 and has gone downhill in a few hours. He has a high fever, he's drooling, he won't
    lie down and there's a noise when he breathes in. He isn't coughing.
  sections:
    patient:
      age: 46
      sex: male
    sections:
      chief_complaint: Throat pain
      present_illness: Severe throat pain has progressed over twelve hours, and he can no longer swallow
        liquids. His voice has changed and he feels short of breath when supine.
      past_history: Type 2 diabetes.
      physical_exam: Temperature 39.3 C, heart rate 116. He sits leaning forward and spits out his
        secretions. Soft inspiratory stridor is heard.
Guillain-Barré syndrome:
  short: Legs getting weaker each day, with numb toes
  lay: Two weeks after a stomach bug my feet began to tingle. Now I'm struggling to stand up from
    a chair and my hands are weak as well. It's the same on both sides.
  sections:
    patient:
      age: 54
      sex: female
    sections:
      chief_complaint: Weakness
      present_illness: Weakness began in the feet five days ago and has progressed to the thighs.
        She has tingling in the fingers and an aching back. She had a respiratory infection three
        weeks ago. She denies incontinence.
      past_history: Hypertension.
      physical_exam: Temperature 36.9 C. Strength is reduced in both legs. Patellar and Achilles reflexes
        are absent.
Acute laryngitis:
  short: Voice is croaky and nearly gone
  lay: I had the sniffles and then sang at a wedding on Saturday. Since then I've been really hoarse,
    with a dry tickle in my throat.
  sections:
    patient:
      age: 36
      sex: female
    sections:
      chief_complaint: Loss of voice
      present_illness: Her voice has been rough for four days and is now a whisper. She had a cold
        last week and has a dry cough. She denies trouble breathing or swallowing.
      past_history: Teacher. Nonsmoker.
      physical_exam: Temperature 37.2 C. The throat is slightly red. There is no stridor and no neck
        mass.
Croup:
  short: Child has a barking cough and noisy breathing
  lay: My 2 year old had a cold and tonight she woke up with a cough like a dog's bark. Her cry is
    hoarse and she's a bit warm.
  sections:
    patient:
      age: 1.5
      sex: male
    sections:
      chief_complaint: Cough
      present_illness: After two days of runny nose he developed a loud barking cough overnight. His
        parents hear a harsh sound when he cries. He is drinking normally.
      past_history: Immunizations are up to date. Attends daycare.
      physical_exam: Temperature 38.2 C, respiratory rate 34. There is inspiratory stridor with mild
        retractions. Lungs are otherwise clear.
PSVT:
  short: My heart randomly races really fast and then goes back to normal
  lay: I'm 28 and I get attacks where my heart suddenly pounds at around 180. It feels regular. I
    get dizzy, and after ten minutes or so it stops as quickly as it began. I drink a lot of coffee.
  sections:
    patient:
      age: 33
      sex: female
    sections:
      chief_complaint: Palpitations
      present_illness: A rapid heartbeat began without warning 45 minutes ago. She feels lightheaded.
        She has had shorter episodes before. She denies chest pain and syncope.
      past_history: No medical history. Drinks energy drinks.
      physical_exam: Blood pressure 108/68, heart rate 186 and regular. Lungs are clear.
Atrial fibrillation:
  short: Heart is beating out of rhythm and I'm short of breath
  lay: I'm 75 with high blood pressure. For the past few days my heart has felt like it's quivering
    and missing beats, and I run out of steam very quickly.
  sections:
    patient:
      age: 69
      sex: male
    sections:
      chief_complaint: Palpitations and fatigue
      present_illness: He has noticed an uneven heartbeat for a week, with mild breathlessness on
        exertion. He denies chest pain and fainting.
      past_history: Hypertension, coronary artery disease. Drinks daily.
      physical_exam: Blood pressure 138/86, heart rate 128. The pulse is irregularly irregular. Lungs
        are clear.
Bronchiectasis:
  short: Constant wet cough for years and repeated lung infections
  lay: Every day I bring up about half a cup of thick, bad-smelling phlegm, and it's been that way
    since my twenties. I've been in hospital with pneumonia three times. Sometimes there's blood in
    it.
  sections:
    patient:
      age: 56
      sex: female
    sections:
      chief_complaint: Chronic cough
      present_illness: She has produced yellow-green sputum daily for six years, with several infections
        each year that need antibiotics. She has occasional blood streaking. She denies weight loss
        and night sweats.
      past_history: Severe pneumonia in childhood. Rheumatoid arthritis. Never smoked.
      physical_exam: Temperature 37.0 C. Coarse crackles are heard in both lower lobes. There is mild
        clubbing.
Allergic sinusitis:
  short: Can't stop sneezing, eyes itch, nose is dripping
  lay: Every summer, and whenever I'm near horses, my nose gets itchy and blocked, I sneeze constantly
    and my eyes stream. I don't get a fever.
  sections:
    patient:
      age: 21
      sex: male
    sections:
      chief_complaint: Nasal congestion
      present_illness: For a month he has had clear nasal discharge, sneezing and itchy eyes, worse
        outdoors. The same thing happened last spring. He denies fever and facial pain.
      past_history: Childhood asthma. His sister has hay fever.
      physical_exam: Temperature 36.6 C. The turbinates are pale and swollen. The conjunctivae are
        mildly injected.
Chagas:
  short: Swollen eyelid and fever after a bug bite in Brazil
  lay: I got back from three months in the Bolivian countryside, where I was bitten a lot at night.
    I've had a temperature, body aches and swollen glands for two weeks and I'm not hungry.
  sections:
    patient:
      age: 28
      sex: male
    sections:
      chief_complaint: Fever
      present_illness: He has had fever, malaise and diarrhea for twelve days, since returning from
        field work in rural Argentina. He slept in a mud-walled hut.
      past_history: No medical history.
      physical_exam: Temperature 38.3 C, heart rate 104. There is nontender swelling around the left
        eye and enlarged cervical nodes. The spleen tip is palpable.
Scombroid food poisoning:
  short: Red face, headache and palpitations after a tuna sandwich
  lay: About 20 minutes after eating some fish that tasted peppery, my face and neck went hot and
    red. I have a thumping headache and feel sick. My husband ate it too and has the same.
  sections:
    patient:
      age: 39
      sex: female
    sections:
      chief_complaint: Flushing
      present_illness: Facial warmth, headache, nausea and loose stools began half an hour after a
        lunch of grilled mahi-mahi. She denies throat tightness.
      past_history: No known allergies.
      physical_exam: Blood pressure 116/72, heart rate 112. There is diffuse erythema of the face,
        neck and chest, without wheals. Lungs are clear.
Myocarditis:
  short: Young, had a virus, now chest pain and out of breath
  lay: I'm 25 and had the flu ten days ago. Instead of getting better I've got an ache in my chest,
    my heart keeps racing and I get breathless lying down.
  sections:
    patient:
      age: 22
      sex: male
    sections:
      chief_complaint: Chest pain and breathlessness
      present_illness: He has had three days of chest pain, palpitations and fatigue. Two weeks ago
        he had a fever and diarrhea. He denies drug use.
      past_history: Previously healthy.
      physical_exam: Temperature 37.8 C, blood pressure 102/66, heart rate 122. A third heart sound
        and basal crackles are present.
Larygospasm:
  short: Sudden spells where my throat shuts and I can't get a breath in
  lay: Last night I jolted awake choking. I couldn't breathe in or shout for help, and there was a
    high squeaking sound. It was over in about 40 seconds. I have acid reflux.
  sections:
    patient:
      age: 47
      sex: female
    sections:
      chief_complaint: Episodes of choking
      present_illness: Four times this month her throat has suddenly closed, leaving her unable to
        speak, with noisy inspiration for less than a minute. She recovers completely. She denies
        rash and wheeze.
      past_history: Reflux disease. Recent cold.
      physical_exam: Vital signs are normal. The voice is normal and the lungs are clear.
Acute dystonic reactions:
  short: Head stuck to one side and eyes rolling up after a new medication
  lay: They gave me metoclopramide for being sick, and a couple of hours later my jaw clenched up
    and my neck started twisting by itself. I can hardly talk.
  sections:
    patient:
      age: 20
      sex: male
    sections:
      chief_complaint: Neck stiffness
      present_illness: Painful turning of the neck and difficulty speaking began this morning. He
        was given an injection for agitation two days ago. He denies fever and injury.
      past_history: Recently diagnosed with schizophrenia.
      physical_exam: Temperature 36.9 C. He is alert. The head is held to the left by sustained muscle
        contraction, and the tongue protrudes.
Localized edema:
  short: My lower legs and feet are puffy
  lay: Both my ankles swell up as the day goes on and my socks leave deep marks. I've gained a few
    pounds. I'm not short of breath. I started a new blood pressure pill last month.
  sections:
    patient:
      age: 64
      sex: female
    sections:
      chief_complaint: Leg swelling
      present_illness: Both legs have been swollen for three weeks. She denies breathlessness, orthopnea,
        chest pain and calf pain.
      past_history: Hypertension treated with amlodipine. Takes ibuprofen for her knees.
      physical_exam: Blood pressure 134/80, heart rate 72. There is symmetric pitting edema to mid-calf.
        The jugular venous pressure is normal and the lungs are clear.
SLE:
  short: Achy joints, face rash, mouth ulcers and always tired
  lay: I'm a 29 year old woman. For four months I've had painful swollen fingers, hair loss and on-and-off
    fevers. Being in the sun gives me a rash across my face.
  sections:
    patient:
      age: 34
      sex: female
    sections:
      chief_complaint: Joint pain and fatigue
      present_illness: She has had pain in the hands, wrists and knees for three months, with morning
        stiffness and low-grade fevers. She has occasional sharp chest pain on breathing.
      past_history: One miscarriage. Her mother has thyroid disease.
      physical_exam: Temperature 37.8 C. There is an erythematous rash over both cheeks that spares
        the nasolabial folds, and an ulcer on the palate.
Tuberculosis:
  short: Coughing blood, sweating at night and getting thinner
  lay: I moved here from Nepal two years ago. I've had a cough for about ten weeks with a fever most
    evenings, and I've lost 6 kilos.
  sections:
    patient:
      age: 41
      sex: male
    sections:
      chief_complaint: Cough
      present_illness: He has had a productive cough for three months, recently with blood, along
        with night sweats and loss of appetite.
      past_history: HIV infection, not on treatment. Has stayed in shelters.
      physical_exam: Temperature 38.2 C, heart rate 98. He is cachectic. There are crackles in the
        right upper zone.
Unstable angina:
  short: Chest tightness now happens even when I'm resting
  lay: I'm 64 and have had chest pain on exercise for a year. In the past ten days it's come on with
    less and less, and this morning it came while I was eating breakfast.
  sections:
    patient:
      age: 72
      sex: female
    sections:
      chief_complaint: Chest pain
      present_illness: Her usual exertional chest pressure has become more frequent over a week and
        has occurred twice at rest, lasting 20 minutes. She is currently free of pain.
      past_history: Coronary stent four years ago, diabetes, hyperlipidemia.
      physical_exam: Blood pressure 150/88, heart rate 84. Heart sounds are normal and the lungs are
        clear.
Stable angina:
  short: Pressure in my chest when I climb stairs, stops when I rest
  lay: I'm 60. For eight months, walking up the hill to my house has given me a tight chest and an
    ache in my left arm. It goes within a couple of minutes if I stand still.
  sections:
    patient:
      age: 58
      sex: male
    sections:
      chief_complaint: Chest discomfort on exertion
      present_illness: He has a squeezing sensation behind the sternum after walking three blocks,
        which resolves after five minutes of rest. The pattern has not changed in six months. He denies
        symptoms at rest.
      past_history: Hypertension, hypercholesterolemia. Smokes.
      physical_exam: Blood pressure 144/90, heart rate 74. Cardiac examination is normal.
Ebola:
  short: High fever and bleeding after travel to West Africa
  lay: I was working in a clinic in Congo during the outbreak and came home last week. Now I have
    a fever, a splitting headache, vomiting and watery diarrhea.
  sections:
    patient:
      age: 38
      sex: male
    sections:
      chief_complaint: Fever and vomiting
      present_illness: He has had five days of fever, muscle pain, abdominal pain and diarrhea, now
        with blood. He returned from Sierra Leone twelve days ago, where he attended a funeral.
      past_history: No medical history.
      physical_exam: Temperature 39.7 C, blood pressure 86/52, heart rate 126. The eyes are red and
        the gums are oozing.
Acute otitis media:
  short: My kid's ear hurts and he has a temperature
  lay: Our 18 month old has had a cold and now she's feverish, screaming at night and rubbing her
    ear.
  sections:
    patient:
      age: 4
      sex: female
    sections:
      chief_complaint: Right ear pain
      present_illness: Ear pain and fever began last night after five days of nasal congestion. She
        has been irritable and is eating less.
      past_history: Two previous ear infections. Attends preschool.
      physical_exam: Temperature 38.9 C. The right tympanic membrane is red and bulging. The lungs
        are clear.
Panic attack:
  short: Heart pounding, dizzy, shaking and scared I'm dying
  lay: I'm 23. I was on the bus and suddenly felt like I couldn't breathe. My chest was tight, my
    lips went numb and everything felt unreal. It passed in 15 minutes, and I'm dreading the next
    one.
  sections:
    patient:
      age: 31
      sex: female
    sections:
      chief_complaint: Palpitations and shortness of breath
      present_illness: She had an abrupt episode of racing heart, sweating, trembling and fear of
        losing control, which lasted 20 minutes. She has had three like it since changing jobs.
      past_history: Depression. No cardiac history.
      physical_exam: Blood pressure 126/78, heart rate 96, oxygen saturation 99%. She appears anxious.
        Examination is otherwise normal.
Bronchospasm / acute asthma exacerbation:
  short: Wheezy, coughing and my chest is tight
  lay: I've had asthma since I was little. After cleaning the attic I can't stop wheezing and my puffer
    only helps for a bit.
  sections:
    patient:
      age: 13
      sex: male
    sections:
      chief_complaint: Shortness of breath
      present_illness: He has had cough and chest tightness for two days, worse at night, and has
        used albuterol every three hours.
      past_history: Asthma, with one admission last year. Allergic rhinitis.
      physical_exam: Temperature 37.0 C, heart rate 118, respiratory rate 30, oxygen saturation 93%.
        There is diffuse expiratory wheezing.
Bronchitis:
  short: Bad cough with phlegm after a cold, chest is sore
  lay: I've been coughing for twelve days, bringing up yellowish mucus. It began with a runny nose.
    I don't have a fever and I'm not really short of breath.
  sections:
    patient:
      age: 45
      sex: male
    sections:
      chief_complaint: Cough
      present_illness: He has had a cough with white to yellow sputum for ten days, and burning in
        the chest when he coughs. He denies chills, dyspnea and hemoptysis.
      past_history: Smokes ten cigarettes a day.
      physical_exam: Temperature 37.3 C, heart rate 78, respiratory rate 16, oxygen saturation 98%.
        There are scattered rhonchi.
Acute COPD exacerbation / infection:
  short: My COPD is worse, more coughing and wheezing
  lay: I'm 72 and smoked for fifty years. I'm always a bit breathless, but since catching a cold I
    can barely cross the room, and my phlegm has turned green.
  sections:
    patient:
      age: 68
      sex: female
    sections:
      chief_complaint: Worsening breathlessness
      present_illness: Over four days she has become more short of breath, with more cough and thicker
        sputum. Her inhalers give little relief. She denies chest pain.
      past_history: Chronic obstructive pulmonary disease. 50 pack-years.
      physical_exam: Temperature 37.5 C, heart rate 104, respiratory rate 26, oxygen saturation 87%.
        Expiration is prolonged, with wheezes throughout.
Pulmonary embolism:
  short: Suddenly breathless, hurts to inhale, just had surgery
  lay: I'm 34 and on birth control. I flew back from Japan three days ago and my calf has been sore.
    Now I have a sharp pain in my chest and I'm out of breath just talking.
  sections:
    patient:
      age: 66
      sex: male
    sections:
      chief_complaint: Shortness of breath
      present_illness: Dyspnea and right-sided chest pain on inspiration began suddenly this morning.
        He coughed up a little blood. He has been mostly in bed since a knee replacement nine days
        ago.
      past_history: Prostate cancer. Obesity.
      physical_exam: Temperature 37.4 C, heart rate 120, respiratory rate 28, oxygen saturation 90%.
        Lungs are clear. The right calf is swollen.
URTI:
  short: Blocked nose, sneezing and a mild cough
  lay: I've had a runny nose, a scratchy throat and a bit of a headache for three days. My partner
    had the same last week.
  sections:
    patient:
      age: 30
      sex: female
    sections:
      chief_complaint: Congestion and cough
      present_illness: She has had nasal congestion, sneezing, a sore throat and a dry cough for four
        days. She denies shortness of breath and body aches.
      past_history: No medical history.
      physical_exam: Temperature 37.4 C, heart rate 74. There is clear nasal discharge. The lungs
        are clear.
Influenza:
  short: Sudden high fever, whole body aches, exhausted
  lay: Yesterday I was fine and today I can't get out of bed. I have chills, a temperature of 39.5,
    a headache, a cough and my back and legs are killing me.
  sections:
    patient:
      age: 44
      sex: male
    sections:
      chief_complaint: Fever and body aches
      present_illness: Fever, chills, myalgia, headache and a dry cough began abruptly two days ago.
        Several coworkers are ill. He denies dyspnea.
      past_history: No influenza vaccination this season.
      physical_exam: Temperature 39.1 C, heart rate 102, oxygen saturation 97%. The pharynx is mildly
        red and the lungs are clear.
Pneumonia:
  short: High fever, coughing up green mucus, hard to breathe
  lay: I'm 58. I've had a cough for a week and it's getting worse, with thick rust colored phlegm,
    fever and sweats. There's a sharp pain on the right when I take a deep breath.
  sections:
    patient:
      age: 79
      sex: female
    sections:
      chief_complaint: Cough and fever
      present_illness: She has had three days of productive cough, chills and increasing breathlessness,
        and has eaten little.
      past_history: Heart failure, diabetes.
      physical_exam: Temperature 38.9 C, heart rate 110, respiratory rate 27, oxygen saturation 90%.
        There are crackles and dullness at the right base.
Acute rhinosinusitis:
  short: Face hurts, nose is blocked with yellow mucus
  lay: I had a cold that seemed to be clearing, then three days ago I got a heavy pain behind my cheeks
    and eyes, a fever and green discharge from my nose.
  sections:
    patient:
      age: 37
      sex: female
    sections:
      chief_complaint: Facial pain
      present_illness: She has had nasal obstruction and thick discolored discharge for eleven days,
        with pain in the left cheek and upper teeth. Her sense of smell is reduced.
      past_history: Seasonal allergies.
      physical_exam: Temperature 38.1 C. The left maxillary sinus is tender. There is pus in the left
        nostril.
Chronic rhinosinusitis:
  short: Sinuses have been blocked for months and I can't smell
  lay: For about a year I've had a stuffy nose, a constant drip down my throat and a dull pressure
    in my forehead. Antibiotics help a little and then it's back.
  sections:
    patient:
      age: 51
      sex: male
    sections:
      chief_complaint: Nasal obstruction
      present_illness: He has had congestion, postnasal discharge and facial pressure for seven months,
        and has lost his sense of smell. He denies fever.
      past_history: Asthma. Previous septal injury.
      physical_exam: Temperature 36.7 C. There are polyps in both nasal cavities, with thick mucus.
Bronchiolitis:
  short: Infant is coughing, wheezy and off his milk
  lay: My baby is 5 months old. She's had a runny nose for a few days and now she's breathing quickly,
    her ribs pull in and she's only taking small feeds.
  sections:
    patient:
      age: 0.5
      sex: male
    sections:
      chief_complaint: Cough and difficulty breathing
      present_illness: Three days of nasal discharge and low-grade fever were followed by cough, fast
        breathing and reduced feeding. His sister has a cold.
      past_history: Born at 35 weeks.
      physical_exam: Temperature 38.0 C, respiratory rate 60, oxygen saturation 92%. There are subcostal
        retractions, wheezes and fine crackles.
Pulmonary neoplasm:
  short: Heavy smoker, cough won't go away, blood in phlegm
  lay: I'm 69 and smoked a pack a day for 45 years. For three months I've been more breathless, with
    a nagging pain in my chest, and I've lost 15 pounds without dieting.
  sections:
    patient:
      age: 71
      sex: female
    sections:
      chief_complaint: Cough and weight loss
      present_illness: Her cough has worsened over four months and she has twice coughed up blood.
        She has lost 7 kg and tires easily. She denies fever and night sweats.
      past_history: Smoked for 50 years. Her father died of lung cancer.
      physical_exam: Temperature 36.8 C. There is finger clubbing, and reduced air entry in the left
        upper zone.
Possible NSTEMI / STEMI:
  short: Heavy chest pain, cold sweat, pain down my arm
  lay: I'm 61 and diabetic. For the last 45 minutes it's felt like a belt tightening round my chest,
    up into my jaw. I'm nauseous and short of breath, and sitting down hasn't helped.
  sections:
    patient:
      age: 65
      sex: male
    sections:
      chief_complaint: Chest pain
      present_illness: Severe pressure in the center of the chest began an hour ago at rest and radiates
        to the left arm. He has vomited once.
      past_history: Hypertension, hyperlipidemia. Smokes. His brother had a heart attack at 50.
      physical_exam: Blood pressure 156/94, heart rate 102. He is pale and diaphoretic. The lungs
        are clear.
Sarcoidosis:
  short: Long lasting dry cough, tired, tender red lumps on my legs
  lay: I'm 37. For months I've been short of breath with a dry cough. My eyes get red and sore, my
    ankles hurt and I've found swollen glands in my neck.
  sections:
    patient:
      age: 32
      sex: female
    sections:
      chief_complaint: Cough and fatigue
      present_illness: She has had a nonproductive cough and breathlessness on exertion for three
        months, with joint pain and painful spots on her legs. She denies hemoptysis and travel.
      past_history: Nonsmoker. An episode of uveitis last year.
      physical_exam: Temperature 37.6 C. There are tender erythematous nodules on both shins. The
        lungs are clear.
Pancreatic neoplasm:
  short: Yellow skin, dark urine and losing weight
  lay: I'm 68. I've had a deep ache in my upper stomach that goes through to my back for two months.
    I have no appetite, I've lost 20 pounds and my stools are oily.
  sections:
    patient:
      age: 74
      sex: male
    sections:
      chief_complaint: Jaundice
      present_illness: His skin has turned yellow over three weeks, with itching, pale stools and
        dark urine. He has lost 8 kg. He denies fever and severe pain.
      past_history: Diabetes diagnosed six months ago. Former smoker.
      physical_exam: Temperature 36.6 C. The sclerae are icteric. The gallbladder is palpable and
        nontender.
Acute pulmonary edema:
  short: Gasping for air when I lie down, frothy cough
  lay: I'm 77 with a weak heart. My legs have been swelling and I've needed four pillows. Tonight
    I woke up suffocating and sweating.
  sections:
    patient:
      age: 80
      sex: male
    sections:
      chief_complaint: Severe shortness of breath
      present_illness: He woke two hours ago unable to breathe and cannot lie flat. He ran out of
        his diuretic last week.
      past_history: Heart failure, previous myocardial infarction, hypertension.
      physical_exam: Blood pressure 178/100, heart rate 116, respiratory rate 32, oxygen saturation
        83%. There are crackles in both lungs, distended neck veins and leg edema.
Pericarditis:
  short: Stabbing chest pain that eases when I sit up and lean forward
  lay: I'm 31 and had a virus a week ago. Now I've a sharp pain left of my breastbone, which is worse
    when I breathe in or lie on my back.
  sections:
    patient:
      age: 40
      sex: male
    sections:
      chief_complaint: Chest pain
      present_illness: He has had two days of sharp central chest pain, aggravated by inspiration
        and by lying supine and relieved by sitting forward. He had a sore throat ten days ago.
      past_history: No medical history.
      physical_exam: Temperature 38.0 C, blood pressure 122/76, heart rate 100. A friction rub is
        heard. The lungs are clear.
