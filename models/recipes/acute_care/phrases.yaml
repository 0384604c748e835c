# Model-written ways to say each lexicon concept, by the section in which it is usually recorded.
# Before the bar: what a clinician writes, as noun phrases. After it: what a patient says.
present_illness:
  fever: fever; fevers up to 39.2 C; subjective fever | I've been running a temperature; I feel feverish
  chills: chills; rigors; shaking chills | I can't stop shivering; I keep going hot and cold
  sweating: diaphoresis; profuse sweating | I broke out in a cold sweat; I'm dripping with sweat
  night_sweats: night sweats; drenching sweats at night | I wake up soaked in sweat
  fatigue: fatigue; tiredness; low energy; generalized weakness | I'm tired all the time; I have no energy; I feel wiped; I get tired easily
  prostration: profound fatigue; prostration | I can't get out of bed; I'm completely wiped out
  malaise: malaise; feeling generally unwell | I feel awful; I just don't feel well; I feel like crap
  myalgia: myalgias; body aches; diffuse muscle pain | I ache all over; my whole body hurts; all my muscles are sore
  appetite_loss: anorexia; decreased appetite; early satiety | I don't feel like eating; food doesn't appeal to me; I've gone off food
  poor_feeding: poor feeding; reduced oral intake | the baby won't feed properly; he is taking only half his bottles
  weight_loss: unintentional weight loss; a 7 kg weight loss | I've lost 15 pounds without trying; my clothes have got too big; I've lost two stone
  wasting: cachexia; anorexia and weight loss | I look emaciated
  weight_gain: recent weight gain | I've put on 8 pounds
  lymphadenopathy: swollen lymph nodes; cervical lymphadenopathy | my glands are up; I have lumps in my neck
  pallor: pallor; pale conjunctivae | people say I look pale; my skin has lost its color
  flushing: facial flushing; flushing of the face and neck | my face went bright red; my face is hot and red
  unusual_bleeding: easy bruising; bleeding gums; petechiae | I'm bleeding from my nose and gums; I get nosebleeds
  irritability: irritability; fussiness | she has been cranky; he cries all the time
  allergen_exposure: a bee sting; ingestion of peanuts; onset minutes after a dose of penicillin | I ate shrimp at a restaurant; I got stung by a wasp
  pain: pain | it hurts
  headache: headache; a diffuse headache | my head hurts; I have a splitting head
  frontal_pain: frontal headache; pain over the forehead | my forehead hurts
  temple_pain: unilateral headache; pain in the right temple | one side of my head hurts
  eye_pain: periorbital pain; retro-orbital pain; pain around the left eye | there's a pain behind my eye
  facial_pain: facial pain; maxillary tenderness; sinus pressure | my cheeks ache; my face feels full of pressure; there's pressure under my eyes
  tooth_pain: upper dental pain | my top teeth ache
  ear_pain: otalgia; right ear pain; ear tugging | my ear is killing me; she keeps pulling at her ear; my ear has hurt all day
  jaw_pain: jaw pain | my jaw aches
  neck_pain: neck pain; anterior neck tenderness | my neck hurts
  sore_throat: sore throat; throat pain | my throat is killing me; my throat feels raw
  painful_swallowing: odynophagia; pain on swallowing | it hurts to swallow
  chest_pain: chest pain; substernal chest discomfort; left-sided chest pain; retrosternal pain | my chest hurts; I have a pain in the middle of my chest; I got a stab in the side of my chest
  chest_tightness: chest tightness; chest pressure | my chest feels tight
  airway_pain: pain with coughing | it hurts when I cough
  rib_pain: lateral chest wall pain; tenderness over the sixth rib | my ribs hurt; a spot on my ribs is really sore
  upper_back_pain: interscapular pain | it hurts between my shoulder blades
  back_pain: back pain | my back aches
  abdominal_pain: abdominal pain; diffuse abdominal discomfort | my stomach hurts; I have a belly ache
  epigastric_pain: epigastric pain; upper abdominal pain | the top of my stomach hurts
  flank_pain: flank pain | my flank hurts
  groin_pain: groin discomfort; a dragging sensation in the groin | my groin aches
  testicular_pain: scrotal pain | my testicle aches
  hip_pain: hip pain | my hip hurts
  shoulder_pain: shoulder pain | my shoulder aches
  arm_pain: left arm pain | my left arm aches
  leg_pain: leg pain | my legs ache
  calf_pain: calf tenderness; right calf pain | my calf is sore
  foot_pain: ankle pain | my feet hurt
  joint_pain: arthralgias; pain in the hands and knees; symmetric polyarthritis | my joints ache; my fingers and wrists have been sore
  radiation_to_arm: radiation to the left arm; pain radiating down both arms | it goes down my left arm
  radiation_to_shoulder: radiation to the left shoulder | it spreads to my shoulder
  radiation_to_jaw: radiation to the jaw; pain spreading to the neck | it goes up into my jaw
  radiation_to_back: radiation to the back | it goes through to my back
  sharp_pain: sharp pain | the pain is sharp
  stabbing_pain: stabbing pain; knife-like pain | it's like being stabbed
  tearing_pain: tearing pain | it felt like something ripped
  burning_pain: burning pain; a burning sensation | it burns
  pressing_pain: crushing pain; pressure-like pain; a squeezing sensation | it's like someone sitting on my chest
  dull_pain: a dull ache; gnawing pain | it's a dull pain
  cramping_pain: cramping; crampy pain | I get cramps
  throbbing_pain: throbbing pain | it throbs
  severe_pain: severe pain; pain rated 9/10; excruciating pain | the pain is unbearable; it's the worst pain of my life; the pain is horrendous
  moderate_pain: moderate pain; pain rated 5/10 | the pain is about 5 out of 10
  mild_pain: mild pain | it's only a slight ache
  sudden_pain: sudden onset of pain; pain that began abruptly | the pain came out of nowhere
  gradual_pain: gradual onset of pain; pain for three months | the pain crept up slowly
  pinpoint_pain: point tenderness | it hurts in one spot
  diffuse_pain: poorly localized pain | the pain is hard to pinpoint
  pleuritic_pain: pleuritic pain; pain that is worse on deep inspiration | it hurts when I take a deep breath; breathing in makes it worse
  pain_on_movement: pain that is worse with movement | it hurts when I twist or roll over
  relief_leaning_forward: relief on leaning forward; a preference for sitting up and leaning forward | it eases off if I sit forward
  chest_pain_at_rest: chest pain at rest; rest angina | my chest hurts even at rest
  pain_at_rest: episodes that now occur at rest; pain unrelieved by nitroglycerin | now it happens even when I'm just sitting; resting doesn't help
  worse_on_exertion: exertional symptoms; symptoms brought on by exercise and relieved by rest; symptoms after walking four blocks that resolve on resting | it comes on when I walk uphill; it goes away when I stop and rest; it starts when I climb stairs
  crescendo_symptoms: a crescendo pattern; episodes of increasing frequency; symptoms with progressively less exertion | it's happening more often and lasting longer
  worse_lying_down: symptoms that are worse when supine | it's worse when I lie down; lying flat makes it worse
  worse_after_eating: postprandial symptoms; symptoms after large meals | it's worse after I eat; spicy food sets it off
  worse_at_night: nocturnal symptoms; symptoms that are worse at night | it keeps me up at night; it wakes me in the night
  worse_on_straining: symptoms that increase with straining; enlargement on Valsalva | it's worse when I lift things; it pops out when I cough
  sudden_onset: sudden onset; an abrupt onset | it came on suddenly; it started out of the blue
  recurrent_episodes: recurrent episodes; several similar episodes | it comes and goes; this has happened before
  attacks_in_clusters: attacks at the same time each night; ipsilateral autonomic symptoms | it comes like clockwork; I get it three times a day
  restlessness: restlessness; agitation | I can't sit still
  rash: a rash; a maculopapular eruption | I've come out in a rash; I have spots on my skin
  red_rash: an erythematous rash | I have red blotches
  dark_rash: violaceous plaques | I have dark spots
  pale_rash: pale lesions | I have white spots
  peeling_rash: a scaly rash | my skin is peeling
  large_rash: confluent plaques | I have big patches
  painful_rash: a tender rash | the rash hurts
  raised_rash: raised plaques | I have a bumpy rash
  itchy_skin: pruritus; an itchy rash | I'm itchy all over
  hives: urticaria; diffuse hives; raised wheals | I'm covered in itchy welts; I broke out in hives
  facial_rash: a facial rash | I have a rash on my face
  malar_rash: a malar rash; a butterfly-shaped rash | I have a red rash across my cheeks and nose
  photosensitivity: photosensitivity | I get a rash whenever I'm in the sun
  trunk_rash: a rash on the trunk; a generalized rash | there's a rash on my chest and back
  limb_rash: a rash on the extremities | I have a rash on my arms
  erythema_nodosum: erythema nodosum; tender nodules on the shins | I have sore red lumps on my shins
  genital_sores: genital ulcers | I have sores on my genitals
  jaundice: jaundice; scleral icterus; yellowing of the skin | my eyes have turned yellow
  swelling: swelling | I'm retaining water
  leg_swelling: bilateral leg edema; pitting edema of the ankles; lower extremity swelling | my ankles are swollen; my feet keep puffing up; my ankles are huge
  calf_swelling: unilateral calf swelling | my left calf is swollen; one leg is bigger than the other
  facial_swelling: angioedema; swelling of the lips and tongue; periorbital edema | my face has swollen up; my lips are blowing up
  arm_swelling: swelling of the left arm | my hands are puffy
  groin_lump: a bulge in the right groin; a reducible inguinal mass | there's a lump down by my groin; I have a bulge that I can push back in
  cough: cough; a worsening cough | I've been coughing; I have a bad cough
  dry_cough: a dry cough; nonproductive cough | I have a tickly cough
  chronic_cough: a chronic cough; cough for three months | I have a cough that won't go away; I've been coughing for months
  productive_cough: a productive cough; sputum production | I'm coughing up phlegm; I keep bringing up mucus
  purulent_sputum: purulent sputum; cough with yellow-green sputum; increased sputum volume | I'm coughing up thick green gunk
  frothy_sputum: pink frothy sputum | I'm coughing up pink foam
  hemoptysis: hemoptysis; blood-streaked sputum | I coughed up some blood; there's blood in my phlegm
  coughing_fits: paroxysms of coughing; violent coughing spells | I get fits of coughing; I cough so hard that I can't stop
  barking_cough: a barking cough; a seal-like cough | the cough sounds like a seal
  whoop: an inspiratory whoop | I make a whooping noise afterwards; I gasp for air after each coughing fit
  vomiting_after_cough: post-tussive emesis | I cough until I throw up
  dyspnea: dyspnea; shortness of breath; difficulty breathing; acute dyspnoea | I can't catch my breath; I'm short of breath; it's hard to breathe
  exertional_dyspnea: dyspnea on exertion | I get winded climbing stairs; I get puffed going up the stairs
  dyspnea_on_minimal_effort: dyspnea on minimal exertion | I'm out of breath after a few steps
  orthopnea: orthopnea; three-pillow orthopnoea | I can't lie flat; I have to sleep sitting up
  nocturnal_dyspnea: paroxysmal nocturnal dyspnea | I wake up gasping for air
  wheezing: wheezing; diffuse expiratory wheezes | I'm wheezy; my chest is whistling
  stridor: stridor; inspiratory stridor | there's a harsh noise when I breathe in; his breathing is noisy
  choking: a choking sensation; throat tightness | my throat feels like it's closing
  brief_suffocation: brief episodes of being unable to breathe or speak | my throat clamps shut; I can't get any air in
  sleep_pauses: apneic episodes | he stops breathing for a few seconds
  palpitations: palpitations; a racing heartbeat | my heart is pounding; I feel fluttering in my chest; my heart is going really fast
  irregular_heartbeat: an irregularly irregular pulse; irregular palpitations | my heartbeat is all over the place; my pulse feels uneven
  regular_palpitations: regular palpitations; a rapid, regular heartbeat | my heart beats fast but steady
  dizziness: dizziness; lightheadedness | I feel dizzy; I get woozy when I stand up
  presyncope: presyncope; near-syncope | I nearly passed out; I feel faint
  syncope: syncope; loss of consciousness | I passed out; I fainted
  nasal_congestion: nasal congestion; nasal obstruction | my nose is blocked; I'm all stuffed up
  runny_nose: rhinorrhea; clear nasal discharge; coryza | my nose is running; I have a runny nose
  sneezing: sneezing | I've been sneezing
  sneezing_fits: paroxysmal sneezing; bouts of sneezing | I can't stop sneezing
  postnasal_drip: postnasal drip | stuff is dripping down my throat
  purulent_nasal_discharge: purulent nasal discharge; thick yellow nasal drainage | I'm blowing out green snot; there's thick yellow mucus coming from my nose
  smell_loss: hyposmia; a reduced sense of smell | I can't smell anything
  itchy_nose: nasal itching; an itchy palate | my nose itches
  itchy_eyes: itchy eyes; ocular pruritus | my eyes itch like crazy
  watery_eyes: lacrimation; watery eyes | my eye keeps watering; my eye tears up
  red_eye: conjunctival injection; red eyes | my eye is bloodshot
  hoarseness: hoarseness; dysphonia; a change in voice | I've lost my voice; my voice is croaky
  voice_overuse: vocal strain | I was shouting at a concert
  dysphagia: dysphagia; difficulty swallowing | food gets stuck; I can barely swallow
  drooling: drooling; pooling of secretions | spit is running out of his mouth; I can't swallow my saliva
  mouth_ulcers: oral ulcers | I have sores in my mouth
  reduced_hearing: muffled hearing | I can't hear well
  nausea: nausea | I feel sick to my stomach; I'm queasy
  vomiting: vomiting; one episode of emesis | I threw up
  repeated_vomiting: forceful vomiting; repeated retching | I threw up really hard several times
  hematemesis: hematemesis; coffee-ground emesis | I vomited blood
  heartburn: heartburn; acid regurgitation; retrosternal burning | I get a sour taste in my mouth; acid comes up into my throat; there's a burning in my chest
  diarrhea: diarrhea; watery stools; loose stools | I've got the runs
  bloating: abdominal distension | I feel bloated
  passing_stool_or_gas: normal bowel movements | I'm still passing gas
  melena: melena; black tarry stools | my poop is black
  blood_in_stool: hematochezia; bloody stools | there's blood in my stool
  pale_stools_dark_urine: pale stools and dark urine; clay-colored stools | my pee is dark like tea
  heavy_periods: menorrhagia; heavy menstrual bleeding | my periods are really heavy
  vaginal_discharge: vaginal discharge | I have a vaginal discharge
  weakness: muscle weakness; proximal weakness | my arm feels weak
  bilateral_weakness: ascending weakness; weakness of both legs; symmetric limb weakness | my legs keep giving way; both legs are so weak
  facial_weakness: bilateral facial weakness | I can't smile properly
  facial_droop: a facial droop | one side of my face is drooping
  fatigable_weakness: fatigable weakness; weakness that worsens through the day | it's worse by the evening; I'm fine when I wake up
  ptosis: ptosis; drooping of the eyelids | my eyelids droop; I can't keep my eyes open
  double_vision: diplopia; double vision | I'm seeing double
  slurred_speech: dysarthria; nasal speech | my words come out slurred
  jaw_weakness: fatigue with chewing | my jaw gets tired when I eat; chewing wears my jaw out
  numbness: paresthesias | I get pins and needles
  numb_feet: tingling in the feet; distal paresthesias | my toes are numb
  numb_hands_and_mouth: perioral numbness; tingling in the hands | my fingers and lips tingle
  muscle_spasms: involuntary muscle contractions; facial spasms | my muscles keep seizing up
  neck_spasm: torticollis; a sustained neck spasm | my neck is stuck to one side
  trismus: trismus; jaw spasm | my jaw has locked
  tongue_protrusion: tongue protrusion | my tongue keeps sticking out
  eye_deviation: an oculogyric crisis; sustained upward gaze | my eyes keep rolling up
  seizure: a seizure | I had a convulsion
  confusion: confusion; altered mental status | I feel muddled
  anxiety: anxiety; intense fear | I feel really anxious; I've been under a lot of stress
  fear_of_dying: a sense of impending doom; fear of dying | I thought I was going to die
  derealization: derealization | nothing felt real
  tremor: trembling | I was shaking; I feel shaky
  hair_loss: alopecia | my hair is falling out
  raynaud: Raynaud phenomenon | my fingers go white in the cold
  flu_like_illness: flu-like symptoms | it feels like the flu
  recent_viral_infection: a viral illness two weeks ago; recent gastroenteritis | I had a stomach bug a couple of weeks ago; I just got over the flu
  recent_cold: a recent upper respiratory infection; a cold one week ago | it started with a cold; I had a cold last week
  dark_fish_meal: a meal of tuna; onset after eating mahi-mahi | I had just eaten mackerel; I ate fish for dinner
  sick_contact: sick contacts; coworkers with similar symptoms | my kids have the same thing; something is going around at work
  pertussis_contact: exposure to pertussis | I was exposed to whooping cough
  ebola_contact: contact with an Ebola patient; attendance at a burial | I cared for people with Ebola
  tuberculosis_contact: a household TB contact | I was exposed to tuberculosis
  kissing_bug: a triatomine bite; Romana sign | I was bitten by a kissing bug
  after_anesthesia: onset after extubation | my drink went down the wrong way
  immobility: a long-haul flight; prolonged bed rest | I just got off a 12 hour flight; I've been laid up with my leg in a cast
  recent_surgery: recent knee replacement; surgery two weeks ago | I had an operation last week
  injected_antiemetic: a dose of IV metoclopramide; treatment with prochlorperazine | they gave me a shot for nausea
  antipsychotic_use: a new prescription of haloperidol; recently started risperidone | I just started a medicine for psychosis
  travel: recent travel abroad | I've been overseas
  travel_north_africa: a trip to Morocco | I just came back from Egypt
  travel_west_africa: travel to West Africa; recent return from Guinea | I came home from the Congo
  travel_southern_africa: travel to South Africa | I moved from Zimbabwe
  travel_north_america: a trip to Canada | I traveled to the United States
  travel_central_america: a stay in Guatemala | I grew up in rural Mexico
  travel_south_america: travel to Bolivia | I was backpacking in Brazil
  travel_caribbean: a trip to Haiti | I was in the Caribbean
  travel_asia: recent immigration from India | I moved here from Pakistan
  travel_southeast_asia: travel to Vietnam | I came from the Philippines
  travel_europe: a trip to Spain | I was on holiday in Italy
  travel_oceania: a trip to Australia | I visited family in Fiji
