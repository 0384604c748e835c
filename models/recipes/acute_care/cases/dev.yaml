# Model-written cases on which acute-care-gman stops, calibrates and sets its scope. No wording
# was added for them. Each condition has a patient's message and a clinician's note.
Spontaneous pneumothorax:
  lay: I'm a 25 year old guy and about an hour ago, just walking to my car, I got a jabbing pain high on the right of my chest. Deep breaths are awful and I feel winded.
  clinical: Slim 18-year-old with acute left pleuritic pain at rest and mild dyspnoea. Smokes cannabis. Expansion is reduced on the left, with a resonant note and quiet breath sounds.
Cluster headache:
  lay: For ten days I've had a pain like a drill over my right eye, always just after I go to sleep. That eye pours and my nose blocks. An hour later it's as if nothing happened.
  clinical: Male smoker, 39, in his fourth bout of side-locked temporal pain, with ipsilateral lacrimation and rhinorrhoea. Agitated in attacks, which last 45 minutes.
Boerhaave:
  lay: I was throwing up from too much whisky and felt a ripping in my chest. Now the pain is through to my back and breathing hurts.
  clinical: Man of 60, retching after a large meal, then sudden lower thoracic pain and odynophagia. Tachycardic and febrile, with crepitus in the suprasternal notch.
Spontaneous rib fracture:
  lay: I sneezed hard and got a sharp pain in my ribs on the left. It's very tender in one place and hurts whenever I twist. I have osteoporosis.
  clinical: Postmenopausal woman with a month of paroxysmal cough and new focal pain over the right ninth rib posteriorly. No trauma. Air entry is equal.
GERD:
  lay: When I lie down after dinner I get acid in my throat and a hot pain in the middle of my chest. It's been going on for months.
  clinical: Obese man with a year of pyrosis and nocturnal regurgitation, worse with alcohol. Known hiatus hernia. Swallowing is normal.
HIV (initial infection):
  lay: Two weeks after a hookup without a condom I've come down with fever, swollen nodes, a sore throat and blotches over my chest. I'm scared.
  clinical: Man of 31 with a glandular-fever-like illness, aphthous ulcers and a morbilliform rash. Treated for rectal gonorrhoea last month. EBV serology is negative.
Anemia:
  lay: I'm worn out however much I sleep, I get breathless on stairs I used to run up, and I've been told I look washed out. My periods go on for ten days.
  clinical: Vegan student with lethargy, postural dizziness and headaches. Pale palmar creases and angular cheilitis.
Viral pharyngitis:
  lay: It feels like swallowing glass and I've had a low fever for two days. No cough to speak of. My little brother had it first.
  clinical: Girl of 12 with a sore throat, red eyes and a temperature of 38. Diffuse pharyngeal redness without exudate, and small tender nodes.
Inguinal hernia:
  lay: There's a squishy lump at the bottom of my stomach on the right, where it meets my leg. It shows when I cough and aches after lifting at work.
  clinical: Man of 70 with prostatism and an intermittent right inguinoscrotal swelling. It reduces when he is supine. No vomiting.
Myasthenia gravis:
  lay: My right eyelid won't stay up in the afternoons and I've started seeing two of everything when I drive home. Chewing meat tires me out.
  clinical: Woman of 27 with fluctuating dysarthria and proximal arm weakness, worst after exertion. Bilateral ptosis improves with ice.
Whooping cough:
  lay: My 7 year old has been coughing for three weeks, in long runs until she's red and gagging, then she sucks in air with a high noise. No fever.
  clinical: Teacher with four weeks of spasmodic nocturnal cough and post-tussive retching. Well between bouts. Chest clear. Several pupils are coughing.
Anaphylaxis:
  lay: I had a bite of a pastry with walnuts and within minutes I had welts all over, a swollen tongue and a wheeze. I feel faint.
  clinical: Beekeeper stung twice, with generalised pruritus, hoarseness, vomiting and a blood pressure of 80/40.
Epiglottitis:
  lay: My throat has got so bad since lunchtime that I'm dribbling into a towel. I'm burning hot, my voice is thick and breathing in makes a noise.
  clinical: Man of 50 with rapidly progressive odynophagia and fever. The oropharynx looks normal, but the larynx is very tender. He will not lie down.
Guillain-Barré syndrome:
  lay: Over four days my legs have turned to rubber and now it's reaching my arms. Both feet are prickling. I had diarrhea a couple of weeks before.
  clinical: Woman of 45 with ascending paraesthesiae and falls, ten days after influenza. Symmetrical distal weakness with absent ankle and knee reflexes.
Acute laryngitis:
  lay: I've had a cold and this morning I opened my mouth and only a whisper came out. My throat's a little scratchy.
  clinical: Auctioneer with four days of hoarseness and throat clearing after an upper respiratory infection. Afebrile. No stridor.
