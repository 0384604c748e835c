# Model-written practice cases: a few words, a message and a clinician's note.
Spontaneous pneumothorax:
  short: Sudden one-sided chest pain and can't breathe properly
  lay: I was brushing my teeth when it felt like I'd been stabbed under the collarbone. It's been two hours and I still can't fill my lung on that side. I'm 23, six foot four and smoke weed.
  clinical: Known bullous emphysema. Woke with right chest pain and marked breathlessness, no change in cough or sputum. Trachea central, right chest moves poorly and is silent at the top.
Cluster headache:
  short: Severe headaches behind my left eye with a runny nose
  lay: They're back, third year running. Three a day, each about half an hour, like a hot wire in my eye. Even half a beer will bring one on.
  clinical: Electrician, 44, with a fortnight of nocturnal hemicranial pain. Partner has photographed a red, half-closed eye during attacks. Sumatriptan injection aborts them. Fundi normal.
Boerhaave:
  short: Chest pain after vomiting
  lay: I tried to hold back being sick and something exploded behind my ribs. I can't lie still, can't swallow water and I'm getting shivery.
  clinical: Brought in from a stag weekend after hours of emesis. Agonising epigastric and left chest pain. Febrile, shocked, dull left base. Lipase and ECG are unremarkable.
Spontaneous rib fracture:
  short: Ribs hurt a lot after coughing
  lay: Three weeks of this cough and now I've done something to my left side. It clicks when I breathe and I can't sleep on it. I'm 66.
  clinical: Myeloma under follow-up. Reached for a shelf and had immediate pain in the right lower chest. Springing the ribs reproduces it. Saturations are normal.
GERD:
  short: Heartburn and a sour taste
  lay: I've put on weight and now anything with tomato or wine gives me a burning right up my gullet. I sleep on a wedge or I wake up coughing.
  clinical: Two months of epigastric and retrosternal discomfort, belching and throat clearing. Partial relief with over-the-counter alginate. No alarm features. Abdomen soft.
HIV (initial infection):
  short: Flu symptoms and a rash after unprotected sex
  lay: I made a stupid mistake on a work trip three weeks ago. Now I have a temperature that won't shift, a raw throat, swollen glands everywhere and no appetite.
  clinical: Stopped PrEP in the spring. Eight days of fever, headache and loose stool, with a faint truncal exanthem and two palatal ulcers. Lymphocytes 0.7, platelets 120.
Anemia:
  short: Tired, dizzy and pale
  lay: Since the baby I've been wiped out, far more than with my first. I get head rushes, my heart pounds on the stairs and the insides of my eyelids look white.
  clinical: Retired plumber on apixaban with increasing lethargy and effort intolerance. Admits to black stools. Pale, pulse 98, no postural drop.
Viral pharyngitis:
  short: Sore throat, hurts to swallow
  lay: My throat's been killing me since Sunday and my neck glands are tender. I feel a bit hot. Lozenges help for five minutes.
  clinical: Student with three days of throat pain and mild malaise. Tonsils pink, not enlarged, no pus. Centor score 1. Managing fluids.
Inguinal hernia:
  short: Bulge in the groin
  lay: When I'm in the shower I can see one side is sticking out more than the other, just above my testicle. It drags when I've been on my feet and gurgles when I push it.
  clinical: Warehouse worker with a left groin swelling for six weeks, uncomfortable on lifting. Soft, reducible, cannot get above it. Testes normal.
Myasthenia gravis:
  short: Droopy eyelid and muscle weakness that gets worse through the day
  lay: By the end of a lecture I can't hold my head up and my words go mushy. I've started covering one eye to read. I'm fine again after a night's sleep.
  clinical: Man of 71 with three weeks of intermittent diplopia and nasal regurgitation. Asymmetric ptosis worsens on upgaze. Pupils spared, limbs fatigue on repetition.
Whooping cough:
  short: Coughing fits with a whoop
  lay: Five weeks now. I'm fine for an hour, then I cough until I see stars and can't get air back in. I've been sick twice in the sink.
  clinical: Six-week-old, too young for vaccines, with bouts of cough, colour change and brief apnoeas. Older sibling has coughed for a month. Marked lymphocytosis.
Anaphylaxis:
  short: Hives and trouble breathing after a bee sting
  lay: We're at a Thai place and her face is blowing up, she's blotchy and says her throat's closing. She's allergic to peanuts.
  clinical: Collapsed in CT two minutes after contrast. Flushed, wheezy, periorbital swelling, systolic 70.