past_history:
  hypertension: hypertension; HTN | I have high blood pressure
  hypertension_medicine: treatment with lisinopril | I take losartan
  raised_blood_pressure_visit: newly diagnosed hypertension | I came in for high blood pressure
  high_cholesterol: hyperlipidemia; hypercholesterolemia | my cholesterol is high
  cholesterol_medicine: treatment with atorvastatin | I'm on a statin
  diabetes: type 2 diabetes; T2DM | I'm diabetic
  diabetes_medicine: treatment with metformin | I take insulin
  coronary_disease: coronary artery disease; a prior myocardial infarction | I had a heart attack five years ago; I have two stents
  heart_failure: congestive heart failure; HFrEF | I have a weak heart
  diuretic_use: missed doses of furosemide | I ran out of my water pills
  pulmonary_edema: pulmonary edema | I've had fluid on my lungs
  valve_disease: mitral stenosis | I have a leaky heart valve
  heart_defect: an atrial septal defect | I was born with a hole in my heart
  pericarditis: previous pericarditis | I've had pericarditis
  stroke: a prior stroke | I had a stroke
  poor_circulation: peripheral arterial disease | I have bad circulation
  deep_vein_thrombosis: a previous DVT | I once had a clot in my leg
  asthma: asthma | I'm asthmatic
  bronchodilator_use: frequent albuterol use | my inhaler isn't helping
  asthma_attacks: recurrent asthma exacerbations | I've had three asthma attacks this year
  asthma_admission: a prior admission for asthma | I was in hospital with asthma
  maternal_asthma: maternal asthma
  copd: COPD; emphysema | I have COPD
  severe_copd: severe COPD | I'm on home oxygen
  copd_flares: two COPD exacerbations this year | my COPD flared up last winter
  pneumonia: recurrent pneumonia | I keep getting chest infections
  pneumothorax: a previous pneumothorax | I've had a collapsed lung
  cystic_fibrosis: cystic fibrosis | I have CF
  croup: previous croup | she has had croup
  sleep_apnea: obstructive sleep apnea | I use a CPAP
  chronic_sinusitis: nasal symptoms for more than 12 weeks; recurrent sinus infections | my nose has been blocked for months
  nasal_polyps: nasal polyps | I have polyps in my nose
  deviated_septum: a deviated septum | my septum is deviated
  allergies: seasonal allergies; eczema; atopy | I get hay fever; it happens every spring
  food_allergy: a peanut allergy | I'm allergic to shellfish
  obesity: obesity; a BMI of 34 | I'm overweight
  underweight: a BMI of 17 | I'm underweight
  hyperthyroidism: hyperthyroidism | I have an overactive thyroid
  endocrine_disease: hypothyroidism | I have a thyroid problem
  kidney_failure: chronic kidney disease | I have kidney failure
  dialysis: ESRD on hemodialysis | I missed dialysis
  nephrotic_syndrome: proteinuria; nephrotic syndrome | my pee is foamy
  cirrhosis: cirrhosis | I have liver disease
  chronic_pancreatitis: chronic pancreatitis | I've had pancreatitis
  reflux_disease: GERD | I get acid reflux
  reflux_medicine: treatment with omeprazole | I take Nexium
  hiatal_hernia: a hiatal hernia | I have a hiatus hernia
  inflammatory_bowel_disease: ulcerative colitis | I have Crohn's
  anemia: iron deficiency; a hemoglobin of 8.2 g/dL | I've been told my iron is low
  active_cancer: breast cancer on chemotherapy | I'm being treated for cancer
  metastatic_cancer: metastatic prostate cancer | my cancer has spread
  lung_cancer: lung cancer
  pancreatic_cancer: pancreatic cancer
  cluster_headache: cluster headaches
  myasthenia_gravis: myasthenia gravis
  psychiatric_illness: a psychiatric illness | I have bipolar disorder
  lymph_node_surgery: axillary node dissection | I had lymph nodes removed
  hiv: HIV infection | I'm HIV positive
  immunosuppression: immunosuppression; a kidney transplant | I have a weak immune system
  sexually_transmitted_infection: previous gonorrhea | I've had chlamydia
  rheumatoid_arthritis: rheumatoid arthritis | I have rheumatoid
  osteoporosis: osteoporosis | I have brittle bones
  fibromyalgia: fibromyalgia | I have fibromyalgia
  parkinsons_disease: Parkinson disease | I have Parkinson's
  migraine: migraine | I get migraines
  head_injury: a previous head injury | I once had a concussion
  anxiety_disorder: generalized anxiety disorder | I suffer from anxiety
  depression: depression | I take antidepressants
  premature_birth: preterm birth | he was born early
  early_menarche: menarche at 10 | my periods started at 11
  long_breastfeeding: prolonged breastfeeding | I breastfed for a year
  pregnancy: pregnancy | I'm 28 weeks pregnant
  vaccinated: immunizations up to date | my shots are up to date
  ear_infection_treatment: recurrent ear infections | I took antibiotics for an ear infection
  nsaid_use: regular ibuprofen use | I take a lot of naproxen
  corticosteroid_use: long-term prednisone | I'm on steroids
  hormone_use: oral contraceptive use | I'm on the pill
  anticoagulant_use: treatment with apixaban | I take a blood thinner
  calcium_channel_blocker_use: treatment with amlodipine | I started nifedipine
  vasodilator_use: nitroglycerin use | I use a nitro spray
  decongestant_use: pseudoephedrine use | I took a decongestant
  familial_heart_disease: a family history of premature CAD
  smoking: current smoking; a 30 pack-year history | I smoke a pack a day; I'm a smoker
  former_smoking: former smoking | I used to smoke; I quit smoking five years ago
  secondhand_smoke: secondhand smoke exposure
  heavy_drinking: alcohol use disorder; binge drinking | I had way too much to drink; I drink heavily
  injection_drug_use: intravenous drug use | I've shared needles
  stimulant_use: cocaine use | I take Adderall
  caffeine: high caffeine intake | I drink a lot of coffee
  energy_drinks: daily energy drinks | I had two cans of Red Bull
  poor_diet: a vegetarian diet; poor nutrition | I don't eat well
  regular_exercise: regular exercise | I work out five times a week
  unprotected_sex: unprotected intercourse; multiple sexual partners | I had sex without a condom with someone new
  hiv_positive_partner: an HIV-positive partner | I slept with someone who has HIV
  crowded_home: crowded housing; recent incarceration | I live with six people
  daycare: daycare attendance | she goes to nursery
  rural_home: rural residence | I live in a small village
  suburban_home: suburban residence | I live in the suburbs
  city_home: urban residence | I live in a big city
  farm_work: agricultural work | I'm a farmer
  construction_work: construction work | I'm a builder
  mining_work: work in a coal mine | I was a miner
  asian_descent: Asian descent | I'm Asian