Croup:
  lay: Our 3 year old has a weird barky cough tonight and a rasping noise when he gets upset. He had a runny nose yesterday.
  clinical: Girl of 15 months with two nights of a seal-like cough and inspiratory stridor. Temperature 38.3. Mild tracheal tug.
PSVT:
  lay: Every so often my heart takes off at about 200 for no reason, really even, and then clicks back to normal. It makes me lightheaded. I'm 24.
  clinical: Woman of 35 with paroxysms of regular palpitation since her teens, terminated by Valsalva. This one has lasted an hour. Pulse 180.
Atrial fibrillation:
  lay: I'm 79 and my pulse has been quick and all higgledy-piggledy since Friday. I get tired and a bit giddy.
  clinical: Man of 72 with heart failure and hypertension, aware of an erratic heartbeat for a week. Apical rate 138, radial 110.
Bronchiectasis:
  lay: I cough up a lot of green phlegm every single day and have done for ten years. I get three or four chest infections each year. I've never smoked.
  clinical: Woman of 62, treated for tuberculosis in youth, with chronic copious sputum and intermittent haemoptysis. Coarse crackles and squeaks in the right mid zone.
Allergic sinusitis:
  lay: As soon as the trees bloom my nose runs nonstop, my eyes are itchy and I sneeze in fits.
  clinical: Asthmatic of 19 with watery rhinorrhoea, congestion and palatal itch since moving into a flat with a cat. No fever or facial pain.
Chagas:
  lay: I lived in an adobe house in Bolivia this winter. For three weeks I've had a fever, no energy, and a swollen left eye that doesn't hurt.
  clinical: Boy of 10 from rural Colombia with prolonged fever, facial oedema, generalised lymphadenopathy and a palpable liver.
Scombroid food poisoning:
  lay: Straight after a mackerel lunch I came over hot and bright red, with a throbbing head and a racing pulse.
  clinical: Abrupt flushing, headache and diarrhoea forty minutes after seared ahi. No history of allergy. No bronchospasm. Settled with an antihistamine.
Myocarditis:
  lay: I'm 20. Since a bad cold two weeks ago I've had a dull chest pain, skipped beats, and I get breathless walking to class.
  clinical: Footballer of 23 with chest pain and fatigue after gastroenteritis. Sinus tachycardia with ectopics. Troponin is high and the ventricle is globally hypokinetic.
Larygospasm:
  lay: Twice this month I've woken with my throat shut tight, unable to get any air for about twenty seconds, then a squeal as it opens.
  clinical: Woman of 55 with sudden attacks of choking and stridor provoked by strong smells, lasting under a minute. No wheeze, rash or swelling.
Acute dystonic reactions:
  lay: I started risperidone yesterday and now my neck has seized up sideways and my tongue feels like it's twisting.
  clinical: Girl of 16 on prochlorperazine for vomiting, with sustained jaw opening, torticollis and eyes deviated upward. Fully conscious.
Localized edema:
  lay: My ankles have been puffing up every evening since I went on amlodipine. Otherwise I feel fine.
  clinical: Woman of 68 with painless bilateral lower leg swelling and varicosities. No breathlessness. Heart sounds and chest are normal.
SLE:
  lay: I'm a 32 year old woman with aching hands and wrists, sores in my mouth and a rash over my nose and cheeks since my holiday. I'm exhausted.
  clinical: Woman of 21 with fever, polyarthritis, Raynaud's and a photosensitive eruption. Anaemic, with proteinuria.
Tuberculosis:
  lay: I've had a cough since I came back from Pakistan three months ago. I'm sweating at night, have no appetite, and today I saw blood.
  clinical: Homeless man with alcohol dependence, two months of productive cough, fever and wasting. Bronchial breathing at the right apex.
Unstable angina:
  lay: My angina's changed. It's coming on when I'm just washing up or even in bed, lasting longer, and I need two sprays.
  clinical: Diabetic of 70 with new chest heaviness for a week, at first on stairs and today twice at rest. ECG shows T-wave inversion. Troponin is negative.
Stable angina:
  lay: I'm 65. If I walk quickly, especially after a meal, I get a pressure in my chest and left arm that makes me stop, and then it fades.
  clinical: Hypertensive ex-smoker with retrosternal tightness after two flights of stairs for the past year, always relieved by rest.
Ebola:
  lay: I helped bury my cousin in Liberia ten days ago. I have a fever, terrible aches, vomiting and diarrhea, and my gums are bleeding.
  clinical: Nurse back from a treatment centre in Guinea with fever, prostration, conjunctival injection and bloody stool.
Acute otitis media:
  lay: My toddler keeps tugging her right ear, won't settle and has a temperature. She's had a snotty nose for days.
  clinical: Boy of 6 with a night of severe earache after a cold. The tympanic membrane is inflamed, with loss of landmarks.