Epiglottitis:
  short: Very sore throat, drooling, noisy breathing
  lay: I can't swallow at all and I have to sit forward to get air. It only started this morning. My wife says I sound like I'm talking through a sock. Fever of 39.
  clinical: Unimmunised five-year-old, toxic and silent, sitting on father's knee with her jaw thrust forward. Dribbling, soft stridor, no cough.
Guillain-Barré syndrome:
  short: Weakness spreading up both legs
  lay: My feet went numb on Monday, then my knees started giving way, and this morning I couldn't open a jar. My back aches. I had food poisoning at the start of the month.
  clinical: Five days of progressive gait difficulty and distal tingling. Flaccid, areflexic legs and mild bifacial weakness. No sensory level, sphincters intact.
Acute laryngitis:
  short: Hoarse voice for three days
  lay: I coached a tournament all weekend with a bit of a cold and now I'm squeaking. It doesn't hurt much.
  clinical: Choir member with dysphonia for a week since a viral illness. Dry irritating cough. No neck nodes, never smoked.
Croup:
  short: Barking cough at night, 2 years old
  lay: He went to bed with a sniffle and woke up sounding like a sea lion. He's croaky and it scared him. The steamy bathroom helped a bit.
  clinical: Toddler with a hoarse cry and harsh cough since last night. Stridor only on exertion. Alert, drinking, not drooling.
PSVT:
  short: Episodes of very fast heartbeat that start and stop suddenly
  lay: It's like my heart changes gear. One second normal, the next it's a hummingbird, and twenty minutes later it thumps and drops back. I'm 32.
  clinical: Fit young woman with rapid palpitations and neck pounding since breakfast. Rate 196, regular, narrow complexes. Well perfused.
Atrial fibrillation:
  short: Fluttering, uneven pulse
  lay: After a heavy weekend my heartbeat's been jumping all over the shop. I'm 58, a bit breathless and I just feel flat.
  clinical: Elderly hypertensive with reduced exercise tolerance. Pulse about 120 and irregular in rate and volume. Mid-diastolic murmur. Chest clear.
Bronchiectasis:
  short: Years of daily cough with lots of sputum
  lay: I had whooping cough badly as a child and my chest has never been right. Every morning I spend half an hour clearing thick green stuff, and each winter I end up on antibiotics.
  clinical: Non-smoker with a long-standing wet cough, four exacerbations a year and Pseudomonas in the sputum. Occasional haemoptysis. Coarse basal crackles.
Allergic sinusitis:
  short: Itchy nose, sneezing, watery eyes
  lay: Whenever I make the bed or visit my sister's cats I sneeze twenty times and my nose pours. My eyes itch too. Antihistamines mostly sort it.
  clinical: Teenager with eczema and perennial nasal blockage, clear discharge and morning sneezing. Swollen, pale turbinates.
Chagas:
  short: Fever and swollen glands after a trip to South America
  lay: We camped in the Chaco and I woke with bites on my face. Ten days on, one eyelid's purple and puffed, I'm feverish and I've no appetite.
  clinical: Farm labourer recently arrived from Honduras, with three weeks of fever and myalgia, an indurated lesion on the forearm and regional adenopathy. Malaria films negative.
Scombroid food poisoning:
  short: Flushed and dizzy after eating fish
  lay: I had mahi tacos and before the bill came I looked sunburnt, my head was banging and my lips burned. Then diarrhea.
  clinical: Three colleagues attend together after a canteen tuna salad, with upper body erythema, headache and abdominal cramps. Airway clear, normotensive.
Myocarditis:
  short: Chest pain and palpitations after a viral infection
  lay: I thought I was over that stomach virus, but now I can't walk the dog without stopping, my chest feels bruised inside and my pulse sits at 115. I'm 28.
  clinical: Previously well 19-year-old with fever last week, now chest pain and dyspnoea. Persistent tachycardia, gallop rhythm, raised troponin, normal coronaries.
Larygospasm:
  short: Throat closes up suddenly for a few seconds
  lay: It happens when something tickles my throat. Everything locks, I honk trying to breathe in, and just when I think I'll pass out it lets go.
  clinical: In recovery after tonsillectomy, abrupt high-pitched inspiratory noise and then silence, with paradoxical chest movement. Broke with jaw thrust and CPAP.