physical_exam:
  tachycardia: tachycardia; pulse 118/min; HR 124
  rapid_regular_tachycardia: a heart rate of 185; a narrow-complex tachycardia | it starts and stops suddenly
  hypotension: hypotension; BP 82/50
  hypoxia: hypoxia; oxygen saturation 87% on room air; SpO2 89% | his lips turned blue
  tachypnea: tachypnea; respirations 32/min; RR 28 | I'm breathing fast
  retractions: intercostal retractions; use of accessory muscles; nasal flaring | her ribs suck in with each breath
  crackles: crackles; inspiratory rales; basal crepitations
  rhonchi: scattered rhonchi | there's a rattle in my chest
  reduced_breath_sounds: decreased breath sounds on one side; reduced air entry; breath sounds that are absent on the right
  hyperresonance: hyperresonance to percussion; tracheal deviation
  tall_thin_build: a tall, thin build | I'm tall and skinny
  hyperinflation: a prolonged expiratory phase; a barrel chest; pursed-lip breathing
  clubbing: digital clubbing
  subcutaneous_air: subcutaneous emphysema; crepitus over the neck; air in the mediastinum
  friction_rub: a pericardial friction rub; diffuse ST elevation with PR depression
  heart_strain_signs: jugular venous distension; an S3 gallop; a reduced ejection fraction; cardiomegaly
  red_throat: pharyngeal erythema; an injected pharynx | my throat looks red
  swollen_epiglottis: a swollen epiglottis; a thumb sign; a muffled voice
  abnormal_eardrum: a bulging, erythematous tympanic membrane; a middle ear effusion | there's fluid coming from the ear
  areflexia: areflexia; absent deep tendon reflexes; diminished ankle jerks
  iron_deficiency_signs: koilonychia; glossitis | I crave ice