Panic attack:
  lay: In a meeting my heart started hammering, I couldn't get enough air, my fingers tingled and I felt I had to run. It's the fourth time.
  clinical: Man of 29 with discrete surges of fear, sweating, choking and depersonalisation, peaking in minutes. Cardiac tests are normal.
Bronchospasm / acute asthma exacerbation:
  lay: My asthma's been bad since I caught a cold. My chest is tight, I'm wheezing and I need my inhaler every couple of hours.
  clinical: Woman of 24 with hay fever, acutely breathless in a thunderstorm. Diffuse wheeze. Peak flow is half her best.
Bronchitis:
  lay: I've had a hacking cough with some phlegm for over a week and my chest burns when I cough. It started as a cold.
  clinical: Smoker of 44 with eight days of cough and mucopurulent sputum. Afebrile and not breathless. Mild wheeze, no consolidation.
Acute COPD exacerbation / infection:
  lay: I have chronic bronchitis from smoking and since Sunday I'm wheezing more, can hardly walk to the door, and my phlegm is thick and yellow.
  clinical: Man of 76 with emphysema, three days of increased dyspnoea and sputum volume. Barrel chested, with pursed lips and saturations of 85%.
Pulmonary embolism:
  lay: I've been stuck in bed since breaking my ankle. This afternoon I suddenly couldn't catch my breath and I have a stabbing in my chest when I inhale.
  clinical: Woman of 48 on HRT, with a tender swollen left calf, abrupt dyspnoea and a small haemoptysis. Pulse 112.
URTI:
  lay: I've got a streaming nose, a tickly cough and a bit of a sore throat. It started two days ago.
  clinical: Boy of 8 with sneezing, nasal congestion and cough. Low-grade temperature. Playing in the waiting room. Ears and chest are normal.
Influenza:
  lay: Since last night I've had a fever of 103, I'm shivering, my muscles ache and I've a pounding headache and a cough.
  clinical: Man of 40 with sudden fever, severe myalgia, retro-orbital headache and dry cough in February. His wife has the same. Chest clear.
Pneumonia:
  lay: I'm 67 and for four days I've had a fever and a deep cough with green phlegm. Now I'm short of breath and my side hurts when I cough.
  clinical: Woman of 55 with rigors, rusty sputum and left pleuritic pain. Temperature 39.4. Bronchial breathing and crackles at the left base.
Acute rhinosinusitis:
  lay: A week after a cold I've got pain across my cheeks and forehead, a blocked nose and thick green snot.
  clinical: Man of 35 with ten days of purulent nasal discharge, frontal headache and hyposmia. Tender over the right maxilla.
Chronic rhinosinusitis:
  lay: I've been congested for most of a year, with mucus dripping down my throat and hardly any sense of smell.
  clinical: Woman of 52 with five months of nasal blockage, facial fullness and discharge. Endoscopy shows small polyps.
Bronchiolitis:
  lay: My 8 month old has a cold and now he's wheezing and breathing hard, and he won't finish his bottles.
  clinical: Boy of 3 months, born at 33 weeks, with coryza, cough and poor feeding. Respiratory rate 66, recession and widespread crackles.
Pulmonary neoplasm:
  lay: I'm 73 and smoked most of my life. I've had a cough since Easter, I'm losing weight and I've coughed up blood three times.
  clinical: Man of 64, 45 pack-years, with progressive dyspnoea, hoarseness and anorexia. Hard node above the left clavicle.
Possible NSTEMI / STEMI:
  lay: My chest feels like it's being crushed, it's going into my left arm, and I'm pouring with sweat. It started half an hour ago.
  clinical: Woman of 68 with hypertension and an hour of severe retrosternal pressure radiating to the jaw, with nausea. Nitrates gave no relief.
Sarcoidosis:
  lay: I'm 38, with a dry cough for months, aching ankles and sore red bumps on my shins.
  clinical: Man of 33 with fatigue, exertional dyspnoea, uveitis and parotid swelling. The film shows bilateral hilar lymphadenopathy.
Pancreatic neoplasm:
  lay: I'm 71. I've gone yellow, my poo is pale, I itch and I've lost a lot of weight without trying.
  clinical: Smoker of 66 with three months of epigastric pain radiating to the back, anorexia and a 10 kg weight loss. Recent diabetes.
Acute pulmonary edema:
  lay: My ankles have been swelling all week and tonight I can't breathe unless I sit up. I had a heart attack two years ago.
  clinical: Woman of 82 with aortic stenosis, woken by severe dyspnoea. Sweaty and hypoxic, with pink sputum and bilateral crepitations.
Pericarditis:
  lay: I have a sharp pain in the middle of my chest that's much worse when I lie down or breathe deeply. Leaning forward helps.
  clinical: Man of 26 with pleuritic central pain radiating to the trapezius ridge, a week after a viral illness. Friction rub.