Acute dystonic reactions:
  short: Neck spasm after starting an antipsychotic
  lay: I took two of those anti-sickness tablets and now my face keeps pulling into weird shapes and my head won't come back to the middle.
  clinical: Given intramuscular haloperidol overnight. Now has a fixed upward gaze, retrocollis and dysarthria. Oriented, afebrile.
Localized edema:
  short: Swollen feet and ankles
  lay: I sit at a till all day and my lower legs are like bolsters by closing time. They're back to normal in the morning. No pain, no puffing.
  clinical: Cirrhosis under review. Increasing bilateral ankle swelling and 4 kg weight gain. No dyspnoea. Calves soft.
SLE:
  short: Butterfly rash and sore joints
  lay: I've felt ill since the summer. Different joints each week, ulcers in my mouth, fevers for no reason, and ten minutes of sun gives me a rash. I'm 22.
  clinical: Young woman with symmetrical small joint synovitis, alopecia and pleuritic pain. Lymphopenia, low complement, blood and protein on dipstick.
Tuberculosis:
  short: Night sweats, weight loss and a long cough
  lay: I stayed with family in Manila for six months and I've been coughing ever since. My clothes hang off me and yesterday there was blood.
  clinical: On adalimumab for Crohn's. Ten weeks of cough, evening fevers and anorexia. Left apical shadowing on the film.
Unstable angina:
  short: Chest pressure at rest, getting more frequent
  lay: A month ago it took a hill to bring it on, then the stairs, and last night it came while I was reading. It's a tight ache into my jaw. I'm 68.
  clinical: Bypass grafts in 2012. Three days of recurrent typical pain on minimal exertion and once at night. Pain free now. Dynamic ST depression, troponin normal twice.
Stable angina:
  short: Chest pain when exercising, goes away with rest
  lay: I know exactly when it'll come, at the top of the station stairs. A dull grip in the middle of my chest, gone by the time the train arrives. I'm a 63 year old smoker.
  clinical: Six months of exertional central tightness, worse in cold weather, relieved within minutes by stopping or by GTN. No rest symptoms.
Ebola:
  short: Fever and bleeding after contact with an Ebola patient
  lay: I got back from eastern Congo on the 3rd. People in the village were dying. Now I'm burning up, throwing up and too weak to stand.
  clinical: Laboratory technician evacuated from West Africa after a needlestick. Day 6 of fever, profuse diarrhoea, hiccups and gum bleeding.
Acute otitis media:
  short: Ear pain and fever
  lay: My five year old's been up since two saying his ear hurts. He's had a cold all week and keeps saying "what?"
  clinical: Eighteen-month-old, febrile and miserable, with coryza. Left drum dull, red and full. No mastoid swelling.
Panic attack:
  short: Sudden intense fear with a pounding heart
  lay: I was driving over the bridge and suddenly couldn't get a breath, went hot and tingly and was certain I was having a heart attack. The paramedics found nothing. I'm 26.
  clinical: Recurrent ten-minute episodes of dyspnoea, tremor, dizziness and dread since a bereavement. Normal examination, ECG and glucose.
Bronchospasm / acute asthma exacerbation:
  short: Asthma flare, wheezing
  lay: I ran out of my preventer and with this pollen I'm wheezing all night and puffing the Ventolin every hour.
  clinical: Seven-year-old with atopy, breathless after a viral cold. Talking in phrases, widespread expiratory wheeze, saturations 93%.
Bronchitis:
  short: Cough with mucus for ten days
  lay: I can't shake this cough after my cold. It rattles, I bring up a bit in the mornings and my chest is tender from it. No temperature.
  clinical: Otherwise well adult with a two-week productive cough and retrosternal soreness. Normal observations. A few rhonchi and no focal signs.
Acute COPD exacerbation / infection:
  short: COPD, more short of breath and more phlegm
  lay: I've had smoker's lungs for years but this week I can't get dressed without a rest, and my phlegm's gone dark. The nebuliser isn't touching it. I'm 75.
  clinical: Ex-smoker on triple inhaled therapy with two admissions last winter. Four days of worsening wheeze and purulent sputum. Drowsy, pCO2 raised.
Pulmonary embolism:
  short: Short of breath with chest pain after a long flight
  lay: I had a C-section two weeks ago. Today I got a sharp pain under my ribs when breathing in and I'm out of breath carrying the baby. My calf's been achy.
  clinical: On chemotherapy for ovarian cancer. Syncope on standing, now breathless. Pulse 122, saturations 88%, clear lungs, right axis deviation.