supplementary_exam:
  consolidation: right lower lobe consolidation; a lobar infiltrate
  dilated_airways: dilated, thick-walled bronchi on CT; tram-track opacities
  lung_mass: a spiculated lung mass; a mass in the right upper lobe
  lung_cavity: an upper lobe cavity; acid-fast bacilli in the sputum
  hilar_adenopathy: bilateral hilar lymphadenopathy
  granulomas: noncaseating granulomas; an elevated ACE level; hypercalcemia
  rib_fracture_sign: a fracture of the seventh rib
  st_elevation: ST-segment elevation; ST elevation in II, III and aVF
  st_depression: ST depression; T-wave inversion
  raised_troponin: an elevated troponin; positive cardiac enzymes
  positive_stress_test: a positive stress test
  clot_signs: an elevated D-dimer; a filling defect on CT angiography
  steeple_sign: a steeple sign; subglottic narrowing
  lupus_antibodies: a positive ANA; anti-dsDNA antibodies
  low_blood_counts: leukopenia; thrombocytopenia
  raised_white_count: leukocytosis; an elevated white cell count
  myasthenia_tests: acetylcholine receptor antibodies; a decremental response to repetitive stimulation
  csf_protein: albuminocytologic dissociation; a high CSF protein
  biliary_obstruction: a mass in the head of the pancreas; an elevated bilirubin; a palpable gallbladder
  hiv_tests: a negative monospot; a positive p24 antigen