URTI:
  short: Cough, runny nose and sore throat
  lay: Just feel blocked up and sneezy with a scratchy throat. The kids had it first. Do I need antibiotics?
  clinical: Four days of nasal discharge, mild headache and cough. Looks well. Afebrile, throat slightly red, chest clear.
Influenza:
  short: Fever, chills and aching all over
  lay: I've never felt so ill. It came on in an hour, I'm sweating and shivering, my eyes hurt, my legs ache and I've a dry cough.
  clinical: Unvaccinated care worker with abrupt pyrexia, prostration, myalgia and sore throat during a local outbreak. No chest signs.
Pneumonia:
  short: Fever, wet cough and short of breath
  lay: I thought it was flu, but after a week I'm worse. I had the shakes last night, I'm bringing up brown stuff and there's a pain low in my back when I breathe.
  clinical: Nursing home resident after a stroke, with new confusion, fever and cough. Respiratory rate 30. Right lower zone crackles. CRP 240.
Acute rhinosinusitis:
  short: Sinus pain and yellow discharge
  lay: My whole face hurts, especially under my right eye, and it thumps when I tie my shoes. I've been blocked up for nearly two weeks and can't smell.
  clinical: Second worsening on day 7 of a cold, with fever, unilateral purulent rhinorrhoea and maxillary toothache. No orbital signs.
Chronic rhinosinusitis:
  short: Stuffy nose and facial pressure for months
  lay: It's been like having a cold for two years. I snore, I'm always swallowing mucus, my forehead's heavy and sprays do nothing.
  clinical: Persistent bilateral nasal obstruction, anosmia and posterior discharge for nine months despite topical steroid. Deviated septum, oedematous middle meatus.
Bronchiolitis:
  short: Baby with cough and wheeze
  lay: She's three months and caught her brother's cold. Now her chest sounds crackly, her nostrils flare and she falls asleep before finishing a feed.
  clinical: Infant on day 4 of coryza in the RSV season. Tachypnoeic with head bobbing, scattered fine crackles, taking a third of usual volumes.
Pulmonary neoplasm:
  short: Smoker with a persistent cough and weight loss
  lay: I gave up cigarettes five years ago after forty years. Now I'm hoarse, I've an ache by my shoulder blade, food doesn't interest me and I keep seeing blood in my spit.
  clinical: Woman of 70 with a slowly resolving chest infection, 6 kg weight loss and finger clubbing. Sodium 126. Right perihilar opacity persists.
Possible NSTEMI / STEMI:
  short: Severe chest pain spreading to the jaw, sweaty
  lay: I was clearing snow and got a terrible weight on my chest. I've sat down for half an hour and it's no better, both arms ache and I feel sick. I'm 56.
  clinical: Diabetic smoker woken by central chest pain two hours ago, with vomiting. Grey and clammy. Anterior ST changes, first troponin 900.
Sarcoidosis:
  short: Dry cough, red eyes and lumps on my shins
  lay: I'm 31 and for months I've been breathless and worn out, with night sweats. An old tattoo has gone lumpy, and my ankles are stiff and sore.
  clinical: Referred with an incidental finding of symmetrical hilar enlargement. Mild dry cough, previous iritis, raised calcium. IGRA negative.
Pancreatic neoplasm:
  short: Jaundice and weight loss
  lay: I'm 67 and for two months I've had a boring pain under my breastbone that goes round to my back at night. I'm off my food, two stone lighter, and my wee's like tea.
  clinical: New diabetes at 74 with steatorrhoea, pruritus and cachexia. Icteric. Obstructive liver tests and no gallstones on ultrasound.
Acute pulmonary edema:
  short: Can't breathe lying flat, swollen legs
  lay: I had a salty takeaway and skipped my furosemide. Now it's 3am, I'm sat up gasping, drenched, and there's a gurgle in my chest.
  clinical: Ischaemic cardiomyopathy. Acute respiratory distress, cold and sweaty, frothy sputum. Crackles to the apices, JVP to the ear.
Pericarditis:
  short: Sharp chest pain, better when I lean forward
  lay: There's a stabbing in the centre of my chest that goes to the top of my shoulder. Breathing in and lying back are the worst. I had a sore throat and fever last week.
  clinical: Dialysis patient with two days of positional, pleuritic precordial pain and low-grade fever. Audible rub. Small effusion on echo.
